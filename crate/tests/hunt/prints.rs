//! Debugging prints: looked past where the answer can be told from them, and never a pass.

use gridplay::Lang;
use gridplay::Puzzle::{self, Capture, Statues};
use gridplay::hunt::{End, Hunt, Outcome, Report, Run, check_output};
use gridplay::statues::Judge;

use crate::{catch, expect, said, solve, test_with, usual};

/// Gives the output for an input and its answer.
type Printer = fn(&str, String) -> String;

const BOARD: &str = "hhll\nh..l\nh..l\nhhll\n";
const ADVICE: &str = "The judge will reject debugging prints, so write them to standard error";

fn after_each_move(input: &str, print: impl Fn(usize) -> String) -> String {
    (1..input.lines().count()).map(print).collect()
}

const PRINTERS: [(Puzzle, Printer); 9] = [
    (Statues, |_, answer| format!("t=3 x=1 y=2\n0\n1\n{answer}")),
    (Statues, |input, answer| format!("{input}\nno WIN yet, may LOSE\n{answer}took 1 ms\n")),
    (Statues, |_, answer| format!("start\n1 2 3 {answer}")),
    (Capture, |input, answer| after_each_move(input, |_| format!("{BOARD}\n")) + &answer),
    (Capture, |input, answer| after_each_move(input, |it| format!("{it}\n{BOARD}")) + &answer),
    (Capture, |input, answer| after_each_move(input, |_| format!("1\n{BOARD}")) + &answer),
    (Capture, |input, answer| after_each_move(input, |_| "red\n1 2 2 2\n".into()) + &answer),
    (Capture, |_, answer| format!("result:\n{}", answer.replace('\n', "\n-- next --\n"))),
    (Capture, |_, answer| format!("{}\nend\n", answer.replacen('\n', "\r\nBoard:\r\n", 1))),
];

fn with_prints(puzzle: Puzzle, bugs: &str, printer: Printer) -> Report {
    let hunt = Hunt { cases: 20, ..usual(puzzle) };
    test_with(&hunt, |input| Run::printed(printer(input, solve(puzzle, bugs, input))))
}

fn without_prints(puzzle: Puzzle, bugs: &str) -> Report {
    with_prints(puzzle, bugs, |_, answer| answer)
}

/// Checks that `report` is `plain` but for the whole output and the sentence on the prints.
#[track_caller]
fn assert_same_diagnosis(mut report: Report, plain: &Report) {
    assert!(report.explanation.pop().unwrap().text(Lang::En).contains(ADVICE));
    let forget_prints = |it: &mut Report| {
        assert_ne!(it.summary.actual, it.summary.answer);
        it.summary.actual = it.summary.answer.take();
    };
    forget_prints(&mut report);
    report.other_faults.iter_mut().for_each(forget_prints);
    assert_eq!(&report, plain);
}

#[test]
fn the_diagnosis_is_that_of_the_program_without_prints() {
    for (puzzle, bugs) in [(Statues, "no-stay"), (Capture, "one-line")] {
        let plain = without_prints(puzzle, bugs);
        assert_eq!(plain.summary.mistakes, [bugs]);
        for (_, printer) in PRINTERS.into_iter().filter(|it| it.0 == puzzle) {
            assert_same_diagnosis(with_prints(puzzle, bugs, printer), &plain);
        }
    }
}

#[test]
fn several_faults_are_found_through_prints() {
    let bugs = "no-eight-at-ten no-edge-check";
    let plain = without_prints(Capture, bugs);
    assert_eq!(plain.other_faults.len(), 1);
    assert_same_diagnosis(with_prints(Capture, bugs, PRINTERS[3].1), &plain);
}

#[test]
fn a_right_program_with_prints_does_not_pass() {
    for (puzzle, printer) in [PRINTERS[0], PRINTERS[5]] {
        let report = with_prints(puzzle, "", printer);
        assert_eq!((report.summary.outcome, report.only_prints), (Outcome::WrongAnswer, true));
        assert_eq!(report.summary.answer, report.summary.expected);
        let all = format!("right on all {} cases", without_prints(puzzle, "").summary.cases);
        assert!(report.headline.text(Lang::En).contains(&all), "{:?}", report.headline);
        assert!(report.lead.text(Lang::En).contains("right on every case, but the judge"));
        expect(&report, ADVICE);
        assert!(report.diagnosis.is_none() && report.other_faults.is_empty());
    }
    let report = with_prints(Capture, "jumps", PRINTERS[3].1);
    assert!(report.only_prints);
    expect(&report, "allows such jumps");
}

#[test]
fn baekjoons_digit_is_told_from_numbers_in_prints() {
    let report = test_with(&Hunt::new(Statues), |input| {
        Run::printed(format!("0 0 1\nt=1\n{}", solve(Statues, "baekjoon no-stay", input)))
    });
    assert_eq!((report.judge, report.summary.mistakes), (Judge::Baekjoon, vec!["no-stay"]));
}

