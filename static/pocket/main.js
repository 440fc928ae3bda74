// The outer page. It installs the edition, owns the Python worker, and shows the app in a frame.
//
// A navigation would end a page's worker, and a browser ends an idle service worker: hence this page, which stays.

import { around } from "../elements.js";
import { recall, remember } from "../storage.js";
import { fileIn, save, share } from "./files.js";
import { Frame } from "./frame.js";
import { exchange, unpackLuggage } from "./home.js";
import { fetchEdition, install, installedPacks } from "./install.js";
import { named } from "./place.js";
import { Python } from "./python.js";
import { hideScreen, notify, showProgress, showScreen } from "./screen.js";
import { Store } from "./store.js";

/** @import { Asked, Reply } from "./messages.js" */

// Long enough for a correction to travel with its hole.
const AFTER_A_CHANGE = 3000;
const WHILE_OPEN = 60000;

const frame = new Frame(onPage);
const asked = new URLSearchParams(location.search);
/** @type {Python | undefined} While this tab is the one that runs it. */
let python;
/** @type {string[]} */
let packs = [];
let isOutdated = false;
let hasServer = false;
let isPersistent = false;
let nextCall = 0;
/** @type {Promise<unknown>} */
let calls = Promise.resolve();

/** @type {Record<string, (button: HTMLElement) => unknown>} */
const ACTIONS = {
  download,
  reload: () => location.reload(),
  dismiss: (button) => button.closest(".notice")?.remove(),
  rescue,
};
document.addEventListener("click", (event) => {
  const button = around(event, "[data-action]");
  if (button) ACTIONS[button.dataset.action ?? ""](button);
});

showScreen("starting");
begin().catch((error) => {
  stop();
  const known = { TooNew: "too-new", Unstored: "full", SecurityError: "refused", InvalidStateError: "refused" };
  showScreen(Object.entries(known).find(([sign]) => String(error).includes(sign))?.[1] ?? "broken", error);
});

async function begin() {
  if (!isSecureContext) return showScreen("insecure");
  if (!(navigator.serviceWorker && navigator.locks)) return showScreen("refused");
  navigator.serviceWorker.onmessage = async ({ data, ports: [port] }) => {
    port.postMessage(await answer(data).catch(console.error));
  };
  packs = await installedPacks();
  if (!packs.length) return download();

  // The tab that was opened last takes over. The store makes sure that none overwrites another.
  navigator.locks.request(named("python"), { steal: true }, () => new Promise(() => {})).catch(giveWay);
  navigator.serviceWorker.addEventListener("controllerchange", () => python && giveWay());
  const mine = new Python((stored) => notify("unstored", !stored));
  python = mine;
  await mine.start();
  isPersistent = (await navigator.storage?.persisted()) ?? false;
  const carried = await unpackLuggage(mine, asked.get("carry")).catch(console.error);

  // On the way out of the house, the club's players must be here before the phone is said to be ready.
  const isNew = recall(named("new")) || asked.has("take");
  const isPacked = isNew && (await callHome());
  if (python !== mine) return;
  await frame.open(carried || (asked.size ? "/" : undefined));
  if (isNew) notify(isPacked || !asked.has("take") ? "ready" : "away");
  else callHomeIn(AFTER_A_CHANGE);
  if (asked.has("away") || (asked.has("carry") && !carried)) notify("away");
  remember(named("new"), null);
  addEventListener("online", () => callHomeIn(0));
  document.addEventListener("visibilitychange", () => document.hidden || callHomeIn(0));
}

async function download() {
  stop();
  showScreen("downloading");
  try {
    await install(await fetchEdition(), showProgress);
    remember(named("new"), !packs.length || null);
    location.reload();
  } catch (error) {
    const known = { QuotaExceededError: "full", SecurityError: "refused", NotSupportedError: "refused" };
    const screen = Object.entries(known).find(([name]) => error instanceof DOMException && error.name === name);
    showScreen(screen?.[1] ?? (packs.length ? "not-updated" : "interrupted"), error);
  }
}

function stop() {
  python?.stop();
  python = undefined;
  frame.close();
}

function giveWay() {
  stop();
  showScreen("elsewhere");
}

function onPage() {
  hideScreen();
  offerUpdate();
  if (frame.path !== "/") for (const notice of ["ready", "away"]) notify(notice, false);
}

/** Only on the home page, where no hole is being played. */
const offerUpdate = () => notify("outdated", isOutdated && frame.path === "/");

/**
 * @param {Asked} request
 * @returns {Promise<Reply | undefined>}
 */
async function answer(request) {
  if (!python || !frame.isOpen) return;
  request.headers.push(["golfscore-persistent", isPersistent ? "yes" : "no"]);
  const reply = await python.respond(request);
  if (request.method === "POST") {
    if (hasServer) callHomeIn(AFTER_A_CHANGE);
    askToPersist();
  }
  if (!request.isPage) return reply;
  const headers = new Headers(reply.headers);
  if (!headers.get("Content-Disposition")?.startsWith("attachment")) {
    frame.expectPage(request.method, reply.status);
    return reply;
  }
  const file = fileIn(headers, reply.body);
  if (headers.has("Golfscore-Share")) passOn(file);
  else save(file);
  return { status: 204, headers: [], body: new Uint8Array() };
}

let hasAskedToPersist = false;

/** Once a start, and when there is something to keep, as some browsers put the question to the person. */
function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist().then((granted) => {
    isPersistent = granted;
  });
}

/** @param {File} file */
async function passOn(file) {
  if (!(await share(file))) return;
  await python?.errand("note_shared");
  frame.refresh();
}

/** @param {number} delay */
function callHomeIn(delay) {
  clearTimeout(nextCall);
  nextCall = setTimeout(callHome, delay);
}

/** Looks for a new version and, at a server, hands games in. Resolves to whether that succeeded. */
function callHome() {
  const call = calls.then(async () => {
    const mine = python;
    if (!mine) return false;
    try {
      const edition = await fetchEdition();
      isOutdated = edition.packs.some(({ path }) => !packs.includes(path));
      offerUpdate();
      hasServer = Boolean(edition.home);
      if (edition.home && (await exchange(mine, edition.home))) frame.refresh();
      if (hasServer) callHomeIn(WHILE_OPEN);
      return true;
    } catch {
      // Being out of reach is what this edition is for. The app shows what is still only here.
      callHomeIn(WHILE_OPEN);
      return false;
    }
  });
  calls = call;
  return call;
}

/** When the app cannot start, its database can still be saved, and restored on a computer. */
async function rescue() {
  const store = new Store();
  await store.load();
  const database = store.files.get("golfscore.sqlite3") ?? new Uint8Array();
  save(new File([database.slice()], "golfscore.sqlite3"));
}
