//! A lesson with a picture in place of each board.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::lines::Margin;
use super::links::Positions;
use super::search::PicturedSearch;
use super::story::{Position, Story, question};
use super::{Outline, escape, luogu, mistake, phrases};
use crate::document::{Change, Edit};
use crate::hunt::contrast::Contrast;
use crate::picture::{Content, Frame, Kind, MAX_STEPS, Picture, Series, Shot};
use crate::study::{Options, Presentation, Question, Study};
use crate::text::Span;
use crate::{Diagnostic, Lang, Message, Problem, say};

/// Up to how many positions a sheet has them all, and how many key ones it holds.
const SHEET: (usize, usize) = (12, 48);
/// How long each step of a GIF lasts.
pub(super) const STEP_MS: u32 = 1500;

/// The kind of file that a board becomes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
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

    /// The most pixels for a cell. Markdown cannot give a picture a width, and a PNG has twice the pixels.
    pub(super) fn max_cell(self) -> f32 {
        if self == Self::Png { 44.0 } else { 72.0 }
    }
}

/// What [`illustrate`] gives.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Illustrated {
    /// The lesson. Unless it is for Luogu, only the boards have changed.
    pub markdown: String,
    /// One for each board.
    pub pictures: Vec<Illustration>,
    /// What was odd about the boards and the links to them, with its place in the file.
    pub warnings: Vec<Diagnostic>,
}

/// The picture of one board, as SVG for a rasteriser to finish.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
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
    with_pictures(markdown, name, format, false, lang)
}

/// The same for Luogu. The pictures are PNG, which it makes of any upload, and the exercises have
/// their numbers. Its own folds replace `<details>`, admonitions and tabs, and the title replaces front
/// matter.
pub fn illustrate_for_luogu(
    markdown: &str,
    name: &str,
    lang: Lang,
) -> Result<Illustrated, Diagnostic> {
    let lesson = with_pictures(markdown, name, Format::Png, true, lang)?;
    Ok(Illustrated { markdown: luogu::for_luogu(&lesson.markdown), ..lesson })
}

/// Whether a lesson's reader counts the board among the exercises. A compact one has no verdict to ask for.
fn is_exercise(&Presentation { question, is_secret, is_compact, .. }: &Presentation) -> bool {
    is_secret && question.is_some_and(|it| it != Question::Verdict || !is_compact)
}

/// The edit that puts a question above the code exercise at `start`.
fn number_code(markdown: &str, start: usize, number: usize, lang: Lang) -> Edit {
    let Margin { next, blank, is_below_text } = Margin::at(markdown, start);
    let question = question(Some(number), phrases::ASK_PROGRAM.text(lang), lang);
    let insert = [if is_below_text { &next } else { "" }, &question, &blank, &next].concat();
    Edit { span: Span::at(start), insert }
}

fn with_pictures(
    markdown: &str,
    name: &str,
    format: Format,
    is_numbered: bool,
    lang: Lang,
) -> Result<Illustrated, Diagnostic> {
    let Outline { boards, code_exercises, links, .. } = Outline::of(markdown);
    let (mut edits, mut pictures, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    // Where each board that is an exercise starts.
    let (mut asked, mut positions) = (Vec::new(), Positions::default());
    let count_above = |starts: &[usize], start| starts.partition_point(|&it| it < start);
    for (index, board) in boards.iter().enumerate() {
        let at_fence =
            |message| Problem::new(message, Span::at(board.span.start)).locate(markdown, lang);
        let opened =
            Presentation::open(board.puzzle, board.text.clone(), &Options::default(), lang);
        let (study, presentation) = opened.map_err(|error| board.locate(error))?;
        let picture = presentation.picture(lang);
        let story = Story::of(board.puzzle, &study, &presentation, format == Format::Gif, lang);
        let search = presentation.search.as_ref().map(|search| {
            PicturedSearch::new(search, &study, &presentation, format, lang).map_err(at_fence)
        });
        let (few, most) = if format == Format::Gif { (MAX_STEPS, MAX_STEPS) } else { SHEET };
        let contrast = Contrast::shown(&study, &presentation, lang).unwrap_or_else(|why| {
            let warning = mistake::warning(&board.text, &presentation.mistake, why, lang);
            warnings.push(board.locate(warning));
            None
        });
        let has_own_picture = contrast.is_some() || search.is_some();
        let wanted = if has_own_picture { Vec::new() } else { story.pictured(few) };
        let mut pictured = &wanted[..wanted.len().min(most)];
        let (frames, description, mut below) = match (&contrast, search.transpose()?) {
            (Some(contrast), _) => {
                let description = mistake::description(contrast, lang);
                let frames = mistake::draw(contrast, picture, &description, format);
                (frames.map_err(at_fence)?, description, mistake::paragraphs(contrast, lang))
            }
            (_, Some(search)) => (search.frames, search.description, search.paragraphs.to_vec()),
            _ => loop {
                let description = story.description(pictured);
                match draw(&study, picture, pictured, &description, format) {
                    Ok(frames) => break (frames, description, Vec::new()),
                    Err(_) if pictured.len() > 1 => pictured = &pictured[..pictured.len() / 2],
                    Err(refusal) => return Err(at_fence(refusal)),
                }
            },
        };
        if pictured.len() < wanted.len() {
            warnings.push(at_fence(say!(phrases::CUT_SHORT, pictured.len(), wanted.len())));
        }
        // That a puzzle is beyond the contest's limits is no fault in a lesson.
        let faults =
            study.all_warnings(lang).into_iter().filter(|warning| warning.code != "beyond-contest");
        warnings.extend(faults.map(|warning| board.locate(warning)));

        let file = format!("{}-{}.{}", escape::file_name(name), index + 1, format.extension());
        let image = format!("![{}]({file})", escape::words(&description));
        let number = (is_numbered && is_exercise(&presentation)).then(|| {
            asked.push(board.span.start);
            asked.len() + count_above(&code_exercises, board.span.start)
        });
        below.extend(mistake::to_expose(&study, &presentation, lang));
        edits.push(board.replace(&[story.paragraphs(image, pictured, number), below].concat()));
        pictures.push(Illustration { file, frames });
        positions.add(&study);
    }
    for (index, &start) in code_exercises.iter().enumerate().filter(|_| is_numbered) {
        edits.push(number_code(markdown, start, index + 1 + count_above(&asked, start), lang));
    }
    edits.sort_by_key(|edit| edit.span.start);
    warnings.extend(positions.dead_links(markdown, &links, lang));
    warnings.sort_by_key(|warning| warning.line);
    Ok(Illustrated { markdown: Change { edits, step: 0 }.apply(markdown), pictures, warnings })
}

fn draw(
    study: &Study,
    picture: Picture,
    positions: &[&Position],
    description: &str,
    format: Format,
) -> Result<Vec<Frame>, Message> {
    let mut lines = BTreeMap::new();
    for position in positions {
        lines.entry(&position.line).or_insert_with(|| study.clone()).show(&position.line);
    }
    let shots = positions.iter().map(|position| Shot {
        content: Content::Document(&lines[&position.line]),
        step: position.step,
        label: if positions.len() > 1 { position.label() } else { String::new() },
    });
    let kind = match (format, positions) {
        (_, [_]) => Kind::Step,
        (Format::Gif, _) => Kind::Animation(STEP_MS),
        _ => Kind::Sheet(0),
    };
    Series { shots: shots.collect(), max_cell: format.max_cell(), description, is_paired: false }
        .film(&Picture { kind, ..picture })
}
