//! What the Statues engine has to say.

crate::phrases! {
    UNKNOWN_METHOD = "unknown-method",
        "The method must be plain-dfs, visited-dfs, bfs or bitboard.",
        "算法必须是 plain-dfs、visited-dfs、bfs 或 bitboard。";
    AT_CELL = "", "Turn {0}, Maria at {1}.", "第 {0} 回合，Maria 在 {1}。";
    AT_TURN = "", "Turn {0}.", "第 {0} 回合。";
    SO_FAR = "", "States so far: {0}.", "已访问 {0} 个状态。";
    ANSWERS = "", "It answers {0}.", "得出 {0}。";
    SURVIVED = "",
        "It need not walk to Anna: after {0} turns, no statue is left that could fall on Maria.",
        "不必走到 Anna 身边：{0} 回合之后，已没有雕像能砸中 Maria。";
    CAPPED = "", "It stops here, at the cap.", "已达上限，到此为止。";
    UNKNOWN_DIFFICULTY = "unknown-difficulty",
        "The difficulty must be easy, one-way or retreat.",
        "难度必须是 easy、one-way 或 retreat。";
}
