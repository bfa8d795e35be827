//! `gridplay render`: a lesson with pictures in place of its boards.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridplay::Lang;
use gridplay::lesson::{Format, Illustration, boards, illustrate, illustrate_for_luogu};

use crate::input::{EncodingArg, Input};
use crate::raster::{self, Rasteriser, Refusal};
use crate::{Failure, files, phrases, print};

#[derive(clap::Args)]
pub struct Args {
    /// The Markdown file
    lesson: PathBuf,
    #[command(flatten)]
    encoding: EncodingArg,
    /// The folder for the new Markdown and the pictures; it is created if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The kind of picture
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write for Luogu: its own folds in place of <details>, admonitions and tabs, numbered
    /// exercises, no front matter, and PNG
    #[arg(long, conflicts_with = "format")]
    luogu: bool,
    #[command(flatten)]
    raster: raster::Args,
    /// Overwrite files of the same names, but never the lesson itself
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, lang: Lang) -> Result<ExitCode, Failure> {
    let (Some(name), Some(stem)) = (args.lesson.file_name(), args.lesson.file_stem()) else {
        return Err(Failure(phrases::NOT_A_FILE.fill(lang, &[&args.lesson.display()])));
    };
    let input = Input::new(args.lesson.clone(), args.encoding);
    let markdown = input.read_prose(lang)?;
    let target = args.out.join(name);
    if is_same_file(&args.lesson, &target) {
        return Err(Failure(phrases::OVER_THE_LESSON.fill(lang, &[&target.display()])));
    }
    let stem = stem.to_string_lossy();
    let lesson = match args.luogu {
        true => illustrate_for_luogu(&markdown, &stem, lang),
        false => illustrate(&markdown, &stem, args.format, lang),
    };
    let lesson = lesson.map_err(|error| input.reject(&error))?;
    input.warn(&lesson.warnings, lang);

    let rasteriser = Rasteriser::new(&args.raster, lang)?;
    let mut files = Vec::new();
    for (index, Illustration { file, frames, .. }) in lesson.pictures.iter().enumerate() {
        let bytes = match args.format {
            Format::Png => rasteriser.png(&frames[0].svg),
            Format::Gif => rasteriser.gif(frames),
            Format::Svg => Ok(frames[0].svg.clone().into_bytes()),
        };
        let bytes = bytes.map_err(|refusal| {
            let (file, line) = (args.lesson.display(), line_of(&refusal, &markdown, index));
            Failure(format!("{file}:{line}: {}", refusal.text(lang)))
        })?;
        files.push((args.out.join(file), bytes));
    }
    files.push((target.clone(), lesson.markdown.into_bytes()));
    files::write_all(&files, args.force, lang)?;
    let done = phrases::RENDERED.fill(lang, &[&target.display(), &lesson.pictures.len()]);
    print(&(done + "\n"), lang)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    // A folder that is yet to be made cannot be resolved, though `new/..` will lead back.
    let mut resolved = PathBuf::new();
    for part in std::path::absolute(b).unwrap_or_default().components() {
        if part == std::path::Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
            resolved = resolved.canonicalize().unwrap_or(resolved);
        }
    }
    a.canonicalize().is_ok_and(|a| a == resolved)
}

/// The file's line that is to blame for the board at `index`: a label's, or else the fence's.
fn line_of(refusal: &Refusal, markdown: &str, index: usize) -> usize {
    let board = &boards(markdown)[index];
    let within = match refusal {
        Refusal::NoFont { text, .. } => {
            board.text.lines().position(|line| line.contains("label") && line.contains(text))
        }
        _ => None,
    };
    board.line as usize + within.map_or(0, |index| index + 1)
}
