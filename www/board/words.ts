/** The wording of a board's controls. What is said about a position comes from the core. */

import type { Words } from "../shared/lang.js";

export const TARGET: Words = [", can move here", "，可走"];

export const FIRST: Words = ["Start", "开头"];
export const BACK: Words = ["Back", "上一步"];
export const PLAY: Words = ["Autoplay", "播放"];
export const PAUSE: Words = ["Pause", "暂停"];
export const FORWARD: Words = ["Forward", "下一步"];
export const LAST: Words = ["End", "结尾"];
export const STEP: Words = ["Step", "步数"];
export const SPEED: Words = ["Speed", "速度"];
export const OF_SEARCH: Words = ["{0}: {1}", "{0}：{1}"];

export const OUTPUT: Words = ["Judge's output", "评测输出"];
export const REVEAL: Words = ["Show the verdict", "显示结果"];
export const PLACE: Words = ["Line {0}, column {1}: ", "第 {0} 行第 {1} 列："];
export const TEXT: Words = ["Puzzle text", "题目文本"];
export const OPEN: Words = ["Open in the playground", "在练习场中打开"];
export const NO_WASM: Words = [
  "The board cannot be drawn: WebAssembly is blocked here, or the browser is too old.",
  "无法绘制棋盘：此处禁用了 WebAssembly，或浏览器版本过旧。",
];
export const JOINED: Words = [
  "This board's lines seem to have been joined. Its author should give the text in default-value.",
  "这个棋盘的多行文本似乎被合并成了一行。请作者改用 default-value 属性提供文本。",
];
export const LOADING_ENGINE: Words = ["Loading the engine…", "正在加载引擎…"];
export const NO_ENGINE: Words = [
  "The engine did not load. Check the connection, and that gridplay-engine.js is beside gridplay.js.",
  "引擎加载失败。请检查网络，并确认 gridplay-engine.js 与 gridplay.js 在同一目录。",
];

export const TAKE_BACK: Words = ["Take back", "悔棋"];
export const RESTART: Words = ["Restart", "重来"];
export const RESET: Words = ["Reset", "重置"];
export const RARE_SIZES: Words = ["Beyond the contest", "超出原题范围"];

export const MEND: Words = ["Mend the text to go on.", "请先改正文本。"];
export const BACK_TO_START: Words = [
  "Click the board to go back to turn 0 and edit.",
  "点击棋盘可回到第 0 回合再编辑。",
];
export const BACK_TO_ATTEMPT: Words = [
  "This is the solution. Click the board to go back to your attempt.",
  "这是答案。点击棋盘可回到你的尝试。",
];
export const BACK_FROM_SEARCH: Words = [
  "This is the search. Click the board to go back to its start.",
  "正在演示搜索。点击棋盘可回到起点。",
];
export const OVER: Words = [
  "The game is over. Step back, or start another.",
  "对局已结束。可退回一步，或另开一局。",
];
export const COMPUTERS_TURN: Words = ["It is the computer's turn.", "轮到电脑走棋。"];
export const LET_IT_MOVE: Words = [
  "Click the board to let the computer move.",
  "点击棋盘让电脑走棋。",
];
export const SEE_ITS_MOVE: Words = [
  "The computer's reply is in the text. Click the board to see it.",
  "电脑的应着已写在文本中，点击棋盘查看。",
];
export const FAILED: Words = ["Take the move back, or try again.", "请悔棋或重试。"];
export const RANGE: Words = ["It must be from {0} to {1}.", "必须在 {0} 到 {1} 之间。"];
export const NO_CHANGE: Words = ["The board is already like that.", "棋盘已经是这样了。"];
export const QUESTION_KEPT: Words = [
  "That move belongs to the question, so it stays in the text.",
  "这一步属于题目，仍保留在文本中。",
];
export const NOTHING_TO_TAKE_BACK: Words = [
  "There is no move of yours to take back here.",
  "这里没有可悔的棋。",
];

export const DIAGRAM: Words = ["A diagram has no verdict.", "示意图没有判定结果。"];
export const SIDE_LINE: Words = ["Side line {0}", "分支 {0}"];
export const TO_MAIN_LINE: Words = ["Back to the main line", "回到主线"];
export const NO_ROOM: Words = [
  "The side lines would be too deep or too long.",
  "这样分支会嵌套过深或步数过多。",
];

export const MOVES: Words = ["Move list", "走法列表"];
export const EARLIER: Words = ["Earlier moves", "更早的走法"];
export const LATER: Words = ["Later moves", "之后的走法"];
export const WAITS: Words = ["waits", "不动"];
export const TAKES: Words = ["takes {0}", "吃 {0} 子"];
export const ALSO_RIGHT: Words = ["also right", "也正确"];
export const QUESTION: Words = ["exercise", "练习"];
/** What the colour beside a move means. */
export const TONES: Record<string, Words> = {
  red: ["red", "红方"],
  blue: ["blue", "蓝方"],
  good: ["wins", "获胜"],
  bad: ["illegal or lost", "不合法或告负"],
};

export const FIND: Words = ["Find the right move.", "请找出正确的走法。"];
export const RIGHT: Words = ["Right. Go on.", "正确，请继续。"];
export const WRONG: Words = ["Wrong.", "不对。"];
export const SOLVED: Words = ["Solved!", "解出来了！"];
export const MORE: Words = [
  "Right. There is another defence: try again to beat it too.",
  "正确。对方还有别的应法，再试一次把它也解开。",
];
export const TOLD: Words = ["This is the solution.", "这是答案。"];
export const HINT: Words = ["Hint", "提示"];
export const LOOK_AT: Words = ["Look at {0}.", "注意 {0}。"];
export const TELL: Words = ["Show the solution", "显示答案"];
export const AGAIN: Words = ["Try again", "再试一次"];
export const SKIP: Words = ["Click the board to go on at once.", "点击棋盘可立即继续。"];
export const BACK_TO_QUESTION: Words = [
  "Click the board to go back to the question.",
  "点击棋盘可回到题目。",
];
export const FINISHED: Words = [
  "Step through the moves, or try again.",
  "可以回看各步，或再试一次。",
];