const GAME: &str = "4 4\n1 2 2 2\n3 4 3 3\n2 4 3 4\n3 1 3 2\n";
const WALLED: &str = ".......A ........ ........ ........ ........ SSS..... ........ M.......";

#[test]
fn an_answer_that_cannot_be_told_apart_is_not_guessed() {
    let [right, wrong] = ["", "one-line"].map(|bugs| solve(Capture, bugs, GAME));
    for (puzzle, text, output) in [
        (Statues, WALLED, "t=1\nLOSE\nt=2\nWIN\n".to_owned()),
        (Statues, WALLED, "WIN\nLOSE\n".to_owned()),
        (Statues, WALLED, "t=1\n0\n1\n".to_owned()),
        (Statues, WALLED, "WIN? LOSE\n".to_owned()),
        (Capture, GAME, format!("0\n{right}")),
        (Capture, GAME, format!("{right}{}", &wrong[2..])),
        (Capture, GAME, format!("{wrong}{}", &right[2..])),
        (Capture, GAME, format!("{BOARD}{}", &wrong[2..])),
    ] {
        let mut hunt = usual(puzzle);
        hunt.judge = Some(if output.contains("\n1\n") { Judge::Baekjoon } else { Judge::Luogu });
        let program = |_: &str, _| Ok::<_, ()>(Run::printed(&output));
        let report = hunt.run_on(text, program).unwrap().unwrap();
        assert_eq!((report.summary.outcome, &report.summary.answer), (Outcome::WrongAnswer, &None));
        assert!(!report.only_prints, "{output}");
        if puzzle == Capture {
            assert!(!said(&report).contains("The answer is right"), "{output}");
            assert_eq!(check_output(puzzle, text, &output, Lang::En).unwrap().cells, []);
        }
    }
}

#[test]
fn a_program_that_goes_on_after_its_answer_is_not_called_right() {
    let report = with_prints(Capture, "", |_, answer| match &*answer {
        "0\n" => format!("moving\n0\n1\n{BOARD}"),
        _ => format!("moving\n{answer}"),
    });
    assert!(!report.only_prints && report.summary.mistakes.is_empty());
    expect(&report, "does the program go on after it has answered?");
}

/// A program whose prints pass the limit on a game of more than `most` moves.
fn flooding(bugs: &str, most: usize) -> Report {
    test_with(&usual(Capture), |input| match input.lines().count() > most + 1 {
        true => Run { end: End::TooMuchOutput, ..Run::printed(BOARD) },
        false => Run::printed(format!("{BOARD}{}", solve(Capture, bugs, input))),
    })
}

#[test]
fn too_many_prints_on_a_long_game_hide_no_mistake() {
    let report = flooding("one-line", 900);
    assert_eq!(report.summary.mistakes, ["one-line"]);
    assert_eq!(report.summary.input, catch(Capture, "one-line").summary.input);
    expect(&report, "their answers are unknown");
    for most in [900, 5] {
        let report = flooding("", most);
        assert_eq!((report.summary.outcome, report.only_prints), (Outcome::TooMuchOutput, false));
        expect(&report, ADVICE);
    }
}

#[test]
fn one_puzzle_and_a_pasted_output_are_judged_past_their_prints() {
    let run_on = |bugs: &str, printer: Printer| {
        let program =
            |input: &str, _| Ok::<_, ()>(Run::printed(printer(input, solve(Capture, bugs, input))));
        usual(Capture).run_on(GAME, program).unwrap().unwrap()
    };
    let check = |output: &str| check_output(Capture, GAME, output, Lang::En).unwrap();
    let [right, wrong] = ["", "one-line"].map(|bugs| solve(Capture, bugs, GAME));
    for (_, printer) in PRINTERS.into_iter().filter(|it| it.0 == Capture) {
        assert_same_diagnosis(run_on("one-line", printer), &run_on("one-line", |_, it| it));
        assert!(run_on("", printer).only_prints);

        let (plain, printed) = (check(&wrong), check(&printer(GAME, wrong.clone())));
        assert!(printed.sentences[0].contains(ADVICE));
        assert_eq!((printed.cells, printed.mistakes), (plain.cells, plain.mistakes));
        assert_eq!((printed.mine, printed.line), (plain.mine, plain.line));
        let printed = check(&printer(GAME, right.clone()));
        assert!(printed.is_slip && !printed.matches && printed.sentences[0].contains(ADVICE));
    }
    let digit = check_output(Statues, WALLED, "win=0\n1\n", Lang::En).unwrap();
    assert!(digit.is_baekjoon && digit.mistakes.contains(&"in-place"));
}
