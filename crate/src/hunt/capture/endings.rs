//! Games that end, or only just do not.

use std::collections::HashSet;

use super::lines::{any_capture, capturing, cross};
use super::picture::{ANYWHERE, Picture, Setup, any_cell, beside, pieces};
use super::stage::{Stage, insist};
use crate::capture::{Axis, Cause, Ending, Move, Rules, Side, Size};
use crate::mistakes::capture::{Pattern, one_of, sizes};
use crate::{Cell, Random};

/// How many random 4×4 games are looked through for tight spots.
const SIFTED: usize = 600;
/// How many times the usual tries a blockade gets. On the 4×4 board few of them succeed.
const PATIENCE: usize = 20;

/// Wins by count: down to N/2 exactly and to fewer, by a last capture in one line and in two. Two
/// of them have a move after the end, which would be legal or would not.
pub fn wins(size: Size, side: Side, random: &mut Random) -> Vec<Stage> {
    let half = u32::from(size.get() / 2);
    let patterns = Pattern::at(size);
    let (single, largest) = (patterns[0], patterns[patterns.len() - 1]);
    let finishes = [vec![single], vec![largest], vec![single, single]];
    let mut stages = Vec::new();
    for (index, finish) in finishes.iter().enumerate() {
        stages.extend(insist(|| {
            let (axis, cell) = (one_of(&Axis::BOTH, random), any_cell(size, random));
            let mut stage = Stage::new(size);
            while stage.position.pieces(!side) > half + 1 {
                let spare = stage.position.pieces(!side) - half - 1;
                let pattern = if spare > 1 && random.chance(70) { largest } else { single };
                let line = one_of(&capturing(size, pattern), random);
                stage = stage.with_line(side, axis, cell, line, random)?;
            }
            stage = match finish[..] {
                [row, column] => stage.after(side, cross(size, [row, column], random)?, random)?,
                _ => stage.with_line(
                    side,
                    axis,
                    cell,
                    one_of(&capturing(size, finish[0]), random),
                    random,
                )?,
            };
            stage.position.ending().filter(|ending| ending.winner == side)?;
            let mv = stage.any_move(random)?;
            stage.moves.extend([Some(mv), None, Some(Move { from: mv.to, to: mv.from })][index]);
            Some(stage)
        }));
    }
    stages
}

/// How a blockade meets a capture in its last move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Siege {
    Plain,
    /// It takes the only pieces that could step.
    Sealed,
    /// It takes a piece from the blocked ones, which frees the others.
    Broken,
}

/// The other side blocked in a corner, or nearly. On the smallest board that is in each corner.
pub fn blockades(size: Size, side: Side, random: &mut Random) -> Vec<Stage> {
    let n = size.get();
    let (home, away) = if side == Side::Red { (n, 1) } else { (1, n) };
    let mut sieges =
        vec![(Siege::Plain, home, 1), (Siege::Sealed, home, n), (Siege::Broken, home, 1)];
    if n == 4 {
        sieges.extend([(Siege::Plain, home, n), (Siege::Plain, away, 1), (Siege::Plain, away, n)]);
    }
    let mut stages = Vec::new();
    for (siege, col, row) in sieges {
        let mut attempt = || {
            let mut stage = Stage::new(size);
            // The smallest board is so full that the way often depends on the opening.
            if n == 4 {
                stage.wander(random.below(12), random);
            }
            let setup = besiege(&stage, side, siege, Cell::new(col, row), random)?;
            stage = stage.after(side, setup, random)?;
            let ending = Some(Ending { winner: side, cause: Cause::Blocked });
            (stage.position.ending() == ending.filter(|_| siege != Siege::Broken)).then_some(())?;
            if siege == Siege::Sealed {
                // A move after the end.
                stage.moves.push(setup.last);
            }
            Some(stage)
        };
        stages.extend((0..PATIENCE).find_map(|_| insist(&mut attempt)));
    }
    stages
}

fn besiege(
    stage: &Stage,
    side: Side,
    siege: Siege,
    corner: Cell,
    random: &mut Random,
) -> Option<Setup> {
    let (size, count) = (stage.size(), stage.position.pieces(!side));
    let ring = Picture::blockade(size, corner, count - u32::from(siege == Siege::Sealed), random);
    if siege == Siege::Plain {
        return ring.made_by(size, ANYWHERE, ring.own, random);
    }
    insist(|| {
        let (axis, cell) = (one_of(&Axis::BOTH, random), any_cell(size, random));
        let line = Picture::line(size, axis, cell, any_capture(size, random));
        let picture = ring.and(line).filter(|both| both.enemy.count_ones() == count)?;
        let targets = if siege == Siege::Broken { line.own & ring.own } else { line.own };
        picture.made_by(size, ANYWHERE, targets, random)
    })
}

/// Random 4×4 games in which one side is hemmed in, each as far as it shows a new step that is a
/// side's only one, or a new blockade.
pub fn tight_spots(random: &mut Random) -> Vec<Stage> {
    let mut seen = HashSet::new();
    let mut stages = Vec::new();
    for victim in Side::BOTH.into_iter().cycle().take(SIFTED) {
        let (mut stage, mut kept) = (Stage::new(sizes()[0]), None);
        while stage.goes_on() && stage.moves.len() < 40 {
            let room = |&mv: &Move| {
                let mut after = stage.position.clone();
                after.play(mv, Rules::default()).ok();
                after.steps(victim).max(1) + 2 * u32::from(after.ending().is_some())
            };
            let choices = [(); 2].map(|()| stage.any_move(random));
            stage.play(choices.into_iter().flatten().min_by_key(room).expect("the game goes on"));
            for side in Side::BOTH {
                let (own, empty) = (pieces(&stage.position, side), stage.empty());
                let is_new = match stage.position.steps(side) {
                    0 => seen.insert((side, own, 0)),
                    1 => seen.insert((side, own & beside(empty), empty & beside(own))),
                    _ => false,
                };
                if is_new {
                    kept = Some(stage.clone());
                }
            }
        }
        stages.extend(kept);
    }
    stages
}
