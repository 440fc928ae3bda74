// All that a script knows of scoring and of a game's end, to pencil in holes while the server is away.
// The server supplies the figures, and tests/scripts/test_pencil.py holds the answers to Python's.

/**
 * @typedef {object} Charges From scores to points, as scorer/rules/charges.py describes it.
 * @property {boolean} less_lowest
 * @property {boolean} closer_doubles
 * @property {number} closer_penalty
 * @property {boolean} closer_loses_ties
 * @property {string} zero_for
 * @property {{ cards: string[], others_get: number } | null} sweep
 *
 * @typedef {object} Prices
 * @property {Record<string, number>} values What each card counts.
 * @property {number} rows
 * @property {Record<number, number[][]>} lines For each size of a hand, the positions that can match.
 * @property {boolean} linesCross Whether two matches may share a card.
 * @property {Record<string, number>} matched What a card counts in a match, unless that is 0.
 * @property {number[]} bonuses By how many matches have the same rank.
 * @property {Charges} charges
 * @property {number} sign Multiplied by this, a lower figure is a better one.
 * @property {{ at: number, to: number } | null} drop
 *
 * @typedef {object} Facts A game after its saved holes.
 * @property {Prices} prices
 * @property {Record<string, number>} totals By seat id.
 * @property {number} endsBy The hole after which it is over, whatever is scored.
 * @property {number | null} target
 * @property {number} notBefore The hole to which the table chose to play on.
 * @property {string[]} dropped The seats whose total has dropped, and so never will again.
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
 * The positions of the cards that are part of a match.
 * @param {string[]} cards
 * @param {Prices} prices
 */
export function matchedIn(cards, { lines, linesCross }) {
  /** @type {Set<number>} */
  const matched = new Set();
  for (const line of lines[cards.length] ?? []) {
    const isFree = linesCross || !line.some((position) => matched.has(position));
    const isAlike = line.every((position) => cards[position] && cards[position] === cards[line[0]]);
    if (isFree && isAlike) for (const position of line) matched.add(position);
  }
  return [...matched];
}

/**
 * @param {string} text A total, or cards with spaces between them.
 * @param {Prices} prices
 */
export function scoreHand(text, prices) {
  if (!text.includes(" ")) return Number(text);
  const cards = text.split(" ");
  const matched = matchedIn(cards, prices);
  const values = cards.map((card, at) => (matched.includes(at) ? (prices.matched[card] ?? 0) : prices.values[card]));
  const counts = [...new Set(cards)].map((card) => matched.filter((at) => cards[at] === card).length);
  return sum(values) + sum(counts.map((count) => prices.bonuses[Math.floor(count / prices.rows)]));
}

/**
 * Each seat's points, or null for one that sat out.
 * @param {Pick<Hole, "texts" | "closer" | "pointsOnly">} hole
 * @param {Prices} prices
 */
export function chargeHands({ texts, closer, pointsOnly }, prices) {
  const { charges } = prices;
  const scores = texts.map((text) => (text ? scoreHand(text, prices) : null));
  const lowest = Math.min(...scores.filter((score) => score !== null));
  const sweeps = texts.map(
    (text) => String(text.split(" ").sort()) === String([...(charges.sweep?.cards ?? ["?"])].sort()),
  );
  return scores.map((score, seat) => {
    if (score === null || pointsOnly) return score;
    if (charges.sweep && sweeps.includes(true)) return sweeps[seat] ? 0 : charges.sweep.others_get;
    const points = charges.less_lowest ? score - lowest : score;
    const losesTie = charges.closer_loses_ties && scores.some((other, at) => at !== seat && other === score);
    if (seat === closer && (score > lowest || losesTie)) {
      return points * (charges.closer_doubles && points > 0 ? 2 : 1) + charges.closer_penalty;
    }
    const mayGoFree = charges.zero_for === "lowest" || (charges.zero_for === "caller" && seat === closer);
    return mayGoFree && score === lowest ? 0 : points;
  });
}

/**
 * Each seat's points. One that sat out gets the worst.
 * @param {Hole} hole
 * @param {Prices} prices
 */
function scoreHole(hole, prices) {
  const points = chargeHands(hole, prices);
  const [worst] = points.filter((figure) => figure !== null).sort((one, other) => prices.sign * (other - one));
  return points.map((figure) => figure ?? worst);
}

/**
 * The rows that these holes add to a game, the totals after them, and whether they end it.
 * @param {Facts} facts
 * @param {Hole[]} holes
 */
export function pencilIn({ prices, totals: saved, endsBy, target, notBefore, dropped }, holes) {
  const totals = { ...saved };
  const spent = new Set(dropped);
  let reached = false;
  let over = false;
  const rows = holes.map((hole) => {
    const points = Object.fromEntries(scoreHole(hole, prices).map((cost, index) => [hole.seats[index], cost]));
    /** @type {Record<string, number>} */
    const drops = {};
    for (const seat of hole.seats) {
      totals[seat] += points[seat];
      if (totals[seat] === prices.drop?.at && !spent.has(seat)) {
        drops[seat] = totals[seat] - prices.drop.to;
        totals[seat] = prices.drop.to;
        spent.add(seat);
      }
      reached ||= target !== null && totals[seat] >= target;
    }
    over = hole.hole >= endsBy || (reached && hole.hole >= notBefore);
    return { hole: hole.hole, points, drops, totals: { ...totals } };
  });
  return { rows, totals, over };
}
