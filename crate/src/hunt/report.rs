//! What a hunt found.

use serde::Serialize;

use super::{Answers, BoardView, Listings, OutOfBounds, Wording};
use crate::Cell;
use crate::statues::Judge as JudgeName;

/// How a program fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// No difference was found.
    Passed,
    /// It ended well, but a judge would refuse its output.
    WrongAnswer,
    /// A signal, a trap, an exit status other than 0, or lack of memory.
    Crash,
    /// It took too long.
    Timeout,
    /// It printed too much.
    TooMuchOutput,
}

/// The facts of a report, as `gridplay stress --json` prints them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// How the program fared.
    pub outcome: Outcome,
    /// How many cases were run, up to the first that failed.
    pub cases: u32,
    /// The input that the report is about.
    pub input: Option<String>,
    /// What the judge expects for it.
    pub expected: Option<String>,
    /// What the program printed.
    pub actual: Option<String>,
    /// The answer in that, if it had to be told from debugging prints.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm", tsify(type = "string", optional))]
    pub answer: Option<String>,
    /// The ids of the mistakes that together explain every run, if any do.
    pub mistakes: Vec<&'static str>,
    /// Capture game: the first move, from 1, after which the program is wrong.
    pub first_wrong_move: Option<u32>,
}

/// A known mistake, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Suspect {
    /// Its stable name.
    pub id: &'static str,
    /// A few words for a heading.
    pub name: Wording,
    /// One sentence on what the program does.
    pub explanation: Wording,
}

/// A setting that the user may want to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// A run timed out.
    Timeout,
    /// A difference on a jump was passed over.
    Strict,
    /// The program answers in this other judge's form.
    Judge(JudgeName),
}

/// What a hunt found, and all that there is to say about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "HuntReport", missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The facts.
    #[serde(flatten)]
    pub summary: Summary,
    /// Whether every answer was right, and only debugging prints make the outcome a wrong answer.
    pub only_prints: bool,
    /// Whether the program seems written for the other puzzle. Then the explanation says just that.
    pub is_for_other_puzzle: bool,
    /// The judge that was chosen or guessed.
    pub judge: JudgeName,
    /// The outcome, as a sentence with the case's number and the seed.
    pub headline: Wording,
    /// What is wrong, or that nothing is, as a sentence for someone who needs no such numbers.
    pub lead: Wording,
    /// How much smaller the input was made, if at all.
    pub shrunk: Option<Wording>,
    /// The program's answer and the right one, if it gave a wrong one that can be read.
    pub answers: Option<Answers>,
    /// What happened and why, a sentence each.
    pub explanation: Vec<Wording>,
    /// What else was met on the way.
    pub notes: Vec<Wording>,
    /// What is claimed of the suspects, or that there are none. Only a wrong answer that is more
    /// than a slip of form has this.
    pub diagnosis: Option<Wording>,
    /// The summary's mistakes.
    pub suspects: Vec<Suspect>,
    /// The input, at the step that the explanation is about.
    pub view: Option<BoardView>,
    /// The cells to mark there.
    pub cells: Vec<Cell>,
    /// The standard error of the run on that input.
    pub errors: String,
    /// The input and both outputs, ready to print. The program's is without its debugging prints,
    /// unless those are the fault.
    pub listings: Option<Listings>,
    /// The first line of that listing, from 1, that differs.
    pub line: Option<u32>,
    /// The line of the program that it was on when it was stopped.
    pub stopped_at: Option<u32>,
    /// The first index out of bounds in that run, or else in any.
    pub out_of_bounds: Option<OutOfBounds>,
    /// The settings that bear on this report.
    #[serde(skip)]
    pub settings: Vec<Setting>,
    /// Up to two more failures, each of another kind. They have no notes, and no more faults.
    #[cfg_attr(feature = "wasm", tsify(type = "HuntReport[]"))]
    pub other_faults: Vec<Report>,
}
