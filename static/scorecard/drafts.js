// Half-entered holes of one game, kept on the phone until the server has them.

import { recall, remember } from "../storage.js";

/**
 * Phones hold these from earlier versions too: add to the shape, and change nothing in it.
 * @typedef {object} Draft
 * @property {string} id The entry's, by which the server stores it only once.
 * @property {string | null} sent What it held when it was last sent.
 * @property {string} version That of the hole which it corrects, or "".
 * @property {import("./entry.js").Hand[]} hands
 * @property {string | null} closer A seat's id.
 * @property {boolean} pointsOnly
 * @property {string} [current] The seat that keys go to.
 * @property {number} slot
 * @property {boolean} replacing
 */

export class Drafts {
  /** @param {string} game */
  constructor(game) {
    this.key = `drafts:${game}`;
  }

  /** @returns {Record<number, Draft>} By hole. */
  get all() {
    return recall(this.key) ?? {};
  }

  /**
   * @param {number} hole
   * @param {Draft | undefined} draft
   */
  put(hole, draft) {
    const all = { ...this.all, [hole]: draft };
    remember(this.key, Object.values(all).some(Boolean) ? all : null);
  }

  /** @param {number} hole */
  drop(hole) {
    this.put(hole, undefined);
  }
}
