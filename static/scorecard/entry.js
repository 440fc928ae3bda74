// What each key does to a hole being entered. No DOM and no rules: the server supplies the limits.

/**
 * @typedef {object} Hand
 * @property {string} seat
 * @property {boolean} out Whether the player sits this hole out.
 * @property {string} mode "cards" or "total".
 * @property {string} digits A total as it was typed, which may be a sum.
 * @property {string[]} cards "" for a slot that is empty.
 * @property {boolean} short Whether it was ended with fewer cards than it has slots.
 * @property {boolean} touched Tells what was typed just now from what was there before.
 *
 * @typedef {object} Limits
 * @property {number[]} totals The lowest and the highest.
 * @property {number[]} points The same, of points.
 * @property {number[]} sizes How many cards a hand can have.
 * @property {string[]} cards
 */

const LONGEST_TERM = /\d{4}$/;

/** @param {Hand} hand */
const isSum = (hand) => hand.digits.includes("+");

export class Entry {
  /** @type {string | null} The seat that knocked or went out. */
  closer = null;
  /** The current hand, and the slot in it. */
  index = 0;
  slot = 0;
  /** Whether the next key starts the hand afresh. */
  replacing = true;
  /** The hand whose total moved on by itself at the last key, or -1. A plus goes back to it. */
  movedOnFrom = -1;
  /** The start of a card's number, from a keyboard: a 1 may yet become a 12. */
  spelled = "";

  /**
   * @param {Hand[]} hands
   * @param {Limits} limits
   * @param {boolean} pointsOnly
   */
  constructor(hands, limits, pointsOnly) {
    this.hands = hands;
    this.limits = limits;
    this.pointsOnly = pointsOnly;
    this.select(Math.max(0, this.firstEmpty));
  }

  /**
   * @param {{ seat: string, text: string, out: boolean }} field
   * @param {string} mode For a field that is empty.
   * @param {number} layout
   * @returns {Hand}
   */
  static hand({ seat, text, out }, mode, layout) {
    const isTotal = /^[-+]?\d*$/.test(text);
    const typed = isTotal ? [] : text.split(" ");
    return {
      seat,
      out,
      mode: !layout || (text && isTotal) ? "total" : text ? "cards" : mode,
      digits: isTotal ? text.replace("+", "") : "",
      cards: Array.from({ length: layout }, (_, slot) => typed[slot] ?? ""),
      short: typed.length > 0 && typed.length < layout,
      touched: false,
    };
  }

  /** The hand that keys go to. There is none once the last one is complete. */
  get current() {
    return this.hands[this.index];
  }

  /** The index of the first hand that is not complete, or -1. */
  get firstEmpty() {
    return this.hands.findIndex((hand) => !this.isFilled(hand));
  }

  get isBlank() {
    return !this.hands.some((hand) => hand.out || hand.digits || hand.cards.some(Boolean));
  }

  get range() {
    return this.pointsOnly ? this.limits.points : this.limits.totals;
  }

  /** Whether the hand could be complete or could go on, so that only Next can tell. */
  get isWaiting() {
    const hand = this.current;
    if (!hand || hand.out) return false;
    if (this.inCards(hand)) return Boolean(this.spelled) || (!this.isFilled(hand) && this.#fits(hand));
    return Boolean(hand.digits) && !this.replacing && (isSum(hand) || this.mayGrow(hand.digits));
  }

  /** A lone digit after a total that moved on by itself is what a forgotten Next leaves: 4 and 23 become 42 and 3. */
  get mayBeMisread() {
    const before = this.hands.slice(0, this.index).findLast((hand) => !hand.out);
    if (!this.isWaiting || !/^-?\d$/.test(this.current.digits) || this.inCards(this.current)) return false;
    return Boolean(
      before?.touched && !this.inCards(before) && /^[-\d]\d$/.test(before.digits) && !this.mayGrow(before.digits),
    );
  }

  /** @param {Hand} hand */
  inCards(hand) {
    return hand.mode === "cards" && !this.pointsOnly;
  }

  /** @param {Hand} hand */
  text(hand) {
    if (hand.out) return "";
    if (this.inCards(hand)) return hand.cards.filter(Boolean).join(" ");
    if (!isSum(hand)) return hand.digits;
    return String(hand.digits.split("+").reduce((sum, term) => sum + (Number(term) || 0), 0));
  }

  /** @param {Hand} hand */
  isFilled(hand) {
    if (hand.out) return true;
    if (!this.inCards(hand)) return /\d/.test(hand.digits);
    return hand.short ? this.#fits(hand) : hand.cards.every(Boolean);
  }

  /** @param {Hand} hand */
  #fits(hand) {
    return this.limits.sizes.includes(hand.cards.filter(Boolean).length);
  }

  /** @param {string} digits */
  isPossible(digits) {
    return Number(digits) >= this.range[0] && Number(digits) <= this.range[1];
  }

  /**
   * Whether another digit could still make a possible total of these.
   * @param {string} digits
   */
  mayGrow(digits) {
    return /^-?([1-9]\d*)?$/.test(digits) && [..."0123456789"].some((digit) => this.isPossible(digits + digit));
  }

  /** @param {Hand} hand */
  isImpossible(hand) {
    if (hand.out || this.inCards(hand) || !hand.digits) return false;
    if (hand === this.current && this.isWaiting) return false;
    return !this.isPossible(this.text(hand));
  }

