import { deepEqual, equal, rejects } from "node:assert/strict";
import { beforeEach, describe, test } from "node:test";
import { emptyStorage, Game, open } from "./stand-ins.js";

const AWAY = { outcome: "unanswered", reason: "" };
const place = ({ mode, keypad }) => [mode, keypad?.hole, keypad?.texts?.join(" ")];

let game;
beforeEach(() => {
  emptyStorage();
  game = new Game();
});

/** A phone on which these holes wait, with the server just back. */
async function withWaiting(...holes) {
  const phone = await open(game);
  game.trouble = AWAY;
  for (const hands of holes) await phone.enter(hands);
  game.trouble = null;
  return phone;
}

describe("with a connection", () => {
  test("a save leads to the next hole, and the last one closes the keypad", async () => {
    game.length = 2;
    const phone = await open(game);
    await phone.enter("7 8");
    deepEqual(place(phone), ["entering", 2, undefined]);
    await phone.enter("1 2");
    deepEqual(place(phone), ["closed", undefined, undefined]);
    deepEqual(game.hands, ["7 8", "1 2"]);
    deepEqual(Object.keys(localStorage), []);
  });

  test("a second Save while the first is under way sends nothing", async () => {
    const phone = await open(game);
    await Promise.all([phone.enter("7 8"), phone.save()]);
    equal(game.saves, 1);
  });

  test("an untouched keypad follows the game, and is left alone if its hole is still due", async () => {
    const phone = await open(game);
    game.enter("7 8");
    await phone.refresh();
    const { keypad } = phone;
    equal(keypad.hole, 2);
    game.change(() => {});
    await phone.refresh();
    equal(phone.keypad, keypad);
  });

  test("a begun hole is overtaken, until it is due again or cleared", async () => {
    const phone = await open(game);
    phone.keypad.type("9 1");
    game.enter("7 8");
    await phone.refresh();
    deepEqual(place(phone), ["overtaken", 1, "9 1"]);
    game.change(() => game.holes.pop());
    await phone.refresh();
    deepEqual([...place(phone), phone.keypad.overtaken], ["entering", 1, "9 1", false]);
    game.enter("7 8");
    await phone.refresh();
    phone.keypad.type(undefined);
    phone.cleared();
    deepEqual(place(phone), ["entering", 2, undefined]);
  });

  test("a begun hole is laid out afresh for other players", async () => {
    const phone = await open(game);
    const before = phone.keypad;
    before.type("9 1");
    game.change(() => Object.assign(game, { looks: "Ana, Cy, Ben" }));
    await phone.refresh();
    deepEqual([phone.keypad === before, ...place(phone)], [false, "entering", 1, "9 1"]);
  });

  test("a late picture of the game does not replace a newer one", async () => {
    const phone = await open(game);
    const old = game.shown;
    await phone.enter("7 8");
    game.trouble = old;
    await phone.refresh();
    deepEqual([phone.keypad.hole, phone.screen.pencilled.totals], [2, { a: 7, b: 8 }]);
  });

  test("a refresh that the app does not answer fails, so that the page stops looking live", async () => {
    const phone = await open(game);
    game.trouble = AWAY;
    await rejects(phone.refresh());
  });

  test("a refusal is passed on in the server's words, and the hole stays", async () => {
    const phone = await open(game);
    game.trouble = { outcome: "refused", reason: "It takes two players." };
    await phone.enter("7 8");
    deepEqual([...place(phone), phone.keypad.notice], ["entering", 1, "7 8", "It takes two players."]);
  });
});

describe("with none", () => {
  test("holes wait, count provisionally, and go in order", async () => {
    const phone = await withWaiting("7 8", "1 2");
    deepEqual([phone.screen.waiting, phone.screen.pencilled.totals], [[1, 2], { a: 8, b: 10 }]);
    equal(phone.screen.retries, 2);
    phone.keypad.type("5 5");
    await phone.sendWaiting();
    deepEqual([game.hands, phone.screen.waiting], [["7 8", "1 2"], []]);
    deepEqual(place(phone), ["entering", 3, "5 5"]);
  });

  test("a hole whose reply was lost is stored once", async () => {
    const phone = await open(game);
    game.losesReplies = true;
    await phone.enter("7 8");
    await phone.refresh();
    deepEqual([game.hands, game.saves, phone.screen.waiting], [["7 8"], 1, []]);
  });

  test("the hole that would end the game hides the keypad, and Undo brings both back", async () => {
    game.length = 1;
    const phone = await withWaiting("7 8");
    equal(phone.screen.hidesKeypad, true);
    phone.takeBack();
    deepEqual([phone.screen.hidesKeypad, ...place(phone)], [false, "entering", 1, "7 8"]);
  });

  test("a hole that Undo takes back on its way is not on the keypad once it has arrived", async () => {
    const phone = await withWaiting("7 8");
    const sending = phone.sendWaiting();
    phone.takeBack();
    await sending;
    deepEqual([game.hands, ...place(phone)], [["7 8"], "entering", 2, undefined]);
  });

  test("with nowhere to keep a hole, Save says so", async () => {
    const phone = await withWaiting("7 8");
    game.trouble = AWAY;
    phone.keypad.type("1 2");
    Object.getPrototypeOf(localStorage).setItem = () => {
      throw new Error("full");
    };
    await phone.save();
    deepEqual([...place(phone), phone.keypad.notice], ["entering", 2, "1 2", "failed"]);
  });
});

