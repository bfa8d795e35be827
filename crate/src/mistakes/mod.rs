//! Find my bug: a catalogue of real mistakes, and test cases that expose them.
//!
//! Each puzzle has one model of a solution, which a flaw bends in one place, and a search for the
//! smallest input on which that changes the output.
//!
//! ```
//! use gridplay::mistakes::{Capture, Subject};
//!
//! let mistake = Capture::mistake("swapped").unwrap();
//! let game = mistake.finding().case().unwrap();
//! assert_ne!(Capture.output(game, Some(mistake.flaw)), Capture.output(game, None));
//! ```

pub mod capture;
mod catalogue;
mod explain;
mod gallery;
mod known;
mod listing;
mod pack;
mod phrases;
pub mod statues;
mod zip;

pub use capture::Capture;
pub use catalogue::{Finding, Mistake, MistakeSummary};
pub use explain::{OutputExplanation, explain_output, same_output};
pub use gallery::{BoardView, Comparison, CounterExample, Exposure, MistakeReport};
pub use listing::{ListedLine, board_in, listing};
pub use pack::{DEFAULT_SEED, Pack};
pub use statues::Statues;

pub(crate) use self::explain::{differing_cells, first_difference, is_row, lines};
pub(crate) use self::known::{Known, Modelled};
use crate::message::Phrase;
use crate::{Problem, Random};

/// A puzzle as a judge sets it: what the catalogue, the pack and a stress run need to know.
pub trait Subject: Copy + 'static {
    /// One input.
    type Case: Clone + PartialEq;
    /// One deviation from the rules.
    type Flaw: Copy;

    /// What [`Finding::Smallest`] proves of a case. Its values are the case's [`size`](Self::size).
    const SMALLEST: Phrase;
    /// What [`Finding::Small`] proves. Its values are the size, then the lower bound.
    const SMALL: Phrase;

    /// Every known mistake.
    fn catalogue() -> &'static [Mistake<Self>];

    /// Looks for the smallest contest input that exposes `flaw`. [`Mistake::finding`] remembers it.
    fn search(flaw: Self::Flaw) -> Finding<Self::Case>;

    /// The side of the board, then the number of statues or moves.
    fn size(case: &Self::Case) -> (u8, usize);

    /// Reads any text that the puzzle's own parser accepts.
    fn read(text: &str) -> Result<Self::Case, Problem>;

    /// The case as the judge feeds it to a program.
    fn input(self, case: &Self::Case) -> String;

    /// What a program with `flaw` prints, or a right one.
    fn output(self, case: &Self::Case, flaw: Option<Self::Flaw>) -> String;

    /// The right and the wrong outcome of a case that exposes `flaw`, ready to draw.
    fn compare(case: &Self::Case, flaw: Self::Flaw) -> Comparison;

    /// Contest inputs that together reach every rule.
    fn coverage(self, random: &mut Random) -> Vec<Self::Case>;

    /// The inputs that end a pack. They are not sorted in, so that a seed's other cases keep
    /// their numbers.
    fn appendix() -> Vec<Self::Case> {
        Vec::new()
    }

    /// One more contest input.
    fn fresh(self, random: &mut Random) -> Self::Case;

    /// A contest input no larger than `case` that still `fails`.
    fn shrink(case: Self::Case, fails: &mut dyn FnMut(&Self::Case) -> bool) -> Self::Case;

    /// Whether the right output would change if jumps were allowed.
    fn depends_on_jumps(_case: &Self::Case) -> bool {
        false
    }

    /// The mistake with this id.
    fn mistake(id: &str) -> Option<&'static Mistake<Self>> {
        Self::catalogue().iter().find(|mistake| mistake.id() == id)
    }
}
