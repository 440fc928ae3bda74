// Remembers who enters cards and who a total. A seat with no choice follows the one before it.

import { recall, remember } from "../storage.js";

export class Modes {
  constructor(game, seats) {
    this.key = `modes:${game}`;
    this.seats = seats;
    this.saved = recall(this.key) ?? { seats: {}, pointsOnly: false };
    this.saved.first ??= recall("mode") ?? "cards";
  }

  get pointsOnly() {
    return this.saved.pointsOnly;
  }

  of(index) {
    return index < 0 ? this.saved.first : this.saved.seats[this.seats[index]] ?? this.of(index - 1);
  }

  choose(index, mode) {
    this.saved.pointsOnly = mode === "points";
    if (!this.pointsOnly) {
      if (index === 0) remember("mode", this.saved.first = mode);
      this.saved.seats[this.seats[index]] = mode === this.of(index - 1) ? undefined : mode;
    }
    remember(this.key, this.saved);
  }
}
