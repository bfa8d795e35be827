//! An open puzzle, as a board sees it.

use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::action::Action;
use super::view::{OverlayNames, View};
use super::{JsCell, canvas};
use crate::capture::{Rules, Side};
use crate::document::{Overview, Progress, Tone};
use crate::puzzle::{Judgement, Opened, Puzzle, Reading};
use crate::scene::{Color, Theme};
use crate::statues;
use crate::text::{Span, byte_offset, utf16_offset};
use crate::wasm::text::Text;
use crate::wasm::to_js;
use crate::{Cell, Diagnostic, Lang};

#[wasm_bindgen]
extern "C" {
    /// A computed style: all that is needed of `CSSStyleDeclaration`.
    #[wasm_bindgen(typescript_type = "CSSStyleDeclaration")]
    pub type Style;

    #[wasm_bindgen(method, js_name = getPropertyValue)]
    fn get(this: &Style, name: &str) -> JsValue;
}

/// What the steps of a Statues board follow.
#[wasm_bindgen]
pub enum Walk {
    /// The `route` lines if there are any, and else the solution.
    Written = "written",
    /// The `route` lines, even if there are none yet.
    Attempt = "attempt",
    /// The shortest route.
    Solution = "solution",
}

/// Text to put in place of a range, in UTF-16 units.
#[derive(Serialize, Tsify)]
pub struct TextEdit {
    from: u32,
    to: u32,
    insert: String,
}

/// What an action does.
#[derive(Serialize, Tsify)]
pub struct TextChange {
    /// Edits of the text as it was, in order.
    edits: Vec<TextEdit>,
    /// The step to show next.
    step: u32,
    /// Whether it starts a different puzzle.
    fresh: bool,
}

/// The step on show.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Moment {
    /// What happened and why, a sentence each.
    notes: Vec<String>,
    /// The comment on the step's line.
    caption: String,
    /// Where the step is written, in UTF-16 units.
    offset: Option<u32>,
    /// The letter of whoever may move now: `M`, `h` or `l`.
    mover: Option<String>,
    /// The letter on each cell, in reading order.
    letters: String,
}

/// A step, as a list of moves shows it.
#[derive(Serialize, Tsify)]
pub struct Entry {
    from: Cell,
    to: Cell,
    /// Whose move it was; or in Statues, how it ended. An illegal move is `bad`.
    tone: Tone,
    /// The comment on its line.
    caption: String,
}

pub(super) fn puzzle_of(name: Ts<Puzzle>) -> Puzzle {
    name.js_value().as_string().as_deref().and_then(Puzzle::named).expect("the name is a puzzle's")
}

/// A puzzle's text, and all that is derived from it.
#[wasm_bindgen]
pub struct Handle {
    document: Opened,
    lang: Lang,
}

#[wasm_bindgen]
impl Handle {
    /// Reads `text`. If it is malformed, this throws an `Error` with a `Diagnostic`'s fields.
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: Ts<Puzzle>,
        text: &Text,
        allow_jumps: bool,
        walk: Walk,
        lang: &str,
    ) -> Result<Self, Diagnostic> {
        let walk = match walk {
            Walk::Attempt => statues::Walk::Attempt,
            Walk::Solution => statues::Walk::Solution,
            _ => statues::Walk::Written,
        };
        let (reading, lang) =
            (Reading { rules: Rules { allow_jumps }, walk }, Lang::from_tag(lang));
        Ok(Self { document: puzzle_of(puzzle).open(text.read(), reading, lang)?, lang })
    }

    /// The judge's answer.
    pub fn result(&self) -> Ts<Judgement> {
        to_js(&self.document.judge(self.lang))
    }

    /// What holds for every step.
    pub fn overview(&self) -> Ts<Overview> {
        to_js(&self.document.overview(self.lang))
    }

    /// How the game stands, if the steps are a player's attempt.
    pub fn progress(&self) -> Option<Ts<Progress>> {
        self.document.progress(self.lang).as_ref().map(to_js)
    }

    /// Whether the text has a player's attempt, be it on show or not.
    #[wasm_bindgen(js_name = hasAttempt)]
    pub fn has_attempt(&self) -> bool {
        self.document.has_attempt()
    }

    /// What there is to say about `step`.
    pub fn moment(&self, step: usize, overlays: &OverlayNames) -> Ts<Moment> {
        let moment = self.document.moment(step, overlays.into(), self.lang);
        to_js(&Moment {
            caption: self.document.caption(&moment).to_owned(),
            offset: moment.span.map(|span| utf16_offset(self.document.text(), span.start)),
            mover: moment.mover.map(String::from),
            letters: self.document.letters(step),
            notes: moment.notes,
        })
    }

    /// The move that leads to `step`, if one does.
    pub fn entry(&self, step: usize) -> Option<Ts<Entry>> {
        let entry = self.document.entry(step)?;
        let caption = entry.caption.to_owned();
        Some(to_js(&Entry { from: entry.from, to: entry.to, tone: entry.tone, caption }))
    }

    /// In a game of two sides, whose turn it is at `step`, or would be if the game went on.
    pub fn turn(&self, step: usize) -> Option<Ts<Side>> {
        let Opened::Capture(game) = &self.document else { return None };
        Some(to_js(&game.position(step).to_move()))
    }

    /// Where the piece on `from` may go at `step`.
    #[wasm_bindgen(unchecked_return_type = "Cell[]")]
    pub fn targets(&self, step: usize, from: &JsCell) -> Array {
        self.document.targets(step, from.into()).iter().map(|cell| to_js(cell).js_value()).collect()
    }

    /// Why the piece on `from` may not go to `to` at `step`, if the move itself is at fault.
    pub fn refusal(&self, step: usize, from: &JsCell, to: &JsCell) -> Option<String> {
        Some(self.document.refusal(step, from.into(), to.into())?.text(self.lang))
    }

    /// The last step written on or above the line at `offset`.
    #[wasm_bindgen(js_name = stepAt)]
    pub fn step_at(&self, offset: u32) -> usize {
        self.document.step_at(byte_offset(self.document.text(), offset))
    }

    /// How the text must change for `action` at `step`, unless the action is not possible.
    pub fn edit(&self, step: usize, action: Action) -> Option<Ts<TextChange>> {
        let change = self.document.edit(step, action.0)?;
        let (mut byte, mut units) = (0, 0);
        let mut advance = |to: usize| {
            units += utf16_offset(Span::new(byte, to).of(self.document.text()), to);
            byte = to;
            units
        };
        let edits = change.edits.into_iter().map(|edit| TextEdit {
            from: advance(edit.span.start),
            to: advance(edit.span.end),
            insert: edit.insert,
        });
        let (step, fresh) = (change.step as u32, action.is_fresh());
        Some(to_js(&TextChange { edits: edits.collect(), step, fresh }))
    }

    /// Paints `view` as it is at `time`, `pixels` wide, with the CSS variables of `style`.
    pub fn paint(
        &self,
        view: View,
        time: f32,
        context: &CanvasRenderingContext2d,
        pixels: f32,
        dark: bool,
        style: &Style,
    ) -> Result<(), JsValue> {
        let theme = if dark { Theme::Dark } else { Theme::Light };
        let palette = Color::ALL.map(|color| {
            let custom = style.get(&format!("--gridplay-{}", color.name()));
            if custom.is_falsy() { color.hex(theme).into() } else { custom }
        });
        canvas::paint(&view.scene(&*self.document), context, pixels, time, &palette)
    }
}
