// The digital table: sends moves, and plays the others' moves out one at a time.

import { announce } from "../announce.js";
import { all, around, one } from "../elements.js";
import { follow } from "../live.js";
import { picture, showChange } from "./motion.js";

/** @type {Record<string, number>} For how long a move stays on show before the next. */
const PACE = { draw: 600, knock: 1400, other: 950, result: 7000 };
const RETRY = 1500;

const table = one("#table");
const banner = one("#offline");
const moment = () => one("#moment");
const shown = () => Number(moment().dataset.version);

let queue = Promise.resolve();
let moving = false;
let skipping = false;
let status = 0;
let wake = () => {};
/** @type {(isSameMove: boolean) => void} */
let restore = () => {};

/**
 * Requests take turns, so that an old picture never replaces a newer one.
 * @param {() => Promise<void>} work
 */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
const pause = (ms) =>
  new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, ms);
  });

/**
 * @param {string} verb
 * @param {string} url
 * @param {Record<string, unknown>} values
 */
async function ask(verb, url, values) {
  const before = picture(moment());
  const { number } = moment().dataset;
  await htmx.ajax(verb, url, { source: table, target: table, swap: "innerHTML", values });
  if (status === 403 || status === 404) return location.reload();
  if (![200, 409, 422].includes(status)) throw new Error(`The server answered ${status}.`);
  banner.hidden = true;
  restore(moment().dataset.number === number);
  tell();
  showChange(before, moment());
}

/** Note what has been typed, ticked or opened. Cards stay picked up only while the same move is due. */
function remember() {
  const parts = all("input[id], details[id]", table);
  restore = (isSameMove) => {
    for (const old of parts.filter((part) => isSameMove || !part.closest("#play"))) {
      const { checked, value, open } = /** @type {HTMLInputElement & HTMLDetailsElement} */ (old);
      Object.assign(document.getElementById(old.id) ?? {}, old.matches("input") ? { checked, value } : { open });
    }
  };
}

function tell() {
  document.title = `${moment().dataset.title} · Golfscore`;
  announce(...all("[data-say], :is(#held, #discard):has(.face), .scene:not(.turned):has(#next) .near .face", table));
}

function look() {
  const values = skipping || document.hidden ? {} : { after: moment().dataset.position };
  return ask("GET", `${table.dataset.url}`, values);
}

async function playOut() {
  while ("more" in moment().dataset) {
    const [verb] = `${moment().dataset.move}`.split(" ");
    if (!skipping) await pause(table.querySelector(".turned") ? PACE.result : (PACE[verb] ?? PACE.other));
    await look();
    skipping = false;
  }
}

/**
 * A move carries the number of the view that it answers, so sending it again is safe.
 * @param {string} url
 * @param {Record<string, unknown>} values
 */
async function send(url, values) {
  for (;;) {
    try {
      return await ask("POST", url, values);
    } catch {
      banner.hidden = false;
      values.again = "";
      await pause(RETRY);
    }
  }
}

table.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  status = detail.xhr.status;
});
// At the last instant: the player may go on tapping while a request is under way.
table.addEventListener("htmx:beforeSwap", remember);

table.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  if (form.id !== "play") return;
  event.preventDefault();
  if (moving) return;
  moving = true;
  form.classList.add("sent");
  const data = new FormData(form);
  const values = { ...Object.fromEntries(data), position: data.getAll("position"), move: button.value };
  inTurn(async () => {
    await send(button.getAttribute("formaction") ?? form.action, { ...values, after: moment().dataset.position });
    moving = false;
    await playOut();
  }).catch(() => {
    banner.hidden = false;
  });
});

table.addEventListener("change", () => {
  const [open] = all("[data-opens]", table);
  if (open && all("[name=position]:checked", table).length === Number(open.dataset.opens)) open.click();
});

table.addEventListener("keydown", (event) => {
  const card = around(event, "[name=position]");
  if (!card || event.key !== "Enter") return;
  event.preventDefault();
  card.click();
});

table.addEventListener("click", (event) => {
  if (!around(event, "#skip")) return;
  skipping = true;
  wake();
});

follow(`${table.dataset.live}`, shown, (version) =>
  inTurn(async () => {
    if (version !== shown()) await look();
    await playOut();
  }),
);
tell();
inTurn(playOut);
