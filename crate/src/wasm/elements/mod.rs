//! Exports of the elements' build. Offsets here are in UTF-16 units.
//!
//! Plain data goes out as the types that tsify writes. What comes in is one of wasm-bindgen's own
//! classes or enums, since serde's deserializer would add a third to the embed.

mod action;
mod bands;
mod canvas;
mod data;
mod handle;
mod mirror;
mod texts;
mod view;

use wasm_bindgen::prelude::*;

use crate::Cell;

/// Several kilobytes smaller than the default, which counts in an embed.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    /// A [`Cell`], as JavaScript has it.
    #[wasm_bindgen(typescript_type = "Cell")]
    pub type JsCell;
    #[wasm_bindgen(method, getter)]
    fn col(this: &JsCell) -> f64;
    #[wasm_bindgen(method, getter)]
    fn row(this: &JsCell) -> f64;
}

impl From<&JsCell> for Cell {
    fn from(cell: &JsCell) -> Self {
        Self::saturating(cell.col() as i32, cell.row() as i32)
    }
}
