/**
 * The id and the name of each known mistake, for menus that must not wait for the engine.
 *
 * Do not edit this. Change the catalogues in `crate/src/hunt/`, and run
 * `GRIDPLAY_WRITE=1 cargo test --test document schema`.
 */

import type { Words } from "../shared/lang.js";
import type { Puzzle } from "../shared/puzzle.js";

// biome-ignore format: it is generated
export const MISTAKES: Record<Puzzle, Record<string, Words>> = {
  statues: {
    "no-stay": ["No staying put", "不能原地不动"],
    "no-up-left": ["No step up-left", "漏了左上"],
    "no-up": ["No step up", "漏了向上"],
    "no-up-right": ["No step up-right", "漏了右上"],
    "no-left": ["No step left", "漏了向左"],
    "no-right": ["No step right", "漏了向右"],
    "no-down-left": ["No step down-left", "漏了左下"],
    "no-down": ["No step down", "漏了向下"],
    "no-down-right": ["No step down-right", "漏了右下"],
    "no-diagonals": ["No diagonals", "不能斜着走"],
    "onto-statue": ["Stepping onto a statue", "走到雕像上"],
    "ignores-fall": ["The falling statue is not checked", "没检查是否会被砸中"],
    "fall-first": ["Statues fall first", "雕像先下落"],
    "visited-once": ["Visited cells not kept per turn", "访问标记没有区分回合"],
    "no-first-row": ["The first row left out", "漏了第一行"],
    "no-first-column": ["The first column left out", "漏了第一列"],
    "no-first-row-statues": ["The first row's statues left out", "漏了第一行的雕像"],
    "wraps": ["Wrapping at the edge", "越过边界绕回"],
    "stops-early": ["Stopping a turn too early", "少模拟了一回合"],
    "no-return": ["No coming back to a cell", "不能回到走过的格子"],
    "negative-index": ["A negative row index", "行下标为负"],
    "in-place": ["Statues moved in place from the top", "从上往下原地移动雕像"],
    "too-few-turns": ["Stopping several turns too early", "少模拟了好几回合"],
    "floor-stays": ["Maria is lifted, but not the floor", "抬高了 Maria，却没抬高底边"],
  },
  capture: {
    "swapped": ["Row and column swapped", "行列读反了"],
    "jumps": ["Jumps allowed", "允许跳着走"],
    "source-unchecked": ["The source is not checked", "没检查起点"],
    "target-unchecked": ["The target is not checked", "没检查终点"],
    "runs-apart": ["Runs that needn't touch", "双方棋子不必相邻"],
    "gaps": ["Gaps allowed", "允许中间断开"],
    "no-n2-against-1": ["N−2 against 1 missing", "漏了 N−2 吃 1"],
    "no-n3-against-1": ["N−3 against 1 missing", "漏了 N−3 吃 1"],
    "no-n3-against-2": ["N−3 against 2 missing", "漏了 N−3 吃 2"],
    "large-patterns-at-4": ["N > 4 patterns used at N = 4", "N = 4 时用了 N > 4 的规则"],
    "full-line": ["A full line captures", "整行占满也吃子"],
    "one-line": ["Only one of two lines captures", "行和列只吃了一个"],
    "waiter-captures": ["The side that didn't move captures", "没走棋的一方也吃子"],
    "left-line": ["The line that was left captures", "离开的那条线也吃子"],
    "no-blocked-loss": ["No loss when blocked", "无路可走不判负"],
    "strict-count": ["< for ≤ in the piece count", "棋子数的 ≤ 写成了 <"],
    "reads-on": ["Reading on after the end", "结束后还继续读入"],
    "takes-one": ["Only one of two pieces taken", "两枚只吃了一枚"],
    "fixed-limit": ["A fixed piece limit", "判负的棋子数写死了"],
    "no-edge-check": ["The board's edge is not checked", "没检查棋盘边界"],
  },
};
