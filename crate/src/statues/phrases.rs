//! What there is to say about Statues.

crate::phrases! {
    NO_GRID = "empty", "There is no board yet.", "还没有棋盘。";
    UNKNOWN_CELL = "unknown-cell",
        "{0} is not a cell. Use . S # M or A.",
        "{0} 不是格子，请用 . S # M 或 A。";
    UNEVEN = "uneven-rows",
        "Row {0} has {1} cell{1s}, but most rows have {2}.",
        "第 {0} 行有 {1} 格，但多数行有 {2} 格。";
    ELLIPSIS = "ellipsis",
        "Row {0} has {1} cell{1s}, but most rows have {2}. An editor has replaced dots with “…”.",
        "第 {0} 行有 {1} 格，但多数行有 {2} 格。编辑器把点替换成了“…”。";
    BAD_SIZE = "bad-size",
        "The board must have 2 to 64 rows and 2 to 64 columns.",
        "棋盘的行数和列数必须是 2 到 64。";
    TWICE = "duplicate-letter", "There is already an {0}, at {1}.", "{1} 已经有一个 {0}。";
    ALONE = "missing-letter",
        "There is an {0} but no {1}. Write both or neither.",
        "有 {0} 却没有 {1}，请都写或都不写。";
    NO_MARIA = "missing-letter", "A route needs an “M” to start from.", "路线需要一个“M”作为起点。";
    COVERED = "statue-on-maria", "A statue is in Maria's corner.", "Maria 的起点有雕像。";
    MISPLACED = "",
        "Maria and Anna must be on two different cells of the board.",
        "Maria 和 Anna 必须在棋盘上两个不同的格子里。";
    UNDER_A_STATUE = "", "A statue is on Maria or Anna.", "Maria 或 Anna 的格子里有雕像。";
    ROUTE_LINE = "route-line",
        "A route line has two numbers: column, then row.",
        "路线的每行是两个数字：先列后行。";
    ROUTE_TOO_LONG = "route-too-long", "A route has at most {0} steps.", "路线最多 {0} 步。";
    BEYOND_CONTEST = "beyond-contest",
        "The contest has 8×8 boards; this one is {0}×{1}.",
        "原题的棋盘是 8×8，当前棋盘为 {0}×{1}。";
    MOVED_CORNERS = "beyond-contest",
        "The contest has M at the bottom left and A at the top right.",
        "原题中 M 在左下角，A 在右上角。";
    OUT_OF_REACH = "route-out-of-reach",
        "Turn {0} is illegal: {1} is not a cell next to Maria.",
        "第 {0} 回合不合法：{1} 不是 Maria 的相邻格。";
    BLOCKED = "route-blocked",
        "Turn {0} is illegal: {1} holds a statue.",
        "第 {0} 回合不合法：{1} 有雕像。";
    ROUTE_OVER = "route-over",
        "The game is over after turn {0}; the rest is skipped.",
        "第 {0} 回合后游戏已结束，其余已跳过。";
}
