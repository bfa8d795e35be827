//! The only place that knows JavaScript. Each Cargo feature `wasm-*` is one build.

#[cfg(feature = "wasm-api")]
mod api;
#[cfg(feature = "wasm-author")]
mod author;
#[cfg(feature = "wasm-elements")]
mod elements;
#[cfg(feature = "wasm-engine")]
mod engine;
#[cfg(feature = "wasm-hunt")]
mod hunt;
#[cfg(feature = "wasm-markdown")]
mod markdown;
#[cfg(feature = "wasm-pictures")]
mod pictures;
#[cfg_attr(feature = "wasm-markdown", allow(dead_code, reason = "a lesson has no limit here"))]
mod text;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Diagnostic;

/// Makes a panic throw what a trap would, but with its message and its place.
#[wasm_bindgen(start, private)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_val(js_sys::WebAssembly::RuntimeError::new(&panic.to_string()).into())
    }));
}

/// `value` as plain objects, with `null` for what is missing.
fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    Ts::new_unchecked(value.serialize(&serializer).unwrap_or(JsValue::NULL))
}

/// [`to_js`] for each of `values`.
#[allow(dead_code, reason = "only some builds use it")]
fn list_to_js<T: Serialize + Tsify>(values: &[T]) -> Vec<Ts<T>> {
    values.iter().map(to_js).collect()
}

/// An `Error` that says `sentence`.
#[allow(dead_code, reason = "only some builds use it")]
fn error(sentence: String) -> JsValue {
    JsError::new(&sentence).into()
}

/// An `Error` with the diagnostic's fields.
impl From<Diagnostic> for JsValue {
    fn from(diagnostic: Diagnostic) -> Self {
        let error = js_sys::Error::new(&diagnostic.message);
        js_sys::Object::assign(&error, to_js(&diagnostic).js_value().unchecked_ref()).into()
    }
}

/// An `Error` with a diagnostic's fields, for a text that is wrong.
#[allow(dead_code, reason = "only some builds use it")]
fn diagnostic(problem: &crate::Problem, text: &str, lang: &str) -> JsValue {
    problem.locate(text, crate::Lang::from_tag(lang)).into()
}
