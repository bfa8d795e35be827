//! What the library's tests and the command line's share.

use std::io::Write;
use std::path::Path;

use serde_json::Value;

/// The cases in `../shared/cases/NAME.json`, beside the checkout. Without that file there are
/// none, and a notice says so.
pub fn shared_cases(name: &str) -> Vec<Value> {
    let path = format!("../shared/cases/{name}.json");
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let Ok(json) = std::fs::read_to_string(root.join(&path)) else {
        // The test harness hides `eprintln!`, but not a direct write.
        std::io::stderr().write_all(format!("SKIPPED: {path} is absent\n").as_bytes()).unwrap();
        return Vec::new();
    };
    let cases: Vec<Value> = serde_json::from_str(&json).unwrap();
    assert!(!cases.is_empty(), "{path} has no cases");
    cases
}

/// `text` as a UTF-16 file with a byte-order mark, each unit written by `bytes`.
pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(bytes).collect()
}
