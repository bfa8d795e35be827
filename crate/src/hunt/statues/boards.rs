//! Boards that one statue would flip. Random boards are nearly all won or lost by a wide margin,
//! which hides most faults. A `u64` holds cell `(c, r)` in bit `8 * (r - 1) + (c - 1)`.

use crate::mistakes::statues::Model;
use crate::mistakes::statues::cases::{ANNA, MARIA, TURNS, board, obstacles};
use crate::mistakes::{Modelled, Statues, Subject};
use crate::statues::{Board, Judge, solve_batch};
use crate::{Cell, Random};

const START: Cell = Cell::new(1, 8);
/// What share of the needless statues is taken off a board, in percent.
const THINNINGS: [usize; 3] = [0, 60, 100];
/// How many routes are tried for a pair of boards.
const TRIES: usize = 40;
/// How many boards are looked through for those that expose a known mistake.
const SIFTED: usize = 20_000;

/// The empty and the full board; for each turn and each cell that Maria can have then, pairs of
/// boards that differ by the one statue that stops her there; and a board for each known mistake.
pub fn plan(subject: Statues, random: &mut Random) -> Vec<Board> {
    let mut all = vec![0, open(subject)];
    for (turn, cell) in places() {
        for thinning in THINNINGS {
            all.extend(pair(subject, turn, cell, thinning, random).into_iter().flatten());
        }
    }
    all.sort_by_key(|&statues| (statues.count_ones(), statues));
    all.dedup();
    let mut boards: Vec<Board> = all.into_iter().map(board).collect();

    let mut unexposed: Vec<_> = Statues::known().iter().map(|known| known.forms[0]).collect();
    // No board exposes it.
    unexposed.retain(|&bend| bend != crate::mistakes::statues::Flaw::Without(0, 1).into());
    let mut exposes = |board: &Board| {
        let (before, wins) = (unexposed.len(), Model::RIGHT.wins(board));
        unexposed.retain(|&bend| Model(&[bend]).wins(board) == wins);
        (!unexposed.is_empty() || before > 0).then_some(unexposed.len() < before)
    };
    boards.iter().rev().map_while(&mut exposes).for_each(drop);
    let drawn = std::iter::repeat_with(|| draw(subject, random)).take(SIFTED);
    boards.extend(drawn.map_while(|it| Some(exposes(&it)?.then_some(it))).flatten());
    boards
}

/// Mostly one of such a pair, and else a board of scattered statues.
pub fn draw(subject: Statues, random: &mut Random) -> Board {
    let places: Vec<_> = places().collect();
    let (turn, cell) = places[random.below(places.len())];
    match pair(subject, turn, cell, random.below(130), random) {
        Some(pair) if random.chance(80) => board(pair[usize::from(random.chance(35))]),
        _ => subject.fresh(random),
    }
}

/// A board on which one statue flips the verdict of `model`, if the model has such boards.
pub fn probe(subject: Statues, model: Model, random: &mut Random) -> Board {
    let mut statues = 0;
    let (order, skipped) = (shuffled(open(subject), random), random.below(12));
    // Passing over the first few statues that would flip it leaves fewer and fewer routes.
    let mut flips = order.into_iter().filter_map(|statue| {
        let is_won = model.wins(&board(statues | statue));
        statues |= if is_won { statue } else { 0 };
        (!is_won).then_some([statues, statues | statue])
    });
    match flips.by_ref().take(skipped + 1).last() {
        Some(pair) => board(pair[random.below(2)]),
        None => draw(subject, random),
    }
}

/// The cells that may hold a statue.
fn open(subject: Statues) -> u64 {
    !MARIA & if subject.0 == Judge::Codeforces { !ANNA } else { u64::MAX }
}

fn wins(statues: u64) -> bool {
    let mut verdict = [0];
    solve_batch(&[statues], &mut verdict);
    verdict == [1]
}

fn can_reach(cell: Cell, turn: usize) -> bool {
    cell.is_within(8, 8) && usize::from((cell.col - START.col).max(START.row - cell.row)) <= turn
}

/// Each turn, with each cell that Maria can pick then and a statue can hold.
fn places() -> impl Iterator<Item = (usize, Cell)> {
    let all = (1..=TURNS).flat_map(|turn| Cell::all(8, 8).map(move |cell| (turn, cell)));
    all.filter(|&(turn, cell)| can_reach(cell, turn) && usize::from(cell.row) >= turn)
}

/// The bits of `cells`, one by one in a random order.
fn shuffled(cells: u64, random: &mut Random) -> Vec<u64> {
    let mut bits: Vec<u64> = (0..64).map(|bit| 1 << bit).filter(|bit| cells & bit != 0).collect();
    random.shuffle(&mut bits);
    bits
}

/// The cells that must start empty for a random route that has Maria on `cell` after `turn`.
fn corridor(turn: usize, cell: Cell, random: &mut Random) -> u64 {
    let mut clear = obstacles(Model::RIGHT, cell, turn);
    let (earlier, later): (Vec<_>, _) = ((1..turn).rev().collect(), (turn + 1..=TURNS).collect());
    for turns in [earlier, later] {
        let mut at = cell;
        for turn in turns {
            let steps: Vec<Cell> = at.around().filter(|&next| can_reach(next, turn)).collect();
            at = steps[random.below(steps.len())];
            clear |= obstacles(Model::RIGHT, at, turn);
        }
    }
    clear
}

/// A board that is won through `cell` on `turn`, and the same with a statue that stops her there.
fn pair(
    subject: Statues,
    turn: usize,
    cell: Cell,
    thinning: usize,
    random: &mut Random,
) -> Option<[u64; 2]> {
    let (mut statues, stopper) = (0..TRIES).find_map(|_| {
        let statues = open(subject) & !corridor(turn, cell, random);
        let stoppers = shuffled(obstacles(Model::RIGHT, cell, turn) & open(subject), random);
        Some((statues, stoppers.into_iter().find(|stopper| !wins(statues | stopper))?))
    })?;
    for statue in shuffled(statues, random) {
        if random.chance(thinning) && !wins(statues & !statue | stopper) {
            statues &= !statue;
        }
    }
    Some([statues, statues | stopper])
}
