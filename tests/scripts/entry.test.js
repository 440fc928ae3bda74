import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { Entry } from "../../static/scorecard/entry.js";

const TOOLS = { "-": "minus", ">": "next", "<": "backspace", out: "toggleOut", knock: "toggleCloser" };

/** Three hands of four cards, after these keys. */
function after(keys, mode = "total", texts = ["", "", ""]) {
  const hands = texts.map((text, seat) => Entry.hand({ seat: String(seat), text, out: false }, mode, 4));
  const entry = new Entry(hands, { totals: [-6, 60], points: [0, 36] }, false);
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
