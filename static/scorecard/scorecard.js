// The scorecard's page: joins the keypad to saving, to the outbox and to live updates.

import { announce } from "../announce.js";
import { followGame } from "../live.js";
import { keepForOffline } from "../installed.js";
import { Drafts } from "./drafts.js";
import { pressKey } from "./keyboard.js";
import { Keypad } from "./keypad.js";
import { Outbox } from "./outbox.js";
import { showUnsent } from "./unsent.js";

const RETRY = 3000;

const page = document.querySelector(".scoring");
const drafts = new Drafts(page.dataset.game);
const outbox = new Outbox(page.dataset.game);
const byId = (id) => document.getElementById(id);
const version = (card = byId("card")) => Number(card.dataset.version);
const savedEntry = (hole) => byId("card")?.querySelector(`[data-hole="${hole}"]`)?.dataset.entry;
const fromBottom = () => document.documentElement.scrollHeight - innerHeight - scrollY;
const isUnanswered = ({ status }) => !status || status === 429 || status >= 500;

let keypad = null;
// The entry form as the server sent it. Holes that it has not seen are typed on copies.
let blank = null;
// Whether the reply being swapped in answers a save, rather than a preview or a live update.
let answersSave = false;
let atKeypad = true, sending = false, retry;

/** The server has refused a waiting hole, and the keypad is showing why. */
const isSettling = () => Boolean(keypad) && "sent" in keypad.form.dataset && outbox.has(keypad.hole);

function start() {
  const form = byId("entry");
  if (byId("card")) {
    for (const { hole, draft } of outbox.all) if (savedEntry(hole) === draft.id) outbox.drop(hole);
  }
  if (form && form === keypad?.form) {
    keypad.show();
  } else {
    const hadKeypad = Boolean(keypad);
    keypad = null;
    if (form?.matches("form") && ("sent" in form.dataset || !byId("card"))) {
      keypad = new Keypad(form, page.dataset.game, drafts);
    } else if (form?.matches("form")) {
      blank = form.cloneNode(true);
      layOutNextHole();
    } else if (hadKeypad) {
      scrollTo(0, 0);
    }
    if (byId("card")) offerLeftDrafts();
  }
  if (byId("card")) showCard();
}

/** A keypad for the hole after all that are saved or waiting. */
function layOutNextHole() {
  let form = byId("entry");
  const hole = Math.max(Number(blank.dataset.hole), (outbox.all.at(-1)?.hole ?? 0) + 1);
  if (keypad) {
    const hadFocus = form.contains(document.activeElement);
    form.replaceWith(form = blank.cloneNode(true));
    htmx.process(form);
    if (hadFocus) form.querySelector("[data-save]").focus({ preventScroll: true });
  }
  keypad = new Keypad(form, page.dataset.game, drafts, hole);
}

function showCard() {
  const holes = outbox.all;
  const over = showUnsent(byId("card"), holes, keypad?.prices);
  if (keypad) keypad.form.hidden = over && !isSettling();
  const notice = byId("unsent");
  notice.hidden = !holes.length;
  notice.querySelector("b").textContent = holes.map(({ hole }) => hole).join(", ");
  notice.querySelector("button").hidden = !keypad || isSettling();
  if (!holes.length) byId("why-unsent").textContent = "";
  announce(...page.querySelectorAll(holes.length ? "#unsent p" : ".result h2, .saved p"), page.querySelector("tfoot"));
  if (keypad && !holes.length) keepForOffline(version());
}

function putInOutbox() {
  const fresh = byId("card") && blank && !keypad.correcting && !outbox.has(keypad.hole);
  if (!fresh || !keypad.isSound() || !outbox.add(keypad.waiting)) return false;
  drafts.drop(keypad.hole);
  layOutNextHole();
  showCard();
  holdKeypadStill();
  return true;
}

/** One at a time and in order. Each has its id, so one that did arrive is not stored again. */
async function sendOutbox() {
  clearTimeout(retry);
  const [waiting] = outbox.all;
  if (!waiting || sending || isSettling() || !byId("card")) return;
  sending = true;
  const values = { ...waiting.fields, csrfmiddlewaretoken: page.querySelector("[name=csrfmiddlewaretoken]")?.value };
  await htmx.ajax("POST", `${page.dataset.live}holes/${waiting.hole}`, { source: byId("unsent"), swap: "none", values }).catch(() => {});
  sending = false;
  retry = setTimeout(sendOutbox, outbox.has(waiting.hole) ? RETRY : 0);
}

