//! Games that reach every rule at every size, in few moves.

use std::collections::HashSet;

use super::lines::{capturing, near_misses};
use super::picture::{Cells, Picture, Setup, any, only, pieces, whole};
use super::stage::Stage;
use crate::capture::{Axis, Cause, Ending, Line, Move, Side, Size};
use crate::mistakes::capture::{CONTEST_MOVES, Game, Model, Pattern, STEPS, State, one_of, sizes};
use crate::{Cell, Random};

const ANYWHERE: Cells = Cells::MAX;
/// How often a game is tried before it is given up.
const TRIES: usize = 200;
/// How many lines one game builds.
const LINES_A_GAME: usize = 10;
/// How many random 4×4 games are looked through for tight spots.
const SIFTED: usize = 600;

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
    let size = sizes()[one_of(&[0, 0, 0, 0, 0, 1, 1, 1, 2, 3], random)];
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
            stage = build(&stage, side, axis, cell, line, random).unwrap_or(stage);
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

/// Shorter games whose last move is that of `game`, or one like it on a line that is sooner built.
pub fn rebuild(game: &Game) -> Vec<Game> {
    let (size, mut random) = (game.start.size(), Random::new(0));
    let Some((&last, earlier)) = game.moves.split_last() else { return Vec::new() };
    let state = Model::RIGHT.run(&Game::new(size, earlier.to_vec()));
    if state.refused || state.winner.is_some() || !size.holds(last.to) || !size.holds(last.from) {
        return Vec::new();
    }
    let (side, mut position) = (state.position.to_move(), state.position);
    position.put(last.from, None);
    position.put(last.to, Some(side));
    let mut games = Vec::new();
    for axis in Axis::BOTH {
        let line = position.line(side, axis, last.to);
        for number in 1..=size.get() {
            let cell = Cell::new(number, number);
            let tries = (0..20)
                .filter_map(|_| build(&Stage::new(size), side, axis, cell, line, &mut random));
            games.extend(tries.min_by_key(|stage| stage.moves.len()).map(Stage::game));
        }
    }
    games.retain(|shorter| shorter.moves.len() < game.moves.len());
    games.sort_by_key(|game| game.moves.len());
    games
}

fn insist<T>(attempt: impl FnMut() -> Option<T>) -> Option<T> {
    std::iter::repeat_with(attempt).take(TRIES).flatten().next()
}

fn any_cell(size: Size, random: &mut Random) -> Cell {
    any(whole(size), random).expect("a board has cells")
}

fn any_capture(size: Size, random: &mut Random) -> Line {
    one_of(&capturing(size, one_of(Pattern::at(size), random)), random)
}

/// The game after `side` has completed `line` along `axis` through `cell`.
fn build(
    stage: &Stage,
    side: Side,
    axis: Axis,
    cell: Cell,
    line: Line,
    random: &mut Random,
) -> Option<Stage> {
    let picture = Picture::line(stage.size(), axis, cell, line);
    stage.after(side, picture.made_by(stage.size(), ANYWHERE, picture.own, random)?, random)
}

/// For either side, every line that captures and each near miss. A game keeps to one row or column,
/// where each line is a few moves from the last, and the games take turns at them all.
fn all_lines(size: Size, axis: Axis, random: &mut Random) -> Vec<Stage> {
    let mut numbers = (1..=size.get()).cycle().map(|number| Cell::new(number, number));
    let mut stages = Vec::new();
    for side in Side::BOTH {
        let mut captures: Vec<Line> =
            Pattern::at(size).iter().flat_map(|&pattern| capturing(size, pattern)).collect();
        let mut misses = near_misses(size, random);
        random.shuffle(&mut captures);
        random.shuffle(&mut misses);
        let share = captures.len().div_ceil(usize::from(size.get() / 2));
        for cell in numbers.by_ref().take(TRIES) {
            let (mut stage, mut count) = (Stage::new(size), 0);
            for (lines, most) in [(&mut misses, LINES_A_GAME - share), (&mut captures, share)] {
                let last = count + most;
                lines.retain(|&line| {
                    let next =
                        (count < last).then(|| build(&stage, side, axis, cell, line, random));
                    next.flatten().map(|next| (stage, count) = (next, count + 1)).is_none()
                });
            }
            stages.extend((count > 0).then_some(stage));
            if captures.is_empty() && misses.is_empty() {
                break;
            }
        }
    }
    stages
}

/// A step that captures by one pattern in its row and by another in its column.
fn cross(size: Size, patterns: [Pattern; 2], random: &mut Random) -> Option<Setup> {
    insist(|| {
        let [row, column] = patterns.map(|pattern| one_of(&capturing(size, pattern), random));
        let mut place = |line: Line| any(line.own.into(), random).map(|cell| cell.col);
        let cell = Cell::new(place(row)?, place(column)?);
        let picture = Picture::line(size, Axis::Row, cell, row);
        let picture = picture.and(Picture::line(size, Axis::Column, cell, column))?;
        picture.made_by(size, ANYWHERE, only(size, cell), random)
    })
}

