//! `gridplay stress`: the user's program against the rules.

mod hunt;
mod program;
mod report;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;
use std::time::Duration;

use gridplay::Puzzle;
use gridplay::mistakes::{Capture, Pack, Statues, Subject};
use gridplay::{Lang, say};

use self::hunt::Hunt;
use self::program::Stop;
use crate::pack::Choice;
use crate::{Failure, phrases, print};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    choice: Choice,
    /// How many fresh cases follow the pack
    #[arg(long, default_value_t = 500)]
    cases: u32,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Fail a program that lets pieces jump
    #[arg(long)]
    strict: bool,
    /// Where the playground is served, for a link to the failing input
    #[arg(long, env = "GRIDPLAY_URL")]
    base_url: Option<String>,
    /// Your program and its arguments; no shell is used
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number from 0.001 to 3600")
}

pub fn run(args: &Args, lang: Lang) -> Result<ExitCode, Failure> {
    let judge = args.choice.judge(lang)?;
    let outcome = match args.choice.puzzle {
        Puzzle::Statues => stress(Statues(judge), args, lang),
        Puzzle::Capture => stress(Capture, args, lang),
    };
    match outcome {
        Ok((text, status)) => print(&text, lang).and(Ok(status)),
        Err(Stop::Interrupted) => {
            eprintln!("{}", phrases::INTERRUPTED.text(lang));
            Ok(ExitCode::from(130))
        }
        Err(Stop::Unrunnable(error)) => {
            let program = args.command[0].display();
            Err(Failure(match error.kind() {
                ErrorKind::NotFound => phrases::NO_SUCH_COMMAND.fill(lang, &[&program]),
                _ => phrases::CANNOT_RUN.fill(lang, &[&program, &error]),
            }))
        }
    }
}

/// What to print, and the exit status.
fn stress<S: Subject>(subject: S, args: &Args, lang: Lang) -> Result<(String, ExitCode), Stop> {
    let mut random = args.choice.random();
    let pack = Pack::new(subject, &mut random);
    let packed = pack.cases.len() + pack.jumps.len();
    let fresh = (0..args.cases).map(|_| subject.fresh(&mut random));
    let cases = pack.cases.iter().chain(&pack.jumps).cloned().chain(fresh);

    let hunt = Hunt::new(subject, args, lang)?;
    let Some(mut fault) = hunt.first_fault(cases, packed as u64 + u64::from(args.cases))? else {
        let passed = say!(phrases::PASSED, packed, args.cases, args.choice.seed);
        return Ok((passed.text(lang) + "\n", ExitCode::SUCCESS));
    };
    hunt.shrink(&mut fault)?;
    let suspects = hunt.suspects(&fault, &pack.cases)?;
    Ok((report::write(subject, &fault, &suspects, args, lang), ExitCode::FAILURE))
}
