//! A board's text, kept on this side so that only its changes have to cross.

use wasm_bindgen::prelude::*;

use crate::text::{MAX_BYTES, Span, byte_offset};
use crate::wasm::text::Text;

/// A copy of a text that JavaScript has. Encoding a long one takes more time than reading it.
#[wasm_bindgen]
pub struct Mirror {
    text: String,
}

#[wasm_bindgen]
impl Mirror {
    /// A copy of `text`, or of one that is too large, enough to tell so.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &Text) -> Self {
        Self { text: text.read() }
    }

    /// Puts `insert` in place of a range of whole characters, and says whether it could. It cannot
    /// if the text was too large to be copied whole.
    pub fn splice(&mut self, from: u32, to: u32, insert: &Text) -> bool {
        let old = self.text.as_str();
        if old.len() > MAX_BYTES {
            return false;
        }
        let head = Span::new(0, byte_offset(old, from)).of(old);
        let rest = Span::new(head.len(), old.len()).of(old);
        let tail = Span::new(byte_offset(rest, to - from), rest.len()).of(rest);
        let insert = insert.read();
        let mut text = String::with_capacity(head.len() + insert.len() + tail.len());
        for part in [head, &insert, tail] {
            text += part;
        }
        self.text = text;
        true
    }
}

impl Mirror {
    pub(super) fn text(&self) -> &str {
        &self.text
    }
}
