// What each key does to a hole being entered. No DOM and no rules: the server supplies the limits.

export class Entry {
  /** `limits` has the size of a grid, and the [lowest, highest] of totals and of penalty points. */
  constructor(hands, limits, pointsOnly) {
    this.hands = hands;
    this.limits = limits;
    this.pointsOnly = pointsOnly;
    this.closer = null;
    this.select(Math.max(0, hands.findIndex((hand) => !this.isFilled(hand))));
  }

  /** A hand from its text. `touched` tells what was typed just now from what was there before. */
  static hand(seat, text, mode, out, layout) {
    const isTotal = /^[-+]?\d{0,3}$/.test(text);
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

  get range() {
    return this.pointsOnly ? this.limits.points : this.limits.totals;
  }

  get isWaiting() {
    return Boolean(this.current?.digits) && !this.inCards(this.current) && !this.replacing && this.mayGrow(this.current.digits);
  }

  /** A lone digit after two keys is what a forgotten Next leaves behind: 4 and 23 become 42 and 3. */
  get mayBeMisread() {
    const before = this.hands.slice(0, this.index).findLast((hand) => !hand.out);
    return this.isWaiting && Boolean(before?.touched) && /^[-\d]\d$/.test(this.text(before));
  }

  inCards(hand) {
    return hand.mode === "cards" && !this.pointsOnly;
  }

  text(hand) {
    if (hand.out) return "";
    return this.inCards(hand) ? hand.cards.filter(Boolean).join(" ") : hand.digits;
  }

  isFilled(hand) {
    return hand.out || (this.inCards(hand) ? hand.cards.every(Boolean) : /\d/.test(hand.digits));
  }

  isPossible(digits) {
    return Number(digits) >= this.range[0] && Number(digits) <= this.range[1];
  }

  /** Whether another digit could still make a possible total of these. */
  mayGrow(digits) {
    return /^-?([1-9]\d?)?$/.test(digits) && [..."0123456789"].some((digit) => this.isPossible(digits + digit));
  }

  isImpossible(hand) {
    if (hand.out || this.inCards(hand) || !hand.digits) return false;
    if (hand === this.current && this.isWaiting) return false;
    return !this.isPossible(hand.digits);
  }

  select(index, slot) {
    this.index = index;
    this.slot = slot ?? Math.max(0, this.current?.cards.indexOf("") ?? 0);
    this.replacing = true;
  }

  /** Move on, but never onto a hand that was just typed, where the next key would overwrite it. */
  advance() {
    this.current.touched = true;
    const order = [...this.hands.keys()];
    const empty = (index) => !this.isFilled(this.hands[index]);
    const earlier = (index) => !this.hands[index].touched && !this.hands[index].out;
    const later = order.slice(this.index + 1).find((index) => empty(index) || earlier(index));
    this.select(later ?? order.find(empty) ?? this.hands.length);
  }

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
