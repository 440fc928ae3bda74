// The new-game form: one tap for a known player, and the order of the seats.

import { all, around, input, one } from "./elements.js";

/** @typedef {{ name: string, deals?: boolean, handicap?: string }} Seat */

const form = one("[data-seating]");
const adders = all("[data-add]", form);
const rows = all(".seat-rows li", form).map((item) => ({
  item,
  field: input("player", item),
  dealer: input("dealer", item),
  // A digital game has no handicaps.
  handicap: /** @type {{ value: string }} */ (item.querySelector("[name=handicap]") ?? { value: "" }),
}));
const taken = () => rows.filter(({ field }) => field.value.trim());

/**
 * @param {string} name
 * @param {string} [other]
 */
const same = (name, other) => name.trim().toLowerCase() === other?.trim().toLowerCase();

// Until someone is picked, the last seat deals.
let dealerPicked = rows.some(({ dealer }) => dealer.checked);

function show() {
  const last = rows.findLastIndex(({ field }) => field.value.trim());
  rows.forEach(({ item, field, dealer }, index) => {
    const vacant = !field.value.trim();
    if (vacant && dealer.checked) dealerPicked = false;
    item.classList.toggle("vacant", vacant);
    // A bot or another phone is shown by its name on the chip that adds it.
    const chip = document.activeElement === field ? null : adders.find(({ dataset }) => dataset.add === field.value);
    Object.assign(one(".stand-in", item), { hidden: !chip, textContent: chip?.textContent });
    field.hidden = Boolean(chip);
    item.hidden = index > Math.max(last + 1, 1) && !item.contains(document.activeElement);
  });
  if (!dealerPicked) for (const row of rows) row.dealer.checked = row === rows[last];
  for (const chip of all("[data-player]", form)) {
    chip.setAttribute("aria-pressed", String(rows.some(({ field }) => same(field.value, chip.dataset.player))));
  }
}

/**
 * Rewrite the rows from a changed list of seats. The deal stays with its player.
 * @param {(seats: Seat[]) => unknown} change
 */
function rearrange(change) {
  /** @type {Seat[]} */
  const seats = taken().map(({ field, dealer, handicap }) => ({
    name: field.value,
    deals: dealer.checked,
    handicap: handicap.value,
  }));
  change(seats);
  dealerPicked &&= seats.some((seat) => seat.deals);
  rows.forEach(({ field, dealer, handicap }, index) => {
    field.value = seats[index]?.name ?? "";
    handicap.value = seats[index]?.handicap ?? "";
    dealer.checked = seats[index]?.deals ?? false;
  });
  show();
}

form.addEventListener("click", (event) => {
  const button = around(event, "button");
  if (!button) return;
  const index = taken().findIndex(({ item }) => item.contains(button));
  const { player, add, moveUp, remove } = button.dataset;
  if (player !== undefined) {
    rearrange((seats) => {
      const seated = seats.findIndex((seat) => same(seat.name, player));
      if (seated < 0) seats.push({ name: player });
      else seats.splice(seated, 1);
    });
  } else if (add) {
    rearrange((seats) => seats.push({ name: add }));
  } else if (moveUp !== undefined && index > 0) {
    rearrange((seats) => seats.splice(index - 1, 0, ...seats.splice(index, 1)));
  } else if (remove !== undefined) {
    rearrange((seats) => seats.splice(index, 1));
  }
});

form.addEventListener("input", (event) => {
  dealerPicked ||= around(event, "[name=dealer]") !== null;
  show();
});

// Enter after a name moves on to the next seat. On an empty seat it starts the game.
form.addEventListener("keydown", (event) => {
  const index = rows.findIndex(({ field }) => field === event.target && field.value);
  if (event.key === "Enter" && index >= 0 && rows[index + 1]) {
    event.preventDefault();
    rows[index + 1].field.focus();
  }
});

addEventListener("pageshow", show);
show();
