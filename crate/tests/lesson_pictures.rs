//! A lesson with pictures in place of its boards.
#![cfg(feature = "engine")]

use gridplay::lesson::{Format, Illustrated, block, boards, illustrate};
use gridplay::{Lang, Puzzle};
use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser, Tag};

const LESSON: &str = include_str!("../../tests/fixtures/lessons/every-directive.md");
const FORMATS: [Format; 3] = [Format::Png, Format::Gif, Format::Svg];

fn of(puzzle: Puzzle, text: &str, format: Format) -> Illustrated {
    illustrate(&block(puzzle, text), "a", format, Lang::En).unwrap()
}

/// What stands under each board of a sheet.
fn labels(lesson: &Illustrated) -> Vec<&str> {
    let texts = lesson.pictures[0].frames[0].svg.split(r#"<text x="2" "#).skip(1);
    texts.map(|text| text.split(['>', '<']).nth(1).unwrap()).collect()
}

/// A game of `rounds` times four moves that ends where it starts. Each move has `comment`.
fn shuffle(rounds: usize, comment: &str) -> String {
    let round = "1 2 2 2\n4 3 3 3\n2 2 1 2\n3 3 4 3\n".replace('\n', &format!("{comment}\n"));
    format!("4 {}\n{}", 4 * rounds, round.repeat(rounds))
}

#[test]
fn the_lesson_with_every_directive_reads_as_written_down() {
    let expected = include_str!("../../tests/fixtures/lessons/every-directive.pictures.md");
    let lesson = illustrate(LESSON, "every-directive", Format::Png, Lang::En).unwrap();
    assert_eq!((&*lesson.markdown, &lesson.warnings[..]), (expected, &[][..]));
    assert_eq!(labels(&lesson), ["0", "1", "2", "1a:1", "1a:2", "1a2a:2", "1b:1"]);
}

#[test]
fn every_byte_round_the_boards_is_kept() {
    for end in ["\n", "\r\n"] {
        let source = format!("\u{feff}{}", LESSON.replace('\n', end));
        let markdown = illustrate(&source, "a", Format::Svg, Lang::Zh).unwrap().markdown;
        let (mut rest, mut kept) = (&*markdown, 0);
        for board in boards(&source) {
            let (between, after) = rest.split_once(&source[kept..board.span.start]).unwrap();
            assert_eq!(between.matches("![").count(), usize::from(kept > 0));
            (rest, kept) = (after, board.span.end);
        }
        assert!(markdown.starts_with('\u{feff}') && rest.ends_with(&source[kept..]));
        assert!(!markdown.replace(end, "").contains(['\r', '\n']));
    }
}

#[test]
fn a_picture_keeps_out_of_the_paragraphs_that_its_fence_broke() {
    let source =
        "> a\n> ```capture\n> 4 0\n> ```\n> ---\n\n- ```capture\n  //: caption b\n  4 0\n  ```\n";
    let markdown = illustrate(source, "my (1)", Format::Svg, Lang::En).unwrap().markdown;
    let alt = "Capture game board, 4×4. Its rows: hhll / h..l / h..l / hhll";
    assert_eq!(
        markdown.replace(alt, ""),
        "> a\n> \n> ![](my--1--1.svg)\n>\n> ---\n\n- ![](my--1--2.svg)\n\n  b\n"
    );
}

#[test]
fn a_question_is_pictured_the_same_whatever_its_answer() {
    let statues = "..A\n...\nM..\n";
    for (puzzle, question, answers) in [
        (
            Puzzle::Capture,
            "4\n1 3 2 3 // Bold.\n//: exercise Take one.\n",
            ["3 4 3 3 // Yes.\n//: ring 2,3\n", "//: hint Up.\n3 1 3 2\n//> or 3 4 3 3 // No.\n"],
        ),
        (Puzzle::Capture, "//: options hide-verdict step=1\n4\n1 3 2 3\n", ["3 4 3 3 // Yes.", ""]),
        (Puzzle::Statues, &format!("//: exercise\n{statues}"), ["route\n2 2\n3 1\n", ""]),
    ] {
        for format in FORMATS {
            let [a, b] = answers.map(|answer| of(puzzle, &format!("{question}{answer}"), format));
            assert_eq!((&a.markdown, &a.pictures[0].frames), (&b.markdown, &b.pictures[0].frames));
            assert_eq!(a.pictures[0].frames.len(), 1);
        }
    }
    let arrows = |notes: &str, format| {
        let lesson = of(Puzzle::Statues, &format!("{notes}\n{statues}"), format);
        lesson.pictures[0].frames[0].svg.matches(r#"stroke-linecap="butt""#).count()
    };
    for format in FORMATS {
        let notes = ["", "//: exercise", "//: options hide-verdict", "//: options mode=play"];
        assert_eq!(notes.map(|notes| arrows(notes, format)), [2, 0, 0, 0]);
    }
}

#[test]
fn a_long_game_shows_its_ends_and_what_the_author_noted() {
    let mut lines: Vec<_> = shuffle(5, "").lines().map(String::from).collect();
    lines[7] += " // Here.";
    lines[9] += "\n//: dot 1,1\n//> or 1 3 2 3\n//> 4 3 3 3\n//: dot 1,1";
    let lesson = of(Puzzle::Capture, &lines.join("\n"), Format::Svg);
    assert_eq!(labels(&lesson), ["0", "7", "9", "20", "9a:10"]);
}

#[test]
fn past_what_a_picture_holds_there_is_a_warning_and_every_caption() {
    let lesson = of(Puzzle::Capture, &shuffle(60, " // Again."), Format::Svg);
    assert_eq!((labels(&lesson).len(), lesson.markdown.matches("Again.").count()), (48, 240));
    let [warning] = &*lesson.warnings else { panic!("{:?}", lesson.warnings) };
    assert_eq!((warning.code, warning.line), ("picture-cut-short", 1));
}

#[test]
fn the_frames_of_a_gif_are_of_one_size() {
    let lesson = illustrate(LESSON, "a", Format::Gif, Lang::En).unwrap();
    let frames = &lesson.pictures[0].frames;
    let tag = |svg: &str| svg.lines().next().map(String::from);
    assert!(frames.iter().all(|frame| tag(&frame.svg) == tag(&frames[0].svg)));
    assert_eq!(frames.iter().filter(|frame| frame.ms > 500).count(), 7);
}

proptest! {
    #[test]
    fn a_caption_or_a_title_is_read_back_as_plain_text(
        text in r"([0-9a红#>+=.):!*_`~$|<&;{}\[\]\\(-]|&lt;|<b>|---| a){1,8}",
    ) {
        let text = text.trim();
        let board = format!("//: title {text}\n//: caption {text}\n4 0");
        let markdown = of(Puzzle::Capture, &board, Format::Svg).markdown;
        let options = Options::ENABLE_MATH | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TABLES;
        let mut read = String::new();
        for event in Parser::new_ext(&markdown, options) {
            match event {
                Event::Text(words) => read += &words,
                Event::Start(Tag::Paragraph) => read += "\n",
                Event::Start(Tag::Strong | Tag::Image { .. }) | Event::End(_) => {}
                other => prop_assert!(false, "{other:?} in {markdown}"),
            }
        }
        prop_assert!(read.starts_with(&format!("\n{text}\n{text}: Capture")), "{markdown}");
        prop_assert!(read.ends_with(&format!("hhll\n{text}")), "{markdown}");
    }
}

#[test]
fn a_challenge_says_who_is_to_win_and_how_soon() {
    let lesson = of(Puzzle::Capture, "//: options challenge=2\n4 0\n", Format::Svg);
    assert!(lesson.markdown.contains("**Exercise.** Win for red, who starts, in 2 moves."));
}

#[test]
fn a_link_to_a_position_that_is_not_there_gets_a_warning() {
    let board = block(Puzzle::Capture, "//: id trap\n4 2\n1 3 2 3\n//> or 2 4 2 3\n3 4 3 3\n");
    let live = "[a](#trap:0) [a](#trap:2) [a](#trap%3A1a:1) [a](#top) `[a](#no:1)`";
    let markdown =
        format!("{live}\n[a](#trap:3) [a](#trap:1b:1)\n\n{board}\n红 [a][b]\n\n[b]: #no:1");
    let warnings = illustrate(&markdown, "a", Format::Svg, Lang::En).unwrap().warnings;
    let places = Vec::from_iter(warnings.iter().map(|it| (it.code, it.line, it.column)));
    assert_eq!(places, [("dead-link", 2, 1), ("dead-link", 2, 14), ("dead-link", 12, 3)]);
    assert!(warnings[0].message.contains("“trap” has no such line or step"));
    assert!(warnings[2].message.contains("no board called “no”"));
}
