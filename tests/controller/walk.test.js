// Random use of a board in every mode. It must never be stuck, and never ignore what it invites.

import { test } from "node:test";
import { expect } from "@playwright/test";
import { PHASES } from "../../www/board/phase.ts";
import { WALL } from "../support/engine.js";
import { contestBoard } from "../support/puzzles.js";
import { seeded } from "../support/random.js";
import { open } from "./support.js";

const WALKS = 60;
const ACTIONS = 40;

const CHOICES = {
  statues: {
    texts: [
      WALL,
      "..A\nS..\nM..",
      "..A\nSS.\nM..\nroute\n1 3\n",
      `${contestBoard("SS......", "........", "M.......")}route\n2 8\n5 5`,
    ],
    settings: { trace: [null, null, "bfs", "visited-dfs"], solution: [false, false, true] },
  },
  capture: {
    texts: [
      "4 0\n",
      "6\n1 2 2 2\n",
      "4 0\n.hl.\n.hlh\n.l..\nhh.h\n",
      "4\n.hl.\n.hlh\n.l..\nhh.h\n1 4 1 3\n",
      "4\n1 2 2 2\n1 1 1 1\n",
      "4\nhh.l\nh..l\n.h.l\nblue",
    ],
    settings: {
      opponent: [null, "red", "blue"],
      challenge: [null, null, "", "2"],
      allowJumps: [false, false, true],
      strength: ["easy", "strong"],
    },
  },
};
const SHARED = {
  mode: ["play", "play", "edit", "edit", "view"],
  hideVerdict: [false, false, true],
};

function cellsOf({ overview: { width, height } }) {
  return Array.from({ length: width * height }, (_, at) => ({
    col: (at % width) + 1,
    row: Math.floor(at / width) + 1,
  }));
}

/** All that the reader can see of the board's state. */
function seen(board) {
  const { text, stepper, phase, hand, brush, settings } = board;
  return JSON.stringify([text, stepper.at, stepper.search, phase, hand.selected, brush, settings]);
}

/** Does `act`, which the board has invited, and says whether the reader saw it change or refuse. */
function isAnswered(board, act) {
  const [before, refusal] = [seen(board), board.refuse];
  let isRefused = false;
  board.refuse = (...reason) => {
    isRefused = true;
    refusal.apply(board, reason);
  };
  act();
  board.render();
  delete board.refuse;
  if (isRefused) expect(board.help).toEqual({ text: expect.stringMatching(/\S/), isRefusal: true });
  return { isRefused, hasChanged: seen(board) !== before };
}

/** Every move that the reader could make, by what the board shows of each piece. */
function movesOn(board) {
  return cellsOf(board)
    .filter((cell) => board.activity?.canCarry(cell))
    .flatMap((from) =>
      board.session.ask((it) => it.targets(board.step, from)).map((to) => [from, to]),
    );
}

function checkAtRest(board) {
  const { phase, result } = board;
  expect(["thinking", "checking"]).not.toContain(phase);
  expect(board.help.text === "").toBe(phase === "viewing" && !board.help.isRefusal);
  if (phase === "acting" && !board.activity.editsStart) expect(movesOn(board)).not.toEqual([]);
  if (phase === "failed") expect(board.tool("Take back").disabled).toBe(false);
  if (phase === "malformed") expect(board.error).not.toBeNull();
  if (phase === "over") {
    expect(board.step).toBe(board.overview.lastStep);
    expect(result.status ?? board.session.opened.progress.tone).toMatch(/finished|good|bad/);
  }
}

function actionsFor(board, random) {
  const { texts, settings } = CHOICES[board.puzzle];
  const anyCell = () => Object.values(random.pick(cellsOf(board)));
  const invited = (act) => {
    const { click } = PHASES[board.phase];
    const { isRefused, hasChanged } = isAnswered(board, act);
    if (click === "acts") expect(isRefused || hasChanged).toBe(true);
    else
      expect({ isRefused, hasChanged }).toEqual({
        isRefused: click === "refused",
        hasChanged: click === "leads",
      });
  };
  const move = () => {
    const [from, to] = board.activity?.editsStart ? [] : (random.pick(movesOn(board)) ?? []);
    if (!from) return invited(() => board.click(...anyCell()));
    const answer = isAnswered(board, () =>
      board.dragThrough(Object.values(from), Object.values(to)),
    );
    expect(answer).toEqual({ isRefused: false, hasChanged: true });
  };
  const use = () => {
    const tool = random.pick(board.tools);
    if (!tool || board.isStuck || tool.pressed) return;
    const sizes = tool.kind === "size" ? [4, 6] : [2, 3, 8];
    const act = () => (tool.kind === "button" ? tool.run() : tool.set(random.pick(sizes)));
    const { isRefused, hasChanged } = isAnswered(board, act);
    expect(tool.disabled ? isRefused && !hasChanged : isRefused || hasChanged).toBe(true);
  };
  const configure = () => {
    const [name, values] = random.pick(Object.entries({ ...SHARED, ...settings }));
    board.settings[name] = random.pick(values);
  };
  const type = () => {
    const text = random.pick([
      board.text.replace(/.*\n?$/, ""),
      `${board.text}x`,
      random.pick(texts),
    ]);
    board.type(text, text.length, false);
  };
  const onCells = board.overview && {
    move,
    moveAgain: move,
    click: () => invited(() => board.click(...anyCell())),
    drag: () => invited(() => board.dragThrough(anyCell(), anyCell())),
  };
  return {
    ...onCells,
    use,
    configure,
    type,
    seek: () => board.stepper.seek(random.below(board.stepper.last + 1)),
    key: () => board.key(random.pick(["Comma", "Period", "Backspace", "KeyW", "KeyS", "KeyE"])),
    undo: () =>
      board.assign(random.pick(board.page.changes.slice(-3))?.value ?? random.pick(texts)),
  };
}

for (const [puzzle, { texts, settings }] of Object.entries(CHOICES)) {
  test(`a ${puzzle} board answers whatever is done to it`, async () => {
    const met = new Set();
    for (let seed = 1; seed <= WALKS; seed++) {
      const random = seeded(seed);
      const chosen = Object.entries({ ...SHARED, ...settings }).map(([name, values]) => [
        name,
        random.pick(values),
      ]);
      const board = open(puzzle, random.pick(texts), Object.fromEntries(chosen));
      const done = [];
      try {
        while (done.length < ACTIONS) {
          const [name, act] = random.pick(Object.entries(actionsFor(board, random)));
          done.push(name);
          act();
          board.render();
          met.add(board.phase);
          // Some actions come before the engine has answered the last.
          if (random.below(4) === 0) continue;
          await board.rest(700);
          met.add(board.phase);
          checkAtRest(board);
        }
      } catch (error) {
        error.message = `Seed ${seed}, after ${done.join(", ")}:\n${seen(board)}\n${error.message}`;
        throw error;
      }
      board.close();
    }
    const own = {
      statues: ["later", "solution", "tracing"],
      capture: ["thinking", "waiting", "rewound", "checking", "failed"],
    };
    expect([...met].sort()).toEqual(
      ["viewing", "malformed", "acting", "over", ...own[puzzle]].sort(),
    );
  });
}
