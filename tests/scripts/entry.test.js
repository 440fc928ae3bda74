import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { Entry } from "../../static/scorecard/entry.js";

const TOOLS = { "-": "minus", "+": "plus", ">": "next", "<": "backspace", out: "toggleOut", knock: "toggleCloser" };

/** Three hands of four cards, after these keys. */
function after(keys, mode = "total", texts = ["", "", ""]) {
  const hands = texts.map((text, seat) => Entry.hand({ seat: String(seat), text, out: false }, mode, 4));
  const entry = new Entry(hands, { totals: [-6, 60], points: [0, 36], sizes: [4], cards: [] }, false);
  for (const key of keys.split(" ")) {
    if (key in TOOLS) entry[TOOLS[key]]();
    else if (mode === "cards") entry.card(key);
    else entry.digit(key);
  }
  return entry;
}

const texts = (entry) => entry.hands.map((hand) => entry.text(hand));

for (const [name, keys, expected, index] of [
  ["a total moves on when no digit could follow", "7 1 2", ["7", "12", ""], 2],
  ["one that could grow waits", "4", ["4", "", ""], 0],
  ["Next ends it, and skips nobody", "4 > >", ["4", "", ""], 1],
  ["a minus may come first or last", "- 4 3 -", ["-4", "-3", ""], 2],
  ["there is no minus zero", "- 0", ["0", "", ""], 1],
  ["an impossible total stays where it is", "6 5", ["65", "", ""], 0],
  ["the next digit replaces it", "6 5 7", ["7", "", ""], 1],
  ["Backspace crosses players", "1 2 <", ["1", "", ""], 0],
  ["a sum waits for Next", "4 + 1 2", ["16", "", ""], 0],
  ["a plus goes back to the total that has just moved on", "1 0 + 5 + 3 > 7", ["18", "7", ""], 2],
  ["but not after Next", "4 > + 7", ["4", "7", ""], 2],
  ["it goes back from the end, too", "7 7 1 0 + 5", ["7", "7", "15"], 2],
  ["a term may be negative, and a last plus adds nothing", "9 + - 2 + >", ["7", "", ""], 1],
  ["an impossible sum stays where it is", "5 0 + 2 0 >", ["70", "", ""], 0],
  ["it steps over whoever sits out", "7 out <", ["", "", ""], 0],
]) {
  test(name, () => {
    const entry = after(keys);
    deepEqual([texts(entry), entry.index], [expected, index]);
  });
}

test("cards fill one hand after another", () => {
  deepEqual(texts(after("A 2 K 10 5 Q < J", "cards")), ["A 2 K 10", "5 J", ""]);
});

test("a forgotten Next is noticed", () => {
  equal(after("7 4 2 3").mayBeMisread, true);
  equal(after("7 8 3").mayBeMisread, false);
});

test("a correction goes on through the hands that were there before", () => {
  const entry = after("7 8", "total", ["1", "2", "3"]);
  deepEqual([texts(entry), entry.index], [["7", "8", "3"], 2]);
});

test("whoever sits out cannot have knocked", () => {
  equal(after("knock").closer, "0");
  equal(after("knock out").closer, null);
});

/** Three hands of number cards after these keys. Those in quotation marks come from a keyboard. */
function numbered(sizes, keys, texts = ["", "", ""]) {
  const hands = texts.map((text, seat) => Entry.hand({ seat: String(seat), text, out: false }, "cards", sizes.at(-1)));
  const cards = Array.from({ length: 15 }, (_, at) => String(at - 2));
  const entry = new Entry(hands, { totals: [-20, 140], points: [0, 0], sizes, cards }, false);
  for (const key of keys.match(/"[^"]*"|\S+/g)) {
    if (key in TOOLS) entry[TOOLS[key]]();
    else if (key.startsWith("@")) entry.select(entry.index, Number(key.slice(1)));
    else if (key.startsWith('"')) for (const sign of key.slice(1, -1)) entry.spell(sign);
    else entry.card(key);
  }
  return entry;
}

for (const [name, sizes, keys, before, expected, index] of [
  ["Next ends a hand that has shrunk", [3, 6], "1 2 3 > 4", undefined, ["1 2 3", "4", ""], 1],
  ["but not in the middle of a column", [3, 6], "1 2 3 4 >", undefined, ["1 2 3 4", "", ""], 0],
  ["a full hand needs no Next", [3, 6], "1 2 3 4 5 6 > 7", undefined, ["1 2 3 4 5 6", "7", ""], 1],
  ["a cleared column may be left as a gap", [3, 6], "1 @2 2 @4 3 >", undefined, ["1 2 3", "", ""], 1],
  ["Backspace opens a short hand again", [2, 3, 4], "1 2 > < 5 6", undefined, ["1 5 6", "", ""], 0],
  ["typing a hand anew leaves no old card", [2, 3, 4], "7 8 >", ["1 2 3", "4 5", "6 7"], ["7 8", "4 5", "6 7"], 1],
  ["one card can be corrected", [2, 3, 4], "@1 9", ["1 2 3", "4 5", "6 7"], ["1 9 3", "4 5", "6 7"], 0],
  ["a card more stays in its hand", [2, 3, 4], "@1 9 8", ["1 2", "4 5", "6 7"], ["1 9 8", "4 5", "6 7"], 0],
  ["on a keyboard a 1 waits for what follows", [3, 6], '"12 1 -2 15 1"', undefined, ["12 1 -2 1 5", "", ""], 0],
  ["Next ends that card and the hand", [3, 6], '"0 10 1" >', undefined, ["0 10 1", "", ""], 1],
]) {
  test(name, () => {
    const entry = numbered(sizes, keys, before);
    deepEqual([texts(entry), entry.index], [expected, index]);
  });
}

test("without cards, a total has up to four digits, and a short one after Next is no slip", () => {
  const hands = ["0", "1", "2"].map((seat) => Entry.hand({ seat, text: "", out: false }, "cards", 0));
  const entry = new Entry(hands, { totals: [-9999, 9999], points: [0, 0], sizes: [], cards: [] }, false);
  for (const key of "125074>3") key === ">" ? entry.next() : entry.digit(key);
  deepEqual([texts(entry), entry.mayBeMisread], [["1250", "74", "3"], false]);
});
