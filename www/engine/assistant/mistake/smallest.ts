/**
 * What the search for each mistake's smallest counter-example finds: the input, if there is one, and
 * how small it is. The search itself would add 20 kB to the engine's script.
 *
 * Do not edit this. Run `GRIDPLAY_WRITE=1 cargo test --test document schema`.
 */

import type { Words } from "../../../shared/lang.js";
import type { Puzzle } from "../../../shared/puzzle.js";

// biome-ignore format: it is generated
export const SMALLEST: Record<Puzzle, Record<string, [input: string | null, size: Words]>> = {
  statues: {
    "no-stay": [".......A\n........\n........\n........\n........\nS.......\n.S......\nM.......\n",["The smallest on the contest's board has 2 statues.","比赛棋盘上最小的反例有 2 座雕像。"]],
    "no-up-left": [".......A\n........\n........\n........\n........\n.SS.....\nS.......\nM.......\n",["The smallest on the contest's board has 3 statues.","比赛棋盘上最小的反例有 3 座雕像。"]],
    "no-up": [".......A\n........\nSSSS....\n........\n........\n.S......\n.S......\nM.......\n",["The smallest on the contest's board has 6 statues.","比赛棋盘上最小的反例有 6 座雕像。"]],
    "no-up-right": [".......A\n........\n........\n........\n........\n........\nS.......\nMS......\n",["The smallest on the contest's board has 2 statues.","比赛棋盘上最小的反例有 2 座雕像。"]],
    "no-left": [".......A\n........\nS.......\n.SS.....\n........\nS.S.....\n.S......\nM.......\n",["The smallest on the contest's board has 6 statues.","比赛棋盘上最小的反例有 6 座雕像。"]],
    "no-right": [".......A\n........\n........\n........\n........\n.S......\nS.......\nM.......\n",["The smallest on the contest's board has 2 statues.","比赛棋盘上最小的反例有 2 座雕像。"]],
    "no-down-left": [".......A\n.SSS....\n........\n...SS...\nSSS.....\n........\n........\nM.......\n",["The smallest on the contest's board has 8 statues.","比赛棋盘上最小的反例有 8 座雕像。"]],
    "no-down": [null,["There is none on the contest's board: Maria and Anna must stand elsewhere.","比赛棋盘上不存在反例：Maria 和 Anna 得站在别处才行。"]],
    "no-down-right": [".......A\n........\n........\nSSS.....\n........\n........\n.S......\nM.......\n",["The smallest on the contest's board has 4 statues.","比赛棋盘上最小的反例有 4 座雕像。"]],
    "no-diagonals": [".......A\n........\n........\n........\n........\n........\nS.......\nMS......\n",["The smallest on the contest's board has 2 statues.","比赛棋盘上最小的反例有 2 座雕像。"]],
    "onto-statue": [".......A\n........\n........\n........\n........\n........\nSS......\nM.......\n",["The smallest on the contest's board has 2 statues.","比赛棋盘上最小的反例有 2 座雕像。"]],
    "ignores-fall": [".......A\n........\n........\n........\n........\n........\nSS......\nM.......\n",["The smallest on the contest's board has 2 statues.","比赛棋盘上最小的反例有 2 座雕像。"]],
    "fall-first": [".......A\n........\n........\n........\n........\n........\nS.......\nM.......\n",["The smallest on the contest's board has 1 statue.","比赛棋盘上最小的反例有 1 座雕像。"]],
    "visited-once": [".......A\n........\n........\n........\n........\nS.......\n.S......\nM.......\n",["The smallest on the contest's board has 2 statues.","比赛棋盘上最小的反例有 2 座雕像。"]],
    "no-first-row": [".......A\n........\n........\n........\n........\n........\n........\nM.......\n",["The smallest on the contest's board has 0 statues.","比赛棋盘上最小的反例有 0 座雕像。"]],
    "no-first-column": [".......A\n........\n........\n........\n........\n........\n.S......\nM.......\n",["The smallest on the contest's board has 1 statue.","比赛棋盘上最小的反例有 1 座雕像。"]],
    "no-first-row-statues": [".S.....A\nS.......\n.S......\n........\n.S......\n........\n.S......\nM.......\n",["The smallest on the contest's board has 5 statues.","比赛棋盘上最小的反例有 5 座雕像。"]],
    "wraps": [".......A\n........\n........\n........\n........\n........\nSS......\nM.......\n",["The smallest on the contest's board has 2 statues.","比赛棋盘上最小的反例有 2 座雕像。"]],
    "stops-early": ["SS.....A\n........\n.S......\n........\n.S......\n........\n.S......\nM.......\n",["The smallest on the contest's board has 5 statues.","比赛棋盘上最小的反例有 5 座雕像。"]],
    "no-return": ["SSS....A\n........\n........\n.SSS....\nS.......\n...S....\n........\nM.......\n",["The smallest known on the contest's board has 8 statues, and none has fewer than 4.","比赛棋盘上已知最小的反例有 8 座雕像；任何反例都不少于 4 座。"]],
    "negative-index": ["S......A\n.S......\n........\n........\n........\n........\n........\nMSSSSSSS\n",["The smallest known on the contest's board has 9 statues, and none has fewer than 4.","比赛棋盘上已知最小的反例有 9 座雕像；任何反例都不少于 4 座。"]],
    "in-place": [".......A\n........\n........\n........\n........\n........\nSS......\nM.......\n",["The smallest on the contest's board has 2 statues.","比赛棋盘上最小的反例有 2 座雕像。"]],
    "too-few-turns": [".......A\nSS......\n.S......\n........\n.S......\n........\n.S......\nM.......\n",["The smallest on the contest's board has 5 statues.","比赛棋盘上最小的反例有 5 座雕像。"]],
    "floor-stays": [".......A\n........\n........\n........\n........\nSSS.....\n........\nM.......\n",["The smallest on the contest's board has 3 statues.","比赛棋盘上最小的反例有 3 座雕像。"]],
  },
  capture: {
    "swapped": ["4 1\n2 1 2 2\n",["The smallest has 1 move, from the usual start at N = 4.","最小的反例有 1 步（N = 4，标准开局）。"]],
    "jumps": ["4 1\n1 1 2 2\n",["The smallest has 1 move, from the usual start at N = 4.","最小的反例有 1 步（N = 4，标准开局）。"]],
    "source-unchecked": ["4 1\n3 1 3 2\n",["The smallest has 1 move, from the usual start at N = 4.","最小的反例有 1 步（N = 4，标准开局）。"]],
    "target-unchecked": ["4 1\n1 1 2 1\n",["The smallest has 1 move, from the usual start at N = 4.","最小的反例有 1 步（N = 4，标准开局）。"]],
    "runs-apart": ["4 1\n2 1 2 2\n",["The smallest has 1 move, from the usual start at N = 4.","最小的反例有 1 步（N = 4，标准开局）。"]],
    "gaps": ["4 2\n2 1 2 2\n3 1 2 1\n",["The smallest has 2 moves, from the usual start at N = 4.","最小的反例有 2 步（N = 4，标准开局）。"]],
    "no-n2-against-1": ["4 2\n1 2 2 2\n3 1 3 2\n",["The smallest has 2 moves, from the usual start at N = 4.","最小的反例有 2 步（N = 4，标准开局）。"]],
    "no-n3-against-1": ["6 4\n1 2 2 2\n4 1 4 2\n2 2 3 2\n5 1 5 2\n",["The smallest has 4 moves, from the usual start at N = 6.","最小的反例有 4 步（N = 6，标准开局）。"]],
    "no-n3-against-2": ["6 4\n2 1 2 2\n4 1 4 2\n1 1 2 1\n4 2 4 1\n",["The smallest has 4 moves, from the usual start at N = 6.","最小的反例有 4 步（N = 6，标准开局）。"]],
    "large-patterns-at-4": ["4 2\n2 1 2 2\n4 2 3 2\n",["The smallest has 2 moves, from the usual start at N = 4.","最小的反例有 2 步（N = 4，标准开局）。"]],
    "full-line": ["4 2\n2 1 2 2\n3 1 3 2\n",["The smallest has 2 moves, from the usual start at N = 4.","最小的反例有 2 步（N = 4，标准开局）。"]],
    "one-line": ["4 4\n1 2 2 2\n3 4 3 3\n2 4 3 4\n3 1 3 2\n",["The smallest has 4 moves, from the usual start at N = 4.","最小的反例有 4 步（N = 4，标准开局）。"]],
    "waiter-captures": ["4 2\n2 1 2 2\n4 2 3 2\n",["The smallest has 2 moves, from the usual start at N = 4.","最小的反例有 2 步（N = 4，标准开局）。"]],
    "left-line": ["4 4\n2 1 2 2\n4 3 3 3\n2 2 3 2\n3 1 2 1\n",["The smallest has 4 moves, from the usual start at N = 4.","最小的反例有 4 步（N = 4，标准开局）。"]],
    "no-blocked-loss": ["4 7\n1 2 2 2\n4 3 3 3\n2 2 3 2\n4 4 4 3\n1 3 2 3\n3 4 4 4\n2 4 3 4\n",["The smallest has 7 moves, from the usual start at N = 4.","最小的反例有 7 步（N = 4，标准开局）。"]],
    "strict-count": ["4 8\n2 1 2 2\n3 1 2 1\n1 3 2 3\n4 1 3 1\n1 2 1 1\n3 4 3 3\n2 4 3 4\n3 1 3 2\n",["The smallest has 8 moves, from the usual start at N = 4.","最小的反例有 8 步（N = 4，标准开局）。"]],
    "reads-on": ["4 8\n1 2 2 2\n4 3 3 3\n2 2 3 2\n4 4 4 3\n1 3 2 3\n3 4 4 4\n2 4 3 4\n1 1 1 1\n",["The smallest has 8 moves, from the usual start at N = 4.","最小的反例有 8 步（N = 4，标准开局）。"]],
    "takes-one": ["6 4\n2 1 2 2\n4 1 4 2\n1 1 2 1\n4 2 4 1\n",["The smallest has 4 moves, from the usual start at N = 6.","最小的反例有 4 步（N = 6，标准开局）。"]],
    "fixed-limit": ["6 33\n2 6 2 5\n6 3 5 3\n3 6 3 5\n5 1 5 2\n1 4 2 4\n5 3 6 3\n1 5 1 4\n6 3 5 3\n2 4 3 4\n5 6 5 5\n3 4 4 4\n6 2 6 3\n4 4 4 5\n6 6 6 5\n3 5 3 6\n4 6 5 6\n3 6 3 5\n5 6 5 5\n2 5 2 4\n6 4 5 4\n2 4 2 5\n5 4 5 5\n2 5 2 6\n5 3 5 4\n2 6 2 5\n5 4 5 5\n4 5 4 6\n6 3 6 4\n4 6 4 5\n6 4 5 4\n3 5 3 4\n5 4 5 5\n3 4 3 5\n",["The smallest known at N = 6 has 33 moves, and none there has fewer than 3.","N = 6 时已知最小的反例有 33 步；任何反例都不少于 3 步。"]],
    "no-edge-check": ["4 1\n1 1 1 0\n",["The smallest has 1 move, from the usual start at N = 4.","最小的反例有 1 步（N = 4，标准开局）。"]],
  },
};
