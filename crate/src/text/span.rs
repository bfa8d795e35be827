//! Places in a text: bytes inside the crate, UTF-16 units at its edge.

use super::scan::{line_end, utf16_length};

/// A range of bytes in a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// The first byte.
    pub start: usize,
    /// One past the last byte.
    pub end: usize,
}

impl Span {
    /// From `start` up to `end`.
    pub const fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    /// The empty span at `offset`.
    pub const fn at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    /// From the start of this span to the end of `other`.
    pub const fn to(self, other: Self) -> Self {
        Self::new(self.start, other.end)
    }

    /// The part of `text` that the span covers.
    pub fn of(self, text: &str) -> &str {
        text.get(self.start..self.end).unwrap_or_default()
    }
}

/// The offset that JavaScript would give for byte `offset` of `text`.
pub fn utf16_offset(text: &str, offset: usize) -> u32 {
    utf16_length(&text.as_bytes()[..offset.min(text.len())])
}

/// The byte of `text` at JavaScript's offset `units`.
pub fn byte_offset(text: &str, mut units: u32) -> usize {
    let mut offset = 0;
    for size in [1024, 1] {
        while let Some(block) = text.as_bytes().get(offset..offset + size)
            && let Some(left) = units.checked_sub(utf16_length(block))
        {
            (offset, units) = (offset + size, left);
        }
    }
    offset
}

/// The line and the UTF-16 column of byte `offset`, both from 1. LF, CRLF and CR each end a line.
pub fn line_and_column(text: &str, offset: usize) -> (u32, u32) {
    let before = &text.as_bytes()[..offset.min(text.len())];
    let (mut line, mut start) = (1, 0);
    loop {
        let end = line_end(text, start);
        let width = match before.get(end..) {
            Some([b'\r', b'\n', ..]) => 2,
            Some([_, ..]) => 1,
            _ => return (line, 1 + utf16_length(&before[start..])),
        };
        (line, start) = (line + 1, end + width);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_as_javascript_does() {
        let text = "a\r\n。\r😀é!";
        let bang = text.len() - 1;
        assert_eq!(utf16_offset(text, bang), 8);
        assert_eq!(byte_offset(text, 8), bang);
        assert_eq!(byte_offset(text, 99), text.len());
        assert_eq!(line_and_column(text, bang), (3, 4));
    }

    #[test]
    fn counts_past_a_long_plain_start() {
        let text = "a".repeat(3000) + "。!";
        for (bytes, units) in [(5, 5), (2048, 2048), (3003, 3001)] {
            assert_eq!(utf16_offset(&text, bytes), units);
            assert_eq!(byte_offset(&text, units), bytes);
        }
    }
}
