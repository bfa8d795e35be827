//! A game's text as the engine needs it: a position, and the positions that led there.

use std::collections::VecDeque;

use super::node::Node;
use crate::Problem;
use crate::capture::{Move, Outcome, Position, Rules, replay};

/// How many earlier positions a [`History`] keeps.
const REMEMBERED: usize = 1024;

/// The start and the legal moves of a game's text.
pub struct Game {
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
    /// What was wrong with the move after those.
    illegal: Option<Problem>,
}

impl Game {
    /// Reads and checks `text`.
    pub fn read(text: &str, rules: Rules) -> Result<Self, Problem> {
        let mut moves = Vec::new();
        let replay = replay(text, rules, |written, _, _| moves.push(written.mv))?;
        let illegal = match replay.outcome {
            Outcome::Illegal(written, reason) => {
                let message = reason.explain(&replay.position, written.mv, moves.len() + 1);
                Some(Problem::new(message, written.span))
            }
            _ => None,
        };
        Ok(Self { start: replay.header.start, moves, illegal })
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The game after `step` moves, or after all if there are fewer. It is an error to go past an
    /// illegal move.
    pub fn history(&self, step: usize) -> Result<History, Problem> {
        if let Some(problem) = self.illegal.as_ref().filter(|_| step > self.moves.len()) {
            return Err(problem.clone());
        }
        Ok(self.legal_history(step))
    }

    /// The game after `step` legal moves, or after all if there are fewer.
    pub(super) fn legal_history(&self, step: usize) -> History {
        let mut history = History::new(&self.start);
        self.moves.iter().take(step).for_each(|&mv| history.play(mv));
        history
    }

    /// The position of [`history`](Self::history).
    pub fn position(&self, step: usize) -> Result<Position, Problem> {
        Ok(self.history(step)?.now.position)
    }
}

/// A position, and the last 1,024 before it.
pub struct History {
    pub(super) now: Node,
    /// Each earlier position's key, and the key of the pieces that had just moved in it.
    earlier: VecDeque<(u64, u64)>,
}

impl History {
    /// A game that starts at `position`.
    pub fn new(position: &Position) -> Self {
        Self { now: Node::new(position), earlier: VecDeque::new() }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// Plays `mv`.
    ///
    /// # Panics
    /// If the move is illegal even as a jump.
    pub fn play(&mut self, mv: Move) {
        if self.earlier.len() == REMEMBERED {
            self.earlier.pop_front();
        }
        self.earlier.push_back((self.now.key(), self.now.waiter_key()));
        self.now.play(mv);
    }

    /// How often the position has occurred before, with the same side to move.
    pub fn repetitions(&self) -> u32 {
        self.occurrences(&self.now)
    }

    pub(super) fn occurrences(&self, node: &Node) -> u32 {
        self.earlier.iter().filter(|&&(key, _)| key == node.key()).count() as u32
    }

    /// How often the side that has just moved in `node` has stood like that, whatever the other
    /// side was doing.
    pub(super) fn formations(&self, node: &Node) -> u32 {
        self.earlier.iter().filter(|&&(_, waiter)| waiter == node.waiter_key()).count() as u32
    }
}
