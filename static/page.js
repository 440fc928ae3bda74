// What every page does.

import "./installed.js";
import "./scorecard/courier.js";
import "./taps.js";

document.addEventListener("click", async (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("[data-print]")) print();
  const button = target.closest("[data-copy]");
  if (!(button instanceof HTMLElement)) return;
  const { copy: text = "", done = "", share } = button.dataset;
  if (share !== undefined && navigator.share) navigator.share({ text }).catch(() => {});
  else if (await copy(text)) button.textContent = done;
});

// The server writes dates in the zone that this cookie names. Only a first page needs putting right.
const zone = `golfscore_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
if (!document.cookie.split("; ").includes(zone)) {
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store API.
  document.cookie = `${zone}; path=/; max-age=34560000; samesite=lax`;
  const language = document.documentElement.lang.replace("en", "en-GB");
  for (const time of document.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleDateString(language, { dateStyle: "medium" });
  }
}

/** @param {string} text */
async function copy(text) {
  if (navigator.clipboard) {
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  }
  // Plain HTTP on a home network has no clipboard API.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  document.body.append(field);
  field.setSelectionRange(0, text.length);
  field.focus({ preventScroll: true });
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

/**
 * htmx gives the focus back only to an element with an id. Any other is found again by its looks.
 * @param {Element} control
 */
function looks(control) {
  const tag = /** @type {Element} */ (control.cloneNode()).outerHTML;
  return tag.replace(/ (class|style|aria-\w+)="[^"]*"/g, "") + control.textContent;
}

/** @type {Element} */
let focused = document.body;
for (const swap of ["htmx:beforeSwap", "htmx:oobBeforeSwap", "before-swap"]) {
  document.addEventListener(swap, () => {
    // Of two swaps in a row, the second finds the focus already lost.
    const { activeElement, body } = document;
    if (activeElement !== body || focused.isConnected) focused = activeElement ?? body;
  });
}

function refocus() {
  const main = document.querySelector("main");
  if (!main || (focused !== main && (focused.isConnected || document.activeElement !== document.body))) return;
  const twin = [...main.querySelectorAll(focused.tagName)].find((control) => looks(control) === looks(focused));
  const next = main.querySelector("#skip, #next, #draw, #drop, .near :is(button, input), .primary");
  /** @type {HTMLElement} */ (twin ?? next ?? Object.assign(main, { tabIndex: -1 })).focus({ preventScroll: true });
}

async function offerPictures() {
  if (document.querySelector("[data-picture]")) (await import("./picture.js")).preparePictures();
}

for (const swapped of ["htmx:afterSettle", "after-swap"]) {
  document.addEventListener(swapped, refocus);
  document.addEventListener(swapped, offerPictures);
}
offerPictures();
