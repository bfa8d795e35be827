//! What the searches have proved.

crate::phrases! {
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
