//! Seeded games and boards.

use gridplay::capture::{Move, Position, Rules, Side, Size};
use gridplay::statues::{Board, CellSet};
use gridplay::{Cell, Random};

use crate::paste::pick;

/// Legal moves, and the position before the first and after each.
pub struct Game {
    pub moves: Vec<Move>,
    pub positions: Vec<Position>,
}

impl Game {
    /// Random moves from the usual start or a random one, until `length` or the end.
    pub fn new(random: &mut Random, sizes: &[u8], length: usize) -> Self {
        let mut position = Position::start(Size::new(pick(random, sizes)).unwrap());
        if random.chance(40) {
            for cell in position.size().cells() {
                position.put(cell, pick(random, &[None, None, Some(Side::Red), Some(Side::Blue)]));
            }
            position.set_to_move(pick(random, &Side::BOTH));
        }
        let mut game = Self { moves: Vec::new(), positions: vec![position.clone()] };
        while game.moves.len() < length
            && let Some(mv) = any_move(random, &position)
        {
            position.play(mv, Rules::default()).unwrap();
            game.moves.push(mv);
            game.positions.push(position.clone());
        }
        game
    }

    pub fn text(&self) -> String {
        gridplay::capture::print(&self.positions[0], &self.moves)
    }
}

pub fn any_move(random: &mut Random, position: &Position) -> Option<Move> {
    random.pick(&position.moves().collect::<Vec<_>>()).copied()
}

pub fn any_cell(random: &mut Random, width: u8, height: u8) -> Cell {
    pick(random, &Cell::all(width, height).collect::<Vec<_>>())
}

/// A Statues board, most often with the usual corners, and with no statue on either of them.
pub fn any_board(random: &mut Random) -> Board {
    let (width, height) = pick(random, &[(8, 8), (8, 8), (2, 2), (5, 3), (4, 9)]);
    loop {
        let (mut maria, mut anna) = (Cell::new(1, height), Cell::new(width, 1));
        if random.chance(30) {
            (maria, anna) = (any_cell(random, width, height), any_cell(random, width, height));
        }
        let mut statues = CellSet::empty(width, height);
        for cell in Cell::all(width, height) {
            statues.set(cell, cell != maria && cell != anna && random.chance(25));
        }
        if let Ok(board) = Board::new(statues, maria, anna) {
            return board;
        }
    }
}
