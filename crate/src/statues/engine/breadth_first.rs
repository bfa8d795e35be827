//! Breadth-first search over `(turn, cell)`.

use std::collections::VecDeque;

use super::method::{Progress, PruneReason, Pruned, SearchState, Searcher, StateSet};
use crate::statues::{Board, Verdict};

pub struct BreadthFirst {
    queue: VecDeque<SearchState>,
    /// Every state that has joined the queue.
    reached: StateSet,
}

impl BreadthFirst {
    pub fn new(board: &Board) -> Self {
        let start = SearchState::start(board);
        let mut reached = StateSet::default();
        reached.insert(board, start);
        Self { queue: VecDeque::from([start]), reached }
    }
}

impl Searcher for BreadthFirst {
    fn step(&mut self, board: &Board) -> Progress {
        let mut progress = Progress::default();
        if let Some(front) = self.queue.pop_front() {
            progress.visit(front);
            if front.cell == board.anna() {
                return Progress { verdict: Some(Verdict::Win), ..progress };
            }
            for state in front.successors(board) {
                let danger = state.danger(board, |cell, drops| board.has_statue(cell, drops));
                match danger.or(self.reached.contains(state).then_some(PruneReason::Visited)) {
                    Some(reason) => progress.pruned.push(Pruned { state, reason }),
                    None => {
                        self.reached.insert(board, state);
                        self.queue.push_back(state);
                    }
                }
            }
        }
        Progress { verdict: self.queue.is_empty().then_some(Verdict::Lose), ..progress }
    }

    fn pending(&self) -> Vec<SearchState> {
        self.queue.iter().copied().collect()
    }

    fn reached(&self) -> &StateSet {
        &self.reached
    }
}
