//! What there is to say about the turns of Statues.

crate::phrases! {
    WINS = "", "Maria can reach Anna in {0} turn{0s}.", "Maria 最快 {0} 回合就能走到 Anna 身边。";
    LOSES = "",
        "Wherever Maria goes, a statue lands on her by turn {0}.",
        "无论怎么走，Maria 最迟在第 {0} 回合被雕像砸中。";
    NOT_BEGUN = "", "Lead Maria to Anna.", "带 Maria 走到 Anna 身边。";
    GOES_ON = "", "Maria is on her way after {0} turn{0s}.", "{0} 回合之后，Maria 还在路上。";
    WON_SOONEST = "",
        "Won in {0} turn{0s}, and no route is shorter.",
        "赢了：用了 {0} 回合，没有更短的路线。";
    WON = "",
        "Won in {0} turns. The shortest route takes {1}.",
        "赢了：用了 {0} 回合，最短只需 {1} 回合。";
    LOST = "", "Lost: Maria is crushed on turn {0}.", "输了：Maria 在第 {0} 回合被砸中。";
    STOPPED = "", "This attempt stops at turn {0}, which is illegal.", "这次尝试止于不合法的第 {0} 回合。";
    OFF_BOARD = "", "Maria cannot leave the board.", "Maria 不能走出棋盘。";
    TOO_FAR = "", "Maria cannot step to {0}: it is not next to her.", "Maria 走不到 {0}：它不是相邻格。";
    IN_THE_WAY = "", "Maria cannot step to {0}: a statue is there.", "Maria 不能走到 {0}：那里有雕像。";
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
    ROUTES = "", "Shortest routes: {0}", "最短路线数：{0}";
}
