//! One contest input among other lines.

use gridplay::capture::{Rules, replay};
use gridplay::text::MAX_BYTES;

use crate::pasted::{BOARD, CONTEST, GAME, Reader, capture, statues};
use crate::{place, places};

const PROSE: [&str; 15] = [
    "예제 입력 3",
    "Пример 1",
    "入力例 2",
    "为什么这组数据会错？",
    "例1",
    "### Test",
    "Test 1",
    "Input format",
    "Input 1 2",
    "Wrong on test 3 after 15 ms, with 256 MB",
    "hello",
    "Why is this wrong? See https://example.org/a.html",
    "---",
    "```x y",
    "WIN",
];

#[test]
fn lines_above_and_below_are_skipped_with_a_warning_for_each_side() {
    for (read, clean) in CONTEST {
        let (expected, last) = (read(clean).unwrap().0, clean.lines().count());
        // Among moves, a line that starts with `#` is a comment.
        for line in PROSE.iter().filter(|line| clean == BOARD || !line.starts_with('#')) {
            for (text, lines) in [
                (format!("{line}\n{clean}"), vec![1]),
                (format!("{clean}{line}"), vec![last + 1]),
                (format!("\n{line}\nInput\n```\n{clean}```\n{line}\n0\n"), vec![2, last + 6]),
            ] {
                for newline in ["\n", "\r\n", "\r"] {
                    let (result, warnings) = read(&text.replace('\n', newline)).expect(&text);
                    let wanted = lines.iter().map(|line| format!("{line}:1 surroundings"));
                    assert_eq!(
                        (&result, places(&warnings)),
                        (&expected, wanted.collect()),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_warning_spans_all_that_it_skips() {
    let warnings = capture(&format!("第一组\n我的\n\n{GAME}答案\n0\n\n")).unwrap().1;
    let spans: Vec<_> = warnings.iter().map(|warning| (warning.from, warning.to)).collect();
    assert_eq!(spans, [(0, 6), (28, 32)]);
}

#[test]
fn an_answer_or_line_numbers_below_need_no_title() {
    for (read, clean) in CONTEST {
        let expected = read(clean).unwrap().0;
        for below in [expected["output"].as_str().unwrap(), "0", "1\n2\n3", "2\nred\nhh.l\nh..l"] {
            assert_eq!(read(&format!("{clean}{below}")).expect(below).0, expected);
        }
    }
}

#[test]
fn a_game_is_read_to_its_last_move_even_if_it_is_decided_sooner() {
    let illegal = capture("my game\n4 2\n1 4 1 3\n3 4 3 3\n0").unwrap().0["illegal"].clone();
    assert_eq!(illegal["line"], 3);
    for moves in ["1 4 1 3", "1 4 1 3\n3 4 x 3", "1 4 1 3\n3 4 3 3\n1 1 1 1"] {
        assert_eq!(
            place(&capture(&format!("my game\n4 2\n{moves}")).unwrap_err()),
            "1:1 not-a-number"
        );
    }
}

#[test]
fn each_move_is_observed_once() {
    for text in
        [format!("{GAME}thanks"), format!("look\n{GAME}"), format!("look\n4\n{}", &GAME[2..])]
    {
        let mut moves = Vec::new();
        replay(&text, Rules::default(), |written, _, _| moves.push(written.mv.to_string()))
            .unwrap();
        assert_eq!(moves, ["1 3 2 3", "3 4 3 3"]);
    }
    // The title's number makes this `2` the start of a move, which has been played by then.
    assert_eq!(place(&capture("4\n2\n1 2 2 2\nthanks 1").unwrap_err()), "4:1 not-a-number");
}

#[test]
fn what_could_be_a_mistyped_row_or_move_stays_an_error() {
    let bare = BOARD.replace(['M', 'A'], ".").replace('S', "#");
    let rows =
        ["..x.....", "SSSSSSSx", "# . . 0 . . . .", "..x", "...", "........ is the ninth row here"];
    for row in rows {
        assert_eq!(statues(&format!("{row}\n{bare}")).unwrap_err().line, 1, "{row}");
        assert_eq!(statues(&format!("{bare}{row}")).unwrap_err().line, 9, "{row}");
        assert_eq!(statues(&format!("{bare}WIN\n{row}")).unwrap_err().line, 9, "{row}");
    }
    for (below, line) in [("1 7", 9), ("rout\n1 7", 9), ("route 1 7", 9), ("route\nup", 10)] {
        assert_eq!(statues(&format!("{BOARD}{below}")).unwrap_err().line, line, "{below}");
    }
    for line in [
        "1",
        "3",
        "3 4",
        "3 x",
        "l 2 2 2",
        "1 two 2 2",
        "then 1 2 2 2",
        "then\n1 2 2 2",
        "...",
        "hhxl",
    ] {
        assert_eq!(capture(&format!("{GAME}{line}")).unwrap_err().line, 4, "{line}");
    }
    for line in ["4 K", "(4, 2) x", "hhll", "x 1 3 2 3"] {
        assert_eq!(capture(&format!("{line}\n{GAME}")).unwrap_err().line, 1, "{line}");
    }
}

#[test]
fn anything_but_one_whole_contest_input_stays_an_error() {
    for (read, text) in [
        (statues as Reader, BOARD.replacen("........\n", "", 1)),
        (statues, BOARD.replace(".A", "A.")),
        (statues, format!("{BOARD}route\n1 7")),
        (statues, BOARD.repeat(2)),
        (statues, format!("{BOARD}Output\nLOSE\nInput\n{BOARD}")),
        (capture, GAME.replace("4 2", "4")),
        (capture, GAME.replace("4 2", "4 1")),
        (capture, GAME.replace("4 2", "4 3")),
        (capture, GAME.replace("4 2", "12 2")),
        (capture, "4 0".to_owned()),
        (capture, format!("{GAME}Output\n0\nInput\n{GAME}")),
    ] {
        assert_eq!(read(&format!("?\n{text}")).expect_err(&text).line, 1);
    }
    for (text, line) in
        [(BOARD.replace("S.......\n", "S.......\nthen\n"), 9), (format!("{BOARD}and\n{BOARD}"), 10)]
    {
        assert_eq!(statues(&format!("?\n{text}")).expect_err(&text).line, line);
    }
    assert_eq!(place(&statues(&format!("{BOARD}\n{BOARD}")).unwrap_err()), "10:8 duplicate-letter");
}

#[test]
fn a_grid_may_have_comments_above_and_below_but_not_within() {
    let text = format!("// mine\nInput\n{BOARD}  // lost\nroute\n1 8");
    assert_eq!(places(&statues(&text).unwrap().1), ["2:1 title"]);
    assert_eq!(place(&statues("..A\n //.\nM..").unwrap_err()), "2:2 unknown-cell");
}

/// Work that grew with the square of the length would keep this from ever ending.
#[test]
fn long_surroundings_are_read_in_one_go() {
    for (read, clean) in CONTEST {
        for unit in ["x", "x\n", "Input\nx\n", "x\n4\nx\n"] {
            let run = unit.repeat((1 << 20) / unit.len());
            assert_eq!(read(&format!("?\n{clean}{run}")).unwrap().1.len(), 2);
        }
        assert_eq!(read(&("x\n".repeat(1 << 19) + clean)).unwrap().1.len(), 1);
        let too_long = clean.to_owned() + &"x".repeat(MAX_BYTES);
        assert_eq!(place(&read(&too_long).unwrap_err()), "1:1 too-large");
    }
}

#[test]
fn a_mistake_below_a_sentence_is_not_blamed_on_the_sentence() {
    let rows = ".......A\n........\n".to_owned() + &"........\n".repeat(5) + "M.......\n";
    for (row, code) in [("...x....", "unknown-cell"), (".......", "uneven-rows")] {
        let text = format!("My test:\n{}WIN\n", rows.replacen("........", row, 1));
        let error = statues(&text).unwrap_err();
        assert_eq!((error.code, error.line), (code, 3));
    }
    let game = capture("Why?\n4 2\n1 3 2 3\n3 4 x 3\n");
    assert_eq!(game.unwrap_err().line, 4);
}
