// Ticks those who were at the last evening, and leaves the rest of the form as it is.

import { all, one } from "../elements.js";

one("#again").addEventListener("click", () => {
  for (const box of all("[data-came-last]")) /** @type {HTMLInputElement} */ (box).checked = true;
});
