//! A breadth-first solution of Statues with room for flaws.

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
    VisitedOnce(Marks),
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
    /// A cell reached once can be stayed on, but not entered.
    NoReturn(Marks),
    /// A statue that leaves the bottom row comes back in the top one.
    NegativeIndex,
    /// The rows are moved down in place from the top, so the first drop moves statues many times.
    InPlace(Cascade),
    /// Survival counts as a win this many turns too soon.
    TooFewTurns(u8),
    /// Maria is lifted in place of the drop, but the floor stays. So she can follow the statues
    /// down below the board, one row deeper each turn.
    FloorStays,
    /// No mistake: surviving as many turns as there are rows, less this many, is the win.
    Survives(u8),
}

/// Which cells a program marks as visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    /// Whether Maria's first cell is marked before she moves.
    pub start: bool,
    /// Whether a cell is marked as she steps on it, even if a statue then lands there.
    pub before_drop: bool,
}

impl Marks {
    pub const ALL: [Self; 4] = [
        Self { start: true, before_drop: false },
        Self { start: false, before_drop: false },
        Self { start: true, before_drop: true },
        Self { start: false, before_drop: true },
    ];
}

/// What Maria meets in a drop that is made in place from the top. After it, the board is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cascade {
    /// Nothing: the program looks afterwards.
    Unseen,
    /// The statue above her: the program looks beforehand.
    Foreseen,
    /// Any statue in her column above her: the program looks as each moves.
    Sweeps,
    /// The top row, which is copied into all others and stays until the next drop.
    Smears,
}

impl Flaw {
    /// Whether it lets Maria win boards that are lost. The others lose boards that are won.
    pub fn is_lenient(self) -> bool {
        use Flaw::*;
        matches!(
            self,
            InPlace(_)
                | TooFewTurns(_)
                | OntoStatue
                | IgnoresFall
                | NoFirstRowStatues
                | Wraps
                | StopsEarly
                | FloorStays
        )
    }
}

/// The rules, with any number of flaws.
#[derive(Clone, Copy, Debug)]
pub struct Model<'a>(pub &'a [Flaw]);

impl<'a> Model<'a> {
    pub const RIGHT: Self = Self(&[]);

    pub fn has(self, flaw: Flaw) -> bool {
        self.0.contains(&flaw)
    }

    fn allows(self, right: i32, down: i32) -> bool {
        !(self.has(Flaw::Without(right, down)) || self.has(Flaw::NoDiagonals) && right * down != 0)
    }

    /// How many rows Maria may use. Below the board, she needs no more than one for each cell.
    fn height(self, board: &Board) -> u8 {
        let deepest = board.height().saturating_mul(board.width()).min(64);
        if self.has(Flaw::FloorStays) { deepest } else { board.height() }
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
            .filter(move |&cell| cell.is_within(board.width(), self.height(board)))
    }

    /// The numbers of drops at which the cell Maria has after `turn` turns must be free.
    pub fn checks(self, turn: usize) -> Range<usize> {
        let early = usize::from(self.has(Flaw::FallFirst));
        let Some(before) = turn.checked_sub(1) else { return 0..1 + early };
        let first = if self.has(Flaw::OntoStatue) { turn } else { before };
        let last = if self.has(Flaw::IgnoresFall) { before } else { turn };
        first + early..last + early + 1
    }

    /// The turn after which survival is taken for a win, if there is one.
    pub fn last_turn(self, board: &Board) -> Option<usize> {
        let spared = self.0.iter().filter_map(|&flaw| match flaw {
            Flaw::StopsEarly => Some(2),
            Flaw::TooFewTurns(missing) => Some(1 + missing),
            Flaw::Survives(spared) => Some(spared),
            _ => None,
        });
        // After more drops than there are rows, Python would refuse the index.
        let spared = spared.max().or(self.has(Flaw::NegativeIndex).then_some(0))?;
        Some(usize::from(board.height().saturating_sub(spared)))
    }

    /// What the program sees in `row` after `drops` drops, of the statues that start in `rows`.
    fn sees(self, rows: &[u64], row: usize, drops: usize, is_after_step: bool) -> u64 {
        let flawed = self.0.iter().find_map(|flaw| match *flaw {
            Flaw::InPlace(_) if drops > 1 || drops > row => Some(0),
            Flaw::InPlace(cascade) if drops == 1 => Some(match cascade {
                Cascade::Smears => rows[0],
                Cascade::Foreseen if is_after_step => rows[row - 1],
                Cascade::Sweeps if is_after_step => rows[..row].iter().fold(0, |all, it| all | it),
                _ => 0,
            }),
            Flaw::NegativeIndex => Some(rows[(row + drops * (rows.len() - 1)) % rows.len()]),
            _ => None,
        });
        flawed.unwrap_or_else(|| row.checked_sub(drops).map_or(0, |start| rows[start]))
    }

