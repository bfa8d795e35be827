//! `gridplay statues` and `gridplay capture`: drop-ins for a contest solution.

use std::process::ExitCode;

use gridplay::capture::Rules;
use gridplay::statues::Judge;
use gridplay::{Lang, apply_moves, solve_statues};
use serde::Serialize;

use crate::input::Input;
use crate::{Failure, print};

#[derive(clap::Args)]
pub struct StatuesArgs {
    #[command(flatten)]
    input: Input,
    /// Whose output to print
    #[arg(long, value_enum, default_value_t)]
    judge: Judge,
    /// Print the API's result instead of the judge's output
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct CaptureArgs {
    #[command(flatten)]
    input: Input,
    /// Let a piece move to any empty cell
    #[arg(long)]
    allow_jumps: bool,
    /// Print the API's result instead of the judge's output
    #[arg(long)]
    json: bool,
}

pub fn statues(args: &StatuesArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let text = args.input.read(lang)?;
    let mut result = solve_statues(&text, lang).map_err(|error| args.input.reject(&error))?;
    args.input.warn(&result.warnings, lang);
    result.output = args.judge.output(result.verdict);
    if args.json { print_json(&result, lang) } else { print(result.output, lang) }
}

pub fn capture(args: &CaptureArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let text = args.input.read(lang)?;
    let rules = Rules { allow_jumps: args.allow_jumps };
    let result = apply_moves(&text, rules, lang).map_err(|error| args.input.reject(&error))?;
    args.input.warn(&result.warnings, lang);
    if args.json { print_json(&result, lang) } else { print(&result.output, lang) }
}

fn print_json(result: &impl Serialize, lang: Lang) -> Result<ExitCode, Failure> {
    print(&(serde_json::to_string(result).expect("results have only string keys") + "\n"), lang)
}
