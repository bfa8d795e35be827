//! What the core has to say, as a code and values, worded on demand in either language.
//!
//! Each module keeps its sentences in a `phrases.rs`. Together they are the catalogue that the
//! page, the API and the command line share; a build holds only the phrases it uses.

use std::error::Error;
use std::fmt::{self, Display};

use crate::Cell;

/// A language of the catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    /// The language for a tag such as `zh-CN` or a locale such as `zh_CN.UTF-8`.
    pub fn from_tag(tag: &str) -> Self {
        match tag.as_bytes() {
            [b'z' | b'Z', b'h' | b'H', ..] => Self::Zh,
            _ => Self::En,
        }
    }
}

/// A sentence with holes, in both languages. Declare one with [`phrases!`](crate::phrases).
///
/// `{0}` stands for the first value. `{0s}` is an English plural ending: `s` unless the value is 1.
/// `{0w}` writes a number from 1 to 9 as an English word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(#[doc(hidden)] pub &'static str);

/// Declares [`Phrase`]s: `NAME = "code", "English", "中文";`.
///
/// The code is public and stable. Leave it empty for a phrase that is never a diagnostic.
#[macro_export]
macro_rules! phrases {
    ($($name:ident = $code:literal, $en:literal, $zh:literal;)*) => {$(
        #[doc = $en]
        pub const $name: $crate::message::Phrase =
            $crate::message::Phrase(concat!($code, "\0", $en, "\0", $zh));
    )*};
}

impl Phrase {
    fn part(self, index: usize) -> &'static str {
        self.0.split('\0').nth(index).unwrap_or_default()
    }

    /// The stable name of the phrase.
    pub fn code(self) -> &'static str {
        self.part(0)
    }

    /// The wording in `lang`, holes unfilled.
    pub fn text(self, lang: Lang) -> &'static str {
        self.part(1 + lang as usize)
    }

    /// The sentence in `lang`, for values that no [`Message`] can hold, such as a file's name.
    ///
    /// ```
    /// gridplay::phrases! { FOUND = "", "{0} has {1} test{1s}.", "{0} 有 {1} 组数据。"; }
    ///
    /// assert_eq!(FOUND.fill(gridplay::Lang::En, &[&"a.zip", &2]), "a.zip has 2 tests.");
    /// ```
    pub fn fill(self, lang: Lang, values: &[&dyn Display]) -> String {
        let mut pieces = self.text(lang).split('{');
        let mut out = pieces.next().unwrap_or_default().to_owned();
        for (hole, words) in pieces.filter_map(|piece| piece.split_once('}')) {
            let index = hole.bytes().next().map_or(0, |digit| digit.wrapping_sub(b'0'));
            let value = values.get(usize::from(index)).map(ToString::to_string).unwrap_or_default();
            if let (true, &[digit @ b'1'..=b'9']) = (hole.ends_with('w'), value.as_bytes()) {
                out += DIGITS[usize::from(digit - b'1')];
            } else if !hole.ends_with('s') {
                out += &value;
            } else if value != "1" {
                out.push('s');
            }
            out += words;
        }
        out
    }

    /// The phrase with its holes filled.
    pub fn with(self, values: &[Value]) -> Message {
        let mut message = Message::from(self);
        message.values[..values.len()].copy_from_slice(values);
        message
    }
}

const DIGITS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// What fills a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A count, size or index.
    Number(u32),
    /// A cell, written `(col,row)`.
    Cell(Cell),
    /// A character of the user's text, quoted, or named by its code point if it would not show.
    Char(char),
    /// A word that is itself translated.
    Word(Phrase),
}

impl From<u8> for Value {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<char> for Value {
    fn from(character: char) -> Self {
        Self::Char(character)
    }
}

impl From<Phrase> for Value {
    fn from(word: Phrase) -> Self {
        Self::Word(word)
    }
}

/// A [`Message`] from a phrase and up to four values: `say!(UNEVEN, row, width)`.
#[macro_export]
macro_rules! say {
    ($phrase:expr $(, $value:expr)* $(,)?) => {
        $phrase.with(&[$($crate::message::Value::from($value)),*])
    };
}

/// A phrase and its values, in no language yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message {
    phrase: Phrase,
    values: [Value; 4],
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, values: [Value::Number(0); 4] }
    }
}

impl Message {
    /// The stable name of the phrase.
    pub fn code(&self) -> &'static str {
        self.phrase.code()
    }

    /// The sentence in `lang`.
    pub fn text(&self, lang: Lang) -> String {
        let [a, b, c, d] = self.values.map(|value| value.text(lang));
        self.phrase.fill(lang, &[&a, &b, &c, &d])
    }
}

/// The sentence in English.
impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Lang::En))
    }
}

impl Error for Message {}

impl Value {
    fn text(self, lang: Lang) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Word(word) => word.text(lang).to_owned(),
            Self::Cell(cell) => cell.to_string(),
            Self::Char(hidden @ ('\0'..' ' | '\x7f'..='\u{ad}' | '\u{2028}'..='\u{202e}')) => {
                format!("U+{:04X}", u32::from(hidden))
            }
            Self::Char(character) => format!("“{character}”"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    phrases! {
        TAKES = "takes", "{1} takes {0} piece{0s}.", "{1} 吃掉 {0} 子。";
    }

    #[test]
    fn fills_holes_in_either_language() {
        let message = say!(TAKES, 2u8, Cell::new(10, 3));
        assert_eq!(message.code(), "takes");
        assert_eq!(message.text(Lang::En), "(10,3) takes 2 pieces.");
        assert_eq!(message.text(Lang::Zh), "(10,3) 吃掉 2 子。");
    }

    #[test]
    fn quotes_a_character_or_names_one_that_would_not_show() {
        assert_eq!(say!(TAKES, 1u8, '{').text(Lang::En), "“{” takes 1 piece.");
        assert_eq!(say!(TAKES, 0u8, '\x1b').text(Lang::En), "U+001B takes 0 pieces.");
    }
}
