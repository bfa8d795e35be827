//! A program that is tested on the puzzle that it was not written for.

use gridplay::Lang;
use gridplay::Puzzle::{Capture, Statues};
use gridplay::hunt::{End, Hunt, Run, guess_puzzle};

use crate::{puzzle_of, said, solve, test_with, usual};

#[test]
fn the_text_shows_the_puzzle() {
    for (source, puzzle) in [
        (r#"puts(ok ? "WIN" : "LOSE");"#, Some(Statues)),
        ("if row[x] == '#':", Some(Statues)),
        (r#"printf("2\nred\n"); printf("2\nblue\n");"#, Some(Capture)),
        ("#include <cstdio>\nint red, blue;", None),
        ("print('red', 'blue', '#')", None),
    ] {
        assert_eq!(guess_puzzle(source), puzzle, "{source}");
    }
}

#[test]
fn the_report_says_only_that() {
    let crash = Run { end: End::Crash, ..Run::default() };
    for (puzzle, written_for, run, words) in [
        (Statues, Some(Capture), Run::printed("1\n"), "for the capture game"),
        (Statues, Some(Capture), crash.clone(), "for the capture game"),
        (Capture, Some(Statues), crash, "for Statues"),
        (Capture, None, Run::printed("WIN\n"), "for Statues"),
    ] {
        let report = test_with(&Hunt { written_for, ..Hunt::new(puzzle) }, |_| run.clone());
        let said = said(&report);
        assert!(said.starts_with(&format!("This looks like a program {words}")), "{said}");
        assert!(report.is_for_other_puzzle && report.other_faults.is_empty());
        assert_eq!(said, report.lead.text(Lang::En));
        assert!(report.answers.is_none());
    }
}

#[test]
fn a_program_that_solves_the_puzzle_is_diagnosed_whatever_its_text() {
    let hunt = Hunt { written_for: Some(Capture), ..usual(Statues) };
    let report = test_with(&hunt, |input| Run::printed(solve(Statues, "no-stay", input)));
    assert_eq!((report.is_for_other_puzzle, report.summary.mistakes), (false, vec!["no-stay"]));
}

#[test]
fn with_no_text_it_is_told_by_its_answer_to_the_other_puzzle() {
    let ending = |end| Run { end, ..Run::default() };
    for on_strange_input in
        [ending(End::Crash), ending(End::Timeout), Run::printed("0\n"), Run::printed("1\n")]
    {
        for (puzzle, own, bugs, words) in [
            (Statues, Capture, "", "for the capture game"),
            (Statues, Capture, "one-line", "for the capture game"),
            (Capture, Statues, "no-stay", "for Statues"),
            (Capture, Statues, "baekjoon", "for Statues"),
        ] {
            let report = test_with(&usual(puzzle), |input| {
                if puzzle_of(input) == own {
                    Run::printed(solve(own, bugs, input))
                } else {
                    on_strange_input.clone()
                }
            });
            let said = said(&report);
            assert!(said.starts_with(&format!("This looks like a program {words}")), "{said}");
            assert_eq!(said, report.lead.text(Lang::En));
        }
        for puzzle in [Statues, Capture] {
            assert!(!test_with(&usual(puzzle), |_| on_strange_input.clone()).is_for_other_puzzle);
        }
    }
}
