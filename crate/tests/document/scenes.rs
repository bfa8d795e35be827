//! Pictures: each step starts as the one before ended, and ends as its position is.

use gridplay::document::{Document, Overlays, View};
use gridplay::scene::{Color, Figure, Point, Scene};
use gridplay::study::Study;
use gridplay::{Cell, Lang, Puzzle, Random};

use crate::games::{Game, any_board};
use crate::{game, statues};

/// The cells on which a filled drawing of `color` can be clearly seen at `time`, in reading order.
fn seen(scene: &Scene, color: Color, time: f32) -> Vec<Cell> {
    let mut cells = Vec::new();
    for shape in scene.shapes.iter().filter(|shape| shape.color == color) {
        let (at, opacity) = shape.at_time(time);
        if matches!(shape.figure, Figure::Path { stroke: 0, .. }) && opacity > 0.5 {
            cells.push(Cell::new(at.x as u8 + 1, at.y as u8 + 1));
        }
    }
    cells.sort_by_key(|cell| (cell.row, cell.col));
    cells
}

fn cells_of(document: &dyn Document, step: usize, letter: char) -> Vec<Cell> {
    let overview = document.overview(Lang::En);
    let letters = document.letters(step);
    let cells = Cell::all(overview.width, overview.height).zip(letters.chars());
    cells.filter(|&(_, other)| other == letter).map(|(cell, _)| cell).collect()
}

fn assert_shows(document: &dyn Document, color: Color, letter: char) {
    for step in 0..=document.overview(Lang::En).last_step as usize {
        let scene = document.scene(View { step, ..View::default() });
        let context = format!("{letter} at {step} of {:?}", document.text());
        assert_eq!(seen(&scene, color, 1.0), cells_of(document, step, letter), "{context}");
        let before = cells_of(document, step.saturating_sub(1), letter);
        assert_eq!(seen(&scene, color, 0.0), before, "{context}");
    }
}

#[test]
fn pieces_go_from_one_position_to_the_next() {
    let mut random = Random::new(6);
    for _ in 0..40 {
        // If the game is still going on, its last move is illegal.
        let text = Game::new(&mut random, &[4, 6], 60).text();
        let (header, moves) = text.split_once('\n').unwrap();
        let document = game(&format!("{}\n{moves}1 1 300 -1", &header[..1]));
        assert_shows(&document, Color::Red, 'h');
        assert_shows(&document, Color::Blue, 'l');
    }
}

#[test]
fn maria_steps_and_the_statues_fall() {
    let mut random = Random::new(7);
    for _ in 0..300 {
        let board = any_board(&mut random);
        let document = statues(&board.to_string(), false);
        assert_shows(&document, Color::Statue, 'S');
        if !board.solve().route().is_empty() {
            assert_shows(&document, Color::Maria, 'M');
            continue;
        }
        for (step, frontier) in board.solve().frontiers().iter().enumerate() {
            let scene = document.scene(View { step, ..View::default() });
            assert_eq!(seen(&scene, Color::Maria, 1.0), frontier.iter().collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_held_piece_leaves_its_cell() {
    let (from, over) = (Cell::new(1, 3), Cell::new(2, 2));
    let scene =
        game("4").scene(View { held: Some((from, Point::centre(over))), ..View::default() });
    let red = seen(&scene, Color::Red, 1.0);
    assert!(red.len() == 6 && red.contains(&over) && !red.contains(&from));
}

#[test]
fn any_view_of_any_attempt_stays_near_the_board() {
    let (mut random, overlays) = (Random::new(8), Overlays::named(&Overlays::NAMES.join(" ")));
    for _ in 0..300 {
        let board = any_board(&mut random);
        let (mut text, mut at) = (format!("{board}route\n"), board.maria());
        for _ in 0..random.below(12) {
            let reach = if random.chance(10) { 200 } else { 1 };
            at = at.offset(reach * (random.below(3) as i32 - 1), random.below(3) as i32 - 1);
            text += &format!("{} {}\n", at.col, at.row);
        }
        let document = statues(&text, random.chance(50));
        for step in (0..14).chain([usize::MAX]) {
            assert!(!document.moment(step, overlays, Lang::Zh).notes.is_empty(), "{text}");
            let scene =
                document.scene(View { step, overlays, backdrop: random.chance(20), held: None });
            let near = |value: f32, cells: u8| (-1.0..=f32::from(cells) + 1.0).contains(&value);
            for (at, _) in scene.shapes.iter().map(|shape| shape.at_time(0.7)) {
                assert!(near(at.x, scene.width) && near(at.y, scene.height), "{text}");
            }
        }
    }
}

/// The lines and the size of the label that `text` makes on an 8×8 board.
fn lettering(text: &str) -> (Vec<String>, f32) {
    let text = format!("//: label 2,2 {text}\n8 0");
    let study = Study::open(Puzzle::Capture, text, Default::default(), Lang::En).unwrap();
    let shapes = study.scene(View::default()).shapes.into_iter();
    let lines = shapes.filter_map(|shape| match shape.figure {
        Figure::Text(line, size) if shape.color == Color::Frame => Some((line, size)),
        _ => None,
    });
    let (lines, sizes): (Vec<_>, Vec<_>) = lines.unzip();
    (lines, sizes[0])
}

#[test]
fn a_label_wraps_between_words_and_shrinks_no_more_than_it_must() {
    for (text, lines, least) in [
        ("?!", &["?!"][..], 0.38),
        ("dead end", &["dead", "end"], 0.25),
        ("Blunder", &["Blunder"], 0.16),
        ("吃子", &["吃子"], 0.35),
        ("无路可走", &["无路", "可走"], 0.33),
    ] {
        let (written, size) = lettering(text);
        assert!(written == lines && size >= least, "{written:?} at {size}");
    }
    for text in ["字".repeat(100), "x".repeat(100)] {
        let (lines, size) = lettering(&text);
        assert!(lines.concat() == text && size > 0.07, "{size}");
    }
}

#[test]
fn coordinates_are_a_twenty_fifth_of_the_board_and_fit_the_frame() {
    for side in [4, 6, 8, 10, 16, 32] {
        let scene = game(&format!("{side} 0")).scene(View::default());
        let whole = side as f32 + 2.0 * scene.margin();
        for shape in &scene.shapes {
            let Figure::Text(number, size) = &shape.figure else { continue };
            // A bold digit of the widest usual font is 0.7 em wide.
            assert!(size * 0.7 * number.len() as f32 <= scene.margin(), "{number} of {side}");
            assert!(number.len() > 1 || size / whole >= 0.04, "{number} of {side}");
        }
    }
}
