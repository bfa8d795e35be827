//! Places in a text: bytes inside the crate, UTF-16 units at its edge.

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

/// How many UTF-16 units the character that starts with `byte` takes; 0 for a later byte.
fn utf16_units(byte: u8) -> u32 {
    u32::from(byte & 0xc0 != 0x80) + u32::from(byte >= 0xf0)
}

/// How many bytes at the start of `text` are surely one unit each. It is found a block at a time.
fn plain_start(text: &str) -> usize {
    const BLOCK: usize = 1024;
    BLOCK
        * text.as_bytes().as_chunks::<BLOCK>().0.iter().take_while(|block| block.is_ascii()).count()
}

/// The offset that JavaScript would give for byte `offset` of `text`.
pub fn utf16_offset(text: &str, offset: usize) -> u32 {
    let plain = plain_start(text).min(offset);
    plain as u32
        + text.as_bytes()[plain..]
            .iter()
            .take(offset - plain)
            .copied()
            .map(utf16_units)
            .sum::<u32>()
}

/// The byte of `text` at JavaScript's offset `units`.
pub fn byte_offset(text: &str, units: u32) -> usize {
    let plain = plain_start(text).min(units as usize);
    let mut seen = plain as u32;
    let before = text.as_bytes()[plain..].iter().take_while(|&&byte| {
        seen += utf16_units(byte);
        seen <= units
    });
    plain + before.count()
}

/// The line and the UTF-16 column of byte `offset`, both from 1. LF, CRLF and CR each end a line.
pub fn line_and_column(text: &str, offset: usize) -> (u32, u32) {
    let (mut line, mut column, mut previous) = (1, 1, 0);
    for byte in text.bytes().take(offset) {
        match byte {
            b'\n' if previous == b'\r' => {}
            b'\n' | b'\r' => (line, column) = (line + 1, 1),
            _ => column += utf16_units(byte),
        }
        previous = byte;
    }
    (line, column)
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
