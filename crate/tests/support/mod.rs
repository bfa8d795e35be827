//! What the library's tests and the command line's share.

/// `text` as a UTF-16 file with a byte-order mark, each unit written by `bytes`.
pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(bytes).collect()
}
