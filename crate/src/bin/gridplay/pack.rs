//! `gridplay tests`: the pack, as files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridplay::Puzzle;
use gridplay::message::Phrase;
use gridplay::mistakes::{Capture, DEFAULT_SEED, Pack, Statues, Subject};
use gridplay::statues::Judge;
use gridplay::{Lang, Random, say};

use crate::{Failure, phrases, print};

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
    if let Some((path, phrase)) = files.iter().find_map(|(path, _)| obstacle(path, args.force)) {
        return Err(Failure(phrase.fill(lang, &[&path.display()])));
    }
    for (path, text) in &files {
        write_file(path, text, args.force).map_err(|error| {
            Failure(phrases::CANNOT_WRITE.fill(lang, &[&path.display(), &error]))
        })?;
    }
    let (folder, count) = (args.out.display(), pack.cases.len());
    print(&(phrases::WROTE.fill(lang, &[&folder, &count, &args.choice.seed]) + "\n"), lang)?;
    if !pack.jumps.is_empty() {
        print(&(say!(phrases::WROTE_JUMPS, pack.jumps.len()).text(lang) + "\n"), lang)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// What keeps a file from being written at `path`, and why.
fn obstacle(path: &Path, force: bool) -> Option<(&Path, Phrase)> {
    let is_taken = |path: &Path| path.symlink_metadata().is_ok();
    if let Some(folder) = path.ancestors().skip(1).find(|path| is_taken(path) && !path.is_dir()) {
        Some((folder, phrases::IN_THE_WAY))
    } else if path.is_dir() {
        Some((path, phrases::IN_THE_WAY))
    } else {
        (is_taken(path) && !force).then_some((path, phrases::EXISTS))
    }
}

fn write_file(path: &Path, text: &str, force: bool) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // Replacing the name, not the contents, leaves alone whatever a link there points to.
    if force && path.symlink_metadata().is_ok() {
        fs::remove_file(path)?;
    }
    File::create_new(path)?.write_all(text.as_bytes())
}
