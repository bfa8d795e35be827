//! The board that a picture or a link is made of.

use gridplay::study::{Options, Presentation, Study};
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
    /// Show what a program with this known mistake does, such as no-stay, beside the right outcome
    #[arg(long, value_name = "ID")]
    pub mistake: Option<String>,
}

impl Args {
    /// The options that the flags set.
    pub fn options(&self) -> Options {
        let jumps = self.allow_jumps.then_some(("allow-jumps", ""));
        let line = self.line.as_deref().map(|name| ("line", name));
        let mistake = self.mistake.as_deref().map(|id| ("mistake", id));
        [line, jumps, mistake].into_iter().flatten().collect()
    }

    /// Reads `text` under the flags, and tells of anything odd in it.
    pub fn open(&self, text: String, lang: Lang) -> Result<(Study, Presentation), Diagnostic> {
        self.open_with(text, &self.options(), lang)
    }

    /// The same under `options`, which are these flags' and more.
    pub fn open_with(
        &self,
        text: String,
        options: &Options,
        lang: Lang,
    ) -> Result<(Study, Presentation), Diagnostic> {
        let opened = Presentation::open(self.puzzle, text, options, lang)?;
        self.input.warn(&opened.0.all_warnings(lang), lang);
        Ok(opened)
    }

    /// Turns to the line that was asked for, even if it is part of an exercise's answer.
    pub fn show_line(&self, study: &mut Study, lang: Lang) -> Result<(), Failure> {
        let Some(name) = &self.line else { return Ok(()) };
        study.show(name);
        if study.line() != *name {
            return Err(Failure(phrases::NO_SUCH_LINE.fill(lang, &[name])));
        }
        Ok(())
    }
}
