//! The 4×4 board in sixteen bits: `4 * (row - 1) + (col - 1)` is the bit of a cell.

use std::ops::RangeInclusive;

use crate::Cell;
use crate::capture::{Axis, Position, Side, Size};

pub const SIZE: Size = Size::new(4).unwrap();
/// How many pieces a side has in the table. With fewer it has lost; it starts with the most.
pub const PIECES: RangeInclusive<u32> = 3..=6;

const FIRST_COLUMN: u16 = 0x1111;
const LAST_COLUMN: u16 = FIRST_COLUMN << 3;

/// A position without its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The pieces of the side to move.
    pub mover: u16,
    /// The pieces of the side that has just moved.
    pub waiter: u16,
}

impl Grid {
    /// The pieces of `position`, which is 4×4.
    pub fn of(position: &Position) -> Self {
        let army = |side| {
            let row = |row| position.line(side, Axis::Row, Cell::new(1, row)).own as u16;
            row(1) | row(2) << 4 | row(3) << 8 | row(4) << 12
        };
        Self { mover: army(position.to_move()), waiter: army(!position.to_move()) }
    }

    /// The position in which red is the mover.
    pub fn for_red(self) -> Position {
        let mut position = Position::empty(SIZE);
        for (side, army) in [(Side::Red, self.mover), (Side::Blue, self.waiter)] {
            for bit in bits(army) {
                position.put(Cell::new(bit as u8 % 4 + 1, bit as u8 / 4 + 1), Some(side));
            }
        }
        position
    }

    #[inline]
    pub fn empty(self) -> u16 {
        !(self.mover | self.waiter)
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let place = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(place)
    })
}

/// Every subset of `mask`, in increasing order.
#[inline]
pub fn subsets(mask: u16) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(0u16), move |&set| {
        (set != mask).then_some(set.wrapping_sub(mask) & mask)
    })
}

/// The cells of the line along `axis` through the cell `bit`.
#[inline]
pub fn line_through(axis: Axis, bit: usize) -> u16 {
    match axis {
        Axis::Row => 0xf << (bit & 12),
        Axis::Column => FIRST_COLUMN << (bit & 3),
    }
}

/// One bit for each step between a cell of `pieces` and a neighbour in `empty`: sixteen bits a
/// direction, each at the upper or left one of its two cells.
#[inline]
pub fn steps(pieces: u16, empty: u16) -> u64 {
    u64::from(pieces & empty >> 1 & !LAST_COLUMN)
        | u64::from(empty & pieces >> 1 & !LAST_COLUMN) << 16
        | u64::from(pieces & empty >> 4) << 32
        | u64::from(empty & pieces >> 4) << 48
}

/// The two cells of the step that is bit `step` of [`steps`].
#[inline]
pub fn step_cells(step: usize) -> u16 {
    (if step < 32 { 0b11 } else { 0b1_0001 }) << (step % 16)
}

/// `cells` under one of the board's eight symmetries: bit 0 of `symmetry` mirrors the columns,
/// bit 1 mirrors the rows, and bit 2 then swaps rows with columns.
pub fn reflect(cells: u16, symmetry: usize) -> u16 {
    bits(cells).fold(0, |image, bit| {
        let col = (bit % 4) ^ ((symmetry & 1) * 3);
        let row = (bit / 4) ^ ((symmetry >> 1 & 1) * 3);
        image | 1 << if symmetry < 4 { 4 * row + col } else { 4 * col + row }
    })
}
