//! Both puzzles on plain arrays, rule by rule, sharing no logic with the library.

pub mod capture;
pub mod statues;

/// `(col, row)`, from 1.
pub type Spot = (i32, i32);

pub fn cell((col, row): Spot) -> gridplay::Cell {
    gridplay::Cell::saturating(col, row)
}

pub fn spots(width: i32, height: i32) -> impl Iterator<Item = Spot> {
    (1..=height).flat_map(move |row| (1..=width).map(move |col| (col, row)))
}
