// Whole holes that wait on the phone for the server, oldest first.

import { recall, remember } from "../storage.js";

export class Outbox {
  constructor(game) {
    this.key = `outbox:${game}`;
  }

  /** Read afresh each time, as another tab may have sent some. */
  get all() {
    return recall(this.key) ?? [];
  }

  /** Returns whether the browser has kept them. */
  replace(holes) {
    return remember(this.key, holes.length ? holes : null);
  }

  has(hole) {
    return this.all.some((waiting) => waiting.hole === Number(hole));
  }

  add(waiting) {
    return this.replace([...this.all, waiting]);
  }

  /** If the hole was saved under a later number, those after it move along too. */
  drop(hole, savedAs = hole) {
    if (!this.has(hole)) return;
    const others = this.all.filter((waiting) => waiting.hole !== Number(hole));
    this.replace(others.map((waiting) => ({ ...waiting, hole: waiting.hole + (savedAs - hole) })));
  }
}
