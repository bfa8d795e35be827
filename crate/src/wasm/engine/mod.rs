//! Exports of the engine build: analysis, traces, generated puzzles, hunts and pictures.

mod analysis;
mod capture;
mod hunt;
mod lessons;
mod mistakes;
mod pictures;
mod searches;
mod statues;

use wasm_bindgen::prelude::*;

use crate::{Lang, Message, Problem};

/// An `Error` with a `code`, for an argument that is wrong.
fn refusal(message: Message, lang: &str) -> JsValue {
    let error = js_sys::Error::new(&message.text(Lang::from_tag(lang)));
    // Setting a property of a new error cannot fail.
    let _ = js_sys::Reflect::set(&error, &"code".into(), &message.code().into());
    error.into()
}

/// An `Error` with a diagnostic's fields, for a text that is wrong.
fn diagnostic(problem: &Problem, text: &str, lang: &str) -> JsValue {
    problem.locate(text, Lang::from_tag(lang)).into()
}
