// Joins a hole's form to an Entry: takes its taps, keeps its draft, and says what there is to send.

import { all, around, input } from "../elements.js";
import { Entry } from "./entry.js";
import { KeypadView } from "./keypad-view.js";
import { Modes } from "./modes.js";

/** @import { Draft, Drafts } from "./drafts.js" */
/** @import { Fields, Waiting } from "./outbox.js" */

// A warning about the deck cannot be answered in advance, so a waiting hole goes without `overruled`.
const WAITING_FIELDS = ["entry", "seat", "hand", "out", "closer", "points_only"];

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * @param {FormData} data
 * @param {Iterable<string>} names
 * @returns {Fields}
 */
export const fieldsOf = (data, names = data.keys()) =>
  Object.fromEntries([...names].map((name) => [name, data.getAll(name).map(String)]));

export class Keypad {
  /** Whether it holds anything that its user would miss. */
  begun = false;
  #saving = false;
  #overtaken = false;
  /** Which of the form's messages stays until the next key. */
  #notice = "";
  /** @type {string | null} What the entry held when it was last sent. */
  #sent = null;
  /** @type {object | null} The entry as it was before Clear. */
  #cleared = null;

  /**
   * @param {HTMLFormElement} form
   * @param {number} hole Later than the form's own, if holes wait before it.
   * @param {string} game
   * @param {Drafts} drafts
   */
  constructor(form, hole, game, drafts) {
    this.form = form;
    this.hole = hole;
    this.drafts = drafts;
    this.view = new KeypadView(form, hole);
    this.seats = this.view.fields.map(({ dataset }) => dataset.seat ?? "");
    this.modes = new Modes(game, this.seats);
    this.entry = this.#read();
    if ("sent" in form.dataset) this.#resumeSent();
    else this.#restore();
    form.addEventListener("click", (event) => this.#tap(event));
    this.show();
  }

  get id() {
    return input("entry", this.form).value;
  }

  get fields() {
    return fieldsOf(new FormData(this.form));
  }

  /** @returns {Waiting} */
  get waiting() {
    const { hole, seats, entry } = this;
    const fields = fieldsOf(new FormData(this.form), WAITING_FIELDS);
    const closer = seats.indexOf(entry.closer ?? "");
    return { hole, draft: this.#draft, fields, seats, texts: fields.hand, closer, pointsOnly: entry.pointsOnly };
  }

  /** Whether the hole can be sent. If not, go to the hand that stands in the way. */
  check() {
    const { entry } = this;
    const { mayBeMisread } = entry;
    const wasAsked = this.#lacksCloser;
    this.move(() => entry.next());
    const index = entry.hands.findIndex((hand) => !entry.text(hand) && !hand.out);
    if (index >= 0) {
      this.move(() => entry.select(index));
      this.tell("missing");
    } else if (this.#closerCounts && entry.closer === null && ("needsCloser" in this.form.dataset || !wasAsked)) {
      this.move(() => entry.select(entry.hands.length));
    } else if (mayBeMisread) {
      this.tell("doubt");
    } else {
      this.#sent = this.#content;
      this.#keep();
      return true;
    }
    return false;
  }

  /** With no server to refuse it, a hole must be one that can be added up. If not, say where. */
  isSound() {
    const { entry } = this;
    const index = entry.hands.findIndex((hand) => !entry.isFilled(hand) || entry.isImpossible(hand));
    if (index >= 0) {
      this.move(() => entry.select(index));
      if (!entry.isFilled(entry.current)) this.tell("missing");
    } else if (entry.hands.every((hand) => hand.out)) {
      this.tell("nobody");
    } else {
      return true;
    }
    return false;
  }

  /** @param {string} notice Stays until the next key, whatever replies arrive meanwhile. */
  tell(notice) {
    this.#notice = notice;
    this.show();
  }

  /** @param {boolean} saving */
  setSaving(saving) {
    this.#saving = saving;
    this.form.classList.toggle("saving", saving);
  }

  /** @param {boolean} overtaken */
  setOvertaken(overtaken) {
    this.#overtaken = overtaken;
    this.show();
  }

  show() {
    const standing = this.#overtaken ? "overtaken" : this.#lacksCloser ? "closer" : "";
    this.view.show(this.entry, this.#notice || standing);
  }

  /** @param {() => void} action Changes only where keys go. */
  move(action) {
    action();
    this.#notice = "";
    if (this.begun) this.#keep();
    this.show();
  }

  /** @param {string} sign From a keyboard, where cards bear numbers. */
  spell(sign) {
    this.#type(() => this.entry.spell(sign));
  }

  /** Whether the points depend on who ended the hole. A paper card's points have that worked in. */
  get #closerCounts() {
    const { charges } = this.view.prices;
    const counts = charges.closer_doubles || charges.closer_penalty > 0 || charges.zero_for === "caller";
    return counts && (!this.entry.pointsOnly || charges.less_lowest);
  }

  /** All hands are in, and nobody has been named. */
  get #lacksCloser() {
    return this.#closerCounts && !this.entry.current && this.entry.closer === null;
  }

  get #content() {
    const { entry } = this;
    return JSON.stringify([entry.hands.map((hand) => entry.text(hand)), entry.closer, entry.pointsOnly]);
  }

  /** @returns {Draft} */
  get #draft() {
    const { hands, closer, pointsOnly, current, slot, replacing } = this.entry;
    const version = input("version", this.form).value;
    const place = { current: current?.seat, slot, replacing };
    return { id: this.id, sent: this.#sent, version, hands, closer, pointsOnly, ...place };
  }

