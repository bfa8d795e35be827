//! What the search remembers of positions that it has met.

use super::score::{PROVED, Score};
use crate::capture::Move;

/// The most buckets there are, of two entries each.
const MAX_BUCKETS: u64 = 1 << 17;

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
    /// Whether the entry says if a search of `depth` plies would reach `beta`. A proof holds at any
    /// depth.
    pub fn settles(&self, depth: u8, beta: Score) -> bool {
        let is_deep = self.depth >= depth;
        if self.score >= beta {
            self.bound != Bound::AtMost && (is_deep || self.score > PROVED)
        } else {
            self.bound != Bound::AtLeast && (is_deep || self.score < -PROVED)
        }
    }
}

/// The deepest entry for the present root, and the newest.
#[derive(Clone, Copy, Default)]
struct Bucket {
    deepest: Option<Entry>,
    newest: Option<Entry>,
    /// The root for which `deepest` was stored.
    root: u64,
}

/// A hash table of a fixed size.
pub struct Transpositions {
    buckets: Vec<Bucket>,
    root: u64,
}

impl Transpositions {
    /// A table for searches of about `nodes` positions. Most of those are leaves, and not stored.
    pub fn new(nodes: u64) -> Self {
        let count = (nodes / 4).clamp(1, MAX_BUCKETS).next_power_of_two();
        Self { buckets: vec![Bucket::default(); count as usize], root: 0 }
    }

    /// Says which position is searched. What was stored for others is the first to give way.
    pub fn set_root(&mut self, key: u64) {
        self.root = key;
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let Bucket { deepest, newest, .. } = &self.buckets[self.index(key)];
        deepest.filter(|entry| entry.key == key).or(newest.filter(|entry| entry.key == key))
    }

    pub fn insert(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        let bucket = &mut self.buckets[index];
        let gives_way = |old: Entry| old.depth <= entry.depth || old.key == entry.key;
        if bucket.root != self.root || bucket.deepest.is_none_or(gives_way) {
            (bucket.deepest, bucket.root) = (Some(entry), self.root);
        } else {
            bucket.newest = Some(entry);
        }
    }
}
