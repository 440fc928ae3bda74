// Shows which card went where, by sliding it in from where it came from.

const still = matchMedia("(prefers-reduced-motion: reduce)");

export function showMove(table, verb) {
  if (still.matches) return;
  const [stock, held, discard, moved] = ["#stock", "#held", "#discard", ".moved"].map((place) =>
    table.querySelector(`${place}.spot, ${place} .spot`),
  );
  const ways = {
    draw: [[stock, held]],
    discard: [[held, discard]],
    place: [
      [held, moved],
      [moved, discard],
    ],
    take: [
      [discard, moved],
      [moved, discard],
    ],
  };
  for (const [from, to] of ways[verb] ?? []) if (from && to) slide(from, to);
}

function slide(from, to) {
  const [start, end] = [from, to].map((spot) => spot.getBoundingClientRect());
  const away = `translate(${start.x - end.x}px, ${start.y - end.y}px) scale(${start.width / end.width})`;
  to.querySelector(".card")?.animate(
    { transform: [away, "none"], transformOrigin: ["0 0", "0 0"], zIndex: [3, 3] },
    { duration: 380, easing: "ease-in-out" },
  );
}
