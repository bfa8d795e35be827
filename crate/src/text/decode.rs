//! From a file's bytes to text.

use super::{MAX_BYTES, Span, phrases, too_large};
use crate::{Diagnostic, Lang, Problem, say};

/// Reads UTF-8, or UTF-16 with a byte-order mark. A bad byte is an error at its line and column.
///
/// Any file over twice [`MAX_BYTES`] and a mark is too large, so a caller need read no further.
pub fn decode(bytes: &[u8], lang: Lang) -> Result<String, Diagnostic> {
    let (text, is_whole) = match bytes {
        _ if bytes.len() > 2 * MAX_BYTES + 2 => return Err(too_large().locate("", lang)),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if bytes.len() > MAX_BYTES => return Err(too_large().locate("", lang)),
        _ => {
            let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            (valid.to_owned(), valid.len() == bytes.len())
        }
    };
    if text.len() > MAX_BYTES {
        Err(too_large().locate("", lang))
    } else if is_whole {
        Ok(text)
    } else {
        Err(Problem::new(say!(phrases::ENCODING), Span::at(text.len())).locate(&text, lang))
    }
}

/// The text up to the first bad unit, and whether that was all of it.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        let Ok(character) = character else { return (text, false) };
        text.push(character);
    }
    (text, odd_byte.is_empty())
}
