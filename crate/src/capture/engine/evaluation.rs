//! An estimate of a position: its pieces, and how near each side is to capturing.
//!
//! The weights were fitted in matches at N = 8, where captures are hardest to force.

use super::chance::{Attack, Lines, run_length};
use super::score::{PIECE, Score};
use crate::Cell;
use crate::capture::{Axis, Position, Side};

/// By its steps, the worth of each line's nearest capture, and of the nearest of all once more.
/// They fall steeply: to guard against distant chances is to make none of one's own.
const CHANCE: [Score; 9] = [0, 200, 124, 77, 48, 30, 18, 11, 7];
const NEAREST: [Score; 9] = [0, 240, 139, 81, 47, 27, 16, 9, 5];
/// What is added if the victim cannot step out of the line.
const PINNED: [Score; 9] = [0, 100, 50, 25, 12, 12, 12, 12, 12];
/// The cost of each step to the nearest capture, which gives a side an aim however far off it is.
const DISTANCE: Score = 2;
/// The worth of a piece for how far its row, and its column, is from the edge.
const INWARD: [Score; 4] = [0, 7, 11, 18];
/// The worth of each step that a side could make.
const MOBILITY: Score = 3;
/// The penalty for having one step left; a side with none has lost.
const CRAMPED: Score = 400;

/// Some rows and some columns.
#[derive(Clone, Copy, Default)]
pub struct LineSet([u32; 2]);

impl LineSet {
    pub fn is_empty(self) -> bool {
        self.0 == [0, 0]
    }

    /// Whether `cell` lies in any of them.
    pub fn holds(self, cell: Cell) -> bool {
        Axis::BOTH.iter().any(|&axis| self.0[axis as usize] >> (axis.number(cell) - 1) & 1 != 0)
    }
}

/// What a look at a position finds, for the side to move.
pub struct Survey {
    pub score: Score,
    /// The lines in which it can capture now.
    pub captures: LineSet,
    /// Those in which it is two steps from that.
    pub threats: LineSet,
    /// Those in which the other side could capture, if it were to move.
    pub dangers: LineSet,
}

/// One side's standing, as it is added up.
struct Standing {
    score: Score,
    /// The steps to its nearest capture.
    nearest: u32,
    /// The lines in which that takes one step, and two.
    near: [LineSet; 2],
    is_armed: bool,
}

/// Looks at `position`, which is not over.
pub fn survey(position: &Position) -> Survey {
    let (mover, size) = (position.to_move(), position.size().get());
    let [mut ours, mut theirs] = [mover, !mover].map(|side| Standing::new(position, side));
    for axis in Axis::BOTH {
        let (mut own, mut enemy): (Lines, Lines) = ([0; 34], [0; 34]);
        for number in 1..=size {
            let line = position.line(mover, axis, Cell::new(number, number));
            (own[usize::from(number)], enemy[usize::from(number)]) = (line.own, line.enemy);
        }
        ours.add(axis, &Attack { own: &own, enemy: &enemy, size: size.into() });
        theirs.add(axis, &Attack { own: &enemy, enemy: &own, size: size.into() });
    }
    let [captures, threats] = ours.near;
    Survey { score: ours.total() - theirs.total(), captures, threats, dangers: theirs.near[0] }
}

impl Standing {
    fn new(position: &Position, side: Side) -> Self {
        let size = u32::from(position.size().get());
        let (pieces, steps) = (position.pieces(side), position.steps(side) as Score);
        Self {
            score: PIECE * pieces as Score + MOBILITY * steps - CRAMPED / steps.max(1),
            nearest: (size * size / 2).max(CHANCE.len() as u32),
            near: Default::default(),
            is_armed: pieces >= run_length(size),
        }
    }

    #[inline]
    fn add(&mut self, axis: Axis, attack: &Attack) {
        let size = attack.size as usize;
        for line in 1..=size {
            let inward = INWARD[(line - 1).min(size - line).min(INWARD.len() - 1)];
            self.score += inward * attack.own[line].count_ones() as Score;
            let enough = self.nearest.max(CHANCE.len() as u32);
            let chance = self.is_armed.then(|| attack.chance(line, enough));
            let Some(chance) = chance.flatten() else { continue };

            let steps = chance.steps as usize;
            self.nearest = self.nearest.min(chance.steps);
            if steps < CHANCE.len() {
                let is_pinned = attack.is_pinned(line, chance);
                self.score += CHANCE[steps] + if is_pinned { PINNED[steps] } else { 0 };
            }
            if let Some(lines) = self.near.get_mut(steps - 1) {
                lines.0[axis as usize] |= 1 << (line - 1);
            }
        }
    }

    fn total(&self) -> Score {
        let bonus = NEAREST.get(self.nearest as usize).unwrap_or(&0);
        self.score + bonus - DISTANCE * self.nearest as Score
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::capture::{Rules, Size};

    /// The search looks for captures only where the survey has seen one.
    #[test]
    fn a_survey_sees_just_the_lines_in_which_a_move_captures() {
        let (mut random, mut seen) = (Random::new(1), 0);
        for size in [4, 6, 8].map(|n| Size::new(n).unwrap()).repeat(20_000) {
            let mut position = Position::empty(size);
            for cell in size.cells() {
                let kinds = [
                    Some(Side::Red),
                    Some(Side::Red),
                    Some(Side::Red),
                    Some(Side::Blue),
                    None,
                    None,
                ];
                position.put(cell, kinds[random.below(kinds.len())]);
            }
            let mut lines = [0; 2];
            for mv in position.moves() {
                let captures = position.clone().play(mv, Rules::default()).unwrap();
                for axis in Axis::BOTH.into_iter().filter(|&axis| captures.along(axis) != 0) {
                    lines[axis as usize] |= 1 << (axis.number(mv.to) - 1);
                    seen += 1;
                }
            }
            assert!(
                position.ending().is_some() || survey(&position).captures.0 == lines,
                "{position}"
            );
        }
        assert!(seen > 10_000, "{seen} captures");
    }
}
