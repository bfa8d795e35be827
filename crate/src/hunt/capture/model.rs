//! A judge of the capture game with room for flaws.

use super::Game;
use crate::Cell;
use crate::capture::{Axis, Cause, Line, Move, NearMiss, Position, Rules, Side, Size};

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
    pub fn at(size: Size) -> &'static [Self] {
        &Self::ALL[..if size.get() == 4 { 1 } else { 3 }]
    }

    fn counts(self, line: Line, size: Size) -> bool {
        line.own.count_ones() == u32::from(size.get().saturating_sub(self.short))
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
    /// A capture of two pieces takes only this one.
    TakesOne(Which),
    /// A side loses with this many pieces or fewer, whatever N is.
    Limit(u32),
    /// A piece may step off the board.
    NoEdge {
        /// Whether it still counts among its side's pieces there.
        is_counted: bool,
        /// Whether a side that can step only off the board is taken not to be blocked.
        is_way_out: bool,
    },
}

/// One of two pieces in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// The one that touches the mover's run.
    Nearer,
    Farther,
    /// The left or upper one.
    First,
    Last,
}

impl Which {
    /// Its bit among the enemy's, or the only one there.
    fn of(self, Line { own, enemy }: Line) -> u32 {
        let is_first = match self {
            Self::Nearer => own < enemy,
            Self::Farther => own > enemy,
            Self::First => true,
            Self::Last => false,
        };
        1 << if is_first { enemy.trailing_zeros() } else { enemy.ilog2() }
    }
}

/// The rules, with any number of flaws.
#[derive(Clone, Copy, Debug)]
pub struct Model<'a>(pub &'a [Flaw]);

impl<'a> Model<'a> {
    pub const RIGHT: Self = Self(&[]);

    pub fn has(self, flaw: Flaw) -> bool {
        self.0.contains(&flaw)
    }

