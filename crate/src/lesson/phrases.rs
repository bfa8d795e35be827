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
    CUT_SHORT = "picture-cut-short",
        "The picture has room for only the first {0} of this board's {1} positions. Split the board in two to show them all.",
        "图片只容得下这个棋盘 {1} 个局面中的前 {0} 个。如需全部显示，请把它拆成两个棋盘。";
}
