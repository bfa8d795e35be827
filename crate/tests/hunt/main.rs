//! The hunt, on programs that run in this process.

#![cfg(feature = "engine")]

#[allow(dead_code, reason = "its `main` is for the compiled program")]
#[path = "../programs/capture.rs"]
mod capture;
mod cases;
mod causes;
mod conduct;
#[cfg(feature = "author")]
mod contrast;
mod faults;
mod form;
mod lead;
mod other_puzzle;
mod prints;
#[allow(dead_code, reason = "its `main` is for the compiled program")]
#[path = "../programs/statues.rs"]
mod statues;

use std::convert::Infallible;

use gridplay::hunt::{Hunt, Report, Run};
use gridplay::statues::Judge;
use gridplay::{Lang, Puzzle};

/// The hunt of `gridplay stress`.
fn usual(puzzle: Puzzle) -> Hunt {
    let mut hunt = Hunt::new(puzzle);
    hunt.judge = Some(Judge::Codeforces);
    hunt
}

fn test_with(hunt: &Hunt, mut program: impl FnMut(&str) -> Run) -> Report {
    hunt.run(|input, _| Ok::<_, Infallible>(program(input))).unwrap()
}

fn puzzle_of(input: &str) -> Puzzle {
    let has_number = input.starts_with(|it: char| it.is_ascii_digit());
    if has_number { Puzzle::Capture } else { Puzzle::Statues }
}

/// What the solution prints with the `bugs` that are named, with spaces between.
fn solve(puzzle: Puzzle, bugs: &str, input: &str) -> String {
    let bug = |name: &str| bugs.split(' ').any(|bug| bug == name);
    match puzzle {
        // A hunt may try the other puzzle's input on a program that solves nothing.
        _ if puzzle != puzzle_of(input) => String::new(),
        Puzzle::Statues => statues::solve(input, &bug),
        Puzzle::Capture => capture::solve(input, &bug),
    }
}

fn catch(puzzle: Puzzle, bugs: &str) -> Report {
    test_with(&usual(puzzle), |input| Run::printed(solve(puzzle, bugs, input)))
}

/// The explanation, the notes and the diagnosis, a line each.
fn said(report: &Report) -> String {
    let all = report.shrunk.iter().chain(&report.explanation);
    let all = all.chain(&report.notes).chain(&report.diagnosis);
    let lines = all.map(|sentence| {
        assert!(!sentence.text(Lang::Zh).is_ascii(), "{sentence:?}");
        sentence.text(Lang::En)
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn expect(report: &Report, words: &str) {
    assert!(said(report).contains(words), "{}\n{:#?}", said(report), report.summary);
}
