// All that a script knows of scoring and of a game's end, to pencil in holes while the server is away.
// The server supplies the figures, and tests/scripts/test_pencil.py holds the answers to Python's.

/**
 * @typedef {object} Prices
 * @property {Record<string, number>} values What each card counts.
 * @property {number[][]} columns The positions in a hand, column by column.
 * @property {Record<string, number>} matched What a column of one rank scores, if that is a match.
 * @property {number[]} bonuses By how many matched columns have the same rank.
 * @property {boolean} lessLowest Whether a hand costs only what it lies above the lowest.
 * @property {number} closerPenalty
 *
 * @typedef {object} Facts A game after its saved holes.
 * @property {Prices} prices
 * @property {Record<string, number>} totals By seat id.
 * @property {number} endsBy The hole after which it is over, whatever is scored.
 * @property {number | null} target
 * @property {number} notBefore The hole to which the table chose to play on.
 *
 * @typedef {object} Hole
 * @property {number} hole
 * @property {string[]} seats
 * @property {string[]} texts Each seat's hand. An empty one sat out.
 * @property {number} closer An index, or -1.
 * @property {boolean} pointsOnly
 */

/** @param {number[]} figures */
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

/**
 * @param {string} text A total, or cards with spaces between them.
 * @param {Prices} prices
 */
export function scoreHand(text, prices) {
  if (!text.includes(" ")) return Number(text);
  const cards = text.split(" ");
  /** @type {Record<string, number>} */
  const matches = {};
  const scores = prices.columns.map((positions) => {
    const column = positions.map((position) => cards[position]);
    const [top] = column;
    const isMatched = top in prices.matched && column.every((card) => card === top);
    if (!isMatched) return sum(column.map((card) => prices.values[card]));
    matches[top] = (matches[top] ?? 0) + 1;
    return prices.matched[top];
  });
  return sum(scores) + sum(Object.values(matches).map((count) => prices.bonuses[count]));
}

/**
 * Each seat's points.
 * @param {Hole} hole
 * @param {Prices} prices
 */
function scoreHole({ texts, closer, pointsOnly }, prices) {
  const scores = texts.map((text) => (text ? scoreHand(text, prices) : null));
  const lowest = Math.min(...scores.filter((score) => score !== null));
  const points = scores.map((score, seat) => {
    if (score === null || pointsOnly) return score;
    return score - (prices.lessLowest ? lowest : 0) + (seat === closer && score > lowest ? prices.closerPenalty : 0);
  });
  const highest = Math.max(...points.filter((figure) => figure !== null));
  return points.map((figure) => figure ?? highest);
}

/**
 * The rows that these holes add to a game, the totals after them, and whether they end it.
 * @param {Facts} facts
 * @param {Hole[]} holes
 */
export function pencilIn({ prices, totals: saved, endsBy, target, notBefore }, holes) {
  const totals = { ...saved };
  let reached = false;
  let over = false;
  const rows = holes.map((hole) => {
    const points = Object.fromEntries(scoreHole(hole, prices).map((cost, index) => [hole.seats[index], cost]));
    for (const seat of hole.seats) {
      totals[seat] += points[seat];
      reached ||= target !== null && totals[seat] >= target;
    }
    over = hole.hole >= endsBy || (reached && hole.hole >= notBefore);
    return { hole: hole.hole, points, totals: { ...totals } };
  });
  return { rows, totals, over };
}
