//! What only a game's text can hold, and what can be wrong with one.

use gridplay::capture::{CaptureResult, Illegal, MAX_MOVES, Rules, Side, Status};
use gridplay::{Lang, apply_moves};

use crate::{place, places};

const AFTER_ONE: &str = "1\nhhll\nh..l\n.h.l\nhhll\n";
const AFTER_TWO: &str = "1\nhhll\nh..l\n..ll\nhh.l\n";
/// Red's next step, `1 2 2 2`, takes a piece and wins.
const MATE_IN_ONE: &str = "....\nh.hl\nh...\n..ll\n";
const MATE: &str = "1 2 2 2";

fn play(text: &str) -> CaptureResult {
    apply_moves(text, Rules::default(), Lang::En).unwrap_or_else(|e| panic!("{e}\n{text:.200}"))
}

#[test]
fn moves_may_be_written_in_many_ways() {
    for text in [
        "4 2 1 3 2 3 3 4 3 3",
        "4\n2\n1\n3\n2\n3\n3\n4\n3\n3\n",
        "4 2 1\n3 2 3 3 4\n3 3\n",
        "4 2\n1 3\n2 3 3 4\n3 3\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n",
        "4,2;1,3,2,3;3,4,3,3;",
        "4，2\n1、3、2、3；\n3、4、3、3",
        "4 2\n(1,3) -> (2,3)\n（3，4）→（3，3）",
        "4 2\n[1 3]-[2 3]\n{3 4}=>{3 3}",
        "4 2\n1,3-2,3\n3,4->3,3",
        "4 2\n1,3 --> 2,3\n【3,4】—》【3,3】",
        "4 2\n1. 1 3 2 3\n  12. (3,4)-(3,3)",
        "4 2\n01 003 +2 3\n3 4 3 3",
        "# 6 6\n4 2 // 1 1\n1 3 2 3# a 1 2\n//\n3 4 3 3 ＃ 吃",
        "4 2\n# output\n1 3 2 3 # output\n## example\n3 4 3 3 // sample output",
        "4 # example\n2 // input\n1 3 2\n3 # output\n3 4 3 3",
        "4\n1 3 2 3\n3 4 3 3",
        "4\n1\n3 2 3\n3 4 3 3",
        "4\n2 # 1 2 3\n1 3 2 3\n3 4 3 3",
    ] {
        let result = play(text);
        assert_eq!((result.output.as_str(), result.warnings), (AFTER_TWO, vec![]), "{text}");
    }
}

#[test]
fn any_coordinate_off_the_board_is_a_result_and_no_error() {
    let numbers = ["0", "5", "-1", "−2", "99", "258", "65538", "4294967298", &"9".repeat(40)];
    for (number, place) in numbers.iter().flat_map(|number| (0..4).map(move |at| (number, at))) {
        let mut mv = ["1", "3", "2", "3"];
        mv[place] = number;
        let result = play(&format!("4 1\n{}\n{:16}", mv.join(" "), ""));
        assert_eq!(result.illegal.unwrap().reason, Illegal::OffBoard, "{mv:?}");
    }
    assert_eq!(play("4 1\n(-1,3) -> (2,3)").illegal.unwrap().reason, Illegal::OffBoard);
}

#[test]
fn an_illegal_move_has_its_number_the_line_it_starts_on_and_a_message() {
    let result = play("4 3\r\n1 3 2 3\r\n\r\n2 3\r\n2 2\r\nnonsense");
    let illegal = result.illegal.unwrap();
    assert_eq!((illegal.number, illegal.line, result.warnings.len()), (2, 4, 0));
    assert_eq!(
        illegal.message,
        "Move 2 is illegal: (2,3) holds a red piece, and it is blue's turn."
    );
    for lang in [Lang::En, Lang::Zh] {
        let mentions = |text| {
            let result = apply_moves(text, Rules::default(), lang).unwrap();
            result.illegal.unwrap().message.contains("allowJumps")
        };
        assert!(mentions("4 1 1 1 2 2") && !mentions("4 1 1 1 4 4"));
    }
}

#[test]
fn all_after_the_deciding_move_is_ignored() {
    for rest in ["", " 1", " ?", "\n1 1 1 1", "\n4 4\n", "\nhello"] {
        for header in ["4", "4 1", "4 9"] {
            let result = play(&format!("{header}\n{MATE_IN_ONE}{MATE}{rest}"));
            assert_eq!(result.output, "2\nred\n....\n.hh.\nh...\n..ll\n");
            assert_eq!(places(&result.warnings), ["1:1 beyond-contest"]);
        }
    }
}

