// The tutorials: each board shows what the prose says of it.

import instantiateHunt, { explain_output } from "../build/hunt/core.js";
import packedHunt from "../build/hunt/packed.js";
import { starter } from "../www/shared/wasm.js";
import { marks, play } from "./support/engine.js";
import { BOARDS, expect, test } from "./support/index.js";
import { boardNamed, open } from "./support/tutorials.js";

/** Of each line of each board, what is said in English at its end and how many pieces it takes. */
function readBoards(page) {
  const read = (boards) =>
    boards.map((board) => {
      const { value, step, outline } = board;
      Object.assign(board, { lang: "en", authoring: true, hideVerdict: false });
      const { rows } = board.moves();
      const readLine = (line) => {
        Object.assign(board, { line, step: Number.MAX_SAFE_INTEGER });
        const entries = Array.from({ length: board.step }, (_, index) => board.entry(index + 1));
        const taken = entries.reduce((sum, entry) => sum + (entry?.taken ?? 0), 0);
        return [line, { taken, said: [board.overview.verdict, ...board.moment.notes].join(" ") }];
      };
      const worded = /(?<=\/\/ |\/\/: (?:caption|hint|exercise|counter-example [\w-]+) ).*/g;
      return {
        id: outline.id,
        step,
        text: value.replace(worded, ""),
        captions: value.match(worded) ?? [],
        warnings: [...outline.warnings, ...(board.result?.warnings ?? [])].map(({ code }) => code),
        lines: Object.fromEntries(
          [...new Set(["", ...rows.map((row) => row.place.line)])].map(readLine),
        ),
      };
    });
  return page.locator(BOARDS).evaluateAll(read);
}

const runEngine = (page, name, ...args) =>
  page.evaluate((call) => customElements.get("gridplay-engine").run(...call), [name, args]);

const WALL = ["Maria can reach Anna in 13 turns"];

const CRUSHED = "a statue lands on Maria";

/** What each line must say, by `ID` or `ID:LINE`. A number is how many pieces it takes. */
const CLAIMS = {
  statues: {
    steps: [],
    onto: [],
    under: [CRUSHED],
    "one-turn": ["in 7 turns", "Turn 7: Maria reaches Anna"],
    tempting: ["Maria can reach Anna", `Turn 5: ${CRUSHED}`, "thrown away on turn 3"],
    "tempting:3a": ["Turn 11: Maria reaches Anna"],
    play: ["Maria can reach Anna"],
    "must-wait": ["in 8 turns"],
    "must-wait:1a": [CRUSHED],
    "must-wait:1b": [CRUSHED],
    "seventh-turn": ["a statue lands on her by turn 7"],
    "plain-dfs": WALL,
    "visited-dfs": WALL,
    bfs: WALL,
    bitboard: WALL,
    "no-stay": ["Maria can reach Anna"],
    "visited-once": ["Maria can reach Anna"],
    "onto-statue": ["a statue lands on her by turn 1"],
    "ignores-fall": ["a statue lands on her by turn 1"],
    "fall-first": ["Maria can reach Anna"],
    wraps: ["a statue lands on her by turn 1"],
    "negative-index": ["Maria can reach Anna"],
    "no-down-left": ["Maria can reach Anna in 13 turns"],
    break: ["Maria can reach Anna in 7 turns"],
    guess: ["Maria can reach Anna in 13 turns"],
    retreat: ["Maria can reach Anna in 13 turns"],
    edit: ["Maria can reach Anna"],
  },
  capture: {
    opening: [0, "Move 3 is illegal: (3,4) holds a blue piece"],
    "two-take-one": [1, "row 2: two blue against one red"],
    "four-take-one": [1, "row 2: four red against one blue"],
    "three-take-one": [1, "row 2: three blue against one red"],
    "three-take-two": [2, "row 2: three blue against two red"],
    "wrong-count": [0, "row 2: one against one is the wrong count"],
    gap: [0, "row 2: a run has a gap"],
    apart: [0, "row 2: the runs do not touch"],
    "full-line": [0, "row 2: the line is full"],
    "walked-in": [0, "row 2: the piece walked in"],
    "left-line": [0, "blue goes from (1,2) to (1,1)"],
    trap: [1, "A capture in row 2"],
    "trap:1a": [0, "row 2: the line is full"],
    "trap:1a2a": [0, "row 2: the piece walked in"],
    double: [2, "A capture in row 2", "A capture in column 3"],
    "double:4a": [1, "A capture in row 2", "column 3: the runs do not touch"],
    "double:4b": [0, "row 2: one against one", "column 3: the line is full"],
    blocked: [0, "A win for red: blue cannot step"],
    "blocked:7a": [0, "The game goes on after 8 moves"],
    "few-pieces": [4, "A win for blue: red is down to 2 pieces"],
    "no-jump": [0, "Move 1 is illegal: (2,2) is not one step"],
    swapped: [0, "The game goes on after 1 move"],
    "no-edge-check": [0, "Move 1 is illegal"],
    "one-line": [2, "A capture in row 3", "A capture in column 2"],
    "no-blocked-loss": [0, "A win for red: blue cannot step"],
    "reads-on": [4, "A win for blue: red is down to 2 pieces"],
    break: [0, "No move yet: red is to move"],
    edit: [0, "The game goes on"],
    finish: [3, "A win for red", "A capture in column 1"],
    "finish:1a": [1, "The game goes on"],
    "finish:2a": [3, "A win for red", "A capture in row 1"],
    hold: [0, "The game goes on"],
    "hold:1a": [0, "The game goes on"],
    "hold:1b": [1, "A capture in row 2"],
    "hold:1c": [1, "A capture in row 3"],
    values: [0, "No move yet: red is to move"],
    opponent: [0, "No move yet: red is to move"],
  },
};

