//! A mistake beside the right outcome, and counter-examples.

use gridplay::document::Document;
use gridplay::hunt::contrast::{self, Contrast, MAX_MOVES, Smallest, with_input, with_moves};
use gridplay::hunt::{find_counter_example, list_mistakes};
use gridplay::lesson::{Format, illustrate};
use gridplay::picture::{Kind, Picture};
use gridplay::study::{Mode, Options, Presentation, Question, Study};
use gridplay::{Cell, Lang, Move, Puzzle, Random};

const ASKED: &str = include_str!("../fixtures/statues-counter-example.txt");
const SHOWN: &str = include_str!("../fixtures/capture-mistake.txt");
const WAITS: &str =
    ".......A\n........\n........\n........\n........\nS.......\n.S......\nM.......\n";

fn open(puzzle: Puzzle, text: &str, options: &[(&str, &str)]) -> (Study, Presentation) {
    let options = Options::from_iter(options.iter().copied());
    Presentation::open(puzzle, text.to_owned(), &options, Lang::En).unwrap()
}

fn refusal(puzzle: Puzzle, text: &str, id: &str) -> String {
    Contrast::of(&open(puzzle, text, &[]).0, id, Lang::En).err().unwrap()
}

#[test]
fn every_smallest_counter_example_prints_what_the_hunt_says_and_differs_in_sight() {
    for puzzle in Puzzle::ALL {
        for mistake in list_mistakes(puzzle, Lang::En) {
            let id = mistake.id;
            let smallest = Smallest::of(puzzle, id, Lang::En).unwrap();
            let Some(example) = find_counter_example(puzzle, id, Lang::En).unwrap().example else {
                assert_eq!((id, smallest.input), ("no-down", None));
                continue;
            };
            let (study, _) = open(puzzle, &smallest.input.unwrap(), &[]);
            let contrast = Contrast::of(&study, id, Lang::En).unwrap();
            assert_eq!(contrast.outputs(), Some(&[example.right_output, example.wrong_output]));
            let first = contrast.first_difference().unwrap();
            assert!(first <= contrast.last_step(), "{id}");
            assert!((0..first).all(|step| contrast.wrong(step).cells.is_empty()), "{id}");
            // A program that stops early has the right cells, and says that it stops.
            let wrong = contrast.wrong(first);
            assert!(!wrong.cells.is_empty() || wrong.notes[0].contains("stops after"), "{id}");
        }
    }
}

#[test]
fn only_a_proved_minimum_is_called_the_smallest() {
    let sentence = |puzzle, id| Smallest::of(puzzle, id, Lang::En).unwrap().sentence;
    assert_eq!(
        sentence(Puzzle::Statues, "no-stay"),
        "The smallest on the contest's board has 2 statues."
    );
    assert_eq!(
        sentence(Puzzle::Capture, "fixed-limit"),
        "The smallest known at N = 6 has 33 moves, and none there has fewer than 3."
    );
}

#[test]
fn says_where_a_program_that_cannot_wait_loses_maria() {
    let (study, _) = open(Puzzle::Statues, WAITS, &[]);
    let contrast = Contrast::of(&study, "No-Stay", Lang::En).unwrap();
    let wrong = contrast.wrong(1);
    assert_eq!((contrast.first_difference(), wrong.cells), (Some(1), vec![Cell::new(1, 8)]));
    assert_eq!(
        wrong.notes,
        ["It has no cell left for her on turn 1.", "It leaves out (1,8), where she can be."]
    );
}

#[test]
fn a_difference_need_not_change_the_output() {
    let (study, _) = open(Puzzle::Statues, "..A\n...\nM..\n", &[]);
    let summary = |id| Contrast::of(&study, id, Lang::En).unwrap().summary();
    assert_eq!(
        summary("no-stay"),
        "The first difference is on turn 1, but both programs print the same."
    );
    assert_eq!(summary("onto-statue"), "The mistake changes nothing here.");
}

#[test]
fn the_steps_go_on_while_either_program_does() {
    let (study, _) = open(Puzzle::Capture, "4 2\n1 1 2 2\n3 1 3 2\n", &[]);
    let contrast = Contrast::of(&study, "jumps", Lang::En).unwrap();
    assert_eq!((study.overview(Lang::En).last_step, contrast.last_step()), (1, 2));
    assert_eq!(contrast.wrong(2).notes[0], "Move 2: it plays (3,1)→(3,2).");

    let (study, _) = open(Puzzle::Capture, "4 1\n1 1 2 2\n", &[("allow-jumps", "")]);
    assert_eq!(Contrast::of(&study, "jumps", Lang::En).unwrap().first_difference(), None);
}

