// House rules in a form: presets fill the fields, and only the chosen game's rules are on offer.

import { all, around, one } from "./elements.js";

const box = one("[data-house-rules]");
const form = /** @type {HTMLFormElement} */ (box.closest("form"));
const chips = all("[data-preset]", box);
const summary = one("[data-in-force]", box);
const rules = all("[data-standards]", box).map((row) => ({
  row,
  field: /** @type {HTMLInputElement | HTMLSelectElement} */ (one("[name]", row)),
  standards: new URLSearchParams(row.dataset.standards),
}));
const game = () => /** @type {RadioNodeList} */ (form.elements.namedItem("game")).value;

/** @param {HTMLElement | undefined} chip Without one, the standard game. */
function fill(chip) {
  const values = new URLSearchParams(chip?.dataset.preset);
  for (const { field } of rules) field.value = values.get(field.name) ?? "";
}

/** @param {boolean} changed */
function show(changed) {
  for (const { row, field, standards } of rules) {
    row.hidden = field.disabled = Boolean(game()) && !standards.has(game());
    if (field instanceof HTMLInputElement) field.placeholder = standards.get(game()) ?? "";
  }
  const set = rules.filter(({ field }) => field.value && !field.disabled);
  const chosen = String(new URLSearchParams(set.map(({ field }) => [field.name, field.value])));
  for (const chip of chips) {
    chip.hidden = Boolean(game() && chip.dataset.game) && chip.dataset.game !== game();
    chip.setAttribute("aria-pressed", String(!chip.hidden && chip.dataset.preset === chosen));
  }
  const [preset] = all("[aria-pressed=true]", box);
  const { own, none } = summary.dataset;
  if (changed) summary.textContent = (chosen ? (preset?.dataset.words ?? own) : none) ?? "";
}

form.addEventListener("click", (event) => {
  const chip = around(event, "[data-preset]");
  if (!chip) return;
  fill(chip);
  show(true);
});

form.addEventListener("input", (event) => {
  // Another game starts from the rules that the club last played it by.
  if (around(event, "[name=game][type=radio]")) {
    fill(chips.find(({ dataset }) => dataset.game === game() && "last" in dataset));
  }
  if (around(event, "[name=game], [data-house-rules]")) show(true);
});

show(false);
