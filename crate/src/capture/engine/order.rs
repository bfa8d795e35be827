//! Which move to try next. A search spends its time on the first few, so much depends on it.

use super::evaluation::Survey;
use super::node::Node;
use crate::capture::{Move, Side};

/// How soon a move is tried: the last of these first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Quiet,
    /// It has just refuted another move at this ply.
    Killer,
    /// It enters a line in which its side is two steps from a capture.
    Threat,
    /// It enters or leaves a line in which the other side is about to capture.
    Parry,
    Capture,
    /// An earlier search of this position found it best.
    Favourite,
}

impl Urgency {
    /// What `survey` makes of `mv` in `node`.
    pub fn of(mv: Move, node: &Node, survey: &Survey) -> Self {
        if survey.captures.holds(mv.to) && node.haul(mv) > 0 {
            Self::Capture
        } else if survey.dangers.holds(mv.from) || survey.dangers.holds(mv.to) {
            Self::Parry
        } else if survey.threats.holds(mv.to) {
            Self::Threat
        } else {
            Self::Quiet
        }
    }
}

/// For each step of each side, how much searching it has saved lately.
pub struct Merits(Vec<u32>);

impl Default for Merits {
    fn default() -> Self {
        Self(vec![0; 2 * 32 * 32 * 4])
    }
}

impl Merits {
    fn slot(side: Side, Move { from, to }: Move) -> usize {
        let direction = 2 * usize::from(from.row == to.row)
            + usize::from(from.col + from.row < to.col + to.row);
        ((side as usize * 32 + usize::from(from.row - 1)) * 32 + usize::from(from.col - 1)) * 4
            + direction
    }

    pub fn of(&self, side: Side, mv: Move) -> u32 {
        self.0[Self::slot(side, mv)]
    }

    /// Notes that `mv` was best in a search of `depth` plies.
    pub fn reward(&mut self, side: Side, mv: Move, depth: u8) {
        let merit = &mut self.0[Self::slot(side, mv)];
        *merit = merit.saturating_add(u32::from(depth).pow(2));
    }

    pub fn fade(&mut self) {
        self.0.iter_mut().for_each(|merit| *merit /= 4);
    }
}

/// The moves still to be tried in every position of the current line.
#[derive(Default)]
pub struct Agenda(Vec<(u64, Urgency, Move)>);

impl Agenda {
    /// Where the moves of the next position will start.
    pub fn top(&self) -> usize {
        self.0.len()
    }

    /// Adds `mv`. Of equally urgent moves, the one with more `merit` goes first.
    pub fn push(&mut self, mv: Move, urgency: Urgency, merit: u32) {
        self.0.push(((urgency as u64) << 32 | u64::from(merit), urgency, mv));
    }

    /// Takes the most promising move above `top`. Most positions need only one, so none is sorted.
    pub fn pop(&mut self, top: usize) -> Option<(Move, Urgency)> {
        let index = (top..self.0.len()).max_by_key(|&index| self.0[index].0)?;
        let (_, urgency, mv) = self.0.swap_remove(index);
        Some((mv, urgency))
    }

    pub fn drop_above(&mut self, top: usize) {
        self.0.truncate(top);
    }
}
