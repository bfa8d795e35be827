//! The judge's answer for a game's text.

use std::fmt;

use serde::Serialize;

use super::{Illegal, Move, Outcome, Position, Replay, Rules, Side, phrases, replay};
use crate::text::line_and_column;
use crate::{Diagnostic, Lang, Message, Problem, say};

/// How a game stands: the judge's 0, 1 and 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// A move was not allowed.
    Illegal,
    /// The game goes on.
    Ongoing,
    /// A side has won.
    Finished,
}

/// The move that was not allowed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct IllegalMove {
    /// Which move, from 1.
    #[serde(rename = "move")]
    pub number: u32,
    /// The line of its first number.
    pub line: u32,
    /// The first check it fails.
    pub reason: Illegal,
    /// That reason, as a sentence.
    pub message: String,
}

/// What `apply_moves` returns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct CaptureResult {
    /// How the game stands.
    pub status: Status,
    /// The judge's bytes.
    pub output: String,
    /// The rows after the last legal move.
    pub board: Vec<String>,
    /// Whose turn it is on that board.
    pub to_move: Side,
    /// Who has won, if the game is finished.
    pub winner: Option<Side>,
    /// How many legal moves were played.
    pub moves_played: u32,
    /// The move that was not allowed, if there was one.
    pub illegal: Option<IllegalMove>,
    /// What was odd about the text.
    pub warnings: Vec<Diagnostic>,
}

impl CaptureResult {
    pub(super) fn new(text: &str, replay: &Replay, lang: Lang) -> Self {
        let Replay { position, played, .. } = replay;
        let (status, winner, illegal) = match replay.outcome {
            Outcome::Ongoing => (Status::Ongoing, None, None),
            Outcome::Finished(ending) => (Status::Finished, Some(ending.winner), None),
            Outcome::Illegal(written, reason) => {
                let illegal = IllegalMove {
                    number: *played as u32 + 1,
                    line: line_and_column(text, written.span.start).0,
                    reason,
                    message: reason.explain(position, written.mv, played + 1).text(lang),
                };
                (Status::Illegal, None, Some(illegal))
            }
        };
        Self {
            status,
            output: if illegal.is_some() { "0\n".to_owned() } else { position.output(winner) },
            board: position.rows(),
            to_move: position.to_move(),
            winner,
            moves_played: *played as u32,
            illegal,
            warnings: Problem::locate_all(&replay.warnings, text, lang),
        }
    }
}

impl Position {
    /// What the judge prints for legal moves that lead here, with or without a winner.
    pub fn output(&self, winner: Option<Side>) -> String {
        let status = winner.map_or("1\n".into(), |winner| format!("2\n{winner}\n"));
        self.rows().iter().fold(status, |output, row| output + row + "\n")
    }
}

impl Illegal {
    /// Why move `number`, `mv`, may not be played in `position`.
    pub fn explain(self, position: &Position, mv: Move, number: usize) -> Message {
        let (mover, size) = (position.to_move(), position.size());
        match self {
            Self::OffBoard if size.holds(mv.from) => {
                say!(phrases::ENDS_OFF_BOARD, number, size.get())
            }
            Self::OffBoard => say!(phrases::STARTS_OFF_BOARD, number, size.get()),
            Self::NoPiece => say!(phrases::NO_PIECE, number, mv.from),
            Self::WrongSide => say!(phrases::WRONG_SIDE, number, mv.from, !mover, mover),
            Self::Occupied => {
                say!(phrases::OCCUPIED, number, mv.to, position.at(mv.to).unwrap_or(mover))
            }
            Self::NotOneStep => say!(phrases::NOT_ONE_STEP, number, mv.from, mv.to),
        }
    }
}

/// The reason alone. [`Illegal::explain`] names the move and its cells.
impl From<Illegal> for Message {
    fn from(illegal: Illegal) -> Self {
        Self::from(match illegal {
            Illegal::OffBoard => phrases::IS_OFF_BOARD,
            Illegal::NoPiece => phrases::HAS_NO_PIECE,
            Illegal::WrongSide => phrases::IS_WRONG_SIDE,
            Illegal::Occupied => phrases::IS_OCCUPIED,
            Illegal::NotOneStep => phrases::IS_NOT_ONE_STEP,
        })
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl std::error::Error for Illegal {}

/// Reads a game's text and plays its moves. An illegal move is a result, not an error.
///
/// ```
/// use gridplay::capture::{Illegal, Rules};
/// use gridplay::{Lang, apply_moves};
///
/// let result = apply_moves("4 1\n1 4 1 3", Rules::default(), Lang::En)?;
/// assert_eq!(result.output, "0\n");
/// assert_eq!(result.illegal.unwrap().reason, Illegal::Occupied);
/// # Ok::<(), gridplay::Diagnostic>(())
/// ```
pub fn apply_moves(text: &str, rules: Rules, lang: Lang) -> Result<CaptureResult, Diagnostic> {
    let replay = replay(text, rules, |_, _, _| {}).map_err(|problem| problem.locate(text, lang))?;
    Ok(CaptureResult::new(text, &replay, lang))
}
