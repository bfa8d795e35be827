//! What is named as the cause, and what is said whether or not anything is.

use gridplay::Puzzle::{Capture, Statues};
use gridplay::hunt::{Outcome, Run, check_output};
use gridplay::{Cell, Lang, Puzzle};

use crate::{catch, expect, said, solve, test_with, usual};

/// Checks that `bugs` are caught on an input of at most `limit` statues or moves.
fn named(puzzle: Puzzle, bugs: &str, limit: usize) -> String {
    let summary = catch(puzzle, bugs).summary;
    let input = summary.input.expect(bugs);
    assert_eq!(summary.expected, Some(solve(puzzle, "", &input)));
    assert_eq!(summary.actual, Some(solve(puzzle, bugs, &input)));
    assert_ne!(summary.expected, summary.actual);
    let size =
        if puzzle == Statues { input.matches('S').count() } else { input.lines().count() - 1 };
    assert!(size <= limit, "{bugs}: {size}");
    assert_eq!(summary.first_wrong_move, (puzzle == Capture).then_some(size as u32));
    summary.mistakes.join(" ")
}

#[test]
fn known_mistakes_are_named_alone_or_in_pairs() {
    for (puzzle, bugs, limit) in [
        (Statues, "no-down-left", 8),
        (Statues, "ignores-fall", 2),
        (Statues, "stops-early", 5),
        (Statues, "too-few-turns", 5),
        (Statues, "no-return", 8),
        (Statues, "negative-index", 9),
        (Statues, "in-place", 2),
        (Statues, "no-stay stops-early", 2),
        (Capture, "no-n3-against-2", 4),
        (Capture, "no-blocked-loss", 7),
        (Capture, "reads-on", 8),
        (Capture, "takes-one", 4),
        (Capture, "no-edge-check", 1),
        (Capture, "fixed-limit", 33),
        (Capture, "one-line no-blocked-loss", 4),
    ] {
        assert_eq!(named(puzzle, bugs, limit), bugs);
    }
    assert_eq!(named(Capture, "no-walls", 1), "no-edge-check");
    assert_eq!(named(Statues, "three-turns", 5), "too-few-turns");
}

#[test]
fn no_mistake_is_named_for_any_other_bug() {
    for (puzzle, bugs, limit) in [
        (Statues, "falls-twice", 6),
        (Statues, "narrow", 6),
        (Statues, "no-stay narrow", 6),
        (Capture, "one-way", 4),
        (Capture, "extra-pattern", 8),
        (Capture, "no-eight-at-ten", 15),
        // The second shows only long after the first.
        (Capture, "one-line no-eight-at-ten", 8),
        (Capture, "one-line takes-one reads-on", 8),
    ] {
        assert_eq!(named(puzzle, bugs, limit), "", "{bugs}");
    }
    expect(&catch(Statues, "narrow"), "No known mistake fits");
}

#[test]
fn one_answer_to_everything_names_nothing() {
    for (puzzle, answer) in [(Statues, "LOSE"), (Statues, "WIN"), (Capture, "0")] {
        let report = test_with(&usual(puzzle), |_| Run::printed(answer));
        expect(&report, &format!("It printed “{answer}” on all"));
        assert_eq!(report.summary.mistakes, [""; 0]);
    }
}

#[test]
fn jumps_get_a_note_unless_the_hunt_is_strict() {
    let report = catch(Capture, "jumps");
    assert_eq!((report.summary.outcome, report.notes.len()), (Outcome::Passed, 1));
    assert!(report.headline.text(Lang::En).ends_with("except that it lets pieces jump."));
    assert_eq!(named(Capture, "jumps one-line", 4), "one-line");
    assert!(!said(&catch(Capture, "jumps one-line")).contains("jump"));
    let mut hunt = usual(Capture);
    hunt.strict = true;
    let report = test_with(&hunt, |input| Run::printed(solve(Capture, "jumps", input)));
    assert_eq!(report.summary.mistakes, ["jumps"]);
}

fn on(puzzle: Puzzle, bugs: &str, text: &str) -> gridplay::hunt::Report {
    let program = |input: &str, _| Ok::<_, ()>(Run::printed(solve(puzzle, bugs, input)));
    usual(puzzle).run_on(text, program).unwrap().unwrap()
}

#[test]
fn a_game_is_explained_at_its_first_wrong_move() {
    let report = on(Capture, "one-line", "4\n1 2 2 2\n3 4 3 3\n2 4 3 4\n3 1 3 2\n2 1 3 1 // later");
    assert_eq!(
        said(&report),
        "It first goes wrong on move 4.\n\
         Move 4: blue goes from (3,1) to (3,2).\n\
         A capture in row 2: two blue against one red, and nothing else is there.\n\
         A capture in column 3: two blue against one red, and nothing else is there.\n\
         Cells that differ (1): (3,4) should be empty."
    );
    assert_eq!((report.view.unwrap().step, report.cells), (4, vec![Cell::new(3, 4)]));
    assert_eq!((report.summary.first_wrong_move, report.summary.mistakes), (Some(4), vec![]));

    expect(&catch(Capture, "reads-on"), "the moves after it must be ignored");
    expect(&catch(Capture, "no-blocked-loss"), "cannot step");
    expect(&catch(Capture, "extra-pattern"), "It takes nothing");
    expect(&on(Capture, "jumps", "4 1\n1 2 3 2"), "Move 1 is illegal");
    assert_eq!(on(Capture, "", "4 1\n1 2 3 2").summary.outcome, Outcome::Passed);
}

const MUST_WAIT: &str = ".......A ........ ........ ........ ........ S....... .S...... M.......";
const WALLED: &str = ".......A ........ ........ ........ ........ SSS..... ........ M.......";

