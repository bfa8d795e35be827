//! Whole games against the array reference.

use std::collections::BTreeSet;

use gridplay::capture::{Axis, Cause, Move, Position, Rules, Side, print, replay};
use gridplay::{Lang, Random, apply_moves};
use serde_json::json;

use crate::measures::perft;
use crate::reference::capture::{Game, Step, name, other, patterns};
use crate::reference::{Spot, cell, spots};

fn sizes() -> impl Iterator<Item = i32> {
    (4..=32).step_by(2)
}

fn to_move((from, to): Step) -> Move {
    Move { from: cell(from), to: cell(to) }
}

fn position(game: &Game) -> Position {
    replay(&game.text(&[]), Rules::default(), |_, _, _| {}).unwrap().position
}

fn any_spot(n: i32, random: &mut Random) -> Spot {
    (1 + random.below(n as usize) as i32, 1 + random.below(n as usize) as i32)
}

/// Anything from an almost empty board to an almost full one.
fn scattered(n: i32, random: &mut Random) -> Game {
    let mut weights = [0; 3].map(|_| 1 + random.below(20));
    weights[random.below(3)] *= [1, n as usize, (n * n) as usize][random.below(3)];
    Game::new(n, ['h', 'l'][random.below(2)], |_| match random.below(weights.iter().sum()) {
        draw if draw < weights[0] => 'h',
        draw if draw < weights[0] + weights[1] => 'l',
        _ => '.',
    })
}

/// A line that captures for `mover`, and the place of one of the mover's pieces in it: often the
/// outermost, since only that one can have slid along the line.
fn pattern(n: i32, mover: char, random: &mut Random) -> (Vec<char>, i32) {
    let &(own, enemy) = random.pick(&patterns(n as usize)).unwrap();
    let mut line = [vec![mover; own], vec![other(mover); enemy]].concat();
    line.resize(n as usize, '.');
    let left = random.below(n as usize - own - enemy + 1);
    line.rotate_right(left);
    let place = (left + if random.chance(50) { 0 } else { random.below(own) }) as i32;
    if random.chance(50) {
        (line, place + 1)
    } else {
        (line.into_iter().rev().collect(), n - place)
    }
}

/// A position and a step that completes a pattern in its row, its column or both, or spoils it by
/// leaving it. Random play would never get there on a large board.
fn ambush(n: i32, random: &mut Random) -> (Game, Step) {
    loop {
        let mut game = scattered(n, random);
        let [(across, col), (down, row)] = [0; 2].map(|_| pattern(n, game.mover, random));
        let lines = random.below(3);
        for (place, (&across, &down)) in (1..).zip(across.iter().zip(&down)) {
            if lines != 0 {
                game.put((place, row), across);
            }
            if lines != 1 {
                game.put((col, place), down);
            }
        }
        let sources = [(col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1)];
        let from = *random.pick(&sources).unwrap();
        if game.at(from).is_some() {
            game.put((col, row), '.');
            game.put(from, game.mover);
            return (game, (from, (col, row)));
        }
    }
}

/// A legal step as a rule, now and then a jump, and rarely anything at all.
fn next_step(game: &Game, random: &mut Random) -> Step {
    let steps: Vec<Step> = game.steps(game.mover).collect();
    let step = *random.pick(&steps).unwrap();
    let wild = |random: &mut Random| {
        let (col, row) = any_spot(game.n + 3, random);
        (col - 2, row - 2)
    };
    match random.below(40) {
        0 => (wild(random), wild(random)),
        1 | 2 => (step.0, any_spot(game.n, random)),
        _ => step,
    }
}

/// Plays one game on both sides, compares every move and the result, and notes what occurred.
fn compare(start: &Game, first: Option<Step>, random: &mut Random, seen: &mut BTreeSet<String>) {
    let rules = Rules { allow_jumps: random.chance(50) };
    let (mut game, mut core) = (start.clone(), position(start));
    let (mut steps, mut reason) = (Vec::new(), None);
    while steps.len() < 12 && game.ending().is_none() && reason.is_none() {
        let step = first.filter(|_| steps.is_empty()).unwrap_or_else(|| next_step(&game, random));
        steps.push(step);
        reason = game.reason(step, rules.allow_jumps);
        let Ok(captures) = core.play(to_move(step), rules) else {
            seen.insert(reason.expect("the move is legal").to_owned());
            break;
        };
        assert_eq!(reason, None);
        if game.reason(step, false).is_some() {
            seen.insert("jump".to_owned());
        }
        let taken = game.play(step);
        for (axis, spots) in Axis::BOTH.into_iter().zip(&taken) {
            let cells = axis.cells(cell(step.1), captures.along(axis));
            assert!(cells.eq(spots.iter().copied().map(cell)), "{}", start.text(&steps));
            if !spots.is_empty() {
                seen.insert(format!("{axis:?} takes {}", spots.len()));
            }
        }
        if taken.iter().all(|spots| !spots.is_empty()) {
            seen.insert("both lines".to_owned());
        }
        for (side, letter) in Side::BOTH.into_iter().zip(['h', 'l']) {
            let expected = (game.pieces(letter) as u32, game.steps(letter).count() as u32);
            assert_eq!((core.pieces(side), core.steps(side)), expected, "{}", start.text(&steps));
        }
    }

    let ending = game.ending();
    assert_eq!(core.ending().map(|end| end.cause == Cause::Blocked), ending.map(|end| end.1));
    if let Some(ending) = core.ending() {
        seen.insert(format!("{:?} by {:?}", ending.winner, ending.cause));
        seen.extend((!steps.is_empty()).then(|| "ended by a move".to_owned()));
    }
    let text = start.text(&steps);
    let mut result = json!(apply_moves(&text, rules, Lang::En).unwrap());
    result["illegal"] = json!([result["illegal"]["move"], result["illegal"]["reason"]]);
    result.as_object_mut().unwrap().remove("warnings");
    let status = if ending.is_some() { "finished" } else { "ongoing" };
    let expected = json!({
        "status": reason.map_or(status, |_| "illegal"),
        "output": reason.map_or(game.output(), |_| "0\n".to_owned()),
        "board": game.rows(),
        "toMove": name(game.mover),
        "winner": ending.map(|(side, _)| name(side)),
        "movesPlayed": steps.len() - usize::from(reason.is_some()),
        "illegal": [reason.map(|_| steps.len()), reason],
    });
    assert_eq!(result, expected, "{text}");
}

