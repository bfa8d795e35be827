//! What there is to say of a mistaken program beside the right one.

crate::phrases! {
    UNKNOWN = "unknown-mistake",
        "There is no mistake “{0}”. This puzzle has: {1}.",
        "没有名为“{0}”的错误。这道题有：{1}。";
    OTHER_PUZZLE = "unknown-mistake",
        "The mistake “{0}” belongs to the other puzzle. This one has: {1}.",
        "错误“{0}”属于另一道题。这道题有：{1}。";
    NO_MARIA = "", "To show a mistake, the diagram needs an M.", "示意图里要有 M，才能演示错误。";
    TOO_LONG = "",
        "A mistake is shown on a game of at most {0} moves.",
        "只能在不超过 {0} 步的对局上演示错误。";

    MISTAKE = "", "The mistake: {0}. {1}", "错误：{0}。{1}";
    NO_DIFFERENCE = "", "The mistake changes nothing here.", "这个错误在这里没有任何影响。";
    AT_START = "", "at the start", "开局时";
    ON_TURN = "", "on turn {0}", "第 {0} 回合";
    ON_MOVE = "", "on move {0}", "第 {0} 步";
    DIFFERS = "", "The first difference is {0}.", "第一处不同出现在{0}。";
    PRINTS_WRONG = "",
        "The first difference is {0}, and the mistaken program prints the wrong answer.",
        "第一处不同出现在{0}，有错的程序输出了错误答案。";
    PRINTS_RIGHT = "",
        "The first difference is {0}, but both programs print the same.",
        "第一处不同出现在{0}，但两个程序的输出相同。";
    FIRST_DIFFERENCE = "", "The first difference.", "第一处不同。";

    STATUES = "", "{0} statue{0s}", "{0} 座雕像";
    REACHES = "", "It has Maria on {1} cell{1s} after turn {0}.", "第 {0} 回合后，它认为 Maria 可能在 {1} 个格子上。";
    STARTS = "", "It starts Maria on {0}.", "它让 Maria 从 {0} 出发。";
    LEAVES_OUT = "", "It leaves out {0}, where she can be.", "它漏掉了她能到的 {0}。";
    ADDS = "", "It adds {0}, where she cannot be.", "它多算了她到不了的 {0}。";
    MISSES_STEP = "", "It misses her step to {0}.", "它漏掉了她走到 {0} 的这一步。";
    ALLOWS_STEP = "", "It lets her go on from {0}, which the rules do not.", "它让她在 {0} 继续走下去，而规则不允许。";
    ARRIVES = "", "It has her reach Anna on turn {0}.", "它认为她在第 {0} 回合到达 Anna。";
    SURVIVES = "", "It stops after turn {0}, and calls that a win.", "它在第 {0} 回合后停止，并判为获胜。";
    GIVES_UP = "", "It has no cell left for her on turn {0}.", "它认为她在第 {0} 回合已无处可去。";

    MOVES = "", "{0} move{0s}", "{0} 步";
    PLAYS = "", "Move {0}: it plays {1}→{2}.", "第 {0} 步：它走了 {1}→{2}。";
    TAKES = "", "It takes {0}.", "它吃掉了 {0}。";
    REFUSES = "", "Move {0}: it calls {1}→{2} illegal.", "第 {0} 步：它认为 {1}→{2} 不合法。";
    ENDS = "", "It calls the game won by {0}.", "它判{0}方获胜。";
    GOES_ON = "", "It lets the game go on.", "它让对局继续。";
    SAME_START = "", "It starts from the same position.", "它从同一局面开始。";

    FEWEST_STATUES = "",
        "The smallest on the contest's board has {1} statue{1s}.",
        "比赛棋盘上最小的反例有 {1} 座雕像。";
    FEW_STATUES = "",
        "The smallest known on the contest's board has {1} statues, and none has fewer than {2}.",
        "比赛棋盘上已知最小的反例有 {1} 座雕像；任何反例都不少于 {2} 座。";
    FEWEST_MOVES = "",
        "The smallest has {1} move{1s}, from the usual start at N = {0}.",
        "最小的反例有 {1} 步（N = {0}，标准开局）。";
    FEW_MOVES = "",
        "The smallest known at N = {0} has {1} moves, and none there has fewer than {2}.",
        "N = {0} 时已知最小的反例有 {1} 步；任何反例都不少于 {2} 步。";
    HARMLESS = "",
        "There is none on the contest's board: Maria and Anna must stand elsewhere.",
        "比赛棋盘上不存在反例：Maria 和 Anna 得站在别处才行。";
    NOT_FOUND = "", "None is known on the contest's board.", "比赛棋盘上还没有已知的反例。";
}

/// How many cells a sentence names. The board shows them all.
const NAMED_CELLS: usize = 4;

/// `cells`, for a sentence.
pub fn list(cells: &[crate::Cell]) -> String {
    let mut names: Vec<_> = cells.iter().take(NAMED_CELLS).map(ToString::to_string).collect();
    names.extend((cells.len() > NAMED_CELLS).then(|| "…".to_owned()));
    names.join(" ")
}
