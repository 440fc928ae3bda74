// The scorecard's page: tells the state machine in scorecard.js what happens in the browser.

import { around, one } from "../elements.js";
import { hasPocket } from "../installed.js";
import { follow } from "../live.js";
import { recall, remember } from "../storage.js";
import { Drafts } from "./drafts.js";
import { pressKey } from "./keyboard.js";
import { fieldsOf, newId } from "./keypad.js";
import { Outbox } from "./outbox.js";
import { Scorecard } from "./scorecard.js";
import { Screen, swap } from "./screen.js";
import { readCard, readForm, Server } from "./server.js";

const page = one(".scoring");
const { game = "", live } = page.dataset;
const server = new Server(game);
const drafts = new Drafts(game);
const screen = new Screen(page, drafts, () => scorecard.sendWaiting());
/** @type {Scorecard} */
const scorecard = new Scorecard({ screen, server, drafts, outbox: new Outbox(game) });

/**
 * With no connection, the browser would put its error page in the keypad's place.
 * @param {Event} event
 * @param {() => void} leave
 */
async function leaveIfPossible(event, leave) {
  event.preventDefault();
  const isThere = await server.isThere();
  const notice = one("#needs-server");
  notice.hidden = isThere;
  if (isThere) return leave();
  screen.holdKeypadStill();
  notice.scrollIntoView({ block: "nearest" });
  setTimeout(() => Object.assign(notice, { hidden: true }), 6000);
}

/** @param {HTMLElement} button */
function putBack(button) {
  const { content } = /** @type {HTMLTemplateElement} */ (one("#undone"));
  const fields = fieldsOf(new FormData(/** @type {HTMLFormElement} */ (one("form", content))));
  scorecard.putBack(Number(button.dataset.putBack), { ...fields, entry: [newId()] });
}

/** @type {EventTarget | null} The form that may go, now that the server is known to be there. */
let mayGo = null;

page.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (form === scorecard.keypad?.form) {
    event.preventDefault();
    const hole = Number(button?.dataset.hole) || undefined;
    scorecard.save({ hole, fields: button?.name ? { [button.name]: [button.value] } : {} });
  } else if (form !== mayGo) {
    leaveIfPossible(event, () => {
      mayGo = form;
      if (form.isConnected) form.requestSubmit(button);
      mayGo = null;
    });
  }
});

document.addEventListener("click", (event) => {
  if (around(event, "[data-needs-no-server], a[download]")) return;
  const link = around(event, "a[href]") ?? around(event, "tr[data-hole]")?.querySelector("a");
  const undone = around(event, "[data-put-back]");
  if (undone) {
    putBack(undone);
  } else if (around(event, "[data-discard], [data-fill-gap]")) {
    const choose = () => (around(event, "[data-discard]") ? scorecard.discard() : scorecard.fillGap());
    event.preventDefault();
    if (live) choose();
    else leaveIfPossible(event, choose);
  } else if (around(event, "#large")) {
    const isLarge = !document.body.classList.contains("large");
    remember("large", isLarge || null);
    screen.setLarge(isLarge);
  } else if (around(event, "[data-clear]")) {
    scorecard.cleared();
  } else if (around(event, "[data-take-back]")) {
    scorecard.takeBack();
  } else if (around(event, "[data-discard-waiting]")) {
    scorecard.discardWaiting();
  } else if (around(event, "#left-draft button")) {
    scorecard.dropDraft(Number(one("#left-draft").dataset.hole));
  } else if (link instanceof HTMLAnchorElement && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    leaveIfPossible(event, () => screen.go(link.href));
  }
});

document.addEventListener("keydown", (event) => {
  const { keypad } = scorecard;
  if (keypad && !keypad.form.hidden) pressKey(event, keypad);
});

let previews = 0;
page.addEventListener("preview", async ({ target }) => {
  const form = /** @type {HTMLFormElement} */ (target);
  const asked = ++previews;
  const html = await server.preview(form);
  if (asked !== previews || !form.isConnected) return;
  swap(form, html);
  scorecard.keypad?.show();
});

page.addEventListener("entry-resized", () => screen.holdKeypadStill());
addEventListener("resize", () => screen.holdKeypadStill());
addEventListener("scroll", () => {
  screen.atKeypad = document.documentElement.scrollHeight - innerHeight - scrollY < 120;
});
// A rematch takes guests along, and with them any holes of the game before that still wait.
addEventListener("hole-turned-down", (event) => screen.pointTo(/** @type {CustomEvent<string>} */ (event).detail));
addEventListener("online", () => scorecard.sendWaiting());

screen.setLarge(recall("large") === true);
hasPocket().then((has) => page.classList.toggle("has-pocket", has));

// Deferred scripts and modules have all run by then, and page.js is listening.
addEventListener("DOMContentLoaded", () => {
  history.scrollRestoration = "manual";
  const form = readForm(page);
  if (form) scorecard.open(readCard(page), form);
  const shown = () => scorecard.latest?.card.version ?? 0;
  if (live) follow(live, shown, () => scorecard.refresh());
});