    /// Where the program believes the statues are once `turn` turns are over.
    pub fn statues(self, board: &Board, turn: usize) -> Vec<Cell> {
        let drops = turn + usize::from(self.has(Flaw::FallFirst));
        let rows = &self.statue_rows(board)[..usize::from(board.height())];
        let seen = |cell: Cell| self.sees(rows, usize::from(cell.row - 1), drops, false);
        Cell::all(board.width(), board.height()).filter(|&it| seen(it) & bit(it) != 0).collect()
    }

    /// The statues that the program reads, as bit rows.
    fn statue_rows(self, board: &Board) -> [u64; 64] {
        let mut statues = [0; 64];
        for cell in board.statues().iter() {
            statues[usize::from(cell.row - 1)] |= bit(cell);
        }
        if self.has(Flaw::NoFirstRowStatues) {
            statues[0] = 0;
        }
        statues
    }

    pub fn wins(self, board: &Board) -> bool {
        self.run(board).goal.is_some()
    }

    /// Follows Maria's frontier, as bit rows, until the program would print its verdict.
    pub fn run(self, board: &'a Board) -> Reach<'a> {
        let (height, floor) = (usize::from(self.height(board)), usize::from(board.height()));
        let statues = self.statue_rows(board);
        let (maria, anna) = (board.maria(), board.anna());
        let mut run =
            Reach { model: self, board, rows: Vec::with_capacity(16 * height), goal: None };
        let (mut frontier, mut seen) = ([0; 64], [0; 64]);
        frontier[usize::from(maria.row - 1)] = bit(maria);
        let last_turn = self.last_turn(board);
        let early = usize::from(self.has(Flaw::FallFirst));
        // A diagram need not have an Anna.
        let stops_at_anna = board.holds(anna)
            && !self.0.iter().any(|flaw| matches!(flaw, Flaw::Survives(_) | Flaw::NegativeIndex));
        let memory = self.0.iter().find_map(|&flaw| match flaw {
            Flaw::VisitedOnce(marks) => Some((marks, false)),
            Flaw::NoReturn(marks) => Some((marks, self.allows(0, 0))),
            _ => None,
        });
        for turn in 0usize.. {
            // Once the statues are gone, coming back to a cell gains nothing.
            let memory = if turn > height { Some((Marks::ALL[0], false)) } else { memory };
            frontier[height.min(floor + turn.saturating_sub(1))..height].fill(0);
            let checks = self.checks(turn);
            for (row, cells) in frontier[..height].iter_mut().enumerate() {
                let arrival =
                    if stops_at_anna && row + 1 == usize::from(anna.row) { bit(anna) } else { 0 };
                let mut stepped_on = *cells;
                for drops in checks.clone() {
                    let is_after_step = drops >= turn + early;
                    let taken = self.sees(&statues[..height], row, drops, is_after_step);
                    *cells &= !taken | if is_after_step { arrival } else { 0 };
                    stepped_on &= if is_after_step { u64::MAX } else { !taken };
                }
                if let Some((marks, may_wait)) = memory {
                    let stays = turn > 0 && may_wait;
                    let waiting = if stays { run.rows[(turn - 1) * height + row] } else { 0 };
                    *cells &= !seen[row] | waiting;
                    if turn > 0 || marks.start {
                        seen[row] |= if marks.before_drop { stepped_on } else { *cells };
                    }
                }
            }
            run.rows.extend(&frontier[..height]);
            if stops_at_anna && run.reaches(anna, turn) {
                run.goal = Some(anna);
            } else if last_turn == Some(turn) {
                let mut cells = Cell::all(board.width(), self.height(board));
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
pub struct Reach<'a> {
    model: Model<'a>,
    board: &'a Board,
    /// One frontier after another.
    rows: Vec<u64>,
    /// Her last cell, if the program says `WIN`.
    goal: Option<Cell>,
}

impl Reach<'_> {
    pub fn reaches(&self, cell: Cell, turn: usize) -> bool {
        let index = turn * usize::from(self.model.height(self.board)) + usize::from(cell.row - 1);
        self.rows.get(index).is_some_and(|cells| cells & bit(cell) != 0)
    }

    /// Maria's cells after each turn, from the start until the program stops.
    pub fn frontiers(&self) -> Vec<Vec<Cell>> {
        let height = self.model.height(self.board);
        let cells =
            |turn| Cell::all(self.board.width(), height).filter(move |&it| self.reaches(it, turn));
        (0..self.rows.len() / usize::from(height)).map(|turn| cells(turn).collect()).collect()
    }

    /// A route that the program accepts, from Maria's start.
    pub fn route(&self) -> Option<Vec<Cell>> {
        let mut route =
            vec![self.goal?; self.rows.len() / usize::from(self.model.height(self.board))];
        for turn in (0..route.len() - 1).rev() {
            let mut before = self.model.steps(self.board, route[turn + 1], -1);
            route[turn] = before.find(|&cell| self.reaches(cell, turn))?;
        }
        Some(route)
    }
}