#[test]
fn a_diagram_differs_but_prints_nothing() {
    let (study, _) = open(Puzzle::Capture, "//: diagram\nhhh..l\n...h..\n4 2 4 1\n", &[]);
    let contrast = Contrast::of(&study, "runs-apart", Lang::En).unwrap();
    assert_eq!((contrast.outputs(), contrast.wrong(1).cells), (None, vec![Cell::new(6, 1)]));
    assert_eq!(
        refusal(Puzzle::Statues, "//: diagram\nS.\n..\n", "wraps"),
        "To show a mistake, the diagram needs an M."
    );
}

/// A board of any size or a diagram, with Maria anywhere, and perhaps with moves, legal or not.
fn random_text(puzzle: Puzzle, random: &mut Random) -> String {
    let is_diagram = random.below(2) == 0;
    let (width, height) = match puzzle {
        _ if is_diagram => (1 + random.below(6), 1 + random.below(6)),
        Puzzle::Statues => (2 + random.below(9), 2 + random.below(9)),
        Puzzle::Capture => (4, 4),
    };
    let letters = if puzzle == Puzzle::Statues { b"...S" } else { b"..hl" };
    let mut cells: Vec<u8> = (0..width * height).map(|_| letters[random.below(4)]).collect();
    let mut text = String::from(if is_diagram { "//: diagram\n" } else { "" });
    if puzzle == Puzzle::Statues {
        let maria = random.below(cells.len());
        cells[maria] = b'M';
        if !is_diagram {
            let anna = (maria + 1 + random.below(cells.len() - 1)) % cells.len();
            cells[anna] = b'A';
        }
    } else if !is_diagram {
        text += "4\n";
    }
    cells.chunks(width).for_each(|row| text += &format!("{}\n", str::from_utf8(row).unwrap()));
    for index in 0..random.below(4) {
        let (col, row) = (1 + random.below(width), 1 + random.below(height));
        text += &match puzzle {
            Puzzle::Statues if index == 0 => format!("route\n{col} {row}\n"),
            Puzzle::Statues => format!("{col} {row}\n"),
            Puzzle::Capture => format!("{col} {row} {} {row}\n", col + random.below(3) - 1),
        };
    }
    text
}

#[test]
fn any_board_takes_any_mistake_and_its_right_half_is_the_judges() {
    let mut random = Random::new(26);
    for puzzle in Puzzle::ALL.into_iter().cycle().take(160) {
        let text = random_text(puzzle, &mut random);
        let (study, _) = open(puzzle, &text, &[]);
        let judged = study.judge_texts().map(|(_, output)| output);
        for mistake in list_mistakes(puzzle, Lang::En) {
            let contrast = Contrast::of(&study, mistake.id, Lang::En).unwrap();
            let about = format!("{} on\n{text}", mistake.id);
            assert_eq!(contrast.outputs().map(|it| &it[0]), judged.as_ref(), "{about}");
            let has_parted = contrast.first_difference().is_some();
            assert!(has_parted || !contrast.is_counter_example(), "{about}");
            assert!((0..=contrast.last_step()).all(|it| !contrast.wrong(it).notes.is_empty()));
        }
    }
}

#[test]
fn a_mistake_that_cannot_be_shown_is_refused_with_the_reason() {
    assert!(
        refusal(Puzzle::Statues, WAITS, "stay")
            .starts_with("There is no mistake “stay”. This puzzle has: no-stay, no-up-left, ")
    );
    assert!(
        refusal(Puzzle::Capture, "4 0", "no-stay").starts_with(
            "The mistake “no-stay” belongs to the other puzzle. This one has: swapped"
        )
    );
    let long = "4\n".to_owned() + &"2 1 2 2\n3 4 3 3\n2 2 2 1\n3 3 3 4\n".repeat(MAX_MOVES / 4 + 1);
    assert_eq!(
        refusal(Puzzle::Capture, &long, "gaps"),
        "A mistake is shown on a game of at most 10000 moves."
    );
}

