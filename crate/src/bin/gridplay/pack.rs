//! `gridplay tests`: the pack, as files.

use std::path::PathBuf;
use std::process::ExitCode;

use gridplay::Puzzle;
use gridplay::mistakes::{Capture, DEFAULT_SEED, Pack, Statues, Subject};
use gridplay::statues::Judge;
use gridplay::{Lang, Random, say};

use crate::{Failure, files, phrases, print};

/// Which pack to make.
#[derive(clap::Args)]
pub struct Choice {
    pub puzzle: Puzzle,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = DEFAULT_SEED)]
    pub seed: u32,
    /// Whose input and output to use for Statues [default: codeforces]
    #[arg(long, value_enum)]
    judge: Option<Judge>,
}

impl Choice {
    pub fn judge(&self, lang: Lang) -> Result<Judge, Failure> {
        if self.puzzle == Puzzle::Capture && self.judge.is_some() {
            return Err(Failure(phrases::JUDGE_IS_FOR_STATUES.text(lang).to_owned()));
        }
        Ok(self.judge.unwrap_or_default())
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    choice: Choice,
    /// The folder for 1.in, 1.out, …; it is created if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Overwrite files of the same names
    #[arg(long)]
    force: bool,
}

pub fn write(args: &Args, lang: Lang) -> Result<ExitCode, Failure> {
    let judge = args.choice.judge(lang)?;
    match args.choice.puzzle {
        Puzzle::Statues => write_pack(Statues(judge), args, lang),
        Puzzle::Capture => write_pack(Capture, args, lang),
    }
}

fn write_pack(subject: impl Subject, args: &Args, lang: Lang) -> Result<ExitCode, Failure> {
    let pack = Pack::new(subject, &mut Random::new(args.choice.seed.into()));
    let files: Vec<_> =
        pack.files().into_iter().map(|(name, text)| (args.out.join(name), text)).collect();
    files::write_all(&files, args.force, lang)?;
    let (folder, count) = (args.out.display(), pack.cases.len());
    print(&(phrases::WROTE.fill(lang, &[&folder, &count, &args.choice.seed]) + "\n"), lang)?;
    if !pack.jumps.is_empty() {
        print(&(say!(phrases::WROTE_JUMPS, pack.jumps.len()).text(lang) + "\n"), lang)?;
    }
    Ok(ExitCode::SUCCESS)
}
