//! Exports of the elements' build: one handle for each open puzzle.

mod canvas;
mod handle;
mod json;

pub use json::to_js;

/// Several kilobytes smaller than the default, which counts in an embed.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
