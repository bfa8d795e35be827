//! `gridplay svg`: pictures of a puzzle.

use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::value_parser;
use gridplay::Lang;
use gridplay::document::Overlays;
use gridplay::puzzle::{Puzzle, Reading};
use gridplay::scene::Theme;
use gridplay::scene::svg::{self, Kind, Picture};

use crate::input::Input;
use crate::{Failure, print};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("range").args(["sheet", "animate"]))]
pub struct Args {
    puzzle: Puzzle,
    #[command(flatten)]
    input: Input,
    /// The turn or move to draw [default: 0]
    #[arg(long, conflicts_with_all = ["range", "from", "to", "columns", "step_ms"])]
    step: Option<usize>,
    /// Draw the steps side by side
    #[arg(long)]
    sheet: bool,
    /// Play the steps in turn, with no script
    #[arg(long)]
    animate: bool,
    /// The first step of a sheet or an animation [default: 0]
    #[arg(long, value_name = "STEP", requires = "range")]
    from: Option<usize>,
    /// Its last step [default: the end]
    #[arg(long, value_name = "STEP", requires = "range")]
    to: Option<usize>,
    /// How many steps make a row of a sheet [default: 3 to 10, to suit their number]
    #[arg(long, requires = "range", conflicts_with = "animate", value_parser = value_parser!(u8).range(1..))]
    columns: Option<u8>,
    /// How long each step of an animation lasts
    #[arg(long, value_name = "MS", default_value_t = 1200, requires = "range", conflicts_with = "sheet", value_parser = value_parser!(u32).range(50..=60_000))]
    step_ms: u32,
    /// A heading
    #[arg(long)]
    title: Option<String>,
    /// Write each step's caption and notes under it
    #[arg(long)]
    notes: bool,
    /// What to add to the board, with commas between
    #[arg(long, value_name = "NAMES", value_delimiter = ',', default_value = "route,reach,lines", value_parser = overlay_names())]
    overlays: Vec<String>,
    /// The colours
    #[arg(long, value_enum, default_value_t)]
    theme: Theme,
    /// Let a piece move to any empty cell
    #[arg(long)]
    allow_jumps: bool,
}

fn overlay_names() -> PossibleValuesParser {
    PossibleValuesParser::new(Overlays::NAMES.into_iter().chain(["none"]))
}

pub fn draw(args: &Args, lang: Lang) -> Result<ExitCode, Failure> {
    let text = args.input.read(lang)?;
    let mut reading = Reading::default();
    reading.rules.allow_jumps = args.allow_jumps;
    let document = args.puzzle.open(text, reading, lang);
    let document = document.map_err(|error| args.input.reject(&error))?;
    args.input.warn(document.judge(lang).warnings(), lang);
    let picture = Picture {
        kind: match (args.sheet, args.animate) {
            (true, _) => Kind::Sheet(args.columns.unwrap_or(0)),
            (_, true) => Kind::Animation(args.step_ms),
            _ => Kind::Step,
        },
        first: args.step.or(args.from).unwrap_or(0),
        last: args.to,
        overlays: Overlays::named(&args.overlays.join(" ")),
        theme: args.theme,
        lang,
        title: args.title.as_deref().unwrap_or_default(),
        notes: args.notes,
    };
    let file = svg::draw(&*document, &picture).map_err(|refusal| Failure(refusal.text(lang)))?;
    print(&file, lang)
}
