// A mistake beside the right outcome, and counter-examples.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SMALLEST } from "../../www/engine/assistant/mistake/smallest.ts";
import { MISTAKES } from "../../www/page/mistakes.ts";
import { mayAsk, withoutAnswer } from "../../www/shared/answer.ts";
import { open } from "./support.js";

const ASKED = readFileSync("crate/tests/fixtures/statues-counter-example.txt", "utf8");
const EMPTY = `.......A\n${"........\n".repeat(6)}M.......\n`;
const TRAPPED = ".......A\n........\n........\n........\n........\n........\nSS......\nM.......\n";

const rings = (board) =>
  board.layer.marks.filter(({ kind }) => kind === "ring").map(({ cell }) => [cell.col, cell.row]);
const standing = (board) => board.assistant.builder.standing;

test("the timeline goes on with the mistaken program, and the first difference is ringed", () => {
  const board = open("statues", TRAPPED, { mistake: "ignores-fall" });
  assert.deepEqual([board.overview.lastStep, board.stepper.last], [1, 8]);
  assert.deepEqual(rings(board), []);
  board.stepper.seek(1);
  board.render();
  assert.deepEqual(rings(board), [
    [1, 8],
    [2, 8],
  ]);
  assert.equal(board.stepper.search, null);

  board.settings.mistake = null;
  board.render();
  assert.deepEqual([board.assistant, board.stepper.last], [null, 1]);
});

test("a board opens at a step that only the mistaken program has", () => {
  assert.equal(open("statues", TRAPPED, { mistake: "ignores-fall", step: 5 }).step, 5);
  assert.equal(open("statues", `//: options mistake=ignores-fall step=5\n${TRAPPED}`).step, 5);
});

test("a question shows nothing of its mistake until its answer is out", async () => {
  const isShown = (board) => board.layer.lastStep !== undefined;
  const text = "4 2\n1 3 2 3\n//: exercise\n3 4 3 3\n";
  const exercise = open("capture", text, { mistake: "no-n2-against-1" });
  assert.deepEqual([isShown(exercise), exercise.stepper.last], [false, 1]);
  exercise.dragThrough([3, 4], [3, 3]);
  await exercise.rest();
  assert.deepEqual([exercise.standing, rings(exercise)], ["solved", [[2, 3]]]);

  const hidden = open("statues", TRAPPED, { mistake: "wraps", hideVerdict: true });
  assert.deepEqual([isShown(hidden), hidden.stepper.last], [false, 1]);
  hidden.settings.hideVerdict = false;
  hidden.render();
  assert.ok(isShown(hidden));

  assert.ok(!isShown(open("statues", `//: options mode=play mistake=wraps\n${EMPTY}`)));
  assert.ok(!isShown(open("capture", "4 0\n", { mistake: "gaps", challenge: "2" })));
});

test("a counter-example waits, is solved by a try, and stays so until it is reset", async () => {
  const board = open("statues", ASKED);
  await board.rest();
  assert.equal(standing(board).smallest, "The smallest on the contest's board has 2 statues.");
  board.click(5, 5);
  assert.equal(board.standing, "waiting");
  board.click(2, 7);
  assert.equal(standing(board).sentence, "Solved, with 3 statues.");
  board.click(2, 7);
  assert.deepEqual([board.standing, board.isSolved], ["solved", true]);
  board.press("Reset");
  assert.deepEqual([board.text, board.source.value, board.page.changes], [ASKED, ASKED, []]);
  assert.deepEqual(board.page.standings, ["solved", "waiting"]);
});

test("Maria and Anna stay where the author put them", () => {
  const board = open("statues", ASKED);
  board.click(1, 8);
  assert.match(board.help.text, /stay where they are/);
  assert.equal(board.move({ col: 1, row: 8 }, { col: 4, row: 4 }), false);
  assert.equal(board.text, ASKED);
});

