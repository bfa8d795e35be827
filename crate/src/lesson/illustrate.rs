//! A lesson with a picture in place of each board.

use serde::{Deserialize, Serialize};

use super::story::Story;
use super::{boards, escape};
use crate::document::Change;
use crate::puzzle::Reading;
use crate::scene::svg::{Frame, Kind, Picture, Series};
use crate::text::Span;
use crate::{Diagnostic, Lang, Problem};

/// How long each step of a GIF lasts.
const STEP_MS: u32 = 1200;

/// The kind of file that a board becomes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// The positions side by side
    #[default]
    Png,
    /// The positions in turn
    Gif,
    /// The positions side by side, sharp at any size
    Svg,
}

impl Format {
    /// How a file's name ends, after the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Svg => "svg",
        }
    }
}

/// What [`illustrate`] gives.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Illustrated {
    /// The lesson. Only the boards have changed.
    pub markdown: String,
    /// One for each board.
    pub pictures: Vec<Illustration>,
    /// What was odd about the boards, with its place in the file.
    pub warnings: Vec<Diagnostic>,
}

/// The picture of one board, as SVG for a rasteriser to finish.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Illustration {
    /// The name by which the Markdown calls it, in the same folder.
    pub file: String,
    /// Only a GIF has several.
    pub frames: Vec<Frame>,
}

/// `markdown` with pictures, whose files' names start with `name`. Titles and captions stay text.
///
/// The first board that cannot be drawn is an error, at its place in the file.
pub fn illustrate(
    markdown: &str,
    name: &str,
    format: Format,
    lang: Lang,
) -> Result<Illustrated, Diagnostic> {
    let (mut edits, mut pictures, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    for (index, board) in boards(markdown).iter().enumerate() {
        let opened = board.puzzle.open(board.text.clone(), Reading::default(), lang);
        let opened = opened.map_err(|error| board.locate(error))?;
        warnings.extend(opened.judge(lang).warnings().iter().map(|it| board.locate(it.clone())));
        let story = Story::of(board.puzzle, &opened, lang);
        let kind = if format == Format::Gif { Kind::Animation(STEP_MS) } else { Kind::Sheet(0) };
        let picture = Picture { kind, overlays: story.overlays, lang, ..Picture::default() };
        let series = Series { shots: story.shots, max_cell: 64.0, description: &story.description };
        let frames = series.film(&picture).map_err(|refusal| {
            Problem::new(refusal, Span::at(board.span.start)).locate(markdown, lang)
        })?;
        let file = format!("{}-{}.{}", escape::file_name(name), index + 1, format.extension());
        let mut paragraphs = vec![format!("![{}]({file})", escape::words(&story.description))];
        paragraphs.extend(story.paragraphs);
        edits.push(board.replace(&paragraphs));
        pictures.push(Illustration { file, frames });
    }
    Ok(Illustrated { markdown: Change { edits, step: 0 }.apply(markdown), pictures, warnings })
}
