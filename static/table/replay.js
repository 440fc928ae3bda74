// Steps through a hole without leaving the page. The address follows, so a reload keeps the place.

import { announce } from "../announce.js";
import { all, around, one } from "../elements.js";
import { picture, showChange } from "./motion.js";

const table = one("#table");
const KEYS = new Map([
  ["ArrowLeft", "#step-back"],
  ["ArrowRight", "#step-on"],
]);

/** @param {string} url */
async function goTo(url) {
  const moment = one("#moment");
  const before = picture(moment);
  await htmx.ajax("GET", url, { source: table, target: table, swap: "innerHTML" });
  if (moment.isConnected) return;
  history.replaceState(history.state, "", url);
  scrollTo({ top: 0 });
  announce(...all("[data-say]", table));
  showChange(before, one("#moment"));
}

document.addEventListener("click", (event) => {
  const link = around(event, ".steps a");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(link.href).catch(() => location.assign(link.href));
});

document.addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const link = KEYS.get(key);
  if (link && !altKey && !metaKey) one(link).click();
});

announce(...all("[data-say]", table));
