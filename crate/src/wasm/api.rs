//! Exports of the API build: the two judges, stateless.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::Lang;
use crate::capture::Rules;
use crate::statues::{StatuesResult, solve_batch};

#[wasm_bindgen]
extern "C" {
    /// Makes a `StatuesResult` in one call. Field by field, that takes longer than solving.
    #[wasm_bindgen(
        typescript_type = "{ make(route: Uint8Array, warnings?: Diagnostic[]): StatuesResult }"
    )]
    pub type Results;

    /// `route` has the column and then the row of each cell.
    #[wasm_bindgen(method)]
    fn make(this: &Results, route: &[u8], warnings: JsValue) -> JsValue;
}

/// Solves a Statues text.
#[wasm_bindgen(unchecked_return_type = "StatuesResult")]
pub fn solve_statues(text: &str, chinese: bool, results: &Results) -> Result<JsValue, JsValue> {
    let lang = if chinese { Lang::Zh } else { Lang::En };
    let StatuesResult { route, warnings, .. } = crate::solve_statues(text, lang)?;
    let route: Vec<_> = route.into_iter().map(|cell| [cell.col, cell.row]).collect();
    let warnings = if warnings.is_empty() { JsValue::UNDEFINED } else { to_js(&warnings) };
    Ok(results.make(route.as_flattened(), warnings))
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
