//! A puzzle's text, on its way in from JavaScript.

use wasm_bindgen::prelude::*;

use crate::text::MAX_BYTES;

/// Room for the longest text and one character more, which is enough to refuse a longer one.
const MAX_ROOM: usize = MAX_BYTES + 4;

#[wasm_bindgen]
extern "C" {
    /// A string that stays in JavaScript until it is [read](Text::read). wasm-bindgen copies a
    /// `String` a character at a time, which takes longer than playing the moves in it.
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;
    #[wasm_bindgen(method, getter)]
    fn length(this: &Text) -> usize;
    #[wasm_bindgen(method)]
    fn slice(this: &Text, start: usize) -> Text;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &Text, room: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> usize;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

thread_local! {
    static ENCODER: TextEncoder = TextEncoder::new();
}

impl Text {
    /// The text, or of one that is too large, enough to tell so.
    pub fn read(&self) -> String {
        let encode = |text: &Text, room: &mut [u8]| ENCODER.with(|it| it.encode_into(text, room));
        let units = self.length();
        let mut bytes = vec![0; units.min(MAX_ROOM)];
        let first = encode(self, &mut bytes);
        let read = first.read();
        if read < units {
            // Beyond ASCII, a UTF-16 unit takes up to three bytes.
            let start = first.written();
            let room = (units - read).saturating_mul(3).saturating_add(start).min(MAX_ROOM);
            bytes.reserve_exact(room.saturating_sub(bytes.len()));
            bytes.resize(room, 0);
            let rest = encode(&self.slice(read), &mut bytes[start..]);
            bytes.truncate(start + rest.written());
        }
        String::from_utf8(bytes).unwrap_or_else(|_| panic!("TextEncoder wrote no UTF-8"))
    }
}
