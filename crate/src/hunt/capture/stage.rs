//! A legal game in which both sides work to bring a picture about.

use super::picture::{ANYWHERE, Cells, Picture, Setup, any, beside, only, pieces, whole};
use crate::capture::{Axis, Line, Move, Position, Rules, Side, Size};
use crate::mistakes::capture::Game;
use crate::{Cell, Random};

/// How often a game is tried before it is given up.
pub const TRIES: usize = 200;

pub fn insist<T>(attempt: impl FnMut() -> Option<T>) -> Option<T> {
    std::iter::repeat_with(attempt).take(TRIES).flatten().next()
}

#[derive(Clone)]
pub struct Stage {
    pub position: Position,
    pub moves: Vec<Move>,
}

impl Stage {
    pub fn new(size: Size) -> Self {
        Self { position: Position::start(size), moves: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn goes_on(&self) -> bool {
        self.position.ending().is_none()
    }

    pub fn game(self) -> Game {
        Game::new(self.size(), self.moves)
    }

    /// Writes `mv` down, and plays it if it is legal.
    pub fn play(&mut self, mv: Move) {
        self.moves.push(mv);
        self.position.play(mv, Rules::default()).ok();
    }

    /// Any legal move.
    pub fn any_move(&self, random: &mut Random) -> Option<Move> {
        let own = pieces(&self.position, self.position.to_move());
        self.step(own, self.empty(), random)
    }

    /// Plays up to `count` random moves.
    pub fn wander(&mut self, count: usize, random: &mut Random) {
        for _ in 0..count {
            let Some(mv) = self.any_move(random).filter(|_| self.goes_on()) else { break };
            self.play(mv);
        }
    }

    /// The game after `side` has made the setup's move, if that can be arranged in good time.
    pub fn after(&self, side: Side, setup: Setup, random: &mut Random) -> Option<Self> {
        let Picture { own, enemy, empty } = setup.before;
        let mut stage = self.clone();
        for _ in 0..3 * usize::from(self.size().get()).pow(2) {
            let [ours, theirs] = [side, !side].map(|side| pieces(&stage.position, side));
            let are_enough =
                ours.count_ones() >= own.count_ones() && theirs.count_ones() >= enemy.count_ones();
            if !stage.goes_on() || !are_enough {
                break;
            }
            let is_ours = stage.position.to_move() == side;
            if is_ours && own & !ours | enemy & !theirs | empty & (ours | theirs) == 0 {
                stage.play(setup.last);
                return Some(stage);
            }
            let (held, wanted) = if is_ours { (ours, own) } else { (theirs, enemy) };
            stage.play(stage.help(held, wanted, setup.before.cells(), random)?);
        }
        None
    }

    /// The game after `side` has completed `line` along `axis` through `cell`.
    pub fn with_line(
        &self,
        side: Side,
        axis: Axis,
        cell: Cell,
        line: Line,
        random: &mut Random,
    ) -> Option<Self> {
        let picture = Picture::line(self.size(), axis, cell, line);
        self.after(side, picture.made_by(self.size(), ANYWHERE, picture.own, random)?, random)
    }

    pub fn empty(&self) -> Cells {
        Side::BOTH.iter().fold(whole(self.size()), |all, &side| all & !pieces(&self.position, side))
    }

    /// A move of one of `held` that fills a `wanted` cell, or clears one of the other `pictured`
    /// ones, or at least does no harm.
    fn help(
        &self,
        held: Cells,
        wanted: Cells,
        pictured: Cells,
        random: &mut Random,
    ) -> Option<Move> {
        let empty = self.empty();
        let (spare, free) = (held & !wanted, empty & !pictured);
        let errands = [
            (spare & pictured, empty & wanted, empty),
            (spare & pictured, free, empty | spare),
            (spare, empty & wanted, empty | held & wanted),
            (spare & pictured, free, empty | held),
        ];
        let rests = [(spare, free & !beside(pictured)), (spare, free), (held, empty)];
        let errand =
            errands.iter().find_map(|&(from, to, by)| self.lead(from, to, by, empty, random));
        errand.or_else(|| rests.iter().find_map(|&(from, to)| self.step(from, to, random)))
    }

    /// The next move on a shortest way from one of `sources` to one of `targets` across `way`. Of
    /// the pieces on that way, the foremost goes.
    fn lead(
        &self,
        sources: Cells,
        targets: Cells,
        way: Cells,
        empty: Cells,
        random: &mut Random,
    ) -> Option<Move> {
        let (mut rings, mut seen) = (Vec::new(), sources);
        let mut ring = if targets == 0 { 0 } else { sources };
        while ring & targets == 0 {
            if ring == 0 {
                return None;
            }
            rings.push(ring);
            ring = beside(ring) & way & !seen;
            seen |= ring;
        }
        let mut to = any(ring & targets, random)?;
        loop {
            let before = rings.pop()? & beside(only(self.size(), to));
            let from = any(if before & empty == 0 { before } else { before & empty }, random)?;
            if before & empty == 0 {
                return Some(Move { from, to });
            }
            to = from;
        }
    }

    fn step(&self, sources: Cells, targets: Cells, random: &mut Random) -> Option<Move> {
        let from = any(sources & beside(targets), random)?;
        Some(Move { from, to: any(targets & beside(only(self.size(), from)), random)? })
    }
}
