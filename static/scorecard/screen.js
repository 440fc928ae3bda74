// Draws the scorecard's page as scorecard.js says.

import { announce } from "../announce.js";
import { all, one } from "../elements.js";
import { keepForOffline } from "../installed.js";
import { RETRY } from "./courier.js";
import { Keypad } from "./keypad.js";
import { figure } from "./keypad-view.js";

/**
 * @typedef {object} State
 * @property {number} version
 * @property {number[]} waiting The holes that have not been sent.
 * @property {ReturnType<typeof import("./pencil.js").pencilIn>} pencilled
 * @property {string} reason
 * @property {boolean} isRefused
 * @property {boolean} hidesKeypad
 * @property {boolean} mayTakeBack
 * @property {number | null} leftDraft A hole that was begun here and saved elsewhere.
 */

/**
 * @param {string} tag
 * @param {string | number} text
 */
const make = (tag, text = "") => Object.assign(document.createElement(tag), { textContent: String(text) });

/**
 * Put each part of this markup in the place of the element that has its id.
 * @param {HTMLElement} within
 * @param {string} html
 */
export function swap(within, html) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  document.dispatchEvent(new Event("before-swap"));
  for (const part of all("[id]", content).filter((each) => each.parentNode === content)) {
    within.querySelector(`#${CSS.escape(part.id)}`)?.replaceWith(part);
  }
  // By then the keypad has drawn itself, and so has buttons that can take the focus.
  queueMicrotask(() => document.dispatchEvent(new Event("after-swap")));
}

export class Screen {
  /** @type {Keypad | null} */
  #keypad = null;
  #timer = 0;

  /**
   * @param {HTMLElement} page
   * @param {import("./drafts.js").Drafts} drafts
   * @param {() => void} retry
   */
  constructor(page, drafts, retry) {
    this.page = page;
    this.drafts = drafts;
    this.retry = retry;
    /** Whether the page is scrolled down to the keypad. */
    this.atKeypad = page.querySelector("#card, [data-sent]") !== null;
  }

  get isOffline() {
    return document.querySelector("#offline:not([hidden])") !== null;
  }

  /** @param {string} url */
  go(url) {
    location.assign(url);
  }

  /** @param {string} url That of another game, whose waiting holes need a choice. */
  pointTo(url) {
    for (const notice of all("#waits-elsewhere")) {
      one("a", notice).setAttribute("href", url);
      notice.hidden = false;
    }
    this.holdKeypadStill();
  }

  /** @param {boolean} isLarge */
  setLarge(isLarge) {
    document.body.classList.toggle("large", isLarge);
    for (const button of all("#large")) button.ariaPressed = String(isLarge);
    this.holdKeypadStill();
  }

  retryLater() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.retry, RETRY);
  }

  /** @param {import("./server.js").Card} card */
  showCard({ html }) {
    swap(this.page, html);
  }

  /**
   * @param {import("./server.js").Form} form
   * @param {number | null} hole
   */
  showForm({ html }, hole) {
    swap(this.page, html);
    if (this.#keypad && hole === null) scrollTo(0, 0);
    const form = /** @type {HTMLFormElement} */ (one("#entry"));
    this.#keypad = hole === null ? null : new Keypad(form, hole, this.page.dataset.game ?? "", this.drafts);
    this.holdKeypadStill();
    return this.#keypad;
  }

  /** @param {State} state */
  showState({ version, waiting, pencilled, reason, isRefused, hidesKeypad, mayTakeBack, leftDraft }) {
    this.#pencil(pencilled);
    one("#card").classList.toggle("provisional", waiting.length > 0);
    one("#entry").hidden = hidesKeypad;

    one("#unsent").hidden = !waiting.length;
    one("#unsent b").textContent = waiting.join(", ");
    one("[data-take-back]").hidden = !mayTakeBack;
    one("#until-back").hidden = isRefused;
    for (const part of all("#unsent [data-if-refused]")) part.hidden = !isRefused;
    one("#why-unsent").textContent = reason;

    const left = one("#left-draft");
    left.hidden = leftDraft === null;
    left.dataset.hole = String(leftDraft);
    one("a", left).setAttribute("href", `${this.page.dataset.live}holes/${leftDraft}`);

    announce(...all(waiting.length ? "#unsent p" : ".result h2, .saved p"), one("#card tfoot"));
    if (this.#keypad && !waiting.length) keepForOffline(version);
    this.holdKeypadStill();
  }

  /** While the keypad is in use it stays under the thumb, however the sheet above it grows. */
  holdKeypadStill() {
    if (this.#keypad && this.atKeypad) scrollTo(0, document.documentElement.scrollHeight);
  }

  /** @param {State["pencilled"]} pencilled */
  #pencil({ rows, totals }) {
    const body = one("#card .sheet tbody");
    const feet = all("#card tfoot td");
    for (const row of all(".unsent", body)) row.remove();
    for (const { hole, points, totals, drops } of rows) {
      const ariaLabel = `${hole}, ${one("#unsent").dataset.label}`;
      const row = body.appendChild(Object.assign(make("tr"), { className: "unsent" }));
      row.append(Object.assign(make("th", hole), { scope: "row", ariaLabel }));
      for (const { seat = "" } of feet.map(({ dataset }) => dataset)) {
        const cell = row.appendChild(make("td"));
        if (!(seat in points)) continue;
        const total = make("small", (drops[seat] ? "↓" : "") + figure(totals[seat]));
        cell.append(make("b", figure(points[seat])), Object.assign(total, { className: drops[seat] ? "drop" : "" }));
      }
    }
    for (const foot of feet) one("b", foot).textContent = figure(totals[foot.dataset.seat ?? ""]);
    // Pencilled totals may be longer than those that the server made room for.
    const digits = Math.max(3, ...Object.values(totals).map((total) => String(total).length));
    one("#card tfoot").style.setProperty("--digits", rows.length ? String(digits) : null);
  }
}
