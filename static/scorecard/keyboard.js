// A hardware keyboard presses the keypad's own keys.

import { around, one } from "../elements.js";

// Unless the game has a card of that very name, a ten is typed as T or as 10, whose 1 does nothing by itself.
// B and D are the German court cards.
/** @type {Record<string, string>} */
const CARD_KEYS = { 0: "10", T: "10", B: "J", D: "Q" };
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

let tabbed = false;
addEventListener("pointerdown", () => {
  tabbed = false;
});

/**
 * @param {KeyboardEvent} event
 * @param {import("./keypad.js").Keypad} keypad
 */
export function pressKey(event, keypad) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { entry, form } = keypad;
  const { key } = event;
  if (key === "Tab") tabbed = true;
  const activates = key === "Enter" || key === " ";
  // Whoever has tabbed to a control means that control.
  if (activates && around(event, "a, button, summary") && tabbed) return;

  const byDigits = form.classList.contains("by-digits");
  const card = [key.toUpperCase(), CARD_KEYS[key.toUpperCase()]].find((rank) => entry.limits.cards.includes(rank));
  const press = (/** @type {string} */ selector) => one(selector, form).click();
  const spells = !byDigits && entry.limits.cards.every((rank) => /\d$/.test(rank));
  if (spells && /^[-\d ,/]$/.test(key)) {
    if (entry.current || /\d/.test(key)) keypad.spell(key);
  } else if (key in STEPS) {
    const index = entry.index + STEPS[key];
    if (entry.hands[index]) keypad.move(() => entry.select(index));
  } else if (key === "Backspace") {
    press("[data-backspace]");
  } else if (activates || key === ",") {
    const isComplete = !entry.isWaiting && entry.firstEmpty < 0;
    press(key === "Enter" && isComplete ? "[data-save]" : "[data-next]");
  } else if (key === "+") {
    press("[data-plus]");
  } else if (byDigits && /^[\d-]$/.test(key)) {
    press(key === "-" ? "[data-minus]" : `[data-digit="${key}"]`);
  } else if (!byDigits && card) {
    press(`[data-card="${CSS.escape(card)}"]`);
  } else {
    return;
  }
  tabbed = false;
  event.preventDefault();
}
