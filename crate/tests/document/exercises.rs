//! What is right, what is wrong, and who moves next.

use gridplay::Cell;
use gridplay::study::Study;

use crate::{faults, mv, study};

const FORK: &str = "4 4
1 3 2 3
//: exercise Blue to move.
//: hint Look at row 3.
3 4 3 3
//> or 4 3 3 3 // Foreseen.
//> or 4 2 3 2
//: right
2 1 2 2
//> or 2 4 3 4
//> or 1 1 1 1
3 1 3 2
";

fn judge(study: &Study, step: usize, [a, b, c, d]: [u8; 4]) -> Option<bool> {
    study.is_right(step, mv(a, b, c, d).from, mv(a, b, c, d).to)
}

#[test]
fn the_main_line_is_right_and_so_is_a_marked_side_line() {
    let study = study(FORK, "");
    let question = study.question().unwrap();
    assert_eq!(
        (question.step, question.prompt.as_str(), question.is_fit),
        (1, "Blue to move.", true)
    );
    assert_eq!(study.hints(1), ["Look at row 3."]);
    let tries = [[3, 4, 3, 3], [4, 2, 3, 2], [4, 3, 3, 3], [3, 1, 3, 2], [4, 4, 4, 3]];
    let verdicts = tries.map(|mv| judge(&study, 1, mv));
    assert_eq!(verdicts, [Some(true), Some(true), Some(false), Some(false), None]);
}

#[test]
fn each_legal_side_line_at_a_reply_is_a_defence() {
    let main = study(FORK, "");
    assert_eq!([1, 2, 3, 4].map(|step| main.replies(step).join("|")), ["", "|3a", "", ""]);
    assert!(main.answer(3).is_some() && main.answer(4).is_none());
    assert_eq!(study(FORK, "2b").answer(2), None);
}

#[test]
fn in_statues_any_step_that_keeps_the_win_is_right() {
    let study = study("//: exercise\n...A\n.S..\n....\nM...\n", "");
    let verdicts =
        [(1, 3), (2, 3), (2, 4), (3, 3)].map(|(col, row)| judge(&study, 0, [1, 4, col, row]));
    assert_eq!(verdicts, [Some(true), Some(false), Some(true), None]);
    assert!(study.replies(0).is_empty());
}

#[test]
fn following_the_answers_takes_maria_to_anna_by_a_shortest_route() {
    use gridplay::document::Document;
    let grid = "..S..S.A\nS...S...\n.SS...S.\n...S....\nS.S..S..\n.S......\n..S...S.\nM.......\n";
    let (mut study, mut step) = (study(&format!("{grid}//: exercise Escape."), ""), 0);
    while let Some((from, to)) = study.answer(step) {
        assert_eq!(study.is_right(step, from, to), Some(true));
        let text = study.play(step, from, to, true).unwrap().change.apply(study.text());
        (study, step) = (crate::study(&text, ""), step + 1);
    }
    let route = gridplay::solve_statues(grid, Default::default()).unwrap().route;
    assert_eq!((step, study.entry(step).unwrap().to), (route.len() - 1, Cell::new(8, 1)));
}

#[test]
fn with_no_moves_written_a_capture_is_right() {
    let study = study("4 1\n1 3 2 3\n//: exercise Take a piece.\n", "");
    assert_eq!(
        [[3, 4, 3, 3], [4, 3, 3, 3]].map(|mv| judge(&study, 1, mv)),
        [Some(true), Some(false)]
    );
}

#[test]
fn an_exercise_with_no_answer_is_a_warning() {
    for puzzle in ["4 0", "..A\nSS.\nM.."] {
        let text = format!("//: exercise Win.\n{puzzle}");
        assert_eq!(faults(&text), ["1 no-answer"]);
        assert!(!study(&text, "").question().unwrap().is_fit);
    }
}

#[test]
fn deleting_an_answer_never_makes_a_wrong_try_the_solution() {
    use gridplay::study::author::Command;
    let is_refused = |text: &str, line, step| {
        let refusal = study(text, line).author(step, &Command::Delete).err();
        refusal.is_some_and(|it| it.to_string().starts_with("A wrong try would become"))
    };
    let unmarked = FORK.replace("//: right\n", "");
    assert_eq!([1, 2, 3].map(|step| is_refused(&unmarked, "", step)), [false, true, false]);
    assert!(!is_refused(FORK, "", 2) && !is_refused(&unmarked, "2a", 2));

    // Within a side line, it matters only if a reader can come there without a mistake.
    let deeper = "//> 2 1 2 2\n//> 3 1 3 2\n//>> or 3 4 2 4\n";
    let within = |line: &str| FORK.replace(line, &format!("{line}{deeper}"));
    assert!(is_refused(&within("//: right\n"), "2b", 4));
    assert!(!is_refused(&within("// Foreseen.\n"), "2a", 4));
}

#[test]
fn there_is_no_answer_beyond_the_end_of_a_route() {
    let text = "S.A\n...\nM..\nroute\n1 3\n1 3\n1 3\n1 3\n//: exercise\n";
    let study = study(text, "");
    assert_eq!([2, 3, 9].map(|step| study.answer(step)), [None; 3]);
    assert!(study.question().is_none_or(|question| !question.is_fit));
}
