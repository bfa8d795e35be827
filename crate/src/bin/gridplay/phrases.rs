//! What the commands have to say.

gridplay::phrases! {
    ERROR = "", "error: {0}", "错误：{0}";
    WARNING = "", "warning: {0}:{1}", "警告：{0}:{1}";
    CANNOT_READ = "", "cannot read {0}: {1}", "无法读取 {0}: {1}";
    NO_OUTPUT = "", "cannot write the output: {0}", "无法写入输出：{0}";

    JUDGE_IS_FOR_STATUES = "", "--judge is for statues only", "--judge 只适用于 statues";
    EXISTS = "",
        "{0}: already exists, so nothing was written; use --force to overwrite",
        "{0}: 已存在，因此没有写入任何文件；如需覆盖请加 --force";
    IN_THE_WAY = "",
        "{0}: is in the way of the pack, so nothing was written",
        "{0}: 占用了测试数据需要的位置，因此没有写入任何文件";
    CANNOT_WRITE = "", "{0}: cannot be written: {1}", "{0}: 无法写入: {1}";
    WROTE = "", "{0}: wrote {1} tests (seed {2}).", "{0}: 已写入 {1} 组测试数据（种子 {2}）。";
    WROTE_JUMPS = "",
        "{0} more in jumps/ depend on the one-step rule, which the judge probably never tests.",
        "另有 {0} 组在 jumps/ 中，它们依赖“每步只走一格”的规则，评测数据很可能没有考查这一点。";

    CANNOT_RUN = "", "{0}: cannot be run: {1}", "{0}: 无法运行: {1}";
    NO_SUCH_COMMAND = "",
        "{0}: no such command. No shell is used: give the program and its arguments as separate words, and write ./name for one in this folder",
        "{0}: 找不到这个命令。这里不经过 shell：请把程序和参数分开写，当前目录下的程序请写成 ./name";
    INTERRUPTED = "", "Interrupted. Your program was stopped.", "已中断，你的程序已被终止。";
    TESTING = "", "testing", "测试中";
    SHRINKING = "", "shrinking", "正在缩小输入";
    PASSED = "",
        "No difference in {0} pack cases and {1} fresh case{1s} (seed {2}).",
        "{0} 组固定数据和 {1} 组随机数据均未发现差异（种子 {2}）。";
    JUMPS_NOTE = "",
        "Note: your program differs on a move that is not one step. The statement forbids such jumps, but a published solution allows them, so the judge probably never tests them. Going on; --strict stops here.",
        "提示：你的程序在“不止走一格”的走法上与标准答案不同。题面禁止这样跳着走，但有一份公开题解允许，所以评测数据很可能没有考查。测试继续；加上 --strict 则会在此停下。";

    WRONG_ANSWER = "", "Wrong answer on case {0} (seed {1}).", "第 {0} 组数据答案错误（种子 {1}）。";
    CRASHED = "",
        "Your program crashed on case {0} (seed {1}).",
        "你的程序在第 {0} 组数据上崩溃了（种子 {1}）。";
    HUNG = "",
        "Your program was still running after {2} ms on case {0} (seed {1}), and was stopped.",
        "你的程序在第 {0} 组数据上运行 {2} 毫秒后仍未结束（种子 {1}），已被终止。";
    FLOODED = "",
        "Your program printed more than {2} KiB on case {0} (seed {1}), and was stopped.",
        "你的程序在第 {0} 组数据上的输出超过了 {2} KiB（种子 {1}），已被终止。";
    UNREAD = "",
        "It never read its standard input. Does it open a file instead, as freopen does?",
        "它没有读取标准输入。是不是改成了读文件（例如 freopen）？";
    SHRUNK_STATUES = "", "Shrunk from {0} statue{0s} to {1}.", "雕像已从 {0} 座缩减到 {1} 座。";
    SHRUNK_MOVES = "", "Shrunk from {0} move{0s} to {1}.", "对局已从 {0} 步缩减到 {1} 步。";
    INPUT = "", "Input:", "输入：";
    EXPECTED = "", "Expected output:", "正确输出：";
    ACTUAL = "", "Your output:", "你的输出：";
    ERRORS = "", "The end of its standard error:", "标准错误输出的末尾：";
    ENDED_WITH = "", "It ended with: {0}", "结束状态： {0}";
    NOTHING = "", "(nothing)", "（空）";
    MATCHES_ALWAYS = "",
        "Known mistakes that print what your program does, here and on the whole pack:",
        "在这组输入和全部固定数据上，输出都与你的程序一致的已知错误：";
    MATCHES_HERE = "",
        "Known mistakes that print the same here, but not on the whole pack:",
        "在这组输入上输出相同、但在其他固定数据上不完全一致的已知错误：";
    MATCHES_NONE = "", "No known mistake prints this.", "没有已知错误会产生这个输出。";
    LINK = "", "Step through it:", "逐步查看：";
}
