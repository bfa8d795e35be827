/** The wording of the author's tools. */

import type { Words } from "../../shared/lang.js";

export const MEND_FIRST: Words = ["Mend the text to annotate it.", "请先改正文本，再作批注。"];

export const PART: Words = ["Annotation tools", "批注工具"];
export const PARTS = {
  draw: ["Draw", "绘图"],
  exercise: ["Exercise", "练习"],
} satisfies Record<string, Words>;

export const TOOL: Words = ["Tool", "工具"];
export const TOOLS = {
  move: ["Move pieces", "走棋"],
  arrow: ["Arrow", "箭头"],
  ring: ["Ring", "圆圈"],
  cross: ["Cross", "叉"],
  dot: ["Dot", "圆点"],
  tint: ["Tint", "底色"],
  label: ["Label", "文字"],
  crop: ["Crop to a diagram", "裁成示意图"],
} satisfies Record<string, Words>;
export const COLOR: Words = ["Colour", "颜色"];
export const COLORS = {
  good: ["Green: good", "绿色：好"],
  bad: ["Dark red: bad", "深红：坏"],
  gold: ["Gold", "金色"],
  red: ["Red", "红色"],
  blue: ["Blue", "蓝色"],
} satisfies Record<string, Words>;
export const LABEL_TEXT: Words = ["The label's text", "标注的文字"];
export const WIPE: Words = ["Clear the marks", "清除标记"];
export const WHOLE_BOARD: Words = ["Whole board", "整个棋盘"];

export const HOW_BY_MOUSE: Words = [
  "Right-drag for an arrow, right-click for a ring. Shift and Alt change the colour.",
  "右键拖动画箭头，右键单击画圆圈；按住 Shift 或 Alt 可换颜色。",
];
export const HOW_BY_TOUCH: Words = ["Choose a tool, then tap the board.", "先选工具，再点棋盘。"];
export const HOW_TO_MARK: Words = [
  "Choose a cell. Choose it again to rub out.",
  "点选一格；再点一次即可擦除。",
];
export const HOW_TO_SPAN = {
  arrow: ["Drag, or choose its start and then its end.", "拖动，或先后点选起点和终点。"],
  crop: ["Drag a rectangle, or choose two corners.", "拖出一个矩形，或点选两个对角。"],
} satisfies Record<string, Words>;
export const HOW_TO_END: Words = ["From ({0},{1}) to where?", "从 ({0},{1}) 到哪一格？"];

export const TITLE: Words = ["Title", "标题"];
export const CAPTION: Words = ["Caption", "解说"];
export const ABOUT_START: Words = ["About the start", "关于开局"];
export const ABOUT_MOVE: Words = ["About move {0}", "关于第 {0} 步"];

export const PROMOTE: Words = ["Make main line", "设为主线"];
export const DELETE_REST: Words = ["Delete from here", "从此步起删除"];
export const DELETE_LINE: Words = ["Delete this line", "删除此分支"];
export const KEEP_TRY: Words = ["Write this try into the text", "把这次尝试写入文本"];
export const ONLY_A_TRY: Words = [
  "These moves are only a try. The question is unchanged.",
  "这些走法只是尝试，题目没有改变。",
];
export const KEEP: Words = ["Keep", "保留"];
export const DROP: Words = ["Drop", "放弃"];
export const WHOLE_LIST: Words = ["Show the whole list", "展开列表"];

export const HOW_TO_ASK: Words = [
  "Play the solution on the board. Then step back to where the reader is to begin.",
  "先在棋盘上走出答案，再退回到读者开始作答的局面。",
];
export const HOW_TO_ASK_IN_EDIT: Words = [
  "Step to where the reader is to begin. For a route of your own, choose Play first.",
  "请转到读者开始作答的局面。若要自己走出路线，请先切换到“试玩”。",
];
export const ASK_HERE: Words = ["Ask from here", "从此处出题"];
export const TO_EXPOSE: Words = ["Ask for a counter-example to", "要求构造反例，暴露这个错误"];
export const SET_THE_START: Words = [
  "The reader starts from this board, and changes it until the outputs differ.",
  "读者从这个棋盘开始改动，直到两个程序的输出不同。",
];
export const TO_QUESTION: Words = ["Go to the question", "回到题目"];
export const UNASK: Words = ["Remove the exercise", "取消练习"];
export const PROMPT: Words = ["Question", "题目"];
export const FEEDBACK: Words = ["Feedback", "反馈"];
export const WHY_WRONG: Words = ["Why it is wrong", "错在哪里"];
export const HINTS: Words = ["Hints", "提示"];
export const ONE_A_LINE: Words = ["One a line, given in turn", "每行一条，依次给出"];
export const IS_RIGHT: Words = ["Also a right answer", "这也是正确答案"];
export const PREVIEW: Words = ["Preview", "预览"];
export const PLAY_TO_ADD: Words = ["Choose Play to add moves.", "切换到“试玩”才能添加走法。"];

/** What a position is to the reader, and what the author can do there. */
export const ROLES = {
  before: [
    ["Lead-in", "铺垫"],
    ["The reader can look back at this.", "读者可以回看这一步。"],
  ],
  aside: [
    ["Aside", "题外分支"],
    ["This line does not pass through the question.", "这条线不经过题目的局面。"],
  ],
  unanswered: [
    ["The start", "起点"],
    ["Play the solution from here.", "请从这里走出答案。"],
  ],
  ruled: [
    ["The start", "起点"],
    [
      "The rules judge the reader, unless you play a solution.",
      "若不走出答案，则按规则判断读者的对错。",
    ],
  ],
  question: [
    ["The start", "起点"],
    [
      "Play another move to add a wrong try or a second answer.",
      "在此另走一步，可添加错误尝试或另一个答案。",
    ],
  ],
  answer: [
    ["Answer", "答案"],
    ["The reader must find this move.", "读者要找出这一步。"],
  ],
  alsoRight: [
    ["Another answer", "另一个答案"],
    ["The reader may play this instead.", "读者也可以这样走。"],
  ],
  mistake: [
    ["Wrong try", "错误尝试"],
    ["Play on to show why. It is then taken back.", "可以续走以说明原因；演示后会自动退回。"],
  ],
  refutation: [
    ["After a wrong try", "错误的后续"],
    ["This is played out, then taken back.", "这一步会自动演示，随后退回。"],
  ],
  reply: [
    ["Reply", "应着"],
    [
      "It is played for the reader. Step back and play another to add a defence.",
      "这一步自动走出。退回一步另走，可添加别的应法。",
    ],
  ],
  defence: [
    ["Another defence", "另一种应法"],
    ["The reader meets it on a later go.", "读者再试时会遇到它。"],
  ],
  broken: [
    ["No answer", "不能作答案"],
    ["This move is illegal or fatal. Delete it.", "这一步不合法或会输，请删除。"],
  ],
} satisfies Record<string, [name: Words, advice: Words]>;

export const READERS_VIEW: Words = [
  "This is the question as its reader sees it.",
  "这是读者看到的题目。",
];
export const NO_ANALYSIS: Words = [
  "A diagram is only a figure, so the engine has nothing to say of it.",
  "示意图只是插图，引擎不作分析。",
];
export const NO_ANSWER_YET: Words = [
  "The exercise has no answer yet. Play one from the question.",
  "这道练习还没有答案，请从题目的局面走出答案。",
];
