//! The computer as a player.

use std::cmp::Reverse;
use std::str::FromStr;

use serde::Serialize;

use super::node::Node;
use super::score::{PIECE, Score};
use super::search::{Candidate, Search};
use super::{Engine, History, Limit, phrases};
use crate::capture::Move;
use crate::{Message, Random};

/// The penalty for each time a move's position has occurred before.
const REPETITION: Score = 150;
/// The penalty for each time the mover's own pieces have stood that way.
const SHUFFLE: Score = 40;
/// The penalties stop here, short of making it worth giving up a piece.
const MOST_PENALTY: Score = PIECE * 2 / 3;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    /// Looks one move ahead, and is careless enough to give pieces away.
    Easy,
    /// Looks three plies ahead.
    Medium,
    /// Searches to the limit, and is perfect where the table applies.
    Strong,
}

impl FromStr for Strength {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        match name {
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "strong" => Ok(Self::Strong),
            _ => Err(phrases::UNKNOWN_STRENGTH.into()),
        }
    }
}

impl Engine<'_> {
    /// The computer's move, unless the game is over. Under a node limit, it depends on the game
    /// and `seed` alone.
    pub fn play(
        self,
        history: &History,
        strength: Strength,
        seed: u32,
        limit: Limit,
    ) -> Option<Move> {
        let root = &history.now;
        let mut random = Random::new(root.key() ^ u64::from(seed));
        let (engine, depth, noise) = match strength {
            Strength::Easy => (Engine::new(None), 1, PIECE * 5 / 4),
            Strength::Medium => (Engine::new(None), 3, 30),
            Strength::Strong => (self, Limit::MAX_DEPTH, 2),
        };
        let mut bias = |mv| random.below(noise as usize) as Score - staleness(history, mv);

        if let Some(moves) = engine.exact_moves(root) {
            let appeal = |&(mv, score): &(Move, Score)| {
                let next = root.after(mv);
                (score, Reverse(history.occurrences(&next)), engine.traps(&next) + bias(mv))
            };
            return moves.into_iter().max_by_key(appeal).map(|(mv, _)| mv);
        }
        let mut candidates: Vec<_> =
            root.position.moves().map(|mv| Candidate::new(mv, bias(mv))).collect();
        candidates.sort_by_key(|candidate| Reverse(candidate.bias));
        Some(Search::new(engine.table, limit.and_depth(depth)).best(root, candidates)?.mv)
    }

    /// The percentage of the moves of `node` that lose.
    fn traps(self, node: &Node) -> Score {
        let replies = self.exact_moves(node).unwrap_or_default();
        let losing = replies.iter().filter(|&&(_, score)| score < 0).count();
        (100 * losing / replies.len().max(1)) as Score
    }
}

/// The penalty for going where the game has already been.
fn staleness(history: &History, mv: Move) -> Score {
    let next = history.now.after(mv);
    let penalty = REPETITION * history.occurrences(&next) as Score
        + SHUFFLE * history.formations(&next) as Score;
    penalty.min(MOST_PENALTY)
}
