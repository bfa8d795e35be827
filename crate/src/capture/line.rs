//! One row or column, and the capture rule on it.

use super::Size;
use crate::Cell;

/// Which way a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
}

impl Axis {
    /// The row, then the column.
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    /// The number of the line through `cell`.
    #[inline]
    pub fn number(self, cell: Cell) -> u8 {
        match self {
            Self::Row => cell.row,
            Self::Column => cell.col,
        }
    }

    /// The cell at `place`, from 1, on the line through `cell`.
    #[inline]
    pub fn cell(self, through: Cell, place: u8) -> Cell {
        match self {
            Self::Row => Cell::new(place, through.row),
            Self::Column => Cell::new(through.col, place),
        }
    }

    /// The cells for the bits of `mask` on the line through `cell`.
    pub fn cells(self, through: Cell, mut mask: u32) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let place = (mask != 0).then_some(mask.trailing_zeros() as u8 + 1)?;
            mask &= mask - 1;
            Some(self.cell(through, place))
        })
    }
}

/// A row or column as the mover sees it, with its first cell in the lowest bit.
///
/// ```
/// # use gridplay::capture::{Line, Size};
/// let size = Size::new(4).unwrap();
/// // h h l .  captures,  h h . l  does not.
/// assert!(Line { own: 0b0011, enemy: 0b0100 }.captures(size));
/// assert!(!Line { own: 0b0011, enemy: 0b1000 }.captures(size));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// The mover's pieces.
    pub own: u32,
    /// The other side's pieces.
    pub enemy: u32,
}

/// The one condition that kept a line from capturing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NearMiss {
    /// The runs touch, but one piece more or fewer would be needed.
    WrongCount,
    /// The counts are right, but a side's pieces are not one run.
    Gap,
    /// The counts are right, but there is space between the runs.
    NotTouching,
    /// The runs touch, but fill the line.
    FullLine,
    /// The pattern is the other side's, and only the mover captures.
    WalkedIn,
}

#[inline]
fn is_run(bits: u32) -> bool {
    bits != 0 && bits.wrapping_add(bits & bits.wrapping_neg()) & bits == 0
}

/// Whether `own` pieces against `enemy` pieces is one of the capturing counts.
#[inline]
fn is_pattern(size: Size, own: u32, enemy: u32) -> bool {
    let size = u32::from(size.get());
    own + 2 == size && enemy == 1 || size > 4 && own + 3 == size && (enemy == 1 || enemy == 2)
}

impl Line {
    /// Whether the mover takes the enemy's pieces in this line.
    #[inline]
    pub fn captures(self, size: Size) -> bool {
        // Few lines are one long run, and counting bits is slow on some processors.
        let all = self.own | self.enemy;
        let shortest = (1 << (size.get() - 2)) - 1;
        all >> (all.trailing_zeros() % 32) & shortest == shortest
            && is_run(all)
            && is_run(self.own)
            && is_run(self.enemy)
            && is_pattern(size, self.own.count_ones(), self.enemy.count_ones())
    }

    /// What alone went wrong, if the line looks like a capture and is none.
    pub fn near_miss(self, size: Size) -> Option<NearMiss> {
        let (own, enemy) = (self.own.count_ones(), self.enemy.count_ones());
        let unbroken = is_run(self.own) && is_run(self.enemy);
        let touching = is_run(self.own | self.enemy);
        if (Self { own: self.enemy, enemy: self.own }).captures(size) {
            Some(NearMiss::WalkedIn)
        } else if is_pattern(size, own, enemy) {
            match (unbroken, touching) {
                (true, true) => None,
                (true, false) => Some(NearMiss::NotTouching),
                (false, _) => {
                    (self.own & (self.enemy << 1 | self.enemy >> 1) != 0).then_some(NearMiss::Gap)
                }
            }
        } else if !unbroken || !touching {
            None
        } else if own + enemy == u32::from(size.get()) {
            let one_over = is_pattern(size, own - 1, enemy) || is_pattern(size, own, enemy - 1);
            one_over.then_some(NearMiss::FullLine)
        } else {
            is_pattern(size, own + 1, enemy).then_some(NearMiss::WrongCount)
        }
    }
}
