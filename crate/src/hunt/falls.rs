//! Where the statues stand after each turn, for drawing under a program's own cells.

use crate::statues::parse;
use crate::{Cell, Problem};

/// The letters of the board in `text`, in reading order: at the start, and then after each turn
/// until as many have passed as it has rows. Maria is only in the first, and a statue hides Anna.
pub fn statues_by_turn(text: &str) -> Result<Vec<String>, Problem> {
    let board = parse(text)?.board;
    let letter = |cell, turn| match cell {
        _ if board.has_statue(cell, turn) => 'S',
        _ if cell == board.anna() => 'A',
        _ if cell == board.maria() && turn == 0 => 'M',
        _ => '.',
    };
    let cells = || Cell::all(board.width(), board.height());
    let turns = 0..=usize::from(board.height());
    Ok(turns.map(|turn| cells().map(|cell| letter(cell, turn)).collect()).collect())
}
