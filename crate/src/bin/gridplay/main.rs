//! The `gridplay` command.

mod input;
mod judge;
mod links;
mod pack;
mod phrases;
mod pictures;
mod stress;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use gridplay::Lang;

/// Judge, draw and test two contest puzzles: Statues (Codeforces 128A) and the capture game
/// (Luogu P6050).
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of messages about puzzles
    #[arg(long, global = true, env = "GRIDPLAY_LANG", default_value = "en", value_parser = ["en", "zh"])]
    lang: String,
}

#[derive(Subcommand)]
enum Command {
    /// Solve a Statues board
    Statues(judge::StatuesArgs),
    /// Play through a capture game
    Capture(judge::CaptureArgs),
    /// Draw a step, a sheet of steps or an animation as SVG
    Svg(pictures::Args),
    /// Write a pack of tests that exposes the known mistakes
    Tests(pack::Args),
    /// Find a small input on which your program fails
    Stress(stress::Args),
    /// Print a link that opens a puzzle in the playground
    Link(links::MakeArgs),
    /// Print the puzzle text that a link holds
    ReadLink(links::ReadArgs),
}

/// Bad input or usage, worded for the user. It ends the program with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Failure(String);

/// Writes to standard output. A reader that has left, as `head` does, is no failure.
fn print(text: &str, lang: Lang) -> Result<ExitCode, Failure> {
    use std::io::{ErrorKind, Write};
    let mut out = std::io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure(phrases::NO_OUTPUT.fill(lang, &[&error])))
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let lang = Lang::from_tag(&cli.lang);
    let outcome = match cli.command {
        Command::Statues(args) => judge::statues(&args, lang),
        Command::Capture(args) => judge::capture(&args, lang),
        Command::Svg(args) => pictures::draw(&args, lang),
        Command::Tests(args) => pack::write(&args, lang),
        Command::Stress(args) => stress::run(&args, lang),
        Command::Link(args) => links::make(&args, lang),
        Command::ReadLink(args) => links::read(&args, lang),
    };
    outcome.unwrap_or_else(|failure| {
        eprintln!("{}", phrases::ERROR.fill(lang, &[&failure]));
        ExitCode::from(2)
    })
}