function takeBackUnsent() {
  const { hole, draft } = outbox.all.at(-1);
  drafts.put(hole, draft);
  outbox.drop(hole);
  layOutNextHole();
  showCard();
}

/** A draft whose hole was saved while the tab was closed is offered, unless it is what was saved. */
function offerLeftDrafts() {
  byId("left-draft")?.remove();
  for (const [hole, draft] of Object.entries(drafts.all)) {
    if (savedEntry(hole) === draft.id) {
      drafts.drop(hole);
    } else if (savedEntry(hole) !== undefined && !draft.version && hole !== keypad?.hole && !outbox.has(hole)) {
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
  if (keypad?.isSaving || sending) return;
  await htmx.ajax("GET", page.dataset.live, { source: page, swap: "none" });
  sendOutbox();
}

page.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt === keypad?.form) detail.path = detail.triggeringEvent.submitter?.getAttribute("formaction") ?? keypad.form.action;
});

page.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { verb, elt } = detail.requestConfig;
  answersSave = verb === "post" && (elt !== byId("unsent") || detail.xhr.status !== 200);
  const isLive = elt === page;
  if (isLive && detail.xhr.status === 404) location.reload();
  if (isLive && (keypad?.isSaving || sending)) detail.shouldSwap = false;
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
  const looks = (entry) => [...entry.querySelectorAll(".hand")].map(({ dataset }) => dataset.seat + dataset.name) + entry.dataset.prices;
  const stillDue = incoming.dataset.hole === hole || (outbox.has(hole - 1) && Number(incoming.dataset.hole) < hole);
  keypad.overtaken = !stillDue;
  if (incoming.matches("form")) blank = incoming.cloneNode(true);
  // With other players or rules, the draft is laid out afresh from storage.
  detail.shouldSwap = stillDue && !isSettling() && looks(incoming) !== looks(form);
});

page.addEventListener("htmx:afterRequest", ({ detail }) => {
  const { elt, xhr, successful } = detail;
  if (successful || !elt.isConnected) return;
  if (elt.id === "preview") return keypad.previewProvisionally();
  if (detail.requestConfig?.verb !== "post") return;
  const reason = new DOMParser().parseFromString(xhr.responseText, "text/html").querySelector("[role=alert]")?.textContent;
  // The form is still marked as being sent until this event is over.
  setTimeout(() => {
    if (elt === keypad?.form && !(isUnanswered(xhr) && putInOutbox())) return keypad.tell(isUnanswered(xhr) ? "failed" : "refused");
    byId("why-unsent").textContent = reason ?? "";
    if (elt !== byId("unsent")) retry = setTimeout(sendOutbox, RETRY);
  });
});

page.addEventListener("hole-saved", ({ target, detail }) => {
  const hole = target === byId("unsent") ? detail.number : keypad.hole;
  drafts.drop(hole);
  outbox.drop(hole, detail.number);
  retry = setTimeout(sendOutbox, 50);
});
page.addEventListener("htmx:afterSettle", () => { start(); holdKeypadStill(); });
page.addEventListener("entry-resized", holdKeypadStill);
page.addEventListener("entry-cleared", () => keypad.overtaken && refresh());

page.addEventListener("submit", (event) => {
  if (event.target !== keypad?.form) return;
  // Behind holes that wait, or with the server known to be away, there is no point in asking.
  const mustWait = () => !isSettling() && (outbox.all.length > 0 || byId("offline")?.hidden === false);
  if (keypad.check() && (!mustWait() || (!putInOutbox() && !outbox.all.length))) return;
  event.preventDefault();
  event.stopPropagation();
  sendOutbox();
}, true);

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-discard]")) {
    drafts.drop(keypad.hole);
    outbox.drop(keypad.hole);
  }
  if (target.closest("#unsent button") && !sending) takeBackUnsent();
  if (!target.closest("a")) target.closest("tr[data-hole]")?.querySelector("a").click();
});
document.addEventListener("keydown", (event) => keypad && !keypad.form.hidden && pressKey(event, keypad));
addEventListener("scroll", () => { atKeypad = fromBottom() < 120; });
addEventListener("resize", holdKeypadStill);
addEventListener("online", sendOutbox);

// Deferred scripts and modules have all run by then, and htmx has looked at the page.
addEventListener("DOMContentLoaded", () => {
  history.scrollRestoration = "manual";
  atKeypad = Boolean(byId("card") || page.querySelector("[data-sent]"));
  start();
  holdKeypadStill();
  if (page.dataset.live) followGame(page.dataset.live, version, refresh);
  sendOutbox();
});
