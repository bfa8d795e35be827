//! What people copy along with a puzzle: titles in any language, a sentence above, the answer below.
//!
//! No word is looked up. Each puzzle says which lines could be its own, mistyped or not, and all
//! from the first of those to the last must be one contest input.

use super::{Chars, Comments, Frame, Line, LineKind, MAX_BYTES, Span, lines, phrases};
use crate::{Problem, say};

/// The longest contest input, at one number a line.
const MOST_LINES: usize = 4002;

/// Whether a line could belong to a puzzle.
#[derive(Clone, Copy)]
pub(crate) enum Likeness {
    /// Plainly not.
    None,
    /// Only above the puzzle or directly below it. Further down, it could be part of an answer.
    Near,
    /// Wherever it stands.
    Anywhere,
}

/// The lines round a puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Surroundings {
    /// From the first skipped line above the puzzle to the last.
    pub above: Option<Span>,
    /// The same below it.
    pub below: Option<Span>,
    pub comments: Comments,
}

impl Surroundings {
    /// The lines above and below all that is like a puzzle, if there are any. `likeness` gets a
    /// line, and whether it is the last.
    pub fn find(
        text: &str,
        comments: Comments,
        likeness: impl Fn(Line, bool) -> Likeness,
    ) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let (mut above, mut below, mut inside) = (None, None, 0);
        let all = lines(text, Span::new(0, text.len()), comments);
        let mut written = all.filter(|line| line.kind != LineKind::Blank).peekable();
        while let Some(line) = written.next() {
            let is_inside = line.kind == LineKind::Data
                && match likeness(line, written.peek().is_none()) {
                    Likeness::None => false,
                    Likeness::Near => below.is_none(),
                    Likeness::Anywhere => true,
                };
            if is_inside {
                (below, inside) = (None, inside + 1);
            } else if inside == 0 || below.is_some() || !line.is_heading_comment() {
                let skipped: &mut Option<Span> = if inside == 0 { &mut above } else { &mut below };
                *skipped = Some(skipped.unwrap_or(line.whole).to(line.whole));
            }
            if inside > MOST_LINES {
                return None;
            }
        }
        (inside > 0 && above.or(below).is_some()).then_some(Self { above, below, comments })
    }

    /// Whether `warnings` are those of a text that was read without its surroundings.
    pub fn were_skipped(warnings: &[Problem]) -> bool {
        warnings.iter().any(|warning| warning.message.code() == phrases::ABOVE.code())
    }

    /// Whether `problem` lies above the puzzle. If the puzzle has one too, that is the one to tell.
    pub fn is_above(&self, problem: &Problem) -> bool {
        self.above.is_some_and(|above| problem.span.start < above.end)
    }

    /// The part of `text` between them.
    pub fn inside(&self, text: &str) -> Span {
        let start = self.above.map_or(0, |above| above.end);
        Span::new(start, self.below.map_or(text.len(), |below| below.start))
    }

    /// A frame that sees only that part.
    pub fn frame<'a>(&self, text: &'a str) -> Frame<'a> {
        Frame::within(text, self.inside(text), self.comments)
    }

    /// A warning for each side on which something is skipped.
    pub fn warnings(&self) -> Vec<Problem> {
        let sides = [(self.above, phrases::ABOVE), (self.below, phrases::BELOW)];
        sides.iter().filter_map(|&(span, phrase)| Some(Problem::new(say!(phrase), span?))).collect()
    }
}

/// How many of `chars` are cells and how many are not, apart from spaces.
pub(crate) fn count_cells(chars: Chars, is_cell: fn(char) -> bool) -> (usize, usize) {
    chars.fold((0, 0), |(cells, others), (character, _)| match character {
        ' ' => (cells, others),
        _ if is_cell(character) => (cells + 1, others),
        _ => (cells, others + 1),
    })
}
