// The new-game form's length: a game brings its own, and a choice replaces what was typed.

import { around, input, one } from "./elements.js";

const form = one("[data-seating]");
const typed = [input("holes", form), input("target", form)];
let chosen = Boolean(form.querySelector("[name=usual_length]:checked"));

function followGame() {
  const game = form.querySelector("[name=game]:checked");
  if (!(game instanceof HTMLElement)) return;
  one("#standard-length").textContent = game.dataset.lengthWords ?? "";
  if (chosen) return;
  const choice = typed.some((field) => field.value) ? "other" : game.dataset.length;
  /** @type {HTMLInputElement} */ (one(`[name=usual_length][value="${choice}"]`, form)).checked = true;
}

form.addEventListener("input", (event) => {
  if (around(event, "[name=game]")) followGame();
  if (!around(event, "[name=usual_length]")) return;
  chosen = true;
  if (!around(event, "[value=other]")) for (const field of typed) field.value = "";
});

followGame();
