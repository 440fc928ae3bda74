// What every page does.

import "./installed.js";

// A second tap would land on whatever the first one brought up. A phone also counts quick taps
// on neighbouring buttons as double, and Save straight after a key is meant.
let afterKey = false;
document.addEventListener("click", (event) => {
  const type = event.target.closest("button")?.type;
  if (event.detail > 1 && type === "submit" && !afterKey) event.preventDefault();
  afterKey = type === "button";
}, true);

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-print]")) print();
  const button = target.closest("[data-copy]");
  if (!button) return;
  const text = button.dataset.copy;
  if ("share" in button.dataset && navigator.share) navigator.share({ text }).catch(() => {});
  else if (await copy(text)) button.textContent = button.dataset.done;
});

// The server writes dates in the zone that this cookie names. Only a first page needs putting right.
const zone = `golfscore_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
if (!document.cookie.split("; ").includes(zone)) {
  document.cookie = `${zone}; path=/; max-age=34560000; samesite=lax`;
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleDateString(document.documentElement.lang.replace("en", "en-GB"), { dateStyle: "medium" });
  }
}

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true, () => false);
  // Plain HTTP on a home network has no clipboard API.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  document.body.append(field);
  field.setSelectionRange(0, text.length);
  field.focus({ preventScroll: true });
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

// htmx gives the focus back only to an element with an id. Any other is found again by its looks.
const looks = (control) => control.cloneNode().outerHTML.replace(/ (class|aria-\w+)="[^"]*"/g, "") + control.textContent;
let focused = document.body;
document.addEventListener("htmx:beforeSwap", () => { focused = document.activeElement; });
document.addEventListener("htmx:afterSettle", () => {
  const main = document.querySelector("main");
  if (focused !== main && (focused.isConnected || document.activeElement !== document.body)) return;
  const twin = [...main.querySelectorAll(focused.tagName)].find((control) => looks(control) === looks(focused));
  const next = main.querySelector("#skip, #next, #draw, #drop, .near :is(button, input), .primary");
  (twin ?? next ?? Object.assign(main, { tabIndex: -1 })).focus({ preventScroll: true });
});
