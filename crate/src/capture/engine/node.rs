//! A position with its hash keys.

use crate::capture::{Axis, Line, Move, Position, Rules, Side};
use crate::{Cell, Random};

const BLUE_TO_MOVE: u64 = 0x6a09_e667_f3bc_c908;

#[derive(Clone)]
pub struct Node {
    pub position: Position,
    /// The Zobrist key of each side's pieces.
    armies: [u64; 2],
}

fn piece_key(side: Side, cell: Cell) -> u64 {
    Random::new(u64::from_le_bytes([cell.col, cell.row, side as u8, 0, 0, 0, 0, 0])).bits()
}

impl Node {
    pub fn new(position: &Position) -> Self {
        let armies = Side::BOTH.map(|side| {
            let cells = position.size().cells().filter(|&cell| position.at(cell) == Some(side));
            cells.fold(0, |key, cell| key ^ piece_key(side, cell))
        });
        Self { position: position.clone(), armies }
    }

    /// The key of the pieces and the side to move.
    pub fn key(&self) -> u64 {
        self.armies[0] ^ self.armies[1] ^ (BLUE_TO_MOVE * self.position.to_move() as u64)
    }

    /// The key of the pieces of the side that has just moved.
    pub fn waiter_key(&self) -> u64 {
        self.armies[!self.position.to_move() as usize]
    }

    /// Plays `mv`, which is known to be legal, as a step or as a jump.
    pub fn play(&mut self, mv: Move) {
        let mover = self.position.to_move();
        let captures = self.position.play(mv, Rules { allow_jumps: true }).expect("a legal move");
        self.armies[mover as usize] ^= piece_key(mover, mv.from) ^ piece_key(mover, mv.to);
        for axis in Axis::BOTH {
            for cell in axis.cells(mv.to, captures.along(axis)) {
                self.armies[!mover as usize] ^= piece_key(!mover, cell);
            }
        }
    }

    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// Whether `mv`, which is legal, would take anything.
    pub fn captures(&self, mv: Move) -> bool {
        let position = &self.position;
        [(Axis::Row, Axis::Column), (Axis::Column, Axis::Row)].into_iter().any(|(axis, across)| {
            let line = position.line(position.to_move(), axis, mv.to);
            let bit = |cell| 1 << (across.number(cell) - 1);
            let left = if axis.number(mv.from) == axis.number(mv.to) { bit(mv.from) } else { 0 };
            line.enemy != 0
                && Line { own: line.own & !left | bit(mv.to), ..line }.captures(position.size())
        })
    }
}
