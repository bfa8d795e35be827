//! Scores inside the search, and the values that they justify outside it.

use serde::Serialize;

use super::Exact;

/// How good a position is for the side to move. A win in `n` plies is `WIN - n`.
pub type Score = i32;

pub const WIN: Score = 1_000_000;
/// No estimate reaches this, and every proved win passes it.
pub const PROVED: Score = WIN - 1000;
pub const PIECE: Score = 1000;

/// No end this near can be reached any sooner, since every search sees a win in one.
pub const SURE_PLIES: u8 = 3;

pub fn is_proved(score: Score) -> bool {
    score.abs() > PROVED
}

/// `score` as it reads `plies` earlier in the game: a proved end is that much further off.
pub fn earlier(score: Score, plies: i32) -> Score {
    if is_proved(score) { score - plies * score.signum() } else { score }
}

/// A score, and how far it can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth {
    pub score: Score,
    /// Whether it is the truth, in which 0 is a draw and no end can be hastened or put off.
    pub is_exact: bool,
}

impl Worth {
    pub fn value(self) -> PositionValue {
        if self.is_exact {
            PositionValue::exact(self.score)
        } else {
            PositionValue::searched(self.score, SURE_PLIES)
        }
    }
}

impl Exact {
    pub(super) fn score(self) -> Score {
        match self {
            Self::Win(plies) => WIN - Score::from(plies),
            Self::Loss(plies) => Score::from(plies) - WIN,
            Self::Draw => 0,
        }
    }
}

/// How a game ends for one side with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    /// It wins.
    Win,
    /// It loses.
    Loss,
    /// Play never ends.
    Draw,
}

/// What is known of a position, seen by one side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PositionValue {
    /// The result, if it is proved.
    pub result: Option<GameResult>,
    /// The plies to the end with best play on both sides, if that number is proved too.
    pub plies: Option<u32>,
    /// 1 for a proved win, -1 for a proved loss, 0 for a draw; an estimate lies within ±0.95.
    pub evaluation: f64,
}

impl PositionValue {
    /// What `score` proves when every line was followed for `depth` plies. A longer win is real,
    /// but a shorter one may have been missed.
    pub(super) fn searched(score: Score, depth: u8) -> Self {
        if !is_proved(score) {
            let evaluation = 0.95 * f64::from(score) / f64::from(score.abs() + 2 * PIECE);
            return Self { result: None, plies: None, evaluation };
        }
        let plies = (WIN - score.abs()) as u32;
        Self {
            result: Some(if score > 0 { GameResult::Win } else { GameResult::Loss }),
            plies: (plies <= depth.into()).then_some(plies),
            evaluation: score.signum().into(),
        }
    }

    /// The value of a score that is known to be the truth, in which 0 is a draw.
    pub(super) fn exact(score: Score) -> Self {
        let value = Self::searched(score, u8::MAX);
        Self { result: value.result.or(Some(GameResult::Draw)), ..value }
    }

    /// The same value, seen by the other side.
    pub fn reversed(self) -> Self {
        let result = self.result.map(|fate| match fate {
            GameResult::Win => GameResult::Loss,
            GameResult::Loss => GameResult::Win,
            GameResult::Draw => GameResult::Draw,
        });
        // Subtracting from zero never gives JavaScript a negative zero.
        Self { result, evaluation: 0.0 - self.evaluation, ..self }
    }
}
