//! Which lines could be part of a Statues text, mistyped or not.

use super::route_step;
use crate::text::{Chars, Comments, Likeness, Line, Span, Surroundings, count_cells};

/// The lines round all that is like a grid or a route.
pub fn find(text: &str) -> Option<Surroundings> {
    Surroundings::find(text, Comments::WholeLines, |line, _| {
        if is_like_row(text, line.content) || is_like_route(text, line.whole) {
            Likeness::Anywhere
        } else {
            Likeness::None
        }
    })
}

/// Whether a folded character stands for a cell.
pub fn is_cell(character: char) -> bool {
    matches!(character, '.' | '…' | 's' | '#' | 'm' | 'a')
}

/// Whether the line is mostly cells, or holds a contest row's eight in a run.
fn is_like_row(text: &str, line: Span) -> bool {
    // The marks of a Markdown heading are no statues.
    let mut heading = Chars::new(text, line);
    while heading.eat("#") {}
    let is_heading = heading.eat(" ") && heading.clone().any(|(it, _)| it != ' ' && !is_cell(it));
    let chars = if is_heading { heading } else { Chars::new(text, line) };

    let mut run = 0;
    let has_row = chars.clone().any(|(character, _)| {
        run = if is_cell(character) { run + 1 } else { 0 };
        run == 8
    });
    let (cells, others) = count_cells(chars, is_cell);
    has_row || cells > others
}

fn is_like_route(text: &str, line: Span) -> bool {
    let content = Line::at(text, line.start, Comments::Allowed).content;
    Chars::new(text, content).eat("route") || route_step(text, content).is_ok()
}
