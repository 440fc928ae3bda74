// Pencils the holes that wait in the outbox into the scorecard, with provisional totals.

import { scoreHole } from "./provisional.js";

const figure = (number) => String(number).replace("-", "−");
const make = (tag, textContent = "") => Object.assign(document.createElement(tag), { textContent });

/** Returns whether they would end the game. Drawing twice does no harm. */
export function showUnsent(card, holes, prices) {
  for (const row of card.querySelectorAll("tr.unsent")) row.remove();
  const cells = [...card.querySelectorAll("tfoot td")];
  const totals = new Map(cells.map(({ dataset }) => [dataset.seat, Number(dataset.total)]));
  const saved = card.querySelectorAll("tr[data-hole]").length;
  const pencilled = prices ? holes.filter(({ hole }) => hole > saved) : [];
  const { lastHole, target, playOnTo, unsent } = card.dataset;
  let reached = false;

  for (const waiting of pencilled) {
    const points = scoreHole(waiting, prices);
    const row = Object.assign(make("tr"), { className: "unsent" });
    row.append(Object.assign(make("th", waiting.hole), { scope: "row", ariaLabel: `${waiting.hole}, ${unsent}` }));
    for (const [seat, before] of totals) {
      const cell = row.appendChild(make("td"));
      const cost = points[waiting.seats.indexOf(seat)];
      if (cost === undefined) continue;
      totals.set(seat, before + cost);
      cell.append(make("b", figure(cost)), make("small", figure(before + cost)));
      reached ||= Boolean(target) && before + cost >= Number(target);
    }
    card.querySelector("tbody").append(row);
  }
  for (const cell of cells) cell.querySelector("b").textContent = figure(totals.get(cell.dataset.seat));
  card.classList.toggle("provisional", holes.length > 0);

  const last = pencilled.at(-1)?.hole ?? 0;
  return last > 0 && last >= Number(playOnTo) && (reached || (Boolean(lastHole) && last >= Number(lastHole)));
}
