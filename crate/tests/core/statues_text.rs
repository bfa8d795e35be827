//! What only a Statues text can hold, and what can be wrong with one.

use gridplay::statues::{Board, Form, Verdict, parse};
use gridplay::{Cell, Lang, solve_statues};

use crate::reference::statues::Puzzle;
use crate::{place, places};

const SAMPLE: &str =
    ".......A\n........\n........\n........\n........\n.S......\nS.......\nMS......\n";

fn board(text: &str) -> Board {
    parse(text).unwrap().board
}

fn warnings(text: &str) -> Vec<String> {
    places(&solve_statues(text, Lang::En).unwrap().warnings)
}

#[test]
fn rows_may_be_parted_by_spaces_as_for_cin() {
    for text in [SAMPLE.replace('\n', " "), SAMPLE.replacen('\n', "\t ", 3)] {
        assert_eq!((board(&text), warnings(&text).len()), (board(SAMPLE), 0));
    }
    assert_eq!(board(&SAMPLE.replace('\n', " ").replace("...", "…")), board(SAMPLE));
    assert_eq!(board("..A MS."), board("..A\nMS."));
    assert_eq!(board(".. .A\nMS .."), board("...A\nMS.."));
}

#[test]
fn baekjoons_form_has_the_usual_corners() {
    let parsed = parse(&SAMPLE.replace(['M', 'A'], ".").replace('S', "#")).unwrap();
    assert_eq!((parsed.board, parsed.form), (board(SAMPLE), Form::BAEKJOON));
    assert_eq!(parsed.warnings, []);
    assert_eq!(board("#.A\nMS#"), board("S.A\nMSS"));

    let covered = board("##\n..\n..");
    assert_eq!((covered.maria(), covered.anna()), (Cell::new(1, 3), Cell::new(2, 1)));
    assert!(covered.has_statue(covered.anna(), 0));
}

#[test]
fn statues_fall_through_anna_and_she_is_reached_before_one_lands() {
    let route = |text| solve_statues(text, Lang::En).unwrap().route;
    assert_eq!(route("SS\nMA"), [Cell::new(1, 2), Cell::new(2, 2)]);
    // On the second turn a statue stands on Anna, so Maria has to wait a turn.
    assert_eq!(route("..S\nM.A\n...").len(), 4);
    assert_eq!(solve_statues("SSS\nM.A", Lang::En).unwrap().verdict, Verdict::Lose);
}

#[test]
fn a_board_outside_the_contest_carries_a_warning() {
    assert_eq!(warnings(&SAMPLE.replacen("........\n", "", 1)), ["1:1 beyond-contest"]);
    assert_eq!(warnings(&SAMPLE.replace(".A", "A.")), ["1:1 beyond-contest"]);
    assert_eq!(warnings("\n  .A\n  M."), ["2:3 beyond-contest"]);
}

#[test]
fn errors_have_a_line_a_column_and_a_cause() {
    for (text, expected) in [
        ("", "1:1 empty"),
        ("Input\n```\n```", "1:1 empty"),
        ("route\n1 1", "1:1 empty"),
        ("..A\n.x.\nM..", "2:2 unknown-cell"),
        ("..A\n.\nM.0", "3:3 unknown-cell"),
        ("..A // top\nM..", "1:5 unknown-cell"),
        ("...\n.M.", "2:2 missing-letter"),
        ("..A\n...", "1:3 missing-letter"),
        ("M.A\n. M .", "2:3 duplicate-letter"),
        ("MAA\n...", "1:3 duplicate-letter"),
        ("...\n  #..", "2:3 statue-on-maria"),
        (".A\n...\nM..", "1:1 uneven-rows"),
        ("..A\n....\n..\nM..", "2:1 uneven-rows"),
        ("..A\nM.", "2:1 uneven-rows"),
        ("..A ... M.", "1:9 uneven-rows"),
        ("....A\n.....\nM…", "3:1 ellipsis"),
        ("MA", "1:1 bad-size"),
        ("A\nM", "1:1 bad-size"),
        (&Puzzle::empty(65, 2).text(), "1:1 bad-size"),
        (&Puzzle::empty(258, 2).text(), "1:1 bad-size"),
        (&Puzzle::empty(2, 65).text(), "65:1 bad-size"),
        (".A\nM.\n1 1", "3:1 unknown-cell"),
        (".A\nM.\nroute 1 1", "3:1 unknown-cell"),
        (".A\nM.\nroute\n1", "4:1 route-line"),
        (".A\nM.\nroute\n 1 1 2 1", "4:2 route-line"),
        (".A\nM.\nroute\n1 up", "4:3 not-a-number"),
        (&format!(".A\nM.\nroute\n{}", "1 1\n".repeat(10_001)), "10004:1 route-too-long"),
    ] {
        assert_eq!(place(&solve_statues(text, Lang::En).expect_err(text)), expected, "{text}");
    }
}

#[test]
fn the_message_for_collapsed_dots_blames_the_editor() {
    let message = |lang| solve_statues("....A\n.....\nM…", lang).unwrap_err().message;
    assert_eq!(
        message(Lang::En),
        "Row 3 has 4 cells, but most rows have 5. An editor has replaced dots with “…”."
    );
    assert!(message(Lang::Zh).contains("编辑器"));
}

#[test]
fn route_lines_may_have_captions_and_brackets() {
    let text = "...A\n....\nM...\nRoute // mine\n1 2 // up, 3 4\n\n// aside\n2. (2, 2)\n";
    let parsed = parse(text).unwrap();
    let steps = parsed.route.iter().map(|step| (step.cell, step.span.of(text)));
    assert!(steps.eq([(Cell::new(1, 2), "1 2"), (Cell::new(2, 2), "2. (2, 2)")]));
    assert_eq!(parsed.route_word.unwrap().of(text), "Route");
}

#[test]
fn a_route_that_cannot_be_walked_is_a_warning() {
    for (route, expected) in [
        ("3 8", "10:1 route-out-of-reach"),
        ("0 8", "10:1 route-out-of-reach"),
        ("257 8", "10:1 route-out-of-reach"),
        ("1 7\n1 6", "10:1 route-blocked"),
        ("1 8\n1 7", "11:1 route-over"),
        ("1 8\nOutput\nLOSE", "11:1 sample-output"),
    ] {
        assert_eq!(warnings(&format!("{SAMPLE}route\n{route}")), [expected]);
    }
}
