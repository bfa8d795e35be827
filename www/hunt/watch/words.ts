/** What the user reads while watching a run. */

import type { Words } from "../../shared/lang.js";

export const RECORDING: Words = ["Recording the run…", "正在记录运行过程…"];
export const CANNOT_FOLLOW: Words = [
  "The page cannot follow this program step by step. That is no fault of the program, and Test still works.",
  "页面无法逐步跟踪这个程序。这不是程序的问题，“测试”仍然可用。",
];
export const tooLarge = (side: number): Words => [
  `A run can be watched on a board of up to ${side}×${side} cells.`,
  `只能在不超过 ${side}×${side} 的棋盘上观看运行。`,
];

export const STEP: Words = ["Step", "步骤"];
export const STEP_OF: Words = ["Step {0} of {1}", "第 {0} 步，共 {1} 步"];
export const LINE: Words = ["Line {0}", "第 {0} 行"];
export const FIRST: Words = ["First step", "第一步"];
export const BACK: Words = ["Step back", "后退一步"];
export const FORWARD: Words = ["Step forward", "前进一步"];
export const BACK_OVER: Words = ["Step back over calls", "后退并跳过调用"];
export const OVER: Words = ["Step over calls", "前进并跳过调用"];
export const OUT: Words = ["Step out of this call", "跳出当前调用"];
export const LAST: Words = ["Last step", "最后一步"];
export const PLAY: Words = ["Play the grid’s changes", "播放网格的变化"];
export const PAUSE: Words = ["Pause", "暂停"];

export const BEFORE_MOVES: Words = ["Before the moves", "走棋之前"];
export const IN_MOVE: Words = ["In move {0} of {1}", "第 {0} 手进行中（共 {1} 手）"];
export const AFTER_MOVE: Words = ["After move {0} of {1}", "第 {0} 手之后（共 {1} 手）"];
export const PREVIOUS_MOVE: Words = ["Previous move", "上一手"];
export const NEXT_MOVE: Words = ["Next move", "下一手"];
export const FIRST_WRONG: Words = ["First wrong move: {0}", "第一处错误：第 {0} 手"];
export const WRONG_UNSEEN: Words = [
  "Move {0} is the first that goes wrong, but it was not found in this recording.",
  "第 {0} 手最先出错，但这次记录中没有找到它。",
];

export const GRID: Words = ["Grid", "网格"];
export const NO_GRID: Words = [
  "No variable of this run looks like a grid or a list of cells.",
  "这次运行中没有像网格或格子列表的变量。",
];
export const NO_GRID_NOW: Words = ["{0} does not exist at this step.", "这一步还没有 {0}。"];
export const CELLS_OF: Words = ["Cells of {0}", "{0} 的格子"];
export const ABOUT_GAME: Words = [
  "The pieces are where the rules put them, and the labels are your “{0}”.",
  "棋子是按规则应有的局面，标签是你的 {0}。",
];
export const ABOUT_START: Words = [
  "Your “{0}”, over the board as it starts.",
  "你的 {0} 画在初始棋盘上。",
];
export const ABOUT_TURN: Words = [
  "Your “{0}”, over the statues as they stand after turn {1}.",
  "你的 {0}，雕像画在第 {1} 回合后的位置。",
];
export const ABOUT_NO_TURN: Words = [
  "Your “{0}”. The page cannot tell its turn, so it draws no statues.",
  "你的 {0}。无法确定它对应哪一回合，所以没有画出雕像。",
];
/** It follows one of the four above. */
export const CHOOSE_CELL: Words = [
  " Choose a cell to go to the line that last changed it.",
  "点一个格子，可跳到最后改动它的那一行。",
];
export const CHANGED: Words = ["just changed", "刚被改动"];
export const WRONG: Words = ["against the rules", "与规则不符"];
export const ABSENT: Words = ["{0} is not in {1}", "{0} 不在 {1} 中"];
export const PRESENT: Words = ["{0} is in {1}", "{0} 在 {1} 中"];
export const CHANGED_BY: Words = ["Line {0} changed it here.", "第 {0} 行刚改动了它。"];
export const UNCHANGED: Words = ["No line has changed it yet.", "还没有哪一行改动过它。"];
export const EARLIER: Words = ["Earlier change", "上一次改动"];
export const LATER: Words = ["Later change", "下一次改动"];

export const INDICES: Words = ["Indices", "下标"];
export const ROW: Words = ["row", "行"];
export const COLUMN: Words = ["col", "列"];
export const LAYER_INDEX: Words = ["layer", "层"];
export const FIRST_ROW: Words = ["Top row", "首行下标"];
export const FIRST_COLUMN: Words = ["Left col", "首列下标"];
export const LAYER: Words = ["Layer", "层"];
export const CHANGED_LAYER: Words = ["Latest: {0}", "最新：{0}"];
export const FOLLOW_LAYER: Words = ["Latest", "最新"];
export const ALL_LAYERS: Words = ["All", "全部"];

export const CALLS: Words = ["Calls", "调用栈"];
export const TOP_LEVEL: Words = ["top level", "顶层"];
export const MORE: Words = ["{0} more", "还有 {0} 项"];
export const NOT_KEPT: Words = ["{0} more, not recorded", "还有 {0} 项，未记录"];
export const LOCALS: Words = ["Variables of {0}", "{0} 的变量"];
export const GLOBALS: Words = ["Globals", "全局变量"];
export const NONE: Words = ["None yet.", "暂无。"];
export const WAS: Words = ["was {0}", "原为 {0}"];
export const OUTPUT: Words = ["Printed so far", "目前的输出"];
export const ERRORS: Words = ["Standard error", "标准错误"];
export const NEXT_PRINT: Words = ["Next print", "下一次输出"];
export const BAD_INDEX: Words = [
  "Line {1} uses the index {0}, which is out of range.",
  "第 {1} 行使用了越界的下标 {0}。",
];
export const GO_THERE: Words = ["Go there", "跳到那里"];

export const ENDED: Words = ["The program has ended.", "程序已结束。"];
export const ENDINGS = {
  exit: ["The program ends with the status {0}.", "程序以状态码 {0} 结束。"],
  crash: ["The program crashes on line {1}: {0}", "程序在第 {1} 行崩溃：{0}"],
  steps: [
    "The run is cut after {0} steps, on line {1}. It may be in an endless loop, or just be long.",
    "运行在 {0} 步后被截断，停在第 {1} 行。它可能陷入了死循环，也可能只是太长。",
  ],
  depth: [
    "The run is cut at {0} calls inside one another, on line {1}. The recursion may never end.",
    "运行在嵌套 {0} 层调用时被截断，停在第 {1} 行。递归可能不会结束。",
  ],
  seconds: [
    "The run is cut on line {1}, out of time: the limits are {0} seconds in all and {2} for one step.",
    "运行在第 {1} 行被截断：总共最多 {0} 秒，单步最多 {2} 秒。",
  ],
  elements: [
    "The run is cut on line {1}, as its values have come to {0} elements in all.",
    "运行在第 {1} 行被截断：记录的值已累计达到 {0} 个元素。",
  ],
  "out-of-memory": ["The program runs out of memory on line {1}.", "程序在第 {1} 行耗尽内存。"],
  "too-much-output": [
    "The run is cut on line {1}, as it has printed more than 1 MiB.",
    "运行在第 {1} 行被截断：输出已超过 1 MiB。",
  ],
} satisfies Record<string, Words>;
