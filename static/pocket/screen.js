// What the outer page itself shows: a whole screen while there is no app, and notices above the app.

import { all, one } from "../elements.js";
import { recall, remember } from "../storage.js";
import { named } from "./place.js";

/**
 * The page holds its words once for each language.
 * @param {readonly string[]} wanted
 */
function wordsIn(wanted) {
  const offered = /** @type {HTMLTemplateElement[]} */ (all("template[lang]"));
  const matches = wanted.map((tag) => offered.find(({ lang }) => lang === tag.split("-")[0]));
  return matches.find(Boolean) ?? offered[0];
}

let words = wordsIn([recall(named("language")) ?? "", ...navigator.languages]);
document.documentElement.lang = words.lang;

/** @param {string} language The app's, which the outer page follows. */
export function speak(language) {
  if (!language || language === words.lang) return;
  words = wordsIn([language]);
  document.documentElement.lang = words.lang;
  remember(named("language"), language);
  for (const notice of all("#notices > *")) notice.replaceWith(copyOf(notice.id));
}

/** @param {string} id */
export const copyOf = (id) => /** @type {HTMLElement} */ (document.importNode(one(`#${id}`, words.content), true));

/**
 * @param {string} id
 * @param {unknown} [cause] For whoever is asked for help.
 */
export function showScreen(id, cause) {
  const screen = copyOf(id);
  if (cause) one(".cause", screen).textContent = String(cause).trim().split("\n").at(-1) ?? "";
  one("#screen").replaceChildren(screen);
  one("#notices").replaceChildren();
  one("main").hidden = false;
}

/**
 * @param {number} loaded
 * @param {number} total In bytes.
 */
export function showProgress(loaded, total) {
  const megabytes = new Intl.NumberFormat(words.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  Object.assign(one("#screen progress"), { max: total, value: loaded });
  one("#screen .size").textContent = `${megabytes.format(loaded / 1e6)} / ${megabytes.format(total / 1e6)} MB`;
}

export function hideScreen() {
  one("main").hidden = true;
}

/**
 * @param {string} id
 * @param {boolean} shown
 */
export function notify(id, shown = true) {
  const notice = document.querySelector(`#notices > #${id}`);
  if (!shown) notice?.remove();
  else if (!notice) one("#notices").append(copyOf(id));
}
