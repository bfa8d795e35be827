//! From a file's bytes to text.

use encoding_rs::{DecoderResult, UTF_8};

use super::{MAX_BYTES, Span, phrases, too_large};
use crate::{Diagnostic, Lang, Problem, say};

/// Reads UTF-8, or UTF-16 with a byte-order mark. A bad byte is an error at its line and column.
///
/// Any file over twice [`MAX_BYTES`] and a mark is too large, so a caller need read no further.
///
/// ```
/// use gridplay::{Lang, text::decode};
///
/// assert_eq!(decode(b"\xff\xfe4\0", Lang::En)?, "4");
/// assert_eq!(decode(b"4\n\xff", Lang::En).unwrap_err().line, 2);
/// # Ok::<(), gridplay::Diagnostic>(())
/// ```
pub fn decode(bytes: &[u8], lang: Lang) -> Result<String, Diagnostic> {
    if bytes.len() > 2 * MAX_BYTES + 2 {
        return Err(too_large().locate("", lang));
    }
    let mut decoder = UTF_8.new_decoder();
    // Room for a little more than the limit is enough to tell that a text is over it.
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or(usize::MAX).min(MAX_BYTES + 16));
    // The decoder drops a mark, but a UTF-8 file must come back from a link byte for byte.
    text.extend(bytes.starts_with("\u{feff}".as_bytes()).then_some('\u{feff}'));
    let problem = match decoder.decode_to_string_without_replacement(bytes, &mut text, true).0 {
        _ if text.len() > MAX_BYTES => too_large(),
        DecoderResult::InputEmpty => return Ok(text),
        _ => Problem::new(say!(phrases::ENCODING), Span::at(text.len())),
    };
    Err(problem.locate(&text, lang))
}
