//! The two players.

use std::fmt;
use std::ops::Not;

use serde::Serialize;

use super::phrases;
use crate::message::Value;

/// Red or blue. `!side` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// `h`; starts on the left and moves first.
    Red,
    /// `l`; starts on the right.
    Blue,
}

impl Side {
    /// Red, then blue.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    /// `red` or `blue`, as the judge writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
        }
    }

    /// The character for a cell that holds `piece`.
    pub fn letter(piece: Option<Self>) -> char {
        match piece {
            Some(Self::Red) => 'h',
            Some(Self::Blue) => 'l',
            None => '.',
        }
    }

    /// The side whose pieces are written as `letter`.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            'h' => Some(Self::Red),
            'l' => Some(Self::Blue),
            _ => None,
        }
    }
}

/// The side's [name](Side::name).
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }
}

impl From<Side> for Value {
    fn from(side: Side) -> Self {
        Self::Word(if side == Side::Red { phrases::RED } else { phrases::BLUE })
    }
}
