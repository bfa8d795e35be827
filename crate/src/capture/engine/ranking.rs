//! The best few moves of a position, found by searches that go ever deeper. It can stop after any
//! move, and go on later.

use std::cmp::Reverse;

use super::score::{PROVED, PositionValue, SURE_PLIES, Score, WIN, Worth, is_proved};
use super::search::Search;
use super::{Limit, Variation};
use crate::capture::Move;

/// A move at the root, and what the search has found out about it.
#[derive(Clone)]
pub struct Candidate {
    pub mv: Move,
    /// Added to the score in choosing, unless the score is proved.
    pub bias: Score,
    score: Score,
    pub depth: u8,
    /// Whether every line was followed that deep.
    is_exhaustive: bool,
    /// The move and the best play after it, noted while the search still remembered it.
    line: Vec<Move>,
}

impl Candidate {
    pub fn new(mv: Move, bias: Score) -> Self {
        Self { mv, bias, score: 0, depth: 0, is_exhaustive: false, line: vec![mv] }
    }

    pub fn value(&self) -> PositionValue {
        let depth = if self.is_exhaustive { self.depth } else { 0 };
        PositionValue::searched(self.score, depth.max(SURE_PLIES))
    }

    pub fn variation(&self) -> Variation {
        let is_exact = self.value().plies.is_some();
        Variation::new(self.line.clone(), Worth { score: self.score, is_exact })
    }

    fn appeal(&self) -> Score {
        biased(self.score, self.bias)
    }

    /// Whether the search has gone as deep as the end that it has proved.
    fn is_seen_through(&self) -> bool {
        WIN - self.score.abs() <= self.depth.into()
    }
}

fn biased(score: Score, bias: Score) -> Score {
    if is_proved(score) { score } else { score + bias }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The search leaves out moves that look poor, and so goes deeper.
    Selective,
    /// It leaves out none, as its limit asks.
    Exhaustive,
    /// The result is proved. An exhaustive search looks for the number of plies.
    Counting,
    Finished,
}

pub struct Ranking {
    /// The best moves so far, best first.
    pub best: Vec<Candidate>,
    /// All the moves. The first `searched` have had their turn at this `depth`, and of those the
    /// best come first.
    candidates: Vec<Candidate>,
    searched: usize,
    depth: u8,
    stage: Stage,
}

impl Ranking {
    /// The best `count` of `candidates`, which are moves at the root of `search`, at a glance.
    pub fn new(search: &mut Search, mut candidates: Vec<Candidate>, count: usize) -> Self {
        candidates.iter_mut().for_each(|it| it.score = search.glance(it.mv));
        candidates.sort_by_key(|candidate| Reverse(candidate.appeal()));
        let best = candidates[..count.min(candidates.len())].to_vec();
        let stage = match best.first() {
            None => Stage::Finished,
            Some(_) if search.limit().is_exhaustive() => Stage::Exhaustive,
            Some(_) => Stage::Selective,
        };
        Self { best, candidates, searched: 0, depth: 1, stage }
    }

    /// Whether more work would change nothing.
    pub fn is_finished(&self) -> bool {
        self.stage == Stage::Finished
    }

    /// Goes on until it is finished, or `search` reaches its limit.
    pub fn deepen(&mut self, search: &mut Search) {
        while !self.is_finished() && self.depth <= search.limit().depth() {
            search.is_exhaustive = self.stage != Stage::Selective;
            let Some(has_risen) = self.search_next(search) else { return };
            self.searched += 1;
            if self.searched == self.candidates.len() {
                self.end_pass();
            } else if has_risen && self.candidates[0].score > -PROVED {
                // A move that loses says nothing of the position until the others are known to.
                self.publish();
            }
        }
    }

    /// Searches the next move, and says whether it has pushed another out of the best.
    fn search_next(&mut self, search: &mut Search) -> Option<bool> {
        let (index, count) = (self.searched, self.best.len());
        let Candidate { mv, bias, .. } = self.candidates[index];
        let to_beat = if index < count { -WIN } else { self.candidates[count - 1].appeal() };
        let alpha = biased(to_beat, -bias);
        let score = search.root_move(mv, self.depth, (index + 1).saturating_sub(count), alpha)?;
        if score > alpha {
            let (depth, is_exhaustive) = (self.depth, search.is_exhaustive);
            let new =
                Candidate { mv, bias, score, depth, is_exhaustive, line: search.line(mv, score) };
            let leaders = &self.candidates[..index.min(count)];
            let place = leaders.partition_point(|leader| leader.appeal() >= new.appeal());
            self.candidates[index] = new;
            self.candidates[place..=index].rotate_right(1);
        }
        Some(score > alpha && index >= count)
    }

    /// Makes this depth's leaders the best, unless that would lose a proof.
    fn publish(&mut self) {
        let (count, leader) = (self.best.len(), &self.candidates[0]);
        let is_news = match self.stage {
            Stage::Counting => leader.value().plies.is_some(),
            _ => is_proved(leader.score) || !is_proved(self.best[0].score),
        };
        if is_news {
            self.best.clone_from_slice(&self.candidates[..count]);
        }
    }

    fn end_pass(&mut self) {
        self.publish();
        let is_counted = |candidate: &Candidate| candidate.value().plies.is_some();
        let is_finished = match self.stage {
            Stage::Exhaustive => self.best.iter().all(is_counted),
            _ => is_counted(&self.best[0]) && self.best[0].is_seen_through(),
        };
        self.searched = 0;
        if is_finished || self.depth == Limit::MAX_DEPTH {
            self.stage = Stage::Finished;
        } else if self.stage == Stage::Selective && self.best[0].is_seen_through() {
            (self.stage, self.depth) = (Stage::Counting, 1);
        } else {
            self.depth += 1;
        }
    }
}
