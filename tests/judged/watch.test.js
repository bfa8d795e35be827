// “Watch it run”, with the site's own compilers and no page.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { GLOBAL, LIMITS } from "../../www/hunt/watch/recording.ts";
import {
  callsAt,
  nextOnLine,
  stepOut,
  stepOver,
  variablesAt,
} from "../../www/hunt/watch/replay/steps.ts";
import { textOf } from "../../www/hunt/watch/replay/values.ts";
import { watcherOf } from "../support/watch.js";

const LANGUAGES = { c: "c", cpp: "cpp", py: "python" };
const boardOf = (...rows) =>
  `${[".......A", ...Array(7 - rows.length).fill("........"), ...rows].join("\n")}\n`;
const EMPTY = boardOf("M.......");
const BOARDS = [
  boardOf("...S....", "........", ".S......", "S.......", "..S.....", "M......."),
  boardOf(".S......", "M......."),
  EMPTY,
];
/** Each with the number of moves that a right program plays, the last of which may be illegal. */
const GAMES = [
  ["4 3\n1 2 2 2\n4 2 3 2\n1 3 2 3\n", 3],
  ["4 1\n1 1 2 2\n", 1],
  ["10 2\n1 2 2 2\n10 2 9 2\n", 2],
  ["4 6\n2 1 2 2\n3 1 3 2\n1 1 3 3\n1 1 1 1\n1 1 1 1\n1 1 1 1\n", 3],
];

/** Such as `vis[layer][row][col] 1 1`, with the indices of the top row and of the left column. */
function describeGrid({ source, rank, layout }) {
  const roles = Array.from({ length: rank }, (_, at) =>
    ["row", "col", "layer"].find((role) => layout[role] === at),
  );
  return `${source.name}[${roles.join("][")}] ${layout.firstRow} ${layout.firstCol}`;
}

/** The variables of the innermost call and the globals, as text by their names. */
function shown({ recording }, step) {
  const all = [GLOBAL, recording.callAt[step]].flatMap((it) => variablesAt(recording, it, step));
  return Object.fromEntries(all.map(({ name, value }) => [name, textOf(value, 200)]));
}

const firstOn = ({ recording }, line) => nextOnLine(recording, -1, line);
const printsOf = ({ recording: { prints, lines } }) =>
  prints.map(({ step, stream, text }) => [lines[step], stream, text]);
const watch = async (language, source, input = EMPTY, options = {}) =>
  (await watcherOf(language, "statues", source))(input, options);

/** `grids` are those that must be found, with the one that is drawn at first before the others. */
function testGuess(name, source, grids, moveLine) {
  test(`the grids of ${name} are guessed${moveLine ? ", and its moves found" : ""}`, async () => {
    const puzzle = moveLine ? "capture" : "statues";
    const run = await watcherOf(LANGUAGES[name.split(".").at(-1)], puzzle, source);
    for (const [input, count] of moveLine ? GAMES : BOARDS.map((it) => [it])) {
      const replay = await run(input);
      expect(replay.recording.ending).toEqual({ kind: "exit", status: 0 });
      const found = replay.grids.map(describeGrid);
      expect(found[0], input).toBe(grids[0]);
      if (input !== EMPTY) expect(found, input).toEqual(expect.arrayContaining(grids));
      if (!moveLine) continue;
      const lines = replay.moves.map(({ first }) => replay.recording.lines[first]);
      expect(lines, input).toHaveLength(count);
      if (count > 1) expect(lines, input).toEqual(Array(count).fill(moveLine));
      for (const { last } of replay.moves) {
        replay.seek(last);
        expect(replay.pictureOf(replay.grid).cells.filter((it) => it.isWrong)).toEqual([]);
      }
    }
  });
}

