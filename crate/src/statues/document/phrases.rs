//! What there is to say about the turns of Statues.

crate::phrases! {
    WINS = "", "Maria can reach Anna in {0} turn{0s}.", "Maria 最快 {0} 回合就能走到 Anna 身边。";
    LOSES = "",
        "Wherever Maria goes, a statue lands on her by turn {0}.",
        "无论怎么走，Maria 最迟在第 {0} 回合被雕像砸中。";
    STARTS = "", "Maria starts at {0}.", "Maria 从 {0} 出发。";
    STEPS = "", "Turn {0}: Maria steps to {1}.", "第 {0} 回合：Maria 走到 {1}。";
    STAYS = "", "Turn {0}: Maria stays at {1}.", "第 {0} 回合：Maria 留在 {1}。";
    ARRIVES = "", "Turn {0}: Maria reaches Anna.", "第 {0} 回合：Maria 走到了 Anna 身边。";
    CRUSHED = "", "Turn {0}: a statue lands on Maria at {1}.", "第 {0} 回合：Maria 在 {1} 被雕像砸中。";
    REACH = "", "After turn {0} she can be in {1} cell{1s}.", "第 {0} 回合后她可能在 {1} 个格子里。";
    LAST_GO = "",
        "Turn {0}: statues land on the last of her cells.",
        "第 {0} 回合：她最后的格子也被雕像砸中。";
    THROWN = "",
        "The game was thrown away on turn {0}, by choosing {1}.",
        "败着是第 {0} 回合选了 {1}。";
    HOPELESS = "", "No route wins on this board.", "这个棋盘怎么走都赢不了。";
    FLIPS = "",
        "One statue more or less flips the verdict in {0} cell{0s}.",
        "有 {0} 个格子，增减一座雕像就会改变结果。";
    ROUTES = "", "Shortest routes: ", "最短路线数：";
}
