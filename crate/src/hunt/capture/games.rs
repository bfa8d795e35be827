//! Games that reach every rule at every size, in few moves.

use super::endings::{blockades, tight_spots, wins};
use super::fouls::FOULS;
use super::lines::{any_capture, capturing, cross, near_misses};
use super::picture::{Picture, any_cell};
use super::stage::{Stage, TRIES, insist};
use crate::capture::{Axis, Line, Move, Side, Size};
use crate::mistakes::capture::{CONTEST_MOVES, Game, Model, Pattern, State, one_of, sizes};
use crate::{Cell, Random};

pub fn plan(random: &mut Random) -> Vec<Game> {
    let mut stages = tight_spots(random);
    for size in sizes() {
        for axis in Axis::BOTH {
            stages.extend(all_lines(size, axis, random));
        }
        for side in Side::BOTH {
            stages.extend(meetings(size, side, random));
            stages.extend(wins(size, side, random));
            stages.extend(blockades(size, side, random));
            stages.extend(FOULS.iter().filter_map(|foul| foul.commit(size, side, random)));
        }
    }
    stages.extend(insist(|| {
        let mut stage = Stage::new(sizes()[3]);
        stage.wander(CONTEST_MOVES, random);
        (stage.moves.len() == CONTEST_MOVES).then_some(stage)
    }));
    // One move, so that slips of form show on the smallest input.
    let mut opening = Stage::new(sizes()[0]);
    opening.wander(1, random);
    stages.insert(0, opening);
    stages.sort_by_key(|stage| (stage.size(), stage.moves.len()));
    stages.into_iter().map(Stage::game).collect()
}

/// A short game. Small boards are the likelier, as their games are shorter and reach more rules.
pub fn draw(random: &mut Random) -> Game {
    let size = sizes()[match random.below(20) {
        0..12 => 0,
        12..18 => 1,
        18 => 2,
        _ => 3,
    }];
    let side = one_of(&Side::BOTH, random);
    let mut stage = Stage::new(size);
    match random.below(10) {
        0 => stage = one_of(&FOULS, random).commit(size, side, random).unwrap_or(stage),
        1..=4 if size.get() <= 6 => stage.wander(1 + random.below(40), random),
        _ => {
            let mut line = any_capture(size, random);
            if random.chance(60) {
                line = one_of(&near_misses(size, random), random);
            }
            let (axis, cell) = (one_of(&Axis::BOTH, random), any_cell(size, random));
            stage = stage.with_line(side, axis, cell, line, random).unwrap_or(stage);
        }
    }
    if stage.moves.is_empty() {
        stage.wander(1, random);
    }
    stage.game()
}

/// A game that goes on as `model` believes it can, from where any game has led it. By the rules
/// alone, a program with that mistake would soon print 0, which says little.
pub fn probe(model: Model, random: &mut Random) -> Game {
    let drawn = draw(random);
    let mut state = State::new(model, drawn.start.clone());
    let mut game = Game { moves: Vec::new(), ..drawn };
    let mut drawn = drawn.moves.into_iter();
    for _ in 0..drawn.len() + random.below(20) {
        let believed: Vec<Move> = state.position.moves().map(|mv| model.reads(mv)).collect();
        let accepts = |&mv: &Move| {
            let mut after = state.clone();
            after.play(mv);
            !after.refused
        };
        let Some(mv) = drawn.next().filter(accepts).or(random.pick(&believed).copied()) else {
            break;
        };
        state.play(mv);
        game.moves.push(mv);
    }
    game
}

/// For either side, every line that captures and each near miss. A game keeps to one row or column,
/// where the next line is a few moves from the last. Each side captures on every other one.
fn all_lines(size: Size, axis: Axis, random: &mut Random) -> Vec<Stage> {
    let (n, turn) = (size.get(), random.below(2));
    let mut stages = Vec::new();
    let mut untouched: Vec<u8> = (1..=n).collect();
    for (side, first) in Side::BOTH.into_iter().zip([1 + turn as u8, 2 - turn as u8]) {
        let mut captures: Vec<Line> =
            Pattern::at(size).iter().flat_map(|&pattern| capturing(size, pattern)).collect();
        let mut misses = near_misses(size, random);
        let shares = [captures.len(), misses.len()].map(|count| count.div_ceil((n / 2).into()));
        for number in (first..=n).step_by(2).cycle().take(TRIES) {
            let (mut stage, cell) = (Stage::new(size), Cell::new(number, number));
            for (lines, share) in [&mut captures, &mut misses].into_iter().zip(shares) {
                for _ in 0..share {
                    let now = stage.position.line(side, axis, cell);
                    let changes =
                        |it: &Line| (it.own ^ now.own | it.enemy ^ now.enemy).count_ones();
                    random.shuffle(lines);
                    lines.sort_by_key(changes);
                    let Some((index, next)) =
                        lines.iter().enumerate().find_map(|(index, &line)| {
                            Some((index, stage.with_line(side, axis, cell, line, random)?))
                        })
                    else {
                        break;
                    };
                    if lines.remove(index).captures(size) {
                        untouched.retain(|&it| it != number);
                    }
                    stage = next;
                }
            }
            stages.extend((!stage.moves.is_empty()).then_some(stage));
            if captures.is_empty() && misses.is_empty() {
                break;
            }
        }
    }
    stages.extend(untouched.into_iter().flat_map(|number| capture_on(size, axis, number, random)));
    stages
}

/// Any capture, by either side, on the row or column with that `number`.
fn capture_on(size: Size, axis: Axis, number: u8, random: &mut Random) -> Option<Stage> {
    insist(|| {
        let (side, line) = (one_of(&Side::BOTH, random), any_capture(size, random));
        Stage::new(size).with_line(side, axis, Cell::new(number, number), line, random)
    })
}

/// Each pattern in a row together with each in the column, and a pattern on a line that is left.
fn meetings(size: Size, side: Side, random: &mut Random) -> Vec<Stage> {
    let start = Stage::new(size);
    let patterns = Pattern::at(size);
    let mut stages = Vec::new();
    for pair in patterns.iter().flat_map(|&row| patterns.iter().map(move |&column| [row, column])) {
        stages.extend(insist(|| start.after(side, cross(size, pair, random)?, random)));
    }
    for axis in Axis::BOTH {
        stages.extend(insist(|| {
            let cell = any_cell(size, random);
            let picture = Picture::line(size, axis, cell, any_capture(size, random));
            start.after(
                side,
                picture.made_by(size, picture.empty, !picture.cells(), random)?,
                random,
            )
        }));
    }
    stages
}