  /**
   * @param {number} index
   * @param {number} [slot]
   */
  select(index, slot) {
    if (index !== this.index) this.#endShortHand();
    this.index = index;
    const hand = this.current;
    this.slot = slot ?? (!hand || this.isFilled(hand) ? 0 : Math.max(0, hand.cards.indexOf("")));
    this.replacing = slot === undefined;
    this.movedOnFrom = -1;
    this.spelled = "";
  }

  /** Going to another hand ends this one, if a hand can have so few cards. Its gaps close up. */
  #endShortHand() {
    const hand = this.current;
    if (!hand || !this.inCards(hand) || this.isFilled(hand) || !this.#fits(hand)) return;
    const cards = hand.cards.filter(Boolean);
    hand.cards = hand.cards.map((_, slot) => cards[slot] ?? "");
    hand.short = hand.touched = true;
  }

  /** Move on, but never onto a hand that was just typed, where the next key would overwrite it. */
  advance() {
    this.#endShortHand();
    this.current.touched = true;
    const later = this.hands.findIndex(
      (hand, index) => index > this.index && !hand.out && (!hand.touched || !this.isFilled(hand)),
    );
    this.select([later, this.firstEmpty].find((index) => index >= 0) ?? this.hands.length);
  }

  /** @param {string} rank */
  card(rank) {
    const hand = this.current;
    hand.out = false;
    // Where hands differ in size, old cards must not be left over behind the new ones.
    if (this.replacing && this.limits.sizes.length > 1 && this.isFilled(hand)) hand.cards.fill("");
    const overwrites = this.isFilled(hand) && hand.cards[this.slot + 1];
    hand.cards[this.slot] = rank;
    this.replacing = false;
    this.spelled = "";
    if (overwrites) {
      this.slot += 1;
    } else {
      hand.short = false;
      const gap = hand.cards.indexOf("", this.slot);
      if (hand.cards.every(Boolean)) this.advance();
      else this.slot = gap < 0 ? hand.cards.indexOf("") : gap;
    }
  }

  /** @param {string} sign The next of a card's number, or a space to end it. */
  spell(sign) {
    const word = this.spelled + sign;
    const meant = this.limits.cards.filter((card) => card.startsWith(word));
    if (meant.length === 1 && meant[0] === word) {
      this.card(word);
    } else if (meant.length) {
      this.spelled = word;
    } else if (this.spelled) {
      this.#endSpelling();
      if (this.current && this.inCards(this.current)) this.spell(sign);
    }
  }

  #endSpelling() {
    if (this.limits.cards.includes(this.spelled)) this.card(this.spelled);
    this.spelled = "";
  }

  /** @param {string} digit */
  digit(digit) {
    const typed = this.isWaiting ? this.current.digits : "";
    if (!LONGEST_TERM.test(typed)) this.#setDigits(typed + digit === "-0" ? "0" : typed + digit);
  }

  /** The minus may come before the digits or, while they are still waiting, after them. */
  minus() {
    const typed = this.isWaiting ? this.current.digits : "";
    this.#setDigits(typed.replace(/(-?)(\d*)$/, (_, sign, digits) => (sign ? digits : `-${digits}`)));
  }

  /** A sum waits for Next, however large its terms are. */
  plus() {
    if (this.movedOnFrom >= 0) this.select(this.movedOnFrom);
    const hand = this.current;
    if (hand && !this.inCards(hand) && /\d$/.test(hand.digits)) this.#setDigits(`${hand.digits}+`);
  }

  /** @param {string} digits */
  #setDigits(digits) {
    const { current: hand, index } = this;
    hand.digits = digits;
    hand.out = this.replacing = false;
    this.movedOnFrom = -1;
    if (this.isWaiting || !this.isFilled(hand) || !this.isPossible(digits)) return;
    this.advance();
    this.movedOnFrom = index;
  }

  /** Only ends a hand that was just begun. After one that moved on by itself, it does nothing. */
  next() {
    this.#endSpelling();
    const hand = this.current;
    if (!this.isWaiting || !/\d/.test(this.text(hand))) return;
    if (this.inCards(hand) || this.isPossible(this.text(hand))) this.advance();
    else this.replacing = true;
  }

  backspace() {
    this.movedOnFrom = -1;
    if (this.spelled) {
      this.spelled = "";
      return;
    }
    if (!this.current || !this.text(this.current)) {
      const before = this.hands.findLastIndex((hand, index) => index < this.index && !hand.out);
      if (before < 0) return;
      this.select(before);
    }
    const hand = this.current;
    if (this.inCards(hand)) {
      const last = hand.cards.findLastIndex((card, slot) => card && (slot <= this.slot || !this.slot));
      this.slot = last < 0 ? hand.cards.findLastIndex(Boolean) : last;
      if (this.slot < 0) this.slot = 0;
      hand.cards[this.slot] = "";
      hand.short = false;
    } else {
      hand.digits = hand.digits.slice(0, -1);
    }
    this.replacing = false;
  }

  toggleOut() {
    const hand = this.current;
    hand.out = !hand.out;
    if (!hand.out) return;
    if (this.closer === hand.seat) this.closer = null;
    this.advance();
  }

  toggleCloser() {
    const hand = this.current;
    if (!hand.out) this.closer = this.closer === hand.seat ? null : hand.seat;
  }

  clear() {
    for (const hand of this.hands) {
      Object.assign(hand, { digits: "", cards: hand.cards.map(() => ""), out: false, short: false, touched: false });
    }
    this.closer = null;
    this.select(0);
  }
}
