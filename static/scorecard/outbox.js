// Whole holes of one game that wait on the phone for the server, in the order of play.

import { keysUnder, recall, remember } from "../storage.js";

/**
 * Phones hold these from earlier versions too: add to the shape, and change nothing in it.
 * @typedef {Record<string, string[]>} Fields As the hole's form sends them.
 * @typedef {import("./pencil.js").Hole & { draft: import("./drafts.js").Draft, fields: Fields }} Waiting
 */

export class Outbox {
  /** The games that have holes waiting. */
  static games() {
    return keysUnder("outbox:");
  }

  /** @param {string} game */
  constructor(game) {
    this.key = `outbox:${game}`;
  }

  /** @returns {Waiting[]} Read afresh each time, as another tab may have sent some. */
  get all() {
    return recall(this.key) ?? [];
  }

  /** @param {number} hole */
  has(hole) {
    return this.all.some((waiting) => waiting.hole === hole);
  }

  /**
   * @param {Waiting} waiting
   * @returns {boolean} Whether the browser has kept it.
   */
  add(waiting) {
    return !this.has(waiting.hole) && this.put(waiting);
  }

  /**
   * In place of any that waits under its number.
   * @param {Waiting} waiting
   * @returns {boolean} Whether the browser has kept it.
   */
  put(waiting) {
    const others = this.all.filter(({ hole }) => hole !== waiting.hole);
    return this.#replace([...others, waiting].sort((a, b) => a.hole - b.hole));
  }

  /** @param {number} hole */
  drop(hole) {
    this.#replace(this.all.filter((waiting) => waiting.hole !== hole));
  }

  /** @param {number} by How much later each hole is than it was taken for. */
  shift(by) {
    this.#replace(this.all.map((waiting) => ({ ...waiting, hole: waiting.hole + by })));
  }

  /** @param {Waiting[]} holes */
  #replace(holes) {
    return remember(this.key, holes.length ? holes : null);
  }
}
