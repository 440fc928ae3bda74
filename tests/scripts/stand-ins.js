// A phone with no browser: the real state machine, outbox and drafts, between a stand-in screen and server.

import { Drafts } from "../../static/scorecard/drafts.js";
import { Outbox } from "../../static/scorecard/outbox.js";
import { Scorecard } from "../../static/scorecard/scorecard.js";

const SEATS = ["a", "b"];
let entries = 0;

/** A game of totals for two, which answers as the app does. */
export class Game {
  url = "/games/g/";
  holes = [];
  version = 1;
  looks = "Ana, Ben";
  /** What every request gets instead of an answer, if anything. */
  trouble = null;
  losesReplies = false;
  saves = 0;

  constructor(length = 9) {
    this.length = length;
  }

  get hands() {
    return this.holes.map(({ hand }) => hand.join(" "));
  }

  /** What another phone does. */
  change(action) {
    action(this);
    this.version += 1;
  }

  enter(hands) {
    this.change(() => this.holes.push({ id: "another phone's", hand: hands.split(" ") }));
  }

  get shown() {
    const { version, holes, length, looks } = this;
    const total = (index) => holes.reduce((sum, { hand }) => sum + Number(hand[index]), 0);
    const prices = { charges: {}, sign: 1 };
    const facts = { prices, totals: { a: total(0), b: total(1) }, endsBy: length, target: null, notBefore: 0 };
    const card = { version, entries: holes.map(({ id }) => id), facts };
    return { outcome: "shown", card, form: { hole: holes.length < length ? holes.length + 1 : null, looks } };
  }

  async look() {
    return this.trouble ?? this.shown;
  }

  async save(hole, { entry: [id], hand, version, play_on }) {
    this.saves += 1;
    if (this.trouble) return this.trouble;
    const stored = this.holes[hole - 1];
    if (stored?.id !== id) {
      const isDue = hole === this.holes.length + 1 && (hole <= this.length || play_on);
      const form = { hole, looks: this.looks, sentBack: hand };
      if (stored ? !version : !isDue) return { outcome: "returned", isConflict: true, form };
      this.change(() => this.holes.splice(hole - 1, 1, { id, hand }));
    }
    return this.losesReplies ? { outcome: "unanswered", reason: "" } : this.shown;
  }
}

class Keypad {
  constructor(hole, drafts, sentBack) {
    const draft = sentBack ? undefined : drafts.all[hole];
    Object.assign(this, { hole, drafts, id: draft?.id ?? `entry ${++entries}`, texts: draft?.texts });
    if (sentBack) this.type(sentBack.join(" "));
  }

  type(hands) {
    this.texts = hands?.split(" ");
    this.drafts.put(this.hole, this.texts && this.draft);
  }

  get begun() {
    return Boolean(this.texts);
  }

  get draft() {
    return { id: this.id, version: "", texts: this.texts };
  }

  get fields() {
    return { entry: [this.id], hand: this.texts };
  }

  get waiting() {
    const { hole, draft, fields, texts } = this;
    return { hole, draft, fields, texts, seats: SEATS, closer: -1, pointsOnly: false };
  }

  check = () => this.begun;
  isSound = () => true;
  tell = (notice) => Object.assign(this, { notice });
  setOvertaken = (overtaken) => Object.assign(this, { overtaken });
  setSaving() {}
}

export function emptyStorage() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Object.assign(storage, { [key]: value }),
    removeItem: (key) => delete storage[key],
  });
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
}

/** Open the game's scorecard, or with `apart` the page of that hole. */
export async function open(game, apart) {
  const drafts = new Drafts("g");
  const screen = {
    isOffline: false,
    retries: 0,
    showCard() {},
    showForm: (form, hole) => (hole === null ? null : new Keypad(hole, drafts, form.sentBack)),
    showState: (state) => Object.assign(screen, state),
    go: (url) => Object.assign(screen, { wentTo: url }),
    retryLater: () => screen.retries++,
  };
  const phone = new Scorecard({ screen, server: game, drafts, outbox: new Outbox("g") });
  phone.enter = (hands, choice) => {
    phone.keypad.type(hands);
    return phone.save(choice);
  };
  await (apart ? phone.open(null, { hole: apart }) : phone.open(game.shown.card, game.shown.form));
  return phone;
}
