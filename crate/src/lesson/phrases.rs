//! The words that stand with a lesson's pictures.

crate::phrases! {
    STATUES = "", "A Statues board, {0} by {1}", "雕像棋盘，{0}×{1}";
    CAPTURE = "", "A capture game, {0} by {1}", "吃子棋盘，{0}×{1}";
}
