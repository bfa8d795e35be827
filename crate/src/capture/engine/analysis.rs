//! The value of a position and of its moves: exact from the table, otherwise by search.

use std::cmp::Reverse;

use serde::Serialize;

use super::node::Node;
use super::ranking::{Candidate, Ranking};
use super::score::{PositionValue, Score, WIN, earlier};
use super::search::Search;
use super::{Limit, Memory, Table};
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
        self.analyze_with(&mut Memory::for_one(limit), position, limit)
    }

    /// As [`analyze`](Self::analyze), building on what is in `memory`.
    pub fn analyze_with(self, memory: &mut Memory, position: &Position, limit: Limit) -> Analysis {
        let best = self.best_moves(memory, position, 1, limit).pop();
        let ended = || PositionValue::exact(final_score(position));
        Analysis { value: best.map_or_else(ended, |best| best.value), best: best.map(|it| it.mv) }
    }

    /// Every legal move of `position` with its value, best first. The search leaves out no move.
    pub fn move_values(self, position: &Position, limit: Limit) -> Vec<MoveValue> {
        let limit = limit.and_depth(Limit::MAX_DEPTH);
        self.best_moves(&mut Memory::for_one(limit), position, usize::MAX, limit)
    }

    fn best_moves(
        self,
        memory: &mut Memory,
        position: &Position,
        count: usize,
        limit: Limit,
    ) -> Vec<MoveValue> {
        let root = Node::new(position);
        if let Some(moves) = self.exact_moves(&root) {
            let exact = |&(mv, score): &_| MoveValue { mv, value: PositionValue::exact(score) };
            return moves.iter().take(count).map(exact).collect();
        }
        let mut search = Search::new(self.table, &mut memory.recall, &root, limit);
        let mut ranking = Ranking::new(&mut search, unbiased(position.moves()), count);
        ranking.deepen(&mut search);
        ranking.best.iter().map(|it| MoveValue { mv: it.mv, value: it.value() }).collect()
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

/// The score of a game that is over.
pub(super) fn final_score(position: &Position) -> Score {
    let has_won = position.ending().is_some_and(|ending| ending.winner == position.to_move());
    if has_won { WIN } else { -WIN }
}

pub(super) fn unbiased(moves: impl Iterator<Item = Move>) -> Vec<Candidate> {
    moves.map(|mv| Candidate::new(mv, 0)).collect()
}
