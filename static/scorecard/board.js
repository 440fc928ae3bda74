// The big-screen standings follow the game.

import { announce } from "../announce.js";
import { one } from "../elements.js";
import { followGame } from "../live.js";

const page = one("[data-live]");
const shown = () => Number(one("#board").dataset.version);

// htmx takes any status for an answer, a proxy's 502 included.
let status = 0;
page.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  status = detail.xhr.status;
});

announce(page);
followGame(page.dataset.live ?? "", shown, async () => {
  await htmx.ajax("GET", location.pathname, { source: page, target: page, select: "#board", swap: "innerHTML" });
  if (status === 404) location.reload();
  if (status !== 200) throw new Error(`The server answered ${status}.`);
  announce(page);
});
