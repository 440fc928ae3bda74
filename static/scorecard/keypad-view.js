// Draws an Entry in a hole's form, and fills the text fields that the form sends.

import { all, input, one } from "../elements.js";
import { scoreHand } from "./pencil.js";

/** @import { Entry, Hand } from "./entry.js" */

const CALM = ["closer", "complete", "doubt", "overtaken"];

/** @param {string | number} number */
export const figure = (number) => String(number).replace("-", "−");

export class KeypadView {
  /** The hands that the server was last asked to score. */
  #previewed = "";

  /**
   * @param {HTMLFormElement} form
   * @param {number} hole
   */
  constructor(form, hole) {
    this.form = form;
    this.fields = all(".hand", form);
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
    const looks = entry.hands.map((hand, index) => this.#showHand(entry, hand, this.fields[index]));

    form.classList.toggle("complete", !current);
    form.classList.toggle("unfinished", entry.firstEmpty >= 0);
    form.classList.toggle("waiting", entry.isWaiting);
    form.classList.toggle("replacing", entry.replacing);
    form.classList.toggle("by-digits", !entry.inCards(current ?? entry.hands.at(-1)));
    one("[data-minus]", form).toggleAttribute("disabled", entry.range[0] >= 0);
    one("[data-sit-out]", form).setAttribute("aria-pressed", String(current?.out === true));
    form.querySelector("[data-close]")?.setAttribute("aria-pressed", String(entry.closer === current?.seat));
    if (current) this.#showEditor(entry, looks[entry.index].matched);

    const wrong = looks[entry.index]?.error ? entry.index : looks.findIndex((look) => look.error);
    const line = one("[data-says]", form);
    line.textContent = wrong < 0 ? (line.dataset[notice] ?? notice) : `${this.#name(wrong)}: ${looks[wrong].error}`;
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
   * Score the complete hands here, as the server has not.
   * @param {Entry} entry
   */
  pencilScores(entry) {
    const prices = JSON.parse(this.form.dataset.prices ?? "");
    entry.hands.forEach((hand, index) => {
      const verdict = one(".verdict", this.fields[index]);
      const text = entry.text(hand);
      if (!text || !entry.isFilled(hand) || verdict.dataset.for === text) return;
      Object.assign(verdict.dataset, { for: text, score: figure(scoreHand(text, prices)), points: "" });
      verdict.textContent = "";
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
   */
  #showHand(entry, hand, field) {
    const text = entry.text(hand);
    input("hand", field).value = text;
    input("out", field).checked = hand.out;
    input("closer", field).checked = entry.closer === hand.seat;

    const verdict = one(".verdict", field);
    const said = verdict.dataset.for === text && !hand.out ? verdict.dataset : {};
    const columns = said.for === undefined ? [] : all("[data-matched]", verdict);
    const matched = columns.flatMap(({ dataset }) => dataset.matched?.split(" ") ?? []).map(Number);
    const refused = said.for === undefined ? "" : verdict.textContent.trim();
    const { outOfRange, pointsOutOfRange } = one("[data-says]", this.form).dataset;
    const range = entry.pointsOnly ? pointsOutOfRange : outOfRange;
    const error = entry.isImpossible(hand) ? range : refused;

    const tile = one(".tile", field);
    const inCards = entry.inCards(hand) && !hand.out;
    const points = said.points && !entry.pointsOnly && entry.firstEmpty < 0;
    tile.setAttribute("aria-current", String(hand === entry.current));
    tile.classList.toggle("as-cards", inCards);
    tile.classList.toggle("wrong", Boolean(error));
    tile.classList.toggle("out", hand.out);
    tile.classList.toggle("closed", entry.closer === hand.seat);
    all("i", tile).forEach((card, slot) => {
      card.textContent = this.#label(hand.cards[slot]);
      card.classList.toggle("matched", matched.includes(slot));
    });
    one(".tile-score", tile).textContent = hand.out ? "–" : inCards ? "" : figure(text);
    const notes = [inCards && said.score, points && `→ ${said.points}`];
    one(".tile-note", tile).textContent = notes.filter(Boolean).join(" ");
    return { matched, error };
  }

  /**
   * @param {Entry} entry
   * @param {number[]} matched
   */
  #showEditor(entry, matched) {
    const { form } = this;
    const hand = entry.current;
    // It is a live region, which would read out the same name again.
    const name = one("[data-current]", form);
    if (name.textContent !== this.#name(entry.index)) name.textContent = this.#name(entry.index);
    one(".display output", form).textContent = figure(hand.digits);
    for (const button of all("[data-mode]", form)) {
      button.setAttribute("aria-pressed", String(button.dataset.mode === (entry.pointsOnly ? "points" : hand.mode)));
    }
    all("[data-slot]", form).forEach((card, slot) => {
      card.textContent = this.#label(hand.cards[slot]);
      card.setAttribute("aria-label", `${card.dataset.label}: ${card.textContent}`);
      card.setAttribute("aria-current", String(slot === entry.slot));
      card.classList.toggle("matched", matched.includes(slot));
    });
  }

  /**
   * Ask the server to score the complete hands, whenever those have changed.
   * @param {Entry} entry
   */
  #askForPreview(entry) {
    const hands = entry.hands.map((hand) => entry.isFilled(hand) && [entry.text(hand)]);
    const state = JSON.stringify([hands, entry.closer, entry.pointsOnly]);
    if (state === this.#previewed) return;
    this.#previewed = state;
    one("#outcome", this.form).textContent = "";
    if (hands.some(Boolean)) htmx.trigger(one("#preview", this.form), "preview");
  }
}
