// Keeps a tap from doing what nobody meant, on every page.
//
// A button that changes something is deaf to taps for a moment after it appears: the finger was on its way to what
// was there before. That is each button that posts a form, unless it is or lies in `data-quick`, and whatever is
// marked `data-consequential`. Keys are not held up, as they go by focus and not by place.

// Longer than a double tap or a late one, and shorter than reading a button and reaching for it.
const DEAF_FOR = 600;
// A page cannot tell that its request was stopped, so in the end a form may be sent again.
const SENDING_FOR = 20000;
const CONSEQUENTIAL = `[data-consequential],
  form[method=post] button:not([type=button], [data-quick], [data-quick] *)`;

/** @type {Map<string, number>} When each button on show appeared. */
let appeared = new Map();

/**
 * A button that is swapped for its twin has not appeared. One that has slid into a neighbour's place has.
 * @param {HTMLElement} button
 */
function identify(button) {
  const { left, width } = button.getBoundingClientRect();
  const action = button.getAttribute("formaction") ?? button.closest("form")?.getAttribute("action");
  return width ? [action, button.getAttribute("value"), button.textContent, left | 0, width | 0].join() : "";
}

function deafenNewButtons() {
  const before = appeared;
  const now = performance.now();
  appeared = new Map();
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(CONSEQUENTIAL))) {
    const identity = identify(button);
    if (!identity) continue;
    const since = before.get(identity) ?? now;
    appeared.set(identity, since);
    if (now - since >= DEAF_FOR || button.style.pointerEvents) continue;
    button.style.pointerEvents = "none";
    setTimeout(() => button.style.removeProperty("pointer-events"), since + DEAF_FOR - now);
  }
}

new MutationObserver(deafenNewButtons).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open"],
});
deafenNewButtons();

// On the window, to come after any script that sends the form itself.
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || !form.matches("[method=post]")) return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), SENDING_FOR);
});

// Back brings a page up as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const form of document.forms) form.removeAttribute("aria-busy");
  appeared.clear();
  deafenNewButtons();
});
