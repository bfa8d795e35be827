//! Characters as they were meant, whichever keyboard or editor wrote them.

use super::Span;

/// The plain lower-case character that `character` stands for, or `None` if it is invisible.
fn fold(character: char) -> Option<char> {
    let plain = match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\t' | '\x0b' | '\x0c' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => {
            ' '
        }
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '。' | '｡' => '.',
        '、' => ',',
        '【' | '「' => '[',
        '】' | '」' => ']',
        '》' => '>',
        '−' | '–' | '—' => '-',
        other => other,
    };
    Some(plain.to_ascii_lowercase())
}

/// The folded characters of a span, each with its own span. Invisible ones are left out.
#[derive(Clone)]
pub(crate) struct Chars<'a> {
    text: &'a str,
    /// What is still to be read.
    pub rest: Span,
}

impl<'a> Chars<'a> {
    pub fn new(text: &'a str, span: Span) -> Self {
        Self { text, rest: span }
    }

    pub fn peek(&self) -> Option<char> {
        self.clone().next().map(|(character, _)| character)
    }

    /// Reads `word` if it comes next.
    pub fn eat(&mut self, word: &str) -> bool {
        // Mostly the first byte says no, and nothing need be folded.
        if let (Some(next @ b' '..=b'~'), Some(first)) =
            (self.text.as_bytes().get(self.rest.start), word.as_bytes().first())
            && next.to_ascii_lowercase() != *first
        {
            return false;
        }
        let mut ahead = self.clone();
        for expected in word.chars() {
            if !matches!(ahead.next(), Some((character, _)) if character == expected) {
                return false;
            }
        }
        *self = ahead;
        true
    }

    pub fn skip_spaces(&mut self) {
        while self.eat(" ") {}
    }

    /// The character at `span` as the user typed it, for quoting back.
    pub fn typed(&self, span: Span) -> char {
        span.of(self.text).chars().next().unwrap_or(' ')
    }
}

impl Iterator for Chars<'_> {
    type Item = (char, Span);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let start = self.rest.start;
        if start >= self.rest.end {
            return None;
        }
        let (plain, span) = match *self.text.as_bytes().get(start)? {
            byte @ b' '..=b'~' => (byte.to_ascii_lowercase().into(), Span::new(start, start + 1)),
            _ => first_visible(self.text, self.rest)?,
        };
        self.rest.start = span.end;
        Some((plain, span))
    }
}

#[cold]
#[inline(never)]
fn first_visible(text: &str, mut rest: Span) -> Option<(char, Span)> {
    loop {
        let start = rest.start;
        let character = rest.of(text).chars().next()?;
        rest.start += character.len_utf8();
        if let Some(plain) = fold(character) {
            return Some((plain, Span::new(start, rest.start)));
        }
    }
}

/// How many cells a character of a grid stands for: editors make `…` of three dots.
pub(crate) fn cells_in(character: char) -> u8 {
    match character {
        ' ' => 0,
        '…' => 3,
        _ => 1,
    }
}

/// Whether `span` holds `word` and nothing else.
pub(crate) fn is_word(text: &str, span: Span, word: &str) -> bool {
    let mut chars = Chars::new(text, span);
    chars.eat(word) && chars.next().is_none()
}
