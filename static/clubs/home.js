// Marks the games that have holes waiting on this phone.

import { all, one } from "../elements.js";
import { recall } from "../storage.js";

const template = /** @type {HTMLTemplateElement} */ (one("#has-unsent"));

function mark() {
  for (const old of all(".has-unsent")) old.remove();
  for (const link of all(".rows a[href^='/games/']")) {
    if (recall(`outbox:${link.getAttribute("href")?.split("/")[2]}`)) {
      one(".game-line", link).append(template.content.cloneNode(true));
    }
  }
}

mark();
window.addEventListener("outbox-changed", mark);
