// Shows an Entry in the hole's form, and fills the text fields that the form sends.

import { Entry } from "./entry.js";
import { Modes } from "./modes.js";
import { scoreHand } from "./provisional.js";

const figure = (text) => text.replace("-", "−");
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Keypad {
  constructor(form, game, drafts, hole = form.dataset.hole) {
    this.form = form;
    this.drafts = drafts;
    this.hole = String(hole);
    this.prices = JSON.parse(form.dataset.prices);
    if (this.hole !== form.dataset.hole) this.renumber();
    this.fields = [...form.querySelectorAll(".hand")];
    this.modes = new Modes(game, this.fields.map((field) => field.dataset.seat));
    this.entry = this.read();
    this.begun = false;
    this.notice = "";
    this.sent = null;
    if ("sent" in form.dataset) this.resumeSent();
    else this.restore();
    form.addEventListener("click", (event) => this.tap(event));
    this.show();
  }

  find(selector) {
    return this.form.querySelector(selector);
  }

  /** Make the server's form that of a later hole, which it has not heard of yet. */
  renumber() {
    const { form, hole } = this;
    const progress = this.find(".editor-title .hint");
    form.dataset.hole = hole;
    form.action = form.getAttribute("action").replace(/\d+$/, hole);
    form.ariaLabel = form.ariaLabel.replace(/\d+/, hole);
    progress.textContent = progress.textContent.replace(/\d+/, hole);
    for (const field of form.querySelectorAll("[name=hand]")) field.value = "";
    for (const box of form.querySelectorAll(":checked")) box.checked = false;
    this.find("[name=entry]").value = newId();
  }

  read() {
    const { layout, totals, points } = this.form.dataset;
    const limits = { totals: totals.split(" ").map(Number), points: points.split(" ").map(Number) };
    const hands = this.fields.map((field, index) => Entry.hand(
      field.dataset.seat,
      field.querySelector("[name=hand]").value,
      this.modes.of(index),
      field.querySelector("[name=out]").checked,
      Number(layout),
    ));
    const box = this.find("[name=points_only]");
    const blank = !hands.some((hand) => hand.digits || hand.cards[0]);
    const entry = new Entry(hands, limits, Boolean(box) && (blank ? this.modes.pointsOnly : box.checked));
    entry.closer = this.find(".hand:has([name=closer]:checked)")?.dataset.seat ?? null;
    return entry;
  }

  /** The server sent the entry back: go to the first hand that it refused. */
  resumeSent() {
    const refused = this.fields.findIndex((field) => field.querySelector(".verdict").textContent);
    for (const hand of this.entry.hands) hand.touched = true;
    this.entry.select(refused < 0 ? this.fields.length : refused);
    this.keep();
  }

  restore() {
    const draft = this.drafts.all[this.hole];
    if (!draft) return;
    const { entry } = this;
    for (const hand of entry.hands) {
      const kept = draft.hands.find(({ seat }) => seat === hand.seat);
      if (kept?.cards.length === hand.cards.length) Object.assign(hand, kept);
    }
    Object.assign(entry, { closer: draft.closer, pointsOnly: draft.pointsOnly });
    const index = entry.hands.findIndex((hand) => hand.seat === draft.current);
    const empty = entry.hands.findIndex((hand) => !entry.isFilled(hand));
    if (index < 0) entry.select(empty < 0 ? entry.hands.length : empty);
    else Object.assign(entry, { index, slot: draft.slot, replacing: draft.replacing });
    this.find("[name=entry]").value = draft.id;
    this.find("[name=version]").value = draft.version;
    this.sent = draft.sent;
    this.begun = true;
  }

  get isBlank() {
    return !this.entry.hands.some((hand) => hand.out || hand.digits || hand.cards.some(Boolean));
  }

  /** All hands are in, and the rules still need to know who ended the hole. */
  get lacksCloser() {
    return "needsCloser" in this.form.dataset && !this.entry.current && this.entry.closer === null;
  }

  label(rank) {
    return rank && (this.find(`[data-card="${CSS.escape(rank)}"]`)?.textContent ?? rank);
  }

  get id() {
    return this.find("[name=entry]").value;
  }

  get content() {
    const { entry } = this;
    return JSON.stringify([entry.hands.map((hand) => entry.text(hand)), entry.closer, entry.pointsOnly]);
  }

  keep() {
    // A save may have arrived though its reply did not. What is changed after it is another entry.
    if (this.sent && this.sent !== this.content) {
      this.find("[name=entry]").value = newId();
      this.sent = null;
    }
    this.begun = !this.isBlank || this.entry.closer !== null;
    this.drafts.put(this.hole, this.begun ? this.draft : undefined);
  }

  get draft() {
    const { hands, closer, pointsOnly, current, slot, replacing } = this.entry;
    return { id: this.id, sent: this.sent, version: this.correcting, hands, closer, pointsOnly, current: current?.seat, slot, replacing };
  }

  /** The version of the hole that is being corrected, if one is. */
  get correcting() {
    return this.find("[name=version]").value;
  }

  get isSaving() {
    return this.form.classList.contains("htmx-request");
  }

  /** The hole as the outbox keeps it. A warning about the deck cannot be answered in advance. */
  get waiting() {
    const { entry, draft } = this;
    const data = new FormData(this.form);
    const seats = data.getAll("seat");
    const fields = Object.fromEntries(["entry", "seat", "hand", "out", "closer", "points_only"].map((name) => [name, data.getAll(name)]));
    return { hole: Number(this.hole), draft, fields, seats, texts: fields.hand, closer: seats.indexOf(entry.closer), pointsOnly: entry.pointsOnly };
  }

  /** With no server to refuse it, a hole must be one that can be added up. If not, say where. */
  isSound() {
    const { entry } = this;
    const index = entry.hands.findIndex((hand) => !entry.isFilled(hand) || entry.isImpossible(hand));
    if (index >= 0) this.move(() => entry.select(index));
    if (index >= 0 && !entry.isFilled(entry.current)) this.tell("missing");
    return index < 0 && entry.hands.some((hand) => !hand.out);
  }

  previewProvisionally() {
    const { entry } = this;
    entry.hands.forEach((hand, index) => {
      const { dataset } = this.fields[index].querySelector(".verdict");
      const text = entry.text(hand);
      if (!text || !entry.isFilled(hand) || dataset.for === text) return;
      Object.assign(dataset, { for: text, score: figure(String(scoreHand(text, this.prices))), points: "", matched: "" });
      this.fields[index].querySelector(".verdict").textContent = "";
    });
    this.show();
  }

  tap({ target }) {
    const button = target.closest("button[type=button]");
    if (!button) return;
    const { entry } = this;
    const key = button.dataset;
    if ("select" in key && this.lacksCloser) this.change(() => { entry.closer = button.closest(".hand").dataset.seat; });
    else if ("select" in key) this.move(() => entry.select(this.fields.indexOf(button.closest(".hand"))));
    else if (key.slot) this.move(() => entry.select(entry.index, Number(key.slot)));
    else if (key.mode) this.type(() => this.chooseMode(key.mode));
    else if (key.card) this.type(() => entry.card(key.card));
    else if (key.digit) this.type(() => entry.digit(key.digit));
    else if ("minus" in key) this.type(() => entry.minus());
    else if ("sitOut" in key) this.type(() => entry.toggleOut());
    else if ("close" in key) this.type(() => entry.toggleCloser());
    else if ("next" in key) this.change(() => entry.next());
    else if ("backspace" in key) this.change(() => entry.backspace());
    else if ("clear" in key) this.clear();
  }

  /** Clearing a cleared hole puts it back, so that a slip of the thumb loses nothing. */
  clear() {
    const { entry } = this;
    this.change(() => {
      if (this.isBlank && this.cleared) {
        Object.assign(entry, this.cleared);
      } else {
        this.cleared = structuredClone({ ...entry });
        entry.clear();
      }
    });
    this.form.dispatchEvent(new Event("entry-cleared", { bubbles: true }));
  }

  chooseMode(mode) {
    const { entry } = this;
    this.modes.choose(entry.index, mode);
    entry.pointsOnly = mode === "points";
    if (entry.pointsOnly) return;
    entry.hands.forEach((hand, index) => {
      const untouched = !hand.digits && !hand.cards.some(Boolean);
      if (untouched || hand === entry.current) hand.mode = this.modes.of(index);
      else if (hand.digits && !hand.cards.some(Boolean)) hand.mode = "total";
    });
  }

  /** A key that needs a hand to go to. One too many is reported, as it may mean a misread total. */
  type(action) {
    if (this.entry.current) this.change(action);
    else this.tell(this.lacksCloser ? "closer" : "complete");
  }

  move(action) {
    action();
    this.notice = "";
    if (this.begun) this.keep();
    this.show();
  }

  change(action) {
    if (this.isSaving) return;
    action();
    this.notice = "";
    this.find(".refusal")?.remove();
    this.keep();
    this.show();
  }

  /** Whether the hole can be sent. If not, go to the hand that stands in the way. */
  check() {
    const { entry } = this;
    const { mayBeMisread } = entry;
    this.move(() => entry.next());
    const index = entry.hands.findIndex((hand) => !entry.text(hand) && !hand.out);
    if (index >= 0) {
      this.move(() => entry.select(index));
      this.tell("missing");
    } else if ("needsCloser" in this.form.dataset && entry.closer === null) {
      this.move(() => entry.select(entry.hands.length));
    } else if (mayBeMisread) {
      this.tell("doubt");
    } else {
      this.sent = this.content;
      this.keep();
      return true;
    }
    return false;
  }

  /** Say something that stays until the next key, whatever replies arrive meanwhile. A wrong hand comes first. */
  tell(what) {
    this.notice = what;
    this.show();
  }

  say(what, text) {
    const line = this.find("[data-says]");
    line.textContent = text ?? line.dataset[what] ?? "";
    line.classList.toggle("calm", ["closer", "complete", "doubt", "overtaken"].includes(what));
    this.form.dispatchEvent(new Event("entry-resized", { bubbles: true }));
  }

  show() {
    const { entry, form } = this;
    const { current } = entry;
    const box = this.find("[name=points_only]");
    if (box) box.checked = entry.pointsOnly;
    const looks = entry.hands.map((hand, index) => this.showHand(hand, this.fields[index]));

    form.classList.toggle("complete", !current);
    form.classList.toggle("unfinished", !entry.hands.every((hand) => entry.isFilled(hand)));
    form.classList.toggle("waiting", entry.isWaiting);
    form.classList.toggle("replacing", entry.replacing);
    form.classList.toggle("by-digits", !entry.inCards(current ?? entry.hands.at(-1)));
    this.find("[data-minus]").disabled = entry.range[0] >= 0;
    this.find("[data-sit-out]").setAttribute("aria-pressed", Boolean(current?.out));
    this.find("[data-close]")?.setAttribute("aria-pressed", Boolean(current) && entry.closer === current.seat);
    if (current) this.showEditor(current, looks[entry.index].matched);

    const wrong = looks[entry.index]?.error ? entry.index : looks.findIndex((look) => look.error);
    if (wrong >= 0) this.say("wrong", `${this.fields[wrong].dataset.name}: ${looks[wrong].error}`);
    else this.say(this.notice || (this.overtaken ? "overtaken" : this.lacksCloser ? "closer" : ""));
    this.askForPreview();
  }

  showHand(hand, field) {
    const { entry } = this;
    const text = entry.text(hand);
    field.querySelector("[name=hand]").value = text;
    field.querySelector("[name=out]").checked = hand.out;
    field.querySelector("[name=closer]").checked = entry.closer === hand.seat;

    const verdict = field.querySelector(".verdict");
    const said = verdict.dataset.for === text && !hand.out ? verdict.dataset : {};
    const matched = (said.matched ?? "").split(" ").filter(Boolean).map(Number);
    const refused = said.for === undefined ? "" : verdict.textContent;
    const range = entry.pointsOnly ? "[data-points-out-of-range]" : "[data-out-of-range]";
    const error = entry.isImpossible(hand) ? this.find(range).content.textContent : refused;

    const tile = field.querySelector(".tile");
    const inCards = entry.inCards(hand) && !hand.out;
    const points = said.points && !entry.pointsOnly && entry.hands.every((each) => entry.isFilled(each));
    tile.setAttribute("aria-current", hand === entry.current);
    tile.classList.toggle("as-cards", inCards);
    tile.classList.toggle("wrong", Boolean(error));
    tile.classList.toggle("out", hand.out);
    tile.classList.toggle("closed", entry.closer === hand.seat);
    tile.querySelectorAll("i").forEach((card, slot) => {
      card.textContent = this.label(hand.cards[slot]);
      card.classList.toggle("matched", matched.includes(slot));
    });
    tile.querySelector(".tile-score").textContent = hand.out ? "–" : inCards ? "" : figure(text);
    tile.querySelector(".tile-note").textContent = [inCards && said.score, points && `→ ${said.points}`].filter(Boolean).join(" ");
    return { matched, error };
  }

  showEditor(hand, matched) {
    const { entry } = this;
    const name = this.find("[data-current]");
    const current = this.fields[entry.index].dataset.name;
    if (name.textContent !== current) name.textContent = current;
    this.find(".display output").textContent = figure(hand.digits);
    for (const button of this.form.querySelectorAll("[data-mode]")) {
      button.setAttribute("aria-pressed", button.dataset.mode === (entry.pointsOnly ? "points" : hand.mode));
    }
    this.form.querySelectorAll("[data-slot]").forEach((card, slot) => {
      card.textContent = this.label(hand.cards[slot]);
      card.setAttribute("aria-label", `${card.dataset.label}: ${card.textContent}`);
      card.setAttribute("aria-current", slot === entry.slot);
      card.classList.toggle("matched", matched.includes(slot));
    });
  }

  /** Ask the server to score the complete hands, whenever those have changed. */
  askForPreview() {
    const { entry } = this;
    const hands = entry.hands.map((hand) => entry.isFilled(hand) && [entry.text(hand)]);
    const state = JSON.stringify([hands, entry.closer, entry.pointsOnly]);
    if (state === this.previewed) return;
    this.previewed = state;
    this.find("#outcome").textContent = "";
    if (hands.some(Boolean)) htmx.trigger(this.find("#preview"), "preview");
  }
}
