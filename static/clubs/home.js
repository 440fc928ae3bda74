// Marks the games that have holes waiting on this phone.

import { all, one } from "../elements.js";
import { recall } from "../storage.js";

const template = /** @type {HTMLTemplateElement} */ (one("#has-unsent"));

function mark() {
  for (const old of all(".has-unsent")) old.remove();
  for (const link of all("a[data-game]")) {
    if (recall(`outbox:${link.dataset.game}`)) one(".game-text", link).append(template.content.cloneNode(true));
  }
}

mark();
window.addEventListener("outbox-changed", mark);
