// The big-screen standings follow the game.

import { announce } from "../announce.js";
import { followGame } from "../live.js";

const page = document.querySelector("[data-live]");
const shown = () => Number(document.getElementById("board").dataset.version);

announce(page);
followGame(page.dataset.live, shown, async () => {
  await htmx.ajax("GET", location.pathname, { source: page, target: page, select: "#board", swap: "innerHTML" });
  announce(page);
});
