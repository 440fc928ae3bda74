// What the scorecard's page does, as a state machine. It knows no DOM: screen.js draws, and server.js asks.
//
//   mode        the keypad                                    is left when
//   closed      is absent: the game is over, or only watched  the game goes on
//   entering    takes the hole after all saved and waiting    the game moves on, or the server objects
//   overtaken   holds a begun hole that is no longer due      it is saved, cleared, or due again
//   settling    shows a hole that the server turned down      the person chooses; until then no other hole is sent
//   filling     takes a hole missing before those that wait   that hole is in; until then no other hole is sent
//   apart       is on a page of its own, as for a correction  the page is left

import { pencilIn } from "./pencil.js";

/** @import { Card, Form, Reply, Server } from "./server.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Fields, Outbox } from "./outbox.js" */
/** @import { Keypad } from "./keypad.js" */
/** @import { Screen } from "./screen.js" */

export class Scorecard {
  /** @type {"closed" | "entering" | "overtaken" | "settling" | "filling" | "apart"} */
  mode = "apart";
  /** @type {"none" | "keypad" | "outbox"} Whose request is under way. Only a refresh may run beside it. */
  request = "none";
  /** @type {{ card: Card, form: Form } | null} The server's last word. A page apart has none. */
  latest = null;
  /** @type {Keypad | null} */
  keypad = null;
  /** The players and rules that the keypad was laid out for. */
  looks = "";
  /** Why the server did not take the first waiting hole, if it said. */
  reason = "";
  /** Whether it will go on saying so, as to a phone that may no longer score. */
  isRefused = false;

  /** @param {{ screen: Screen, server: Server, outbox: Outbox, drafts: Drafts }} parts */
  constructor({ screen, server, outbox, drafts }) {
    this.screen = screen;
    this.server = server;
    this.outbox = outbox;
    this.drafts = drafts;
  }

  // What can happen

  /**
   * @param {Card | null} card
   * @param {Form} form
   */
  async open(card, form) {
    if (!card) return this.#show(form, "apart");
    this.latest = { card, form };
    this.#forgetSaved();
    this.#layOut();
    await this.sendWaiting();
  }

  /** The game has moved on. Fails if the server cannot say how. */
  async refresh() {
    const reply = await this.server.look();
    if (reply.outcome === "gone") return this.screen.go(this.server.url);
    if (reply.outcome === "moved") return this.screen.go(reply.url);
    if (reply.outcome !== "shown") throw new Error("The server did not show the game.");
    // A write brings its own update.
    if (this.request !== "none") return;
    this.#update(reply);
    await this.sendWaiting();
  }

