// What every page does.

// A second tap would land on whatever the first one brought up.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")?.type === "submit") event.preventDefault();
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
