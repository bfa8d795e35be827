//! Lines that are one move in a common form, read as bytes. The general reader takes the rest.

use crate::text::{Span, line_end};

/// A move's numbers, the span from its first to its last, and where to read on.
pub type MoveLine = ([u8; 4], Span, usize);

/// Where a line of four plain numbers would end: from 7 to 11. Finding the end first lets the
/// processor start on the next line while it reads this one.
#[inline(always)]
pub fn first_break(window: &[u8; 16]) -> Option<usize> {
    // Digits and spaces have the bit 0x20, and line breaks do not.
    let word = u64::from_le_bytes(*window[7..].first_chunk()?);
    Some(7 + (!word & 0x2020_2020 | 0x20 << 32).trailing_zeros() as usize / 8)
}

/// `a b c d` in one- or two-digit numbers, with no branch that depends on which.
#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
pub fn plain(text: &str, start: usize) -> Option<MoveLine> {
    let window: &[u8; 16] = text.as_bytes().get(start..)?.first_chunk()?;
    let word = |at: usize| Some(u64::from_le_bytes(*window[at..].first_chunk()?));
    let end = first_break(window)?;

    let (mut values, mut length, mut rest) = ([0; 4], 0, 0);
    for (index, value) in values.iter_mut().enumerate() {
        if index % 2 == 0 {
            rest = word(length)? ^ 0x3030_3030_3030;
        }
        let is_long = !rest >> 12 & 1;
        // The tens and the units, with 0 for tens that are not written.
        let digits = rest << 8 >> (8 * is_long);
        let (tens, units, after) = (digits as u8, (digits >> 8) as u8, (digits >> 16) as u8);
        length += 2 + is_long as usize;
        if tens > 9 || units > 9 || index < 3 && after != b' ' ^ b'0' {
            return None;
        }
        (*value, rest) = (10 * tens + units, digits >> 24);
    }
    let next = match window[end] {
        _ if length != end + 1 => return None,
        b'\n' => end + 1,
        b'\r' if window[end + 1] == b'\n' => end + 2,
        _ => return None,
    };
    Some((values, Span::new(start, start + end), start + next))
}

/// Four numbers among spaces, commas, round brackets and `->`, perhaps with a comment, and below any
/// lines that start with `//`.
#[inline(never)]
pub fn punctuated(text: &str, mut at: usize) -> Option<MoveLine> {
    let bytes = text.as_bytes();
    let (mut values, mut count, mut span) = (0u32, 0, Span::at(at));
    let mut line_start = at;
    loop {
        match *bytes.get(at)? {
            digit @ b'0'..=b'9' => {
                if count == 0 {
                    span.start = at;
                }
                if count == 0 || span.end != at {
                    (values, count) = (values << 8, count + 1);
                }
                if values & 0xff > 9 {
                    return None;
                }
                values += (values & 0xff) * 9 + u32::from(digit - b'0');
                span.end = at + 1;
            }
            b'/' if bytes.get(at + 1) != Some(&b'/') => return None,
            b'\n' | b'\r' | b'#' | b'/' if count == 4 => {
                return Some((values.to_be_bytes(), span, line_end(text, at) + 1));
            }
            b'\n' | b'\r' | b'/' if at == line_start => {
                at = line_end(text, at);
                line_start = at + 1;
            }
            b' ' | b'\t' | b',' | b'(' | b')' => {}
            b'-' if bytes.get(at + 1) == Some(&b'>') => at += 1,
            _ => return None,
        }
        at += 1;
    }
}
