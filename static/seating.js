// The new-game form: one tap for a known player, and the order of the seats.

import { all, around, input, one } from "./elements.js";

/** @typedef {{name: string, deals?: boolean, handicap?: string}} Seat */

const form = one("[data-seating]");
const known = all("[data-player]", form);
const adders = all("[data-add]", form);
const rows = all(".seat-rows li", form).map((item) => ({
  item,
  field: input("player", item),
  dealer: input("dealer", item),
  handicap: /** @type {HTMLInputElement | null} */ (item.querySelector("[name=handicap]")),
}));
const taken = () => rows.filter(({ field }) => field.value.trim());
/** @type {(a: string, b?: string) => boolean} */
const same = (a, b = "") => a.trim().toLowerCase() === b.trim().toLowerCase();

// Until someone is picked, the last seat deals.
let dealerPicked = rows.some(({ dealer }) => dealer.checked);

/**
 * A known player has their badge, and a bot or another phone looks like the chip that adds it.
 * @param {(typeof rows)[number]} row
 */
function showOccupant({ item, field }) {
  const player = known.find(({ dataset }) => same(field.value, dataset.player));
  const badge = one(".badge", item);
  if (player) badge.replaceWith(one(".badge", player).cloneNode());
  else badge.hidden = true;
  const adder = document.activeElement === field ? null : adders.find(({ dataset }) => dataset.add === field.value);
  const standIn = one(".stand-in", item);
  standIn.replaceChildren(...(adder?.cloneNode(true).childNodes ?? []));
  standIn.hidden = !adder;
  field.hidden = Boolean(adder);
}

function show() {
  const last = rows.findLastIndex(({ field }) => field.value.trim());
  rows.forEach((row, index) => {
    const vacant = !row.field.value.trim();
    if (vacant && row.dealer.checked) dealerPicked = false;
    row.item.classList.toggle("vacant", vacant);
    row.item.hidden = index > Math.max(last + 1, 1) && !row.item.contains(document.activeElement);
    showOccupant(row);
  });
  if (!dealerPicked) for (const [index, { dealer }] of rows.entries()) dealer.checked = index === last;
  for (const chip of known) {
    chip.setAttribute("aria-pressed", String(rows.some(({ field }) => same(field.value, chip.dataset.player))));
  }
}

/**
 * Rewrite the rows from a changed list of seats. The deal stays with its player.
 * @param {(seats: Seat[]) => void} change
 */
function rearrange(change) {
  /** @type {Seat[]} */
  const seats = taken().map((row) => ({
    name: row.field.value,
    deals: row.dealer.checked,
    handicap: row.handicap?.value,
  }));
  change(seats);
  dealerPicked &&= seats.some((seat) => seat.deals);
  rows.forEach(({ field, dealer, handicap }, index) => {
    field.value = seats[index]?.name ?? "";
    dealer.checked = seats[index]?.deals ?? false;
    if (handicap) handicap.value = seats[index]?.handicap ?? "";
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
  dealerPicked ||= Boolean(around(event, "[name=dealer]"));
  show();
});

// Enter after a name moves on to the next seat. On an empty seat it starts the game.
form.addEventListener("keydown", (event) => {
  const index = rows.findIndex(({ field }) => field === event.target);
  if (event.key === "Enter" && rows[index]?.field.value && rows[index + 1]) {
    event.preventDefault();
    rows[index + 1].field.focus();
  }
});

addEventListener("pageshow", show);
show();
