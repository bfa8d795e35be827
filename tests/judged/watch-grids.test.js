// What “Watch it run” draws of a program's grids, and under them.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { nextOnLine } from "../../www/hunt/watch/replay/steps.ts";
import { boardOf, describeGrid, watcherOf } from "../support/watch.js";

const BOARD = boardOf("...S....", "........", ".S......", "S.......", "..S.....", "M.......");
const READ = `g = [input() for _ in range(8)]
free = lambda r, c, t: 0 <= r < 8 and 0 <= c < 8 and (r < t or g[r - t][c] != "S")
steps = lambda r, c, t: [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)
    if free(r + i, c + j, t) and free(r + i, c + j, t + 1)]
`;

const watch = async (source, input = BOARD, puzzle = "statues", language = "python") =>
  (await watcherOf(language, puzzle, source))(input);
const gridOf = (replay, name) => replay.grids.find(({ source }) => source.name === name);
const markedOf = (replay, grid) =>
  replay.pictureOf(grid).cells.flatMap(({ isBlank }, place) => (isBlank ? [] : place));

/** The turn of the grid `name` each time that `line` has run. */
function turnsOn(replay, name, line) {
  const steps = [...replay.recording.lines.keys()].filter(
    (step) => nextOnLine(replay.recording, step - 1, line) === step,
  );
  return steps.map((step) => {
    replay.seek(step);
    return replay.turnOf(gridOf(replay, name));
  });
}

test("a set that is replaced each turn lies over the statues of its turn", async () => {
  const run = await watcherOf(
    "python",
    "statues",
    readFileSync("bench/lines/tuning/statues-sets.py", "utf8"),
  );
  const replay = await run(BOARD);
  const all = [1, 2, 3, 4, 5, 6, 7, 8];
  expect(turnsOn(replay, "alive", 21)).toEqual(all);
  expect(turnsOn(replay, "alive", 20)).toEqual(all.map((turn) => turn - 1));
  expect(turnsOn(replay, "nxt", 20)).toEqual(all);
  expect(turnsOn(replay, "statues", 19).slice(0, 3)).toEqual([1, 2, 3]);
  expect(turnsOn(replay, "grid", 21)).toEqual(all.map(() => 0));
  expect(replay.truth.positions[2]).toBe(
    boardOf("...S....", "........", ".S......", "S.......").replaceAll("\n", ""),
  );

  // The first cells of the search are the pattern of these statues, a row lower.
  const chance = await run(boardOf("SS......", "M......."));
  const grids = ["alive", "nxt", "statues"].map((name) => gridOf(chance, name));
  expect(grids.map(({ layout, letters }) => [layout.firstRow, layout.firstCol, !!letters])).toEqual(
    [
      [0, 0, false],
      [0, 0, false],
      [0, 0, true],
    ],
  );
});

test("so do a vector and an array in C++, which may come to mark most of the board", async () => {
  const source = `#include <cstdio>
    #include <vector>
    char g[8][9]; bool seen[8][8];
    bool isFree(int r, int c, int t) { return r >= 0 && r < 8 && c >= 0 && c < 8 && (r < t || g[r - t][c] != 'S'); }
    int main() {
      for (auto &row : g) scanf("%s", row);
      std::vector<std::pair<int, int>> now{{7, 0}}, next;
      for (int t = 0; t < 6; t++) {
        next.clear(); __builtin_memset(seen, 0, sizeof seen);
        for (auto [r, c] : now) for (int d = 0; d < 9; d++) {
          int y = r + d / 3 - 1, x = c + d % 3 - 1;
          if (isFree(y, x, t) && isFree(y, x, t + 1) && !seen[y][x]) seen[y][x] = 1, next.push_back({y, x});
        }
        now = next;
      }
    }`;
  const replay = await watch(source, boardOf(".S......", "M......."), "statues", "cpp");
  for (const name of ["now", "seen"]) expect(turnsOn(replay, name, 14)).toEqual([1, 2, 3, 4, 5, 6]);
  const cells = markedOf(replay, gridOf(replay, "now"));
  expect(cells.length).toBeGreaterThan(32);
  expect(markedOf(replay, gridOf(replay, "seen"))).toEqual(cells);
});

test("a layer is a turn, counted from the first, unless it is used again", async () => {
  const replay = await watch(`${READ}can = [[[0] * 8 for _ in range(8)] for _ in range(2)]
reach = [set(), {(7, 0)}]
can[0][7][0] = 1
for t in range(3):
    reach.append({it for cell in reach[-1] for it in steps(*cell, t)})
    can[~t % 2] = [[int((r, c) in reach[-1]) for c in range(8)] for r in range(8)]
`);
  expect(turnsOn(replay, "reach", 10)).toEqual([1, 2, 3]);
  expect(turnsOn(replay, "can", 10)).toEqual([null, null, null]);
});

test("a search that takes one cell at a time is at no turn", async () => {
  const source = `${READ}todo, seen = [(7, 0)], {(7, 0)}
while todo and len(seen) < 20:
    new = set(steps(*todo.pop(0), 0)) - seen
    seen |= new; todo += sorted(new)
`;
  const replay = await watch(source, boardOf("M......."));
  for (const name of ["todo", "seen"])
    expect([...new Set(turnsOn(replay, name, 8))]).toEqual([null]);
});

test("a table that is filled backwards comes first, and a list of numbers is no bitboard", async () => {
  const source = `${READ}times = [0, 0, 0, 0, 0, 0, 3, 0, 1, 2]
good = [[[t == 3] * 8 for _ in range(8)] for t in range(4)]
for t in (2, 1, 0):
    good[t] = [[free(r, c, t) for c in range(8)] for r in range(8)]
`;
  const replay = await watch(source, boardOf("SS......", "M......."));
  expect(replay.grids.map(describeGrid)).toEqual(["good[layer][row][col] 0 0", "g[row][col] 0 0"]);
});

test("a set for each side is a board, and a constructor's work on it is seen", async () => {
  const source = `class Game:
    def __init__(self, n):
        self.pieces = [set(), set()]
        for x in range(1, n + 1):
            for y in range(1, n + 1):
                if {x, y} & {1, n}:
                    self.pieces[x > n // 2].add((x, y))
        self.red = set(self.pieces[0])
n, k = map(int, input().split())
game = Game(n)
for turn in range(k):
    a, b, c, d = map(int, input().split())
    game.pieces[turn % 2].remove((a, b))
    game.pieces[0].add((c, d))
`;
  const replay = await watch(source, "10 2\n1 2 2 2\n10 2 9 2\n", "capture");
  expect(replay.grids.map(describeGrid)).toEqual([
    "game.pieces[col][row] 1 1",
    "game.red[col][row] 1 1",
  ]);
  const wrong = replay.moves.map(({ last }) => {
    replay.seek(last);
    return replay.pictureOf(replay.grid).cells.flatMap((it, place) => (it.isWrong ? place : []));
  });
  expect(wrong).toEqual([[], [18]]);
  expect(replay.recording.lines[replay.changeOf({ col: 1, row: 1 }, replay.last, -1)]).toBe(7);
});
