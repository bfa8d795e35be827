//! A judge of the capture game with room for one flaw.

use super::Game;
use crate::Cell;
use crate::capture::{Axis, Cause, Illegal, Line, Move, NearMiss, Position, Rules, Side, Size};

/// Counts that capture: N − `short` own pieces against `enemy` pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// How many pieces short of N the mover's run is.
    pub short: u8,
    /// How long the enemy's run is.
    pub enemy: u8,
}

impl Pattern {
    /// All three. Only the first holds at N = 4.
    pub const ALL: [Self; 3] =
        [Self { short: 2, enemy: 1 }, Self { short: 3, enemy: 1 }, Self { short: 3, enemy: 2 }];

    /// Those that hold at `size`.
    pub(super) fn at(size: Size) -> &'static [Self] {
        &Self::ALL[..if size.get() == 4 { 1 } else { 3 }]
    }

    fn counts(self, line: Line, size: Size) -> bool {
        line.own.count_ones() == u32::from(size.get() - self.short)
            && line.enemy.count_ones() == u32::from(self.enemy)
    }
}

/// A deviation from the rules of the capture game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Coordinates are read row first.
    Swapped,
    /// A move may be of any length.
    Jumps,
    /// The source may be empty or the other side's.
    SourceUnchecked,
    /// The target may hold a piece, which is lost.
    TargetUnchecked,
    /// A line that misses in this one way captures.
    Forgives(NearMiss),
    /// This pattern does not capture.
    Without(Pattern),
    /// The patterns for N > 4 hold at N = 4.
    LargePatternsAtFour,
    /// The column is skipped once the row has captured.
    OneLine,
    /// The side that did not move captures too.
    WaiterCaptures,
    /// The line that the piece left captures too.
    LeftLine,
    /// A side that cannot step plays on.
    NoBlockedLoss,
    /// A side with exactly N/2 pieces plays on.
    StrictCount,
    /// Moves after the end are checked and played.
    ReadsOn,
}

/// The rules, bent by a flaw or by none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model(pub Option<Flaw>);

impl Model {
    fn has(self, flaw: Flaw) -> bool {
        self.0 == Some(flaw)
    }

    pub fn run(self, game: &Game) -> State {
        let mut state = State::new(self, game.start.clone());
        game.moves.iter().for_each(|&mv| state.play(mv));
        state
    }

    fn accepts(self, position: &Position, mv: Move) -> bool {
        let rules = Rules { allow_jumps: self.has(Flaw::Jumps) };
        let unchecked = match (position.check(mv, rules), self.0) {
            (Ok(()), _) => return true,
            (Err(Illegal::NoPiece | Illegal::WrongSide), Some(Flaw::SourceUnchecked)) => {
                (mv.from, Some(position.to_move()))
            }
            (Err(Illegal::Occupied), Some(Flaw::TargetUnchecked)) => (mv.to, None),
            _ => return false,
        };
        // The other checks still apply: put right what the program does not look at.
        let mut assumed = position.clone();
        assumed.put(unchecked.0, unchecked.1);
        assumed.check(mv, rules).is_ok()
    }

    fn captures(self, line: Line, size: Size) -> bool {
        match self.0 {
            Some(Flaw::Forgives(miss)) => line.captures(size) || line.near_miss(size) == Some(miss),
            Some(Flaw::Without(pattern)) => line.captures(size) && !pattern.counts(line, size),
            Some(Flaw::LargePatternsAtFour) if size.get() == 4 && line.own.count_ones() == 1 => {
                let own = line.own;
                [own << 1, own << 1 | own << 2, own >> 1, own >> 1 | own >> 2].contains(&line.enemy)
                    && line.enemy != 0
            }
            _ => line.captures(size),
        }
    }

    /// Lets `side` capture along `axis` through `cell`, and tells whether it did.
    fn take(self, position: &mut Position, side: Side, axis: Axis, cell: Cell) -> bool {
        let line = position.line(side, axis, cell);
        let captures = self.captures(line, position.size());
        if captures {
            axis.cells(cell, line.enemy).for_each(|cell| position.put(cell, None));
        }
        captures
    }

    fn make(self, position: &mut Position, mv: Move) {
        let mover = position.to_move();
        position.put(mv.from, None);
        position.put(mv.to, Some(mover));
        position.set_to_move(!mover);
        if !(self.take(position, mover, Axis::Row, mv.to) && self.has(Flaw::OneLine)) {
            self.take(position, mover, Axis::Column, mv.to);
        }
        let (side, cell) = match self.0 {
            Some(Flaw::WaiterCaptures) => (!mover, mv.to),
            Some(Flaw::LeftLine) => (mover, mv.from),
            _ => return,
        };
        for axis in Axis::BOTH {
            self.take(position, side, axis, cell);
        }
    }

    fn winner(self, position: &Position) -> Option<Side> {
        let ending = position.ending()?;
        let half = u32::from(position.size().get() / 2);
        let most = match (self.0, ending.cause) {
            (Some(Flaw::NoBlockedLoss), Cause::Blocked) => half,
            (Some(Flaw::StrictCount), Cause::FewPieces) => half - 1,
            _ => return Some(ending.winner),
        };
        Side::BOTH.into_iter().find(|&side| position.pieces(side) <= most).map(|loser| !loser)
    }
}

/// A game as one program sees it.
#[derive(Clone, Debug)]
pub(super) struct State {
    model: Model,
    /// After the last move that it accepted.
    pub position: Position,
    /// Whether it has met a move that it calls illegal.
    pub refused: bool,
    pub winner: Option<Side>,
    /// How many moves it has looked at.
    pub tried: usize,
}

impl State {
    pub fn new(model: Model, position: Position) -> Self {
        Self { model, refused: false, winner: model.winner(&position), position, tried: 0 }
    }

    pub fn play(&mut self, mut mv: Move) {
        let model = self.model;
        if self.refused || self.winner.is_some() && !model.has(Flaw::ReadsOn) {
            return;
        }
        if model.has(Flaw::Swapped) {
            let [from, to] = [mv.from, mv.to].map(|cell| Cell::new(cell.row, cell.col));
            mv = Move { from, to };
        }
        self.tried += 1;
        self.refused = !model.accepts(&self.position, mv);
        if !self.refused {
            model.make(&mut self.position, mv);
            self.winner = model.winner(&self.position);
        }
    }

    /// Whether both would print the same now.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.refused == other.refused
            && (self.refused || self.winner == other.winner && self.position == other.position)
    }

    pub fn output(&self) -> String {
        if self.refused { "0\n".to_owned() } else { self.position.output(self.winner) }
    }
}
