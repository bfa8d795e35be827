//! `gridplay svg`, `png` and `gif`: pictures of a puzzle.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::value_parser;
use gridplay::document::Overlays;
use gridplay::hunt::contrast::{self, Contrast};
use gridplay::picture::{Kind, Picture, Series};
use gridplay::scene::Theme;
use gridplay::{Lang, Message};

use crate::raster::{self, Rasteriser};
use crate::{Failure, board, files, phrases, print};

/// What every picture takes.
#[derive(clap::Args)]
struct Common {
    #[command(flatten)]
    board: board::Args,
    /// A heading [default: the text's title]
    #[arg(long)]
    title: Option<String>,
    /// Write each step's caption and notes under it
    #[arg(long)]
    notes: bool,
    /// What to add to the board, with commas between [default: route,reach,lines]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = overlay_names())]
    overlays: Option<Vec<String>>,
    /// Statues: draw the steps of this search, and not the route [default: the text's]
    #[arg(long, value_name = "METHOD", value_parser = ["plain-dfs", "visited-dfs", "bfs", "bitboard", "none"])]
    trace: Option<String>,
    /// The colours [default: light]
    #[arg(long, value_enum)]
    theme: Option<Theme>,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Overwrite that file
    #[arg(long, requires = "out")]
    force: bool,
}

/// The steps of a picture that has several. Each command says in the group `range` when it has.
#[derive(clap::Args)]
struct Steps {
    /// The first of the steps [default: 0]
    #[arg(long, value_name = "STEP", requires = "range")]
    from: Option<usize>,
    /// The last of them [default: the end, or where a question is asked]
    #[arg(long, value_name = "STEP", requires = "range")]
    to: Option<usize>,
}

#[derive(clap::Args)]
struct Still {
    /// The turn or move to draw [default: 0, where a question is asked, or where a mistake first shows]
    #[arg(long, conflicts_with_all = ["range", "from", "to", "columns"])]
    step: Option<usize>,
    /// Draw the steps side by side
    #[arg(long)]
    sheet: bool,
    /// How many steps make a row of a sheet [default: 3 to 10, to suit their number]
    #[arg(long, requires = "range", value_parser = value_parser!(u8).range(1..))]
    columns: Option<u8>,
}

#[derive(clap::Args)]
struct Pace {
    /// How long each step of an animation lasts
    #[arg(long, value_name = "MS", default_value_t = 1200, requires = "range", value_parser = value_parser!(u32).range(50..=60_000))]
    step_ms: u32,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("range").args(["sheet", "animate"]))]
#[command(mut_arg("step_ms", |it| it.conflicts_with_all(["step", "sheet"])))]
pub struct SvgArgs {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    still: Still,
    /// Play the steps in turn, with no script
    #[arg(long, conflicts_with = "columns")]
    animate: bool,
    #[command(flatten)]
    steps: Steps,
    #[command(flatten)]
    pace: Pace,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("range").arg("sheet"))]
pub struct PngArgs {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    still: Still,
    #[command(flatten)]
    steps: Steps,
    #[command(flatten)]
    raster: raster::Args,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("range").arg("puzzle"))]
pub struct GifArgs {
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    steps: Steps,
    #[command(flatten)]
    pace: Pace,
    #[command(flatten)]
    raster: raster::Args,
}

fn overlay_names() -> PossibleValuesParser {
    PossibleValuesParser::new(Overlays::NAMES.into_iter().chain(["none"]))
}

/// The kind of a picture, and its first and last steps if the user has chosen them.
type Shape = (Kind, Option<usize>, Option<usize>);

impl Steps {
    fn shape(&self, kind: Kind) -> Shape {
        (kind, Some(self.from.unwrap_or(0)), self.to)
    }
}

impl Still {
    fn shape(&self, steps: &Steps) -> Shape {
        if self.sheet {
            steps.shape(Kind::Sheet(self.columns.unwrap_or(0)))
        } else {
            (Kind::Step, self.step, None)
        }
    }
}

