//! Statues: traces and generated boards.

use wasm_bindgen::prelude::*;

use super::{diagnostic, refusal};
use crate::statues::engine::{self, Trace};
use crate::statues::{Board, Form, parse};
use crate::wasm::to_js;

fn read_board(text: &str, lang: &str) -> Result<Board, JsValue> {
    Ok(parse(text).map_err(|problem| diagnostic(&problem, text, lang))?.board)
}

/// A search method running on a Statues board.
#[wasm_bindgen]
pub struct StatuesTrace(Trace);

#[wasm_bindgen]
impl StatuesTrace {
    /// Starts `method` on the board of `text`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &str,
        #[wasm_bindgen(unchecked_param_type = "Method")] method: &str,
        lang: &str,
    ) -> Result<StatuesTrace, JsValue> {
        let method = method.parse().map_err(|message| refusal(message, lang))?;
        Ok(Self(Trace::new(read_board(text, lang)?, method)))
    }

    /// Goes to `step`, from 0, or to the last if there are fewer. Going back runs the method again.
    #[wasm_bindgen(unchecked_return_type = "TraceStep")]
    pub fn seek(&mut self, step: f64) -> JsValue {
        to_js(&self.0.seek(step as usize))
    }
}

/// Runs all four methods to their end.
#[wasm_bindgen(unchecked_return_type = "MethodTotal[]")]
pub fn compare_methods(text: &str, lang: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&engine::compare_methods(&read_board(text, lang)?).as_slice()))
}

/// The text of the contest board of this difficulty for `seed`.
#[wasm_bindgen]
pub fn generate_statues(
    #[wasm_bindgen(unchecked_param_type = "Difficulty")] difficulty: &str,
    seed: u32,
    lang: &str,
) -> Result<String, JsValue> {
    let difficulty = difficulty.parse().map_err(|message| refusal(message, lang))?;
    Ok(engine::generate(difficulty, seed).print(Form::CODEFORCES))
}