describe("a waiting hole that the server turns down", () => {
  test("holds back the others, and giving it up lets them go", async () => {
    const phone = await withWaiting("7 8", "1 2");
    game.enter("9 9");
    await phone.refresh();
    await phone.sendWaiting();
    deepEqual([game.hands, ...place(phone), phone.screen.mayTakeBack], [["9 9"], "settling", 1, "7 8", false]);
    await phone.discard();
    deepEqual([game.hands, ...place(phone)], [["9 9", "1 2"], "entering", 3, undefined]);
  });

  test("may be the next hole, and then all after it move along, the begun one too", async () => {
    const phone = await withWaiting("7 8", "1 2");
    phone.keypad.type("5 5");
    game.enter("9 9");
    await phone.refresh();
    await phone.save({ hole: 2 });
    deepEqual([game.hands, ...place(phone)], [["9 9", "7 8", "1 2"], "entering", 4, "5 5"]);
  });

  test("moves the others along even if the reply to that choice is lost", async () => {
    const phone = await withWaiting("7 8", "1 2");
    game.enter("9 9");
    await phone.refresh();
    game.losesReplies = true;
    await phone.save({ hole: 2 });
    game.losesReplies = false;
    await phone.refresh();
    deepEqual(game.hands, ["9 9", "7 8", "1 2"]);
  });

  test("waits again, with the choice made, if the server has gone again", async () => {
    const phone = await withWaiting("7 8", "1 2");
    game.enter("9 9");
    await phone.refresh();
    game.trouble = AWAY;
    await phone.save({ fields: { version: ["1"] } });
    await phone.enter("5 5");
    deepEqual([phone.screen.waiting, ...place(phone)], [[1, 2, 3], "entering", 4, undefined]);
    game.trouble = null;
    await phone.sendWaiting();
    deepEqual(game.hands, ["7 8", "1 2", "5 5"]);
  });

  test("is kept on a phone that may no longer score, and goes once it may", async () => {
    const phone = await withWaiting("7 8");
    phone.discardWaiting();
    game.trouble = { outcome: "refused", reason: "You may only watch." };
    await phone.sendWaiting();
    deepEqual([phone.screen.waiting, phone.screen.isRefused, phone.screen.reason], [[1], true, "You may only watch."]);
    game.trouble = null;
    await phone.sendWaiting();
    deepEqual([game.hands, phone.screen.isRefused], [["7 8"], false]);
  });

  test("can be given up on such a phone", async () => {
    const phone = await withWaiting("7 8", "1 2");
    game.trouble = { outcome: "refused", reason: "" };
    await phone.sendWaiting();
    phone.discardWaiting();
    deepEqual([phone.screen.waiting, ...place(phone)], [[], "entering", 1, undefined]);
  });

  test("plays on in a game that was ended meanwhile", async () => {
    game.enter("9 9");
    const phone = await withWaiting("7 8");
    game.change(() => Object.assign(game, { length: 1 }));
    await phone.refresh();
    deepEqual(place(phone), ["settling", 2, "7 8"]);
    await phone.save({ fields: { play_on: ["on"] } });
    deepEqual([game.hands, phone.screen.waiting], [["9 9", "7 8"], []]);
  });
});

describe("when the hole before those that wait was undone", () => {
  let phone;
  beforeEach(async () => {
    game.enter("9 9");
    phone = await withWaiting("7 8", "1 2");
    game.change(() => game.holes.pop());
    await phone.sendWaiting();
  });

  test("it can be put back", async () => {
    await phone.putBack(1, { entry: ["again"], hand: ["9", "9"] });
    deepEqual([game.hands, ...place(phone)], [["9 9", "7 8", "1 2"], "entering", 4, undefined]);
  });

  test("it can be entered, and nothing is sent meanwhile", async () => {
    await phone.fillGap();
    await phone.refresh();
    deepEqual(place(phone), ["filling", 1, undefined]);
    await phone.enter("3 3");
    deepEqual([game.hands, ...place(phone)], [["3 3", "7 8", "1 2"], "entering", 4, undefined]);
  });

  test("another phone may enter it first", async () => {
    await phone.fillGap();
    game.enter("4 4");
    await phone.refresh();
    deepEqual(game.hands, ["4 4", "7 8", "1 2"]);
  });

  test("the first that waits can take its place", async () => {
    await phone.save({ hole: 1 });
    deepEqual([game.hands, ...place(phone)], [["7 8", "1 2"], "entering", 3, undefined]);
  });
});

describe("a correction", () => {
  test("is saved while holes wait, and leaves them waiting", async () => {
    game.enter("9 9");
    await withWaiting("7 8");
    const phone = await open(game, 1);
    await phone.enter("5 5", { fields: { version: ["1"] } });
    deepEqual([game.hands, phone.screen.wentTo, phone.outbox.has(2)], [["5 5"], game.url, true]);
  });

  test("that is cancelled does not discard a waiting hole of the same number", async () => {
    await withWaiting("7 8");
    game.enter("9 9");
    const phone = await open(game, 1);
    await phone.discard();
    equal(phone.outbox.has(1), true);
  });

  test("never waits: it says that it was not saved", async () => {
    game.enter("9 9");
    const phone = await open(game, 1);
    game.trouble = AWAY;
    await phone.enter("5 5");
    deepEqual([phone.keypad.notice, phone.outbox.all], ["failed", []]);
  });
});
