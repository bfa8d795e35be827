//! What the reader of a `//: counter-example` may do to its text, and the smallest answer.

use super::{Capture, Statues, Subject, entry, mistake_named, phrases};
use crate::capture::{Move, print};
use crate::hunt::MistakeSummary;
use crate::hunt::catalogue::Finding;
use crate::message::Phrase;
use crate::study::annotation::{directives, remarks};
use crate::{Lang, Problem, Puzzle, say};

/// The smallest contest input that exposes a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Smallest {
    /// The input, if there is one.
    pub input: Option<String>,
    /// How small it is, and whether a smaller one has been ruled out.
    pub sentence: String,
}

impl Smallest {
    /// Searches for it, which may take most of a second the first time. The error is a sentence on
    /// why `id` is no mistake of `puzzle`.
    pub fn of(puzzle: Puzzle, id: &str, lang: Lang) -> Result<Self, String> {
        let mistake = mistake_named(puzzle, id, lang)?;
        Ok(match puzzle {
            Puzzle::Statues => {
                let phrases = [phrases::FEWEST_STATUES, phrases::FEW_STATUES];
                Self::find(Statues::default(), &mistake, phrases, lang)
            }
            Puzzle::Capture => {
                Self::find(Capture, &mistake, [phrases::FEWEST_MOVES, phrases::FEW_MOVES], lang)
            }
        })
    }

    fn find<S: Subject>(
        subject: S,
        mistake: &MistakeSummary,
        [proved, known]: [Phrase; 2],
        lang: Lang,
    ) -> Self {
        let finding = entry::<S>(mistake).finding();
        let (side, count) = finding.case().map(S::size).unwrap_or_default();
        let sentence = match *finding {
            Finding::Smallest(_) => say!(proved, side, count),
            Finding::Small { at_least, .. } => say!(known, side, count, at_least),
            Finding::Harmless => say!(phrases::HARMLESS),
            Finding::NotFound => say!(phrases::NOT_FOUND),
        };
        Self {
            input: finding.case().map(|case| subject.input(case)),
            sentence: sentence.text(lang),
        }
    }
}

/// `input` under the directives of `text` that are about the whole board, and so still hold.
pub fn with_input(text: &str, input: &str) -> String {
    let mut out = String::new();
    for (line, directive) in directives(text, &remarks(text)) {
        if directive.is_ok_and(|it| !it.is_positional()) {
            out += line.of(text);
            out.push('\n');
        }
    }
    out + input
}

/// The first `kept` moves of `game`, and then `next`, whether or not it is legal.
pub fn with_moves(game: &str, kept: usize, next: Option<Move>) -> Result<String, Problem> {
    let mut game = Capture::read(game)?;
    game.moves.truncate(kept);
    game.moves.extend(next);
    Ok(print(&game.start, &game.moves))
}
