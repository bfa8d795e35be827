//! Contest boards with a chosen kind of solution.
//!
//! People share seeds: any change here that alters the use of the random numbers breaks them.

use std::str::FromStr;

use serde::Serialize;

use super::phrases;
use crate::statues::{Board, CellSet, Safety};
use crate::{Cell, Message, Random};

/// A Maria who survives this many turns has won.
const TURNS: usize = 7;
/// For this many turns a board leaves her a choice, or none. By the last, little is left to fall.
const TESTING_TURNS: usize = 6;
const EASY_STATUES: u32 = 12;
const MARIA: Cell = Cell::new(1, 8);
const ANNA: Cell = Cell::new(8, 1);

/// A kind of board. Maria can win on all of them, and never by standing still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// Walking straight at Anna loses, but at each of the first six turns two or more cells win.
    Easy,
    /// At each of the first six turns, exactly one move keeps the win.
    OneWay,
    /// She cannot win without a step to the left, away from Anna.
    Retreat,
}

impl FromStr for Difficulty {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        match name {
            "easy" => Ok(Self::Easy),
            "one-way" => Ok(Self::OneWay),
            "retreat" => Ok(Self::Retreat),
            _ => Err(phrases::UNKNOWN_DIFFICULTY.into()),
        }
    }
}

/// The board of this difficulty for `seed`.
pub fn generate(difficulty: Difficulty, seed: u32) -> Board {
    let mut random = Random::new(u64::from(seed) | (difficulty as u64) << 32);
    loop {
        let statues = match difficulty {
            Difficulty::Easy => scatter(&mut random),
            _ => fill_around_a_walk(&mut random),
        };
        match difficulty.accept(statues) {
            Some(board) if difficulty == Difficulty::Easy => return board,
            Some(board) => return thin_out(board, difficulty, &mut random),
            None => {}
        }
    }
}

impl Difficulty {
    /// The board with these statues, if it is of this kind.
    fn accept(self, statues: CellSet) -> Option<Board> {
        let board = Board::with_usual_corners(statues).ok()?;
        let fits = !survives(&board, |cell| [cell])
            && match self {
                Self::Easy => {
                    !survives(&board, |cell| [cell.offset(1, -1)])
                        && winning_cells(&board).all(|count| count >= 2)
                }
                Self::OneWay => winning_cells(&board).all(|count| count == 1),
                Self::Retreat => {
                    !survives(&board, |cell| cell.around().filter(move |to| to.col >= cell.col))
                        && survives(&board, Cell::around)
                }
            };
        fits.then_some(board)
    }
}

/// Whether Maria can outlive the statues with only the moves that `moves` gives from each cell.
fn survives<Moves: IntoIterator<Item = Cell>>(board: &Board, moves: fn(Cell) -> Moves) -> bool {
    let mut frontier = board.no_cells().with(MARIA);
    for drops in 0..TURNS {
        let chosen = frontier.iter().flat_map(moves).fold(board.no_cells(), CellSet::with);
        frontier = board.advance(&frontier, drops);
        frontier.intersect(&chosen);
    }
    !frontier.is_empty()
}

/// For each of the first turns, how many cells Maria can both reach and win from.
fn winning_cells(board: &Board) -> impl Iterator<Item = u32> {
    let safety = Safety::new(board);
    let mut frontier = board.no_cells().with(MARIA);
    (0..TESTING_TURNS).map(move |drops| {
        frontier = board.advance(&frontier, drops);
        frontier.intersect(safety.at(drops + 1));
        frontier.len()
    })
}

fn scatter(random: &mut Random) -> CellSet {
    let mut statues = CellSet::empty(8, 8);
    while statues.len() < EASY_STATUES {
        let cell = Cell::new(random.below(8) as u8 + 1, random.below(8) as u8 + 1);
        statues.set(cell, cell != MARIA && cell != ANNA);
    }
    statues
}

/// A statue on every cell that would not stop one random walk. Random boards almost never force
/// anything; these often do.
fn fill_around_a_walk(random: &mut Random) -> CellSet {
    let others = Cell::all(8, 8).filter(|&cell| cell != MARIA && cell != ANNA);
    let mut statues = others.fold(CellSet::empty(8, 8), CellSet::with);
    let mut cell = MARIA;
    for drops in 0..TURNS as i32 {
        let moves: Vec<Cell> = cell.around().filter(|to| to.is_within(8, 8)).collect();
        cell = moves[random.below(moves.len())];
        statues.set(cell.offset(0, -drops), false);
        statues.set(cell.offset(0, -drops - 1), false);
    }
    statues
}

/// Removes, in random order, each statue that the board can do without, so the way is not plain
/// to see.
fn thin_out(mut board: Board, difficulty: Difficulty, random: &mut Random) -> Board {
    let mut untried: Vec<Cell> = board.statues().iter().collect();
    while !untried.is_empty() {
        let mut statues = board.statues().clone();
        statues.set(untried.swap_remove(random.below(untried.len())), false);
        board = difficulty.accept(statues).unwrap_or(board);
    }
    board
}
