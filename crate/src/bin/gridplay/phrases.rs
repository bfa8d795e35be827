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
    DIAGNOSING = "", "looking for the cause", "正在查找错因";
    TRY_TIMEOUT = "", "To allow more time, use --timeout SECONDS.", "如需放宽时限，请用 --timeout 秒数。";
    TRY_STRICT = "", "To fail such a program, use --strict.", "如需把这种情况判为错误，请加 --strict。";
    TRY_BAEKJOON = "",
        "To test it for Baekjoon, use --judge baekjoon.",
        "如需按 Baekjoon 的格式测试，请加 --judge baekjoon。";
    TRY_CODEFORCES = "",
        "To test it for Codeforces, use --judge codeforces.",
        "如需按 Codeforces 的格式测试，请加 --judge codeforces。";
    INPUT = "", "Input:", "输入：";
    EXPECTED = "", "Expected output:", "正确输出：";
    ACTUAL = "", "Your output:", "你的输出：";
    ERRORS = "", "The end of its standard error:", "标准错误输出的末尾：";
    NOTHING = "", "(nothing)", "（空）";
    LINK = "", "Step through it:", "逐步查看：";
}
