//! An estimate of a position: pieces, and how much work each side is from its next capture.
//!
//! A capture needs a run of N−3 pieces, far more than a search can see being built. So the estimate
//! looks at every place where such a run could touch a victim, and adds up the steps that would
//! bring a piece to each of its cells. Fewer steps score higher, which draws pieces into a line.

use super::score::{PIECE, Score};
use crate::Cell;
use crate::capture::{Axis, Position, Side};

/// The worth of being no steps from a capture. It is well under a piece, so a capture is never
/// put off to keep a threat.
const READY: Score = 600;
/// The steps charged for an enemy piece that has to leave the line, or to enter it.
const ENEMY_STEPS: u32 = 3;
/// The penalty for having one step left; a side with none has lost.
const CRAMPED: Score = 400;

/// The bit lines of one side along one axis, with an empty line beyond either end.
type Lines = [u32; 34];

/// How good `position`, which is not over, looks for the side to move.
pub fn evaluate(position: &Position) -> Score {
    let mover = position.to_move();
    let size = position.size().get();
    let mut steps = [u32::MAX; 2];
    for axis in Axis::BOTH {
        let (mut own, mut enemy) = ([0; 34], [0; 34]);
        for number in 1..=size {
            let line = position.line(mover, axis, Cell::new(number, number));
            (own[usize::from(number)], enemy[usize::from(number)]) = (line.own, line.enemy);
        }
        steps[0] = Attack { own: &own, enemy: &enemy, size: size.into() }.fewest_steps(steps[0]);
        steps[1] = Attack { own: &enemy, enemy: &own, size: size.into() }.fewest_steps(steps[1]);
    }
    worth(position, mover, steps[0]) - worth(position, !mover, steps[1])
}

/// What `side` has, when it is `steps` from a capture.
fn worth(position: &Position, side: Side, steps: u32) -> Score {
    let (size, pieces) = (u32::from(position.size().get()), position.pieces(side));
    let attack = if pieces < run_length(size) {
        0
    } else {
        // Steep near a capture, and never flat, however far off it is.
        let steps = steps.min(size * size) as Score;
        READY * 4 / (4 + steps) - steps * 2
    };
    PIECE * pieces as Score + attack - CRAMPED / position.steps(side).max(1) as Score
}

/// The shortest run that captures.
fn run_length(size: u32) -> u32 {
    (size - 3).max(2)
}

/// One side's chances along one axis.
struct Attack<'a> {
    own: &'a Lines,
    enemy: &'a Lines,
    size: u32,
}

impl Attack<'_> {
    /// The steps to the nearest capture, or `fewest` if that is less.
    fn fewest_steps(&self, mut fewest: u32) -> u32 {
        let length = run_length(self.size);
        let board = u32::MAX >> (32 - self.size);
        for line in (1..=self.size as usize).filter(|&line| self.enemy[line] != 0) {
            for offset in 0..=self.size - length {
                let run = ((1 << length) - 1) << offset;
                let before = [run >> 1 & !run, run >> 2 & !run];
                let after = [run << 1 & !run & board, run << 2 & !run & board];
                let clearing = self.clear(line, run, before).min(self.clear(line, run, after));
                if clearing < fewest {
                    let steps = clearing + self.fill(line, run, fewest - clearing);
                    // A pattern that already stands takes nothing until a piece leaves and returns.
                    fewest = fewest.min(if steps == 0 { 2 } else { steps });
                }
            }
        }
        fewest
    }

    /// The steps until the line holds a victim on `next`, or two on `pair`, and nothing else
    /// outside `run`.
    #[inline]
    fn clear(&self, line: usize, run: u32, [next, pair]: [u32; 2]) -> u32 {
        let (own, enemy) = (self.own[line], self.enemy[line]);
        if enemy & next == 0 {
            return u32::MAX;
        }
        let victims = if self.size > 4 { pair } else { next };
        ENEMY_STEPS * (enemy & !victims).count_ones() + (own & !run).count_ones()
    }

    /// The steps that fill `run`, each cell by the nearest piece straight across from it. It gives
    /// up at `enough`.
    #[inline]
    fn fill(&self, line: usize, run: u32, enough: u32) -> u32 {
        let mut holes = run & !self.own[line];
        let (mut steps, mut distance) = (0, 0);
        while holes != 0 && steps < enough && distance < self.size as usize {
            steps += holes.count_ones();
            distance += 1;
            holes &=
                !self.own[line.saturating_sub(distance)] & !self.own[(line + distance).min(33)];
        }
        steps
    }
}
