// Speaks through one live region that is never swapped, as a new one would not be read out.

import { one } from "./elements.js";

/** @type {string | null} */
let said = null;

/**
 * @param {Node} part
 * @returns {string}
 */
function spoken(part) {
  if (part instanceof Text) return part.data;
  if (!(part instanceof Element) || part.ariaHidden || part.matches("label, button")) return "";
  if (part.checkVisibility?.() === false) return "";
  const content = [part.getAttribute("data-spoken"), ...[...part.childNodes].map(spoken)].join("");
  return ` ${part.getAttribute("aria-label") ?? content} `;
}

/** @param {Node} part */
const sentence = (part) =>
  spoken(part)
    .replace(/\s+/g, " ")
    .replace(/ ([:,])/g, "$1")
    .replace(/[. ]+$/, "")
    .trim();

/**
 * What a page holds when it opens is not news, so the first call is silent.
 * @param {Node[]} parts
 */
export function announce(...parts) {
  const words = parts.map(sentence).filter(Boolean).join(". ");
  if (said !== null && words !== said) one("#announcer").textContent = words;
  said = words;
}
