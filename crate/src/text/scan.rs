//! Scans of a whole text, eight bytes at a time. Each keystroke makes several.

/// The word with 1 in every byte.
const ONES: u64 = u64::MAX / 0xff;
const HIGH_BITS: u64 = ONES << 7;

pub(super) fn is_break(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The end of the line that holds byte `offset`, before its line break.
pub(crate) fn line_end(text: &str, mut offset: usize) -> usize {
    let bytes = text.as_bytes();
    while let Some(&word) = bytes.get(offset..).and_then(<[u8]>::first_chunk) {
        // Taking 14 from every byte finds the first that is no greater than `\r`.
        let word = u64::from_le_bytes(word);
        let controls = word.wrapping_sub(14 * ONES) & !word & HIGH_BITS;
        if controls != 0 {
            offset += controls.trailing_zeros() as usize / 8;
            break;
        }
        offset += 8;
    }
    while bytes.get(offset).is_some_and(|&byte| !is_break(byte)) {
        offset += 1;
    }
    offset
}

/// How many UTF-16 units the characters that start in `bytes` take.
pub(super) fn utf16_length(bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks();
    let mut last = [0; 8];
    last[..rest.len()].copy_from_slice(rest);
    let mut units = bytes.len() as u32;
    for words in [words, &[last]] {
        for &word in words {
            // `10……` is a later byte of a character, and `1111…` starts one of two units.
            let word = u64::from_le_bytes(word);
            units += (word & word << 1 & word << 2 & word << 3 & HIGH_BITS).count_ones();
            units -= (word & !(word << 1) & HIGH_BITS).count_ones();
        }
    }
    units
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_scan_by_characters() {
        for end in ["", "\n", "\r", "\r\n", "\t\n", "\x0e\x0b\0\r"] {
            for length in 0..40 {
                let line: String = "ab。😀é\u{8a}c".chars().cycle().take(length).collect();
                let text = format!("{line}{end}and the next line");
                assert_eq!(line_end(&text, 0), text.find(['\n', '\r']).unwrap_or(text.len()));
                assert_eq!(utf16_length(text.as_bytes()) as usize, text.encode_utf16().count());
            }
        }
    }
}