#[test]
fn games_of_every_size_match_the_reference() {
    for n in sizes() {
        let (mut random, mut seen) = (Random::new(n as u64), BTreeSet::new());
        for _ in 0..200 {
            compare(&Game::start(n), None, &mut random, &mut seen);
            compare(&scattered(n, &mut random), None, &mut random, &mut seen);
            let (mut game, step) = ambush(n, &mut random);
            compare(&game, Some(step), &mut random, &mut seen);
            // The same again, with the enemy one piece from losing.
            let enemy = other(game.mover);
            let mut spare = game.pieces(enemy) - n / 2 - 1;
            for spot in spots(n, n).filter(|spot| spot.0 != step.1.0 && spot.1 != step.1.1) {
                if spare > 0 && game.at(spot) == Some(enemy) {
                    game.put(spot, '.');
                    spare -= 1;
                }
            }
            compare(&game, Some(step), &mut random, &mut seen);
        }
        let wanted = "off-board, no-piece, wrong-side, occupied, not-one-step, jump, \
            Row takes 1, Column takes 1, both lines, ended by a move, \
            Red by Blocked, Blue by Blocked, Red by FewPieces, Blue by FewPieces";
        let pairs = ["Row takes 2", "Column takes 2"].into_iter().filter(|_| n > 4);
        assert_eq!(seen, wanted.split(", ").chain(pairs).map(String::from).collect(), "N = {n}");
    }
}

#[test]
fn check_and_moves_match_the_reference_for_every_pair_of_cells() {
    let mut random = Random::new(1);
    for n in sizes() {
        let live = std::iter::repeat_with(|| scattered(n, &mut random));
        for game in live.filter(|game| game.ending().is_none()).take(if n > 10 { 1 } else { 10 }) {
            let (position, mut legal) = (position(&game), Vec::new());
            let framed = || spots(n + 2, n + 2).map(|(col, row)| (col - 1, row - 1));
            for step in framed().flat_map(|from| framed().map(move |to| (from, to))) {
                let verdict = position.check(to_move(step), Rules::default());
                let reasons = ["off-board", "no-piece", "wrong-side", "occupied", "not-one-step"];
                assert_eq!(
                    verdict.err().map(|why| reasons[why as usize]),
                    game.reason(step, false)
                );
                legal.extend(verdict.ok().map(|()| to_move(step)));
            }
            assert_eq!(position.moves().collect::<Vec<_>>(), legal);
        }
    }
}

#[test]
fn print_then_parse_is_the_identity() {
    let mut random = Random::new(2);
    for n in sizes() {
        for game in [Game::start(n), scattered(n, &mut random), ambush(n, &mut random).0] {
            let start = position(&game);
            let (mut end, mut moves) = (start.clone(), Vec::new());
            for _ in 0..random.below(60) {
                let Some(&mv) = random.pick(&end.moves().collect::<Vec<_>>()) else { break };
                end.play(mv, Rules::default()).unwrap();
                moves.push(mv);
            }
            let (text, mut read) = (print(&start, &moves), Vec::new());
            let game = replay(&text, Rules::default(), |written, _, _| read.push(written.mv));
            let game = game.unwrap();
            assert_eq!((game.header.start, read, game.position), (start, moves, end), "{text}");
        }
    }
}

#[test]
fn perft_matches_the_reference() {
    let mut random = Random::new(3);
    for (n, depth) in [(4, 7), (6, 4), (8, 3), (10, 3), (20, 2), (32, 2)] {
        let ambush = ambush(n, &mut random).0;
        for (game, depth) in [(Game::start(n), depth), (ambush, depth / 2)] {
            assert_eq!(perft(&position(&game), depth), game.perft(depth), "{}", game.text(&[]));
        }
    }
}
