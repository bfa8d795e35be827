/** What the user reads during the search for the line, and of its result. */

import type { Words } from "../../shared/lang.js";
import type { Confidence, Reason } from "./ranking.js";

export const PREPARING: Words = ["Preparing small changes…", "正在准备各种小改动…"];
export const TRYING: Words = ["Trying small changes…", "正在逐个尝试小改动…"];
export const VERIFYING: Words = ["One helps. Testing it in full…", "有一处改动有效，正在完整测试…"];

/** `{0}` is the first line. */
export const HEADLINES: Record<Confidence, Words> = {
  sure: ["Look at line {0}.", "请看第 {0} 行。"],
  likely: ["The fault is probably on line {0}.", "问题很可能出在第 {0} 行。"],
  guess: ["Only a guess: start at line {0}.", "只是猜测：可以先看第 {0} 行。"],
  none: ["Nothing points to any one line.", "没有线索指向某一行。"],
};
export const TWO_LINES: Words = ["Look at lines {0} and {1}.", "请看第 {0} 行和第 {1} 行。"];

/** `{0}` is how many changes were tried. */
export const GROUNDS: Record<Confidence, Words> = {
  sure: [
    "With a small change there, your program gets every answer right in two whole tests.",
    "在那里稍作改动后，你的程序在两轮完整测试中答案全部正确。",
  ],
  likely: [
    "A small change there puts most of the failing cases right, but is not a proven fix.",
    "在那里稍作改动能纠正大部分出错的用例，但未能证实这就是正确的改法。",
  ],
  guess: [
    "None of {0} small changes makes your program right, so the fault may well be elsewhere.",
    "尝试了 {0} 处小改动，都不能让程序完全正确，所以问题也很可能在别处。",
  ],
  none: [
    "None of {0} small changes helps. A whole step may be missing, or there may be several faults.",
    "尝试了 {0} 处小改动，都没有效果。可能缺少了一整个步骤，也可能有多处错误。",
  ],
};
export const NOT_TRIED: Words = [
  "No changes could be tried on this program.",
  "无法对这个程序尝试改动。",
];
export const OUT_OF_TIME: Words = [
  "The search ran out of time before it had tried everything.",
  "时间已到，还有一些改动没来得及尝试。",
];
export const OR_ELSE: Words = ["A change here may do as well:", "改这里也可能有效："];

export const HINTS: Record<Reason, Words> = {
  comparison: ["Check the comparison.", "检查这里的比较。"],
  operator: ["Check the signs and operators.", "检查正负号和运算符。"],
  number: ["Check the values.", "检查这里的取值。"],
  offByOne: ["Something may be off by a little.", "可能有个值差了一点。"],
  table: ["Check each entry.", "逐项检查这里的值。"],
  text: ["Check what is in quotes.", "检查引号里的内容。"],
  name: ["Is each name the one that you meant?", "每个名字都是你想用的那个吗？"],
  parentheses: [
    "A macro takes its arguments as text. Does each have its parentheses?",
    "宏的参数是按文本替换的。每个参数都加括号了吗？",
  ],
  shared: [
    "Is this a list of its own, or the same one as another?",
    "这是一个独立的列表，还是和别处共用同一个？",
  ],
  order: ["Check the order.", "检查先后顺序。"],
  condition: [
    "Does the condition say all that it should, and no more?",
    "条件是否不多不少，正好完整？",
  ],
  statement: ["Should this statement be here as it is?", "这条语句该这样写在这里吗？"],
  indent: ["Check the indentation.", "检查缩进。"],
  reset: ["A variable may still hold an old value here.", "执行到这里时，某个变量可能还留着旧值。"],
  otherReset: ["Should another variable start afresh here too?", "这里是否还有别的变量也该重置？"],
  missingBefore: ["Something may be missing just before this.", "这一行之前可能少了点什么。"],
  missingAfter: ["Something may be missing just after this.", "这一行之后可能少了点什么。"],
  size: ["Is the array large enough?", "数组开得够大吗？"],
  stopped: [
    "The failing run goes wrong here. The cause may be earlier.",
    "程序运行到这里出了问题，原因可能在前面。",
  ],
  running: [
    "The run was here when its time ran out. Check that each loop round it ends.",
    "超时的时候程序正运行到这里。请检查包含它的每个循环是否都会结束。",
  ],
  decides: [
    "Had this condition once gone the other way, the game would have come out right. It may lack a check.",
    "这个条件只要有一次取相反的结果，对局就正确了。这里可能少了一个判断。",
  ],
  matters: [
    "The failing cases turn on this. A check may be missing near it.",
    "出错的用例取决于这一行，附近可能少了一个判断。",
  ],
  runs: ["This runs mostly in the cases that fail.", "这一行主要在出错的用例中执行。"],
};

export const LINE: Words = ["Line {0}", "第 {0} 行"];
export const SHOW_CHANGE: Words = ["Show the change", "显示改法"];
export const CHANGE: Words = ["The change", "改法"];
export const APPLY: Words = ["Apply the fix", "应用修改"];
export const APPLIED: Words = ["The fix is in your program.", "修改已应用到你的程序。"];
export const TEST_AGAIN: Words = ["Test it again", "再测一次"];
export const TAKE_BACK: Words = ["Take it back", "撤回修改"];
