//! `gridplay link` and `gridplay read-link`.

use std::process::ExitCode;

use gridplay::Lang;
use gridplay::document::Document;
use gridplay::hunt::contrast::mistake_named;
use gridplay::link::{Link, Puzzle};

use crate::input::Input;
use crate::{Failure, board, phrases, print, tell};

/// The longest address that Firefox opens. The playground makes no longer link.
const MAX_LENGTH: usize = 1 << 20;

#[derive(clap::Args)]
pub struct MakeArgs {
    #[command(flatten)]
    board: board::Args,
    /// Where the playground is served [default: print only the fragment]
    #[arg(long, env = "GRIDPLAY_URL")]
    base_url: Option<String>,
    /// The turn or move to open at
    #[arg(long, default_value_t = 0)]
    step: u32,
    /// Make a link even of a text that does not look like the puzzle
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
pub struct ReadArgs {
    /// A share link, or just its fragment [default: standard input]
    link: Option<String>,
}

pub fn make(args: &MakeArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let mut link = Link::new(args.board.puzzle, args.board.input.read(lang)?);
    check(args, &link.text, lang)?;
    if let Some(id) = &args.board.mistake {
        mistake_named(link.puzzle, id, lang).map_err(Failure)?;
    }
    link.step = args.step;
    link.options.extend(args.board.options().0.into_iter().map(|(name, it)| (name.into(), it)));
    let url = link.url(args.base_url.as_deref().unwrap_or_default());
    if url.len() > MAX_LENGTH {
        tell(&phrases::LONG_LINK.fill(lang, &[&url.len(), &MAX_LENGTH]));
    }
    print(&(url + "\n"), lang)
}

/// Refuses junk. A puzzle with a fault only gets a warning: a link is how one asks for help with it.
fn check(args: &MakeArgs, text: &str, lang: Lang) -> Result<(), Failure> {
    let board::Args { puzzle, input, .. } = &args.board;
    match args.board.open(text.to_owned(), lang) {
        Ok((mut study, _)) => {
            args.board.show_line(&mut study, lang)?;
            let last = study.overview(lang).last_step;
            if args.step > last {
                tell(&phrases::PAST_THE_END.fill(lang, &[&args.step, &last]));
            }
        }
        Err(error) => {
            let seems = Puzzle::recognise(text, *puzzle).map(|it| it.puzzle);
            if seems != Some(*puzzle) && !args.force {
                let cause = input.reject(&error);
                return Err(Failure(phrases::NOT_A_PUZZLE.fill(lang, &[&cause, puzzle])));
            }
            input.warn(&[error], lang);
        }
    }
    Ok(())
}

pub fn read(args: &ReadArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let url = args.link.clone().map_or_else(|| Input::default().read(lang), Ok)?;
    print(&Link::parse(&url).map_err(|error| Failure(error.text(lang).to_owned()))?.text, lang)
}
