//! Text as people paste it: what both puzzles' parsers and printers share.

mod chars;
mod decode;
mod lines;
mod numbers;
mod phrases;
mod span;

pub(crate) use chars::{Chars, cells_in, is_word};
pub use decode::decode;
pub(crate) use lines::{Comments, Frame, Line, LineKind, line_end, line_start};
pub(crate) use numbers::{Number, Numbers, Token};
pub use span::{Span, byte_offset, line_and_column, utf16_offset};

use crate::{Problem, say};

/// The longest text accepted, in bytes of UTF-8.
pub const MAX_BYTES: usize = 16 << 20;

/// The refusal of a text over [`MAX_BYTES`].
pub fn too_large() -> Problem {
    Problem::new(say!(phrases::TOO_LARGE), Span::at(0))
}

/// Appends `number` in decimal. `core::fmt` would add kilobytes to the embed.
pub(crate) fn push_number(out: &mut String, number: u32) {
    if number >= 10 {
        push_number(out, number / 10);
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

/// Appends the four hexadecimal digits of a code point below U+10000.
pub(crate) fn push_hex(out: &mut String, character: char) {
    for place in (0..4).rev() {
        out.push(b"0123456789ABCDEF"[(character as usize >> (4 * place)) & 15].into());
    }
}

/// Appends `numbers` with a space between each two.
pub(crate) fn push_numbers(out: &mut String, numbers: &[u8]) {
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            out.push(' ');
        }
        push_number(out, number.into());
    }
}
