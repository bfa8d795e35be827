//! What a report has to say, whichever the puzzle.

crate::phrases! {
    CASE = "", "case {0} (seed {1})", "第 {0} 组数据（种子 {1}）";
    EARLIER_INPUT = "", "the input that failed before", "上次出错的输入";
    THIS_PUZZLE = "", "this puzzle", "当前输入";
    THIS_INPUT = "", "the input below", "下面的输入";
    ALL_PASS = "",
        "No difference: your program passes all {0} cases.",
        "未发现差异：你的程序通过了全部 {0} 组数据。";
    ALL_BUT_JUMPS = "",
        "Your program passes {0} cases, except that it lets pieces jump.",
        "你的程序通过了 {0} 组数据，只是允许棋子跳着走。";
    ALWAYS_PRINTS = "",
        "Wrong answer: your program printed “{0}” on every input.",
        "答案错误：无论输入是什么，你的程序都输出“{0}”。";
    PASSED = "", "No difference in {0} cases (seed {1}).", "{0} 组数据均未发现差异（种子 {1}）。";
    PASSED_BUT_JUMPS = "",
        "Your program passes {0} cases (seed {1}), except that it lets pieces jump.",
        "你的程序通过了 {0} 组数据（种子 {1}），只是允许棋子跳着走。";
    RIGHT = "", "Your program is right on {0}.", "你的程序在{0}上答案正确。";
    RIGHT_BUT_PRINTS = "",
        "Your program's answer is right on {0}, but the judge will reject what else it prints.",
        "你的程序在{0}上答案正确，但多余的输出会被评测机判错。";
    EVERY_CASE = "", "every case", "每组数据";
    ALL_CASES = "", "all {0} cases (seed {1})", "全部 {0} 组数据（种子 {1}）";
    WRONG_ANSWER = "", "Wrong answer on {0}.", "你的程序在{0}上答案错误。";
    CRASHED = "", "Your program crashed on {0}.", "你的程序在{0}上崩溃了。";
    OUT_OF_MEMORY = "",
        "Your program ran out of memory on {0}. The limit is {1} MiB.",
        "你的程序在{0}上耗尽了内存，内存限制是 {1} MiB。";
    HUNG = "",
        "Your program was still running after {1} ms on {0}, and was stopped.",
        "你的程序在{0}上运行 {1} 毫秒后仍未结束，已被终止。";
    FLOODED = "",
        "Your program printed more than {1} KiB on {0}, and was stopped.",
        "你的程序在{0}上的输出超过了 {1} KiB，已被终止。";

    MENDED = "", "The input that failed before now passes.", "上次出错的输入现在通过了。";
    MENDED_ONE = "",
        "The input that failed before now passes. This is another one.",
        "上次出错的输入现在通过了，这是另一组输入。";
    SLOW_ONCE = "",
        "A run timed out, but ended in time when it was tried again.",
        "有一次运行超时，但重试时按时结束了。";
    JUMPS = "",
        "The statement forbids a move of more than one step, but a published solution allows such jumps, so the judge probably never tests them.",
        "题面规定每步只能走一格，但有一份公开题解允许跳着走，所以评测数据很可能没有考查这一点。";
    BEYOND_CONTEST = "",
        "This puzzle is outside the contest's limits, so an accepted program may fail on it too.",
        "这组输入超出了原题的数据范围，能通过评测的程序也可能在这里出错。";

    OUT_OF_BOUNDS = "",
        "On line {0}, the index {1} is out of the array's bounds. {2}",
        "第 {0} 行的下标 {1} 越界了。{2}";
    NO_ELEMENT = "",
        "Line {0} uses an element that is not there. {1}",
        "第 {0} 行访问了不存在的元素。{1}";
    RIGHT_BY_LUCK = "",
        "The output is right all the same, but on a judge other data may lie there.",
        "输出仍然正确，但在评测机上那里可能存着别的数据。";
    MAY_BE_THE_CAUSE = "",
        "Mend that too, though it may not be what makes the program fail.",
        "这一处也应修正，不过它未必是程序出错的原因。";
    STOPPED_AT = "", "It was on line {0} then.", "当时它正执行到第 {0} 行。";
    STATUS = "", "It ended with exit status {0}.", "程序的退出码是 {0}。";
    RIGHT_BUT_STATUS = "",
        "The output is right, but the exit status is {0}. A judge counts any but 0 as a runtime error.",
        "输出正确，但退出码是 {0}。退出码不为 0，评测机就会判为运行错误。";
    RIGHT_BUT_NO_END = "",
        "It had printed the right answer by then.",
        "在此之前它已经输出了正确答案。";
    ENDED_WITH = "", "It ended with: {0}", "结束状态：{0}";
    TRIED_TWICE = "", "It timed out on a second try too.", "重试一次后仍然超时。";
    ENDLESS = "",
        "Look for a loop or a recursion that never ends.",
        "请检查是否有死循环或无限递归。";
    OPENS_FILE = "",
        "It opens the file “{0}”. The judge uses standard input and output, so remove freopen or the like.",
        "它打开了文件“{0}”。评测使用标准输入输出，请去掉 freopen 之类的语句。";
    NEVER_READS = "", "It never read its standard input.", "它没有读取标准输入。";
    ENDS_UNREAD = "",
        "That was before it read any input, so this case is not the cause.",
        "此时它还没有读入任何内容，所以问题与这组数据无关。";
    SILENT_HERE = "", "It printed nothing on this input.", "它在这组输入上没有任何输出。";
    ANSWER_IN_ERRORS = "",
        "The right answer went to standard error, but a judge reads standard output.",
        "正确答案被写到了标准错误，但评测机只读标准输出。";

    ONLY_FORM = "", "The answer is right, but its form is not. {0}", "答案正确，但格式不对。{0}";
    FORM_TOO = "", "The answer is wrong, and so is its form. {0}", "答案不对，格式也不对。{0}";
    INVISIBLE = "",
        "The output holds a character that does not show: {0}.",
        "输出里含有不可见字符 {0}。";
    LEADING_SPACE = "",
        "Some white space comes before it, and a judge may ignore only what trails.",
        "前面多了空白，而评测机只保证忽略行末和文末的空白。";
    LINE_BREAKS = "", "It is broken into lines in another way.", "换行的位置不对。";
    SPACED_CELLS = "", "The board has spaces between its cells.", "棋盘的格子之间多了空格。";
    SPACED_WORD = "", "It has spaces in it.", "中间多了空格。";
    LETTER_CASE = "", "Capitals count: “{0}” should be “{1}”.", "注意大小写：“{0}”应写作“{1}”。";
    PADDED = "", "“{0}” should be just “{1}”.", "“{0}”应当只是“{1}”。";
    EXTRA_LINES = "",
        "It has {0} line{0s} too many, such as “{1}”.",
        "多了 {0} 行，例如“{1}”。";
    HAS_PRINTS = "",
        "Your program also has debugging prints, such as “{0}”. Its answers were judged without them.",
        "你的程序还有调试输出，例如“{0}”。判断答案时已将它们略去。";
    TO_STANDARD_ERROR = "",
        "{0} The judge will reject debugging prints, so write them to standard error: cerr, fprintf(stderr, …) or print(…, file=sys.stderr).",
        "{0}调试输出会被评测机判错，请把它们写到标准错误：cerr、fprintf(stderr, …) 或 print(…, file=sys.stderr)。";
    PRINTS_LEFT_OUT = "", "{0} Only the answer is compared below.", "{0}下面只比较答案本身。";
    NOT_JUDGED = "",
        "Runs that printed more than {0} KiB were stopped, and their answers are unknown.",
        "输出超过 {0} KiB 的运行已被终止，无从得知它们的答案。";
    ENDLESS_OR_PRINTS = "",
        "It has a loop that never ends, or too many debugging prints.",
        "程序里有死循环，或者调试输出太多。";
    FOR_STATUES = "",
        "This looks like a program for Statues, but it was tested on the capture game. Choose Statues, and test it there.",
        "这看起来是“雕像”的程序，但测试用的是吃子游戏。请改选“雕像”后再测试。";
    FOR_CAPTURE = "",
        "This looks like a program for the capture game, but it was tested on Statues. Choose the capture game, and test it there.",
        "这看起来是吃子游戏的程序，但测试用的是“雕像”。请改选吃子游戏后再测试。";
    SECOND_ANSWER = "",
        "The right answer is there, but so is another line “{0}”. Is that a debugging print, or does the program go on after it has answered?",
        "正确答案已经输出，但还多了一行“{0}”。这是调试输出，还是程序给出答案后没有结束？";
    BAEKJOON_FORM = "",
        "That is Baekjoon's form, 1 or 0. Codeforces wants WIN or LOSE, and writes a statue as S.",
        "这是 Baekjoon 的格式（1 或 0）。Codeforces 要求输出 WIN 或 LOSE，并用 S 表示雕像。";
    CODEFORCES_FORM = "",
        "That is Codeforces' form, WIN or LOSE. Baekjoon wants 1 or 0, and writes a statue as #.",
        "这是 Codeforces 的格式（WIN 或 LOSE）。Baekjoon 要求输出 1 或 0，并用 # 表示雕像。";

    FIRST_WRONG_MOVE = "", "It first goes wrong on move {0}.", "程序从第 {0} 步开始出错。";

    OTHER_RUNS = "",
        "The runs that fail as above are left out. {0}",
        "以下不计入按上述方式出错的运行。{0}";
    ONE_FITS = "",
        "This mistake explains all {0} runs, including {1} chosen to refute it:",
        "这个错误能解释全部 {0} 次运行，其中 {1} 次是专为推翻它而选的：";
    PAIR_FITS = "",
        "These two mistakes together explain all {0} runs, including {1} chosen to refute them:",
        "这两个错误合在一起能解释全部 {0} 次运行，其中 {1} 次是专为推翻它们而选的：";
    NONE_FITS = "",
        "No known mistake fits: none, alone or in a pair, explains every run.",
        "没有相符的已知错误：无论单独一个还是两个组合，都无法解释全部运行结果。";
    SEVERAL_FIT = "",
        "No mistake is named, as all {0} runs fit each of these: {1}.",
        "无法确定是哪个错误，因为以下每一种都与全部 {0} 次运行相符：{1}。";
    OR = "", " or ", "或";
    CONSTANT = "",
        "It printed “{1}” on all {0} runs, whatever the input. No known mistake fits.",
        "无论输入是什么，全部 {0} 次运行都输出“{1}”。没有相符的已知错误。";
    CONSTANT_AS = "",
        "It printed “{1}” on all {0} runs, whatever the input. Many faults do that, so none is named. Misreading the input is one, and {2} is another.",
        "无论输入是什么，全部 {0} 次运行都输出“{1}”。很多错误都会如此，所以无法确定是哪一个：可能是读入有误，也可能是{2}。";

    FEWEST_STATUES = "",
        "{1} statue{1s}: no contest board with fewer exposes it.",
        "暴露这个错误最少需要 {1} 座雕像。";
    FEW_STATUES = "",
        "{1} statues, none of which can be removed. Any board that exposes it has at least {2}.",
        "{1} 座雕像，一座也不能去掉。能暴露这个错误的棋盘至少有 {2} 座雕像。";
    FEWEST_MOVES = "",
        "{1} move{1s} at N = {0}: no smaller board exposes it, and no shorter game on this one.",
        "N = {0}，共 {1} 步：更小的棋盘，或同一棋盘上更短的对局，都无法暴露这个错误。";
    FEW_MOVES = "",
        "{1} moves at N = {0}, the shortest game found. Any that exposes it here has at least {2}.",
        "N = {0}，共 {1} 步，是搜索到的最短对局。在这个棋盘上暴露它至少需要 {2} 步。";
    HARMLESS = "",
        "It never changes the output on a contest board: every route Maria can take was checked.",
        "在比赛棋盘上它永远不会改变输出：Maria 所有可能的路线都已检查过。";
    NOT_FOUND = "",
        "The search found no input that exposes it, and did not prove that there is none.",
        "搜索没有找到能暴露它的输入，但也没有证明这样的输入不存在。";
}
