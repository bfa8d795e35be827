//! A mistake's counter-example, as a page shows it.

use serde::Serialize;

use super::{Finding, Mistake, Subject, phrases};
use crate::{Cell, Lang, say};

/// How much the search proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Exposure {
    /// No counter-example is smaller than this one.
    Smallest,
    /// This is the smallest found.
    Small,
    /// No contest input exposes the mistake.
    Harmless,
    /// There is neither a counter-example nor a proof.
    NotFound,
}

/// What the search found for one mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MistakeReport {
    /// How much was proved.
    pub exposure: Exposure,
    /// The same, as a sentence.
    pub note: String,
    /// The counter-example, if there is one.
    pub example: Option<CounterExample>,
}

/// An input on which a mistake changes the output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CounterExample {
    /// The contest input.
    pub input: String,
    /// What the judge expects.
    pub right_output: String,
    /// What the mistaken program prints.
    pub wrong_output: String,
    /// Both outcomes as boards.
    pub comparison: Comparison,
}

/// The right and the wrong outcome, side by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// What the rules give: the game, a route the program misses, or a board that is lost.
    pub right: BoardView,
    /// What the program believes: its final position, the route it wrongly accepts, or as much of
    /// the right route as it can follow. There is none when it calls a move illegal.
    pub wrong: Option<BoardView>,
    /// The turn or move, from 1, on which the program first parts from the rules.
    pub parts_at: u32,
    /// The cells on which the final boards differ, or the cell of Maria's disputed step.
    pub cells: Vec<Cell>,
}

/// What to give a board element.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct BoardView {
    /// The puzzle text.
    pub text: String,
    /// The step to show.
    pub step: u32,
}

impl MistakeReport {
    /// Searches for the counter-example of `mistake`, unless that is done already.
    pub fn new<S: Subject>(subject: S, mistake: &Mistake<S>, lang: Lang) -> Self {
        let flaw = mistake.flaw;
        let outcome = |case: &_| (subject.output(case, Some(flaw)), S::compare(case, flaw));
        Self::of(subject, mistake.finding(), outcome, lang)
    }

    /// `outcome` gives what the mistaken program prints, and the comparison.
    pub(crate) fn of<S: Subject>(
        subject: S,
        finding: &Finding<S::Case>,
        outcome: impl Fn(&S::Case) -> (String, Comparison),
        lang: Lang,
    ) -> Self {
        let (side, count) = finding.case().map(S::size).unwrap_or_default();
        let (exposure, note) = match finding {
            Finding::Smallest(_) => (Exposure::Smallest, say!(S::SMALLEST, side, count)),
            Finding::Small { at_least, .. } => {
                (Exposure::Small, say!(S::SMALL, side, count, *at_least))
            }
            Finding::Harmless => (Exposure::Harmless, say!(phrases::HARMLESS)),
            Finding::NotFound => (Exposure::NotFound, say!(phrases::NOT_FOUND)),
        };
        let example = finding.case().map(|case| {
            let (input, right_output) = (subject.input(case), subject.output(case, None));
            let (wrong_output, comparison) = outcome(case);
            CounterExample { input, right_output, wrong_output, comparison }
        });
        Self { exposure, note: note.text(lang), example }
    }
}