/// Each pattern in a row together with one in the column, and a pattern on a line that is left.
fn meetings(size: Size, side: Side, random: &mut Random) -> Vec<Stage> {
    let start = Stage::new(size);
    let mut columns = Pattern::at(size).to_vec();
    random.shuffle(&mut columns);
    let mut stages = Vec::new();
    for (&row, column) in Pattern::at(size).iter().zip(columns) {
        stages.extend(insist(|| start.after(side, cross(size, [row, column], random)?, random)));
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

/// Wins by count: down to N/2 exactly and to fewer, by a last capture in one line and in two. Two
/// of them have a move after the end, which would be legal or would not.
fn wins(size: Size, side: Side, random: &mut Random) -> Vec<Stage> {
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
                stage = build(&stage, side, axis, cell, line, random)?;
            }
            stage = match finish[..] {
                [row, column] => stage.after(side, cross(size, [row, column], random)?, random)?,
                _ => build(
                    &stage,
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

/// The other side blocked in a corner, or nearly. On the small boards that is in each corner.
fn blockades(size: Size, side: Side, random: &mut Random) -> Vec<Stage> {
    let n = size.get();
    let (home, away) = if side == Side::Red { (n, 1) } else { (1, n) };
    let mut sieges =
        vec![(Siege::Plain, home, 1), (Siege::Sealed, home, n), (Siege::Broken, home, 1)];
    if n <= 6 {
        sieges.extend([(Siege::Plain, home, n), (Siege::Plain, away, 1), (Siege::Plain, away, n)]);
    }
    let mut stages = Vec::new();
    for (siege, col, row) in sieges {
        stages.extend(insist(|| {
            let mut stage = Stage::new(size);
            // Two sides that fill most of the board cannot pass each other, nor ring each other in.
            if random.chance(if n == 4 { 70 } else { 0 }) {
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
        }));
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

/// Random 4×4 games, each as far as it shows a new way for a side to have one step left or none.
fn tight_spots(random: &mut Random) -> Vec<Stage> {
    let mut seen = HashSet::new();
    let mut stages = Vec::new();
    for _ in 0..SIFTED {
        let (mut stage, mut kept) = (Stage::new(sizes()[0]), None);
        while stage.goes_on() && stage.moves.len() < 40 {
            stage.wander(1, random);
            let side = stage.position.to_move();
            let is_new = match stage.position.steps(side) {
                0 => seen.insert((side, None, pieces(&stage.position, side))),
                1 => seen.insert((side, stage.position.moves().next(), 0)),
                _ => false,
            };
            if is_new {
                kept = Some(stage.clone());
            }
        }
        stages.extend(kept);
    }
    stages
}

/// What a cell of an illegal move holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Own,
    Enemy,
    Nothing,
    /// It is off the board.
    Outside,
}

/// An illegal move: what its source and its target hold, and how far it goes, if not one step.
#[derive(Clone, Copy)]
struct Foul(Holds, Holds, Option<(i32, i32)>);

const FOULS: [Foul; 18] = {
    use Holds::*;
    [
        Foul(Nothing, Nothing, None),
        Foul(Enemy, Nothing, None),
        Foul(Own, Own, None),
        Foul(Own, Enemy, None),
        Foul(Own, Own, Some((0, 0))),
        Foul(Own, Nothing, Some((1, 1))),
        Foul(Own, Nothing, Some((1, -1))),
        Foul(Own, Nothing, Some((2, 0))),
        Foul(Own, Nothing, Some((0, 2))),
        Foul(Own, Nothing, Some((2, -1))),
        Foul(Own, Outside, Some(STEPS[0])),
        Foul(Own, Outside, Some(STEPS[1])),
        Foul(Own, Outside, Some(STEPS[2])),
        Foul(Own, Outside, Some(STEPS[3])),
        Foul(Outside, Nothing, Some(STEPS[0])),
        Foul(Outside, Nothing, Some(STEPS[1])),
        Foul(Outside, Nothing, Some(STEPS[2])),
        Foul(Outside, Nothing, Some(STEPS[3])),
    ]
};

impl Foul {
    /// A game in which `side` makes this move. Half the time a legal one follows it.
    fn commit(self, size: Size, side: Side, random: &mut Random) -> Option<Stage> {
        let Self(source, target, way) = self;
        let mut stage = insist(|| {
            let (right, down) = way.unwrap_or(one_of(&STEPS, random));
            let crosses_edge = source == Holds::Outside || target == Holds::Outside;
            let sign = if crosses_edge || random.chance(50) { 1 } else { -1 };
            let cell = any_cell(size, random);
            let last = match source {
                Holds::Outside => Move { from: cell.offset(-right, -down), to: cell },
                _ => Move { from: cell, to: cell.offset(sign * right, sign * down) },
            };
            let mut before = Picture::default();
            for (cell, holds) in [(last.from, source), (last.to, target)] {
                match (only(size, cell), holds) {
                    (0, Holds::Outside) => {}
                    (0, _) | (_, Holds::Outside) => return None,
                    (cell, Holds::Own) => before.own |= cell,
                    (cell, Holds::Enemy) => before.enemy |= cell,
                    (cell, Holds::Nothing) => before.empty |= cell,
                }
            }
            Stage::new(size).after(side, Setup { before, last }, random)
        })?;
        stage.wander(random.below(2), random);
        Some(stage)
    }
}
