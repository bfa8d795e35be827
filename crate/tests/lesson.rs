//! Finding a lesson's boards, and writing in their places.
#![cfg(feature = "engine")]

use gridplay::document::Change;
use gridplay::lesson::{Format, block, boards, illustrate, insertion};
use gridplay::{Lang, Puzzle};
use proptest::prelude::*;

fn texts(markdown: &str) -> Vec<String> {
    boards(markdown).into_iter().map(|board| board.text).collect()
}

fn rewritten(markdown: &str, text: &str) -> String {
    Change { edits: vec![boards(markdown)[0].rewrite(text)], step: 0 }.apply(markdown)
}

#[test]
fn finds_a_board_wherever_commonmark_has_a_fence() {
    for (markdown, line, source) in [
        ("```capture\n4\n\n x\n```", 1, "```capture\n4\n\n x\n```"),
        ("\u{feff}~~~~ capture wide\n4\n\n x\n~~~~~  \n", 1, "~~~~ capture wide\n4\n\n x\n~~~~~"),
        ("红\r\n```capture\r\n4\r\n\r\n x\r\n```\r\n", 2, "```capture\r\n4\r\n\r\n x\r\n```"),
        ("a\r\r```capture\r4\r\r x\r```\r", 3, "```capture\r4\r\r x\r```"),
        ("  ```capture\n 4\n\n   x\n```\n", 1, "```capture\n 4\n\n   x\n```"),
        ("> 1. ```capture\n>    4\n>\n>     x\n", 1, "```capture\n>    4\n>\n>     x"),
        ("- a\n\n\t```capture\n\t4\n\n\t x\n\t```\n", 3, "```capture\n\t4\n\n\t x\n\t```"),
        ("```capture\n4\n\n x", 1, "```capture\n4\n\n x"),
    ] {
        let [board] = &*boards(markdown) else { panic!("{markdown:?}") };
        let found = (board.puzzle, &*board.text, board.line, board.span.of(markdown));
        assert_eq!(found, (Puzzle::Capture, "4\n\n x\n", line, source), "{markdown:?}");
    }
}

#[test]
fn finds_a_board_under_an_admonition_or_a_tab() {
    let block = "```capture\n4\n\n x\n```\n";
    for (heading, margin) in [
        ("!!! note\n\n", "    "),
        ("红\n???+  注意 \"A\"\n", "    "),
        ("=== \"A\"\r\n\r\n    ??? tip\r\n\r\n        Text\r\n\r\n", "        "),
    ] {
        let indented = |text: &str| -> String {
            text.lines()
                .map(|line| format!("{margin}{line}").trim_end().to_owned() + "\n")
                .collect()
        };
        let markdown = format!("{heading}{}\nEnd\n", indented(block));
        assert_eq!(texts(&markdown), ["4\n\n x\n"], "{markdown:?}");
        let markdown = markdown.replace(" x", "");
        let pictured = illustrate(&markdown, "a", Format::Svg, Lang::En).unwrap().markdown;
        assert!(pictured.starts_with(heading) && pictured.contains(&format!("\n{margin}![")));
        assert!(pictured.ends_with("(a-1.svg)\n\nEnd\n"), "{pictured}");
    }
}

#[test]
fn what_only_looks_like_a_board_is_none() {
    for markdown in [
        "````md\n```capture\n4\n```\n````\n",
        "    ```capture\n    4\n    ```\n",
        "<!--\n```capture\n4\n```\n-->\n",
        "!!! note\n\n        ```capture\n        4\n        ```\n",
        "---\nabout: |\n  ```capture\n  4\n  ```\n---\n",
        "```captured\n4\n```\n",
        "Write ```capture 4``` here.\n",
    ] {
        assert_eq!(texts(markdown), [""; 0], "{markdown:?}");
    }
}