  /** @param {{ hole?: number, fields?: Fields }} choice What a conflict's button changes in the hole. */
  async save(choice = {}) {
    const { keypad } = this;
    if (!keypad || this.request === "keypad" || !keypad.check()) return;
    const mayWait = this.mode !== "settling" && this.mode !== "apart";
    // Behind holes that wait, or with the server known to be away, there is no point in asking.
    const isBehind = this.outbox.all.length > 0 || this.request === "outbox";
    if (mayWait && (isBehind || this.screen.isOffline)) {
      if (this.#putInOutbox(keypad) || isBehind) return this.sendWaiting();
    }
    const hole = choice.hole ?? keypad.hole;
    const reply = await this.#waitFor(keypad, this.server.save(hole, { ...keypad.fields, ...choice.fields }));
    if (reply.outcome === "shown") return this.#saved(keypad, hole, reply);
    if (reply.outcome === "returned") {
      if (this.mode === "settling") this.#renumber(keypad.hole, hole);
      else if (hole !== keypad.hole) this.drafts.drop(keypad.hole);
      return this.#show(reply.form, mayWait && reply.isConflict ? "settling" : this.mode);
    }
    if (reply.outcome !== "unanswered") keypad.tell(("reason" in reply && reply.reason) || "refused");
    else if (mayWait && this.#putInOutbox(keypad)) this.screen.retryLater();
    else if (this.mode === "settling") this.#settleLater(keypad, hole, choice.fields);
    else keypad.tell("failed");
  }

  /** One at a time and in order. Each has its id, so one that did arrive is not stored again. */
  async sendWaiting() {
    while (this.request === "none" && !["settling", "filling", "apart"].includes(this.mode)) {
      const [waiting] = this.outbox.all;
      if (!waiting) return;
      this.request = "outbox";
      const reply = await this.server.save(waiting.hole, waiting.fields);
      this.request = "none";
      this.reason = "reason" in reply ? reply.reason : "";
      this.isRefused = reply.outcome === "refused" || reply.outcome === "gone";
      // Undo may have taken it back meanwhile, and the keypad may have changed it since.
      const stillWaits = this.outbox.all[0]?.draft.id === waiting.draft.id;
      if (reply.outcome === "returned" && stillWaits) return this.#show(reply.form, "settling");
      if (reply.outcome !== "shown") {
        this.#draw();
        return this.screen.retryLater();
      }
      if (stillWaits) {
        this.outbox.drop(waiting.hole);
        this.drafts.drop(waiting.hole);
      }
      this.#update(reply);
    }
  }

  /** Undo, for the last hole that waits. */
  takeBack() {
    const waiting = this.outbox.all.at(-1);
    if (!waiting || !this.#mayTakeBack) return;
    this.drafts.put(waiting.hole, waiting.draft);
    this.outbox.drop(waiting.hole);
    this.#layOut();
  }

  /** Give up all the holes that wait, which is on offer only once the server has refused them. */
  discardWaiting() {
    if (!this.isRefused) return;
    this.isRefused = false;
    for (const { hole } of this.outbox.all) this.outbox.drop(hole);
    this.#layOut();
  }

  /** The keypad was cleared, so it may have nothing left to hold on to. */
  cleared() {
    if (this.mode === "overtaken") this.#keepUp();
  }

  /** Give up the hole on the keypad. */
  async discard() {
    const { keypad } = this;
    if (!keypad || this.request !== "none") return;
    this.drafts.drop(keypad.hole);
    if (this.mode === "settling") this.outbox.drop(keypad.hole);
    await this.#moveOn(keypad, "entering");
  }

  /** Set the hole on the keypad aside, as a draft or in the outbox, to enter the one that is missing before it. */
  async fillGap() {
    if (this.keypad && this.request === "none") await this.#moveOn(this.keypad, "filling");
  }

  /**
   * Save the missing hole as it was before its undo, and then the one on the keypad.
   * @param {number} hole
   * @param {Fields} fields
   */
  async putBack(hole, fields) {
    const { keypad } = this;
    if (!keypad || this.request !== "none") return;
    const { outcome } = await this.#waitFor(keypad, this.server.save(hole, fields));
    if (outcome === "unanswered") keypad.tell("failed");
    else await this.save();
  }

  /** @param {number} hole That of a draft which another phone's entry has left behind. */
  dropDraft(hole) {
    this.drafts.drop(hole);
    this.#draw();
  }

  // The steps that those share

  get #mayTakeBack() {
    return this.mode !== "closed" && this.mode !== "settling";
  }

  /** The hole that a fresh keypad is for. */
  get #dueHole() {
    const next = this.latest?.form.hole ?? null;
    const waiting = this.outbox.all.map(({ hole }) => hole);
    if (next === null || (this.mode === "filling" && next < waiting[0])) return next;
    return Math.max(next, ...waiting.map((hole) => hole + 1));
  }

  /**
   * The keypad takes no keys until the reply is in.
   * @param {Keypad} keypad
   * @param {Promise<Reply>} asked
   */
  async #waitFor(keypad, asked) {
    this.request = "keypad";
    keypad.setSaving(true);
    const reply = await asked;
    keypad.setSaving(false);
    this.request = "none";
    return reply;
  }

