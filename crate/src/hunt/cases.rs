//! The hunt's cases and its judgement of a run, for a caller that tries many versions of a program.

use serde::Serialize;

use super::output::same_output;
use super::prints::split;
use super::subject::Subject;
use super::{Hunt, Run};
use crate::{Problem, Puzzle, Random};

/// How one run fares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// A hunt would pass it.
    Right,
    /// It would, but for its debugging prints.
    OnlyPrints,
    /// A wrong answer, a slip of form, or a run that did not end well.
    Wrong,
}

impl Hunt {
    /// The inputs that this hunt gives to a right program, in order.
    pub fn inputs(&self) -> Vec<String> {
        with_subject!(self.puzzle, self.judge(), |subject| {
            let mut random = Random::new(self.seed.into());
            let mut cases = subject.plan(&mut random);
            cases.extend((0..self.cases).map(|_| subject.draw(&mut random)));
            cases.iter().map(|case| subject.input(case)).collect()
        })
    }

    /// Judges a run on `input` as this hunt would.
    pub fn grade(&self, input: &str, run: &Run) -> Result<Grade, Problem> {
        with_subject!(self.puzzle, self.judge(), |subject| grade(subject, self.strict, input, run))
    }
}

fn grade<S: Subject>(subject: S, strict: bool, input: &str, run: &Run) -> Result<Grade, Problem> {
    let case = S::read(input)?;
    if run.failure().is_some() {
        return Ok(Grade::Wrong);
    }
    let expected = subject.output(&case, &[]);
    if same_output(&run.output, &expected) || !strict && S::depends_on_jumps(&case) {
        return Ok(Grade::Right);
    }
    let is_right =
        split(subject, &case, &run.output).is_some_and(|it| same_output(&it.answer, &expected));
    Ok(if is_right { Grade::OnlyPrints } else { Grade::Wrong })
}
