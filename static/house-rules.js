// House rules in a form: presets fill the fields, and only the chosen game's rules are on offer.

const box = document.querySelector("[data-house-rules]");
const form = box.closest("form");
const chips = [...box.querySelectorAll("[data-preset]")];
const summary = box.querySelector("[data-in-force]");
const rules = [...box.querySelectorAll("[data-standards]")].map((row) => ({
  row,
  field: row.querySelector("[name]"),
  standards: new URLSearchParams(row.dataset.standards),
}));
const game = () => form.elements.game.value;

function fill(values) {
  for (const { field } of rules) field.value = values.get(field.name) ?? "";
}

function show(changed) {
  for (const { row, field, standards } of rules) {
    row.hidden = field.disabled = Boolean(game()) && !standards.has(game());
    if (field.matches("input")) field.placeholder = standards.get(game()) ?? "";
  }
  const set = rules.filter(({ field }) => field.value && !field.disabled);
  const chosen = String(new URLSearchParams(set.map(({ field }) => [field.name, field.value])));
  for (const chip of chips) {
    chip.hidden = Boolean(game() && chip.dataset.game) && chip.dataset.game !== game();
    chip.setAttribute("aria-pressed", !chip.hidden && chip.dataset.preset === chosen);
  }
  const preset = box.querySelector("[aria-pressed=true]");
  if (changed) summary.textContent = chosen ? preset?.dataset.words ?? summary.dataset.own : summary.dataset.none;
}

form.addEventListener("click", ({ target }) => {
  if (!chips.includes(target)) return;
  fill(new URLSearchParams(target.dataset.preset));
  show(true);
});

form.addEventListener("input", ({ target }) => {
  // Another game starts from the rules that the club last played it by.
  if (target.name === "game" && target.type === "radio") {
    fill(new URLSearchParams(chips.find(({ dataset }) => dataset.game === game() && "last" in dataset)?.dataset.preset));
  }
  if (target.name === "game" || box.contains(target)) show(true);
});

show(false);
