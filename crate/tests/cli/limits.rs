//! Each limit, from both sides, with little memory to spare.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridplay::text::MAX_BYTES;
use miniz_oxide::deflate::core::CompressorOxide;
use miniz_oxide::{DataFormat, MZFlush};

use crate::support::utf16;
use crate::{GRIDPLAY, Run, command, run};

/// Runs `gridplay` in 128 MiB of address space.
fn capped(args: &str, input: impl AsRef<[u8]>) -> Run {
    let script = ["-c", "ulimit -v 131072 && exec \"$@\"", "sh", GRIDPLAY];
    run(command("sh").args(script).args(args.split_whitespace()), input)
}

#[test]
fn a_file_of_any_size_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(1 << 30).unwrap();
    let path = file.path().display();
    for command in ["statues", "capture", "link capture"] {
        let refusal = Run::failure(&format!("{path}:1:1: The text is over 16 MiB."));
        assert_eq!(capped(&format!("{command} {path}"), ""), refusal);
    }
}

#[test]
fn the_text_limit_counts_utf8_in_either_encoding() {
    let refusal = Run::failure("<stdin>:1:1: The text is over 16 MiB.");
    let padded = |unit: &str, units| format!("4 1 1 4 1 3\n{}", unit.repeat(units));
    let fits = padded("\n", MAX_BYTES - 12);
    for encode in [|text: &str| text.into(), |text: &str| utf16(text, u16::to_le_bytes)] {
        assert_eq!(capped("capture", encode(&fits)), Run::success("0\n"));
        assert_eq!(capped("capture", encode(&format!("{fits}\n"))), refusal);
        assert_eq!(capped("capture", encode(&format!("{fits}😀"))), refusal);
        assert_eq!(capped("capture", encode(&padded("。", MAX_BYTES))), refusal);
    }
}

#[test]
fn boards_routes_and_games_past_their_limits_are_refused() {
    let moves = "1 2 2 2\n6 5 5 5\n2 2 1 2\n5 5 6 5\n".repeat(250_000);
    assert!(capped("capture", format!("6\n{moves}")).out.starts_with("1\n"));
    let board = "The board must have 2 to 64 rows and 2 to 64 columns.";
    let game = "A game has 0 to 1000000 moves.";
    for (puzzle, text, place, message) in [
        ("statues", "..\n".repeat(MAX_BYTES / 3), "65:1", board),
        ("statues", ".. ".repeat(MAX_BYTES / 3), "1:193", board),
        ("statues", (".".repeat(MAX_BYTES / 2 - 1) + "\n").repeat(2), "1:1", board),
        (
            "statues",
            format!("..\n..\nroute\n{}", "1 1\n".repeat(1 << 21)),
            "10004:1",
            "A route has at most 10000 steps.",
        ),
        ("capture", "1000000000 1".to_owned(), "1:1", "N must be even, from 4 to 32."),
        ("capture", "6 99999999999".to_owned(), "1:3", game),
        ("capture", format!("6\n{moves}1 2 2 2"), "1000002:1", game),
    ] {
        assert_eq!(capped(puzzle, text), Run::failure(&format!("<stdin>:{place}: {message}")));
    }
}

#[test]
fn a_link_that_would_inflate_to_a_gigabyte_is_refused() {
    // A flushed block ends on a byte, so copies of it make one long stream.
    let mut compressor = CompressorOxide::default();
    compressor.set_format_and_level(DataFormat::Raw, 6);
    let mut block = vec![0; 1 << 16];
    let spaces = vec![b' '; 1 << 20];
    let done =
        miniz_oxide::deflate::stream::deflate(&mut compressor, &spaces, &mut block, MZFlush::Full);
    let link = format!("1.{}", URL_SAFE_NO_PAD.encode(block[..done.bytes_written].repeat(1024)));
    assert_eq!(capped("read-link", link), Run::failure("The link's text is over 16 MiB."));
}
