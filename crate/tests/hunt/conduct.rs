//! Runs that do not end well, and the order of the runs.

use gridplay::Puzzle::{Capture, Statues};
use gridplay::hunt::{End, OutOfBounds, Outcome, Report, Run, Setting};
use gridplay::statues::Judge;
use gridplay::{Lang, Puzzle};

use crate::{catch, expect, said, solve, test_with, usual};

/// Hunts in a right program whose runs are spoilt, and counts them.
fn spoilt(puzzle: Puzzle, mut spoil: impl FnMut(&str, &mut Run)) -> (Report, usize) {
    let mut count = 0;
    let report = test_with(&usual(puzzle), |input| {
        let mut run = Run::printed(solve(puzzle, "", input));
        spoil(input, &mut run);
        count += 1;
        run
    });
    (report, count)
}

#[test]
fn a_right_answer_can_still_fail() {
    let (report, _) = spoilt(Capture, |_, run| run.status = (run.output == "0\n").into());
    assert_eq!((report.summary.outcome, report.summary.first_wrong_move), (Outcome::Crash, None));
    assert!(said(&report).starts_with("The output is right, but the exit status is 1."));
}

#[test]
fn an_index_out_of_bounds_is_told_beside_the_outcome_and_hides_nothing() {
    let with = |bugs| {
        test_with(&usual(Statues), |input| Run {
            out_of_bounds: input[..8]
                .contains('S')
                .then_some(OutOfBounds { line: 9, index: Some(-1) }),
            ..Run::printed(solve(Statues, bugs, input))
        })
    };
    for bugs in ["", "no-stay"] {
        let report = with(bugs);
        assert_eq!(report.summary, catch(Statues, bugs).summary);
        expect(&report, "On line 9, the index -1 is out of the array's bounds.");
        assert_eq!(said(&report).contains("right all the same"), bugs.is_empty());
    }
}

#[test]
fn a_crash_that_any_first_move_meets_is_blamed_on_none() {
    let (report, _) = spoilt(Capture, |input, run| {
        if input.starts_with("10 ") {
            (run.end, run.output) = (End::Crash, String::new());
        }
    });
    assert_eq!((report.summary.outcome, report.summary.first_wrong_move), (Outcome::Crash, None));
    assert!(!said(&report).contains("move 1"));
}

#[test]
fn files_are_blamed_only_where_they_may_be_the_cause() {
    let unread = |end, status| {
        spoilt(Statues, move |_, run| {
            (run.end, run.status, run.ignored_input, run.output) =
                (end, status, true, String::new());
        })
    };
    let [syntax_error, slow_start] = [unread(End::Exit, 1), unread(End::Timeout, 0)];
    assert!(!(said(&syntax_error.0) + &said(&slow_start.0)).contains("file"));
    assert_eq!((syntax_error.1, slow_start.1), (1, 2));
    assert!(!said(&slow_start.0).contains("slow"));
    expect(&slow_start.0, "before it read any input");
    assert_eq!(said(&unread(End::Exit, 0).0), "It never read its standard input.");

    let silent = said(&spoilt(Capture, |_, run| run.output.clear()).0);
    assert!(silent.contains("printed nothing") && !silent.contains("file"), "{silent}");
    let to_errors = |_: &str, run: &mut Run| run.errors = std::mem::take(&mut run.output);
    expect(&spoilt(Capture, to_errors).0, "went to standard error");
    let to_file =
        |_: &str, run: &mut Run| (run.output, run.file) = ("".into(), Some("a.out".into()));
    expect(&spoilt(Capture, to_file).0, "It opens the file “a.out”.");
    let (report, _) = spoilt(Statues, |_, run| run.output = run.output.replace("LOSE", ""));
    assert!(said(&report).contains("nothing on this input") && !said(&report).contains("file"));
}

#[test]
fn a_file_that_was_done_without_or_a_traceback_is_no_sign_of_freopen() {
    let report = test_with(&usual(Statues), |input| {
        let mut run = Run::printed(solve(Statues, "no-stay", input));
        run.file = Some("in.txt".into());
        run
    });
    assert_eq!(report, catch(Statues, "no-stay"));

    for has_read in [false, true] {
        let (report, _) = spoilt(Statues, |_, run| {
            (run.output, run.errors) = ("".into(), "Exception in thread Thread-1".into());
            run.ignored_input = !has_read;
        });
        expect(&report, if has_read { "printed nothing on this input" } else { "before it read" });
        assert!(!said(&report).contains("file"));
    }
}

