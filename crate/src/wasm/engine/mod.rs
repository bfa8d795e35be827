//! Exports of the engine build: analysis, the opponent, traces, mistakes and generated puzzles.

mod capture;
mod mistakes;
mod searches;
mod statues;

use wasm_bindgen::prelude::*;

use crate::{Lang, Message};

/// An `Error` with a `code`, for an argument that is wrong.
fn refusal(message: Message, lang: Lang) -> JsValue {
    let error = js_sys::Error::new(&message.text(lang));
    // Setting a property of a new error cannot fail.
    let _ = js_sys::Reflect::set(&error, &"code".into(), &message.code().into());
    error.into()
}