  #read() {
    const { form, seats, modes, view } = this;
    const { layout, totals = "", points = "" } = form.dataset;
    const limits = {
      totals: totals.split(" ").map(Number),
      points: points.split(" ").map(Number),
      sizes: Object.keys(view.prices.lines).map(Number),
      cards: Object.keys(view.prices.values),
    };
    const hands = view.fields.map((field, index) => {
      const typed = { seat: seats[index], text: input("hand", field).value, out: input("out", field).checked };
      return Entry.hand(typed, modes.of(index), Number(layout));
    });
    const isEmpty = !hands.some((hand) => hand.digits || hand.cards[0]);
    const box = view.pointsBox;
    const entry = new Entry(hands, limits, box !== null && (isEmpty ? modes.pointsOnly : box.checked));
    entry.closer = seats[view.fields.findIndex((field) => input("closer", field).checked)] ?? null;
    return entry;
  }

  /** The server sent the entry back: go to the first hand that it refused. */
  #resumeSent() {
    const { entry } = this;
    const refused = all(".verdict", this.form).findIndex((verdict) => verdict.textContent.trim());
    for (const hand of entry.hands) hand.touched = true;
    entry.select(refused < 0 ? entry.hands.length : refused);
    this.#keep();
  }

  #restore() {
    const { entry, form, drafts, hole } = this;
    // A correction that was left behind has nothing to correct once its hole is undone.
    if (drafts.all[hole]?.version && !input("version", form).value) drafts.drop(hole);
    const draft = drafts.all[hole];
    // One form from the server is laid out for many holes, and each is an entry of its own.
    input("entry", form).value = draft?.id ?? newId();
    if (!draft) return;
    for (const hand of entry.hands) {
      const kept = draft.hands.find(({ seat }) => seat === hand.seat);
      if (kept?.cards.length === hand.cards.length) Object.assign(hand, kept);
    }
    entry.closer = this.seats.find((seat) => seat === draft.closer) ?? null;
    entry.pointsOnly = draft.pointsOnly;
    const index = entry.hands.findIndex((hand) => hand.seat === draft.current);
    if (index < 0) entry.select(entry.firstEmpty < 0 ? entry.hands.length : entry.firstEmpty);
    else Object.assign(entry, { index, slot: draft.slot, replacing: draft.replacing });
    input("version", form).value = draft.version;
    this.#sent = draft.sent;
    this.begun = true;
  }

  #keep() {
    // A save may have arrived though its reply did not. What is changed after it is another entry.
    if (this.#sent && this.#sent !== this.#content) {
      input("entry", this.form).value = newId();
      this.#sent = null;
    }
    this.begun = !this.entry.isBlank || this.entry.closer !== null;
    this.drafts.put(this.hole, this.begun ? this.#draft : undefined);
  }

  /** @param {Event} event */
  #tap(event) {
    const button = around(event, "button[type=button]");
    if (!button) return;
    const { entry } = this;
    const key = button.dataset;
    const { slot, mode, card, digit } = key;
    if ("select" in key) this.#tapTile(this.view.fields.findIndex((field) => field.contains(button)));
    else if (slot) this.move(() => entry.select(entry.index, Number(slot)));
    else if (mode) this.#type(() => this.#chooseMode(mode));
    else if (card) this.#type(() => entry.card(card));
    else if (digit) this.#type(() => entry.digit(digit));
    else if ("minus" in key) this.#type(() => entry.minus());
    else if ("plus" in key) this.#change(() => entry.plus());
    else if ("sitOut" in key) this.#type(() => entry.toggleOut());
    else if ("close" in key) this.#type(() => entry.toggleCloser());
    else if ("next" in key) this.#next();
    else if ("backspace" in key) this.#change(() => entry.backspace());
    else if ("clear" in key) this.#change(() => this.#clear());
  }

  #next() {
    const { entry } = this;
    this.#change(() => entry.next());
    const hand = entry.current;
    if (hand && entry.inCards(hand) && !entry.replacing && !entry.isFilled(hand)) this.tell("size");
  }

  /** @param {number} index */
  #tapTile(index) {
    const { entry } = this;
    if (this.#lacksCloser) this.#change(() => Object.assign(entry, { closer: this.seats[index] }));
    else this.move(() => entry.select(index));
  }

  /** Clearing a cleared hole puts it back, so that a slip of the thumb loses nothing. */
  #clear() {
    const { entry } = this;
    if (entry.isBlank && this.#cleared) {
      Object.assign(entry, this.#cleared);
    } else {
      this.#cleared = structuredClone({ ...entry });
      entry.clear();
    }
  }

  /** @param {string} mode */
  #chooseMode(mode) {
    const { entry } = this;
    this.modes.choose(entry.index, mode);
    entry.pointsOnly = mode === "points";
    if (entry.pointsOnly) return;
    entry.hands.forEach((hand, index) => {
      const hasCards = hand.cards.some(Boolean);
      if ((!hand.digits && !hasCards) || hand === entry.current) hand.mode = this.modes.of(index);
      else if (!hasCards) hand.mode = "total";
    });
  }

  /**
   * A key that needs a hand to go to. One too many is reported, as it may mean a misread total.
   * @param {() => void} action
   */
  #type(action) {
    if (this.entry.current) this.#change(action);
    else this.tell(this.#lacksCloser ? "closer" : "complete");
  }

  /** @param {() => void} action */
  #change(action) {
    if (this.#saving) return;
    action();
    this.#notice = "";
    this.view.markTyped();
    this.#keep();
    this.show();
  }
}
