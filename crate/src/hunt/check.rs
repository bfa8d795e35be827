//! What can be said of one output, with no program to run.

use super::Wording;
use super::form::Slips;
use super::quarry::Quarry;
use crate::mistakes::{
    Capture, OutputExplanation, Statues, differing_cells, first_difference, same_output,
};
use crate::statues::Judge;
use crate::{Problem, Puzzle};

/// An output against the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// Where they differ. Its mistakes are all that would give this answer, each by itself. One
    /// run cannot show that a program has any of them.
    pub difference: OutputExplanation,
    /// Whether only the form is wrong. Then there are no cells and no mistakes.
    pub is_slip: bool,
    /// What is wrong with the form, and why the right answer is right.
    pub sentences: Vec<Wording>,
}

/// Compares `output`, as pasted, with what `judge` expects for the puzzle `text`.
pub fn check_output(
    puzzle: Puzzle,
    judge: Judge,
    text: &str,
    output: &str,
) -> Result<Check, Problem> {
    let output = output.trim_start_matches('\u{feff}');
    match puzzle {
        Puzzle::Statues => check(Statues(judge), text, output),
        Puzzle::Capture => check(Capture, text, output),
    }
}

fn check<S: Quarry>(subject: S, text: &str, output: &str) -> Result<Check, Problem> {
    let case = S::read(text)?;
    let right_output = subject.output(&case, None);
    let line = first_difference(&right_output, output);
    let Slips { mut sentences, is_all: is_slip, .. } =
        line.map(|_| Slips::find(subject, &right_output, output)).unwrap_or_default();
    let (mut cells, mut mistakes) = (Vec::new(), Vec::new());
    if line.is_some() && !is_slip {
        let mut meant = None;
        if sentences.is_empty() {
            meant = Slips::in_wrong_answer(subject, &case, output);
            sentences.extend(meant.iter().flat_map(|(_, slips)| slips).cloned());
        }
        let output = meant.as_ref().map_or(output, |(answer, _)| answer);
        match subject.misshapen(&case, output) {
            Some(form) if sentences.is_empty() => sentences.push(form),
            // A game's account is of the first wrong move, which takes more runs to find.
            None if S::beginning(&case, 0).is_none() => {
                sentences.extend(subject.account(&case, output).sentences);
            }
            _ => {}
        }
        cells = differing_cells(&right_output, output);
        let prints = |&bend: &S::Bend| same_output(&subject.predict(&case, &[bend]), output);
        let fitting = S::known().into_iter().filter(|known| known.forms.iter().any(prints));
        mistakes = fitting.map(|known| known.entry.id()).collect();
    }
    let difference =
        OutputExplanation { matches: line.is_none(), right_output, line, cells, mistakes };
    Ok(Check { difference, is_slip, sentences })
}