    pub fn run(self, game: &Game) -> State<'a> {
        let mut state = State::new(self, game.start.clone());
        game.moves.iter().for_each(|&mv| state.play(mv));
        state
    }

    /// The move that the program takes `mv` for. Taking it twice gives `mv` again.
    pub fn reads(self, mv: Move) -> Move {
        let [from, to] = [mv.from, mv.to].map(|cell| Cell::new(cell.row, cell.col));
        if self.has(Flaw::Swapped) { Move { from, to } } else { mv }
    }

    fn accepts(self, position: &Position, mv: Move) -> bool {
        let rules = Rules { allow_jumps: self.has(Flaw::Jumps) };
        if position.check(mv, rules).is_ok() {
            return true;
        }
        if !position.size().holds(mv.to) {
            let Move { from, to } = mv;
            let is_step =
                u32::from(from.col.abs_diff(to.col)) + u32::from(from.row.abs_diff(to.row)) == 1;
            let is_own = position.at(from) == Some(position.to_move());
            return self.0.iter().any(|flaw| matches!(flaw, Flaw::NoEdge { .. }))
                && (is_step || rules.allow_jumps)
                && (is_own || self.has(Flaw::SourceUnchecked));
        }
        // The other checks still apply: put right what the program does not look at.
        let mut assumed = position.clone();
        if self.has(Flaw::SourceUnchecked) {
            assumed.put(mv.from, Some(position.to_move()));
        }
        if self.has(Flaw::TargetUnchecked) {
            assumed.put(mv.to, None);
        }
        assumed.check(mv, rules).is_ok()
    }

    fn captures(self, line: Line, size: Size) -> bool {
        let adds = |flaw: &Flaw| match *flaw {
            Flaw::Forgives(miss) => line.near_miss(size) == Some(miss),
            Flaw::LargePatternsAtFour if size.get() == 4 => {
                let own = line.own;
                let runs = [own << 1, own << 1 | own << 2, own >> 1, own >> 1 | own >> 2];
                own.count_ones() == 1 && line.enemy != 0 && runs.contains(&line.enemy)
            }
            _ => false,
        };
        let lacks = |flaw: &Flaw| matches!(flaw, Flaw::Without(it) if it.counts(line, size));
        (line.captures(size) || self.0.iter().any(adds)) && !self.0.iter().any(lacks)
    }

    /// Lets `side` capture along `axis` through `cell`, and tells whether it did.
    fn take(self, position: &mut Position, side: Side, axis: Axis, cell: Cell) -> bool {
        if !(1..=position.size().get()).contains(&axis.number(cell)) {
            return false;
        }
        let line = position.line(side, axis, cell);
        let captures = self.captures(line, position.size());
        if captures {
            let taken = self.0.iter().fold(line.enemy, |taken, flaw| match flaw {
                Flaw::TakesOne(which) => which.of(line),
                _ => taken,
            });
            axis.cells(cell, taken).for_each(|cell| position.put(cell, None));
        }
        captures
    }

    fn make(self, position: &mut Position, mv: Move) {
        let mover = position.to_move();
        position.put(mv.from, None);
        position.put(mv.to, Some(mover));
        position.set_to_move(!mover);
        let mut look = |side, cell| {
            if !(self.take(position, side, Axis::Row, cell) && self.has(Flaw::OneLine)) {
                self.take(position, side, Axis::Column, cell);
            }
        };
        look(mover, mv.to);
        if self.has(Flaw::LeftLine) {
            look(mover, mv.from);
        }
        if self.has(Flaw::WaiterCaptures) {
            look(!mover, mv.to);
        }
    }

    /// `outside` holds the side of each piece that has left the board.
    fn winner(self, position: &Position, outside: &[Side]) -> Option<Side> {
        let blockade = position.ending().filter(|ending| ending.cause == Cause::Blocked);
        // A side that is blocked has a piece at the edge, in all but the most contrived games.
        let overlooks = |flaw: &Flaw| {
            matches!(flaw, Flaw::NoBlockedLoss | Flaw::NoEdge { is_way_out: true, .. })
        };
        if let Some(ending) = blockade.filter(|_| !self.0.iter().any(overlooks)) {
            return Some(ending.winner);
        }
        let half = u32::from(position.size().get() / 2);
        let limit = self.0.iter().fold(half, |limit, flaw| match *flaw {
            Flaw::Limit(fixed) => fixed,
            _ => limit,
        });
        let most = limit - u32::from(self.has(Flaw::StrictCount));
        let counts = |flaw: &Flaw| matches!(flaw, Flaw::NoEdge { is_counted: true, .. });
        let outside = if self.0.iter().any(counts) { outside } else { &[] };
        let pieces =
            |side| position.pieces(side) + outside.iter().filter(|&&it| it == side).count() as u32;
        Side::BOTH.into_iter().find(|&side| pieces(side) <= most).map(|loser| !loser)
    }
}

/// A game as one program sees it.
#[derive(Clone, Debug)]
pub struct State<'a> {
    pub model: Model<'a>,
    /// After the last move that it accepted.
    pub position: Position,
    /// Whether it has met a move that it calls illegal.
    pub refused: bool,
    pub winner: Option<Side>,
    /// How many moves it has looked at.
    pub tried: usize,
    /// The side of each piece that has left the board.
    outside: Vec<Side>,
}

impl<'a> State<'a> {
    pub fn new(model: Model<'a>, position: Position) -> Self {
        let winner = model.winner(&position, &[]);
        Self { model, refused: false, winner, position, tried: 0, outside: Vec::new() }
    }

    pub fn play(&mut self, mv: Move) {
        let model = self.model;
        if self.refused || self.winner.is_some() && !model.has(Flaw::ReadsOn) {
            return;
        }
        let mv = model.reads(mv);
        self.tried += 1;
        self.refused = !model.accepts(&self.position, mv);
        if !self.refused {
            if !self.position.size().holds(mv.to) {
                self.outside.push(self.position.to_move());
            }
            model.make(&mut self.position, mv);
            self.winner = model.winner(&self.position, &self.outside);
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
