//! A validated Statues board.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{CellSet, Form, parse, phrases};
use crate::{Cell, Diagnostic, Lang, Message};

/// The statues at the start, and where Maria and Anna stand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    statues: CellSet,
    maria: Cell,
    anna: Cell,
}

/// Why there is no such [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// The width or the height is outside [`Board::SIDES`].
    Size,
    /// Maria or Anna is off the board, or they share a cell.
    Placement,
    /// A statue is on Maria, or on Anna where no text could say so.
    Covered,
}

impl From<BoardError> for Message {
    fn from(error: BoardError) -> Self {
        Self::from(match error {
            BoardError::Size => phrases::BAD_SIZE,
            BoardError::Placement => phrases::MISPLACED,
            BoardError::Covered => phrases::UNDER_A_STATUE,
        })
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl std::error::Error for BoardError {}

impl Board {
    /// The widths and heights allowed.
    pub const SIDES: RangeInclusive<u8> = 2..=64;

    /// A board the size of `statues`. Anna may start under a statue only when both she and Maria
    /// are in their usual corners.
    pub fn new(statues: CellSet, maria: Cell, anna: Cell) -> Result<Self, BoardError> {
        let (width, height) = (statues.width(), statues.height());
        let board = Self { statues, maria, anna };
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            Err(BoardError::Size)
        } else if !board.holds(maria) || !board.holds(anna) || maria == anna {
            Err(BoardError::Placement)
        } else if board.has_statue(maria, 0)
            || board.has_statue(anna, 0) && !board.has_usual_corners()
        {
            Err(BoardError::Covered)
        } else {
            Ok(board)
        }
    }

    /// Where Maria or Anna is in a diagram that has no such letter.
    pub(super) const NOWHERE: Cell = Cell::new(0, 0);

    /// A board that no text need be able to hold: a diagram's, or one in the middle of a game.
    pub(super) fn unchecked(statues: CellSet, maria: Cell, anna: Cell) -> Self {
        Self { statues, maria, anna }
    }

    /// A board with Maria at the bottom left and Anna at the top right.
    pub fn with_usual_corners(statues: CellSet) -> Result<Self, BoardError> {
        let (maria, anna) = (Cell::new(1, statues.height()), Cell::new(statues.width(), 1));
        Self::new(statues, maria, anna)
    }

    /// The 8×8 board with a statue for each bit `8 * (row - 1) + (col - 1)` of `bits`.
    pub fn from_bits(bits: u64) -> Result<Self, BoardError> {
        let mut statues = CellSet::empty(8, 8);
        for (index, cell) in Cell::all(8, 8).enumerate() {
            statues.set(cell, bits >> index & 1 == 1);
        }
        Self::with_usual_corners(statues)
    }

    /// How many columns there are.
    pub fn width(&self) -> u8 {
        self.statues.width()
    }

    /// How many rows there are.
    pub fn height(&self) -> u8 {
        self.statues.height()
    }

    /// Where Maria starts.
    pub fn maria(&self) -> Cell {
        self.maria
    }

    /// Where Anna waits.
    pub fn anna(&self) -> Cell {
        self.anna
    }

    /// The statues before the first drop.
    pub fn statues(&self) -> &CellSet {
        &self.statues
    }

    /// An empty set of this board's cells.
    pub fn no_cells(&self) -> CellSet {
        CellSet::empty(self.width(), self.height())
    }

    /// Whether `cell` is on the board.
    pub fn holds(&self, cell: Cell) -> bool {
        cell.is_within(self.width(), self.height())
    }

    /// Whether `cell` holds a statue after `drops` drops.
    pub fn has_statue(&self, cell: Cell, drops: usize) -> bool {
        self.holds(cell) && self.statues.contains(cell.offset(0, -(drops.min(64) as i32)))
    }

    /// Whether Maria is at the bottom left and Anna at the top right.
    pub fn has_usual_corners(&self) -> bool {
        self.maria == Cell::new(1, self.height()) && self.anna == Cell::new(self.width(), 1)
    }

    /// Whether the board is 8×8 with the usual corners.
    pub fn is_contest(&self) -> bool {
        self.width() == 8 && self.height() == 8 && self.has_usual_corners()
    }

    /// The grid, each row ending in a newline. A board that `form` cannot hold gets the nearest
    /// form that can.
    pub fn print(&self, form: Form) -> String {
        let mut out = String::new();
        for cell in Cell::all(self.width(), self.height()) {
            out.push(self.letter(cell, form));
            if cell.col == self.width() {
                out.push('\n');
            }
        }
        out
    }

    /// The character for `cell` in the grid that [`print`](Self::print) writes.
    pub fn letter(&self, cell: Cell, form: Form) -> char {
        if self.statues.contains(cell) {
            return form.statue;
        }
        if cell != self.maria && cell != self.anna {
            return '.';
        }
        let is_bare = self.statues.contains(self.anna) || !form.letters && self.has_usual_corners();
        match cell {
            _ if is_bare => '.',
            _ if cell == self.maria => 'M',
            _ => 'A',
        }
    }
}

/// The grid as Codeforces writes it.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.print(Form::CODEFORCES))
    }
}

/// The board of any Statues text. [`parse`] also gives its route and its warnings.
///
/// ```
/// let board: gridplay::statues::Board = "...\n#..\n...".parse()?;
/// assert_eq!(board.to_string(), "..A\nS..\nM..\n");
/// # Ok::<(), gridplay::Diagnostic>(())
/// ```
impl FromStr for Board {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        Ok(parse(text).map_err(|problem| problem.locate(text, Lang::En))?.board)
    }
}
