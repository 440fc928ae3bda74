// Cards to tap in, in the place of the text fields that the coach's form sends.

const form = document.getElementById("position");
const slots = [];
let current = 0;

const key = (rank) => form.querySelector(`[data-card="${CSS.escape(rank)}"]`);

function layOut(hand, { width, label }) {
  const field = hand.querySelector("input");
  const typed = field.value.toUpperCase().split(/[\s,/]+/);
  const grid = Object.assign(document.createElement("div"), { className: "slots" });
  grid.style.setProperty("--columns", Math.min(width, hand.dataset.cards));
  for (let place = 0; place < hand.dataset.cards; place += 1) {
    const button = Object.assign(document.createElement("button"), { type: "button", className: "card" });
    const name = `${field.labels[0].textContent}, ${label} ${place + 1}`;
    slots.push({ button, field, name, rank: key(typed[place] ?? "") ? typed[place] : "?" });
    grid.append(button);
  }
  field.hidden = true;
  field.after(grid);
}

function show() {
  slots.forEach(({ button, field, name, rank }, index) => {
    button.textContent = rank === "?" ? "" : key(rank).textContent;
    button.classList.toggle("back", rank === "?");
    button.setAttribute("aria-label", `${name}: ${key(rank).textContent}`);
    button.setAttribute("aria-current", index === current);
    field.value = slots.filter((slot) => slot.field === field).map((slot) => slot.rank).join(" ");
  });
}

if (form) {
  for (const hand of form.querySelectorAll("[data-cards]")) layOut(hand, hand.parentElement.dataset);
  show();
  form.addEventListener("click", ({ target }) => {
    const tapped = slots.findIndex(({ button }) => button === target);
    if (tapped >= 0) {
      current = tapped;
    } else if (target.dataset.card) {
      slots[current].rank = target.dataset.card;
      current = Math.min(current + 1, slots.length - 1);
      slots[current].button.scrollIntoView({ block: "nearest" });
    }
    show();
  });
}
