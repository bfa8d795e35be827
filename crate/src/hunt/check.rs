//! What can be said of one output, with no program to run.

use serde::Serialize;

use super::form::Slips;
use super::listing::{ListedLine, board_in, listing};
use super::output::{differing_cells, first_difference, same_output};
use super::prints;
use super::statues::Statues;
use super::subject::Subject;
use super::{Wording, phrases};
use crate::statues::Judge;
use crate::{Cell, Lang, Problem, Puzzle};

/// How an output compares with the right one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct OutputCheck {
    /// Whether a judge would accept it.
    pub matches: bool,
    /// Whether it was taken to be for Baekjoon.
    pub is_baekjoon: bool,
    /// What the judge expects.
    pub right_output: String,
    /// The first line of `mine`, from 1, that differs.
    pub line: Option<u32>,
    /// Whether only the form is wrong. Then there are no cells and no mistakes.
    pub is_slip: bool,
    /// The cells that differ, if both outputs have a board.
    pub cells: Vec<Cell>,
    /// The ids of all mistakes that would give this answer, each by itself. One run cannot show
    /// that a program has any of them.
    pub mistakes: Vec<&'static str>,
    /// What is wrong with the form, and why the right answer is right.
    pub sentences: Vec<String>,
    /// The right output, ready to print.
    pub right: Vec<ListedLine>,
    /// The given one, likewise. A wrong answer is listed without its debugging prints.
    pub mine: Vec<ListedLine>,
    /// The board in the right output, as a puzzle's text.
    pub board: Option<String>,
}

/// Compares `output`, as pasted, with the right one for the puzzle `text`, in the form of the judge
/// that it looks written for.
pub fn check_output(
    puzzle: Puzzle,
    text: &str,
    output: &str,
    lang: Lang,
) -> Result<OutputCheck, Problem> {
    let (judge, output) = (Statues::for_output(output).0, output.trim_start_matches('\u{feff}'));
    with_subject!(puzzle, judge, |subject| check(subject, text, output, lang))
}

fn check<S: Subject>(
    subject: S,
    text: &str,
    output: &str,
    lang: Lang,
) -> Result<OutputCheck, Problem> {
    let case = S::read(text)?;
    let right_output = subject.output(&case, &[]);
    let (output, slips) = match &prints::split(subject, &case, output) {
        Some(split) if same_output(&split.answer, &right_output) => {
            (output.to_owned(), Slips::of_prints(split))
        }
        Some(split) => {
            let sentence = Wording::new(|lang| {
                let slip = phrases::FORM_TOO.fill(lang, &[&split.advice().text(lang)]);
                phrases::PRINTS_LEFT_OUT.fill(lang, &[&slip])
            });
            (split.answer.clone(), Slips { sentences: vec![sentence], ..Slips::default() })
        }
        None if same_output(output, &right_output) => (output.to_owned(), Slips::default()),
        None => (output.to_owned(), Slips::find(subject, &right_output, output)),
    };
    let (output, Slips { mut sentences, is_all: is_slip, .. }) = (output.as_str(), slips);
    let line = first_difference(&right_output, output);
    let (mut cells, mut mistakes) = (Vec::new(), Vec::new());
    if line.is_some() && !is_slip {
        let mut meant = None;
        if sentences.is_empty() {
            meant = Slips::in_wrong_answer(subject, &case, output);
            sentences.extend(meant.iter().flat_map(|(_, slips)| slips).cloned());
        }
        let output = meant.as_ref().map_or(output, |(answer, _)| answer);
        match subject.wrong_form(&case, output) {
            Some(form) if sentences.is_empty() => sentences.push(form),
            // A game is explained at its first wrong move, and one output does not show which that is.
            None if S::beginning(&case, 0).is_none() => {
                sentences.extend(subject.explain(&case, output).sentences);
            }
            _ => {}
        }
        cells = differing_cells(&right_output, output);
        let prints = |&flaw: &S::Flaw| same_output(&subject.output(&case, &[flaw]), output);
        let fitting = S::catalogue().iter().filter(|mistake| mistake.forms.iter().any(prints));
        mistakes = fitting.map(|mistake| mistake.id()).collect();
    }
    Ok(OutputCheck {
        matches: line.is_none(),
        is_baekjoon: subject.judge() == Some(Judge::Baekjoon),
        sentences: sentences.iter().map(|it| it.text(lang).to_owned()).collect(),
        right: listing(&right_output, &cells),
        mine: listing(output, &cells),
        board: board_in(&right_output),
        right_output,
        line,
        is_slip,
        cells,
        mistakes,
    })
}
