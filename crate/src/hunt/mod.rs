//! Find my bug: the hunt for an input on which a program fails, a catalogue of real mistakes, and
//! a pack of tests that exposes them.
//!
//! A hunt starts no process and reads no clock. It asks for one run at a time, and depends only on
//! its settings and on the answers, so giving the same answers again replays it.
//!
//! ```
//! use gridplay::Puzzle;
//! use gridplay::hunt::{Hunt, Outcome, Run};
//!
//! let program = |_input: &str, _progress| Ok::<_, ()>(Run::printed("Win"));
//! let report = Hunt::new(Puzzle::Statues).run(program).unwrap();
//! assert_eq!(report.summary.outcome, Outcome::WrongAnswer);
//! ```

/// Evaluates `$body` with `$subject` as the [`Subject`] for `$puzzle`, in the form of `$judge`.
macro_rules! with_subject {
    ($puzzle:expr, $judge:expr, |$subject:ident| $body:expr) => {
        match $puzzle {
            Puzzle::Statues => {
                let $subject = crate::hunt::statues::Statues($judge);
                $body
            }
            Puzzle::Capture => {
                let $subject = crate::hunt::capture::Capture;
                $body
            }
        }
    };
}

mod capture;
mod cases;
mod catalogue;
mod check;
#[doc(hidden)]
pub mod contrast;
mod evidence;
mod falls;
mod faults;
mod findings;
mod form;
mod gallery;
mod investigate;
mod judge;
mod lead;
mod listing;
mod other_puzzle;
mod output;
mod pack;
mod phrases;
mod prints;
mod report;
mod run;
mod statues;
mod subject;
#[cfg(test)]
#[path = "../../tests/unit/hunt.rs"]
mod tests;
mod trials;
mod wording;
mod zip;

use std::time::Duration;

pub use capture::cut_at_fault;
pub use cases::Grade;
pub use catalogue::{MistakeSummary, list_mistakes};
pub use check::{OutputCheck, check_output};
pub use falls::statues_by_turn;
pub use gallery::{
    Belief, BoardView, Comparison, CounterExample, MistakeReport, find_counter_example,
};
pub use judge::{JudgeDescription, guess_judge, judges};
pub use lead::{Answers, DrawnAnswer};
pub use listing::{ListedLine, Listings};
pub use other_puzzle::guess_puzzle;
pub use pack::Pack;
pub use report::{Outcome, Report, Setting, Summary, Suspect};
pub use run::{End, MAX_OUTPUT, OutOfBounds, Phase, Progress, Run};
pub use wording::Wording;

use self::capture::Capture;
use self::statues::Statues;
use self::subject::Subject;
use crate::statues::Judge;
use crate::{Problem, Puzzle};

/// The seed of a hunt or a pack, unless another is asked for.
pub const DEFAULT_SEED: u32 = 1;
/// How many fresh cases follow the planned ones, unless another number is asked for.
pub const DEFAULT_CASES: u32 = 500;

/// What to hunt for, and how.
#[derive(Clone, Debug)]
pub struct Hunt {
    /// The puzzle that the program solves.
    pub puzzle: Puzzle,
    /// The judge. With none, a solution of Statues is asked first which judge's form it prints.
    pub judge: Option<Judge>,
    /// The judge to take if there is none and the program's output does not show another.
    pub likely_judge: Judge,
    /// The puzzle that the program's text seems written for, as [`guess_puzzle`] tells.
    pub written_for: Option<Puzzle>,
    /// The same seed gives the same cases.
    pub seed: u32,
    /// How many fresh cases follow the planned ones.
    pub cases: u32,
    /// Capture game: whether a program that lets pieces jump fails.
    pub strict: bool,
    /// A contest input to try before all others. Any other text is passed over.
    pub first: Option<String>,
    /// How long the caller lets a run take. It is used only in the report's words.
    pub timeout: Duration,
    /// How much memory the caller lets a run take, if not the judge's limit for C. It too is used
    /// only in the report's words.
    pub memory_mib: Option<u32>,
}

impl Hunt {
    /// The default hunt, with the judge left to be guessed.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            judge: None,
            likely_judge: judges(puzzle)[0],
            written_for: None,
            memory_mib: None,
            seed: DEFAULT_SEED,
            cases: DEFAULT_CASES,
            strict: false,
            first: None,
            timeout: Duration::from_secs(2),
        }
    }

    /// Hunts. `program` runs the program on an input; its first error ends the hunt.
    pub fn run<E>(
        &self,
        mut program: impl FnMut(&str, Progress) -> Result<Run, E>,
    ) -> Result<Report, E> {
        let hunt = self.with_judge(&mut program)?;
        with_subject!(self.puzzle, hunt.judge(), |it| faults::find(it, &hunt, &mut program))
    }

    /// Reports on the one puzzle in `text`, which is not shrunk. Jumps count as they do in a strict
    /// hunt, and no mistake is named. The outer error is the text's, the inner one `program`'s.
    pub fn run_on<E>(
        &self,
        text: &str,
        mut program: impl FnMut(&str, Progress) -> Result<Run, E>,
    ) -> Result<Result<Report, E>, Problem> {
        let strict = Self { strict: true, ..self.clone() };
        Ok(match self.puzzle {
            Puzzle::Statues => {
                let board = Statues::read(text)?;
                let hunt = strict.with_judge(&mut program);
                hunt.and_then(|hunt| {
                    investigate::one(Statues(hunt.judge()), board, &hunt, &mut program)
                })
            }
            Puzzle::Capture => {
                investigate::one(Capture, Capture::read(text)?, &strict, &mut program)
            }
        })
    }

    fn judge(&self) -> Judge {
        self.judge.unwrap_or(self.likely_judge)
    }

    /// The same hunt, with the judge settled.
    fn with_judge<E>(&self, program: run::Program<E>) -> Result<Self, E> {
        let judge = match (self.judge, self.puzzle) {
            (None, Puzzle::Statues) => statues::guess_judge(self.likely_judge, program)?,
            _ => self.judge(),
        };
        Ok(Self { judge: Some(judge), ..self.clone() })
    }
}
