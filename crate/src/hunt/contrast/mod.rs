//! The wrong rule beside the right one: what a program with a known mistake makes of any board,
//! step by step.
//!
//! ```
//! use gridplay::hunt::contrast::Contrast;
//! use gridplay::study::{Options, Presentation};
//! use gridplay::{Lang, Puzzle};
//!
//! let text = "//: options mistake=jumps\n4 1\n1 1 2 2\n".to_owned();
//! let (study, it) = Presentation::open(Puzzle::Capture, text, &Options::default(), Lang::En)?;
//! let contrast = Contrast::of(&study, &it.mistake, Lang::En).unwrap();
//! assert_eq!(contrast.first_difference(), Some(1));
//! assert_eq!(contrast.outputs().unwrap()[0], "0\n");
//! # Ok::<(), gridplay::Diagnostic>(())
//! ```

mod capture;
mod counter_example;
mod phrases;
mod pictures;
mod statues;

pub use self::counter_example::{Smallest, with_input, with_moves};
pub use self::pictures::series;
use super::capture::Capture;
use super::catalogue::Mistake;
use super::listing::listing;
use super::statues::Statues;
use super::subject::Subject;
use super::{ListedLine, MistakeSummary, list_mistakes};
use crate::puzzle::Opened;
use crate::scene::{Color, Mark, MarkKind, Scene};
use crate::study::Study;
use crate::{Cell, Lang, Message, Puzzle, say};

/// The most moves of a game on which a mistake is shown. The contest's games have at most 1,000.
pub const MAX_MOVES: usize = 10_000;

/// How many characters of an unknown id a message repeats.
const MAX_QUOTED: usize = 60;

/// What holds for all the steps of the two programs.
struct Outcome {
    /// The last step of whichever goes on longer.
    last_step: usize,
    first_difference: Option<usize>,
    /// A later step that is worth a picture too.
    deciding_step: Option<usize>,
    /// What the right program prints, and what the mistaken one does.
    outputs: [String; 2],
    /// The cells on which the printed boards differ.
    cells: Vec<Cell>,
    /// How many statues or moves the input has.
    size: Message,
}

/// The mistaken program at one step.
pub struct WrongStep {
    /// Its board.
    pub scene: Scene,
    /// What it does, a sentence each.
    pub notes: Vec<String>,
    /// The cells on which it differs from the right program. They are ringed on both boards.
    pub cells: Vec<Cell>,
}

/// One puzzle's mistaken program, run on one input.
trait Program {
    fn step(&self, step: usize, lang: Lang) -> WrongStep;
}

/// The line on show of a study, under the rules and under a mistake.
pub struct Contrast<'a> {
    /// The mistake, in words.
    pub mistake: MistakeSummary,
    study: &'a Study,
    lang: Lang,
    outcome: Outcome,
    program: Box<dyn Program>,
}

/// The mistake of `puzzle` that is called `id` in any letter case, or a sentence on why there is none.
pub fn mistake_named(puzzle: Puzzle, id: &str, lang: Lang) -> Result<MistakeSummary, String> {
    let find =
        |puzzle| list_mistakes(puzzle, lang).into_iter().find(|it| it.id.eq_ignore_ascii_case(id));
    find(puzzle).ok_or_else(|| {
        let is_others = Puzzle::ALL.into_iter().any(|other| find(other).is_some());
        let phrase = if is_others { phrases::OTHER_PUZZLE } else { phrases::UNKNOWN };
        let ids: Vec<_> = list_mistakes(puzzle, lang).iter().map(|it| it.id).collect();
        phrase.fill(
            lang,
            &[
                &String::from_iter(id.chars().take(MAX_QUOTED).filter(|it| !it.is_control())),
                &ids.join(", "),
            ],
        )
    })
}

/// The catalogue's entry for a mistake that [`mistake_named`] has found.
fn entry<S: Subject>(mistake: &MistakeSummary) -> &'static Mistake<S> {
    S::catalogue().iter().find(|it| it.id() == mistake.id).expect("the mistake is in the catalogue")
}

/// The ring on a cell where the two programs differ.
pub fn ring(cell: Cell) -> Mark {
    Mark { kind: MarkKind::Ring, cell, to: cell, color: Color::Bad, text: String::new() }
}

impl<'a> Contrast<'a> {
    /// Runs a program with the mistake `id`. The error is a sentence on why that cannot be shown.
    pub fn of(study: &'a Study, id: &str, lang: Lang) -> Result<Self, String> {
        let mistake = mistake_named(study.puzzle(), id, lang)?;
        let run = match study.shown() {
            Opened::Statues(board) => {
                statues::run(study, board, entry::<Statues>(&mistake).forms[0])
            }
            Opened::Capture(game) => capture::run(study, game, entry::<Capture>(&mistake).forms[0]),
        };
        let (outcome, program) = run.map_err(|refusal| refusal.text(lang))?;
        Ok(Self { mistake, study, lang, outcome, program })
    }

    /// The last step of whichever program goes on longer. The other stays where it ended.
    pub fn last_step(&self) -> usize {
        self.outcome.last_step
    }

    /// The first step after which the two programs disagree, if there is one.
    pub fn first_difference(&self) -> Option<usize> {
        self.outcome.first_difference
    }

    /// What the right program prints, and what the mistaken one does. A diagram is no input for either.
    pub fn outputs(&self) -> Option<&[String; 2]> {
        (!self.study.outline().is_diagram).then_some(&self.outcome.outputs)
    }

    /// Whether the mistaken program prints the wrong answer.
    pub fn is_counter_example(&self) -> bool {
        self.outputs().is_some_and(|[right, wrong]| right != wrong)
    }

    /// The outputs, with the cells that differ marked.
    pub fn listings(&self) -> Option<[Vec<ListedLine>; 2]> {
        Some(self.outputs()?.each_ref().map(|output| listing(output, &self.outcome.cells)))
    }

    /// The mistaken program at `step`.
    pub fn wrong(&self, step: usize) -> WrongStep {
        let mut wrong = self.program.step(step.min(self.last_step()), self.lang);
        wrong.cells.iter().for_each(|&cell| wrong.scene.mark(&ring(cell)));
        wrong
    }

    /// Where the programs first differ, and whether that changes the output.
    pub fn summary(&self) -> String {
        let Some(step) = self.first_difference() else {
            return phrases::NO_DIFFERENCE.text(self.lang).to_owned();
        };
        let place = match self.study.puzzle() {
            _ if step == 0 => say!(phrases::AT_START),
            Puzzle::Statues => say!(phrases::ON_TURN, step),
            Puzzle::Capture => say!(phrases::ON_MOVE, step),
        };
        let phrase = match self.outputs() {
            None => phrases::DIFFERS,
            Some(_) if self.is_counter_example() => phrases::PRINTS_WRONG,
            Some(_) => phrases::PRINTS_RIGHT,
        };
        phrase.fill(self.lang, &[&place.text(self.lang)])
    }

    /// How many statues or moves the input has, in words.
    pub fn size(&self) -> String {
        self.outcome.size.text(self.lang)
    }
}

impl MistakeSummary {
    /// Its name and what it is, for a text that has no heading to put the name in.
    pub fn sentence(&self, lang: Lang) -> String {
        phrases::MISTAKE.fill(lang, &[&self.name, &self.explanation])
    }
}