for (const [puzzle, claims] of Object.entries(CLAIMS)) {
  test(`${puzzle}: both languages have the same boards, which bear the text out`, async ({
    page,
  }) => {
    const targets = () =>
      page.locator("article a[href^='#']").evaluateAll((all) => all.map((it) => it.hash));
    await open(page, `${puzzle}-en`);
    const english = await readBoards(page);
    const lines = english.flatMap(({ id, lines }) =>
      Object.entries(lines).map(([line, facts]) => [line ? `${id}:${line}` : id, facts]),
    );
    expect(lines.map(([name]) => name).sort()).toEqual(Object.keys(claims).sort());
    for (const [name, { taken, said }] of lines) {
      for (const claim of claims[name]) {
        if (typeof claim === "number") expect.soft(taken, name).toBe(claim);
        else expect.soft(said, name).toContain(claim);
      }
    }
    for (const { id, warnings, captions } of english) {
      expect(
        warnings.filter((code) => code !== "beyond-contest"),
        id,
      ).toEqual([]);
      for (const caption of captions) expect(caption).not.toMatch(/\p{Script=Han}/u);
    }
    const links = await targets();
    expect(links.length).toBeGreaterThan(3);
    for (const link of links)
      expect(Object.keys(claims)).toContain(link.slice(1).replace(/:\d+$/, ""));

    await open(page, `${puzzle}-zh`);
    const chinese = await readBoards(page);
    const shared = ({ captions, ...rest }) => rest;
    expect(chinese.map(shared)).toEqual(english.map(shared));
    expect(await targets()).toEqual(links);
    for (const caption of chinese.flatMap(({ captions }) => captions)) {
      expect(caption).toMatch(/\p{Script=Han}/u);
    }
  });
}

test("the lines quoted for near misses are on their boards", async ({ page }) => {
  for (const name of ["capture-en", "capture-zh"]) {
    await open(page, name);
    const quotes = page.locator("p:has(> strong:first-child):has(+ figure) > code:first-of-type");
    const quoted = (await quotes.allTextContents()).filter((code) => /^[hl.]{4}$/.test(code));
    const rows = await page
      .locator("capture-board")
      .evaluateAll((boards) => boards.slice(8, 14).map((it) => it.moment.letters.slice(4)));
    expect(quoted).toEqual(rows);
  }
});

