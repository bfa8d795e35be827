//! Which lines could be part of a game, mistyped or not.

use super::Header;
use super::reader::Reader;
use crate::text::{
    Chars, Comments, Frame, Likeness, Numbers, Span, Surroundings, Token, count_cells,
};

/// The lines round all that is like a header, a row or a move.
pub(super) fn find(text: &str) -> Option<Surroundings> {
    Surroundings::find(text, Comments::Allowed, |line, is_last| {
        likeness(text, line.content, is_last)
    })
}

fn likeness(text: &str, line: Span, is_last: bool) -> Likeness {
    let first = Numbers::new(text, line).next().and_then(|token| token.number().ok());
    let (mut numbers, mut strays, mut run, mut has_run) = (0, 0, 0, false);
    for token in Numbers::new(text, line) {
        match token {
            Token::Number(_) => (numbers, run) = (numbers + 1, run + 1),
            Token::Stray(..) => (strays, run) = (strays + 1, 0),
        }
        has_run |= run == 3;
    }
    match first.map(|number| number.value) {
        // The judge's answer is 0 alone, or 1 or 2 with more below.
        Some(0) if numbers + strays == 1 => Likeness::None,
        Some(1 | 2) if numbers + strays == 1 && !is_last => Likeness::None,
        Some(_) if numbers + strays == 1 => Likeness::Near,
        Some(_) if numbers >= strays || numbers >= 3 => Likeness::Anywhere,
        _ if numbers > strays || has_run => Likeness::Anywhere,
        _ if is_like_row(text, line) => Likeness::Near,
        _ => Likeness::None,
    }
}

fn is_like_row(text: &str, line: Span) -> bool {
    let is_cell = |character| matches!(character, 'h' | 'l' | '.' | '…');
    let (cells, others) = count_cells(Chars::new(text, line), is_cell);
    cells > 0 && cells >= 3 * others
}

/// Whether `frame` holds the contest's `N K`, exactly K moves, and nothing else.
pub(super) fn is_contest_input(frame: Frame) -> bool {
    let mut reader = Reader::new(frame);
    let Ok(header) = Header::read(&mut reader) else { return false };
    header.count.is_some_and(|(count, _)| {
        header.is_contest(count)
            && (0..count).all(|_| matches!(reader.next_move(), Ok(Some(_))))
            && reader.token().is_none()
            && reader.frame.warnings.is_empty()
    })
}
