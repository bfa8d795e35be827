//! Any address is a link that prints back to itself, or an error.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridplay::link::Link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The input enters at each layer: as the address, the deflated state and the state.
    let wrap = |deflated: &[u8]| format!("#1.{}", URL_SAFE_NO_PAD.encode(deflated));
    let stored = miniz_oxide::deflate::compress_to_vec(bytes, 0);
    for url in [String::from_utf8_lossy(bytes).into_owned(), wrap(bytes), wrap(&stored)] {
        if let Ok(link) = Link::parse(&url) {
            assert_eq!(Link::parse(&link.url("https://example.org/")), Ok(link));
        }
    }
});
