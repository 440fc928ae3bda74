// The digital table: sends moves, and plays the others' moves out one at a time.

import { announce } from "../announce.js";
import { followGame } from "../live.js";
import { showMove } from "./motion.js";

const PACE = { draw: 550, knock: 1400, other: 950, result: 7000 };
const RETRY = 1500;

const table = document.getElementById("table");
const banner = document.getElementById("offline");
const moment = () => document.getElementById("moment").dataset;

// Requests take turns, so that an old picture never replaces a newer one.
let queue = Promise.resolve();
let moving = false,
  skipping = false,
  wake = () => {},
  status = 0;

function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

const pause = (ms) =>
  new Promise((resolve) => {
    wake = resolve;
    setTimeout(resolve, ms);
  });

table.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  status = detail.xhr.status;
});

async function ask(verb, url, values) {
  const before = { ...moment() };
  let fields = [];
  // Read at the last instant: the player may go on tapping while the request is under way.
  table.addEventListener(
    "htmx:beforeSwap",
    () => {
      fields = [...table.querySelectorAll("input[id]")];
    },
    { once: true },
  );
  await htmx.ajax(verb, url, { source: table, target: table, swap: "innerHTML", values });
  if (status === 403 || status === 404) return location.reload();
  if (![200, 409, 422].includes(status)) throw new Error(`The server answered ${status}.`);
  banner.hidden = true;
  if (moment().number === before.number) keep(fields);
  if (moment().position !== before.position) showMove(table, moment().verb);
  tell();
}

function keep(fields) {
  for (const { id, checked, value } of fields) Object.assign(document.getElementById(id) ?? {}, { checked, value });
}

function tell() {
  document.title = `${moment().title} · Golfscore`;
  announce(...table.querySelectorAll("[data-say], :is(#held, #discard):has(.face), .play:has(#next) .near .face"));
}

const look = () => ask("GET", table.dataset.url, skipping || document.hidden ? {} : { after: moment().position });

async function playOut() {
  while ("more" in moment()) {
    const pace = table.querySelector(".turned") ? PACE.result : (PACE[moment().verb] ?? PACE.other);
    if (!skipping) await pause(pace);
    await look();
    skipping = false;
  }
}

/** A move carries the number of the view that it answers, so sending it again is safe. */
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

table.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id !== "play") return;
  event.preventDefault();
  if (moving) return;
  moving = true;
  form.classList.add("sent");
  const data = new FormData(form);
  const values = { ...Object.fromEntries(data), position: data.getAll("position"), move: event.submitter.value };
  const url = event.submitter.getAttribute("formaction") ?? form.action;
  inTurn(async () => {
    await send(url, { ...values, after: moment().position });
    moving = false;
    await playOut();
  }).catch(() => {
    banner.hidden = false;
  });
});

table.addEventListener("change", () => {
  const open = table.querySelector("[data-opens]");
  if (table.querySelectorAll("[name=position]:checked").length === Number(open?.dataset.opens)) open.click();
});

table.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-skip]")) return;
  skipping = true;
  wake();
});

const shown = () => Number(moment().version);
followGame(table.dataset.live, shown, (version) =>
  inTurn(async () => {
    if (version !== shown()) await look();
    await playOut();
  }),
);
tell();
inTurn(playOut);
