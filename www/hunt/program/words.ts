/** The wording round the user's program. The report's own sentences come from the core. */

import type { Words } from "../../shared/lang.js";
import type { Language } from "../../shared/program-language.js";
import type { Fault } from "../runner/faults.js";

export const TITLE: Words = ["Program", "程序"];
export const LOADING: Words = ["Loading the editor…", "正在加载编辑器…"];
export const NO_EDITOR: Words = ["The editor could not be loaded.", "编辑器加载失败。"];
export const MY_PROGRAM: Words = ["My program", "我的程序"];
export const PASTE: Words = ["Paste your C, C++ or Python", "粘贴你的 C、C++ 或 Python 程序"];
export const ABOUT: Words = [
  "Paste your program and press Test. It is run on hundreds of cases, and the first that fails is made small and opened on the board. Then you can find the faulty line, or watch the program run.",
  "粘贴程序后点“测试”，即可用几百组数据对拍，并把第一组出错的输入缩小后在棋盘上打开。之后还能定位出错的代码行，或观察程序的运行过程。",
];
export const STAYS_HERE: Words = [
  "It all happens in this browser: nothing is sent anywhere.",
  "一切都在这个浏览器里完成，不会上传任何内容。",
];
export const TEST: Words = ["Test", "测试"];
export const RUN_HERE: Words = ["Run on this puzzle", "运行当前输入"];
export const LANGUAGE: Words = ["Language", "语言"];
export const JUDGE: Words = ["Judge", "评测站"];
export const STANDARD: Words = ["Standard", "语言标准"];
export const GUESS: Words = ["{0} (auto)", "{0}（自动）"];
export const WILL_DOWNLOAD: Words = [
  "The first run downloads {0} from this site: {1} MB, kept for next time.",
  "首次运行需从本站下载 {0}，共 {1} MB，之后会保留在浏览器中。",
];
/** For a page that can keep nothing. */
export const WILL_DOWNLOAD_AGAIN: Words = [
  "The first run downloads {0} from this site: {1} MB. Without HTTPS the page cannot keep it, so each visit may download it again.",
  "首次运行需从本站下载 {0}，共 {1} MB。本站未使用 HTTPS，页面无法保存它，每次访问都可能要重新下载。",
];
export const OTHER_LANGUAGE: Words = [
  "This looks like {0}, and the page runs only C, C++ and Python. The command line tests any language:",
  "这看起来是 {0}，而本页只能运行 C、C++ 和 Python。其他语言请用命令行对拍：",
];
export const NEEDS_SERVER: Words = [
  "A page opened as a file cannot load the compilers: it needs a web server. Run this in the page's folder, then open http://localhost:8000/",
  "以本地文件方式打开的页面无法加载编译器，需要一个 Web 服务器。请在本页所在的文件夹中运行下面的命令，再打开 http://localhost:8000/",
];

export const DOES_NOT_COMPILE: Words = ["The program does not compile.", "编译错误。"];
export const IF_THE_JUDGE_COMPILES: Words = [
  "If the judge takes it, check the language, and what differs from a judge, below.",
  "如果评测站能通过编译，请检查所选的语言，并看看下面与评测环境的区别。",
];
export const LINE: Words = ["Line {0}", "第 {0} 行"];
export const OUT_OF_BOUNDS: Words = ["Index {0} is out of bounds", "下标 {0} 越界"];
export const NO_ELEMENT: Words = ["There is no such element", "没有这个元素"];
export const STOPPED_HERE: Words = ["It was stopped here", "程序在这里被终止"];
export const JUDGED_AS: Words = ["Judged as on {0}, with {1}.", "按{0}的方式评测，使用 {1}。"];
export const JUDGED_AS_GUESSED: Words = [
  "Judged as on {0} (auto: the Judge menu changes it), with {1}.",
  "按{0}的方式评测（自动选择，可在“评测站”菜单中更改），使用 {1}。",
];
export const UNSURE: Words = [
  "The page cannot be sure what {0} will say.",
  "本页无法确定{0}会给出什么结果。",
];
export const TO_SETTLE: Words = [
  "To settle it, save the program as {0} and run this on your computer:",
  "要确定结果，请把程序保存为 {0}，再在自己的电脑上运行：",
];
export const COPY_COMMAND: Words = ["Copy the command", "复制命令"];
export const IN_THE_PAGE: Words = ["In the page:", "在本页中："];
export const ANOTHER_FAULT: Words = ["Another fault:", "另一处错误："];
export const YOUR_PROGRAM: Words = ["Your program", "你的程序"];
export const DETAILS: Words = ["Details", "详情"];
export const LOG: Words = ["The compiler's messages", "编译信息"];
export const ERRORS: Words = ["Standard error", "标准错误输出"];
export const STALE: Words = ["The program has changed since.", "此后程序已有改动。"];
export const STALE_SETTINGS: Words = [
  "That was with another language or judge.",
  "这是另一种语言或另一个评测平台下的结果。",
];
export const STALE_PUZZLE: Words = [
  "That was another puzzle: the board has changed since.",
  "这是之前那组输入的结果，此后棋盘已有改动。",
];
export const STALE_FAILURE: Words = [
  "The program has changed since. The next test tries this input first.",
  "此后程序已有改动。下次测试会先试这组输入。",
];

