// Speaks through one live region that is never swapped, as a new one would not be read out.

let said = null;

const spoken = (part) => {
  if (part.nodeType === Node.TEXT_NODE) return part.data;
  if (part.nodeType !== Node.ELEMENT_NODE || part.ariaHidden || part.matches("label, button") || part.checkVisibility?.() === false) return "";
  return ` ${part.getAttribute("aria-label") ?? (part.dataset.spoken ?? "") + [...part.childNodes].map(spoken).join("")} `;
};

/** What a page holds when it opens is not news, so the first call is silent. */
export function announce(...parts) {
  const words = parts.map((part) => spoken(part).replace(/\s+/g, " ").replace(/ ([:,])/g, "$1").replace(/[. ]+$/, "").trim()).filter(Boolean).join(". ");
  if (said !== null && words !== said) document.getElementById("announcer").textContent = words;
  said = words;
}
