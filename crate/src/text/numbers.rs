//! The numbers on a line, among commas, brackets, arrows and a move number.

use super::{Chars, Span, phrases};
use crate::{Problem, say};

/// A whole number as written. Huge ones saturate.
#[derive(Clone, Copy)]
pub(crate) struct Number {
    pub value: i32,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub(crate) enum Token {
    Number(Number),
    /// A character that has no place among numbers.
    Stray(char, Span),
}

impl Token {
    pub fn span(self) -> Span {
        match self {
            Self::Number(Number { span, .. }) | Self::Stray(_, span) => span,
        }
    }

    pub fn number(self) -> Result<Number, Problem> {
        match self {
            Self::Number(number) => Ok(number),
            Self::Stray(typed, span) => Err(Problem::new(say!(phrases::NOT_A_NUMBER, typed), span)),
        }
    }
}

/// The tokens of one line's content.
#[derive(Clone)]
pub(crate) struct Numbers<'a> {
    chars: Chars<'a>,
    /// Whether a hyphen here would be an arrow: it follows a digit or a closing bracket.
    after_operand: bool,
}

impl<'a> Numbers<'a> {
    pub fn new(text: &'a str, content: Span) -> Self {
        let mut chars = Chars::new(text, content);
        let mut ahead = chars.clone();
        if digits(&mut ahead).is_some()
            && ahead.eat(".")
            && matches!(ahead.peek(), None | Some(' '))
        {
            chars = ahead;
        }
        Self { chars, after_operand: false }
    }
}

fn digits(chars: &mut Chars) -> Option<i32> {
    let mut value = None;
    while let Some(digit @ '0'..='9') = chars.peek() {
        chars.next();
        value = Some(value.unwrap_or(0).min(99_999_999) * 10 + (digit as i32 - '0' as i32));
    }
    value
}

impl Iterator for Numbers<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let before = self.chars.clone();
            let (character, span) = self.chars.next()?;
            let after_operand = std::mem::take(&mut self.after_operand);
            match character {
                ' ' | ',' | ';' | '(' | '[' | '{' | '→' | '⇒' => continue,
                ')' | ']' | '}' => {
                    self.after_operand = true;
                    continue;
                }
                '-' | '=' if self.chars.eat(">") || self.chars.eat("->") => continue,
                '-' if after_operand => continue,
                '0'..='9' => self.chars = before,
                _ => {}
            }
            let may_be_number =
                matches!(character, '0'..='9' | '-') || character == '+' && !after_operand;
            if may_be_number && let Some(size) = digits(&mut self.chars) {
                self.after_operand = true;
                let value = if character == '-' { -size } else { size };
                let span = Span::new(span.start, self.chars.rest.start);
                return Some(Token::Number(Number { value, span }));
            }
            return Some(Token::Stray(self.chars.typed(span), span));
        }
    }
}