  /**
   * @param {Keypad} keypad
   * @param {number} savedAs
   * @param {{ card: Card, form: Form }} reply
   */
  async #saved(keypad, savedAs, reply) {
    this.#letGo(keypad, savedAs);
    if (this.mode === "apart") return this.screen.go(this.server.url);
    this.#take(reply);
    this.#layOut();
    await this.sendWaiting();
  }

  /**
   * The server has the keypad's hole.
   * @param {Keypad} keypad
   * @param {number} savedAs
   */
  #letGo({ hole }, savedAs) {
    this.drafts.drop(hole);
    if (this.mode !== "settling") return;
    this.#renumber(hole, savedAs);
    this.outbox.drop(savedAs);
  }

  /**
   * A hole turns out to be another, and so do those that were entered after it.
   * @param {number} from
   * @param {number} to
   */
  #renumber(from, to) {
    if (from === to) return;
    const begun = (this.outbox.all.at(-1)?.hole ?? from) + 1;
    const draft = this.drafts.all[begun];
    this.drafts.drop(from);
    this.drafts.drop(begun);
    if (draft) this.drafts.put(begun + to - from, draft);
    this.outbox.shift(to - from);
  }

  /**
   * @param {Keypad} keypad
   * @param {"entering" | "filling"} mode
   */
  async #moveOn(keypad, mode) {
    if (this.mode === "apart") return this.screen.go(this.server.url);
    // A conflict shows that the game has changed, but not how.
    const reply = await this.#waitFor(keypad, this.server.look());
    if (reply.outcome === "shown") this.#take(reply);
    this.mode = mode;
    this.#layOut();
    await this.sendWaiting();
  }

  /** @param {Keypad} keypad */
  #putInOutbox(keypad) {
    if (!keypad.isSound()) return false;
    if (!this.outbox.add(keypad.waiting)) {
      keypad.tell("failed");
      return false;
    }
    this.drafts.drop(keypad.hole);
    this.mode = "entering";
    this.#layOut();
    return true;
  }

  /**
   * The server has gone again. The choice waits with its hole, so that the game can go on.
   * @param {Keypad} keypad
   * @param {number} hole
   * @param {Fields} [chosen]
   */
  #settleLater(keypad, hole, chosen) {
    if (!keypad.isSound()) return;
    const { waiting } = keypad;
    if (!this.outbox.put({ ...waiting, fields: { ...waiting.fields, ...chosen } })) return keypad.tell("failed");
    this.drafts.drop(keypad.hole);
    this.#renumber(keypad.hole, hole);
    this.#layOut();
    this.screen.retryLater();
  }

  /**
   * @param {{ card: Card, form: Form }} reply
   * @returns {boolean} Whether it is news.
   */
  #take({ card, form }) {
    if (!this.latest || card.version <= this.latest.card.version) return false;
    this.latest = { card, form };
    this.screen.showCard(card);
    this.#forgetSaved();
    return true;
  }

  /** @param {{ card: Card, form: Form }} reply */
  #update(reply) {
    if (this.#take(reply) && !this.keypad) this.#layOut();
    else this.#keepUp();
  }

  /** A hole that has been begun stays on the keypad, unless that very entry is what was saved. */
  #keepUp() {
    const { keypad, latest } = this;
    if (!keypad || !latest) return this.#draw();
    const savedAs = latest.card.entries.indexOf(keypad.id) + 1;
    if (savedAs) {
      this.#letGo(keypad, savedAs);
      return this.#layOut();
    }
    if (this.mode === "settling") return this.#draw();
    const isDue = keypad.hole === this.#dueHole;
    // With other players or rules, a draft is laid out afresh from storage.
    if (isDue ? this.looks !== latest.form.looks : !keypad.begun) return this.#layOut();
    if (!isDue) this.mode = "overtaken";
    else if (this.mode === "overtaken") this.mode = "entering";
    keypad.setOvertaken(!isDue);
    this.#draw();
  }

  #forgetSaved() {
    const entries = this.latest?.card.entries ?? [];
    for (const { hole, draft } of this.outbox.all) if (entries[hole - 1] === draft.id) this.outbox.drop(hole);
    for (const [hole, { id }] of Object.entries(this.drafts.all)) {
      if (entries[Number(hole) - 1] === id) this.drafts.drop(Number(hole));
    }
  }

  #layOut() {
    if (!this.latest) return;
    const hole = this.#dueHole;
    if (hole === null) this.#show(this.latest.form, "closed");
    else this.#show(this.latest.form, hole < this.outbox.all[0]?.hole ? "filling" : "entering", hole);
  }

  /**
   * @param {Form} form
   * @param {Scorecard["mode"]} mode
   * @param {number | null} hole
   */
  #show(form, mode, hole = form.hole) {
    this.mode = mode;
    this.looks = form.looks;
    this.keypad = this.screen.showForm(form, hole);
    this.#draw();
  }

  #draw() {
    if (!this.latest) return;
    const { entries, facts, version } = this.latest.card;
    const waiting = this.outbox.all;
    const pencilled = pencilIn(
      facts,
      waiting.filter(({ hole }) => hole > entries.length),
    );
    const left = Object.entries(this.drafts.all)
      .flatMap(([hole, draft]) => (draft.version ? [] : Number(hole)))
      .find((hole) => hole <= entries.length && hole !== this.keypad?.hole && !this.outbox.has(hole));
    this.screen.showState({
      version,
      waiting: waiting.map(({ hole }) => hole),
      pencilled,
      reason: waiting.length ? this.reason : "",
      isRefused: this.isRefused,
      hidesKeypad: pencilled.over && this.mode === "entering" && !this.keypad?.begun,
      mayTakeBack: this.#mayTakeBack,
      leftDraft: left ?? null,
    });
  }
}
