//! Statues: traces and generated boards.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::mistakes::{BoardQuery, open};
use super::refusal;
use crate::Lang;
use crate::picture::{Kind, Picture};
use crate::statues::engine::{
    self, CodeLanguage, Listing, MethodTotal, StepView, Trace, TraceStep,
};
use crate::statues::{Board, Form, parse};
use crate::wasm::text::Text;
use crate::wasm::{list_to_js, to_js};

fn read_board(text: &Text, lang: &str) -> Result<Board, JsValue> {
    let text = text.read();
    Ok(parse(&text).map_err(|problem| problem.locate(&text, Lang::from_tag(lang)))?.board)
}

/// Runs `method` to `step`, from 0, or to its last step if there are fewer.
#[wasm_bindgen]
pub fn trace_step(
    text: &Text,
    #[wasm_bindgen(unchecked_param_type = "Method")] method: &str,
    step: f64,
    lang: &str,
) -> Result<Ts<TraceStep>, JsValue> {
    let method = method.parse().map_err(|message| refusal(message, Lang::from_tag(lang)))?;
    Ok(to_js(&Trace::new(read_board(text, lang)?, method).seek(step as usize)))
}

/// The same step of an 8×8 board, with all that a board shows of it beside a listing in `code`.
#[wasm_bindgen]
pub fn trace_view(
    text: &Text,
    #[wasm_bindgen(unchecked_param_type = "Method")] method: &str,
    step: f64,
    #[wasm_bindgen(unchecked_param_type = "CodeLanguage")] code: &str,
    hides_verdict: bool,
    lang: &str,
) -> Result<Ts<StepView>, JsValue> {
    let (board, lang) = (read_board(text, lang)?, Lang::from_tag(lang));
    let method = method.parse().map_err(|message| refusal(message, lang))?;
    let listing = Listing { method, language: CodeLanguage::named(code) };
    let step = Trace::new(board.clone(), method).seek(step as usize);
    Ok(to_js(&StepView::new(&board, listing, step, hides_verdict, lang)))
}

/// The key steps of the board's search as SVG, for paper. A question has none.
#[wasm_bindgen]
pub fn search_sheet(text: &Text, query: &BoardQuery) -> Result<Option<String>, JsValue> {
    let (study, presentation, lang) = open(text, query)?;
    if presentation.search.is_none() {
        return Ok(None);
    }
    let picture = Picture { kind: Kind::Sheet(0), first: 0, ..presentation.picture(lang) };
    let svg = presentation.series(&study, &picture).and_then(|series| series.draw(&picture));
    svg.map(Some).map_err(|message| refusal(message, lang))
}

/// The most steps that a trace takes.
#[wasm_bindgen]
pub fn trace_cap() -> usize {
    engine::MAX_STEPS
}

/// Runs all four methods to their end.
#[wasm_bindgen]
pub fn compare_methods(text: &Text, lang: &str) -> Result<Vec<Ts<MethodTotal>>, JsValue> {
    Ok(list_to_js(&engine::compare_methods(&read_board(text, lang)?)))
}

/// The text of the contest board of this difficulty for `seed`.
#[wasm_bindgen]
pub fn generate_statues(
    #[wasm_bindgen(unchecked_param_type = "Difficulty")] difficulty: &str,
    seed: u32,
    lang: &str,
) -> Result<String, JsValue> {
    let difficulty =
        difficulty.parse().map_err(|message| refusal(message, Lang::from_tag(lang)))?;
    Ok(engine::generate(difficulty, seed).print(Form::CODEFORCES))
}
