// Cards to tap in, in the place of the text fields that the coach's form sends.

import { all, around, one } from "../elements.js";

/** @typedef {{ button: HTMLElement, field: HTMLInputElement, name: string, rank: string }} Slot */

const UNKNOWN = "?";
const form = one("#position");
const keys = /** @type {HTMLButtonElement[]} */ (all("[data-card]", form));
const labels = new Map(keys.map((key) => [key.dataset.card, key.textContent]));
const slots = all("[data-cards]", form).flatMap(layOut);

/**
 * Where the next key goes. On a table that comes with cards, that is never one of them: it is the
 * discard or the drawn card, if one is still missing.
 * @type {Slot | undefined}
 */
let current = slots.every(isUnknown) ? slots[0] : slots.slice(-2).find(isUnknown);

/** @param {Slot} slot */
function isUnknown(slot) {
  return slot.rank === UNKNOWN;
}

/**
 * @param {HTMLElement} hand
 * @returns {Slot[]}
 */
function layOut(hand) {
  const { width, label } = one(".showing", form).dataset;
  const length = Number(hand.dataset.cards);
  const field = /** @type {HTMLInputElement} */ (one("input", hand));
  const typed = field.value.toUpperCase().match(/10|[^\s,/]/g) ?? [];
  const grid = Object.assign(document.createElement("div"), { className: "slots" });
  grid.style.setProperty("--columns", String(Math.min(Number(width), length)));
  field.hidden = true;
  field.after(grid);
  return Array.from({ length }, (_, place) => {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "card" });
    const name = `${one("label", hand).textContent}, ${label} ${place + 1}`;
    const rank = typed[place] ?? UNKNOWN;
    grid.append(button);
    return { button, field, name, rank: labels.has(rank) ? rank : UNKNOWN };
  });
}

function show() {
  for (const slot of slots) {
    const { button, field, name, rank } = slot;
    button.textContent = isUnknown(slot) ? "" : `${labels.get(rank)}`;
    button.classList.toggle("back", isUnknown(slot));
    button.setAttribute("aria-label", `${name}: ${labels.get(rank)}`);
    button.setAttribute("aria-current", String(slot === current));
    const hand = slots.filter((other) => other.field === field).map((other) => other.rank);
    // Without the unknown cards at its end, a hand also fits a game with fewer cards.
    field.value = hand.join(" ").replace(/[? ]+$/, "");
  }
  for (const key of keys) key.disabled = !current;
}

function withdrawAnswer() {
  document.querySelector(".answer")?.classList.add("outdated");
  form.querySelector(".meant")?.classList.remove("meant");
}

for (const { dataset } of all(".answer")) {
  if (dataset.means) slots[Number(dataset.means)].button.classList.add("meant");
}

form.addEventListener("input", withdrawAnswer);
form.addEventListener("click", (event) => {
  const rank = around(event, "[data-card]")?.dataset.card;
  if (rank && current) {
    if (rank !== current.rank) withdrawAnswer();
    current.rank = rank;
    const next = slots[slots.indexOf(current) + 1];
    (next ?? current).button.scrollIntoView({ block: "nearest" });
    current = next;
  }
  if (around(event, "[data-preset]")) withdrawAnswer();
  current = slots.find(({ button }) => button === event.target) ?? current;
  show();
});
show();