#[test]
fn a_counter_example_is_a_question_that_is_edited_or_played_without_a_mode() {
    for options in [&[][..], &[("mode", "view")], &[("mode", "edit"), ("mistake", "wraps")]] {
        let (study, it) = open(Puzzle::Statues, ASKED, options);
        assert_eq!((it.question, it.mode), (Some(Question::CounterExample), Mode::Edit));
        assert_eq!((it.is_secret, &*it.mistake), (true, "no-stay"));
        assert_eq!(it.prompt(&study, Lang::En).unwrap(), "Add one statue so that Maria must wait.");
    }
    let (study, it) = open(Puzzle::Capture, "//: counter-example gaps\n4 1\n2 1 2 2\n", &[]);
    assert_eq!((it.mode, it.step), (Mode::Play, 1));
    assert!(it.prompt(&study, Lang::En).unwrap().starts_with("Build an input"));
    assert!(!open(Puzzle::Statues, ASKED, &[("authoring", "")]).1.is_secret);
}

#[test]
fn an_exercise_keeps_its_answer_from_a_counter_example_on_the_same_board() {
    let text = "//: counter-example gaps\n4 2\n1 3 2 3\n//: exercise\n3 4 3 3\n";
    let (study, it) = open(Puzzle::Capture, text, &[]);
    assert_eq!((it.question, &*it.mistake), (Some(Question::Exercise), ""));
    let warning = &study.warnings(Lang::En)[0];
    assert_eq!((warning.code, warning.line), ("misplaced", 1));
}

#[test]
fn a_try_keeps_the_question_and_may_be_illegal() {
    let text = "//: title T\n//: counter-example jumps Go.\n4 2\n2 1 2 2\n//: ring 2,2\n3 1 3 2\n";
    let jump = Move { from: Cell::new(4, 1), to: Cell::new(3, 3) };
    assert_eq!(
        with_input(text, &with_moves(text, 1, Some(jump)).unwrap()),
        "//: title T\n//: counter-example jumps Go.\n4 2\n2 1 2 2\n4 1 3 3\n"
    );
}

fn picture_of(text: &str, kind: Kind) -> Vec<String> {
    let (study, it) = open(Puzzle::Capture, text, &[]);
    let picture = Picture { kind, ..it.picture(Lang::En) };
    let frames = contrast::series(&study, &it, &picture).unwrap().film(&picture).unwrap();
    frames.into_iter().map(|frame| frame.svg).collect()
}

#[test]
fn every_kind_of_picture_has_both_boards_and_both_outputs() {
    let boards = |svg: &String| svg.matches(r#"text-anchor="middle""#).count();
    assert_eq!(Vec::from_iter(picture_of(SHOWN, Kind::Step).iter().map(boards)), [2]);
    assert_eq!(Vec::from_iter(picture_of(SHOWN, Kind::Animation(500)).iter().map(boards)), [2, 2]);
    let sheet = &picture_of(SHOWN, Kind::Sheet(0))[0];
    assert_eq!((boards(sheet), sheet.matches("stdout: 1").count()), (4, 2));
    assert!(sheet.contains("✗ 1 ≠ · runs-apart"));
}

#[test]
fn a_mistake_adds_nothing_to_the_picture_of_a_question() {
    for question in ["//: options hide-verdict", "//: options challenge=2", "//: exercise"] {
        let plain = format!("4 1\n{question}\n2 1 2 2\n");
        let mistaken = format!("//: options mistake=runs-apart\n{plain}");
        assert_eq!(picture_of(&mistaken, Kind::Sheet(0)), picture_of(&plain, Kind::Sheet(0)));
        let [plain, mistaken] = [plain, mistaken].map(|text| rendered("capture", &text).markdown);
        assert_eq!(plain, mistaken);
    }
}

fn rendered(puzzle: &str, text: &str) -> gridplay::lesson::Illustrated {
    illustrate(&format!("Hi\n\n```{puzzle}\n{text}```\n"), "a", Format::Svg, Lang::En).unwrap()
}

#[test]
fn a_rendered_lesson_tells_the_mistake_in_words() {
    let shown = rendered("capture", SHOWN).markdown;
    assert!(shown.contains("The first difference is on move 1, and the mistaken program prints"));
    assert!(shown.contains("It takes (4,2)."));
    assert!(shown.contains(
        "The right output is `1 / h.ll / hh.l / h..l / hhll`, \
         and the mistaken program prints `1 / h.ll / hh.. / h..l / hhll`."
    ));
    let asked = rendered("statues", ASKED);
    assert!(asked.markdown.contains("Add one statue so that Maria must wait."));
    assert!(asked.markdown.contains("The mistake: No staying put."));
    assert!(!asked.pictures[0].frames[0].svg.contains("stdout"));

    let warning = &rendered("capture", "4 0\n//: options mistake=no-stay\n").warnings[0];
    assert_eq!((warning.code, warning.line, warning.column), ("mistake-not-shown", 5, 21));
    assert!(warning.message.contains("belongs to the other puzzle"));
}
