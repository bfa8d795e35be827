// A reader's attempt at a counter-example, from one visit to the next.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import { local } from "../../www/shared/storage.ts";
import { open } from "./support.js";

const STATUES = `//: counter-example no-first-row\n.......A\n${"........\n".repeat(6)}M.......\n//: ring 2,2\n`;
const GAME = "//: counter-example gaps Build one.\n4 0\n";

const storage = new Map();
mock.method(local, "get", (key) => storage.get(key) ?? null);
mock.method(local, "set", (key, it) => (it === null ? storage.delete(key) : storage.set(key, it)));
beforeEach(() => storage.clear());

async function visit(puzzle, text) {
  const board = open(puzzle, text, { dataAttempt: "a" });
  await board.rest();
  return board;
}

test("an attempt comes back under the author's latest words, until it is reset", async () => {
  const first = await visit("statues", STATUES);
  first.click(4, 4);
  const reworded = (text) => text.replace("ring", "cross");
  const second = await visit("statues", reworded(STATUES));
  assert.deepEqual([second.text, second.standing], [reworded(first.text), "solved"]);
  second.assign(STATUES, 0);
  await second.rest();
  assert.equal(second.text, first.text);
  second.press("Reset");
  await second.rest();
  assert.deepEqual([second.text, storage.size], [STATUES, 0]);
});

test("the smallest is not kept in place of the reader's own attempt", async () => {
  const first = await visit("capture", GAME);
  first.dragThrough([1, 3], [2, 3]);
  const own = first.text;
  first.press("Show the smallest");
  const second = await visit("capture", GAME);
  assert.deepEqual([second.text, second.step, second.standing], [own, 1, "waiting"]);
});

test("a stored attempt of version 1 opens, and one that cannot be read is left as it is", async () => {
  const key = "gridplay.attempt.a.gaps";
  storage.set(key, readFileSync("tests/fixtures/attempt-v1.json", "utf8"));
  assert.equal((await visit("capture", GAME)).text, GAME.replace("4 0", "4 1\n1 3 2 3"));
  const values = [
    [2, "4 1\n1 3 2 3\n"],
    [1, "?"],
    [1, 7],
    [1, "4 0\n"],
  ];
  for (const value of [
    "{",
    "null",
    ...values.map(([version, input]) => JSON.stringify({ version, input })),
  ]) {
    storage.set(key, value);
    const board = await visit("capture", GAME);
    assert.deepEqual([board.text, board.error, storage.get(key)], [GAME, null, value]);
  }
});

test("a board outside a lesson stores nothing", () => {
  const board = open("statues", STATUES);
  board.click(4, 4);
  assert.deepEqual([board.standing, storage.size], ["solved", 0]);
});
