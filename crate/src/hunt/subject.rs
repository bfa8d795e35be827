//! What the hunt, the catalogue and the pack need to know of a puzzle.

use super::catalogue::{Finding, Mistake};
use super::{Comparison, Outcome, Wording};
use crate::message::Phrase;
use crate::statues::Judge;
use crate::{Cell, Problem, Random};

/// Why an answer is the right one, in words and on the board.
pub struct Explanation {
    pub sentences: Vec<Wording>,
    /// The step to show.
    pub step: usize,
    /// The cells to mark there.
    pub cells: Vec<Cell>,
}

/// The way in which a run fails. Failures that differ in this are reported as different faults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It does not end well.
    Ends(Outcome),
    /// The answer is right, but not its form.
    Slip,
    /// The verdict or the board is wrong.
    Answer,
    /// Anything at all goes wrong on an illegal move.
    IllegalMove,
    /// A legal move is called illegal.
    Refusal,
    /// The board is right, but not whether the game is over or who has won.
    Ending,
    /// A move after the end is not ignored.
    AfterEnd,
}

/// A puzzle as a judge sets it, with a model of a solution that can be given flaws.
pub trait Subject: Copy + 'static {
    /// One input.
    type Case: Clone + PartialEq;
    /// One way in which a program departs from the model.
    type Flaw: Copy + PartialEq;

    /// The sentence for [`Finding::Smallest`]. Its values are the case's [`size`](Self::size).
    const SMALLEST: Phrase;
    /// The sentence for [`Finding::Small`]. Its values are the size, then the lower bound.
    const SMALL: Phrase;
    /// Its values are a case's count of statues or moves before and after shrinking.
    const SHRUNK: Phrase;
    /// What else to look for after a timeout or a lack of memory, if the program has no endless loop.
    const WASTE: Option<Phrase> = None;
    /// How many of the catalogue's counter-examples a pack sorts in among its other tests. The
    /// rest come last, so that adding a mistake never renumbers a seed's tests.
    const SORTED_EXAMPLES: usize;

    /// Every known mistake.
    fn catalogue() -> &'static [Mistake<Self>];

    /// Flaws that are no mistake by themselves, but change what a mistaken program prints.
    fn variants(strict: bool) -> &'static [Self::Flaw];

    /// Looks for the smallest contest input that exposes `flaw`. [`Mistake::finding`] remembers it.
    fn search(flaw: Self::Flaw) -> Finding<Self::Case>;

    /// The right and the wrong outcome of a case that exposes `flaw`, ready to draw.
    fn compare(case: &Self::Case, flaw: Self::Flaw) -> Comparison;

    /// Reads any text that the puzzle's own parser accepts.
    fn read(text: &str) -> Result<Self::Case, Problem>;

    /// The side of the board, then the number of statues or moves.
    fn size(case: &Self::Case) -> (u8, usize);

    /// Whether the case is within the contest's limits.
    fn is_contest(self, case: &Self::Case) -> bool;

    /// The case as the judge feeds it to a program.
    fn input(self, case: &Self::Case) -> String;

    /// What a program with all of `flaws` prints. With none, that is the right output.
    fn output(self, case: &Self::Case, flaws: &[Self::Flaw]) -> String;

    /// The few contest inputs of a pack, apart from the counter-examples.
    fn pack(self, random: &mut Random) -> Vec<Self::Case>;

    /// The many contest inputs that a hunt starts with, smallest first. They reach every rule.
    fn plan(self, random: &mut Random) -> Vec<Self::Case>;

    /// One more contest input.
    fn draw(self, random: &mut Random) -> Self::Case;

    /// A contest input on which a small change would alter what a program with `flaws` prints.
    fn probe(self, flaws: &[Self::Flaw], random: &mut Random) -> Self::Case;

    /// A contest input no larger than `case` that still `fails`.
    fn shrink(case: Self::Case, fails: &mut dyn FnMut(&Self::Case) -> bool) -> Self::Case;

    /// The first `count` moves, if the puzzle's cases have moves.
    fn beginning(_case: &Self::Case, _count: usize) -> Option<Self::Case> {
        None
    }

    /// Whether the right output would change if jumps were allowed.
    fn depends_on_jumps(_case: &Self::Case) -> bool {
        false
    }

    /// Whether the game stops at an illegal move.
    fn has_illegal_move(_case: &Self::Case) -> bool {
        false
    }

    /// What kind of wrong answer `output` is.
    fn symptom(_case: &Self::Case, _output: &str) -> Symptom {
        Symptom::Answer
    }

    /// Whose form is used, where there is a choice.
    fn judge(self) -> Option<Judge> {
        None
    }

    /// Whether `line`, in lower case, is the first line of some answer.
    fn starts_answer(self, line: &str) -> bool;

    /// What a well-formed `answer` says, in words that can follow "says that".
    fn meaning(self, answer: &str) -> Phrase;

    /// Which of `lines` make up the answer that the first of them starts, if that is clear.
    fn answer_lines(self, _case: &Self::Case, _lines: &[&str]) -> Option<Vec<usize>> {
        Some(vec![0])
    }

    /// Whether `lines` start an answer after which a program must stop, wherever it prints it.
    fn is_final(_lines: &[&str]) -> bool {
        true
    }

    /// If `output` does not look like an answer, a sentence on what one looks like.
    fn wrong_form(self, case: &Self::Case, output: &str) -> Option<Wording>;

    /// The answers, right or wrong, that a badly formed `output` may have been meant as.
    fn possible_answers(self, case: &Self::Case, output: &str) -> Vec<String>;

    /// Why the rules give another answer than `output`. For a game, it is about the last move.
    fn explain(self, case: &Self::Case, output: &str) -> Explanation;
}
