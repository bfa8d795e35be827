//! `gridplay svg`.

use super::{BOARD, GAME, Run, gridplay};

fn svg(args: &str, input: &str) -> String {
    let run = gridplay(&format!("svg {args}"), input);
    assert!(run.status == 0 && run.out.starts_with("<svg "), "{run:?}");
    run.out
}

#[test]
fn each_flag_shows_in_the_picture() {
    for (args, mark) in [
        ("--step 2", "<title>Move 2"),
        ("--step 2 --lang zh", "<title>第 2 步"),
        ("--title Opening", ">Opening</text>"),
        ("--step 1 --notes", "(1,3) to (2,3).</text>"),
        ("--theme dark", "#232a35"),
        ("--sheet", r#"width="784""#),
        ("--sheet --columns 2", r#"width="528""#),
        ("--sheet --from 1 --to 1", r#"width="272""#),
        ("--animate", "--t:2400ms"),
        ("--animate --step-ms 500", "--t:1000ms"),
    ] {
        assert!(svg(&format!("capture {args}"), GAME).contains(mark), "{args}");
        assert!(!svg("capture", GAME).contains(mark), "{args}");
    }
}

#[test]
fn overlays_and_rules_can_be_chosen() {
    let board = ".......A\n".to_owned() + &"........\n".repeat(6) + "M.......\n";
    let arrows = |args| svg(args, &board).matches(r#"stroke-linecap="butt""#).count();
    assert_eq!([arrows("statues"), arrows("statues --overlays none")], [7, 0]);
    assert_eq!(arrows("statues --overlays safe,route"), 7);

    let jump = "4 1\n1 1 3 3\n";
    assert!(svg("capture --step 1", jump).contains("illegal"));
    assert!(!svg("capture --step 1 --allow-jumps", jump).contains("illegal"));
}

#[test]
fn what_cannot_be_drawn_is_status_2_with_its_cause() {
    let refusal = Run::failure("There is no step 3: the last is 2.");
    assert_eq!(gridplay("svg capture --step 3", GAME), refusal);
    assert_eq!(gridplay("svg capture", BOARD), gridplay("capture", BOARD));
    for (args, culprit) in [
        ("--overlays rout", "rout"),
        ("--sheet --animate", "--animate"),
        ("--sheet --step 1", "--step"),
        ("--from 1", "--sheet"),
        ("--columns 2", "--sheet"),
        ("--step-ms 500", "--animate"),
        ("--sheet --columns 0", "--columns"),
        ("--animate --step-ms 0", "--step-ms"),
    ] {
        let run = gridplay(&format!("svg capture {args}"), GAME);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(culprit), "{run:?}");
    }
}

#[test]
fn a_side_line_is_drawn_as_if_it_were_the_game() {
    let text = "4 1\n1 3 2 3\n//> or 2 4 2 3\n//> 3 4 3 3\n";
    let alone = "4 2\n2 4 2 3\n3 4 3 3\n";
    assert_eq!(svg("capture --line 1a --sheet", text), svg("capture --sheet", alone));
    assert_eq!(gridplay("svg capture --line 2a", text).status, 2);
}

#[test]
fn the_text_gives_defaults_and_flags_win() {
    let plain = "4 1\n1 1 3 3\n";
    let text = format!("//: title Far\n//: options theme=dark allow-jumps step=1\n{plain}");
    let flags = "capture --allow-jumps --title Far --theme dark --step 1";
    assert_eq!(svg("capture", &text), svg(flags, plain));
    let flags = "capture --allow-jumps --title= --theme light --step 0";
    assert_eq!(svg(flags, &text), svg("capture", plain));
}

#[test]
fn an_exercise_stops_at_its_question_unless_more_is_asked_for() {
    let text = "4 2\n1 3 2 3\n//: exercise Take one.\n3 4 3 3\n";
    for (args, same) in [("", "--step 1"), ("--sheet", "--sheet --to 1"), ("--step 2", "--step 2")]
    {
        let expected = svg(&format!("capture --overlays none {same}"), GAME);
        assert_eq!(svg(&format!("capture {args}"), text), expected, "{args}");
    }
}

#[test]
fn a_search_is_a_sheet_of_key_steps_unless_one_step_is_asked_for() {
    let wall = "SSSSSSSA\n".to_owned() + &"........\n".repeat(6) + "M.......\n";
    let traced = format!("//: options trace=bfs\n{wall}");
    let steps = |args, text| svg(args, text).matches(r#"<text x="2" "#).count();
    assert_eq!([steps("statues", &traced), steps("statues --trace bfs", &wall)], [9, 9]);
    assert_eq!(steps("statues --sheet --from 100 --to 103", &traced), 4);
    assert_eq!(steps("statues --animate", &traced), 60);
    let last = svg("statues --step 205 --notes", &traced);
    assert!(last.contains(">205: t, r, c = 13, 0, 7<") && last.contains(">It answers WIN.<"));
    assert_eq!(svg("statues --notes", &traced.replace("bfs", "bfs trace-step=999")), last);
    assert_eq!(svg("statues --trace none", &traced), svg("statues", &wall));

    let refusal = Run::failure("There is no step 206: the last is 205.");
    assert_eq!(gridplay("svg statues --step 206", &traced), refusal);
    let refusal = "A search is drawn only on an 8×8 Statues board that is no diagram and no question, and has no mistake.";
    for text in ["..A\nM..".to_owned(), format!("//: options hide-verdict\n{wall}")] {
        assert!(gridplay("svg statues --trace bfs", text).err.ends_with(&format!("{refusal}\n")));
    }
}

#[test]
fn a_mistake_is_drawn_at_its_first_difference_and_goes_into_a_link() {
    let drawn = gridplay("svg capture capture-mistake.txt", "").out;
    assert!(drawn.contains("✗ 1 ≠ · runs-apart") && drawn.contains("✓ 1"));
    assert!(gridplay("svg statues --mistake wraps --step 7", BOARD).out.contains("stdout: WIN"));
    assert_ne!(gridplay("link statues --mistake wraps", BOARD), gridplay("link statues", BOARD));
    for command in ["svg", "link"] {
        let run = gridplay(&format!("{command} statues --mistake gaps"), BOARD);
        assert!(run.status == 2 && run.err.contains("“gaps” belongs to the other puzzle"));
    }
}
