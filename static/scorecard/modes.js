// Remembers who enters cards and who a total. A seat with no choice follows the one before it.

import { recall, remember } from "../storage.js";

export class Modes {
  /**
   * @param {string} game
   * @param {string[]} seats
   */
  constructor(game, seats) {
    this.key = `modes:${game}`;
    this.seats = seats;
    /** @type {{ seats: Record<string, string | undefined>, first: string, pointsOnly: boolean }} */
    this.saved = recall(this.key) ?? { seats: {}, pointsOnly: false };
    this.saved.first ??= recall("mode") ?? "cards";
  }

  get pointsOnly() {
    return this.saved.pointsOnly;
  }

  /**
   * @param {number} index
   * @returns {string}
   */
  of(index) {
    return index < 0 ? this.saved.first : (this.saved.seats[this.seats[index]] ?? this.of(index - 1));
  }

  /**
   * @param {number} index
   * @param {string} mode
   */
  choose(index, mode) {
    this.saved.pointsOnly = mode === "points";
    if (!this.pointsOnly) {
      if (index === 0) {
        this.saved.first = mode;
        remember("mode", mode);
      }
      this.saved.seats[this.seats[index]] = mode === this.of(index - 1) ? undefined : mode;
    }
    remember(this.key, this.saved);
  }
}
