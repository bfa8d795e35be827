//! Exports of the API build: the two judges, stateless.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::Lang;
use crate::capture::Rules;
use crate::statues::solve_batch;

/// Solves a Statues text.
#[wasm_bindgen(unchecked_return_type = "StatuesResult")]
pub fn solve_statues(text: &str, lang: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&crate::solve_statues(text, Lang::from_tag(lang))?))
}

/// Plays a game's text.
#[wasm_bindgen(unchecked_return_type = "CaptureResult")]
pub fn apply_moves(text: &str, allow_jumps: bool, lang: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&crate::apply_moves(text, Rules { allow_jumps }, Lang::from_tag(lang))?))
}

/// Solves contest boards in bulk.
#[wasm_bindgen]
pub fn solve_statues_batch(boards: &[u64]) -> Vec<u8> {
    let mut verdicts = vec![0; boards.len()];
    solve_batch(boards, &mut verdicts);
    verdicts
}
