//! Comparing outputs as a judge does.

use crate::Cell;

/// The lines as a judge sees them: without trailing white space.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_end().lines().map(str::trim_end)
}

/// Whether a line of output is a row of the capture game's board, even with a few wrong letters.
pub fn is_row(line: &str) -> bool {
    let cells = letters(line).filter(|letter| matches!(letter, 'h' | 'l' | '.')).count();
    2 * cells > letters(line).count()
}

/// The characters of a row, without any spaces between them.
fn letters(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|letter| !letter.is_whitespace())
}

/// Whether a judge takes two outputs to be the same.
pub fn same_output(one: &str, other: &str) -> bool {
    lines(one).eq(lines(other))
}

/// The first line, from 1, on which two outputs differ.
pub fn first_difference(one: &str, other: &str) -> Option<u32> {
    let agreed = lines(one).zip(lines(other)).take_while(|(a, b)| a == b).count();
    (!same_output(one, other)).then_some(agreed as u32 + 1)
}

/// The cells of the board in `right` that the board in `other` has otherwise. There are none if
/// `other` holds several boards, since any of them might be the one meant.
pub fn differing_cells(right: &str, other: &str) -> Vec<Cell> {
    let rows = |output| lines(output).filter(|line| is_row(line));
    let other: Vec<&str> = rows(other).take(u8::MAX.into()).collect();
    let mut cells = Vec::new();
    if other.len() >= 2 * rows(right).count() {
        return cells;
    }
    for (row, line) in (1..).zip(rows(right).filter(|_| !other.is_empty())) {
        let mut theirs = letters(other.get(usize::from(row - 1)).unwrap_or(&""));
        let differs = (1..).zip(line.chars()).filter(|&(_, letter)| theirs.next() != Some(letter));
        cells.extend(differs.map(|(col, _)| Cell::new(col, row)));
    }
    cells
}