#[test]
fn an_error_has_its_place_in_the_file() {
    let markdown = "😀\r\n\r\n```capture\r\n4 0\r\n```\r\n> - ```statues\r\n>   .A\r\n>   M?\r\n";
    let error = illustrate(markdown, "a", Format::Png, Lang::En).unwrap_err();
    let units: Vec<u16> = markdown.encode_utf16().collect();
    assert_eq!((error.line, error.column), (8, 6));
    assert_eq!(units[error.from as usize..error.to as usize], [u16::from(b'?')]);
}

#[test]
fn a_rewrite_touches_only_what_differs() {
    let markdown = "> - ```capture\r\n>   4 1\r\n>\r\n>   1 3 2 3\r\n>   ```\r\nEnd";
    let edit = boards(markdown)[0].rewrite("4 2\n\n1 3 2 3\n");
    assert_eq!((edit.span.of(markdown), &*edit.insert), ("1", "2"));
    assert_eq!(
        rewritten(markdown, "4 1\n\n1 3 2 3\n\n3 4 3 3"),
        markdown.replace("2 3\r\n", "2 3\r\n>\r\n>   3 4 3 3\r\n")
    );
}

#[test]
fn a_fence_is_longer_than_any_in_the_text() {
    assert_eq!(block(Puzzle::Statues, "```\r\nMA"), "````statues\n```\nMA\n````\n");
    assert_eq!(rewritten("~~~statues\n~~~\n", "~~~\n```"), "~~~~statues\n~~~\n```\n~~~~\n");
}

#[test]
fn a_board_is_added_after_the_cursors_block_and_closes_a_fence_left_open() {
    for (markdown, expected) in [
        ("|", "B"),
        ("a|\nb\n\nc", "a\nb\n\nB\nc"),
        ("+++\n|a = 1\n+++\nb", "+++\na = 1\n+++\n\nB\nb"),
        ("??? a|\n\n    b\n\nc", "??? a\n\n    b\n\nB\nc"),
        (":::info\na|\n:::", ":::info\na\n\nB\n:::"),
        ("~~~~cpp\na|", "~~~~cpp\na\n~~~~\n\nB"),
        ("```statues\nM|A\n", "```statues\nMA\n```\n\nB"),
        ("a\n\n<!-- b|", "a\n\nB\n<!-- b"),
    ] {
        let (cursor, markdown) = (markdown.find('|').unwrap(), markdown.replace('|', ""));
        let board = block(Puzzle::Capture, "4 0");
        let added = Change { edits: vec![insertion(&markdown, cursor, &board)], step: 0 };
        assert_eq!(added.apply(&markdown).replace(&board, "B"), expected);
    }
}

fn lines() -> impl Strategy<Value = Vec<&'static str>> {
    let line = prop::sample::select(&["", "4 0", " x", "> 红", "- a", "~~~", "````", "😀 "]);
    prop::collection::vec(line, 0..5)
}

proptest! {
    #[test]
    fn a_rewritten_board_reads_back_and_its_neighbours_stay(
        (first, margin) in prop::sample::select(&[
            ("", ""), ("  ", "  "), (">", "> "), ("10. ", "    "), (">- ", ">   "), ("* > > ", "  > > "),
        ]),
        fence in prop::sample::select(&["```", "~~~"]),
        end in prop::sample::select(&["\n", "\r\n", "\r"]),
        versions in prop::collection::vec(lines(), 1..4),
    ) {
        let above = format!("\u{feff}$a_1$\n\n{first}").replace('\n', end);
        let below = "\n\nEnd\n```statues\nMA\n```".replace('\n', end);
        let mut markdown = format!("{above}{fence}capture{end}{margin}{fence}{below}");
        for lines in versions {
            let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
            markdown = rewritten(&markdown, &text);
            prop_assert_eq!(texts(&markdown), [&*text, "MA\n"], "{:?}", markdown);
            prop_assert!(markdown.starts_with(&above) && markdown.ends_with(&below));
            prop_assert!(!markdown.replace(end, "").contains(['\r', '\n']));
        }
    }
}