test("neither the smallest on show nor a start that exposes the mistake counts as solving", async () => {
  const board = open("statues", ASKED);
  await board.rest();
  board.press("Show the smallest");
  board.click(5, 5);
  assert.deepEqual([board.standing, standing(board).tone], ["waiting", "gold"]);
  board.press("Reset");
  board.click(2, 7);
  assert.equal(board.standing, "solved");

  const exposed = open("statues", `//: counter-example no-first-row\n${EMPTY}`);
  assert.equal(exposed.standing, "waiting");
  exposed.click(4, 4);
  assert.equal(exposed.standing, "solved");
});

const smallestOf = (puzzle, id) => SMALLEST[puzzle][id][0];

test("each mistake of Statues can be exposed by clicks", () => {
  for (const id of Object.keys(MISTAKES.statues).filter((id) => !/no-down$|first-row$/.test(id))) {
    const board = open("statues", `//: counter-example ${id}\n${EMPTY}`);
    for (const { index } of smallestOf("statues", id).matchAll(/S/g))
      board.click((index % 9) + 1, Math.floor(index / 9) + 1);
    assert.equal(board.standing, "solved", id);
  }
  // No contest board needs a step down, so the author must put Anna below Maria.
  const board = open("statues", "//: counter-example no-down\n..\n..\nM.\nA.\n");
  board.click(1, 1);
  board.click(2, 1);
  assert.equal(board.standing, "waiting");
  board.click(2, 3);
  assert.equal(board.standing, "solved");
});

test("each mistake of the capture game can be exposed by pointing, illegal moves too", () => {
  for (const id of Object.keys(MISTAKES.capture)) {
    const text = `//: counter-example ${id}\n4 0\n`;
    const board = open("capture", text);
    const [[size], ...moves] = smallestOf("capture", id)
      .trim()
      .split("\n")
      .map((line) => line.split(" ").map(Number));
    board.tool("Size").set(size);
    for (const [col, row, toCol, toRow] of moves) {
      assert.equal(board.standing, "waiting", id);
      if (toRow === 0) {
        board.click(col, row);
        board.press("Off the edge");
      } else if (col === toCol && row === toRow) {
        // Any move after the end will do.
        board.dragThrough([col, row], [col + 1, row]);
      } else {
        board.dragThrough([col, row], [toCol, toRow]);
      }
    }
    assert.deepEqual([board.standing, board.source.value], ["solved", text], id);
  }
});

test("two clicks move a piece onto one of either side, and a drag takes up any piece", () => {
  const start = "//: counter-example target-unchecked\n";
  const board = open("capture", `${start}4 0\n`);
  for (const col of [1, 3]) {
    board.click(2, 1);
    board.click(col, 1);
    assert.deepEqual([board.text, board.standing], [`${start}4 1\n2 1 ${col} 1\n`, "solved"]);
    board.press("Reset");
  }
  board.click(2, 1);
  board.click(2, 1);
  assert.deepEqual([board.hand.selected, board.step], [null, 0]);
  for (const [col, toCol] of [
    [1, 2],
    [4, 3],
  ]) {
    board.click(2, 1);
    board.dragThrough([col, 2], [toCol, 2]);
    assert.equal(board.text, `${start}4 1\n${col} 2 ${toCol} 2\n`);
    board.press("Reset");
  }
});

test("a game goes on from the author's moves, and an illegal move gives way to the next", () => {
  const board = open("capture", "//: counter-example one-line\n4 1\n1 2 2 2\n");
  assert.equal(board.step, 1);
  board.click(1, 1);
  board.click(3, 1);
  assert.equal(board.lineResult.output, "0\n");
  board.dragThrough([3, 4], [3, 3]);
  assert.equal(board.text, "//: counter-example one-line\n4 2\n1 2 2 2\n3 4 3 3\n");
  board.key("Backspace");
  assert.equal(board.source.attempt, null);
});

test("without the core, a counter-example is taken for a question whose text has no answer", () => {
  assert.deepEqual([mayAsk(ASKED), mayAsk(EMPTY), withoutAnswer(ASKED)], [true, false, ASKED]);
});
