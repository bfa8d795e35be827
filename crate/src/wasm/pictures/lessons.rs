//! A board as a fenced block, and a lesson with pictures in place of its boards.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::lesson::{self, Format, Illustrated};
use crate::text::{MAX_BYTES, too_large};
use crate::wasm::text::Text;
use crate::wasm::to_js;
use crate::{Lang, Puzzle};

/// A text over the limit would arrive cut short.
fn whole(text: &Text, lang: Lang) -> Result<String, JsValue> {
    let text = text.read();
    if text.len() > MAX_BYTES { Err(too_large().locate("", lang).into()) } else { Ok(text) }
}

/// A fenced block that holds `text`. If it `seals`, no answer can be read in it.
#[wasm_bindgen]
pub fn lesson_block(puzzle: Ts<Puzzle>, text: &Text, seals: bool) -> Result<String, JsValue> {
    let block = if seals { lesson::sealed_block } else { lesson::block };
    Ok(block(puzzle.to_rust().map_err(JsError::from)?, &whole(text, Lang::En)?))
}

/// `markdown` with a picture for each board, as `gridplay render` writes it for `NAME.md`.
#[wasm_bindgen]
pub fn lesson_pictures(
    markdown: &Text,
    name: &str,
    format: Ts<Format>,
    lang: &str,
) -> Result<Ts<Illustrated>, JsValue> {
    let (format, lang) = (format.to_rust().map_err(JsError::from)?, Lang::from_tag(lang));
    Ok(to_js(&lesson::illustrate(&whole(markdown, lang)?, name, format, lang)?))
}

/// The same as `gridplay render --luogu` writes it.
#[wasm_bindgen]
pub fn lesson_for_luogu(
    markdown: &Text,
    name: &str,
    lang: &str,
) -> Result<Ts<Illustrated>, JsValue> {
    let lang = Lang::from_tag(lang);
    Ok(to_js(&lesson::illustrate_for_luogu(&whole(markdown, lang)?, name, lang)?))
}