#[test]
fn a_position_may_name_the_side_to_move_or_be_decided_already() {
    for (side, expected) in [("", Side::Red), ("red", Side::Red), (" Blue # now", Side::Blue)] {
        assert_eq!(play(&format!("4\n{MATE_IN_ONE}{side}")).to_move, expected);
    }
    assert_eq!(play(&format!("4\n1\n{MATE_IN_ONE}{MATE}")).winner, Some(Side::Red));
    for (rows, winner) in [
        ("....\n....\n....\n....", Side::Blue),
        ("hhll\nhhll\nhhll\nhhll", Side::Blue),
        ("lh..\nh...\n....\n....", Side::Red),
        ("h..l\nh..l\n....\n....", Side::Blue),
        ("h..l\nh..l\nh...\n....", Side::Red),
    ] {
        let result = play(&format!("4 1\n{rows}\n?"));
        let outcome = (result.status, result.winner, result.moves_played);
        assert_eq!(outcome, (Status::Finished, Some(winner), 0), "{rows}");
    }
}

#[test]
fn a_count_that_is_off_is_a_warning() {
    for (text, output, warning) in [
        ("4 1\n1 3 2 3\n3 4 3 3\n9 9 9 9", AFTER_ONE, "3:1 extra-moves"),
        ("4\n1\n1 3 2 3 3 4 3 3", AFTER_ONE, "3:9 extra-moves"),
        ("4 3\n1 3 2 3\n3 4 3 3", AFTER_TWO, "1:3 missing-moves"),
        ("4 2\n1 3 2 3\n3 4 3 3\nOutput\n1", AFTER_TWO, "4:1 sample-output"),
        ("4\n2\n1 3 2 3\n3 4 3 3\nOutput\n1", AFTER_TWO, "5:1 sample-output"),
        ("4 1\n1 4 1 3\nOutput\n0", "0\n", "3:1 sample-output"),
    ] {
        let result = play(text);
        assert_eq!(
            (result.output.as_str(), places(&result.warnings)),
            (output, vec![warning.into()])
        );
    }
}

/// `count` moves back and forth, which never end the game.
fn shuffle(count: usize) -> String {
    ["1 2 2 2\n", "10 9 9 9\n", "2 2 1 2\n", "9 9 10 9\n"].into_iter().cycle().take(count).collect()
}

#[test]
fn a_game_outside_the_contest_carries_a_warning() {
    assert_eq!(play(&format!("10 1000\n{}", shuffle(1000))).warnings, []);
    for text in ["4 0", "4", "12 1 1 2 2 2", &format!("10\n{}", shuffle(1001))] {
        assert_eq!(places(&play(text).warnings), ["1:1 beyond-contest"]);
    }
}

#[test]
fn a_million_moves_are_played_and_one_more_is_refused() {
    for header in ["10", "10 1000000", "10\n1000000"] {
        let result = play(&format!("{header}\n{}", shuffle(MAX_MOVES)));
        assert_eq!((result.status, result.moves_played), (Status::Ongoing, 1_000_000));
    }
    let error = apply_moves(&format!("10\n{}", shuffle(MAX_MOVES + 1)), Rules::default(), Lang::En);
    assert_eq!(place(&error.unwrap_err()), "1000002:1 bad-count");
}

#[test]
fn errors_have_a_line_a_column_and_a_cause() {
    for (text, expected) in [
        ("", "1:1 empty"),
        ("# nothing\n", "1:1 empty"),
        ("2 1", "1:1 bad-size"),
        ("\n 5 1", "2:2 bad-size"),
        ("34", "1:1 bad-size"),
        ("260", "1:1 bad-size"),
        ("-4", "1:1 bad-size"),
        ("4 -1", "1:3 bad-count"),
        ("4 1000001", "1:3 bad-count"),
        ("4 K", "1:3 not-a-number"),
        ("4.0 1", "1:2 not-a-number"),
        ("4 1\n1 3 2 3.5", "2:8 not-a-number"),
        ("4 1\n1.1 3 2 3", "2:2 not-a-number"),
        ("4 1\n1 3 - 2 3", "2:5 not-a-number"),
        ("4 1\n1 3 / 2 3", "2:5 not-a-number"),
        ("4 1\n1+3 2 3", "2:2 not-a-number"),
        ("4 2\n1 3 2 3\nthanks", "3:1 not-a-number"),
        ("4 1\nblue\n4 2 3 2", "2:1 not-a-number"),
        ("4 2\n1 3 2 3 (3\n4 3", "2:10 short-move"),
        ("4 1\n1 3 2 3\n3", "3:1 short-move"),
        ("4\n1 3 2 3\n3", "3:1 short-move"),
        ("4\nhhll\nh.xl", "3:3 unknown-cell"),
        ("4\nhhll\nh...l", "3:1 uneven-rows"),
        ("4\nhhll\nh..l\n1 2 2 2", "4:1 missing-rows"),
        ("4\nhhll\nh..l\nblue", "4:1 missing-rows"),
        ("4\nhhll\nh..l\n", "3:5 missing-rows"),
    ] {
        let error = apply_moves(text, Rules::default(), Lang::En).expect_err(text);
        assert_eq!(place(&error), expected, "{text}");
    }
}