const [TUNING, FIXTURES] = ["bench/lines/tuning", "tests/fixtures/programs"];
for (const [path, grids, moveLine] of [
  [`${TUNING}/capture-runs.c`, ["map[row][col] 0 0"], 83],
  [`${TUNING}/capture-macros.cpp`, ["board[row][col] 1 1"], 66],
  [`${TUNING}/capture-patterns.py`, ["board[row][col] 0 0"], 63],
  [
    `${TUNING}/statues-dfs.c`,
    ["vis[layer][row][col] 1 1", "s[row][col] 1 1", "bad[layer][row][col] 1 1"],
  ],
  [
    `${TUNING}/statues-queue.cpp`,
    ["vis[layer][row][col] 0 0", "q[row][col][layer] 0 0", "g[row][col] 0 0"],
  ],
  [
    `${TUNING}/statues-sets.py`,
    ["alive[row][col] 0 0", "statues[row][col] 0 0", "grid[row][col] 0 0"],
  ],
  [`${FIXTURES}/capture.c`, ["board[row][col] 1 1"], 48],
  [`${FIXTURES}/capture.cpp`, ["map[row][col] 0 0"], 39],
  [`${FIXTURES}/capture.py`, ["board[col][row] 1 1"], 30],
  [`${FIXTURES}/statues.c`, ["seen[row][col][layer] 0 0", "grid[row][col] 0 0"]],
  [`${FIXTURES}/statues.cpp`, ["visit[row][col][layer] 1 1", "map[row][col] 1 1"]],
  [`${FIXTURES}/statues.py`, ["cells[row][col] 0 0", "grid[row][col] 0 0"]],
])
  testGuess(path, readFileSync(path, "utf8"), grids, moveLine);

testGuess(
  "a queue in an array, with rows from 1 and columns from 0.c",
  `#include <stdio.h>
  #include <string.h>
  typedef struct { int t, y, x; } State;
  State q[100000]; char a[105][105]; int dist[105][105][105];
  int main() {
    int head = 0, tail = 0;
    memset(dist, -1, sizeof dist);
    for (int i = 1; i <= 8; i++) scanf("%s", a[i]);
    q[tail++] = (State){0, 0, 8}; dist[8][0][0] = 0;
    while (head < tail) {
      State s = q[head++];
      for (int d = 0; d < 9 && s.t < 4; d++) {
        int x = s.x + d / 3 - 1, y = s.y + d % 3 - 1;
        if (x < 1 || x > 8 || y < 0 || dist[x][y][s.t + 1] >= 0 || a[x - s.t][y] == 'S') continue;
        dist[x][y][s.t + 1] = s.t + 1; q[tail++] = (State){s.t + 1, y, x};
      }
    }
  }`,
  ["dist[row][col][layer] 1 0", "q[layer][col][row] 1 0", "a[row][col] 1 0"],
);

testGuess(
  "a board with room above it, and one array for all the turns.py",
  `g = ["." * 8] * 10 + [input() for _ in range(8)]
seen = [0] * 999
def go(t, r, c):
    if t < 5 and 0 <= r < 8 and 0 <= c < 8 and g[10 + r - t][c] != "S" and not seen[t * 64 + r * 8 + c]:
        seen[t * 64 + r * 8 + c] = 1
        for d in range(9): go(t + 1, r + d // 3 - 1, c + d % 3 - 1)
go(0, 7, 0)
`,
  ["seen[layer][row][col] 0 0", "g[row][col] 10 0"],
);

testGuess(
  "bitboards.c",
  `#include <stdio.h>
  int main() {
    unsigned long long statues = 0, reach = 1ULL << 56; char c;
    for (int i = 0; i < 64; i++) if (scanf(" %c", &c), c == 'S') statues |= 1ULL << i;
    for (int t = 0; t < 8; t++) { reach |= reach >> 8; reach &= ~statues; statues <<= 8; }
  }`,
  ["reach[row][col] 0 0"],
);

testGuess(
  "a class with a flat board, that reads all the moves first and plays them by recursion.py",
  `class Game:
    def __init__(self, n):
        edge = lambda r, c: r in (0, n - 1) or c in (0, n - 1)
        self.cells = [edge(r, c) * (1 + (c >= n // 2)) for r in range(n) for c in range(n)]
    def play(self, i):
        a, b, c, d = moves[i]
        if abs(a - c) + abs(b - d) != 1: return
        self.cells[b * n + a], self.cells[d * n + c] = 0, 1 + i % 2
        if i + 1 < k: self.play(i + 1)
n, k = map(int, input().split())
moves = []
for _ in range(k):
    moves.append([int(it) - 1 for it in input().split()])
game = Game(n)
game.play(0)
`,
  ["game.cells[row][col] 0 0"],
  5,
);

