//! Depth-first search, with or without a visited set. The stack is explicit, so that it can pause.

use super::method::{Progress, PruneReason, Pruned, SearchState, Searcher, StateSet};
use crate::statues::{Board, CellSet, Verdict};

pub struct DepthFirst {
    /// Each state on the way, and how many of its moves have been tried.
    stack: Vec<(SearchState, usize)>,
    /// The plain method fills this for show, and never reads it.
    reached: StateSet,
    /// The statues after each number of drops; `None` for the plain method.
    boards: Option<Vec<CellSet>>,
    /// Surviving this many turns wins.
    goal: usize,
}

impl DepthFirst {
    /// Stops a turn before the last statues vanish: by then, staying put is safe.
    pub fn plain(board: &Board) -> Self {
        let goal = usize::from(board.height()) - 1;
        Self { stack: Vec::new(), reached: StateSet::default(), boards: None, goal }
    }

    pub fn with_visited_set(board: &Board) -> Self {
        let goal = usize::from(board.height());
        let after = |drops: usize| {
            let mut statues = board.no_cells();
            statues.unite(board.statues(), drops as isize);
            statues
        };
        Self { boards: Some((0..=goal).map(after).collect()), goal, ..Self::plain(board) }
    }

    fn objection(&self, board: &Board, state: SearchState) -> Option<PruneReason> {
        match &self.boards {
            None => state.danger(board, |cell, drops| board.has_statue(cell, drops)),
            Some(boards) => state
                .danger(board, |cell, drops| boards[drops].contains(cell))
                .or(self.reached.contains(state).then_some(PruneReason::Visited)),
        }
    }

    /// The next state to enter, backing up as far as it takes.
    fn descend(&mut self, board: &Board, pruned: &mut Vec<Pruned>) -> Option<SearchState> {
        loop {
            let (top, tried) = self.stack.last_mut()?;
            let Some(state) = top.successors(board).nth(*tried) else {
                pruned.push(Pruned { state: *top, reason: PruneReason::DeadEnd });
                self.stack.pop();
                continue;
            };
            *tried += 1;
            match self.objection(board, state) {
                Some(reason) => pruned.push(Pruned { state, reason }),
                None => return Some(state),
            }
        }
    }
}

impl Searcher for DepthFirst {
    fn step(&mut self, board: &Board) -> Progress {
        let mut progress = Progress::default();
        let next = match self.stack.is_empty() {
            true => Some(SearchState::start(board)),
            false => self.descend(board, &mut progress.pruned),
        };
        let Some(state) = next else {
            return Progress { verdict: Some(Verdict::Lose), ..progress };
        };
        self.stack.push((state, 0));
        self.reached.insert(board, state);
        progress.visit(state);
        // On a contest board Anna is too far away to matter, and the write-ups never look for her.
        let has_arrived = state.cell == board.anna() && !board.is_contest();
        progress.verdict = (state.turn == self.goal || has_arrived).then_some(Verdict::Win);
        progress
    }

    fn pending(&self) -> Vec<SearchState> {
        self.stack.iter().map(|&(state, _)| state).collect()
    }

    fn reached(&self) -> &StateSet {
        &self.reached
    }
}
