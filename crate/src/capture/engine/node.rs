//! A position with its hash keys, which a search changes in place.

use crate::capture::{Axis, Captures, Line, Move, Position, Rules, Side};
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

/// The cells of the pieces that `mv` took.
fn taken(mv: Move, captures: Captures) -> impl Iterator<Item = Cell> {
    let along = |axis: Axis| axis.cells(mv.to, captures.along(axis));
    along(Axis::Row).chain(along(Axis::Column))
}

impl Node {
    pub fn new(position: &Position) -> Self {
        let size = position.size();
        // The same pieces on a board of another size are another position.
        let armies = Side::BOTH.map(|side| {
            let cells = size.cells().filter(|&cell| position.at(cell) == Some(side));
            let board = piece_key(side, Cell::new(0, size.get()));
            cells.fold(board, |key, cell| key ^ piece_key(side, cell))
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
    pub fn play(&mut self, mv: Move) -> Captures {
        let mover = self.position.to_move();
        let captures = self.position.play(mv, Rules { allow_jumps: true }).expect("a legal move");
        self.toggle_keys(mover, mv, captures);
        captures
    }

    /// Takes back `mv`, the last move, which made `captures`.
    pub fn take_back(&mut self, mv: Move, captures: Captures) {
        let mover = !self.position.to_move();
        self.position.toggle(mover, mv.to, -1);
        self.position.toggle(mover, mv.from, 1);
        taken(mv, captures).for_each(|cell| self.position.put(cell, Some(!mover)));
        self.pass();
        self.toggle_keys(mover, mv, captures);
    }

    fn toggle_keys(&mut self, mover: Side, mv: Move, captures: Captures) {
        self.armies[mover as usize] ^= piece_key(mover, mv.from) ^ piece_key(mover, mv.to);
        taken(mv, captures)
            .for_each(|cell| self.armies[!mover as usize] ^= piece_key(!mover, cell));
    }

    /// Gives the turn to the other side, which the rules never do.
    pub fn pass(&mut self) {
        self.position.set_to_move(!self.position.to_move());
    }

    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// How many pieces `mv`, which is legal, would take.
    pub fn haul(&self, mv: Move) -> u32 {
        let position = &self.position;
        let along = |axis: Axis, across: Axis| {
            let line = position.line(position.to_move(), axis, mv.to);
            let bit = |cell| 1 << (across.number(cell) - 1);
            let left = if axis.number(mv.from) == axis.number(mv.to) { bit(mv.from) } else { 0 };
            let after = Line { own: line.own & !left | bit(mv.to), ..line };
            if after.captures(position.size()) { line.enemy.count_ones() } else { 0 }
        };
        along(Axis::Row, Axis::Column) + along(Axis::Column, Axis::Row)
    }
}
