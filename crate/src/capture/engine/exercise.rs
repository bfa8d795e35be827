//! A poor move from a game, as the text of an exercise.

use super::critique::INACCURACY;
use super::score::is_proved;
use super::{Engine, Game, Gravity, Limit, Memory, Variation, phrases};
use crate::Lang;
use crate::capture::{Side, print};

/// How much of what follows the game's move is played out, that move included.
const REFUTATION_PLIES: usize = 4;

impl Engine<'_> {
    /// An exercise on the position before move `step` of `game`, from 1, if that move had an
    /// alternative. Each other move that is about as good as the best is right. The game's own is
    /// a foreseen mistake, and is played out.
    pub fn exercise(
        self,
        memory: &mut Memory,
        game: &Game,
        step: usize,
        limit: Limit,
        lang: Lang,
    ) -> Option<String> {
        let played = *game.moves.get(step.checked_sub(1)?)?;
        let position = game.legal_history(step - 1).now.position;
        let lines = self.best_lines(memory, &position, usize::MAX, limit).lines;
        let (own, others): (Vec<_>, Vec<_>) = lines.iter().partition(|it| it.moves[0] == played);
        let (best, others) = others.split_first()?;

        let side = if position.to_move() == Side::Red { phrases::RED } else { phrases::BLUE };
        let prompt =
            phrases::PLAYED_BADLY.fill(lang, &[&side.text(lang), &played.from, &played.to]);
        let mut lines = vec![
            format!("//: title {}", phrases::FIND_BETTER.text(lang)),
            format!("//: exercise {prompt}"),
            format!(
                "{} // {}",
                print(&position, &best.moves[..1]).trim_end(),
                phrases::BEST_MOVE.text(lang)
            ),
        ];
        for other in others.iter().filter(|other| is_as_good(other, best)) {
            lines.push(format!("//> or {} // {}", other.moves[0], phrases::AS_GOOD.text(lang)));
            lines.push("//: right".into());
        }
        for Variation { moves, .. } in own {
            lines.push(format!("//> or {played} // {}", phrases::AS_PLAYED.text(lang)));
            lines.extend(moves.iter().take(REFUTATION_PLIES).skip(1).map(|mv| format!("//> {mv}")));
        }
        Some(lines.join("\n") + "\n")
    }
}

/// Whether a review would find no fault with `line` beside `best`, with room to spare.
fn is_as_good(line: &Variation, best: &Variation) -> bool {
    let is_near =
        is_proved(best.worth.score) || best.worth.score - line.worth.score <= INACCURACY / 2;
    is_near && Gravity::of(line.worth, best.worth).is_none()
}
