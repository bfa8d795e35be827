//! Pictures of a board that has a `trace`.
#![cfg(feature = "engine")]

use std::collections::HashSet;

use gridplay::lesson::{Format, Illustrated, block, illustrate};
use gridplay::statues::engine::{Method, PruneReason, Trace, key_steps};
use gridplay::statues::parse;
use gridplay::{Lang, Puzzle};

const WALL: &str =
    "SSSSSSSA\n........\n........\n........\n........\n........\n........\nM.......\n";

fn of(notes: &str, format: Format) -> Illustrated {
    let lesson = block(Puzzle::Statues, &format!("{notes}\n{WALL}"));
    illustrate(&lesson, "a", format, Lang::En).unwrap()
}

/// What stands under each board.
fn labels(svg: &str) -> Vec<&str> {
    let texts = svg.split(r#"<text x="2" "#).skip(1);
    texts.map(|text| text.split(['>', '<']).nth(1).unwrap()).collect()
}

#[test]
fn each_method_has_a_sheet_of_its_own_from_its_first_step_to_its_last() {
    let mut sheets = HashSet::new();
    for (method, first, last) in [
        ("plain-dfs", "0: dfs(0, 7, 0)", "5601: dfs(7, 6, 7)"),
        ("visited-dfs", "0: dfs(0, 7, 0)", "55: dfs(8, 5, 6)"),
        ("bfs", "0: t, r, c = 0, 7, 0", "205: t, r, c = 13, 0, 7"),
        ("bitboard", "0: 0x0100000000000000", "13: 0xfefefefefefefefe"),
    ] {
        let lesson = of(&format!("//: options trace={method}"), Format::Svg);
        let svg = &lesson.pictures[0].frames[0].svg;
        let labels = labels(svg);
        assert_eq!((labels.len(), labels[0], labels[8]), (9, first, last));
        assert!(sheets.insert(svg.clone()));
    }
}

#[test]
fn the_key_steps_have_the_wanted_one_and_the_first_of_each_pruning() {
    let board = parse(WALL).unwrap().board;
    let keys = key_steps(&board, Method::VisitedDfs, 0..=55, 33, 9);
    assert!(keys.len() == 9 && keys.is_sorted() && keys.contains(&33));
    let mut trace = Trace::new(board.clone(), Method::VisitedDfs);
    for reason in [PruneReason::Statue, PruneReason::Visited, PruneReason::DeadEnd] {
        let first =
            (0..).find(|&step| trace.seek(step).pruned.iter().any(|it| it.reason == reason));
        assert!(keys.contains(&first.unwrap()), "{reason:?}");
    }
    assert_eq!(key_steps(&board, Method::Bfs, 3..=6, 0, 9), [3, 4, 5, 6]);
}

#[test]
fn a_gif_has_every_step_of_a_short_search() {
    let lesson = of("//: options trace=visited-dfs trace-step=9", Format::Gif);
    let steps = lesson.pictures[0].frames.iter().map(|it| labels(&it.svg)[0].split(':').next());
    assert!(steps.map(|it| it.unwrap().parse::<usize>().unwrap()).eq(0..56));
}

#[test]
fn the_title_and_the_captions_stay_and_the_code_keeps_within_its_quote() {
    let text = format!("//: title T\n//: options trace trace-code=python\n//: caption C\n{WALL}");
    let quoted =
        block(Puzzle::Statues, &text).lines().map(|it| format!("> {it}\n")).collect::<String>();
    let markdown = illustrate(&quoted, "a", Format::Svg, Lang::Zh).unwrap().markdown;
    assert!(markdown.lines().all(|line| line.starts_with('>')), "{markdown}");
    for part in ["> **T**\n", "> C\n", "5,602", "> ```python\n", "\n>   return False\n", "> ```\n"]
    {
        assert!(markdown.contains(part), "{part} in {markdown}");
    }
}

#[test]
fn a_question_is_pictured_as_it_is_without_a_trace() {
    for question in ["//: options hide-verdict", "//: options mode=play", "//: exercise"] {
        for format in [Format::Svg, Format::Gif] {
            let [with, without] =
                ["//: options trace=bfs\n", ""].map(|it| of(&format!("{it}{question}"), format));
            assert_eq!(with.markdown, without.markdown);
            assert_eq!(with.pictures[0].frames, without.pictures[0].frames);
        }
    }
}
