//! A fenced block of a Markdown text, and the board that it may be.

use super::seal::unsealed;
use crate::text::{Span, byte_offset, line_and_column, line_end, utf16_offset};
use crate::{Diagnostic, Puzzle};

pub(super) const FENCES: [char; 2] = ['`', '~'];

/// A fenced block that holds a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<'a> {
    /// The block's language.
    pub puzzle: Puzzle,
    /// What it holds, without the marks of any list or quote round it, and with any sealed
    /// lines opened. Each line ends in `\n`.
    pub text: String,
    /// From the opening fence to the end of the closing one, or of the last line if it has none.
    pub span: Span,
    /// The file's line that has the opening fence, from 1. The lines of `text` follow it.
    pub line: u32,
    /// Where each line of `text` is in the file, without its line break. Those that are sealed
    /// together all have the place of their `//: sealed`.
    pub lines: Vec<Span>,
    pub(super) markdown: &'a str,
}

/// A fenced block of any language.
pub(super) struct Fence {
    pub span: Span,
    lines: Vec<Span>,
}

impl Fence {
    /// The one that the parser has at `block`, with these `pieces` of content.
    pub fn read(markdown: &str, block: Span, pieces: impl Iterator<Item = Span>) -> Self {
        let lines = lines_in(markdown, pieces);
        let start = block.start + block.of(markdown).find(FENCES).unwrap_or(0);
        let last = lines.last().map_or_else(|| line_end(markdown, start), |line| line.end);
        let closing = Span::new(last, block.end).of(markdown).rfind(FENCES);
        Self { span: Span::new(start, closing.map_or(last, |index| last + index + 1)), lines }
    }

    pub fn into_board(self, markdown: &str, puzzle: Puzzle, line: u32) -> Board<'_> {
        let (mut text, mut lines) = (String::new(), Vec::new());
        for place in self.lines {
            let written = place.of(markdown);
            let meant = unsealed(written).unwrap_or_else(|| [written, "\n"].concat());
            lines.extend(meant.matches('\n').map(|_| place));
            text += &meant;
        }
        Board { puzzle, text, span: self.span, line, lines, markdown }
    }

    /// Whether it is a program whose first line is the comment `gridplay: solve PUZZLE`.
    pub fn is_code_exercise(&self, markdown: &str, language: &str) -> bool {
        let first = self.lines.first().map_or("", |line| line.of(markdown)).trim();
        let comment = match language {
            "python" => first.strip_prefix('#'),
            "c" | "cpp" => first.strip_prefix("//").or(first.strip_prefix("/*")),
            _ => None,
        };
        let order = comment.and_then(|it| it.trim_start().strip_prefix("gridplay:"));
        let puzzle = order.and_then(|it| it.trim_start().strip_prefix("solve"));
        puzzle.and_then(|it| Puzzle::named(it.trim_end_matches("*/").trim())).is_some()
    }
}

/// The lines among the `pieces` of a block's content. A piece may be part of a line, or several.
fn lines_in(markdown: &str, pieces: impl Iterator<Item = Span>) -> Vec<Span> {
    let (mut lines, mut next) = (Vec::new(), 0);
    for piece in pieces {
        let is_half_of_crlf =
            markdown[..piece.start].ends_with('\r') && markdown[piece.start..].starts_with('\n');
        let mut start = next.max(piece.start - usize::from(is_half_of_crlf));
        while start < piece.end {
            let end = line_end(markdown, start);
            lines.push(Span::new(start, end));
            next = end + if markdown[end..].starts_with("\r\n") { 2 } else { 1 };
            start = next;
        }
    }
    lines
}

impl Board<'_> {
    /// `diagnostic`, which is about the board's text, with its place in the file.
    pub fn locate(&self, diagnostic: Diagnostic) -> Diagnostic {
        let [from, to] = [diagnostic.from, diagnostic.to].map(|units| self.place_of(units));
        let (line, column) = line_and_column(self.markdown, from);
        let [from, to] = [from, to].map(|byte| utf16_offset(self.markdown, byte));
        Diagnostic { line, column, from, to, ..diagnostic }
    }

    /// The file's byte for a UTF-16 offset in the text. The text's end is on the closing fence.
    fn place_of(&self, units: u32) -> usize {
        let mut left = byte_offset(&self.text, units);
        for (place, line) in self.lines.iter().zip(self.text.split('\n')) {
            match left.checked_sub(line.len() + 1) {
                Some(more) => left = more,
                None if place.of(self.markdown) == line => return place.start + left,
                // The line is sealed.
                None => return place.start,
            }
        }
        self.span.end
    }
}
