//! The judge's answer for a Statues text.

use serde::Serialize;

use super::{Judge, Parsed, Solution, Verdict, parse};
use crate::{Cell, Diagnostic, Lang, Problem};

/// What `solve_statues` returns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct StatuesResult {
    /// Whether Maria can reach Anna.
    pub verdict: Verdict,
    /// The judge's bytes.
    pub output: &'static str,
    /// A shortest route, from Maria to Anna inclusive, a cell a turn. Empty on `LOSE`.
    pub route: Vec<Cell>,
    /// What was odd about the text.
    pub warnings: Vec<Diagnostic>,
}

impl StatuesResult {
    pub(super) fn new(text: &str, parsed: &Parsed, solution: &Solution, lang: Lang) -> Self {
        Self {
            verdict: solution.verdict(),
            output: Judge::Codeforces.output(solution.verdict()),
            route: solution.route(),
            warnings: Problem::locate_all(&parsed.warnings, text, lang),
        }
    }
}

/// Reads a Statues text and solves it.
pub fn solve_statues(text: &str, lang: Lang) -> Result<StatuesResult, Diagnostic> {
    let parsed = parse(text).map_err(|problem| problem.locate(text, lang))?;
    Ok(StatuesResult::new(text, &parsed, &parsed.board.solve(), lang))
}
