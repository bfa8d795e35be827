//! `gridplay link` and `gridplay read-link`.

use std::process::ExitCode;

use gridplay::Lang;
use gridplay::link::{Link, Puzzle};

use crate::input::Input;
use crate::{Failure, print};

#[derive(clap::Args)]
pub struct MakeArgs {
    puzzle: Puzzle,
    #[command(flatten)]
    input: Input,
    /// Where the playground is served [default: print only the fragment]
    #[arg(long, env = "GRIDPLAY_URL")]
    base_url: Option<String>,
    /// The turn or move to open at
    #[arg(long, default_value_t = 0)]
    step: u32,
    /// Let a piece move to any empty cell
    #[arg(long)]
    allow_jumps: bool,
}

#[derive(clap::Args)]
pub struct ReadArgs {
    /// A share link, or just its fragment [default: standard input]
    link: Option<String>,
}

pub fn make(args: &MakeArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let mut link = Link::new(args.puzzle, args.input.read(lang)?);
    link.step = args.step;
    if args.allow_jumps {
        link.options.insert("allow-jumps".to_owned(), String::new());
    }
    print(&(link.url(args.base_url.as_deref().unwrap_or_default()) + "\n"), lang)
}

pub fn read(args: &ReadArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let url = args.link.clone().map_or_else(|| Input::default().read(lang), Ok)?;
    print(&Link::parse(&url).map_err(|error| Failure(error.text(lang).to_owned()))?.text, lang)
}
