//! What Statues says of each turn.

use gridplay::document::{Document, Overlays};
use gridplay::{Lang, Random, solve_statues};

use crate::games::any_board;
use crate::{caption, milestones, notes, statues};

const BOARD: &str = "S..A\n....\n.S..\nM...\nroute\n";

#[test]
fn the_steps_follow_the_judges_route() {
    let mut random = Random::new(5);
    for _ in 0..500 {
        let board = any_board(&mut random);
        let document = statues(&board.to_string(), false);
        let result = solve_statues(document.text(), Lang::En).unwrap();
        assert_eq!(document.result(Lang::En), result);
        assert_eq!(document.overview(Lang::En).last_step as usize, board.solve().turns());
        for (step, cell) in result.route.iter().enumerate() {
            let index = usize::from((cell.row - 1) * board.width() + cell.col - 1);
            assert_eq!(document.letters(step).find('M'), Some(index));
        }
    }
}

#[test]
fn every_fate_is_told() {
    for (route, last_note, marks, letters) in [
        ("1 4", "Turn 1: Maria stays at (1,4).", vec![], "...AS.......MS.."),
        ("1 3", "Turn 1: Maria steps to (1,3).", vec![], "...AS...M....S.."),
        (
            "2 4",
            "Turn 1: a statue lands on Maria at (2,4).",
            vec!["1 Bad", "1 Bad!"],
            "...AS........M..",
        ),
        (
            "1 3\n2 2\n3 2\n4 1\n4 2",
            "Turn 4: Maria reaches Anna.",
            vec!["4 Good!"],
            "...M........S...",
        ),
    ] {
        let document = statues(&format!("{BOARD}{route}"), false);
        assert_eq!(notes(&document, 99, "")[0], last_note);
        assert_eq!(milestones(&document), marks);
        assert_eq!(document.letters(99), letters);
        let mover = document.moment(99, Overlays::default(), Lang::En).mover;
        assert_eq!(mover, marks.is_empty().then_some('M'));
    }
}

#[test]
fn a_refused_step_gives_its_warning_and_moves_nothing() {
    for (route, code) in [("2 3", "blocked"), ("3 4", "reach"), ("0 4", "reach")] {
        let document = statues(&format!("{BOARD}{route}"), false);
        let warning = document.result(Lang::En).warnings.pop().unwrap();
        assert!(warning.code.contains(code), "{warning:?}");
        assert_eq!(notes(&document, 1, ""), [warning.message]);
        assert_eq!(document.letters(1), document.letters(0));
        assert_eq!(milestones(&document), ["1 Bad!"]);
    }
}

#[test]
fn the_losing_turn_is_told_only_at_the_end_or_on_request() {
    let text = "...A\nSS..\n....\n....\nM...\nroute\n1 4\n1 5\n1 5";
    let thrown = "The game was thrown away on turn 2, by choosing (1,5).".to_owned();
    let document = statues(text, true);
    assert!(!notes(&document, 2, "").contains(&thrown));
    assert!(!notes(&document, 1, "hint").contains(&thrown));
    assert!(notes(&document, 2, "hint").contains(&thrown));
    assert!(notes(&document, 3, "").contains(&thrown));
    assert_eq!(milestones(&document), ["2 Bad", "3 Bad!"]);
    assert_eq!(
        notes(&statues("..A\nSS.\nM..", true), 0, "safe")[1],
        "No route wins on this board."
    );
}

#[test]
fn a_loss_is_told_by_the_cells_that_are_left() {
    let document = statues("...A\nSSSS\n....\nM...", false);
    let overview = document.overview(Lang::En);
    assert_eq!(overview.verdict, "Wherever Maria goes, a statue lands on her by turn 2.");
    assert_eq!(notes(&document, 0, ""), ["Maria starts at (1,4)."]);
    assert_eq!(notes(&document, 1, ""), ["After turn 1 she can be in 2 cells."]);
    assert_eq!(notes(&document, 2, ""), ["Turn 2: statues land on the last of her cells."]);
    assert_eq!(milestones(&document), ["2 Bad!"]);
}

#[test]
fn overlays_add_their_counts() {
    let document = statues("..A\nM..", false);
    assert_eq!(document.overview(Lang::En).verdict, "Maria can reach Anna in 2 turns.");
    let flips = "One statue more or less flips the verdict in 0 cells.";
    assert_eq!(notes(&document, 0, "flips, count")[1..], [flips, "Shortest routes: 2"]);
    assert_eq!(notes(&document, 1, "reach")[1], "After turn 1 she can be in 4 cells.");
}

#[test]
fn steps_are_found_by_line_and_have_its_comment() {
    let text = format!("{BOARD}1 3 // up\n\n1 3 # wait\n1 2 // too late\n");
    let document = statues(&text, false);
    let starts = ["M", "route", "up", "\n1 3 #", "wait", "late"];
    assert_eq!(starts.map(|start| document.step_at(text.find(start).unwrap())), [0, 0, 1, 1, 2, 2]);
    assert_eq!([0, 1, 2, 3].map(|step| caption(&document, step)), ["", "up", "wait", "wait"]);
}
