// A known player is one tap when adding someone to a game.

import { all, input } from "../elements.js";

const chips = all("[data-player]");
for (const chip of chips) {
  chip.addEventListener("click", () => {
    input("name", document).value = chip.dataset.player ?? "";
    for (const other of chips) other.setAttribute("aria-pressed", String(other === chip));
  });
}
