//! What the capture game's engine has to say.

crate::phrases! {
    NO_SUCH_WIN = "no-such-win",
        "A forced win on the 4×4 board takes 1 to {0} moves.",
        "4×4 棋盘上的必胜局面需要 1 到 {0} 步。";
    UNKNOWN_STRENGTH = "unknown-strength",
        "The strength must be easy, medium or strong.",
        "棋力必须是 easy、medium 或 strong。";
}
