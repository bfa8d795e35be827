//! The words that stand with a lesson's pictures.

crate::phrases! {
    STATUES = "", "Statues board, {0}×{1}.", "雕像棋盘，{0}×{1}。";
    CAPTURE = "", "Capture game board, {0}×{1}.", "吃子棋盘，{0}×{1}。";
    TITLED = "", "{0}: {1}", "{0}：{1}";
    ROWS = "", "Its rows: {0}", "各行依次为：{0}";
    POSITIONS = "", "{0} positions.", "共 {0} 个局面。";
    MOVE = "", "{0}→{1}.", "{0}→{1}。";
    INSTEAD = "", "Instead, {0}→{1}.", "改走 {0}→{1}。";
    EXERCISE = "", "Exercise.", "练习：";
    NUMBERED = "", "Exercise {0}.", "练习 {0}：";
    ASK_STATUES = "", "Can Maria reach Anna? If so, how?", "Maria 能走到 Anna 身边吗？如果能，怎么走？";
    ASK_CAPTURE = "", "How does the game go on?", "接下来会怎样？";
    ASK_PROGRAM = "", "Complete this program.", "补全下面的程序。";
    NO_BOARD = "dead-link",
        "This link leads nowhere: the lesson has no board called “{0}”.",
        "这个链接无处可去：教程里没有名为“{0}”的棋盘。";
    NO_POSITION = "dead-link",
        "This link leads nowhere: the board “{0}” has no such line or step.",
        "这个链接无处可去：棋盘“{0}”没有这个分支或这一步。";
    PLAIN_DFS = "", "plain depth-first search", "朴素深度优先搜索";
    VISITED_DFS = "", "depth-first search with a visited set", "带访问标记的深度优先搜索";
    BFS = "", "breadth-first search", "广度优先搜索";
    BITBOARD = "", "the bitboard method", "位棋盘做法";
    SEARCH = "", "Key steps of {0}. States visited: {1}.", "{0}的关键步骤，共访问 {1} 个状态。";
    STACK = "", "Arrows are the stack", "箭头是栈";
    QUEUE = "", "Dots are the queue", "圆点是队列";
    FRONTIER = "", "Maria stands on every cell that she can be in", "画有 Maria 的是她此时可能在的格子";
    SEARCH_KEY = "",
        "{0} {1}, and crosses are what the step gave up. Under the board are the step's number and its values in this program, which counts rows and columns from 0.",
        "{0}{1}，叉号是这一步剪掉的状态。棋盘下方是步骤的编号和下面这份程序里对应的值，程序的行和列从 0 开始编号。";
    BOTH_OUTCOMES = "",
        "A board by the rules, and with the mistake “{0}”. {1}",
        "按规则得到的局面，以及犯了“{0}”这个错误时的局面。{1}";
    SIGNS = "", "✓ is by the rules, and ✗ with the mistake.", "✓ 是按规则的结果，✗ 是有错时的结果。";
    OUTPUTS = "",
        "The right output is `{0}`, and the mistaken program prints `{1}`.",
        "正确输出是 `{0}`，有错的程序输出 `{1}`。";
    MISTAKE_NOT_SHOWN = "mistake-not-shown", "The mistake cannot be shown.", "无法演示这个错误。";
    CUT_SHORT = "picture-cut-short",
        "The picture has room for only the first {0} of this board's {1} positions. Split the board in two to show them all.",
        "图片只容得下这个棋盘 {1} 个局面中的前 {0} 个。如需全部显示，请把它拆成两个棋盘。";
}
