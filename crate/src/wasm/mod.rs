//! The only place that knows JavaScript. Each Cargo feature `wasm-*` is one build.

#[cfg(feature = "wasm-api")]
mod api;
#[cfg(feature = "wasm-elements")]
mod elements;
#[cfg(feature = "wasm-engine")]
mod engine;
#[cfg(feature = "wasm-engine")]
mod mistakes;
#[cfg(feature = "wasm-engine")]
mod pictures;

use wasm_bindgen::prelude::*;

#[cfg(feature = "wasm-elements")]
use self::elements::to_js;
use crate::Diagnostic;

/// `value` as plain objects, with `null` for what is missing.
#[cfg(not(feature = "wasm-elements"))]
fn to_js(value: &impl serde::Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

/// An `Error` with the diagnostic's fields.
impl From<Diagnostic> for JsValue {
    fn from(diagnostic: Diagnostic) -> Self {
        let error = js_sys::Error::new(&diagnostic.message);
        js_sys::Object::assign(&error, to_js(&diagnostic).unchecked_ref()).into()
    }
}
