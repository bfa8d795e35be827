//! What a game says of each move.

use gridplay::capture::{CaptureDocument, Rules, Side, tally};
use gridplay::document::{Document, Overlays};
use gridplay::{Cell, Lang, Random, apply_moves};

use crate::games::Game;
use crate::{caption, game, milestones, mv, notes};

#[test]
fn every_step_is_that_of_a_straight_replay() {
    let (mut random, mut longest) = (Random::new(2), 0);
    for _ in 0..12 {
        let played = Game::new(&mut random, &[6, 10], 400);
        let document = game(&played.text());
        let mut captures = Vec::new();
        for (step, position) in played.positions.iter().enumerate() {
            assert_eq!(document.position(step), *position);
            assert_eq!(document.letters(step), position.rows().concat());
            let side = position.to_move();
            if position.pieces(side) < played.positions[step.saturating_sub(1)].pieces(side) {
                captures.push(format!("{step} {:?}", !side));
            }
        }
        let last = played.positions.last().unwrap();
        captures
            .extend(last.ending().map(|end| format!("{} {:?}!", played.moves.len(), end.winner)));
        assert_eq!(milestones(&document), captures);
        assert_eq!(document.position(usize::MAX), *last);
        assert_eq!(
            Ok(document.result(Lang::En)),
            apply_moves(&played.text(), Rules::default(), Lang::En)
        );
        longest = longest.max(played.moves.len());
    }
    assert_eq!(longest, 400);
}

#[test]
fn a_repetition_names_the_latest_equal_position() {
    let (mut random, mut repetitions) = (Random::new(3), 0);
    for _ in 0..150 {
        let played = Game::new(&mut random, &[4, 4, 6], 150);
        let document = game(&played.text());
        for (step, position) in played.positions.iter().enumerate() {
            let earlier = played.positions[..step].iter().rposition(|other| other == position);
            let said = notes(&document, step, "").into_iter().find(|note| note.contains("repeats"));
            let note =
                |at| format!("This repeats the position of move {at}. The rules have no draw.");
            assert_eq!(said, earlier.map(note));
            repetitions += usize::from(earlier.is_some());
        }
    }
    assert!(repetitions > 100, "{repetitions}");
}

#[test]
fn steps_are_found_by_line_and_have_its_comment() {
    let text = "4 4\r\n1 3 2 3 # one \r\n\r\n4 2 3 2; 2 3 1 3 // 两\r\n3 2\r\n4 2 # four\r\n";
    let document = game(text);
    let starts = ["4 4", "1 3 2", "one", "\r\n4 2 3", "4 2 3", "3 2\r", "four"];
    assert_eq!(
        starts.map(|start| document.step_at(text.find(start).unwrap())),
        [0, 1, 1, 1, 3, 4, 4]
    );
    assert_eq!(document.step_at(text.len() + 1), 4);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|step| caption(&document, step)),
        ["", "one", "两", "两", "four"]
    );
}

#[test]
fn the_tally_counts_whole_moves_legal_or_not() {
    let counts = |text| tally(text).map(|it| (it.stated, it.span.of(text), it.written));
    assert_eq!(counts("4 07\n1. 9 9 9 9 # 1 1 1 1\n(1,1)->(2,2)\n1 2 3\n"), Some((7, "07", 2)));
    assert_eq!(counts("4\n0\n1 3 2 3\nOutput\n1 1 1 1\n"), Some((0, "0", 1)));
    assert_eq!([counts("4\n1 3 2 3"), counts("5 1"), counts("")], [None; 3]);
}

#[test]
fn a_capture_names_its_pattern_and_a_near_miss_its_cause() {
    // Red steps down from (col, 1) into row 2.
    for (row, col, cause) in [
        ("hh.l..", 3, "A capture in row 2: three red against one blue, and nothing else is there."),
        ("hh.ll.", 3, "A capture in row 2: three red against two blue, and nothing else is there."),
        ("hh.hl.", 3, "A capture in row 2: four red against one blue, and nothing else is there."),
        ("h.l...", 2, "No capture in row 2: two against one is the wrong count."),
        ("h.h.l.", 4, "No capture in row 2: a run has a gap."),
        ("hh..l.", 3, "No capture in row 2: the runs do not touch."),
        ("hh.hll", 3, "No capture in row 2: the line is full."),
        ("lll...", 4, "No capture in row 2: the piece walked in, and only the mover captures."),
    ] {
        let top = format!("{:.<6}", format!("{:.>col$}", "h"));
        let document =
            game(&format!("6\n{top}\n{row}\n......\n......\nhh..ll\nhh..ll\n{col} 1 {col} 2"));
        let step = format!("Move 1: red goes from ({col},1) to ({col},2).");
        assert_eq!(notes(&document, 1, "lines")[..2], [&step, cause]);
        assert_eq!(notes(&document, 1, "").len(), 1 + usize::from(cause.starts_with('A')), "{row}");
    }
}

#[test]
fn one_move_can_capture_in_both_lines() {
    let document = game("4\n.l.l\nh.hl\n.h.l\nh..l\n1 2 2 2");
    let said = notes(&document, 1, "");
    assert!(
        said[1].starts_with("A capture in row 2") && said[2].starts_with("A capture in column 2")
    );
}

#[test]
fn every_ending_names_its_cause() {
    for (text, verdict, marks) in [
        ("4\n1 3 2 3", "The game goes on after 1 move, with blue to move.", vec![]),
        (
            "4\n1 3 2 3\n1 2 2 2",
            "Move 2 is illegal: (1,2) holds a red piece, and it is blue's turn.",
            vec!["2 Bad!"],
        ),
        ("4\nhhl.\nhl..\nl...\n....", "A win for blue: red cannot step.", vec!["0 Blue!"]),
        ("4\nllh.\nlh..\n.h..\n....\n2 3 1 3", "A win for red: blue cannot step.", vec!["1 Red!"]),
        (
            "4\nh.l.\n.h..\n...l\nh..l\n2 2 2 1",
            "A win for red: blue is down to 2 pieces, and 2 or fewer loses.",
            vec!["1 Red", "1 Red!"],
        ),
    ] {
        let document = game(text);
        assert_eq!(document.overview(Lang::En).verdict, verdict);
        assert_eq!(milestones(&document), marks);
        assert_eq!(notes(&document, 99, "").last().unwrap() == verdict, !marks.is_empty());
        let mover = document.moment(99, Overlays::default(), Lang::En).mover;
        assert_eq!(mover.is_none(), verdict.starts_with("A win"));
    }
    assert_eq!(notes(&game("4"), 0, ""), ["The start, with red to move."]);
}

#[test]
fn targets_follow_the_rules_in_force() {
    let step = mv(1, 3, 2, 3);
    assert_eq!(game("4").targets(0, step.from), [step.to]);
    assert_eq!(game("4").targets(0, Cell::new(4, 3)), []);
    let jumps =
        CaptureDocument::open("4\n1 1 3 3".into(), Rules { allow_jumps: true }, Lang::En).unwrap();
    assert_eq!(jumps.targets(0, step.from).len(), 4);
    assert_eq!(jumps.position(1).at(Cell::new(3, 3)), Some(Side::Red));
}
