// Half-entered holes of one game, kept on the phone until the server has them.

import { recall, remember } from "../storage.js";

export class Drafts {
  constructor(game) {
    this.key = `drafts:${game}`;
  }

  get all() {
    return recall(this.key) ?? {};
  }

  put(hole, draft) {
    const all = { ...this.all, [hole]: draft };
    remember(this.key, Object.values(all).some(Boolean) ? all : null);
  }

  drop(hole) {
    this.put(hole, undefined);
  }
}
