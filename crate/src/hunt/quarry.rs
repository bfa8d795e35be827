//! What a hunt needs to know of a puzzle.

use super::Wording;
use crate::message::Phrase;
use crate::mistakes::Modelled;
use crate::statues::Judge;
use crate::{Cell, Random};

/// Why an answer is the right one, in words and on the board.
#[derive(Default)]
pub(super) struct Account {
    pub sentences: Vec<Wording>,
    /// The step to show.
    pub step: usize,
    /// The cells to mark there.
    pub cells: Vec<Cell>,
}

pub(super) trait Quarry: Modelled {
    /// Its values are a case's count of statues or moves before and after shrinking.
    const SHRUNK: Phrase;

    /// Contest inputs that reach every rule, smallest first.
    fn plan(self, random: &mut Random) -> Vec<Self::Case>;

    /// One more contest input.
    fn draw(self, random: &mut Random) -> Self::Case;

    /// A contest input that is a close call for a program with `bends`.
    fn probe(self, bends: &[Self::Bend], random: &mut Random) -> Self::Case;

    /// Bends that are no mistake, but change what a mistake does.
    fn habits(strict: bool) -> &'static [Self::Bend];

    fn is_contest(self, case: &Self::Case) -> bool;

    /// As [`Subject::shrink`](crate::mistakes::Subject::shrink), by any means.
    fn reduce(case: Self::Case, fails: &mut dyn FnMut(&Self::Case) -> bool) -> Self::Case {
        Self::shrink(case, fails)
    }

    /// The first `count` moves of a case that has moves.
    fn beginning(_case: &Self::Case, _count: usize) -> Option<Self::Case> {
        None
    }

    /// Whose form is used, where there is a choice.
    fn judge(self) -> Option<Judge> {
        None
    }

    /// Whether `line`, in lower case, is the first line of some answer.
    fn opens_answer(self, line: &str) -> bool;

    /// What an answer looks like, unless `output` does look like one.
    fn misshapen(self, case: &Self::Case, output: &str) -> Option<Wording>;

    /// The answers, right or wrong, that `output` might be but for its form.
    fn readings(self, case: &Self::Case, output: &str) -> Vec<String>;

    /// What the rules say of `case`, against `output`. Of a game, they tell the last move.
    fn account(self, case: &Self::Case, output: &str) -> Account;
}
