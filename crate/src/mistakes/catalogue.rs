//! An entry of the catalogue, and what the search for its counter-example found.

use std::sync::OnceLock;

use serde::Serialize;

use super::{Modelled, Subject};
use crate::Lang;
use crate::message::Phrase;

/// A flaw with its name and explanation.
pub struct Mistake<S: Subject> {
    /// How it bends the puzzle's model.
    pub flaw: S::Flaw,
    pub(super) entry: Entry<S::Case>,
}

/// A mistake's words, and its counter-example once that has been searched for.
pub(crate) struct Entry<Case> {
    /// Its code is the mistake's id.
    pub name: Phrase,
    pub explanation: Phrase,
    pub finding: OnceLock<Finding<Case>>,
}

/// Declares a list of mistakes, each made by `$make` from what stands before its arrow:
/// `flaw => "id", name in both languages, explanation in both;`.
macro_rules! catalogue {
    ($list:ident: $item:ty = $make:expr; $(
        $flaw:expr => $id:literal, $en:literal, $zh:literal, $why_en:literal, $why_zh:literal;
    )*) => {
        pub static $list: [$item; [$($id),*].len()] = [$({
            $crate::phrases! {
                NAME = $id, $en, $zh;
                EXPLANATION = "", $why_en, $why_zh;
            }
            $make($flaw, NAME, EXPLANATION)
        }),*];
    };
}
pub(super) use catalogue;

/// A mistake that has no flaw: the forms that it takes, and its entry.
pub(super) type Addition<S> = (&'static [<S as Modelled>::Bend], Entry<<S as Subject>::Case>);

pub(super) const fn addition<Bend, Case>(
    forms: &[Bend],
    name: Phrase,
    explanation: Phrase,
) -> (&[Bend], Entry<Case>) {
    (forms, Entry { name, explanation, finding: OnceLock::new() })
}

impl<Case> Entry<Case> {
    pub fn id(&self) -> &'static str {
        self.name.code()
    }

    pub fn summary(&self, lang: Lang) -> MistakeSummary {
        let (name, explanation) = (self.name.text(lang), self.explanation.text(lang));
        MistakeSummary { id: self.id(), name, explanation }
    }
}

impl<S: Subject> Mistake<S> {
    pub(super) const fn new(flaw: S::Flaw, name: Phrase, explanation: Phrase) -> Self {
        Self { flaw, entry: Entry { name, explanation, finding: OnceLock::new() } }
    }

    /// Its stable name.
    pub fn id(&self) -> &'static str {
        self.entry.id()
    }

    /// Its words in `lang`.
    pub fn summary(&self, lang: Lang) -> MistakeSummary {
        self.entry.summary(lang)
    }

    /// Its counter-example, searched for on the first call.
    pub fn finding(&self) -> &Finding<S::Case> {
        self.entry.finding.get_or_init(|| S::search(self.flaw))
    }
}

/// A mistake in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MistakeSummary {
    /// Its stable name, unique within a puzzle.
    pub id: &'static str,
    /// A few words for a heading.
    pub name: &'static str,
    /// One sentence on what the program does.
    pub explanation: &'static str,
}

/// What a search found, and how much it proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding<Case> {
    /// A counter-example, and no smaller one exists.
    Smallest(Case),
    /// The smallest counter-example found.
    Small {
        /// The counter-example.
        case: Case,
        /// None has fewer statues or moves than this.
        at_least: usize,
    },
    /// No contest input exposes the mistake.
    Harmless,
    /// Neither a counter-example nor a proof.
    NotFound,
}

impl<Case> Finding<Case> {
    /// `case`, which has `count` statues or moves, after ruling out all below `at_least`.
    pub(super) fn bounded(case: Case, count: usize, at_least: usize) -> Self {
        if count <= at_least { Self::Smallest(case) } else { Self::Small { case, at_least } }
    }

    /// The counter-example, if there is one.
    pub fn case(&self) -> Option<&Case> {
        match self {
            Self::Smallest(case) | Self::Small { case, .. } => Some(case),
            Self::Harmless | Self::NotFound => None,
        }
    }
}
