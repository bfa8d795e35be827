//! What the cases reach.

use std::collections::BTreeSet;

use gridplay::capture::{Axis, Cause, Outcome, Position, Rules, replay};
use gridplay::hunt::{Run, cut_at_fault};
use gridplay::statues::{Board, Judge, Verdict};
use gridplay::{Cell, Lang, Puzzle, apply_moves, solve_statues};

use crate::{solve, test_with, usual};

/// The inputs that a right program is given.
fn inputs(puzzle: Puzzle, judge: Judge, seed: u32, fresh: u32) -> Vec<String> {
    let mut hunt = usual(puzzle);
    (hunt.judge, hunt.seed, hunt.cases, hunt.strict) = (Some(judge), seed, fresh, true);
    let (bugs, mut inputs) = (if judge == Judge::Baekjoon { "baekjoon" } else { "" }, Vec::new());
    let report = test_with(&hunt, |input| {
        inputs.push(input.to_owned());
        Run::printed(solve(puzzle, bugs, input))
    });
    assert_eq!((report.summary.input, report.summary.cases as usize), (None, inputs.len()));
    inputs
}

#[test]
fn every_input_is_the_contests_and_a_seed_repeats_them() {
    for (judge, letters) in [(Judge::Codeforces, "\n.AMS"), (Judge::Baekjoon, "\n#.")] {
        for input in inputs(Puzzle::Statues, judge, 2, 200) {
            assert!(input.len() == 72 && input.chars().all(|letter| letters.contains(letter)));
            assert_eq!(input.contains('A'), judge == Judge::Codeforces);
            assert_eq!(solve_statues(&input, Lang::En).unwrap().warnings, []);
        }
    }
    let games = inputs(Puzzle::Capture, Judge::default(), 2, 200);
    for input in &games {
        assert_eq!(apply_moves(input, Rules::default(), Lang::En).unwrap().warnings, []);
        let numbers: Vec<usize> = input.split_whitespace().map(|it| it.parse().unwrap()).collect();
        assert!(
            numbers.len() == 2 + 4 * numbers[1]
                && numbers[2..].iter().all(|&it| it <= numbers[0] + 1)
        );
    }
    assert!(games.iter().any(|input| input.starts_with("10 1000\n")));
    assert_eq!(games, inputs(Puzzle::Capture, Judge::default(), 2, 200));
    assert_ne!(games, inputs(Puzzle::Capture, Judge::default(), 3, 200));
}

#[test]
fn hundreds_of_boards_are_flipped_by_one_statue_each_way() {
    let flips = |board: &Board, cell| {
        let mut statues = board.statues().clone();
        statues.set(cell, !statues.contains(cell));
        let other = Board::with_usual_corners(statues);
        other.is_ok_and(|other| other.solve().verdict() != board.solve().verdict())
    };
    let inputs = inputs(Puzzle::Statues, Judge::default(), 1, 0);
    let boards = inputs.iter().map(|input| input.parse::<Board>().unwrap());
    let close: Vec<_> = boards.filter(|it| Cell::all(8, 8).any(|cell| flips(it, cell))).collect();
    let won = close.iter().filter(|board| board.solve().verdict() == Verdict::Win).count();
    assert!(won > 200 && close.len() - won > 200, "{won} of {}", close.len());
}

/// What the last move of `input` does, and each line that captured on the way.
fn events(input: &str) -> Vec<String> {
    let (mut events, mut last) = (Vec::new(), None);
    let game = replay(input, Rules::default(), |written, taken, after: &Position| {
        let (mover, to) = (!after.to_move(), written.mv.to);
        let axes: Vec<_> = Axis::BOTH.into_iter().filter(|&it| taken.along(it) != 0).collect();
        for &axis in &axes {
            let (own, enemy) = (after.line(mover, axis, to).own, taken.along(axis));
            events.push(format!("{mover} line {axis:?} {own:b} {enemy:b}"));
            events.push(format!("number {axis:?} {}", axis.number(to)));
        }
        let counts = Axis::BOTH
            .map(|it| (after.line(mover, it, to).own.count_ones(), taken.along(it).count_ones()));
        events.extend((axes.len() == 2).then(|| format!("{mover} both {counts:?}")));
        last = Some(axes.len());
    });
    let game = game.unwrap();
    let is_followed = game.played + 1 < input.lines().count();
    match game.outcome {
        Outcome::Finished(ending) => {
            let winner = ending.winner;
            events.push(format!("{winner} ends {:?} {}", ending.cause, last.unwrap()));
            events.extend(is_followed.then(|| format!("{winner} followed {:?}", ending.cause)));
            assert!(ending.cause == Cause::FewPieces || game.position.steps(!winner) == 0);
        }
        Outcome::Illegal(_, reason) => {
            events.push(format!("{} foul {reason:?}", game.position.to_move()))
        }
        Outcome::Ongoing => {}
    }
    events
}

#[test]
fn every_rule_and_every_meeting_of_rules_is_reached_at_every_size() {
    for seed in 1..=20 {
        let inputs = inputs(Puzzle::Capture, Judge::default(), seed, 0);
        for n in [4, 6, 8, 10] {
            let games = inputs.iter().filter(|input| input.starts_with(&format!("{n} ")));
            let events: BTreeSet<String> = games.flat_map(|input| events(input)).collect();
            let count = |start: &str| events.iter().filter(|it| it.starts_with(start)).count();
            // Each row and each column has a capture.
            assert_eq!(count("number"), 2 * n, "seed {seed}, N = {n}");
            for side in ["red", "blue"] {
                let wanted = [
                    // Both ways round, at each offset, in a row and in a column.
                    ("line", if n == 4 { 8 } else { 28 }),
                    // Each pattern in the row with each in the column.
                    ("both", if n == 4 { 1 } else { 9 }),
                    ("ends FewPieces", 2),
                    ("ends Blocked 0", 1),
                    ("ends Blocked 1", 1),
                    ("followed", 2),
                    ("foul", 5),
                ];
                for (event, times) in wanted {
                    assert_eq!(
                        count(&format!("{side} {event}")),
                        times,
                        "seed {seed}, N = {n}: {side} {event}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_failing_game_is_cut_after_the_move_at_which_it_starts_to_fail() {
    let game = "4 4\n1 2 2 2\n4 2 3 2\n2 2 1 2\n3 2 4 2\n";
    let cut = cut_at_fault(game, |input| input.contains("4 2 3 2"));
    assert_eq!(cut.unwrap(), "4 2\n1 2 2 2\n4 2 3 2\n");
    assert_eq!(cut_at_fault(game, |input| input == game).unwrap(), game);
}
