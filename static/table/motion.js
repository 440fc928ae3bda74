// Shows a change of scene as cards that travel and turn over. The new scene is complete before anything moves.

import { all } from "../elements.js";

/** @typedef {{ position: string, cards: Map<string, HTMLElement> }} Picture */

const TRAVEL = 420;
const TURN = 380;
const COUNT = 700;
const still = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Which card lies where, to be compared with the next scene.
 * @param {HTMLElement} moment
 * @returns {Picture}
 */
export function picture(moment) {
  const cards = all(".spot > .card:not(.passing)", moment).map((card) => {
    const spot = /** @type {HTMLElement} */ (card.parentElement);
    return /** @type {const} */ ([spot.dataset.spot ?? spot.id, card]);
  });
  return { position: moment.dataset.position ?? "", cards: new Map(cards) };
}

/**
 * @param {Picture} before
 * @param {HTMLElement} moment
 */
export function showChange(before, moment) {
  if (still.matches) return;
  const now = picture(moment);
  const [[oldHole, oldMoves], [hole, moves]] = [before, now].map(({ position }) => position.split(".").map(Number));
  if (hole > oldHole) return deal(moment, now);

  const ways = moves === oldMoves + 1 ? waysOf(moment) : [];
  for (const [from, to] of ways) {
    const card = now.cards.get(to);
    const start = moment.querySelector(`[data-spot="${from}"], [id="${from}"]`);
    if (!card || !start) continue;
    if (to === "discard" && !ways.some(([source]) => source === to)) leaveUnder(card, before.cards.get(to));
    travel(card, start);
    turn(card, before.cards.get(from));
    now.cards.delete(to);
  }
  const isResult = moves !== oldMoves && moment.querySelector(".turned") !== null;
  let delay = isResult ? TRAVEL : 0;
  for (const [place, card] of now.cards) {
    if (turn(card, before.cards.get(place), delay) && isResult) delay += 700 / now.cards.size;
  }
  if (isResult) addUp(moment, delay + TURN);
}

/**
 * From where to where the last move took cards.
 * @param {HTMLElement} moment
 * @returns {string[][]}
 */
function waysOf({ dataset }) {
  const [verb, position] = (dataset.move ?? "").split(" ");
  const spot = `${dataset.mover}.${position}`;
  if (verb === "draw") return [["stock", "held"]];
  if (verb === "discard") return [["held", "discard"]];
  if (verb !== "place" && verb !== "take") return [];
  return [
    [verb === "take" ? "discard" : "held", spot],
    [spot, "discard"],
  ];
}

/**
 * @param {HTMLElement} moment
 * @param {Picture} now
 */
function deal(moment, { cards }) {
  const stock = moment.querySelector("#stock");
  cards.delete("stock");
  for (const [order, card] of [...cards.values()].entries()) {
    if (stock) travel(card, stock, (order * 500) / cards.size);
  }
}

/**
 * @param {HTMLElement} card
 * @param {Element} from
 */
function travel(card, from, delay = 0) {
  const [start, end] = [from, card].map((each) => each.getBoundingClientRect());
  const x = (start.left + start.right - end.left - end.right) / 2;
  const y = (start.top + start.bottom - end.top - end.bottom) / 2;
  const timing = /** @type {const} */ ({ duration: TRAVEL, delay, easing: "ease-in-out", fill: "backwards" });
  card.animate({ translate: [`${x}px ${y}px`, "0 0"], scale: [start.width / end.width, 1], zIndex: [6, 6] }, timing);
  card.closest(".side")?.animate({ zIndex: [3, 3] }, timing);
}

/**
 * Turn a card over, if its other side showed before.
 * @param {HTMLElement} card
 * @param {HTMLElement | undefined} old
 */
function turn(card, old, delay = 0) {
  if (!old || old.matches(".back") === card.matches(".back")) return false;
  const timing = /** @type {const} */ ({ duration: TURN, delay, fill: "backwards" });
  const cover = passingCopy(old);
  card.append(cover);
  card.animate({ transform: ["none", "scale(0, 1.15)", "none"], easing: ["ease-in", "ease-out"] }, timing);
  cover.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing).onfinish = () => cover.remove();
  return true;
}

/**
 * Keep the old discard in sight until the new one has landed on it.
 * @param {HTMLElement} card
 * @param {HTMLElement | undefined} old
 */
function leaveUnder(card, old) {
  if (!old) return;
  const under = passingCopy(old);
  card.before(under);
  setTimeout(() => under.remove(), TRAVEL);
}

/** @param {HTMLElement} card */
function passingCopy(card) {
  const copy = /** @type {HTMLElement} */ (card.cloneNode(true));
  copy.querySelector(".passing")?.remove();
  copy.classList.add("passing");
  copy.ariaHidden = "true";
  return copy;
}

/**
 * Once the cards are turned, pairs cancel and the scores count up.
 * @param {HTMLElement} moment
 * @param {number} delay
 */
function addUp(moment, delay) {
  for (const part of all(".scored, .sums", moment)) {
    part.animate({ opacity: [0, 1] }, { duration: 200, delay, fill: "backwards" });
  }
  for (const card of all(".paired > .card", moment)) {
    card.animate({ scale: [1, 1.12, 1] }, { duration: TURN, delay });
  }
  for (const figure of all("[data-count-from]", moment)) countUp(figure, delay);
}

/**
 * @param {HTMLElement} figure
 * @param {number} delay
 */
function countUp(figure, delay) {
  const from = Number(figure.dataset.countFrom);
  const to = Number(figure.textContent.replace("−", "-"));
  const start = performance.now() + delay;
  const draw = () => {
    const done = Math.min(1, Math.max(0, (performance.now() - start) / COUNT));
    figure.textContent = String(Math.round(from + (to - from) * done)).replace("-", "−");
    if (done < 1) requestAnimationFrame(draw);
  };
  draw();
}
