//! Pictures, for the Embed dialog and the list of saved work.

use std::collections::BTreeMap;

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::document::Document;
use crate::hunt::contrast::{self, Contrast, Smallest, mistake_named, with_input};
use crate::lesson::FirstPicture;
use crate::picture::{Frame, Kind, Picture, Series};
use crate::puzzle::Puzzle;
use crate::study::{Presentation, Question};
use crate::wasm::text::Text;
use crate::wasm::{error, list_to_js, to_js};
use crate::{Lang, Message};

/// What a picture makes of its steps.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PictureKind {
    Step,
    Sheet,
    Animation,
}

/// What to draw.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PictureRequest {
    puzzle: Puzzle,
    /// Over the text's own. They say which line and step are drawn, and what is kept secret.
    #[tsify(type = "Partial<Record<string, string>>")]
    options: BTreeMap<String, String>,
    kind: PictureKind,
    /// The steps of a sheet or an animation.
    first: f64,
    last: f64,
    /// How long each step of an animation lasts.
    step_ms: u32,
    title: String,
    /// Whether each step has its caption and notes under it.
    notes: bool,
}

/// What `draw` makes of the puzzle in `text`.
fn fulfil<T>(
    text: &Text,
    request: Ts<PictureRequest>,
    lang: &str,
    draw: impl Fn(&Series, &Picture) -> Result<T, Message>,
) -> Result<T, JsValue> {
    let (request, lang) = (request.to_rust().map_err(JsError::from)?, Lang::from_tag(lang));
    let overrides = request.options.iter().collect();
    let open = |text| Presentation::open(request.puzzle, text, &overrides, lang);
    let (mut study, mut presentation) = open(text.read())?;
    let mut step = presentation.picture(lang);
    if let Some(contrast) = Contrast::shown(&study, &presentation, lang).map_err(error)? {
        // The mistaken program may go on after the step at which the rules stop.
        let asked = request.options.get("step").and_then(|it| it.parse::<usize>().ok());
        step.first = asked.unwrap_or(step.first).min(contrast.last_step());
    }
    let is_counter_example = presentation.question == Some(Question::CounterExample);
    let is_answer = is_counter_example && !presentation.is_secret;
    let range =
        Picture { first: request.first as usize, last: Some(request.last as usize), ..step };
    let picture = match request.kind {
        _ if presentation.is_secret => step,
        PictureKind::Step => step,
        PictureKind::Sheet => Picture { kind: Kind::Sheet(0), ..range },
        PictureKind::Animation => Picture { kind: Kind::Animation(request.step_ms), ..range },
    };
    let prompt = presentation.prompt(&study, lang).filter(|_| presentation.is_secret);
    let heading = [request.title].into_iter().filter(|title| !title.is_empty()).chain(prompt);
    let to_expose = mistake_named(request.puzzle, &presentation.mistake, lang).ok();
    let to_expose = to_expose.filter(|_| is_counter_example).map(|it| format!("✗ {}", it.name));
    let title = Vec::from_iter(heading.chain(to_expose)).join(" · ");
    let picture = Picture { title: &title, notes: request.notes, ..picture };
    let (series, picture) = if is_answer {
        // The answer to a counter-example is not in its text: it is the smallest one.
        let smallest = Smallest::of(request.puzzle, &presentation.mistake, lang).map_err(error)?;
        let input = smallest.input.ok_or_else(|| error(smallest.sentence))?;
        (study, presentation) = open(with_input(study.text(), &input))?;
        let contrast = Contrast::of(&study, &presentation.mistake, lang).map_err(error)?;
        let kind = if picture.kind == Kind::Step { Kind::Sheet(0) } else { picture.kind };
        let picture = Picture { kind, ..picture };
        (contrast.series(&contrast.key_steps(0), &picture), picture)
    } else {
        (contrast::series(&study, &presentation, &picture).map_err(error)?, picture)
    };
    draw(&series, &picture).map_err(|refusal| error(refusal.text(lang)))
}

/// An SVG file of the puzzle in `text`.
#[wasm_bindgen]
pub fn draw_picture(
    text: &Text,
    request: Ts<PictureRequest>,
    lang: &str,
) -> Result<String, JsValue> {
    fulfil(text, request, lang, |series, it| series.draw(it))
}

/// The same picture as still frames of one size, for a GIF.
#[wasm_bindgen]
pub fn draw_frames(
    text: &Text,
    request: Ts<PictureRequest>,
    lang: &str,
) -> Result<Vec<Ts<Frame>>, JsValue> {
    Ok(list_to_js(&fulfil(text, request, lang, |series, it| series.film(it))?))
}

/// A board on a page.
#[derive(Deserialize, Tsify)]
pub struct BoardRequest {
    puzzle: Puzzle,
    /// Its attributes, which stand over the text's own options.
    #[tsify(type = "Partial<Record<string, string>>")]
    options: BTreeMap<String, String>,
}

/// What a page shows of that board until its script has run.
#[wasm_bindgen]
pub fn first_picture(
    text: &Text,
    request: Ts<BoardRequest>,
    lang: &str,
) -> Result<Ts<FirstPicture>, JsValue> {
    let BoardRequest { puzzle, options } = request.to_rust().map_err(JsError::from)?;
    let (overrides, lang) = (options.iter().collect(), Lang::from_tag(lang));
    Ok(to_js(&FirstPicture::of(puzzle, text.read(), &overrides, lang)?))
}
