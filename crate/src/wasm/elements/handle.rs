//! An open puzzle, as the elements see it. Offsets here are in UTF-16 units.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas;
use crate::capture::{self, CaptureDocument, Rules};
use crate::document::{Action, Document, Overlays, View};
use crate::scene::{Color, Mark, MarkKind, Point, Scene, Theme};
use crate::statues::StatuesDocument;
use crate::text::{Span, byte_offset, utf16_offset};
use crate::wasm::to_js;
use crate::{Cell, Lang};

#[wasm_bindgen]
extern "C" {
    /// A computed style: all that is needed of `CSSStyleDeclaration`.
    #[wasm_bindgen(typescript_type = "CSSStyleDeclaration")]
    pub type Style;

    #[wasm_bindgen(method, js_name = getPropertyValue)]
    fn get(this: &Style, name: &str) -> JsValue;
}

/// Text to put in place of a range, in UTF-16 units.
#[derive(Serialize, Tsify)]
struct TextEdit<'a> {
    from: u32,
    to: u32,
    insert: &'a str,
}

/// What an action does: edits of the text as it was, in order, and the step to show next.
#[derive(Serialize, Tsify)]
struct TextChange<'a> {
    #[tsify(type = "TextEdit[]")]
    edits: Vec<TextEdit<'a>>,
    step: u32,
}

/// The step on show.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Moment<'a> {
    /// What happened and why, a sentence each.
    notes: &'a [String],
    /// The comment on the step's line.
    caption: &'a str,
    /// Where the step is written, in UTF-16 units.
    offset: Option<u32>,
    /// The letter of whoever may move now: `M`, `h` or `l`.
    mover: Option<&'a str>,
    /// The letter on each cell, in reading order.
    letters: String,
}

/// What `K` says, where it is, and how many whole moves are written.
#[derive(Serialize, Tsify)]
struct Tally {
    stated: u32,
    from: u32,
    to: u32,
    written: u32,
}

/// A puzzle's text, all that is derived from it, and the scene on show.
#[wasm_bindgen]
pub struct Handle {
    document: Box<dyn Document>,
    result: JsValue,
    lang: Lang,
    scene: Scene,
}

#[wasm_bindgen]
impl Handle {
    /// Opens a Statues text.
    pub fn statues(text: String, playing: bool, lang: &str) -> Result<Handle, JsValue> {
        let lang = Lang::from_tag(lang);
        let document = StatuesDocument::open(text, playing, lang)?;
        Ok(Self::new(to_js(&document.result(lang)), Box::new(document), lang))
    }

    /// Opens a game's text.
    pub fn capture(text: String, allow_jumps: bool, lang: &str) -> Result<Handle, JsValue> {
        let lang = Lang::from_tag(lang);
        let document = CaptureDocument::open(text, Rules { allow_jumps }, lang)?;
        Ok(Self::new(to_js(&document.result(lang)), Box::new(document), lang))
    }

    fn new(result: JsValue, document: Box<dyn Document>, lang: Lang) -> Self {
        Self { document, result, lang, scene: Scene::default() }
    }

    /// The judge's answer.
    #[wasm_bindgen(unchecked_return_type = "StatuesResult | CaptureResult")]
    pub fn result(&self) -> JsValue {
        self.result.clone()
    }

    /// What holds for every step.
    #[wasm_bindgen(unchecked_return_type = "Overview")]
    pub fn overview(&self) -> JsValue {
        to_js(&self.document.overview(self.lang))
    }

