// Scores while the server is away, looked up in the price list that it supplied.

const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

export function scoreHand(text, prices) {
  if (!text.includes(" ")) return Number(text);
  const cards = text.split(" ");
  const matches = {};
  const scores = prices.columns.map((positions) => {
    const column = positions.map((position) => cards[position]);
    const [top] = column;
    if (!(top in prices.matched) || column.some((card) => card !== top)) return sum(column.map((card) => prices.values[card]));
    matches[top] = (matches[top] ?? 0) + 1;
    return prices.matched[top];
  });
  return sum(scores) + sum(Object.values(matches).map((count) => prices.bonuses[count]));
}

/** Each seat's points. An empty text sat out, and `closer` is an index. */
export function scoreHole({ texts, closer, pointsOnly }, prices) {
  const scores = texts.map((text) => (text ? scoreHand(text, prices) : null));
  const lowest = Math.min(...scores.filter((score) => score !== null));
  const points = scores.map((score, seat) => {
    if (score === null || pointsOnly) return score;
    return score - (prices.lessLowest ? lowest : 0) + (seat === closer && score > lowest ? prices.closerPenalty : 0);
  });
  const highest = Math.max(...points.filter((figure) => figure !== null));
  return points.map((figure) => figure ?? highest);
}
