//! What there is to say about the capture game.

crate::phrases! {
    RED = "", "red", "红";
    BLUE = "", "blue", "蓝";

    NO_GAME = "empty", "There is no game yet. Start with N and K.", "还没有对局，请先写 N 和 K。";
    BAD_SIZE = "bad-size", "N must be even, from 4 to 32.", "N 必须是 4 到 32 的偶数。";
    BAD_COUNT = "bad-count", "A game has 0 to {0} moves.", "对局的步数必须是 0 到 {0}。";
    SHORT_MOVE = "short-move",
        "A move has four numbers; this one has {0}.",
        "每步是四个数字，这一步只有 {0} 个。";
    UNKNOWN_CELL = "unknown-cell", "{0} is not a cell. Use . h or l.", "{0} 不是格子，请用 . h 或 l。";
    ROW_WIDTH = "uneven-rows",
        "Row {0} has {1} cell{1s}, but N is {2}.",
        "第 {0} 行有 {1} 格，但 N 是 {2}。";
    MISSING_ROWS = "missing-rows",
        "The board has {0} row{0s}, but N is {1}.",
        "棋盘有 {0} 行，但 N 是 {1}。";
    DIAGRAM_SIZE = "bad-size",
        "A diagram has 1 to 32 rows and columns.",
        "示意图的行数和列数必须是 1 到 32。";
    DIAGRAM_ROW = "uneven-rows",
        "Row {0} has {1} cell{1s}, but the first has {2}.",
        "第 {0} 行有 {1} 格，但第 1 行有 {2} 格。";
    LEFT_OVER = "left-over", "Expected nothing more here.", "这里不应再有其他内容。";
    EXTRA_MOVES = "extra-moves",
        "K is {0}, so the moves from here on are skipped.",
        "K 是 {0}，已跳过从这里开始的各步。";
    MISSING_MOVES = "missing-moves",
        "K is {0}, but the text has {1} move{1s}.",
        "K 是 {0}，但只有 {1} 步。";
    BEYOND_CONTEST = "beyond-contest",
        "The contest has N ≤ 10, 1 to 1000 moves and the usual start.",
        "原题是 N ≤ 10、1 到 1000 步、标准开局。";

    IS_OFF_BOARD = "off-board", "The move is not within the board.", "这一步不在棋盘之内。";
    HAS_NO_PIECE = "no-piece", "The move starts on an empty cell.", "起点没有棋子。";
    IS_WRONG_SIDE = "wrong-side", "The piece is the other side's.", "起点是对方的棋子。";
    IS_OCCUPIED = "occupied", "The move ends on a piece.", "终点已有棋子。";
    IS_NOT_ONE_STEP = "not-one-step", "The move is not one step.", "终点不是起点的相邻格。";

    STARTS_OFF_BOARD = "off-board",
        "Move {0} is illegal: it starts outside the {1}×{1} board.",
        "第 {0} 步不合法：起点在 {1}×{1} 棋盘之外。";
    ENDS_OFF_BOARD = "off-board",
        "Move {0} is illegal: it ends outside the {1}×{1} board.",
        "第 {0} 步不合法：终点在 {1}×{1} 棋盘之外。";
    NO_PIECE = "no-piece", "Move {0} is illegal: {1} holds no piece.", "第 {0} 步不合法：{1} 没有棋子。";
    WRONG_SIDE = "wrong-side",
        "Move {0} is illegal: {1} holds a {2} piece, and it is {3}'s turn.",
        "第 {0} 步不合法：{1} 是{2}子，但轮到{3}方。";
    OCCUPIED = "occupied",
        "Move {0} is illegal: {1} holds a {2} piece.",
        "第 {0} 步不合法：{1} 已有{2}子。";
    NOT_ONE_STEP = "not-one-step",
        "Move {0} is illegal: {2} is not one step from {1}. The allowJumps option would accept it.",
        "第 {0} 步不合法：{2} 不是 {1} 的相邻格。开启 allowJumps 选项则可以这样走。";
}
