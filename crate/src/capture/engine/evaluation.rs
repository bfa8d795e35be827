//! An estimate of a position: its pieces, and how near each side is to capturing.
//!
//! The weights were fitted in matches at N = 8, where captures are hardest to force.

use super::chance::{Attack, Lines, run_length};
use super::score::{PIECE, Score};
use crate::Cell;
use crate::capture::{Axis, Position, Side};

/// The worth of a line's nearest capture, by its steps. It falls steeply, since to guard against
/// distant chances is to make none of one's own.
const BY_STEPS: [Score; 9] = [0, 120, 93, 58, 36, 22, 14, 9, 5];
/// What is added by its steps and its parries together. A threat that can be parried wins nothing.
const BY_WORK: [Score; 14] = [0, 230, 213, 151, 107, 76, 54, 38, 27, 19, 14, 10, 7, 5];
/// A side's best line by each measure counts this many halves more. With that, the best of chances
/// is still worth less than a piece, so a capture is never put off to keep it.
const BEST_HALVES: Score = 3;
/// The cost of each step to the nearest capture, which gives a side an aim however far off it is.
const DISTANCE: Score = 2;
/// A side that plays for a win fears the other's chances by this many sixteenths of their worth.
const BOLD_FEAR: Score = 7;
/// The cost of a piece on an edge, where it is easily shut in.
const EDGE: Score = 4;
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
    /// Its pieces, their places and their room.
    army: Score,
    chances: Score,
    /// The fewest steps, and the least work, of any of its chances.
    steps: usize,
    work: usize,
    /// The lines in which a capture takes one step, and two.
    near: [LineSet; 2],
    is_armed: bool,
}

/// Looks at `position`, which is not over. If a side is `bold`, it is seen as that side sees it.
pub fn survey(position: &Position, bold: Option<Side>) -> Survey {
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
    let score = ours.total(bold == Some(!mover)) - theirs.total(bold == Some(mover));
    Survey { score, captures: ours.near[0], threats: ours.near[1], dangers: theirs.near[0] }
}

fn worth(scale: &[Score], count: usize) -> Score {
    scale.get(count).copied().unwrap_or(0)
}

impl Standing {
    fn new(position: &Position, side: Side) -> Self {
        let size = u32::from(position.size().get());
        let (pieces, steps) = (position.pieces(side), position.steps(side) as Score);
        Self {
            army: PIECE * pieces as Score + MOBILITY * steps - CRAMPED / steps.max(1),
            chances: 0,
            steps: (size * size / 2) as usize,
            work: usize::MAX,
            near: Default::default(),
            is_armed: pieces >= run_length(size),
        }
    }

    #[inline]
    fn add(&mut self, axis: Axis, attack: &Attack) {
        let size = attack.size as usize;
        self.army -= EDGE * (attack.own[1].count_ones() + attack.own[size].count_ones()) as Score;
        for line in 1..=if self.is_armed { size } else { 0 } {
            let enough = self.steps.max(BY_STEPS.len());
            let Some(chance) = attack.chance(line, enough as u32) else { continue };
            let steps = chance.steps as usize;
            self.steps = self.steps.min(steps);
            if steps < BY_STEPS.len() {
                let work = steps + attack.parries(line, chance) as usize;
                self.work = self.work.min(work);
                self.chances += BY_STEPS[steps] + worth(&BY_WORK, work);
            }
            if let Some(lines) = self.near.get_mut(steps - 1) {
                lines.0[axis as usize] |= 1 << (line - 1);
            }
        }
    }

    /// Its score. Its chances count for less if they are scorned.
    fn total(&self, is_scorned: bool) -> Score {
        let best = worth(&BY_STEPS, self.steps) + worth(&BY_WORK, self.work);
        let chances = self.chances + best * BEST_HALVES / 2 - DISTANCE * self.steps as Score;
        self.army + if is_scorned { chances * BOLD_FEAR / 16 } else { chances }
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
                position.ending().is_some() || survey(&position, None).captures.0 == lines,
                "{position}"
            );
        }
        assert!(seen > 10_000, "{seen} captures");
    }
}
