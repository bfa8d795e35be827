//! The value of a position and of its moves: exact from the table, otherwise by search.

use std::cmp::Reverse;

use serde::Serialize;

use super::node::Node;
use super::score::{PositionValue, Score, WIN, earlier};
use super::search::{Candidate, Search};
use super::{Limit, Table};
use crate::capture::{Move, Position};

/// A position, seen by the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    /// What is known of it.
    pub value: PositionValue,
    /// The best move found, unless the game is over.
    pub best: Option<Move>,
}

/// A legal move, seen by the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MoveValue {
    /// The move.
    #[serde(rename = "move")]
    pub mv: Move,
    /// Where it leads. The plies include the move itself.
    pub value: PositionValue,
}

/// Analyses, reviews and plays. It makes one-step moves only.
#[derive(Clone, Copy)]
pub struct Engine<'a> {
    pub(super) table: Option<&'a Table>,
}

impl<'a> Engine<'a> {
    /// An engine that uses `table` wherever it applies.
    pub fn new(table: Option<&'a Table>) -> Self {
        Self { table }
    }

    /// The value of `position` and its best move.
    pub fn analyze(self, position: &Position, limit: Limit) -> Analysis {
        let root = Node::new(position);
        let best = match self.exact_moves(&root) {
            Some(moves) => moves.first().map(exact_move_value),
            None => Search::new(self.table, limit)
                .best(&root, unbiased(position))
                .as_ref()
                .map(searched_move_value),
        };
        let has_won = position.ending().is_some_and(|ending| ending.winner == position.to_move());
        let ended = PositionValue::exact(if has_won { WIN } else { -WIN });
        Analysis { value: best.map_or(ended, |best| best.value), best: best.map(|best| best.mv) }
    }

    /// Every legal move of `position` with its value, best first.
    pub fn move_values(self, position: &Position, limit: Limit) -> Vec<MoveValue> {
        let root = Node::new(position);
        if let Some(moves) = self.exact_moves(&root) {
            return moves.iter().map(exact_move_value).collect();
        }
        let mut candidates = unbiased(position);
        Search::new(self.table, limit).score_all(&root, &mut candidates);
        candidates.sort_by_key(|candidate| Reverse(candidate.score));
        candidates.iter().map(searched_move_value).collect()
    }

    /// The moves of `root` with their true scores, best first, if the table has them all.
    pub(super) fn exact_moves(self, root: &Node) -> Option<Vec<(Move, Score)>> {
        let scored = |mv| {
            let reply = self.table?.value(&root.after(mv).position)?;
            Some((mv, earlier(-reply.score(), 1)))
        };
        let mut moves = root.position.moves().map(scored).collect::<Option<Vec<_>>>()?;
        moves.sort_by_key(|&(_, score)| Reverse(score));
        Some(moves)
    }
}

fn unbiased(position: &Position) -> Vec<Candidate> {
    position.moves().map(|mv| Candidate::new(mv, 0)).collect()
}

fn exact_move_value(&(mv, score): &(Move, Score)) -> MoveValue {
    MoveValue { mv, value: PositionValue::exact(score) }
}

fn searched_move_value(candidate: &Candidate) -> MoveValue {
    MoveValue { mv: candidate.mv, value: candidate.value() }
}
