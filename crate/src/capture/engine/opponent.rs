//! The computer as a player.

use std::cmp::Reverse;
use std::str::FromStr;

use serde::Serialize;

use super::node::Node;
use super::ranking::{Candidate, Ranking};
use super::score::{PIECE, Score};
use super::search::Search;
use super::{Engine, History, Limit, Memory, phrases};
use crate::capture::Move;
use crate::{Message, Random};

/// The penalty for each time a move's position has occurred before.
const REPETITION: Score = 50;
/// The penalty for each time the mover's own pieces have stood that way.
const SHUFFLE: Score = 10;
/// The penalties stop here, short of making it worth giving up a piece.
const MOST_PENALTY: Score = PIECE * 2 / 3;

/// Enough noise to choose among moves that score the same.
const TIE_BREAK: Score = 2;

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
        let (engine, limit, noise) = match strength {
            Strength::Easy => (Engine::new(None), limit.and_depth(1), 3 * PIECE),
            Strength::Medium => (Engine::new(None), limit.and_depth(3), 30),
            Strength::Strong => (self, limit, TIE_BREAK),
        };
        engine.choose(&mut Memory::for_one(limit), history, noise, seed, limit)
    }

    /// As [`play`](Self::play) at its strongest, building on what is in `memory`.
    pub fn play_with(
        self,
        memory: &mut Memory,
        history: &History,
        seed: u32,
        limit: Limit,
    ) -> Option<Move> {
        self.choose(memory, history, TIE_BREAK, seed, limit)
    }

    /// The move that looks best once up to `noise` is added to each.
    fn choose(
        self,
        memory: &mut Memory,
        history: &History,
        noise: Score,
        seed: u32,
        limit: Limit,
    ) -> Option<Move> {
        let root = &history.now;
        let mut random = Random::new(root.key() ^ u64::from(seed));
        let mut bias = |mv| random.below(noise as usize) as Score - staleness(history, mv);

        if let Some(moves) = self.exact_moves(root) {
            let appeal = |&(mv, score): &(Move, Score)| {
                let next = root.after(mv);
                (score, Reverse(history.occurrences(&next)), self.traps(&next) + bias(mv))
            };
            return moves.into_iter().max_by_key(appeal).map(|(mv, _)| mv);
        }
        let candidates = root.position.moves().map(|mv| Candidate::new(mv, bias(mv))).collect();
        let mut search = Search::new(self.table, &mut memory.recall, root, limit);
        search.bold = Some(root.position.to_move());
        let mut ranking = Ranking::new(&mut search, candidates, 1);
        ranking.deepen(&mut search);
        Some(ranking.best.first()?.mv)
    }

    /// The percentage of the moves of `node` that lose.
    pub(super) fn traps(self, node: &Node) -> Score {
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
