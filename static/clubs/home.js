// Marks the games that have holes waiting on this phone. Opening one sends them.

import { recall } from "../storage.js";

for (const link of document.querySelectorAll(".rows a[href^='/games/']")) {
  if (recall(`outbox:${link.pathname.split("/")[2]}`)) {
    link.querySelector(".game-line").append(document.getElementById("has-unsent").content.cloneNode(true));
  }
}
