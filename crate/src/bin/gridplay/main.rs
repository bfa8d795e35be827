//! The `gridplay` command.

mod board;
mod files;
mod input;
mod judge;
mod links;
mod pack;
mod phrases;
mod pictures;
mod raster;
mod render;
mod stress;

use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser};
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
    #[arg(long, global = true, env = "GRIDPLAY_LANG", default_value = "en", value_parser = languages())]
    lang: String,
}

/// An empty value, as of a variable that is set to nothing, means the default.
fn languages() -> PossibleValuesParser {
    PossibleValuesParser::new(["en".into(), "zh".into(), PossibleValue::new("").hide(true)])
}

#[derive(Subcommand)]
enum Command {
    /// Solve a Statues board
    Statues(judge::StatuesArgs),
    /// Play through a capture game
    Capture(judge::CaptureArgs),
    /// Draw a step, a sheet of steps or an animation as SVG
    Svg(pictures::SvgArgs),
    /// Draw a step or a sheet of steps as PNG
    Png(pictures::PngArgs),
    /// Draw the steps as an animated GIF
    Gif(pictures::GifArgs),
    /// Write a Markdown lesson with a picture in place of each board
    Render(render::Args),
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
fn print(bytes: &(impl AsRef<[u8]> + ?Sized), lang: Lang) -> Result<ExitCode, Failure> {
    use std::io::{ErrorKind, Write};
    let mut out = std::io::stdout().lock();
    match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure(phrases::NO_OUTPUT.fill(lang, &[&error])))
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}

/// Writes a line to standard error. That nobody is left to read it must not cost the result.
fn tell(warning: &str) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{warning}");
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let lang = Lang::from_tag(&cli.lang);
    let outcome = match cli.command {
        Command::Statues(args) => judge::statues(&args, lang),
        Command::Capture(args) => judge::capture(&args, lang),
        Command::Svg(args) => pictures::svg(&args, lang),
        Command::Png(args) => pictures::png(&args, lang),
        Command::Gif(args) => pictures::gif(&args, lang),
        Command::Render(args) => render::run(&args, lang),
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
