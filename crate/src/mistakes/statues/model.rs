//! A breadth-first solution of Statues with room for one flaw.

use std::ops::Range;

use crate::Cell;
use crate::statues::Board;

/// A deviation from the rules of Statues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The step this many columns right and rows down is never tried.
    Without(i32, i32),
    /// No diagonal step is tried.
    NoDiagonals,
    /// A cell is not checked before the drop.
    OntoStatue,
    /// A cell is not checked after the drop.
    IgnoresFall,
    /// The statues drop before Maria steps.
    FallFirst,
    /// A cell reached once is never entered again.
    VisitedOnce,
    /// Maria never enters row 1.
    NoFirstRow,
    /// Maria never picks a cell of column 1.
    NoFirstColumn,
    /// The statues that start in row 1 are not seen.
    NoFirstRowStatues,
    /// The first and the last column are neighbours.
    Wraps,
    /// Survival counts as a win one turn too soon.
    StopsEarly,
}

/// The rules, bent by a flaw or by none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model(pub Option<Flaw>);

impl Model {
    fn has(self, flaw: Flaw) -> bool {
        self.0 == Some(flaw)
    }

    fn allows(self, right: i32, down: i32) -> bool {
        !(self.has(Flaw::Without(right, down)) || self.has(Flaw::NoDiagonals) && right * down != 0)
    }

    /// The cells one step after `cell` (`direction` 1) or one step before it (-1).
    pub fn steps(self, board: &Board, cell: Cell, direction: i32) -> impl Iterator<Item = Cell> {
        let offsets = (0..9).map(|index| (index % 3 - 1, index / 3 - 1));
        offsets
            .filter(move |&(right, down)| self.allows(right * direction, down * direction))
            .map(move |(right, down)| {
                let Cell { col, row } = cell.offset(right, down);
                let wrapped = (col + board.width() - 1) % board.width() + 1;
                Cell::new(if self.has(Flaw::Wraps) { wrapped } else { col }, row)
            })
            .filter(|&cell| board.holds(cell))
    }

    /// The numbers of drops at which the cell Maria has after `turn` turns must be free.
    pub fn checks(self, turn: usize) -> Range<usize> {
        match self.0 {
            Some(Flaw::FallFirst) => turn..turn + 2,
            _ if turn == 0 => 0..1,
            Some(Flaw::OntoStatue) => turn..turn + 1,
            Some(Flaw::IgnoresFall) => turn - 1..turn,
            _ => turn - 1..turn + 1,
        }
    }

    /// The turn after which survival is taken for a win, if there is one.
    pub fn last_turn(self, board: &Board) -> Option<usize> {
        self.has(Flaw::StopsEarly).then(|| usize::from(board.height() - 2))
    }

    pub fn wins(self, board: &Board) -> bool {
        self.run(board).goal.is_some()
    }

    /// Follows Maria's frontier, as bit rows, until the program would print its verdict.
    pub fn run(self, board: &Board) -> Run<'_> {
        let height = usize::from(board.height());
        let mut statues = [0; 64];
        for cell in board.statues().iter() {
            statues[usize::from(cell.row - 1)] |= bit(cell);
        }
        if self.has(Flaw::NoFirstRowStatues) {
            statues[0] = 0;
        }
        let (maria, anna) = (board.maria(), board.anna());
        let mut run = Run { model: self, board, rows: Vec::with_capacity(16 * height), goal: None };
        let (mut frontier, mut seen) = ([0; 64], [0; 64]);
        frontier[usize::from(maria.row - 1)] = bit(maria);
        for turn in 0.. {
            // Once the statues are gone, coming back to a cell gains nothing.
            let remembers = self.has(Flaw::VisitedOnce) || turn > height;
            let checks = self.checks(turn);
            for (row, cells) in frontier[..height].iter_mut().enumerate() {
                let arrival = if row + 1 == usize::from(anna.row) { bit(anna) } else { 0 };
                for drops in checks.start..checks.end.min(row + 1) {
                    let is_after_step = drops >= turn + usize::from(self.has(Flaw::FallFirst));
                    *cells &= !statues[row - drops] | if is_after_step { arrival } else { 0 };
                }
                if remembers {
                    *cells &= !seen[row];
                    seen[row] |= *cells;
                }
            }
            run.rows.extend(&frontier[..height]);
            if run.reaches(anna, turn) {
                run.goal = Some(anna);
            } else if self.last_turn(board) == Some(turn) {
                let mut cells = Cell::all(board.width(), board.height());
                run.goal = cells.find(|&cell| run.reaches(cell, turn));
            }
            if run.goal.is_some() || frontier[..height].iter().all(|&cells| cells == 0) {
                break;
            }
            self.spread(&run.rows[turn * height..], board.width(), &mut frontier[..height]);
        }
        run
    }

    /// Writes the cells one step from those of `from` into `to`.
    fn spread(self, from: &[u64], width: u8, to: &mut [u64]) {
        let mask = |on: bool| if on { u64::MAX } else { 0 };
        let wrap = mask(self.has(Flaw::Wraps));
        let columns = u64::MAX >> (64 - width) & !u64::from(self.has(Flaw::NoFirstColumn));
        to.fill(0);
        for down in -1..=1 {
            let [left, straight, right] = [-1, 0, 1].map(|right| mask(self.allows(right, down)));
            let sources = &from[usize::from(down < 0)..];
            for (target, &cells) in to[usize::from(down > 0)..].iter_mut().zip(sources) {
                let leftward = cells >> 1 | wrap & cells << (width - 1);
                let rightward = cells << 1 | wrap & cells >> (width - 1);
                *target |= (leftward & left | cells & straight | rightward & right) & columns;
            }
        }
        to[0] &= mask(!self.has(Flaw::NoFirstRow));
    }
}

fn bit(cell: Cell) -> u64 {
    1 << (cell.col - 1)
}

/// Where a program believes Maria can be, turn by turn.
pub(super) struct Run<'a> {
    model: Model,
    board: &'a Board,
    /// One frontier after another.
    rows: Vec<u64>,
    /// Her last cell, if the program says `WIN`.
    goal: Option<Cell>,
}

impl Run<'_> {
    pub fn reaches(&self, cell: Cell, turn: usize) -> bool {
        let index = turn * usize::from(self.board.height()) + usize::from(cell.row - 1);
        self.rows.get(index).is_some_and(|cells| cells & bit(cell) != 0)
    }

    /// A route that the program accepts, from Maria's start.
    pub fn route(&self) -> Option<Vec<Cell>> {
        let mut route = vec![self.goal?; self.rows.len() / usize::from(self.board.height())];
        for turn in (0..route.len() - 1).rev() {
            let mut before = self.model.steps(self.board, route[turn + 1], -1);
            route[turn] = before.find(|&cell| self.reaches(cell, turn))?;
        }
        Some(route)
    }
}
