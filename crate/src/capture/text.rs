//! What precedes a game's moves.

use super::reader::Reader;
use super::{MAX_MOVES, Position, Side, Size, phrases};
use crate::text::{Chars, Number, Span, Token, cells_in, is_word};
use crate::{Cell, Problem, say};

/// `N`, `K`, the start position and the side to move, with their places in the text.
#[derive(Clone, Debug)]
pub struct Header {
    /// The position before the first move.
    pub start: Position,
    /// Where `N` is written.
    pub size_span: Span,
    /// `K` and where it is written, if it is.
    pub count: Option<(usize, Span)>,
    /// Where each row of a custom start is written.
    pub rows: Vec<Span>,
    /// Where the side to move is written, if it is.
    pub side_span: Option<Span>,
    /// The end of the last of these.
    pub end: usize,
}

impl Header {
    pub(super) fn read(reader: &mut Reader) -> Result<Self, Problem> {
        let n =
            reader.number()?.ok_or_else(|| Problem::new(say!(phrases::NO_GAME), Span::at(0)))?;
        let mut header = Self::of_size(n)?;
        if !reader.at_line_end() || is_lone_count(reader) {
            header.read_count(reader)?;
        }
        if reader.peek_line().is_some_and(|line| starts_row(reader.frame.text, line.content)) {
            header.read_position(reader)?;
            if header.count.is_none() && is_lone_count(reader) {
                header.read_count(reader)?;
            }
        }
        reader.finish_line();
        Ok(header)
    }

    /// Reads a position with no `N` above it: the first row's width stands in.
    pub(super) fn read_rows_alone(reader: &mut Reader) -> Result<Self, Problem> {
        let text = reader.frame.text;
        let span = reader.frame.clone().next().map_or(Span::at(0), |line| line.content);
        let mut header = Self::of_size(Number { value: width_of(text, span) as i32, span })?;
        header.read_position(reader)?;
        Ok(header)
    }

    /// Reads a diagram's rectangle, and gives its width and height too.
    pub(super) fn read_diagram(reader: &mut Reader) -> Result<(Self, (u8, u8)), Problem> {
        let (text, mut rows) = (reader.frame.text, Vec::new());
        rows.extend(reader.frame.next().map(|line| line.content));
        while let Some(line) = reader.peek_line().filter(|it| !starts_moves(text, it.content)) {
            reader.frame.next();
            rows.push(line.content);
        }
        let first = rows.first().copied().unwrap_or_default();
        let (width, height) = (width_of(text, first), rows.len() as u32);
        if width == 0 || width.max(height) > 32 {
            return Err(Problem::new(say!(phrases::DIAGRAM_SIZE), first));
        }
        let mut header =
            Self::of(Position::empty(Size::of_diagram(width.max(height) as u8)), first);
        for (row, &span) in (1..).zip(&rows) {
            let own = header.read_row(text, span, row)?;
            if own != width {
                return Err(Problem::new(say!(phrases::DIAGRAM_ROW, row, own, width), span));
            }
            header.end = span.end;
        }
        Ok((Self { rows, ..header }, (width as u8, height as u8)))
    }

    /// Whether the contest could set this header, with `count` moves.
    pub(super) fn is_contest(&self, count: usize) -> bool {
        self.start.size().get() <= 10 && (1..=1000).contains(&count) && self.rows.is_empty()
    }

    fn of_size(n: Number) -> Result<Self, Problem> {
        let size = u8::try_from(n.value).ok().and_then(Size::new);
        let size = size.ok_or_else(|| Problem::new(say!(phrases::BAD_SIZE), n.span))?;
        Ok(Self::of(Position::start(size), n.span))
    }

    fn of(start: Position, size_span: Span) -> Self {
        Self {
            start,
            size_span,
            count: None,
            rows: Vec::new(),
            side_span: None,
            end: size_span.end,
        }
    }

    fn read_count(&mut self, reader: &mut Reader) -> Result<(), Problem> {
        if let Some(Number { value, span }) = reader.number()? {
            let count = usize::try_from(value).ok().filter(|&count| count <= MAX_MOVES);
            let count =
                count.ok_or_else(|| Problem::new(say!(phrases::BAD_COUNT, MAX_MOVES), span))?;
            (self.count, self.end) = (Some((count, span)), span.end);
        }
        Ok(())
    }

    fn read_position(&mut self, reader: &mut Reader) -> Result<(), Problem> {
        let text = reader.frame.text;
        let n = self.start.size().get();
        for row in 1..=n {
            let line = reader.frame.next().map(|line| line.content);
            let Some(span) = line.filter(|&span| !starts_moves(text, span)) else {
                let span = line.unwrap_or(Span::at(self.end));
                return Err(Problem::new(say!(phrases::MISSING_ROWS, row - 1, n), span));
            };
            let width = self.read_row(text, span, row)?;
            if width != u32::from(n) {
                return Err(Problem::new(say!(phrases::ROW_WIDTH, row, width, n), span));
            }
            self.rows.push(span);
            self.end = span.end;
        }
        if let Some(line) = reader.peek_line()
            && let Some(side) = side_named(text, line.content)
        {
            reader.frame.next();
            self.start.set_to_move(side);
            (self.side_span, self.end) = (Some(line.content), line.content.end);
        }
        Ok(())
    }

    /// Puts the row's pieces on the board, and gives its width.
    fn read_row(&mut self, text: &str, span: Span, row: u8) -> Result<u32, Problem> {
        let mut width = 0;
        let mut chars = Chars::new(text, span);
        while let Some((character, at)) = chars.next() {
            if !matches!(character, ' ' | '…' | '.' | 'h' | 'l') {
                return Err(Problem::new(say!(phrases::UNKNOWN_CELL, chars.typed(at)), at));
            }
            for _ in 0..cells_in(character) {
                width += 1;
                self.start.put(Cell::saturating(width, row.into()), Side::from_letter(character));
            }
        }
        Ok(width as u32)
    }
}

/// Whether the next number stands alone on its line and whole moves follow it.
fn is_lone_count(reader: &Reader) -> bool {
    let mut ahead = reader.ahead();
    matches!(ahead.token(), Some(Token::Number(_)))
        && ahead.at_line_end()
        && ahead.count_numbers().0.is_multiple_of(4)
}

fn width_of(text: &str, row: Span) -> u32 {
    Chars::new(text, row).map(|(cell, _)| u32::from(cells_in(cell))).sum()
}

fn starts_row(text: &str, span: Span) -> bool {
    matches!(Chars::new(text, span).peek(), Some('h' | 'l' | '.' | '…'))
}

/// Whether the line is what may follow the rows.
fn starts_moves(text: &str, span: Span) -> bool {
    matches!(Chars::new(text, span).peek(), Some('0'..='9' | '('))
        || side_named(text, span).is_some()
}

fn side_named(text: &str, span: Span) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| is_word(text, span, side.name()))
}
