//! What the picture of a board shows, and the words that go with it.

use super::{escape, phrases};
use crate::document::Overlays;
use crate::puzzle::Opened;
use crate::scene::svg::Shot;
use crate::{Lang, Puzzle, say};

pub struct Story<'a> {
    pub shots: Vec<Shot<'a>>,
    pub overlays: Overlays,
    pub description: String,
    pub paragraphs: Vec<String>,
}

impl<'a> Story<'a> {
    pub fn of(puzzle: Puzzle, opened: &'a Opened, lang: Lang) -> Self {
        let overview = opened.overview(lang);
        let overlays = Overlays::named("route reach lines");
        let (mut shots, mut paragraphs) = (Vec::new(), Vec::new());
        for step in 0..=overview.last_step as usize {
            let caption = opened.caption(&opened.moment(step, overlays, lang));
            if !caption.is_empty() {
                paragraphs.push(format!("**{step}.** {}", escape::words(caption)));
            }
            if step < 24 {
                shots.push(Shot { document: &**opened, step, label: step.to_string() });
            }
        }
        let name = match puzzle {
            Puzzle::Statues => phrases::STATUES,
            Puzzle::Capture => phrases::CAPTURE,
        };
        let description = say!(name, overview.width, overview.height).text(lang);
        Self { shots, overlays, description, paragraphs }
    }
}
