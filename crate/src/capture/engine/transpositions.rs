//! What the search remembers of positions that it has met.

use super::score::Score;
use crate::capture::Move;

/// The most slots there are, of 24 bytes each.
const MAX_SLOTS: u64 = 1 << 18;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: u64,
    pub score: Score,
    pub best: Option<Move>,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    /// Whether the entry makes a search of `depth` plies within this window needless.
    pub fn settles(&self, depth: u8, alpha: Score, beta: Score) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::Exact => true,
                Bound::AtLeast => self.score >= beta,
                Bound::AtMost => self.score <= alpha,
            }
    }
}

/// A hash table in which a new entry replaces whatever was in its slot.
pub struct Transpositions(Vec<Option<Entry>>);

impl Transpositions {
    /// A table for a search of about `nodes` positions. Most of those are leaves, and not stored.
    pub fn new(nodes: u64) -> Self {
        Self(vec![None; (nodes / 2).clamp(1, MAX_SLOTS).next_power_of_two() as usize])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub fn insert(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }
}
