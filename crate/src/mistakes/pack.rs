//! A seeded pack of tests that exposes every mistake that can be exposed.

use std::io::Write;

use rawzip::ZipArchiveWriter;
use rawzip::time::UtcDateTime;

use super::Subject;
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
        // The first day that the format can express.
        let date = UtcDateTime::from_unix(315_532_800);
        let mut archive = ZipArchiveWriter::new(Vec::new());
        for (path, text) in self.files() {
            let (mut entry, config) =
                archive.new_file(path.as_str()).last_modified(date).start()?;
            let mut writer = config.wrap(&mut entry);
            writer.write_all(text.as_bytes())?;
            let (_, descriptor) = writer.finish()?;
            entry.finish(descriptor)?;
        }
        archive.finish()
    }
}
