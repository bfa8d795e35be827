//! `//: sealed`: a line of a fenced block that stands for other lines, which it holds in base64.
//!
//! A page shows a block as text until a script makes a board of it, and a feed always does. So the
//! lines that tell an answer are sealed. `www/shared/sealed.ts` opens them where there is no wasm.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

const MARK: &str = "//: sealed ";

/// The lines that `line` stands for, each ending in `\n`, if it is sealed and is not damaged.
pub fn unsealed(line: &str) -> Option<String> {
    let bytes = STANDARD.decode(line.trim().strip_prefix(MARK)?).ok()?;
    String::from_utf8(bytes).ok().filter(|lines| lines.ends_with('\n') && !lines.contains('\r'))
}

/// As [`block`](super::block), but if `text` puts a question, the lines that may tell its answer are sealed.
///
/// ```
/// use gridplay::Puzzle;
/// use gridplay::lesson::{boards, sealed_block};
///
/// let text = "4 1\n//: exercise\n1 3 2 3\n";
/// let block = sealed_block(Puzzle::Capture, text);
/// assert_eq!(block, "```capture\n4 1\n//: exercise\n//: sealed MSAzIDIgMwo=\n```\n");
/// assert_eq!(boards(&block)[0].text, text);
/// ```
#[cfg(feature = "engine")]
pub fn sealed_block(puzzle: crate::Puzzle, text: &str) -> String {
    use super::edit::{block, lines_of};
    use super::lines::lines_in;
    use crate::Lang;
    use crate::study::{Options, Presentation};
    use crate::text::Span;

    let text: String = lines_of(text).iter().flat_map(|line| [line, "\n"]).collect();
    let opened = Presentation::open(puzzle, text.clone(), &Options::default(), Lang::En);
    // A malformed text puts no question: its board shows it whole, with the error.
    let Ok((study, presentation)) = opened else { return block(puzzle, &text) };
    let lines = lines_in(&text, Span::new(0, text.len()));
    let lines = Vec::from_iter(lines.map(|line| (line, study.may_tell(&presentation, line))));
    let mut shown = String::new();
    for run in lines.chunk_by(|(_, above), (_, below)| above == below) {
        let ((first, may_tell), (last, _)) = (run[0], run[run.len() - 1]);
        let run = &text[first.start..=last.end];
        match may_tell {
            true => shown.extend([MARK, &STANDARD.encode(run), "\n"]),
            false => shown += run,
        }
    }
    block(puzzle, &shown)
}