export const WARNINGS_FIRST: Words = [
  "Look at these warnings first. A value that is never set or never returned can act just like another mistake.",
  "请先看这些警告。未赋值的变量或缺少返回值的函数，其表现可能与别的错误一模一样。",
];
export const SHORT_READ: Words = [
  "From C++20 on, cin >> reads at most 7 characters into a char[8]. Make the array larger, or choose an earlier standard.",
  "从 C++20 起，cin >> 最多只往 char[8] 里读入 7 个字符。请把数组开大，或选择更早的标准。",
];
export const SHORT_LONG: Words = [
  "On this judge long has only 32 bits. If the program needs 64, write long long and 1LL, which have them everywhere.",
  "该评测站的 long 只有 32 位。如果程序需要 64 位，请改用 long long 和 1LL，它们在哪里都是 64 位。",
];
export const JUDGE_LACKS_NUMPY: Words = [
  "This judge has no NumPy, so the import fails there too.",
  "该评测站没有 NumPy，所以在那里导入同样会失败。",
];
export const LIBRARY_NAME: Words = [
  "The library has that name too, and so the judge refuses the program as well. Rename yours.",
  "这个名字与标准库中的名字冲突，评测站同样无法通过编译。请换一个名字。",
];
export const REFUSED_PRAGMA: Words = [
  "This judge refuses #pragma GCC optimize. Remove that line, and turn on O2 as you submit.",
  "该评测站禁止使用 #pragma GCC optimize。请删掉这一行，并在提交时开启 O2 优化。",
];
export const needsStandard = (year: number): Words => [
  `It seems to need C++${year}. Choose that in the menu here, and on the judge as you submit.`,
  `程序似乎需要 C++${year}。请在这里的菜单中选择它，提交时也要选择同一标准。`,
];

/** For the faults that may be the page's, and not the program's. */
export const ABOUT_FAULTS: Partial<Record<Fault, Words>> = {
  stack: [
    "The stack is full: calls were nested too deep, or local arrays are too large.",
    "栈溢出：递归太深，或局部数组太大。",
  ],
  exception: [
    "The library throws one when at() or substr() is out of range, when stoi() finds no number, and when a size is negative.",
    "at() 或 substr() 越界、stoi() 读不到数字、容器大小为负时，标准库都会抛出异常。",
  ],
  arrays: [
    "Its global arrays are far larger than a judge's memory. Check their sizes.",
    "全局数组远远超出了评测机的内存限制，请检查数组的大小。",
  ],
};

export const DIFFERENCES: Words = ["What differs from a judge", "与评测环境的区别"];

const CLANG: Words[] = [
  [
    "The compiler is Clang, made to follow the judge's GCC in its word sizes, its order of arguments and its buffers. Where it cannot, and the verdict may hang on that, the report says that it is unsure.",
    "编译器是 Clang，并在字长、参数求值顺序和输入输出缓冲上模仿评测机的 GCC。无法模仿且可能影响结果时，报告会说明无法确定。",
  ],
  [
    "An index out of bounds is reported, and the run goes on. What it finds there may differ on a judge.",
    "下标越界会被指出，但程序会继续运行。越界读到的内容可能与评测机上不同。",
  ],
  [
    "A run has 2 s and the judge's memory, and starts with no files. Recursion can go some 250,000 calls deep in Chrome and Edge, and perhaps only some thousands in other browsers. ONLINE_JUDGE is defined.",
    "每次运行限时 2 秒，内存限制与评测站相同，开始时没有任何文件。递归深度在 Chrome 和 Edge 中约为 25 万层，在其他浏览器中可能只有数千层。已定义 ONLINE_JUDGE。",
  ],
];

export const HOW_IT_DIFFERS: Record<Language, Words[]> = {
  c: CLANG,
  cpp: [
    ...CLANG,
    [
      "The library is libc++. GCC's own pb_ds and rope can be included but not used, and an exception cannot be caught.",
      "标准库是 libc++。GCC 特有的 pb_ds 和 rope 可以包含但不能使用；异常无法被捕获。",
    ],
  ],
  python: [
    [
      "This is CPython 3 with its standard library alone: no NumPy, and no Python 2.",
      "这里是 CPython 3，只有标准库：没有 NumPy，也不支持 Python 2。",
    ],
    [
      "It is slower than a judge's, so a run has 4 s. It has the judge's memory, and starts with no files.",
      "它比评测机上的慢，因此每次运行限时 4 秒。内存限制与评测站相同，开始时没有任何文件。",
    ],
    ["A thread runs to its end as soon as it is started.", "线程一旦启动，就会立即运行到结束。"],
  ],
};
