//! A board with a `trace`, as a picture of its key steps with its code under it.

use super::{Format, phrases};
use crate::picture::{Frame, Kind, Picture, Series};
use crate::statues::engine::{Method, grouped};
use crate::study::{Presentation, Search, Study};
use crate::{Lang, Message};

/// How long each step of a GIF lasts. A search has many more than a game.
const STEP_MS: u32 = 700;

/// What stands in the place of a search.
pub struct PicturedSearch {
    pub frames: Vec<Frame>,
    /// The picture's alt text.
    pub description: String,
    /// Markdown: how to read the picture, and then the program.
    pub paragraphs: [String; 2],
}

impl PicturedSearch {
    /// `search` is that of `presentation`.
    pub fn new(
        search: &Search,
        study: &Study,
        presentation: &Presentation,
        format: Format,
        lang: Lang,
    ) -> Result<Self, Message> {
        let (name, key) = match search.listing.method {
            Method::PlainDfs => (phrases::PLAIN_DFS, phrases::STACK),
            Method::VisitedDfs => (phrases::VISITED_DFS, phrases::STACK),
            Method::Bfs => (phrases::BFS, phrases::QUEUE),
            Method::Bitboard => (phrases::BITBOARD, phrases::FRONTIER),
        };
        let states = grouped(search.end().states);
        let description = phrases::SEARCH.fill(lang, &[&name.text(lang), &states]);
        let kind = if format == Format::Gif { Kind::Animation(STEP_MS) } else { Kind::Sheet(0) };
        let picture = Picture { kind, first: 0, ..presentation.picture(lang) };
        let series = presentation.series(study, &picture)?;
        let frames = Series { description: &description, ..series }.film(&picture)?;
        let (language, program) = (search.listing.language.name(), search.listing.program());
        let paragraphs = [
            phrases::SEARCH_KEY.fill(lang, &[&description, &key.text(lang)]),
            format!("```{language}\n{program}```"),
        ];
        Ok(Self { frames, description, paragraphs })
    }
}
