// Draws an Entry in a hole's form, and fills the text fields that the form sends.

import { all, input, one } from "../elements.js";
import { chargeHands, matchedIn, scoreHand } from "./pencil.js";

/** @import { Entry, Hand } from "./entry.js" */

const CALM = ["closer", "complete", "doubt", "overtaken"];
const SIGNS_SHOWN = 20;

/** @param {string | number} number */
export const figure = (number) => String(number).replaceAll("-", "−");

export class KeypadView {
  /** The hole that the server was last asked about. */
  #previewed = "";

  /**
   * @param {HTMLFormElement} form
   * @param {number} hole
   */
  constructor(form, hole) {
    this.form = form;
    this.fields = all(".hand", form);
    /** @type {import("./pencil.js").Prices} */
    this.prices = JSON.parse(form.dataset.prices ?? "");
    /** @type {HTMLInputElement | null} */
    this.pointsBox = form.querySelector("[name=points_only]");
    if (String(hole) !== form.dataset.hole) this.#renumber(String(hole));
  }

  /**
   * @param {Entry} entry
   * @param {string} notice One of the form's messages by its name, or the server's words. A wrong hand comes first.
   */
  show(entry, notice) {
    const { form } = this;
    const { current } = entry;
    if (this.pointsBox) this.pointsBox.checked = entry.pointsOnly;
    const points = this.#points(entry);
    const errors = entry.hands.map((hand, index) => this.#showHand(entry, hand, this.fields[index], points[index]));

    form.classList.toggle("complete", !current);
    form.classList.toggle("unfinished", entry.firstEmpty >= 0);
    form.classList.toggle("waiting", entry.isWaiting);
    form.classList.toggle("replacing", entry.replacing);
    form.classList.toggle("by-digits", !entry.inCards(current ?? entry.hands.at(-1)));
    one("[data-minus]", form).toggleAttribute("disabled", entry.range[0] >= 0);
    one("[data-sit-out]", form).setAttribute("aria-pressed", String(current?.out === true));
    form.querySelector("[data-close]")?.setAttribute("aria-pressed", String(entry.closer === current?.seat));
    if (current) this.#showEditor(entry);

    const wrong = errors[entry.index] ? entry.index : errors.findIndex(Boolean);
    const line = one("[data-says]", form);
    line.textContent = wrong < 0 ? (line.dataset[notice] ?? notice) : `${this.#name(wrong)}: ${errors[wrong]}`;
    line.classList.toggle("calm", wrong < 0 && CALM.includes(notice));
    form.dispatchEvent(new Event("entry-resized", { bubbles: true }));
    this.#askForPreview(entry);
  }

  /** What the server said was about the hole as it stood before this key. */
  markTyped() {
    this.form.querySelector(".refusal")?.remove();
    this.form.classList.add("typed");
  }

  /**
   * What each hand will cost, once all are in.
   * @param {Entry} entry
   */
  #points(entry) {
    const { hands, pointsOnly } = entry;
    if (pointsOnly || hands.some((hand) => !entry.isFilled(hand) || entry.isImpossible(hand))) return [];
    const closer = hands.findIndex((hand) => hand.seat === entry.closer);
    return chargeHands({ texts: hands.map((hand) => entry.text(hand)), closer, pointsOnly }, this.prices);
  }

