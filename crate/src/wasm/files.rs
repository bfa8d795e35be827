//! The export of the files build. It stands alone, as its decoder's tables are larger than the engine.

use wasm_bindgen::prelude::*;

use crate::{Diagnostic, Lang};

/// The text in a file's bytes.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], lang: &str) -> Result<String, Diagnostic> {
    crate::text::decode(bytes, Lang::from_tag(lang))
}
