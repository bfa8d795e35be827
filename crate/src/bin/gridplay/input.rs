//! A puzzle's text, from a file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use gridplay::text::{MAX_BYTES, decode};
use gridplay::{Diagnostic, Lang};

use crate::phrases::{CANNOT_READ, WARNING};
use crate::{Failure, tell};

/// Enough to tell that even a UTF-16 file is over the limit.
const MAX_READ: u64 = 2 * MAX_BYTES as u64 + 4;

#[derive(clap::Args, Default)]
pub struct Input {
    /// The puzzle's text [default: standard input]
    file: Option<PathBuf>,
}

impl From<PathBuf> for Input {
    fn from(file: PathBuf) -> Self {
        Self { file: Some(file) }
    }
}

impl Input {
    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    fn name(&self) -> String {
        self.path().map_or("<stdin>".to_owned(), |path| path.display().to_string())
    }

    pub fn read(&self, lang: Lang) -> Result<String, Failure> {
        let mut bytes = Vec::new();
        match self.path() {
            Some(path) => {
                File::open(path).and_then(|file| file.take(MAX_READ).read_to_end(&mut bytes))
            }
            None => io::stdin().take(MAX_READ).read_to_end(&mut bytes),
        }
        .map_err(|error| Failure(CANNOT_READ.fill(lang, &[&self.name(), &error])))?;
        decode(&bytes, lang).map_err(|error| self.reject(&error))
    }

    pub fn reject(&self, error: &Diagnostic) -> Failure {
        Failure(format!("{}:{error}", self.name()))
    }

    pub fn warn(&self, warnings: &[Diagnostic], lang: Lang) {
        for warning in warnings {
            tell(&WARNING.fill(lang, &[&self.name(), warning]));
        }
    }
}