#[test]
fn a_hang_is_told_with_its_output_and_its_place() {
    let (report, _) = spoilt(Statues, |_, run| {
        (run.end, run.errors, run.line) = (End::Timeout, "read".into(), Some(7));
        run.out_of_bounds = Some(OutOfBounds { line: 4, index: None });
    });
    assert_eq!((report.summary.outcome, report.stopped_at), (Outcome::Timeout, Some(7)));
    assert_eq!((report.summary.actual.as_deref(), &*report.errors), (Some("WIN\n"), "read"));
    expect(&report, "It was on line 7 then.");
    expect(&report, "Line 4 uses an element that is not there.");
    assert!(!said(&report).contains("searched again"));
}

#[test]
fn lack_of_time_or_memory_suggests_an_endless_loop_and_in_statues_repeated_states() {
    for (puzzle, end) in
        [Statues, Capture].into_iter().flat_map(|it| [(it, End::Timeout), (it, End::OutOfMemory)])
    {
        let (report, _) = spoilt(puzzle, |_, run| (run.end, run.output) = (end, String::new()));
        expect(&report, "Look for a loop or a recursion that never ends.");
        let otherwise = "never ends.\nIf there is none, look for states that are searched again";
        assert_eq!(said(&report).contains(otherwise), puzzle == Statues);
        assert_eq!(said(&report).contains("states that are searched again"), puzzle == Statues);
        let has_limit = report
            .headline
            .text(Lang::En)
            .contains("out of memory on case 1 (seed 1). The limit is 256 MiB.");
        assert_eq!(has_limit, end == End::OutOfMemory);
    }
}

#[test]
fn a_statue_on_the_goal_is_within_only_baekjoons_limits() {
    let text = format!(".......#\n{}", "........\n".repeat(7));
    for (judge, is_beyond) in [(Judge::Codeforces, true), (Judge::Baekjoon, false)] {
        let mut hunt = usual(Statues);
        hunt.judge = Some(judge);
        let report = hunt.run_on(&text, |_, _| Ok::<_, ()>(Run::printed("?"))).unwrap().unwrap();
        assert_eq!(said(&report).contains("contest's limits"), is_beyond, "{}", said(&report));
    }
}

#[test]
fn a_timeout_is_tried_again_and_hangs_are_few() {
    let mut is_cold = true;
    let (report, count) = spoilt(Statues, |_, run| {
        run.end = if std::mem::take(&mut is_cold) { End::Timeout } else { End::Exit };
    });
    assert_eq!(
        (report.summary.outcome, report.summary.cases as usize),
        (Outcome::Passed, count - 1)
    );
    assert_eq!(report.settings, [Setting::Timeout]);

    let mut hangs = 0;
    let (report, _) = spoilt(Statues, |input, run| {
        if input.matches('S').count() > 5 && input.starts_with('S') {
            (run.end, hangs) = (End::Timeout, hangs + 1);
        }
    });
    assert!(report.summary.outcome == Outcome::Timeout && hangs <= 4, "{hangs}");
    expect(&report, "on a second try too");
}

#[test]
fn a_crash_on_a_move_names_the_move() {
    let (report, _) = spoilt(Capture, |input, run| {
        if input.starts_with("4 ") && input.split_whitespace().skip(2).any(|number| number == "5") {
            (run.end, run.output) = (End::Crash, String::new());
        }
    });
    expect(&report, "outside the 4×4 board");
    assert!(report.summary.first_wrong_move.is_some() && report.diagnosis.is_none());
}

#[test]
fn the_input_that_failed_is_tried_first() {
    let mut hunt = usual(Capture);
    hunt.first = catch(Capture, "one-way").summary.input;
    let with = |hunt: &_, bugs| test_with(hunt, |input| Run::printed(solve(Capture, bugs, input)));
    let again = with(&hunt, "one-way");
    assert_eq!(again.headline.text(Lang::En), "Wrong answer on the input that failed before.");
    assert_eq!((again.summary.cases, &again.summary.input), (1, &hunt.first));
    assert_eq!(said(&with(&hunt, "")), "The input that failed before now passes.");
    assert!(said(&with(&hunt, "takes-one")).contains("now passes. This is another one."));
    for bugs in ["", "takes-one"] {
        assert_eq!(with(&hunt, bugs).headline, catch(Capture, bugs).headline);
    }
    hunt.first = Some("12 1\n1 2 2 2".into());
    assert_eq!(with(&hunt, "one-way"), catch(Capture, "one-way"));
}

#[test]
fn the_programs_first_error_ends_the_hunt_at_any_stage() {
    for last in [1, 60, 400] {
        let mut count = 0;
        let outcome = usual(Capture).run(|input, progress| {
            assert!(progress.done <= progress.total);
            count += 1;
            if count >= last {
                Err(count)
            } else {
                Ok(Run::printed(solve(Capture, "one-line", input)))
            }
        });
        assert_eq!((outcome, count), (Err(last), last));
    }
}
