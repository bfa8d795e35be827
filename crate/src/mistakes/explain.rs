//! A program's output against the right one.

use serde::Serialize;

use super::Subject;
use crate::{Cell, Diagnostic, Lang};

/// How an output compares with the right one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct OutputExplanation {
    /// Whether a judge would accept it.
    pub matches: bool,
    /// What the judge expects.
    pub right_output: String,
    /// The first line, from 1, that differs.
    pub line: Option<u32>,
    /// The cells that differ, if both outputs have a board.
    pub cells: Vec<Cell>,
    /// The ids of the mistakes that print exactly this. Empty if it matches.
    pub mistakes: Vec<&'static str>,
}

/// The lines as a judge sees them: without trailing white space.
pub(crate) fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_end().lines().map(str::trim_end)
}

/// Whether a line of output is a row of the capture game's board, even with a few wrong letters.
pub(crate) fn is_row(line: &str) -> bool {
    let cells = letters(line).filter(|letter| matches!(letter, 'h' | 'l' | '.')).count();
    2 * cells > letters(line).count()
}

/// The characters of a row, without any spaces between them.
fn letters(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|letter| !letter.is_whitespace())
}

/// Whether a judge takes two outputs to be the same.
pub fn same_output(one: &str, other: &str) -> bool {
    lines(one).eq(lines(other))
}

/// The first line, from 1, on which two outputs differ.
pub(crate) fn first_difference(one: &str, other: &str) -> Option<u32> {
    let agreed = lines(one).zip(lines(other)).take_while(|(a, b)| a == b).count();
    (!same_output(one, other)).then_some(agreed as u32 + 1)
}

/// The cells of the board in `right` that the board in `other` has otherwise.
pub(crate) fn differing_cells(right: &str, other: &str) -> Vec<Cell> {
    let rows = |output| lines(output).filter(|line| is_row(line));
    let other: Vec<&str> = rows(other).take(u8::MAX.into()).collect();
    let mut cells = Vec::new();
    for (row, line) in (1..).zip(rows(right).filter(|_| !other.is_empty())) {
        let mut theirs = letters(other.get(usize::from(row - 1)).unwrap_or(&""));
        let differs = (1..).zip(line.chars()).filter(|&(_, letter)| theirs.next() != Some(letter));
        cells.extend(differs.map(|(col, _)| Cell::new(col, row)));
    }
    cells
}

/// Compares `output`, as pasted, with what `subject` expects for the puzzle `text`. The
/// [hunt's check](crate::hunt::check_output) also knows slips of form, and more mistakes.
pub fn explain_output<S: Subject>(
    subject: S,
    text: &str,
    output: &str,
    lang: Lang,
) -> Result<OutputExplanation, Diagnostic> {
    let case = S::read(text).map_err(|problem| problem.locate(text, lang))?;
    let output = output.trim_start_matches('\u{feff}');
    let right_output = subject.output(&case, None);
    let matches = same_output(&right_output, output);
    let suspects = S::catalogue().iter().filter(|mistake| {
        !matches && same_output(&subject.output(&case, Some(mistake.flaw)), output)
    });
    Ok(OutputExplanation {
        matches,
        line: first_difference(&right_output, output),
        cells: differing_cells(&right_output, output),
        mistakes: suspects.map(|mistake| mistake.id()).collect(),
        right_output,
    })
}
