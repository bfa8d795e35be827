//! The rules that a document's moves are held to: the game's, or the looser ones of a diagram.

use crate::capture::{Captures, Illegal, Move, Position, Rules};

#[derive(Clone, Copy, Debug)]
pub(super) struct Referee {
    pub rules: Rules,
    /// The width and height of a diagram. There either side may move, and nothing ends the game.
    pub diagram: Option<(u8, u8)>,
}

impl Referee {
    /// The width and height of the board that `position` stands on.
    pub fn extent(self, position: &Position) -> (u8, u8) {
        self.diagram.unwrap_or((position.size().get(), position.size().get()))
    }

    pub fn is_over(self, position: &Position) -> bool {
        self.diagram.is_none() && position.ending().is_some()
    }

    /// Plays `mv`, or leaves the pieces as they were.
    pub fn play(self, position: &mut Position, mv: Move) -> Result<Captures, Illegal> {
        if let Some((width, height)) = self.diagram {
            if !mv.from.is_within(width, height) || !mv.to.is_within(width, height) {
                return Err(Illegal::OffBoard);
            }
            position.set_to_move(position.at(mv.from).ok_or(Illegal::NoPiece)?);
        }
        position.play(mv, self.rules)
    }
}
