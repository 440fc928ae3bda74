// On a page that was opened by the server's number: go on under its name, if this phone can reach that.

import { one } from "../elements.js";
import { keysUnder, recall, remember } from "../storage.js";

const { probe = "", leave = "", token = "" } = one("script[data-probe]").dataset;
// The server believes only a browser that says which of its numbers it comes from.
const referrerPolicy = "origin";

let inUse = false;
for (const type of ["pointerdown", "keydown", "input"]) {
  addEventListener(type, () => (inUse = true), { capture: true, once: true });
}

/** Otherwise a later page tries again. An installed app cannot leave its address at all. */
function mayMove() {
  return !inUse && !keysUnder("outbox:").length && !matchMedia("(display-mode: standalone)").matches;
}

async function move() {
  if (!mayMove()) return;
  await fetch(probe, { referrerPolicy });
  const body = new URLSearchParams({ csrfmiddlewaretoken: token, next: location.href.slice(location.origin.length) });
  const { url } = await (await fetch(leave, { method: "POST", body })).json();
  if (!mayMove()) return;
  const keys = keysUnder("");
  const luggage = JSON.stringify(keys.map((key) => [key, recall(key)]));
  addEventListener("pagehide", () => {
    for (const key of keys) if (!key.startsWith("outbox:")) remember(key, null);
  });
  document.head.append(Object.assign(document.createElement("meta"), { name: "referrer", content: referrerPolicy }));
  location.replace(`${url}#${encodeURIComponent(luggage)}`);
}

// A phone that cannot reach the name goes on by number.
move().catch(() => {});
