// The tutorials: each board shows what the prose says of it.

import { marks, play } from "./support/engine.js";
import { BOARDS, expect, test } from "./support/index.js";
import { open } from "./support/tutorials.js";

/** Each board's result, and its English verdict and notes at its last step, in the page's order. */
function readBoards(page) {
  const read = (boards) =>
    boards.map((board) => {
      const { id, value, step } = board;
      const captions = value.match(/\/\/.*/g) ?? [];
      Object.assign(board, { lang: "en", step: Number.MAX_SAFE_INTEGER });
      const said = [board.overview.verdict, ...board.moment.notes].join(" ");
      const text = value.replace(/ *\/\/.*/g, "");
      return { id, text, step, captions, said, ...board.result };
    });
  return page.locator(BOARDS).evaluateAll(read);
}

const runEngine = (page, name, ...args) =>
  page.evaluate((call) => customElements.get("gridplay-engine").run(...call), [name, args]);

const WALL = ["Maria can reach Anna in 13 turns"];

/** What each board must say. A capture board's entry begins with how many pieces its game takes. */
const CLAIMS = {
  statues: {
    "one-turn": ["in 7 turns", "Turn 7: Maria reaches Anna"],
    tempting: ["Maria can reach Anna", "Turn 5: a statue lands on Maria", "thrown away on turn 3"],
    play: ["Maria can reach Anna"],
    "must-wait": ["in 8 turns", "Turn 8: Maria reaches Anna"],
    "seventh-turn": ["a statue lands on her by turn 7"],
    "plain-dfs": WALL,
    "visited-dfs": WALL,
    bfs: WALL,
    bitboard: WALL,
    guess: ["Maria can reach Anna in 13 turns"],
    edit: ["Maria can reach Anna"],
  },
  capture: {
    opening: [0, "Move 3 is illegal: (3,4) holds a blue piece"],
    "two-take-one": [1, "row 2: a run of N−2 touches a run of 1"],
    "four-take-one": [1, "row 2: a run of N−2 touches a run of 1"],
    "three-take-one": [1, "row 2: a run of N−3 touches a run of 1"],
    "three-take-two": [2, "row 1: a run of N−3 touches a run of 2"],
    "wrong-count": [0, "row 2: 1 against 1 is the wrong count"],
    gap: [0, "row 1: a run has a gap"],
    apart: [0, "row 2: the runs do not touch"],
    "full-line": [0, "row 2: the line is full"],
    "walked-in": [0, "row 2: the piece walked in"],
    "left-line": [0, "blue goes from (3,1) to (2,1)"],
    double: [2, "A capture in row 2", "A capture in column 3"],
    blocked: [0, "A win for red: blue cannot step"],
    "few-pieces": [4, "A win for blue: red is down to 2 pieces"],
    "no-jump": [0, "Move 1 is illegal: (2,2) is not one step"],
    jump: [0, "The game goes on after 1 move"],
    edit: [0, "The game goes on"],
    values: [0, "No move yet: red is to move"],
    opponent: [0, "No move yet: red is to move"],
  },
};

for (const [puzzle, claims] of Object.entries(CLAIMS)) {
  test(`${puzzle}: both languages have the same boards, which bear the text out`, async ({
    page,
  }) => {
    await open(page, `${puzzle}-en`);
    const english = await readBoards(page);
    expect(english.map(({ id }) => id)).toEqual(Object.keys(claims));
    for (const { id, said, board, warnings, movesPlayed, captions } of english) {
      const taken = board && 4 * (board.length - 1) - board.join("").replaceAll(".", "").length;
      for (const claim of claims[id]) {
        if (typeof claim === "number") expect(taken, id).toBe(claim);
        else expect(said, id).toContain(claim);
      }
      // A game that is yet to be played has fewer moves than the contest allows.
      if (movesPlayed !== 0) expect(warnings, id).toEqual([]);
      for (const caption of captions) expect(caption).not.toMatch(/\p{Script=Han}/u);
    }

    await open(page, `${puzzle}-zh`);
    const chinese = await readBoards(page);
    const shared = ({ captions, ...rest }) => ({ ...rest, captions: captions.length });
    expect(chinese.map(shared)).toEqual(english.map(shared));
    for (const caption of chinese.flatMap(({ captions }) => captions)) {
      expect(caption).toMatch(/\p{Script=Han}/u);
    }
  });
}