test("Statues: the moves that the text calls forced are forced", async ({ page }) => {
  await open(page, "statues-en");
  /** The cells that keep the win at each of the first `turns`, following the first of them. */
  const winningMoves = (board, turns) => {
    const grid = board.value.replace(/\/\/.*\n/g, "").split("route")[0];
    const route = [];
    Object.assign(board, { mode: "play", overlays: "hint" });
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
  expect(await boardNamed(page, "must-wait").evaluate(winningMoves, 1)).toEqual([["1 8"]]);
  const choices = await boardNamed(page, "play").evaluate(winningMoves, 6);
  expect(choices.map((moves) => moves.length)).toEqual([1, 1, 1, 1, 1, 1]);
  await expect(boardNamed(page, "seventh-turn")).toContainText(
    "After turn 6 she can be in 1 cell.",
  );
});

test("Statues: the counts of states are the engine's, and the guess is hidden", async ({
  page,
}) => {
  for (const lang of ["zh", "en"]) {
    await open(page, `statues-${lang}`);
    for (const method of ["plain-dfs", "visited-dfs", "bfs", "bitboard"]) {
      const board = boardNamed(page, method);
      await board.scrollIntoViewIfNeeded();
      const stated = await board.locator("xpath=../preceding-sibling::p[1]/strong").textContent();
      await expect(board.getByRole("button", { pressed: true }).locator("b")).toHaveText(stated);
    }
  }
  const guess = boardNamed(page, "guess");
  await expect(guess).not.toContainText("WIN");
  await guess.getByRole("button", { name: "Show the verdict" }).click();
  await expect(guess).toContainText("WIN");
  const text = await guess.evaluate((it) => it.value);
  await starter(instantiateHunt, packedHunt)();
  const { mistakes } = explain_output("statues", text, "LOSE", "en");
  expect(mistakes).toContain("no-down-left");
});

test("capture: the text can be mended, the values hold, and the computer answers", async ({
  page,
}) => {
  await open(page, "capture-en");
  const pane = boardNamed(page, "opening").getByRole("textbox");
  await pane.fill((await pane.inputValue()).replace("2 3 3 4", "2 3 3 3"));
  await expect(boardNamed(page, "opening")).toContainText("The game goes on after 3 moves");

  const values = boardNamed(page, "values");
  await values.scrollIntoViewIfNeeded();
  const labels = async () => (await marks(values, "label")()).map(({ text }) => text).sort();
  await expect.poll(labels, { timeout: 60_000 }).toEqual(["=", "=", "L26", "L26"]);
  await play(values, 1, 2, 2, 2);
  await expect.poll(labels).toContain("W25");

  // Each exercise's right answers are all the best moves, and its replies all the defences.
  const best = async (id, step, isAny = false) => {
    const text = await boardNamed(page, id).evaluate((it) => it.value);
    const query = { step, allowJumps: false, timeMs: 1000, lang: "en" };
    const all = await runEngine(page, "move_values", text, query);
    const isBest = ({ value }) =>
      value.result === all[0].value.result && value.plies === all[0].value.plies;
    return all
      .filter((it) => isAny || isBest(it))
      .map(({ move: { from, to } }) => `${from.col} ${from.row} ${to.col} ${to.row}`)
      .sort();
  };
  expect(await best("double", 3)).toEqual(["3 1 3 2"]);
  expect(await best("blocked", 6)).toEqual(["2 4 3 4"]);
  expect(await best("hold", 0)).toEqual(["2 1 2 2", "2 4 2 3"]);
  expect(await best("finish", 0)).toEqual(["2 4 2 3"]);
  expect(await best("finish", 1, true)).toEqual(["1 2 1 1", "4 2 4 3"]);
  expect(await best("finish", 2)).toEqual(["2 2 1 2"]);

  const game = boardNamed(page, "opponent");
  await play(game, 2, 1, 2, 2);
  await expect(game).toContainText("Move 2: blue goes");
});
