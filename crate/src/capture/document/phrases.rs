//! What there is to say about the moves of a game.

crate::phrases! {
    ROW = "", "row", "行";
    COLUMN = "", "column", "列";

    NOT_BEGUN = "", "No move yet: {1} is to move.", "尚未走棋，{1}方先走。";
    GOES_ON = "",
        "The game goes on after {0} move{0s}, with {1} to move.",
        "{0} 步之后对局继续，轮到{1}方。";
    BLOCKED = "", "A win for {0}: {1} cannot step.", "{0}方获胜：{1}方无子可动。";
    FEW_PIECES = "",
        "A win for {0}: {1} is down to {2} piece{2s}, and {3} or fewer loses.",
        "{0}方获胜：{1}方只剩 {2} 子（≤ {3}），判负。";
    JUMPS = "",
        "Move {0} is illegal: {2} is not one step from {1}, and jumps are not allowed.",
        "第 {0} 步不合法：{2} 不是 {1} 的相邻格，而规则不允许跳走。";
    OUTSIDE = "", "Move {0} is illegal: it is not within the diagram.", "第 {0} 步不合法：超出了示意图的范围。";
    PIECES = "", "{1} {0} piece{1s}, may lose {2}", "{0}方 {1} 子，还可失 {2} 子";
    STARTS = "", "The start, with {0} to move.", "开局，{0}方先走。";
    MOVES = "", "Move {0}: {1} goes from {2} to {3}.", "第 {0} 步：{1}方从 {2} 走到 {3}。";
    REPEATS = "",
        "This repeats the position of move {0}. The rules have no draw.",
        "局面与第 {0} 步时重复。规则中没有和棋。";

    RED_CAPTURES = "",
        "A capture in {0} {1}: {2w} red against {3w} blue, and nothing else is there.",
        "第 {1} {0}吃子：{2} 红对 {3} 蓝，且没有别的棋子。";
    BLUE_CAPTURES = "",
        "A capture in {0} {1}: {2w} blue against {3w} red, and nothing else is there.",
        "第 {1} {0}吃子：{2} 蓝对 {3} 红，且没有别的棋子。";
    WRONG_COUNT = "",
        "No capture in {0} {1}: {2w} against {3w} is the wrong count.",
        "第 {1} {0}没有吃子：{2} 对 {3}，子数不对。";
    GAP = "", "No capture in {0} {1}: a run has a gap.", "第 {1} {0}没有吃子：一方的棋子没有连在一起。";
    NOT_TOUCHING = "",
        "No capture in {0} {1}: the runs do not touch.",
        "第 {1} {0}没有吃子：双方的棋子没有贴在一起。";
    FULL_LINE = "", "No capture in {0} {1}: the line is full.", "第 {1} {0}没有吃子：整{0}已满。";
    WALKED_IN = "",
        "No capture in {0} {1}: the piece walked in, and only the mover captures.",
        "第 {1} {0}没有吃子：棋子是自己走进去的，只有走棋方能吃子。";
}
