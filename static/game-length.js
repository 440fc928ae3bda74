// The new-game form's length: a game brings its own, and a choice replaces what was typed.

import { input, one } from "./elements.js";

const form = one("[data-seating]");
let chosen = false;

form.addEventListener("input", (event) => {
  const { name, value, dataset } = /** @type {HTMLInputElement} */ (event.target);
  const typed = [input("holes", form), input("target", form)];
  if (name === "game" && !chosen && !typed.some((field) => field.value)) {
    /** @type {HTMLInputElement} */ (one(`[name=usual_length][value="${dataset.length}"]`, form)).checked = true;
  }
  if (name !== "usual_length") return;
  chosen = true;
  if (value !== "other") for (const field of typed) field.value = "";
});