const READ = `g = [input() for _ in range(8)]
free = lambda r, c, t: 0 <= r < 8 and 0 <= c < 8 and (r < t or g[r - t][c] != "S")
steps = lambda r, c, t: [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)
    if free(r + i, c + j, t) and free(r + i, c + j, t + 1)]
`;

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
    readFileSync(`${TUNING}/statues-sets.py`, "utf8"),
  );
  const replay = await run(BOARDS[0]);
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
  const replay = await watch("cpp", source, BOARDS[1]);
  for (const name of ["now", "seen"]) expect(turnsOn(replay, name, 14)).toEqual([1, 2, 3, 4, 5, 6]);
  const cells = markedOf(replay, gridOf(replay, "now"));
  expect(cells.length).toBeGreaterThan(32);
  expect(markedOf(replay, gridOf(replay, "seen"))).toEqual(cells);
});

test("a layer is a turn, counted from the first, unless it is used again", async () => {
  const replay = await watch(
    "python",
    `${READ}can = [[[0] * 8 for _ in range(8)] for _ in range(2)]
reach = [set(), {(7, 0)}]
can[0][7][0] = 1
for t in range(3):
    reach.append({it for cell in reach[-1] for it in steps(*cell, t)})
    can[~t % 2] = [[int((r, c) in reach[-1]) for c in range(8)] for r in range(8)]
`,
    BOARDS[0],
  );
  expect(turnsOn(replay, "reach", 10)).toEqual([1, 2, 3]);
  expect(turnsOn(replay, "can", 10)).toEqual([null, null, null]);
});

test("a search that takes one cell at a time is at no turn", async () => {
  const source = `${READ}todo, seen = [(7, 0)], {(7, 0)}
while todo and len(seen) < 20:
    new = set(steps(*todo.pop(0), 0)) - seen
    seen |= new; todo += sorted(new)
`;
  const replay = await watch("python", source);
  for (const name of ["todo", "seen"])
    expect([...new Set(turnsOn(replay, name, 8))]).toEqual([null]);
});

