// A known player is one tap when adding someone to a game.

const chips = document.querySelectorAll("[data-player]");
for (const chip of chips) {
  chip.addEventListener("click", () => {
    document.getElementById("id_name").value = chip.dataset.player;
    for (const other of chips) other.setAttribute("aria-pressed", other === chip);
  });
}
