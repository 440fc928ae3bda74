// House rules in a form: presets fill the fields, and only the chosen game's rules are on offer.

import { all, around, one } from "./elements.js";

const box = one("[data-house-rules]");
const form = /** @type {HTMLFormElement} */ (box.closest("form"));
const chips = all("[data-preset]", box);
const inWords = one("[data-in-force]", box);
const rules = all("[data-standards]", form).map((row) => ({
  row,
  basic: row.matches("[data-basic] > *"),
  field: /** @type {HTMLInputElement | HTMLSelectElement} */ (one("[name]", row)),
  standards: new URLSearchParams(row.dataset.standards),
}));
const finer = rules.filter(({ basic }) => !basic);
const game = () => /** @type {RadioNodeList} */ (form.elements.namedItem("game")).value;

/**
 * @param {HTMLElement | undefined} chip With none, the rules are the standard ones.
 * @param {typeof rules} some
 */
function fill(chip, some) {
  const values = new URLSearchParams(chip?.dataset.preset);
  for (const { field } of some) field.value = values.get(field.name) ?? "";
}

/** @returns {string} The rules in force, in words. */
function show() {
  for (const { row, field, standards } of rules) {
    field.disabled = Boolean(game()) && !standards.has(game());
    row.hidden = field.disabled;
    if (field instanceof HTMLInputElement) field.placeholder = standards.get(game()) ?? "";
  }
  box.classList.toggle(
    "fixed",
    finer.every(({ row }) => row.hidden),
  );
  const chosen = finer.map(({ field }) => (field.disabled ? "" : field.value)).join();
  for (const chip of chips) chip.hidden = Boolean(game() && chip.dataset.game) && chip.dataset.game !== game();
  const fitting = chips.filter((chip) => {
    const values = new URLSearchParams(chip.dataset.preset);
    return !chip.hidden && finer.map(({ field }) => values.get(field.name)).join() === chosen;
  });
  for (const chip of chips) chip.setAttribute("aria-pressed", String(fitting.includes(chip)));
  return (fitting.length ? fitting[0].dataset.words : inWords.dataset.own) ?? "";
}

form.addEventListener("click", (event) => {
  const chip = around(event, "[data-preset]");
  if (!chip) return;
  fill(chip, finer);
  inWords.textContent = show();
});

form.addEventListener("input", (event) => {
  // Another game starts from the rules that the club last played it by.
  if (around(event, "[name=game][type=radio]")) {
    fill(
      chips.find(({ dataset }) => dataset.game === game() && "last" in dataset),
      rules,
    );
  }
  if (around(event, "[name=game], [data-house-rules]")) inWords.textContent = show();
});

show();
