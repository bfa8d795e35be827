//! The shortest game that exposes a flaw, on the smallest board where it can matter.
//!
//! The search is breadth-first, and so exact, until a depth has more positions than it keeps.

use std::collections::HashSet;

use super::Game;
use super::cases::all_moves;
use super::model::{Flaw, Model, Pattern, State};
use crate::Cell;
use crate::capture::{Axis, Move, Position, Side, Size};
use crate::mistakes::Finding;

/// How many positions are kept at each depth.
const WIDTH: usize = 8000;
const MAX_DEPTH: usize = 40;

pub fn shortest(flaw: Flaw) -> Finding<Game> {
    let needs_six = matches!(flaw, Flaw::Without(pattern) if pattern != Pattern::ALL[0]);
    let size = Size::new(if needs_six { 6 } else { 4 }).expect("both are sizes");
    let mut layer = vec![(Position::start(size), Vec::new())];
    let mut seen = HashSet::new();
    // The length of the first games that were not all tried.
    let mut at_least = MAX_DEPTH;
    for depth in 1..=MAX_DEPTH {
        let mut children = Vec::new();
        for (parent, (position, moves)) in layer.iter().enumerate() {
            for mv in candidates(flaw, position) {
                let [right, wrong] = [None, Some(flaw)].map(|flaw| after(flaw, position, mv));
                if !right.agrees_with(&wrong) {
                    let game = Game::new(size, [moves, &[mv][..]].concat());
                    return Finding::bounded(game, depth, at_least);
                }
                if !right.refused && seen.insert(key(&right.position)) {
                    children.push((distance(flaw, &right.position), parent, mv));
                }
            }
        }
        if children.len() > WIDTH {
            at_least = at_least.min(depth + 1);
            children.sort_by_key(|&(distance, ..)| distance);
            children.truncate(WIDTH);
        }
        let grow = |&(_, parent, mv): &(u32, usize, Move)| {
            let (position, moves) = &layer[parent];
            (after(None, position, mv).position, [moves, &[mv][..]].concat())
        };
        layer = children.iter().map(grow).collect();
    }
    Finding::NotFound
}

fn after(flaw: Option<Flaw>, position: &Position, mv: Move) -> State {
    let mut state = State::new(Model(flaw), position.clone());
    state.play(mv);
    state
}

/// The legal moves, then the others if the flaw could treat them differently.
fn candidates(flaw: Flaw, position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = position.moves().collect();
    if matches!(flaw, Flaw::Swapped | Flaw::Jumps | Flaw::SourceUnchecked | Flaw::TargetUnchecked)
        || flaw == Flaw::ReadsOn && moves.is_empty()
    {
        moves.extend(all_moves(position.size()));
    }
    moves
}

/// A guess at how far `position` is from exposing the flaw.
fn distance(flaw: Flaw, position: &Position) -> u32 {
    let least = |count: fn(&Position, Side) -> u32| {
        count(position, Side::Red).min(count(position, Side::Blue))
    };
    match flaw {
        Flaw::NoBlockedLoss => least(Position::steps),
        Flaw::StrictCount | Flaw::ReadsOn => least(Position::pieces),
        _ => 0,
    }
}

/// The whole of a position up to 6×6 in one number.
fn key(position: &Position) -> u128 {
    let n = position.size().get();
    (1..=n).fold(position.to_move() as u128, |key, row| {
        let line = position.line(Side::Red, Axis::Row, Cell::new(1, row));
        (key << n | u128::from(line.own)) << n | u128::from(line.enemy)
    })
}
