//! Slips of form, of which just that is said.

use gridplay::Puzzle::{self, Capture, Statues};
use gridplay::hunt::{End, Hunt, Outcome, Run, Setting};
use gridplay::statues::Judge;

use crate::{catch, expect, said, solve, test_with, usual};

type Spoil = fn(String) -> String;

const SLIPS: [(Puzzle, Spoil, &str); 11] = [
    (Capture, |it| it.replace("red", "Red"), "“Red” should be “red”"),
    (Capture, |it| it.replace('h', "h ").replace('.', ". "), "spaces between its cells"),
    (Capture, |it| it.replace("2\n", "2 "), "broken into lines in another way"),
    (Capture, |it| format!("n = 4\n{it}"), "1 line too many, such as “n = 4”"),
    (Capture, |it| it.replace("l\n", "l\0\n"), "U+0000"),
    (Capture, |it| it.replace("blue\n", "blue wins\n"), "“blue wins” should be just “blue”"),
    (Statues, |it| format!("\n{it}"), "white space comes before it"),
    (Statues, |it| format!(" {it}"), "white space comes before it"),
    (Statues, |it| it.to_lowercase(), "“win” should be “WIN”"),
    (Statues, |it| format!("0 7 0\n1 6 0\n{it}done"), "3 lines too many"),
    (Statues, |it| format!("Answer: {it}"), "should be just “WIN”"),
];

#[test]
fn a_slip_is_all_that_is_said() {
    for (puzzle, spoil, words) in SLIPS {
        let report =
            test_with(&usual(puzzle), |input| Run::printed(spoil(solve(puzzle, "", input))));
        expect(&report, words);
        let said = said(&report);
        assert_eq!(said.lines().filter(|line| !line.starts_with("Shrunk")).count(), 1, "{said}");
        assert_eq!((report.summary.outcome, report.cells), (Outcome::WrongAnswer, vec![]));
        assert_eq!(report.summary.first_wrong_move, None);
        assert!(report.summary.input.unwrap().lines().count() <= 13, "{words}");
    }
}

#[test]
fn a_slip_in_a_wrong_answer_is_told_with_the_right_one() {
    let report = test_with(&usual(Statues), |_| Run::printed("Lose"));
    expect(&report, "and so is its form. Capitals count: “Lose” should be “LOSE”.\nMaria wins, by");
}

#[test]
fn the_other_judges_form_is_told_or_guessed() {
    let report = catch(Statues, "baekjoon");
    assert!(said(&report).starts_with("That is Baekjoon's form") && report.diagnosis.is_none());
    assert_eq!(report.settings, [Setting::Judge(Judge::Baekjoon)]);
    for (bugs, judge) in [("baekjoon no-stay", Judge::Baekjoon), ("no-stay", Judge::Codeforces)] {
        let report =
            test_with(&Hunt::new(Statues), |input| Run::printed(solve(Statues, bugs, input)));
        assert_eq!((report.judge, report.summary.mistakes), (judge, vec!["no-stay"]));
    }
}

#[test]
fn what_is_no_answer_is_told_the_form() {
    assert_eq!(
        said(&test_with(&usual(Statues), |_| Run::printed("YES"))),
        "The output must be one line: WIN or LOSE."
    );
    let boardless = |input: &str| Run::printed(solve(Capture, "", input).get(..1).unwrap_or(""));
    assert!(
        said(&test_with(&usual(Capture), boardless)).starts_with("The output must be 0; or 1 and")
    );
}

#[test]
fn a_second_answer_is_not_taken_for_a_slip() {
    let report = test_with(&usual(Capture), |input| {
        Run::printed(solve(Capture, "", input).replace("0\n", "0\n1\nhhll\nh..l\nh..l\nhhll\n"))
    });
    expect(&report, "does the program go on after it has answered?");
    expect(&report, "is illegal");
}

#[test]
fn a_wrong_answer_is_not_called_right_for_a_debugging_print_above_it() {
    let mut hunt = usual(Statues);
    hunt.judge = Some(Judge::Baekjoon);
    let report = test_with(&hunt, |_| Run::printed("0\n1\n2\n3\n0\n"));
    expect(&report, "another line “0”");
    assert!(!said(&report).contains("The answer is right"), "{}", said(&report));
}

#[test]
fn a_slow_first_run_or_a_slow_search_does_not_spoil_the_guess() {
    for (bugs, judge) in [("baekjoon", Judge::Baekjoon), ("", Judge::Codeforces)] {
        for likely_judge in [Judge::Baekjoon, Judge::Codeforces] {
            for is_cold in [true, false] {
                let mut is_first = true;
                let report =
                    test_with(&Hunt { likely_judge, cases: 0, ..Hunt::new(Statues) }, |input| {
                        let is_slow = if is_cold {
                            std::mem::take(&mut is_first)
                        } else {
                            !input.contains(['S', '#'])
                        };
                        if is_slow {
                            Run { end: End::Timeout, ..Run::default() }
                        } else {
                            Run::printed(solve(Statues, bugs, input))
                        }
                    });
                assert_eq!(report.judge, judge, "{likely_judge:?} {is_cold}");
            }
        }
    }
}
