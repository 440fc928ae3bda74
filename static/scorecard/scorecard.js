// The scorecard's page: joins the keypad to saving and to live updates.

import { followGame } from "../live.js";
import { Drafts } from "./drafts.js";
import { pressKey } from "./keyboard.js";
import { Keypad } from "./keypad.js";

const page = document.querySelector(".scoring");
const drafts = new Drafts(page.dataset.game);
const byId = (id) => document.getElementById(id);
const version = (card = byId("card")) => Number(card.dataset.version);
const savedEntry = (hole) => byId("card")?.querySelector(`[data-hole="${hole}"]`)?.dataset.entry;
const fromBottom = () => document.documentElement.scrollHeight - innerHeight - scrollY;

let keypad = null;
// Whether the reply being swapped in answers a save, rather than a preview or a live update.
let answersSave = false;
let atKeypad = true;

function start() {
  const form = byId("entry");
  if (form && form === keypad?.form) return keypad.show();
  const hadKeypad = Boolean(keypad);
  keypad = form?.matches("form") ? new Keypad(form, page.dataset.game, drafts) : null;
  if (hadKeypad && !keypad) scrollTo(0, 0);
  if (byId("card")) offerLeftDrafts();
}

/** A draft whose hole was saved while the tab was closed is offered, unless it is what was saved. */
function offerLeftDrafts() {
  page.querySelector(":scope > .notice")?.remove();
  for (const [hole, draft] of Object.entries(drafts.all)) {
    if (savedEntry(hole) === draft.id) {
      drafts.drop(hole);
    } else if (savedEntry(hole) !== undefined && !draft.version && hole !== keypad?.hole) {
      const notice = byId("left-behind").content.firstElementChild.cloneNode(true);
      notice.querySelector("a").href = `${page.dataset.live}holes/${hole}`;
      notice.querySelector("button").onclick = () => { drafts.drop(hole); offerLeftDrafts(); };
      return byId("entry").before(notice);
    }
  }
}

/** While the keypad is in use it stays under the thumb, however the sheet above it grows. */
function holdKeypadStill() {
  if (keypad && atKeypad) scrollTo(0, document.documentElement.scrollHeight);
}

async function refresh() {
  // A save brings its own update.
  if (keypad?.form.classList.contains("htmx-request")) return;
  await htmx.ajax("GET", page.dataset.live, { source: page, swap: "none" });
}

page.addEventListener("htmx:beforeSwap", ({ detail }) => {
  answersSave = detail.requestConfig.verb === "post";
  const isLive = detail.requestConfig.elt === page;
  if (isLive && detail.xhr.status === 404) location.reload();
  if (isLive && keypad?.form.classList.contains("htmx-request")) detail.shouldSwap = false;
  if (isLive && detail.shouldSwap) {
    const card = new DOMParser().parseFromString(detail.serverResponse, "text/html").getElementById("card");
    detail.shouldSwap = Boolean(card) && (version(card) > version() || (version(card) === version() && keypad?.overtaken));
  }
});

// A live update leaves a hole that has been begun alone, unless that very entry is what was saved.
page.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  if (detail.target.id !== "entry" || answersSave || !keypad?.begun) return;
  const { hole, form } = keypad;
  if (savedEntry(hole) === keypad.id) return drafts.drop(hole);
  const incoming = detail.fragment.querySelector("#entry");
  const names = (entry) => [...entry.querySelectorAll(".hand")].map(({ dataset }) => dataset.seat + dataset.name).join();
  const sameHole = incoming.dataset.hole === hole;
  keypad.overtaken = !sameHole;
  // With other players, the draft is laid out afresh from storage.
  detail.shouldSwap = sameHole && names(incoming) !== names(form);
});

page.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.requestConfig?.verb === "post" && detail.elt.isConnected && !detail.successful) {
    const { status } = detail.xhr;
    keypad.tell(status >= 400 && status < 500 ? "refused" : "failed");
  }
});
page.addEventListener("htmx:afterSettle", () => { start(); holdKeypadStill(); });
page.addEventListener("hole-saved", () => drafts.drop(keypad.hole));
page.addEventListener("entry-resized", holdKeypadStill);
page.addEventListener("entry-cleared", () => keypad.overtaken && refresh());

page.addEventListener("submit", (event) => {
  if (event.target !== keypad?.form || keypad.check()) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-discard]")) drafts.drop(keypad.hole);
  if (!target.closest("a")) target.closest("tr[data-hole]")?.querySelector("a").click();
});
document.addEventListener("keydown", (event) => keypad && pressKey(event, keypad));
addEventListener("scroll", () => { atKeypad = fromBottom() < 120; });
addEventListener("resize", holdKeypadStill);

// Deferred scripts and modules have all run by then, and htmx has looked at the page.
addEventListener("DOMContentLoaded", () => {
  history.scrollRestoration = "manual";
  atKeypad = Boolean(byId("card") || page.querySelector("[data-sent]"));
  start();
  holdKeypadStill();
  if (page.dataset.live) followGame(page.dataset.live, version, refresh);
});