#[test]
fn a_board_is_explained_by_its_route_or_its_last_turn() {
    expect(&on(Statues, "no-stay", MUST_WAIT), "misses: (1,8) → stay → (2,7) → ");
    let report = on(Statues, "in-place", WALLED);
    expect(&report, "Maria loses on turn 2. Before it she can be only on (1,8) (2,8),");
    assert_eq!((report.view.unwrap().step, report.cells.len()), (2, 2));
}

#[test]
fn one_output_lists_every_mistake_that_prints_it() {
    let check = |output| check_output(Statues, WALLED, output, Lang::En).unwrap();
    let wrong = check("WIN");
    assert!(["onto-statue", "in-place"].iter().all(|id| wrong.mistakes.contains(id)));
    assert!(wrong.sentences[0].starts_with("Maria loses on turn 2."));
    let slip = check("Lose");
    assert!(slip.is_slip && slip.mistakes.is_empty() && slip.sentences.len() == 1);
    assert!(check("LOSE \r\n").matches);
}

#[test]
fn a_slip_and_a_mistake_in_one_output_are_both_told() {
    const GAME: &str = "4 4\n1 2 2 2\n3 4 3 3\n2 4 3 4\n3 1 3 2\n";
    let board = solve(Capture, "one-line", GAME);
    for (puzzle, text, plain, spoilt, slip) in [
        (Statues, WALLED, "WIN", "Win".into(), "“Win” should be “WIN”"),
        (Statues, WALLED, "WIN", "7 0\n6 1\nWIN".into(), "2 lines too many"),
        (Capture, GAME, "0", " 0".into(), "white space comes before it"),
        (Capture, GAME, &board, board.replace('h', "h ").replace('.', ". "), "spaces between"),
        (Capture, GAME, &board, format!("{board}\nleft: 3"), "such as “left: 3”"),
        (Capture, GAME, &board, board.to_uppercase(), "Capitals count"),
    ] {
        let [plain, spoilt] =
            [plain, &spoilt].map(|it| check_output(puzzle, text, it, Lang::En).unwrap());
        let first = &spoilt.sentences[0];
        assert!(
            first.starts_with("The answer is wrong, and so") && first.contains(slip),
            "{first}"
        );
        assert!(!spoilt.is_slip && !plain.mistakes.is_empty());
        assert_eq!(spoilt.sentences[1..], plain.sentences);
        assert_eq!(spoilt.mistakes, plain.mistakes);
        assert_eq!(spoilt.cells, plain.cells);
    }
}

#[test]
fn a_move_that_is_skipped_is_not_blamed_on_a_capture() {
    const GAME: &str = "4 2\n1 3 2 3\n3 4 3 3\n";
    let skips_the_second =
        |_: &str, _| Ok::<_, ()>(Run::printed(solve(Capture, "", "4 1\n1 3 2 3")));
    assert_eq!(
        said(&usual(Capture).run_on(GAME, skips_the_second).unwrap().unwrap()),
        "It first goes wrong on move 2.\n\
         Move 2: blue goes from (3,4) to (3,3).\n\
         The move is legal, but your program does not play it.\n\
         Cells that differ (3): (2,3) should be empty, (3,3) should be blue, (3,4) should be empty."
    );
}

/// Whether the cell in `row` and `col`, from 0, is on the board and starts without a statue.
fn is_free(input: &str, row: i32, col: i32) -> bool {
    (0..8).contains(&col)
        && row < 8
        && (row < 0 || input.as_bytes()[(9 * row + col) as usize] != b'S')
}

fn around(row: i32, col: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..9).map(move |index| (row + index / 3 - 1, col + index % 3 - 1))
}

fn mistakes_of(wins: impl Fn(&str) -> bool) -> Vec<&'static str> {
    let program = |input: &str| Run::printed(if wins(input) { "WIN" } else { "LOSE" });
    test_with(&usual(Statues), program).summary.mistakes
}

#[test]
fn lifting_maria_without_the_floor_is_named() {
    let wins = |input: &str| {
        let mut seen = vec![(7, 0)];
        for index in 0.. {
            let Some(&(row, col)) = seen.get(index) else { break };
            for (row, col) in around(row, col).filter(|&(row, _)| row >= 0) {
                if is_free(input, row, col)
                    && is_free(input, row - 1, col)
                    && !seen.contains(&(row - 1, col))
                {
                    seen.push((row - 1, col));
                }
            }
        }
        seen.iter().any(|&(row, _)| row <= 0)
    };
    assert_eq!(mistakes_of(wins), ["floor-stays"]);
}

#[test]
fn visited_once_is_named_whichever_cells_are_marked() {
    for (marks_start, marks_early) in [(true, false), (false, false), (true, true), (false, true)] {
        let wins = |input: &str| {
            let mut seen = Vec::from_iter(marks_start.then_some((7, 0)));
            let mut queue = std::collections::VecDeque::from([((7, 0), 0)]);
            while let Some(((row, col), turn)) = queue.pop_front() {
                for (row, col) in around(row, col).filter(|(row, _)| (0..8).contains(row)) {
                    let survives = is_free(input, row - turn - 1, col);
                    if is_free(input, row - turn, col) && !seen.contains(&(row, col)) {
                        seen.extend((survives || marks_early).then_some((row, col)));
                        queue.extend(survives.then_some(((row, col), turn + 1)));
                    }
                }
            }
            seen.contains(&(0, 7))
        };
        assert_eq!(mistakes_of(wins), ["visited-once"], "{marks_start} {marks_early}");
    }
}
