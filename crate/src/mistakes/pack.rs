//! A seeded pack of tests that exposes every mistake that can be exposed.

use super::{Subject, zip};
use crate::Random;

/// The seed of the pack that the command line and the page give unless asked for another.
pub const DEFAULT_SEED: u32 = 1;

/// Contest inputs, smallest first but for the [appendix](Subject::appendix).
pub struct Pack<S: Subject> {
    subject: S,
    /// Those that a right program passes whether or not it allows jumps.
    pub cases: Vec<S::Case>,
    /// The others.
    pub jumps: Vec<S::Case>,
}

impl<S: Subject> Pack<S> {
    /// The catalogue's counter-examples, and cases drawn from `random` that reach every rule.
    pub fn new(subject: S, random: &mut Random) -> Self {
        let examples = S::catalogue().iter().filter_map(|mistake| mistake.finding().case());
        let mut all = Vec::new();
        for case in examples.cloned().chain(subject.coverage(random)) {
            if !all.contains(&case) {
                all.push(case);
            }
        }
        all.sort_by_key(S::size);
        all.extend(S::appendix());
        let (jumps, cases) = all.into_iter().partition(S::depends_on_jumps);
        Self { subject, cases, jumps }
    }

    /// The pack with no folder, as judges want it. The cases that depend on jumps follow the others
    /// if it is `strict`, and are left out if not.
    #[must_use]
    pub fn flat(mut self, strict: bool) -> Self {
        self.cases.extend(self.jumps.drain(..).filter(|_| strict));
        self
    }

    /// Each file's relative path and text: `1.in`, `1.out`, …, then `jumps/1.in`, ….
    pub fn files(&self) -> Vec<(String, String)> {
        let mut files = Vec::new();
        for (folder, cases) in [("", &self.cases), ("jumps/", &self.jumps)] {
            for (number, case) in (1..).zip(cases) {
                files.push((format!("{folder}{number}.in"), self.subject.input(case)));
                files.push((format!("{folder}{number}.out"), self.subject.output(case, None)));
            }
        }
        files
    }

    /// The files as a zip archive. The same pack always gives the same bytes.
    pub fn zip(&self) -> Result<Vec<u8>, rawzip::Error> {
        Ok(zip::archive(&self.files()))
    }
}
