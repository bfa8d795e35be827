//! A game's moves, with a position kept only now and then.

use crate::capture::{Captures, Position, Rules, WrittenMove};
use crate::document::Milestone;
use crate::{Cell, Random};

/// Moves between two kept positions.
const CHECKPOINT_EVERY: usize = 128;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// Every move tried.
    pub moves: Vec<WrittenMove>,
    /// The moves that took something.
    pub captures: Vec<Milestone>,
    checkpoints: Vec<Position>,
}

impl History {
    pub fn record(&mut self, written: WrittenMove, captures: Captures, after: &Position) {
        self.moves.push(written);
        let step = self.moves.len();
        if captures.count() > 0 {
            let tone = (!after.to_move()).into();
            self.captures.push(Milestone { step: step as u32, tone, last: false });
        }
        if step.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(after.clone());
        }
    }

    /// The position after the first `step` moves, all of which are legal.
    pub fn position(&self, start: &Position, step: usize) -> Position {
        let kept = step / CHECKPOINT_EVERY;
        let mut position = self.checkpoints.get(kept.wrapping_sub(1)).unwrap_or(start).clone();
        for written in &self.moves[kept * CHECKPOINT_EVERY..step] {
            // In a diagram the sides need not take turns.
            position.set_to_move(position.at(written.mv.from).unwrap_or(position.to_move()));
            let played = position.play(written.mv, Rules { allow_jumps: true });
            debug_assert!(played.is_ok());
        }
        position
    }

    /// The latest earlier step with the same position and side to move as `step`.
    pub fn repeated(&self, start: &Position, step: usize) -> Option<usize> {
        // Going back, add up a key for each cell entered and take one off for each cell left.
        // The sum is zero whenever the pieces are back where they were, and seldom otherwise.
        let mut sum = 0u64;
        for earlier in (0..step).rev() {
            let key = |cell: Cell| {
                Random::new(u32::from_le_bytes([cell.col, cell.row, earlier as u8 % 2, 0]).into())
                    .bits()
            };
            let mv = self.moves[earlier].mv;
            sum = sum.wrapping_add(key(mv.to)).wrapping_sub(key(mv.from));
            if sum == 0 && (step - earlier).is_multiple_of(2) {
                // If they differ, a capture lies between, and nothing before it can match either.
                let is_same = self.position(start, earlier) == self.position(start, step);
                return is_same.then_some(earlier);
            }
        }
        None
    }
}