  /**
   * Lay a hand's cards into a grid. One that was ended short has fewer columns.
   * @param {Hand} hand
   * @param {HTMLElement} grid
   */
  #layOut(hand, grid) {
    const { rows } = this.prices;
    const cards = hand.short ? hand.cards.filter(Boolean) : hand.cards;
    const matched = matchedIn(cards, this.prices);
    grid.style.setProperty("--shown", hand.short && rows > 1 ? String(Math.ceil(cards.length / rows)) : null);
    all(":scope > *", grid).forEach((place, slot) => {
      place.hidden = slot >= cards.length;
      place.classList.toggle("matched", matched.includes(slot));
      place.classList.toggle("filled", Boolean(cards[slot]));
      (place.firstElementChild ?? place).textContent = this.#label(cards[slot] ?? "");
    });
  }

  /**
   * Make the server's form that of a later hole, which it has not heard of yet.
   * @param {string} hole
   */
  #renumber(hole) {
    const { form } = this;
    const progress = one(".editor-title .hint", form);
    form.dataset.hole = hole;
    form.action = form.action.replace(/\d+$/, hole);
    form.ariaLabel = form.ariaLabel?.replace(/\d+/, hole) ?? null;
    progress.textContent = progress.textContent.replace(/\d+/, hole);
    for (const field of all("[name=hand]", form)) Object.assign(field, { value: "" });
    for (const box of all(":checked", form)) Object.assign(box, { checked: false });
  }

  /** @param {number} index */
  #name(index) {
    return this.fields[index].dataset.name ?? "";
  }

  /** @param {string} rank */
  #label(rank) {
    return rank && (this.form.querySelector(`[data-card="${CSS.escape(rank)}"]`)?.textContent.trim() ?? rank);
  }

  /**
   * @param {Entry} entry
   * @param {Hand} hand
   * @param {HTMLElement} field
   * @param {number | null | undefined} points
   * @returns {string} What is wrong with the hand, if anything.
   */
  #showHand(entry, hand, field, points) {
    const text = entry.text(hand);
    input("hand", field).value = text;
    input("out", field).checked = hand.out;
    input("closer", field).checked = entry.closer === hand.seat;

    const verdict = one(".verdict", field);
    const refused = verdict.dataset.for === text && !hand.out ? verdict.textContent.trim() : "";
    const { outOfRange, pointsOutOfRange } = one("[data-says]", this.form).dataset;
    const range = entry.pointsOnly ? pointsOutOfRange : outOfRange;
    const error = entry.isImpossible(hand) ? (range ?? "") : refused;

    const tile = one(".tile", field);
    const inCards = entry.inCards(hand) && !hand.out;
    const score = text && entry.isFilled(hand) && !error ? scoreHand(text, this.prices) : null;
    const differs = typeof points === "number" && (points !== score || this.prices.charges.less_lowest);
    tile.setAttribute("aria-current", String(hand === entry.current));
    tile.classList.toggle("as-cards", inCards);
    tile.classList.toggle("wrong", Boolean(error));
    tile.classList.toggle("out", hand.out);
    tile.classList.toggle("closed", entry.closer === hand.seat);
    this.#layOut(hand, one(".tile-cards", tile));
    one(".tile-score", tile).textContent = hand.out ? "–" : inCards ? "" : figure(text);
    const notes = [inCards && score !== null && figure(score), differs && `→ ${figure(points)}`];
    one(".tile-note", tile).textContent = notes.filter(Boolean).join(" ");
    return error;
  }

  /** @param {Entry} entry */
  #showEditor(entry) {
    const { form } = this;
    const hand = entry.current;
    // It is a live region, which would read out the same name again.
    const name = one("[data-current]", form);
    if (name.textContent !== this.#name(entry.index)) name.textContent = this.#name(entry.index);
    const { digits } = hand;
    const shown = digits.length > SIGNS_SHOWN ? `…${digits.slice(-SIGNS_SHOWN)}` : digits;
    one(".display output", form).textContent = figure(shown);
    one(".display", form).classList.toggle("sum", digits.includes("+"));
    for (const button of all("[data-mode]", form)) {
      button.setAttribute("aria-pressed", String(button.dataset.mode === (entry.pointsOnly ? "points" : hand.mode)));
    }
    this.#layOut(hand, one(".slots", form));
    all("[data-slot]", form).forEach((card, slot) => {
      if (slot === entry.slot && entry.spelled) card.textContent = `${figure(entry.spelled)}_`;
      card.setAttribute("aria-label", `${card.dataset.label}: ${card.textContent}`);
      card.setAttribute("aria-current", String(slot === entry.slot));
    });
  }

  /**
   * Once all hands are in, ask the server to put the working into words.
   * @param {Entry} entry
   */
  #askForPreview(entry) {
    const hands = entry.hands.map((hand) => entry.isFilled(hand) && [entry.text(hand)]);
    const state = JSON.stringify([hands, entry.closer, entry.pointsOnly]);
    if (state === this.#previewed) return;
    this.#previewed = state;
    one("#outcome", this.form).textContent = "";
    if (hands.every(Boolean)) this.form.dispatchEvent(new Event("preview", { bubbles: true }));
  }
}
