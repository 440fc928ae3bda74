// A page that only shows a game or an evening follows it, by drawing all of itself again.

import { announce } from "./announce.js";
import { all, one } from "./elements.js";
import { follow } from "./live.js";

const CONTENT = "[data-live] > [data-version]";
const page = one("[data-live]");
const shown = () => Number(one(CONTENT).dataset.version);
const say = () => announce(...all("[data-say]", page));

// htmx takes any status for an answer, a proxy's 502 included.
let status = 0;
page.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  status = detail.xhr.status;
});

/** @type {string[]} What the reader has unfolded stays so. */
let unfolded = [];
page.addEventListener("htmx:beforeSwap", () => {
  unfolded = all("details[id][open]", page).map(({ id }) => id);
});
page.addEventListener("htmx:afterSwap", () => {
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
});

say();
follow(page.dataset.live ?? "", shown, async () => {
  await htmx.ajax("GET", location.pathname, { source: page, target: page, select: CONTENT, swap: "innerHTML" });
  if (status === 404) location.reload();
  if (status !== 200) throw new Error(`The server answered ${status}.`);
  say();
});
