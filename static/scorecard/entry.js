// What each key does to a hole being entered. No DOM and no rules: the server supplies the limits.

/**
 * @typedef {object} Hand
 * @property {string} seat
 * @property {boolean} out Whether the player sits this hole out.
 * @property {string} mode "cards" or "total".
 * @property {string} digits
 * @property {string[]} cards "" for a slot that is empty.
 * @property {boolean} touched Tells what was typed just now from what was there before.
 */

export class Entry {
  /** @type {string | null} The seat that knocked or went out. */
  closer = null;
  /** The current hand, and the slot in it. */
  index = 0;
  slot = 0;
  /** Whether the next digit starts the total afresh. */
  replacing = true;

  /**
   * @param {Hand[]} hands
   * @param {{ totals: number[], points: number[] }} limits The lowest and highest of each.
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
      mode: text ? (isTotal ? "total" : "cards") : mode,
      digits: isTotal ? text : "",
      cards: Array.from({ length: layout }, (_, slot) => typed[slot] ?? ""),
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

  get isWaiting() {
    const hand = this.current;
    return Boolean(hand?.digits) && !this.inCards(hand) && !this.replacing && this.mayGrow(hand.digits);
  }

  /** A lone digit after two keys is what a forgotten Next leaves behind: 4 and 23 become 42 and 3. */
  get mayBeMisread() {
    const before = this.hands.slice(0, this.index).findLast((hand) => !hand.out);
    return this.isWaiting && before?.touched === true && /^[-\d]\d$/.test(this.text(before));
  }

  /** @param {Hand} hand */
  inCards(hand) {
    return hand.mode === "cards" && !this.pointsOnly;
  }

  /** @param {Hand} hand */
  text(hand) {
    if (hand.out) return "";
    return this.inCards(hand) ? hand.cards.filter(Boolean).join(" ") : hand.digits;
  }

  /** @param {Hand} hand */
  isFilled(hand) {
    return hand.out || (this.inCards(hand) ? hand.cards.every(Boolean) : /\d/.test(hand.digits));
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
    return !this.isPossible(hand.digits);
  }

  /**
   * @param {number} index
   * @param {number} [slot]
   */
  select(index, slot) {
    this.index = index;
    this.slot = slot ?? Math.max(0, this.current?.cards.indexOf("") ?? 0);
    this.replacing = true;
  }

  /** Move on, but never onto a hand that was just typed, where the next key would overwrite it. */
  advance() {
    this.current.touched = true;
    const later = this.hands.findIndex(
      (hand, index) => index > this.index && !hand.out && (!hand.touched || !this.isFilled(hand)),
    );
    this.select([later, this.firstEmpty].find((index) => index >= 0) ?? this.hands.length);
  }

  /** @param {string} rank */
  card(rank) {
    const hand = this.current;
    const wasFull = hand.cards.every(Boolean);
    hand.out = false;
    hand.cards[this.slot] = rank;
    const gap = hand.cards.indexOf("", this.slot);
    if (wasFull && this.slot + 1 < hand.cards.length) this.slot += 1;
    else if (hand.cards.every(Boolean)) this.advance();
    else this.slot = gap < 0 ? hand.cards.indexOf("") : gap;
  }

  /** @param {string} digit */
  digit(digit) {
    const hand = this.current;
    hand.digits = (this.isWaiting ? hand.digits : "") + digit;
    if (hand.digits === "-0") hand.digits = "0";
    hand.out = this.replacing = false;
    if (!this.mayGrow(hand.digits) && this.isPossible(hand.digits)) this.advance();
  }

  /** The minus may come before the digits or, while they are still waiting, after them. */
  minus() {
    const hand = this.current;
    const digits = this.isWaiting ? hand.digits : "";
    hand.digits = digits.startsWith("-") ? digits.slice(1) : `-${digits}`;
    hand.out = this.replacing = false;
    if (/\d/.test(hand.digits) && !this.mayGrow(hand.digits) && this.isPossible(hand.digits)) this.advance();
  }

  /** Only ends a total that was just begun. After one that moved on by itself, it does nothing. */
  next() {
    if (!this.isWaiting || !this.isFilled(this.current)) return;
    if (this.isPossible(this.current.digits)) this.advance();
    else this.replacing = true;
  }

  backspace() {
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
    } else {
      hand.digits = hand.digits.slice(0, -1);
      this.replacing = false;
    }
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
      Object.assign(hand, { digits: "", cards: hand.cards.map(() => ""), out: false, touched: false });
    }
    this.closer = null;
    this.select(0);
  }
}
