//! The board that a picture or a link is made of.

use gridplay::lesson::Stage;
use gridplay::{Diagnostic, Lang, Puzzle};

use crate::input::Input;
use crate::{Failure, phrases};

#[derive(clap::Args)]
#[group(id = "board")]
pub struct Args {
    pub puzzle: Puzzle,
    #[command(flatten)]
    pub input: Input,
    /// The side line to follow, such as 1a [default: the main line]
    #[arg(long, value_name = "NAME")]
    pub line: Option<String>,
    /// Let a piece move to any empty cell
    #[arg(long)]
    pub allow_jumps: bool,
}

impl Args {
    /// Reads `text`, and tells of anything odd in it.
    pub fn open(&self, text: String, lang: Lang) -> Result<Stage, Diagnostic> {
        let stage = Stage::open(self.puzzle, text, self.allow_jumps, lang)?;
        self.input.warn(&stage.warnings, lang);
        Ok(stage)
    }

    /// Turns to the line that was asked for, if any was.
    pub fn show_line(&self, stage: &mut Stage, lang: Lang) -> Result<(), Failure> {
        let Some(name) = &self.line else { return Ok(()) };
        stage.study.show(name);
        if stage.study.line() != *name {
            return Err(Failure(phrases::NO_SUCH_LINE.fill(lang, &[name])));
        }
        Ok(())
    }
}
