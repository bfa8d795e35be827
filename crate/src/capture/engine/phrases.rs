//! What the capture game's engine has to say.

use crate::capture::Side;
use crate::message::Phrase;

/// The name of `side`, to start a sentence with.
pub fn name_of(side: Side) -> Phrase {
    if side == Side::Red { RED } else { BLUE }
}

crate::phrases! {
    NO_SUCH_WIN = "no-such-win",
        "A forced win on the 4×4 board takes 1 to {0} moves.",
        "4×4 棋盘上的必胜局面需要 1 到 {0} 步。";
    UNKNOWN_STRENGTH = "unknown-strength",
        "The strength must be easy, medium or strong.",
        "棋力必须是 easy、medium 或 strong。";

    RED = "", "Red", "红方";
    BLUE = "", "Blue", "蓝方";
    GOAL = "", "Goal: {0} wins in {1} moves", "{0}先走，{1} 步取胜";
    GOAL_OF_ONE = "", "Goal: {0} wins in one move", "{0}先走，一步取胜";
    FIND_IT = "", "Find the first move.", "请找出第一步。只计己方的步数。";
    RIGHT = "", "Right. Moves left: {0}.", "走对了，还剩 {0} 步。";
    LEFT = "", "Moves left: {0}.", "还剩 {0} 步。";
    SOLVED = "", "Solved!", "解题成功！";
    MISSED = "", "Not solved.", "未能解出。";
    TOO_SLOW = "", "Too slow: this way takes {0} moves.", "太慢了：这样走共需 {0} 步。";
    NOW_DRAWN = "", "That lets the win go: it is a draw.", "错失胜机，现在是和棋。";
    NOW_LOST = "", "That loses the game.", "这样走反而会输。";
    NOT_4X4 = "", "A challenge needs a 4×4 board.", "残局题只支持 4×4 棋盘。";
    NO_WIN = "",
        "This is no challenge: the side that starts has no known forced win.",
        "这不是残局题：先走的一方没有已知的必胜走法。";
    NO_WIN_SO_SOON = "",
        "This challenge cannot be met: the fewest moves that win are {0}.",
        "此题无解：最快也要 {0} 步才能取胜。";
    FIND_BETTER = "", "Find a better move", "找出更好的走法";
    PLAYED_BADLY = "",
        "{0} played {1}→{2} here. Find a better move.",
        "{0}在这里走了 {1}→{2}。请找出更好的走法。";
    BEST_MOVE = "", "The engine's choice.", "这正是引擎的首选。";
    BEST_LINE = "", "The engine's choice. It expects {0}.", "这正是引擎的首选。预计后续：{0}。";
    AS_GOOD = "", "About as good as the engine's choice.", "与引擎的首选不相上下。";
    AS_PLAYED = "", "That is the move from the game.", "这就是对局中的那一步。";
    BAD_GOAL = "",
        "The attribute challenge must be a whole number of moves.",
        "challenge 属性必须是表示步数的整数。";
}
