//! A mistake beside the right outcome, and counter-examples.
//!
//! The page calls these on its own thread: a board needs the answer in the frame
//! that it draws, and the browser's Print cannot wait for a worker.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::hunt::contrast::{self, Contrast};
use crate::hunt::{ListedLine, MistakeSummary};
use crate::picture::{Content, Kind, Picture, Series, Shot};
use crate::scene::Color;
use crate::study::options::NAMES;
use crate::study::{Options, Presentation, Study};
use crate::wasm::text::Text;
use crate::wasm::{diagnostic, error, to_js};
use crate::{Cell, Lang, Move, Puzzle};

#[wasm_bindgen]
extern "C" {
    /// How a board reads its text. It is read field by field, as serde's deserializer would add
    /// 15 kB to the script.
    #[wasm_bindgen(typescript_type = "BoardQuery")]
    pub type BoardQuery;
    #[wasm_bindgen(method, getter)]
    fn puzzle(this: &BoardQuery) -> String;
    #[wasm_bindgen(method, getter)]
    fn lang(this: &BoardQuery) -> String;
    #[wasm_bindgen(method, getter)]
    fn options(this: &BoardQuery) -> JsValue;
}

#[wasm_bindgen(typescript_custom_section)]
const BOARD_QUERY: &str = "export interface BoardQuery \
    { puzzle: Puzzle; options: Partial<Record<string, string>>; lang: string }";

fn puzzle_named(name: &str) -> Result<Puzzle, JsValue> {
    Puzzle::named(name).ok_or_else(|| error("There is no such puzzle.".to_owned()))
}

/// Reads `text`, with the options of `query` over its own.
#[inline(never)]
pub(super) fn open(
    text: &Text,
    query: &BoardQuery,
) -> Result<(Study, Presentation, Lang), JsValue> {
    let (lang, given, mut options) =
        (Lang::from_tag(&query.lang()), query.options(), Options::default());
    for (name, _) in NAMES {
        if let Some(value) = js_sys::Reflect::get(&given, &name.into())?.as_string() {
            options.set(name, &value);
        }
    }
    let puzzle = puzzle_named(&query.puzzle())?;
    let (study, presentation) = Presentation::open(puzzle, text.read(), &options, lang)?;
    Ok((study, presentation, lang))
}

/// Both programs at one step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ContrastStep {
    mistake: MistakeSummary,
    last_step: usize,
    first_difference: Option<usize>,
    /// Where they first differ and whether it matters, as a sentence.
    summary: String,
    /// What the right program prints, and what the mistaken one does. A diagram has neither.
    #[tsify(type = "[ListedLine[], ListedLine[]] | null")]
    outputs: Option<[Vec<ListedLine>; 2]>,
    is_counter_example: bool,
    /// How many statues or moves the input has, in words.
    size: String,
    /// The mistaken program's board. Its colours follow the page's CSS variables.
    svg: String,
    /// What that program does at this step.
    notes: Vec<String>,
    /// The cells to ring on the right program's board.
    cells: Vec<Cell>,
}

/// The board's mistake at `step` of the main line, whatever secret it tells. It throws an
/// `Error` that says why if it cannot be shown.
#[wasm_bindgen]
pub fn contrast_step(
    text: &Text,
    query: &BoardQuery,
    step: usize,
) -> Result<Ts<ContrastStep>, JsValue> {
    let (mut study, presentation, lang) = open(text, query)?;
    study.show("");
    let contrast = Contrast::of(&study, &presentation.mistake, lang).map_err(error)?;
    let (wrong, theme) = (contrast.wrong(step), presentation.theme);
    let content = Content::Drawn { scene: wrong.scene, notes: Vec::new() };
    let shots = vec![Shot { content, step, label: String::new() }];
    let series = Series { shots, max_cell: f32::INFINITY, description: "", is_paired: false };
    let svg = series.draw(&Picture { theme, ..Picture::default() });
    let mut svg = svg.map_err(|refusal| error(refusal.text(lang)))?;
    for color in Color::ALL {
        let (name, hex) = (color.name(), color.hex(theme));
        svg = svg.replace(&format!("\"{hex}\""), &format!("\"var(--gridplay-{name},{hex})\""));
    }
    Ok(to_js(&ContrastStep {
        mistake: contrast.mistake,
        last_step: contrast.last_step(),
        first_difference: contrast.first_difference(),
        summary: contrast.summary(),
        outputs: contrast.listings(),
        is_counter_example: contrast.is_counter_example(),
        size: contrast.size(),
        svg,
        notes: wrong.notes,
        cells: wrong.cells,
    }))
}

/// Both programs at their key steps, for paper.
#[derive(Serialize, Tsify)]
pub struct ContrastSheet {
    summary: String,
    svg: String,
}

/// The board's mistake as a sheet, whatever secret it tells. It throws as [`contrast_step`] does.
#[wasm_bindgen]
pub fn contrast_sheet(text: &Text, query: &BoardQuery) -> Result<Ts<ContrastSheet>, JsValue> {
    let (study, presentation, lang) = open(text, query)?;
    let contrast = Contrast::of(&study, &presentation.mistake, lang).map_err(error)?;
    let picture = Picture { kind: Kind::Sheet(0), notes: true, ..presentation.picture(lang) };
    let svg = contrast.series(&contrast.key_steps(presentation.step), &picture).draw(&picture);
    Ok(to_js(&ContrastSheet {
        summary: contrast.summary(),
        svg: svg.map_err(|refusal| error(refusal.text(lang)))?,
    }))
}

/// What the board asks, in words, unless it asks only what the puzzle itself does.
#[wasm_bindgen]
pub fn question_prompt(text: &Text, query: &BoardQuery) -> Result<Option<String>, JsValue> {
    let (study, presentation, lang) = open(text, query)?;
    Ok(presentation.prompt(&study, lang))
}

/// The prompt as a text's `//: counter-example` has it, which may be empty.
#[wasm_bindgen]
pub fn written_prompt(text: &Text) -> Option<String> {
    crate::study::annotation::counter_example_in(&text.read()).map(|(_, prompt)| prompt.to_owned())
}

/// The mistake called `id`. It throws an `Error` that says why if the puzzle has none.
#[wasm_bindgen]
pub fn mistake_named(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &str,
    id: &str,
    lang: &str,
) -> Result<Ts<MistakeSummary>, JsValue> {
    let puzzle = puzzle_named(puzzle)?;
    Ok(to_js(&contrast::mistake_named(puzzle, id, Lang::from_tag(lang)).map_err(error)?))
}

/// `input` under the directives of `text` that are about the whole board.
#[wasm_bindgen]
pub fn with_input(text: &Text, input: &Text) -> String {
    contrast::with_input(&text.read(), &input.read())
}

/// The first `kept` moves of `game`. If `next` has the four numbers of a move, that follows,
/// whether or not it is legal.
#[wasm_bindgen]
pub fn with_moves(game: &Text, kept: usize, next: &[i32]) -> Result<String, JsValue> {
    let cell = |at: usize| Some(Cell::saturating(*next.get(at)?, *next.get(at + 1)?));
    let (game, next) = (game.read(), cell(0).zip(cell(2)).map(|(from, to)| Move { from, to }));
    contrast::with_moves(&game, kept, next).map_err(|problem| diagnostic(&problem, &game, "en"))
}
