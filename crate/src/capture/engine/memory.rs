//! What the engine keeps from one call to the next.

use std::collections::HashMap;

use super::Limit;
use super::critique::{Alternative, MOST_MOVES};
use super::order::Merits;
use super::ranking::Ranking;
use super::transpositions::Transpositions;

/// How many searches are kept to go on with, and how many positions of reviews.
const MOST_RANKINGS: usize = 64;
const MOST_ALTERNATIVES: usize = MOST_MOVES + 1;

/// Lets a search build on those before it, and go on where its limit stopped it. It takes about
/// 8 MB, and serves any number of games of any size.
pub struct Memory {
    pub(super) transpositions: Transpositions,
    pub(super) merits: Merits,
    pub(super) rankings: Shelf<Ranking, MOST_RANKINGS>,
    pub(super) alternatives: Shelf<Alternative, MOST_ALTERNATIVES>,
}

impl Memory {
    /// A memory that is no larger than one search to `limit` can use.
    pub(super) fn for_one(limit: Limit) -> Self {
        Self {
            transpositions: Transpositions::new(limit.most_nodes()),
            merits: Merits::default(),
            rankings: Shelf::default(),
            alternatives: Shelf::default(),
        }
    }
}

impl Default for Memory {
    fn default() -> Self {
        Self::for_one(Limit::nodes(u64::MAX))
    }
}

/// Keeps at least the last `SIZE` values that were put on it, and at most twice as many.
pub struct Shelf<Value, const SIZE: usize> {
    newer: HashMap<u64, Value>,
    older: HashMap<u64, Value>,
}

impl<Value, const SIZE: usize> Default for Shelf<Value, SIZE> {
    fn default() -> Self {
        Self { newer: HashMap::new(), older: HashMap::new() }
    }
}

impl<Value, const SIZE: usize> Shelf<Value, SIZE> {
    pub fn take(&mut self, key: u64) -> Option<Value> {
        self.newer.remove(&key).or_else(|| self.older.remove(&key))
    }

    pub fn put(&mut self, key: u64, value: Value) {
        if self.newer.len() == SIZE {
            self.older = std::mem::take(&mut self.newer);
        }
        self.newer.insert(key, value);
    }
}
