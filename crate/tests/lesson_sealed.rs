//! A question's fenced block, in which no answer can be read.
#![cfg(feature = "engine")]

use gridplay::document::Change;
use gridplay::lesson::{Format, block, boards, illustrate, sealed_block};
use gridplay::{Lang, Puzzle};

const SEALED: &str = include_str!("fixtures/lesson-sealed.md");
const TEXT: &str = "4 2\n1 3 2 3\n//: exercise Blue to move. Take a piece.\n\
    //: hint 看第三行\n3 4 3 3 // Two against one.\n";

/// In each text, the lines that must be sealed start with `!`.
#[test]
fn what_may_tell_an_answer_is_sealed_and_reads_back() {
    let games = [
        "//: title A\n4 2\n1 3 2 3 // Given.\n//: ring 2,3\n//: exercise\n!//> or 2 4 2 3\n!3 4 3 3\n!//: ring 3,3",
        "4 2\n1. 1,3 -> 2,3\n!2. 3,4 -> 3,3\n//: options challenge=1 step=1",
        "!// Move the top one.\n4 1\n／／：ＥＸＥＲＣＩＳＥ\n!# Really.\n!１ ３ ２ ３",
        "4 1\n!1 3 2 3\n!//> or 2 4 2 3\n//: exercise\n!//> 3 4 3 3",
        "//: options hide-verdict step=1\n4 2\n!1 3 2 3 3 4 3 3",
        "//: counter-example gaps\n4 1\n1 3 2 3\n// No answer.",
        "4 1\n// No question.\n1 3 2 3\n//> or 2 4 2 3",
        "//: exercise\nmalformed",
    ];
    let walks = [
        "//: options mode=play\n//: caption Go.\n.A\nM.",
        "//: options mode=play\n.A\nM.\nroute\n!2 1",
        "//: options mode=play step=1\n#.A\nM..\nroute\n2 2\n!3 1",
        &format!(
            "//: options hide-verdict\n.......A\n{}M.......\n!Output\n!WIN",
            "........\n".repeat(6)
        ),
    ];
    let all = games.map(|it| (Puzzle::Capture, it)).into_iter();
    for (puzzle, marked) in all.chain(walks.map(|it| (Puzzle::Statues, it))) {
        let text = marked.replace('!', "") + "\n";
        let sealed = sealed_block(puzzle, &text.replace('\n', "\r\n"));
        let readable =
            sealed.lines().filter(|it| !it.starts_with("//: sealed ") && !it.starts_with('`'));
        let harmless = marked.lines().filter(|it| !it.starts_with('!'));
        assert_eq!(Vec::from_iter(readable), Vec::from_iter(harmless));
        assert_eq!(boards(&sealed)[0].text, text);
    }
}

#[test]
fn a_sealed_block_is_the_board_of_its_text() {
    assert_eq!(sealed_block(Puzzle::Capture, TEXT), SEALED);
    let quoted: String = SEALED.lines().flat_map(|line| ["> ", line, " \r\n"]).collect();
    assert!(boards(&quoted)[0].text.ends_with("3 4 3 3 // Two against one.\n"));
    let pictured = |markdown: &str| {
        let lesson = illustrate(markdown, "a", Format::Svg, Lang::En).unwrap();
        (lesson.markdown, lesson.warnings)
    };
    assert_eq!(pictured(SEALED), pictured(&block(Puzzle::Capture, TEXT)));
}

#[test]
fn an_edit_opens_only_a_seal_that_it_touches() {
    let rewritten =
        |text: &str| Change { edits: vec![boards(SEALED)[0].rewrite(text)], step: 0 }.apply(SEALED);
    assert_eq!(rewritten(&TEXT.replace("a piece", "one")), SEALED.replace("a piece", "one"));
    for text in [TEXT.replace("Two", "2"), TEXT.replace("三", "3"), TEXT.replace("行\n", "行\n\n")]
    {
        assert_eq!(rewritten(&text), block(Puzzle::Capture, &text));
    }
}

#[test]
fn a_fault_has_its_line_in_the_file() {
    let sealed = sealed_block(Puzzle::Capture, &format!("{TEXT}//: odd\n//: id a\n//: id b\n"));
    let warnings = illustrate(&sealed, "a", Format::Svg, Lang::En).unwrap().warnings;
    assert_eq!(Vec::from_iter(warnings.iter().map(|it| it.line)), [5, 7]);
    // A seal that was cut short is left as it is, and not read as half an answer.
    let cut = "//: sealed MSAzIDIg\n";
    assert_eq!(boards(&format!("```capture\n{cut}```"))[0].text, cut);
}
