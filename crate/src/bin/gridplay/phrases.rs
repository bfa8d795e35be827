//! What the commands have to say.

gridplay::phrases! {
    ERROR = "", "error: {0}", "错误：{0}";
    WARNING = "", "warning: {0}:{1}", "警告：{0}:{1}";
    CANNOT_READ = "", "cannot read {0}: {1}", "无法读取 {0}: {1}";
    NO_OUTPUT = "", "cannot write the output: {0}", "无法写入输出：{0}";

    NO_SEARCH = "",
        "A search is drawn only on an 8×8 Statues board that is no diagram and no question, and has no mistake.",
        "只有 8×8 的雕像棋盘才能画出搜索过程，示意图、练习题和演示错误的棋盘除外。";
    NO_SUCH_LINE = "",
        "the text has no side line “{0}”; the first that replaces move 3 is called 3a",
        "文本中没有名为“{0}”的分支；替换第 3 步的第一条分支名为 3a";
    NOT_TO_A_TERMINAL = "",
        "a picture cannot be printed to a terminal; use --out FILE",
        "图片不能输出到终端；请使用 --out 文件名";
    NO_FONT = "",
        "no font on this machine has “{0}”, so nothing was written. Install one that has, such as Noto Sans CJK for Chinese; or name one with --font FILE; or draw SVG, which uses the reader's fonts",
        "本机没有任何字体包含“{0}”，因此没有写入任何文件。请安装相应字体（中文可用 Noto Sans CJK），或用 --font 指定字体文件，或改用 SVG（它使用读者的字体）";
    NOT_A_FONT = "", "{0}: is not a TrueType or OpenType font", "{0}: 不是 TrueType 或 OpenType 字体";
    TOO_MANY_PIXELS = "",
        "the picture would be {0} by {1} pixels, which is over {2} million; use fewer steps or a smaller --scale",
        "图片将有 {0}×{1} 像素，超过了 {2} 百万像素；请减少步数或调小 --scale";
    CANNOT_DRAW = "", "cannot draw the picture: {0}", "无法绘制图片：{0}";
    NOT_A_FILE = "", "{0}: is not a file", "{0}: 不是文件";
    OVER_THE_LESSON = "",
        "{0}: is the lesson itself, whose boards would be lost; give --out another folder",
        "{0}: 就是教程文件本身，覆盖后棋盘会丢失；请为 --out 指定另一个文件夹";
    RENDERED = "", "{0}: written, with {1} picture{1s} beside it.", "{0}: 已写入，同一文件夹中有 {1} 张图片。";
    NOT_A_PUZZLE = "",
        "{0}\nThis does not look like a {1} text, so no link was made; use --force to make one anyway",
        "{0}\n这看起来不是 {1} 的文本，因此没有生成链接；如仍要生成请加 --force";
    PAST_THE_END = "",
        "warning: there is no step {0}, so the link opens at the last, {1}",
        "警告：没有第 {0} 步，链接将停在最后一步（第 {1} 步）";
    LONG_LINK = "",
        "warning: the link has {0} characters, and Firefox opens none over {1}; share the file instead",
        "警告：链接有 {0} 个字符，而 Firefox 无法打开超过 {1} 个字符的链接；请改为分享文件";

    EXISTS = "",
        "{0}: already exists, so nothing was written; use --force to overwrite",
        "{0}: 已存在，因此没有写入任何文件；如需覆盖请加 --force";
    IN_THE_WAY = "",
        "{0}: is in the way, so nothing was written",
        "{0}: 占用了要写入的位置，因此没有写入任何文件";
    CANNOT_WRITE = "", "{0}: cannot be written: {1}", "{0}: 无法写入: {1}";
    WROTE = "", "{0}: wrote {1} tests (seed {2}).", "{0}: 已写入 {1} 组测试数据（种子 {2}）。";
    WROTE_JUMPS = "",
        "{0} more in jumps/ depend on the one-step rule, which the judge probably never tests.",
        "另有 {0} 组在 jumps/ 中，它们依赖“每步只走一格”的规则，评测数据很可能没有考查这一点。";
    UPLOAD = "",
        "Upload it as it is, as the test data of a problem of your own on Luogu, and submit your program there.",
        "在洛谷新建一道自己的题目，把它原样上传为测试数据，再提交你的程序即可。";
    STALE = "",
        "warning: not of this pack, and left in place: {0} file{0s}, from {1} to {2}. Delete what is stale before you use the folder.",
        "警告：从 {1} 到 {2} 的 {0} 个文件不属于这套数据，已原样保留。使用这个文件夹之前，请先删除过时的文件。";

    CANNOT_RUN = "", "{0}: cannot be run: {1}", "{0}: 无法运行: {1}";
    NO_SUCH_COMMAND = "",
        "{0}: no such command. No shell is used: give the program and its arguments as separate words, and write ./name for one in this folder",
        "{0}: 找不到这个命令。这里不经过 shell：请把程序和参数分开写，当前目录下的程序请写成 ./name";
    INTERRUPTED = "", "Interrupted. Your program was stopped.", "已中断，你的程序已被终止。";
    TESTING = "", "testing", "测试中";
    SHRINKING = "", "shrinking", "正在缩小输入";
    DIAGNOSING = "", "looking for the cause", "正在查找错因";
    TRY_TIMEOUT = "", "To allow more time, use --timeout SECONDS.", "如需放宽时限，请用 --timeout 秒数。";
    TRY_STRICT = "", "To fail such a program, use --strict.", "如需把这种情况判为错误，请加 --strict。";
    TRY_BAEKJOON = "",
        "To test it for Baekjoon, use --judge baekjoon.",
        "如需按 Baekjoon 的格式测试，请加 --judge baekjoon。";
    TRY_CODEFORCES = "",
        "To test it for Codeforces, use --judge codeforces.",
        "如需按 Codeforces 的格式测试，请加 --judge codeforces。";
    ANOTHER_FAULT = "", "=== Another fault ===", "=== 另一处错误 ===";
    INPUT = "", "Input:", "输入：";
    EXPECTED = "", "Expected output:", "正确输出：";
    ACTUAL = "", "Your output:", "你的输出：";
    ANSWER = "", "Your output, without its debugging prints:", "你的输出（已略去调试输出）：";
    ERRORS = "", "The end of its standard error:", "标准错误输出的末尾：";
    NOTHING = "", "(nothing)", "（空）";
    LINK = "", "Step through it:", "逐步查看：";
}
