// The new-game form: one tap for a known player, and the order of the seats.

const form = document.querySelector("[data-seating]");
const rows = [...form.querySelectorAll(".seat-rows li")];
const adders = [...form.querySelectorAll("[data-add]")];
const field = (row) => row.querySelector("[name=player]");
const dealer = (row) => row.querySelector("[name=dealer]");
const handicap = (row) => row.querySelector("[name=handicap]") ?? {};
const same = (a, b) => a.trim().toLowerCase() === b.trim().toLowerCase();
const taken = () => rows.filter((row) => field(row).value.trim());

// Until someone is picked, the last seat deals.
let dealerPicked = rows.some((row) => dealer(row).checked);

function show() {
  const last = rows.indexOf(taken().at(-1));
  rows.forEach((row, index) => {
    const vacant = !field(row).value.trim();
    if (vacant && dealer(row).checked) dealerPicked = false;
    row.classList.toggle("vacant", vacant);
    // A bot or another phone is shown by its name on the chip that adds it.
    const chip = document.activeElement === field(row) ? null : adders.find(({ dataset }) => dataset.add === field(row).value);
    Object.assign(row.querySelector(".stand-in"), { hidden: !chip, textContent: chip?.textContent });
    field(row).hidden = Boolean(chip);
    row.hidden = index > Math.max(last + 1, 1) && !row.contains(document.activeElement);
  });
  if (!dealerPicked) rows.forEach((row, index) => { dealer(row).checked = index === last; });
  for (const chip of form.querySelectorAll("[data-player]")) {
    chip.setAttribute("aria-pressed", rows.some((row) => same(field(row).value, chip.dataset.player)));
  }
}

/** Rewrite the rows from a changed list of seats. The deal stays with its player. */
function rearrange(change) {
  const seats = taken().map((row) => ({ name: field(row).value, deals: dealer(row).checked, handicap: handicap(row).value }));
  change(seats);
  dealerPicked &&= seats.some((seat) => seat.deals);
  rows.forEach((row, index) => {
    field(row).value = seats[index]?.name ?? "";
    handicap(row).value = seats[index]?.handicap ?? "";
    dealer(row).checked = seats[index]?.deals ?? false;
  });
  show();
}

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const index = taken().indexOf(button.closest("li"));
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

form.addEventListener("input", ({ target }) => {
  dealerPicked ||= target.name === "dealer";
  show();
});

// Enter after a name moves on to the next seat. On an empty seat it starts the game.
form.addEventListener("keydown", (event) => {
  const next = event.target.closest(".seat-rows li")?.nextElementSibling;
  if (event.key === "Enter" && event.target.name === "player" && event.target.value && next) {
    event.preventDefault();
    field(next).focus();
  }
});

addEventListener("pageshow", show);
show();