test("a table that is filled backwards comes first, and a list of numbers is no bitboard", async () => {
  const source = `${READ}times = [0, 0, 0, 0, 0, 0, 3, 0, 1, 2]
good = [[[t == 3] * 8 for _ in range(8)] for t in range(4)]
for t in (2, 1, 0):
    good[t] = [[free(r, c, t) for c in range(8)] for r in range(8)]
`;
  const replay = await watch("python", source, boardOf("SS......", "M......."));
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
  const replay = await (await watcherOf("python", "capture", source))(GAMES[2][0]);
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

test("C is followed through macros, calls, jumps and pointers", async () => {
  const replay = await watch(
    "c",
    `#include <stdio.h>
    #define elif else if
    #define For(i, a, b) for (i = a; i <= b; i++)
    #define TWO(i) for (int i = 0; i < 2; i++)
    #define SQUARE(r, c) TWO(r) TWO(c)
    typedef long long ll; typedef char Row[4]; struct node { ll key; struct node *next; unsigned flag : 1; struct { double x; } at; } head = {7};
    Row rows[2] = {"ab"};
    int twice(int n, int m[][n]) { return 2 * m[0][1]; }
    int main() {
      register int i; int n = 2, vla[n][n], sum = 0;
      For(i, 1, 2)
        sum += i;
      SQUARE(r, c)
        vla[r][c] = r * 10 + c;
      sum = twice(n, vla);
      int **heap = malloc(2 * sizeof *heap); For(i, 0, 1) heap[i] = calloc(3, sizeof(int));
      switch (sum) { case 2: heap[1][2] = 5; break; default: goto end; }
      do { if (n > 5) n = 0; elif (n) n--; } while (n);
      printf("sum %d", sum); head.next = &head;
      fprintf(stderr, "done"); const char *word = "hi"; FILE *in = stdin; int (*call)() = twice;
      rows[n + 2][0] = 0;
      end: return 3;
    }`,
  );
  const { recording, last } = replay;
  expect(recording.lines.slice(0, 7)).toEqual([9, 10, 11, 12, 11, 12, 13]);
  expect([3, 4, 5].map((step) => shown(replay, step)).map(({ i, sum }) => [i, sum])).toEqual([
    ["1", "1"],
    ["2", "1"],
    ["2", "3"],
  ]);
  const call = firstOn(replay, 15);
  expect(recording.lines.slice(call, call + 4)).toEqual([15, 8, 15, 16]);
  expect(callsAt(recording, call + 1).map(({ name, line }) => [name, line])).toEqual([
    ["twice", 8],
    ["main", 15],
  ]);
  expect([call, call + 2].map((step) => shown(replay, step).sum)).toEqual(["3", "2"]);
  expect([stepOver(recording, call - 1, 1), stepOut(recording, call + 1)]).toEqual([
    call + 2,
    call + 2,
  ]);
  expect(stepOver(recording, call + 2, -1)).toBe(call - 1);
  expect(shown(replay, last)).toMatchObject({
    vla: "[[0, 1], [10, 11]]",
    heap: "[[0, 0, 0], [0, 0, 5]]",
    rows: '["ab", [0, 0, 0, 0]]',
    head: "{key: 7, next: → …, at: {x: 0}}",
    word: '"hi"',
    n: "0",
  });
  expect(shown(replay, last)).not.toHaveProperty("r");
  expect(printsOf(replay)).toEqual([
    [19, "out", "sum 2"],
    [20, "error", "done"],
  ]);
  expect([...recording.badIndices]).toEqual([[last - 1, 2]]);
  expect(recording.ending).toEqual({ kind: "exit", status: 3 });
});

test("C++ shows its containers, classes and lambdas, and prints that are not flushed", async () => {
  const replay = await watch(
    "cpp",
    `#include <bits/stdc++.h>
    #define int long long
    using namespace std;
    namespace my { array<pair<int, char>, 1> pairs; }
    template <class T> class Box { T held; static int count; public: void put(T it) { held = it; } };
    struct Cell { int r, c; bool operator<(const Cell &o) const { return r < o.r; } };
    set<Cell> cells; map<pair<int, int>, string> names; priority_queue<int> heap; stack<char> pile;
    unordered_set<int> ids; list<int> chain; bitset<3> bits; vector<vector<bool>> flags(1, {0, 1});
    signed main() {
      ios::sync_with_stdio(false); int n = 2; int vla[n][n] = {}; char *text = new char[3]();
      cells = {{2, 1}, {1, 2}}; names[{1, 2}] = "a name too long to lie in the string"; heap.push(4);
      pile.push('x'); ids.insert(9); chain = {1, 2}; bits[1] = 1; text[0] = 'k'; vla[1][0] = 6;
      deque<tuple<int, double, bool>> line{make_tuple(1, 0.5, true)}; Box<short> box;
      box.put(3);
      auto add = [&](int a, auto b) {
        return a + b + n;
      };
      cout << add(1, 2);
      for (auto &[key, name] : names)
        name = "short";
      if (int m = n * 2; m > 0) {
        vector<int> gone;
        gone.push_back(m);
      }
      cerr << "end";
      queue<int> none; none.pop();
    }`,
  );
  expect(shown(replay, firstOn(replay, 18))).toMatchObject({
    pairs: "[(0, 0)]",
    cells: "{{r: 1, c: 2}, {r: 2, c: 1}}",
    names: '{(1, 2): "a name too long to lie in the string"}',
    heap: "[4]",
    pile: "['x']",
    ids: "{9}",
    chain: "[1, 2]",
    bits: "[0, 1, 0]",
    flags: "[[0, 1]]",
    vla: "[[0, 0], [6, 0]]",
    text: '"k"',
    line: "[(1, 0.5, true)]",
    box: "{held: 3}",
  });
  expect(shown(replay, firstOn(replay, 5))).toMatchObject({ this: "{held: 3}", it: "3" });
  expect(shown(replay, firstOn(replay, 16))).toMatchObject({ a: "1", b: "2" });
  expect(callsAt(replay.recording, firstOn(replay, 16))[0].name).toBe("add");
  expect(shown(replay, firstOn(replay, 20))).toMatchObject({ key: "(1, 2)", name: '"short"' });
  expect(shown(replay, firstOn(replay, 23))).toMatchObject({ m: "4", gone: "[4]" });
  expect(printsOf(replay)).toEqual([
    [18, "out", "5"],
    [25, "error", "end"],
  ]);
  expect([replay.recording.lines.at(-1), replay.recording.ending.kind]).toEqual([26, "crash"]);
});

test("Python shows its values, sees a change through another name, and stops on the line that throws", async () => {
  const replay = await watch(
    "python",
    `import collections, queue, sys
from math import *
Cell = collections.namedtuple("Cell", "r c")
class Node:
    def __init__(self): self.me = self
def mark(rows):
    rows[0][1] = True
    print("marked", end="")
def main():
    grid = [[0] * 2
            for _ in range(2)]
    mark(grid)
    seen, line, waiting = {(2, 1), (1, 2)}, collections.deque([Cell(1, 2)]), queue.Queue()
    count, node, long = collections.Counter("a"), Node(), [0] * 10**5
    waiting.put(1); long[1] = 3
    print("oh", file=sys.stderr)
    return grid[2]
main()
`,
  );
  const { recording, last } = replay;
  const call = firstOn(replay, 12);
  expect(recording.lines.slice(call - 1, call + 6)).toEqual([10, 12, 6, 7, 8, 12, 13]);
  const gridAt = (step) => textOf(variablesAt(recording, recording.callAt[call], step)[0].value);
  expect([call + 1, call + 2].map(gridAt)).toEqual(["[[0, 0], [0, 0]]", "[[0, True], [0, 0]]"]);
  expect(shown(replay, last)).toEqual({
    grid: "[[0, True], [0, 0]]",
    seen: "{(1, 2), (2, 1)}",
    line: "[{r: 1, c: 2}]",
    waiting: "[1]",
    count: '{"a": 1}',
    node: "{me: {me: {me: <Node>}}}",
    long: "[0, 3, 0 ×998, …]",
  });
  expect(printsOf(replay)).toEqual([
    [8, "out", "marked"],
    [16, "error", "oh\n"],
    [17, "error", expect.stringContaining("Traceback")],
  ]);
  expect(recording.lines[last]).toBe(17);
  expect(recording.ending).toEqual({ kind: "crash", cause: "IndexError: list index out of range" });
});

test("a hang and an endless recursion are cut at their limits", async () => {
  const run = await watcherOf(
    "c",
    "statues",
    `int n; void down() { n++; down(); }
    int main() { char rows[99]; read(0, rows, 72); if (rows[55] == 'S') down();
      for (;;) n++; }`,
  );
  const [deep, hung] = [await run(BOARDS[1]), await run(EMPTY)];
  expect([deep.recording.ending.kind, shown(deep, deep.last).n]).toEqual([
    "depth",
    `${LIMITS.depth - 1}`,
  ]);
  expect([hung.recording.ending.kind, hung.last + 1]).toEqual(["steps", LIMITS.steps]);
  const python = await watch("python", "n = 0\nwhile True: n += 1\n");
  expect([python.recording.ending.kind, shown(python, python.last).n]).toEqual([
    "steps",
    `${LIMITS.steps - 1}`,
  ]);
});

test("a run that was stuck inside a step is recorded up to that step", async () => {
  const replay = await watch("python", "a = 1\nb = 9 ** 9 ** 9\n", EMPTY, { stuckAt: 1 });
  expect(replay.recording).toMatchObject({ lines: [1, 2], ending: { kind: "seconds" } });
});
