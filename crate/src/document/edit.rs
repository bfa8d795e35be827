//! Changes to a text that touch only the characters they must.

use crate::Cell;
use crate::text::{Chars, Comments, Line, LineKind, Numbers, Span, cells_in, line_end, line_start};

/// What a reader can do to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Play a move, in place of whatever came after this step.
    Move(Cell, Cell),
    /// Drop the moves after this step.
    Truncate,
    /// Put a letter of the grid on a cell of the start.
    Put(Cell, char),
    /// Change the width and height. The capture game starts afresh.
    Resize(u8, u8),
    /// Empty the board.
    Clear,
    /// Statues: scatter statues from a seed.
    Scatter(u32),
    /// Capture game: give the first move to the other side.
    SwapTurn,
    /// Capture game: make this step's position the start.
    StartHere,
}

/// Text to put in place of a span.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What goes.
    pub span: Span,
    /// What comes.
    pub insert: String,
}

/// What an [`Action`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// In the order of the text, none overlapping. Spans are those of the text before any edit.
    pub edits: Vec<Edit>,
    /// The step to show afterwards.
    pub step: usize,
}

impl Change {
    /// `text` with the edits made.
    pub fn apply(&self, text: &str) -> String {
        let mut out = text.to_owned();
        for edit in self.edits.iter().rev() {
            out.replace_range(edit.span.start..edit.span.end, &edit.insert);
        }
        out
    }
}

fn line_around(text: &str, offset: usize) -> Line {
    Line::at(text, line_start(text, offset), Comments::Allowed)
}

/// The line break at `offset`, or `\n` if there is none.
fn line_break(text: &str, offset: usize) -> &'static str {
    match text.as_bytes()[offset..] {
        [b'\r', b'\n', ..] => "\r\n",
        [b'\r', ..] => "\r",
        _ => "\n",
    }
}

/// The comment on the line where `span` ends.
pub(crate) fn caption(text: &str, span: Span) -> &str {
    line_around(text, span.end).comment.of(text).trim_ascii()
}

/// Collects edits, from the top of a text down.
pub(crate) struct Editor<'a> {
    text: &'a str,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, edits: Vec::new() }
    }

    /// The edits, but for any that would change nothing.
    pub fn finish(mut self, step: usize) -> Option<Change> {
        self.drop_idle_edit();
        Some(Change { edits: self.edits, step })
    }

    fn drop_idle_edit(&mut self) {
        self.edits.pop_if(|edit| edit.span.of(self.text) == edit.insert);
    }

    /// Replaces `span`. Each further line of `insert` gets the text's own line break, and the
    /// indentation of the line at `span`.
    pub fn replace(&mut self, span: Span, insert: &str) {
        if !matches!(self.edits.last(), Some(last) if last.span.end == span.start) {
            self.drop_idle_edit();
            self.edits.push(Edit { span, insert: String::new() });
        }
        let Some(edit) = self.edits.last_mut() else { return };
        edit.span.end = span.end;
        for character in insert.chars() {
            if character != '\n' {
                edit.insert.push(character);
                continue;
            }
            edit.insert.push_str(line_break(self.text, line_end(self.text, 0)));
            let line = Span::new(line_start(self.text, span.start), span.start).of(self.text);
            edit.insert.push_str(Span::new(0, line.len() - line.trim_ascii_start().len()).of(line));
        }
    }

    /// Rewrites each character of the grid on `rows` whose cell has changed, and no other.
    pub fn respell(&mut self, rows: &[Span], letter: &dyn Fn(Cell) -> char) {
        let fold = |letter: char| if letter == '#' { 's' } else { letter.to_ascii_lowercase() };
        for (row, &row_span) in (1..).zip(rows) {
            let mut cell = Cell::new(1, row);
            for (written, span) in Chars::new(self.text, row_span) {
                let cells = cells_in(written);
                let written = if written == '…' { '.' } else { fold(written) };
                let mut letters = String::new();
                for _ in 0..cells {
                    letters.push(letter(cell));
                    cell.col += 1;
                }
                if letters.chars().any(|letter| fold(letter) != written) {
                    self.replace(span, &letters);
                }
            }
        }
    }

    /// Adds `lines`, each after a `\n`, straight after the item that ends at `end`. A comment
    /// stays on its line; further numbers on that line go below the new ones.
    pub fn insert_after(&mut self, end: usize, lines: &str) {
        match self.numbers_after(end) {
            Some(rest) => {
                self.replace(Span::at(rest.start), lines);
                self.replace(Span::at(rest.start), "\n");
            }
            None => self.replace(Span::at(line_end(self.text, end)), lines),
        }
    }

    /// Puts `lines`, each after a `\n`, in place of all the data after the item that ends at
    /// `end`. Lines of comment, a closing fence and a sample's output stay.
    pub fn replace_after(&mut self, end: usize, lines: &str) {
        if let Some(rest) = self.numbers_after(end) {
            self.replace(rest, "");
        }
        let (text, mut at) = (self.text, line_end(self.text, end));
        self.replace(Span::at(at), lines);
        while at < text.len() {
            let start = at + line_break(text, at).len();
            let span = Span::new(at, line_end(text, start));
            match kind_of_line(text, Span::new(start, span.end)) {
                LineKind::OutputTitle => break,
                LineKind::Data => self.replace(span, ""),
                LineKind::Blank | LineKind::Title => {}
            }
            at = span.end;
        }
    }

    /// The data on the line after the item that ends at `end` and its bracket, if there is any.
    fn numbers_after(&self, end: usize) -> Option<Span> {
        let content = line_around(self.text, end).content;
        let mut chars = Chars::new(self.text, Span::new(end, content.end));
        while chars.eat(")") || chars.eat("]") || chars.eat("}") {}
        Numbers::new(self.text, chars.rest).next().map(|_| chars.rest)
    }
}

/// A game can have a million lines of plain numbers, so those are told apart cheaply.
fn kind_of_line(text: &str, line: Span) -> LineKind {
    let bytes = line.of(text).as_bytes();
    let is_plain = bytes.iter().all(|&byte| byte.is_ascii_digit() || byte == b' ');
    if is_plain && bytes.first().is_some_and(u8::is_ascii_digit) {
        return LineKind::Data;
    }
    match Line::at(text, line.start, Comments::Allowed) {
        // Below the data's start, a title that is no heading would be read as numbers.
        Line { kind: LineKind::Title, content, .. } if content.start < content.end => {
            LineKind::Data
        }
        line => line.kind,
    }
}
