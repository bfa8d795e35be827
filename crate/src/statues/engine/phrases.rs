//! What the Statues engine has to say.

crate::phrases! {
    UNKNOWN_METHOD = "unknown-method",
        "The method must be plain-dfs, visited-dfs, bfs or bitboard.",
        "算法必须是 plain-dfs、visited-dfs、bfs 或 bitboard。";
    UNKNOWN_DIFFICULTY = "unknown-difficulty",
        "The difficulty must be easy, one-way or retreat.",
        "难度必须是 easy、one-way 或 retreat。";
}