    /// What there is to say about `step`.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self, step: usize, overlays: &str) -> JsValue {
        let moment = self.document.moment(step, Overlays::named(overlays), self.lang);
        let mut letter = [0; 4];
        to_js(&Moment {
            notes: &moment.notes,
            caption: self.document.caption(&moment),
            offset: moment.span.map(|span| utf16_offset(self.document.text(), span.start)),
            mover: moment.mover.map(|mover| &*mover.encode_utf8(&mut letter)),
            letters: self.document.letters(step),
        })
    }

    /// Where the piece on a cell may go at `step`.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn targets(&self, step: usize, col: u8, row: u8) -> JsValue {
        to_js(&self.document.targets(step, Cell::new(col, row)))
    }

    /// The last step written on or above the line at `offset`.
    #[wasm_bindgen(js_name = stepAt)]
    pub fn step_at(&self, offset: u32) -> usize {
        self.document.step_at(byte_offset(self.document.text(), offset))
    }

    /// How the text must change for an action at `step`. The action is a letter to put on the
    /// cell `(a, b)`, or a word with the numbers that it needs.
    #[wasm_bindgen(unchecked_return_type = "TextChange | null")]
    pub fn edit(&self, step: usize, action: &str, a: u32, b: u8, c: u8, d: u8) -> JsValue {
        let cell = Cell::new(a as u8, b);
        let action = match action {
            "move" => Action::Move(cell, Cell::new(c, d)),
            "truncate" => Action::Truncate,
            "resize" => Action::Resize(a as u8, b),
            "clear" => Action::Clear,
            "scatter" => Action::Scatter(a),
            "swap" => Action::SwapTurn,
            "here" => Action::StartHere,
            letter if letter.len() == 1 => Action::Put(cell, letter.as_bytes()[0].into()),
            _ => return JsValue::NULL,
        };
        let Some(change) = self.document.edit(step, action) else { return JsValue::NULL };
        let (mut edits, mut byte, mut units) = (Vec::new(), 0, 0);
        let mut advance = |to: usize| {
            units += utf16_offset(Span::new(byte, to).of(self.document.text()), to);
            byte = to;
            units
        };
        for edit in &change.edits {
            let (from, to) = (advance(edit.span.start), advance(edit.span.end));
            edits.push(TextEdit { from, to, insert: &edit.insert });
        }
        to_js(&TextChange { edits, step: change.step as u32 })
    }

    /// Makes the scene of `step` the one on show. The piece on `(col, row)`, unless `col` is 0,
    /// is held at `(x, y)`.
    #[allow(clippy::too_many_arguments)]
    pub fn compose(
        &mut self,
        step: usize,
        overlays: &str,
        backdrop: bool,
        col: u8,
        row: u8,
        x: f32,
        y: f32,
    ) {
        let held = (col > 0).then_some((Cell::new(col, row), Point::new(x, y)));
        let overlays = Overlays::named(overlays);
        self.scene = self.document.scene(View { step, overlays, backdrop, held });
    }

    /// Adds a mark to the scene on show. One of an unknown kind is left out.
    #[allow(clippy::too_many_arguments)]
    pub fn mark(&mut self, kind: &str, color: &str, text: &str, a: u8, b: u8, c: u8, d: u8) {
        if let Some(kind) = MarkKind::named(kind) {
            let color = Color::named(color).unwrap_or(Color::Good);
            self.scene.mark(Mark { kind, cell: Cell::new(a, b), to: Cell::new(c, d), color, text });
        }
    }

    /// Paints the scene on show as it is at `time`, with the CSS variables of `style`.
    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        pixels: f32,
        time: f32,
        dark: bool,
        style: &Style,
    ) -> Result<(), JsValue> {
        let theme = if dark { Theme::Dark } else { Theme::Light };
        let mut palette = Vec::new();
        for color in &Color::ALL {
            let custom = style.get(&(String::from("--gridplay-") + color.name()));
            palette.push(if custom.is_falsy() { color.hex(theme).into() } else { custom });
        }
        canvas::paint(&self.scene, context, pixels, time, &palette)
    }
}

/// The width of the frame round a board of this size, in cells.
#[wasm_bindgen]
pub fn margin(width: u8, height: u8) -> f32 {
    Scene::margin_for(width, height)
}

/// Counts the moves of a game's text that has a `K`, without playing them.
#[wasm_bindgen(unchecked_return_type = "Tally | null")]
pub fn tally(text: &str) -> JsValue {
    to_js(&capture::tally(text).map(|tally| Tally {
        stated: tally.stated as u32,
        from: utf16_offset(text, tally.span.start),
        to: utf16_offset(text, tally.span.end),
        written: tally.written as u32,
    }))
}