test("the lines quoted for near misses are on their boards", async ({ page }) => {
  for (const name of ["capture-en", "capture-zh"]) {
    await open(page, name);
    const items = await page.locator("li:has(capture-board)").evaluateAll((items) =>
      items.map((item) => ({
        quoted: /(?:Row (\d) reads|第 (\d) 行是) ([hl.]{4})/.exec(item.firstChild.textContent),
        rows: item.querySelector("capture-board").result.board,
      })),
    );
    const quoting = items.filter(({ quoted }) => quoted);
    expect(quoting).toHaveLength(5);
    for (const { quoted, rows } of quoting) {
      expect(rows[(quoted[1] ?? quoted[2]) - 1]).toBe(quoted[3]);
    }
    expect(items[9].rows.map((row) => row[2]).join("")).toBe(".hll");
  }
});

test("Statues: the moves that the text calls forced are forced", async ({ page }) => {
  await open(page, "statues-en");
  /** The cells that keep the win at each of the first `turns`, following the first of them. */
  const winningMoves = (board, turns) => {
    const grid = board.value.split("route")[0];
    const route = [];
    board.overlays = "hint";
    return Array.from({ length: turns }, () => {
      const moves = [];
      for (let cell = 0; cell < 64; cell++) {
        const move = `${(cell % 8) + 1} ${(cell >> 3) + 1}`;
        board.value = `${grid}route\n${[...route, move].join("\n")}`;
        board.step = route.length + 1;
        const isLost = /thrown away|lands on/.test(board.moment.notes.join());
        if (board.result.warnings.length === 0 && !isLost) moves.push(move);
      }
      route.push(moves[0]);
      return moves;
    });
  };
  expect(await page.locator("#must-wait").evaluate(winningMoves, 1)).toEqual([["1 8"]]);
  const choices = await page.locator("#play").evaluate(winningMoves, 6);
  expect(choices.map((moves) => moves.length)).toEqual([1, 1, 1, 1, 1, 1]);
  await expect(page.locator("#seventh-turn")).toContainText("After turn 6 she can be in 1 cell.");
});

test("Statues: the counts of states are the engine's, and the guess is hidden", async ({
  page,
}) => {
  for (const lang of ["zh", "en"]) {
    await open(page, `statues-${lang}`);
    for (const method of ["plain-dfs", "visited-dfs", "bfs", "bitboard"]) {
      const board = page.locator(`#${method}`);
      await board.scrollIntoViewIfNeeded();
      const stated = await page.locator(`p:has(+ #${method}) strong`).textContent();
      await expect(board.getByRole("button", { pressed: true }).locator("b")).toHaveText(stated);
    }
  }
  const guess = page.locator("#guess");
  await expect(guess).not.toContainText("WIN");
  await guess.getByRole("button", { name: "Show the verdict" }).click();
  await expect(guess).toContainText("WIN");
  const text = await guess.evaluate((it) => it.value);
  const { mistakes } = await runEngine(page, "explain_output", "statues", text, "LOSE", "en");
  expect(mistakes).toContain("no-down-left");
});

test("capture: the text can be mended, the values hold, and the computer answers", async ({
  page,
}) => {
  await open(page, "capture-en");
  const pane = page.locator("#opening").getByRole("textbox");
  await pane.fill((await pane.inputValue()).replace("2 3 3 4", "2 3 3 3"));
  await expect(page.locator("#opening")).toContainText("The game goes on after 3 moves");

  const values = page.locator("#values");
  await values.scrollIntoViewIfNeeded();
  const labels = async () => (await marks(values, "label")()).map(({ text }) => text).sort();
  await expect.poll(labels, { timeout: 60_000 }).toEqual(["=", "=", "L26", "L26"]);
  await play(values, 1, 2, 2, 2);
  await expect.poll(labels).toContain("W25");

  const game = page.locator("#opponent");
  await play(game, 2, 1, 2, 2);
  await expect(game).toContainText("Move 2: blue goes");
});
