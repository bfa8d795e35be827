//! Exports of the API build: the two judges, stateless.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::text::Text;
use super::{list_to_js, to_js};
use crate::capture::{CaptureResult, Rules};
use crate::statues::{StatuesResult, solve_batch};
use crate::{Diagnostic, Lang};

#[wasm_bindgen]
extern "C" {
    /// Makes a `StatuesResult` in one call. Field by field, that takes longer than solving.
    #[wasm_bindgen(
        typescript_type = "{ make(route: Uint8Array, warnings?: Diagnostic[]): StatuesResult }"
    )]
    pub type Results;

    /// `route` has the column and then the row of each cell.
    #[wasm_bindgen(method)]
    fn make(
        this: &Results,
        route: &[u8],
        warnings: Option<Vec<Ts<Diagnostic>>>,
    ) -> Ts<StatuesResult>;
}

/// Solves a Statues text.
#[wasm_bindgen]
pub fn solve_statues(
    text: &Text,
    chinese: bool,
    results: &Results,
) -> Result<Ts<StatuesResult>, Diagnostic> {
    let lang = if chinese { Lang::Zh } else { Lang::En };
    let StatuesResult { route, warnings, .. } = crate::solve_statues(&text.read(), lang)?;
    let route: Vec<_> = route.into_iter().map(|cell| [cell.col, cell.row]).collect();
    Ok(results.make(route.as_flattened(), (!warnings.is_empty()).then(|| list_to_js(&warnings))))
}

/// Plays a game's text.
#[wasm_bindgen]
pub fn apply_moves(
    text: &Text,
    allow_jumps: bool,
    lang: &str,
) -> Result<Ts<CaptureResult>, Diagnostic> {
    Ok(to_js(&crate::apply_moves(&text.read(), Rules { allow_jumps }, Lang::from_tag(lang))?))
}

/// Solves contest boards in bulk. To fill the caller's array is quicker than to make a new one.
#[wasm_bindgen]
pub fn solve_statues_batch(boards: &[u64], verdicts: &mut [u8]) {
    solve_batch(boards, verdicts);
}
