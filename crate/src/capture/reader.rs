//! The numbers of a game's text, read across lines as `scanf` would.

mod quick;

use super::{Move, phrases};
use crate::text::{Frame, Line, Number, Numbers, Span, Token};
use crate::{Cell, Problem, say};

/// A move and its place in the text.
#[derive(Clone, Copy, Debug)]
pub struct WrittenMove {
    /// The move.
    pub mv: Move,
    /// From its first number to its last.
    pub span: Span,
}

pub(super) struct Reader<'a> {
    pub frame: Frame<'a>,
    /// What is left of the current line.
    numbers: Option<Numbers<'a>>,
}

impl<'a> Reader<'a> {
    pub fn new(frame: Frame<'a>) -> Self {
        Self { frame, numbers: None }
    }

    /// A reader that goes on from here, once the data has begun, and leaves this one where it is.
    pub fn ahead(&self) -> Self {
        Self {
            frame: Frame::resume(self.frame.text, self.frame.offset),
            numbers: self.numbers.clone(),
        }
    }

    /// Whether the current line has no more tokens.
    pub fn at_line_end(&self) -> bool {
        self.numbers.clone().is_none_or(|mut numbers| numbers.next().is_none())
    }

    /// The next data line, if the current one is used up. It stays unread.
    pub fn peek_line(&self) -> Option<Line> {
        if !self.at_line_end() {
            return None;
        }
        Frame::resume(self.frame.text, self.frame.offset).next()
    }

    pub fn token(&mut self) -> Option<Token> {
        loop {
            if let Some(token) = self.numbers.as_mut().and_then(Iterator::next) {
                return Some(token);
            }
            self.numbers = None;
            self.numbers = Some(Numbers::new(self.frame.text, self.frame.next()?.content));
        }
    }

    pub fn number(&mut self) -> Result<Option<Number>, Problem> {
        self.token().map(Token::number).transpose()
    }

    /// How many numbers are left, whatever stands between them.
    pub fn count_numbers(&self) -> usize {
        let mut reader = self.ahead();
        let mut count = 0;
        loop {
            count += match reader.quick_move() {
                Some(_) => 4,
                None => match reader.token() {
                    Some(token) => usize::from(matches!(token, Token::Number(_))),
                    None => return count,
                },
            };
            reader.finish_line();
        }
    }

    /// Lets the next line take the fast path.
    pub fn finish_line(&mut self) {
        if self.numbers.is_some() && self.at_line_end() {
            self.numbers = None;
        }
    }

    /// The next move, or `None` at the end of the data.
    #[inline]
    pub fn next_move(&mut self) -> Result<Option<WrittenMove>, Problem> {
        // Taking the slow path's result apart lets the fast path's stay in registers.
        let found = match self.quick_move() {
            None => self.any_move()?.map(|WrittenMove { mv, span }| (mv.from, mv.to, span)),
            quick => quick,
        };
        Ok(found.map(|(from, to, span)| WrittenMove { mv: Move { from, to }, span }))
    }

    /// The next line, if it is one move in a common form.
    #[inline]
    fn quick_move(&mut self) -> Option<(Cell, Cell, Span)> {
        if self.numbers.is_some() {
            return None;
        }
        let (bytes, offset) = (self.frame.text.as_bytes(), self.frame.offset);
        let ([a, b, c, d], span, next) = match quick::plain(bytes, offset) {
            Some(line) => line,
            None => quick::punctuated(self.frame.text, offset)?,
        };
        self.frame.offset = next;
        Some((Cell::new(a, b), Cell::new(c, d), span))
    }

    #[inline(never)]
    fn any_move(&mut self) -> Result<Option<WrittenMove>, Problem> {
        let Some(first) = self.number()? else { return Ok(None) };
        let (mut values, mut span) = ([first.value; 4], first.span);
        for (count, value) in values.iter_mut().enumerate().skip(1) {
            let Some(number) = self.number()? else {
                return Err(Problem::new(say!(phrases::SHORT_MOVE, count), span));
            };
            (*value, span.end) = (number.value, number.span.end);
        }
        self.finish_line();
        let [a, b, c, d] = values;
        let mv = Move { from: Cell::saturating(a, b), to: Cell::saturating(c, d) };
        Ok(Some(WrittenMove { mv, span }))
    }
}
