//! What lies behind a verdict: where Maria is safe, which cells matter, and how many routes exist.

use super::{Board, CellSet, Solution, Verdict};
use crate::Cell;

/// The cells from which Maria still wins, at every turn.
#[derive(Clone, Debug)]
pub struct Safety {
    /// The last turn first: that is the one after which no statue is left.
    backwards: Vec<CellSet>,
}

impl Safety {
    /// Works back from the turn when the statues are gone and every cell is safe.
    pub fn new(board: &Board) -> Self {
        let mut safe = board.no_cells();
        Cell::all(board.width(), board.height()).for_each(|cell| safe.set(cell, true));
        let mut backwards = Vec::new();
        for drops in (0..board.height().into()).rev() {
            let mut targets = safe.clone().with(board.anna());
            targets.subtract(board.statues(), drops);
            backwards.push(std::mem::replace(&mut safe, targets.spread()));
            safe.subtract(board.statues(), drops);
        }
        backwards.push(safe);
        Self { backwards }
    }

    /// The cells where a Maria who is alive after `turn` turns can still win.
    pub fn at(&self, turn: usize) -> &CellSet {
        &self.backwards[(self.backwards.len() - 1).saturating_sub(turn)]
    }
}

/// Every cell where adding or removing one statue flips the verdict. No statue is ever added on
/// Maria or Anna.
pub fn flips(board: &Board, solution: &Solution, safety: &Safety) -> CellSet {
    let mut suspects = match solution.verdict() {
        Verdict::Win => touching_route(board, solution),
        Verdict::Lose => between_reach_and_safety(board, solution, safety),
    };
    let mut flips = board.no_cells();
    loop {
        let Some(cell) = suspects.iter().next() else { return flips };
        suspects.set(cell, false);
        let mut statues = board.statues().clone();
        statues.set(cell, !statues.contains(cell));
        let Ok(changed) = Board::new(statues, board.maria(), board.anna()) else { continue };
        let other = changed.solve();
        if other.verdict() != solution.verdict() {
            flips.set(cell, true);
        } else if other.verdict() == Verdict::Win {
            suspects.intersect(&touching_route(&changed, &other));
        }
    }
}

/// Adds to `origins` the start of each statue that is in `cells` just before or after the drop of
/// turn `turn`.
fn trace_back(origins: &mut CellSet, cells: &CellSet, turn: usize) {
    origins.unite(cells, 1 - turn as isize);
    origins.unite(cells, -(turn as isize));
}

/// A new statue that spoils a win must spoil every route, so this one too.
fn touching_route(board: &Board, solution: &Solution) -> CellSet {
    let mut origins = board.no_cells();
    for (drops, cell) in solution.route().iter().skip(1).enumerate() {
        origins.set(cell.offset(0, -(drops as i32)), true);
        origins.set(cell.offset(0, -(drops as i32) - 1), true);
    }
    origins.set(board.anna(), false);
    origins.subtract(board.statues(), 0);
    origins
}

/// A statue whose removal saves Maria is first met from a cell she can already reach, and last
/// met next to a cell that is already safe.
fn between_reach_and_safety(board: &Board, solution: &Solution, safety: &Safety) -> CellSet {
    let (mut near_reach, mut near_safety) = (board.no_cells(), board.no_cells());
    for (turn, frontier) in solution.frontiers().iter().enumerate() {
        trace_back(&mut near_reach, &frontier.spread(), turn + 1);
    }
    for turn in 1..=board.height().into() {
        trace_back(
            &mut near_safety,
            &safety.at(turn + 1).clone().with(board.anna()).spread(),
            turn,
        );
    }
    near_reach.intersect(&near_safety);
    near_reach.intersect(board.statues());
    near_reach
}

/// How many shortest routes there are, in decimal: the number can pass 2¹²⁸.
pub fn count_routes(board: &Board, solution: &Solution) -> String {
    // Long addition, one base-10⁸ digit of every cell's count at a time. Nine such digits and a
    // carry fit a `u32`.
    const BASE: u32 = 100_000_000;
    const STRIDE: usize = 66;
    let index = |cell: Cell| usize::from(cell.row) * STRIDE + usize::from(cell.col);
    let blank = || vec![0u32; STRIDE * (usize::from(board.height()) + 2)];

    let mut digits = vec![blank()];
    digits[0][index(board.maria())] = 1;
    for cells in &solution.corridor()[1..] {
        let mut carries = blank();
        let mut overflow = 0;
        for digit in &mut digits {
            let mut next = blank();
            overflow = 0;
            for at in cells.iter().map(index) {
                let three = |middle: usize| digit[middle - 1] + digit[middle] + digit[middle + 1];
                let sum = carries[at] + three(at - STRIDE) + three(at) + three(at + STRIDE);
                (next[at], carries[at]) = (sum % BASE, sum / BASE);
                overflow |= carries[at];
            }
            *digit = next;
        }
        if overflow != 0 {
            digits.push(carries);
        }
    }

    let mut values = digits.iter().rev().map(|digit| digit[index(board.anna())]);
    let first = values.next().unwrap_or_default().to_string();
    values.fold(first, |decimal, value| format!("{decimal}{value:08}"))
}