impl Common {
    /// What `draw` makes of the puzzle. The text's own options fill in for flags that are absent.
    fn draw<T>(
        &self,
        (kind, first, last): Shape,
        lang: Lang,
        draw: impl Fn(&Series, &Picture) -> Result<T, Message>,
    ) -> Result<T, Failure> {
        let Self { board, overlays, .. } = self;
        let mut options = board.options();
        if let Some(method) = &self.trace {
            options.set("trace", if method == "none" { "false" } else { method });
        }
        let opened = board.open_with(board.input.read(lang)?, &options, lang);
        let (mut study, presentation) = opened.map_err(|error| board.input.reject(&error))?;
        board.show_line(&mut study, lang)?;
        if self.trace.as_ref().is_some_and(|it| it != "none") && presentation.search.is_none() {
            return Err(Failure(phrases::NO_SEARCH.text(lang).to_owned()));
        }
        // Unless one of its steps is asked for, a search is a sheet of its key steps.
        let (kind, first) = match &presentation.search {
            Some(search) if kind == Kind::Step && first.or(search.step).is_none() => {
                (Kind::Sheet(0), None)
            }
            _ => (kind, first),
        };
        let usual = presentation.picture(lang);
        let is_other_line = study.line() != presentation.line;
        let opening = if is_other_line { 0 } else { usual.first };
        // At the start, the two boards of a mistake mostly look alike.
        let contrast = Contrast::shown(&study, &presentation, lang).map_err(Failure)?;
        let difference = contrast.and_then(|it| it.first_difference()).filter(|_| opening == 0);
        let first = first.or(difference).unwrap_or(opening);
        let asks_for_more = is_other_line || first > usual.first;
        let picture = Picture {
            kind,
            first,
            last: last.or(usual.last.filter(|_| !asks_for_more)),
            overlays: overlays.as_ref().map_or(usual.overlays, |it| Overlays::named(&it.join(" "))),
            theme: self.theme.unwrap_or(usual.theme),
            title: self.title.as_ref().unwrap_or(&study.outline().title),
            notes: self.notes,
            ..usual
        };
        let series = contrast::series(&study, &presentation, &picture).map_err(Failure)?;
        draw(&series, &picture).map_err(|refusal| Failure(refusal.text(lang)))
    }

    /// Bytes that are no text would garble a terminal.
    fn rasteriser(&self, args: &raster::Args, lang: Lang) -> Result<Rasteriser, Failure> {
        if self.out.is_none() && std::io::stdout().is_terminal() {
            return Err(Failure(phrases::NOT_TO_A_TERMINAL.text(lang).to_owned()));
        }
        Rasteriser::new(args, lang)
    }

    fn deliver(&self, bytes: &[u8], lang: Lang) -> Result<ExitCode, Failure> {
        let Some(path) = self.out.clone() else { return print(bytes, lang) };
        files::write_all(&[(path, bytes)], self.force, lang).map(|()| ExitCode::SUCCESS)
    }
}

pub fn svg(args: &SvgArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let shape = if args.animate {
        args.steps.shape(Kind::Animation(args.pace.step_ms))
    } else {
        args.still.shape(&args.steps)
    };
    args.common
        .deliver(args.common.draw(shape, lang, |series, it| series.draw(it))?.as_bytes(), lang)
}

pub fn png(args: &PngArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let rasteriser = args.common.rasteriser(&args.raster, lang)?;
    let svg =
        args.common.draw(args.still.shape(&args.steps), lang, |series, it| series.draw(it))?;
    args.common.deliver(&rasteriser.png(&svg).map_err(|it| Failure(it.text(lang)))?, lang)
}

pub fn gif(args: &GifArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let rasteriser = args.common.rasteriser(&args.raster, lang)?;
    let shape = args.steps.shape(Kind::Animation(args.pace.step_ms));
    let frames = args.common.draw(shape, lang, |series, it| series.film(it))?;
    args.common.deliver(&rasteriser.gif(&frames).map_err(|it| Failure(it.text(lang)))?, lang)
}
