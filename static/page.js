// What every page does.

// A second tap would land on whatever the first one brought up. A phone also counts quick taps
// on neighbouring buttons as double, and Save straight after a key is meant.
let afterKey = false;
document.addEventListener("click", (event) => {
  const type = event.target.closest("button")?.type;
  if (event.detail > 1 && type === "submit" && !afterKey) event.preventDefault();
  afterKey = type === "button";
}, true);

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button && await copy(button.dataset.copy)) button.textContent = button.dataset.done;
});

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
