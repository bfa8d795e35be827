//! The sentence that a report leads with, and the two answers as boards.

use gridplay::hunt::{Report, Run};
use gridplay::{Lang, Puzzle};

use super::{catch, solve, test_with, usual};

fn lead(report: &Report) -> &str {
    assert!(!report.lead.text(Lang::Zh).is_ascii());
    report.lead.text(Lang::En)
}

#[test]
fn a_wrong_verdict_is_told_against_the_right_one() {
    let report = catch(Puzzle::Statues, "no-stay");
    assert_eq!(
        lead(&report),
        "Wrong answer: your program says that Maria loses, but by the rules Maria wins."
    );
    assert_eq!(Some(report.answers.unwrap().right.view.text), report.summary.input);
}

#[test]
fn a_wrong_board_is_the_one_that_the_program_printed() {
    let report = catch(Puzzle::Capture, "one-line");
    assert_eq!(lead(&report), "Wrong answer on move 4: your program's board is not the right one.");
    let (answers, printed) = (report.answers.unwrap(), report.summary.actual.unwrap());
    assert_eq!(answers.actual.view.text, printed.trim_end().replacen('1', "4", 1));
    assert_eq!(answers.right.view.step, 4);
}

#[test]
fn a_refused_move_is_drawn_as_not_played() {
    let report = test_with(&usual(Puzzle::Capture), |input| {
        let is_long = input.lines().count() > 2;
        Run::printed(if is_long { "0".to_owned() } else { solve(Puzzle::Capture, "", input) })
    });
    assert_eq!(
        lead(&report),
        "Wrong answer on move 2: your program says that a move is illegal, but by the rules the game goes on."
    );
    let answers = report.answers.unwrap();
    assert_eq!((answers.actual.view.step, answers.right.view.step), (1, 2));
}

#[test]
fn other_outcomes_have_no_case_number_and_no_boards() {
    let printing = |output| test_with(&usual(Puzzle::Statues), |_| Run::printed(output));
    assert_eq!(lead(&printing("WIN")), "Wrong answer: your program printed “WIN” on every input.");
    assert!(lead(&printing("win")).starts_with("The answer is right, but its form is not."));
    assert_eq!(printing("?").answers, None);
    let right = catch(Puzzle::Statues, "");
    let count = right.summary.cases;
    assert_eq!(lead(&right), format!("No difference: your program passes all {count} cases."));
}
