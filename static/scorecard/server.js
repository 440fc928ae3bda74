// Asks the server about one game, and reads its replies into plain values.

import { all } from "../elements.js";

const PATIENCE = 8000;
const PREVIEWED = ["hand", "seat", "out", "closer", "points_only"];
// The pocket edition lies under a prefix, and its static files with it.
const ROOT = new URL("../../", import.meta.url).pathname;

/**
 * @typedef {object} Card The scorecard as the server has it.
 * @property {string} html
 * @property {number} version
 * @property {string[]} entries The id of each saved hole's entry.
 * @property {import("./pencil.js").Facts} facts
 *
 * @typedef {object} Form What stands under the scorecard.
 * @property {string} html
 * @property {number | null} hole Null if it is no keypad, as after the game.
 * @property {string} looks Differs when the players or the rules do.
 *
 * @typedef {{ outcome: "shown", card: Card, form: Form }
 *   | { outcome: "returned", form: Form, isConflict: boolean }
 *   | { outcome: "moved", url: string }
 *   | { outcome: "gone" | "refused" | "unanswered", reason: string }} Reply
 */

/**
 * An element as the server wrote it. The content policy would refuse the styles that taps.js has set since.
 * @param {HTMLElement} element
 */
function markup(element) {
  const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
  for (const styled of all("[style]", copy)) styled.removeAttribute("style");
  return copy.outerHTML;
}

/**
 * @param {ParentNode} page
 * @returns {Card | null}
 */
export function readCard(page) {
  const [card] = all("#card", page);
  if (!card) return null;
  return {
    html: markup(card),
    version: Number(card.dataset.version),
    entries: all("tr[data-hole]", card).map(({ dataset }) => dataset.entry ?? ""),
    facts: JSON.parse(card.dataset.pencil ?? ""),
  };
}

/**
 * @param {ParentNode} page
 * @returns {Form | null}
 */
export function readForm(page) {
  const [form] = all("#entry", page);
  if (!form) return null;
  const seats = all(".hand", form).map(({ dataset }) => [dataset.seat, dataset.name]);
  return { html: markup(form), hole: Number(form.dataset.hole) || null, looks: `${seats} ${form.dataset.prices}` };
}

/**
 * A reply counts by what it holds, since a proxy or a hotel's login page may answer in the app's place.
 * @param {Response} response
 * @returns {Promise<Reply>}
 */
async function read(response) {
  const { status, headers } = response;
  const url = headers.get("HX-Redirect");
  if (url) return { outcome: "moved", url };
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [card, form] = [readCard(page), readForm(page)];
  if (card && form) return { outcome: "shown", card, form };
  if (form) return { outcome: "returned", form, isConflict: status === 409 };
  const reason = page.querySelector("[role=alert]")?.textContent.trim() ?? "";
  if (status < 400 || status === 429 || status >= 500) return { outcome: "unanswered", reason };
  return { outcome: status === 404 ? "gone" : "refused", reason };
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<Reply>}
 */
function ask(url, options) {
  return fetch(url, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE), ...options })
    .then(read)
    .catch(() => ({ outcome: "unanswered", reason: "" }));
}

export class Server {
  /** @param {string} game */
  constructor(game) {
    this.url = `${ROOT}games/${game}/`;
  }

  look() {
    return ask(this.url);
  }

  /**
   * @param {number} hole
   * @param {import("./outbox.js").Fields} fields
   */
  save(hole, fields) {
    const pairs = Object.entries(fields).flatMap(([name, values]) => values.map((value) => [name, value]));
    const body = new URLSearchParams(pairs);
    // From the cookie, as holes are also sent from pages that have no form.
    body.set("csrfmiddlewaretoken", document.cookie.match(/\bgolfscore_csrf=(\w+)/)?.[1] ?? "");
    return ask(`${this.url}holes/${hole}`, { method: "POST", body });
  }

  /**
   * Parts of a hole's form that put its working into words, or nothing.
   * @param {HTMLFormElement} form
   */
  preview(form) {
    const data = new FormData(form);
    const pairs = PREVIEWED.flatMap((name) => data.getAll(name).map((value) => [name, String(value)]));
    return fetch(`${form.action}/preview?${new URLSearchParams(pairs)}`)
      .then((response) => response.text())
      .catch(() => "");
  }

  /** Whether a page could be opened now. */
  isThere() {
    return fetch(this.url, { method: "HEAD", signal: AbortSignal.timeout(PATIENCE / 2) }).then(
      ({ status }) => status < 500,
      () => false,
    );
  }
}
