//! The tutorials' pitfalls and counter-examples are what the text says they are.
#![cfg(feature = "engine")]

use gridplay::Lang;
use gridplay::hunt::contrast::Contrast;
use gridplay::lesson::boards;
use gridplay::study::{Options, Presentation, Question, Study};

const STATUES: [&str; 2] = [
    include_str!("../../www/tutorials/statues.en.md"),
    include_str!("../../www/tutorials/statues.zh.md"),
];
const CAPTURE: [&str; 2] = [
    include_str!("../../www/tutorials/capture.en.md"),
    include_str!("../../www/tutorials/capture.zh.md"),
];

fn opened(tutorial: &str) -> Vec<(Study, Presentation)> {
    let open = |board: gridplay::lesson::Board| {
        Presentation::open(board.puzzle, board.text, &Options::default(), Lang::En).unwrap()
    };
    boards(tutorial).into_iter().map(open).collect()
}

/// For each pitfall: its mistake, and the first word that the right and the wrong program print.
fn pitfalls(tutorial: &str) -> Vec<String> {
    let mut found = Vec::new();
    for (study, it) in opened(tutorial) {
        if it.mistake.is_empty() || it.question.is_some() {
            continue;
        }
        let contrast = Contrast::of(&study, &it.mistake, Lang::En).unwrap();
        assert!(contrast.first_difference().is_some(), "{}", it.mistake);
        let words = contrast.outputs().into_iter().flatten().map(|it| it.lines().next().unwrap());
        found.push(Vec::from_iter([&*it.mistake].into_iter().chain(words)).join(" "));
    }
    found
}

#[test]
fn each_pitfall_shows_its_mistake() {
    for tutorial in STATUES {
        let expected = [
            "no-stay WIN LOSE",
            "visited-once WIN LOSE",
            "onto-statue LOSE WIN",
            "ignores-fall LOSE WIN",
            "fall-first WIN LOSE",
            "stops-early LOSE WIN",
            "wraps LOSE WIN",
            "negative-index WIN LOSE",
            "no-down-left WIN LOSE",
        ];
        assert_eq!(pitfalls(tutorial), expected);
    }
    for tutorial in CAPTURE {
        let expected = [
            "swapped 1 1",
            "no-edge-check 0 1",
            "jumps 0 1",
            "large-patterns-at-4",
            "gaps",
            "runs-apart",
            "full-line",
            "waiter-captures",
            "left-line",
            "one-line",
            "no-blocked-loss 2 1",
            "strict-count 2 1",
            "reads-on 2 0",
        ];
        assert_eq!(pitfalls(tutorial), expected);
    }
}

#[test]
fn the_counter_example_starts_unsolved_and_its_hint_solves_it() {
    let statues = ("........\n........\nM", ".SS.....\nS.......\nM");
    let game = ("4 0\n", "4 4\n2 1 2 2\n4 3 3 3\n2 2 3 2\n3 1 2 1\n");
    for (tutorials, (start, built)) in [(STATUES, statues), (CAPTURE, game)] {
        for tutorial in tutorials {
            let last = boards(tutorial).pop().unwrap();
            let is_solved = |text: String| {
                let (study, it) =
                    Presentation::open(last.puzzle, text, &Options::default(), Lang::En).unwrap();
                assert_eq!(it.question, Some(Question::CounterExample));
                Contrast::of(&study, &it.mistake, Lang::En).unwrap().is_counter_example()
            };
            assert!(!is_solved(last.text.clone()));
            assert!(is_solved(last.text.replace(start, built)));
        }
    }
}

/// A reader's tick is kept under the board's text: in 0.1 all of it, and since then its moves.
#[test]
fn the_questions_that_readers_have_ticked_are_unchanged() {
    let tutorials = [STATUES, CAPTURE].concat().concat();
    let ticked = boards(include_str!("../../tests/fixtures/lessons/tutorial-questions.md"));
    assert_eq!(ticked.len(), 16);
    for board in ticked {
        assert!(tutorials.contains(&format!("\n{}```", board.text)), "{}", board.text);
    }
}
