//! Which positions of a board its picture shows, and the words that go with it.

use std::collections::{BTreeMap, BTreeSet};

use super::{escape, phrases};
use crate::document::Document;
use crate::study::{NamedPlace, Presentation, Row, Study};
use crate::{Cell, Lang, Puzzle, say};

/// Alt text spells out a position of at most this many cells a side.
const MAX_SPELLED: u8 = 10;

/// A position of any line.
pub struct Position {
    pub line: String,
    pub step: usize,
    /// The move that leads to it, and whether that starts a side line.
    played: Option<(Cell, Cell, bool)>,
    caption: String,
    /// Whether a picture that cannot have every position should have this one.
    is_key: bool,
}

impl Position {
    /// Its name under the board and in the text, which is also its name in a link. It needs no
    /// Chinese font.
    pub fn label(&self) -> String {
        if self.line.is_empty() {
            self.step.to_string()
        } else {
            format!("{}:{}", self.line, self.step)
        }
    }
}

/// A board's positions, and the words for its picture.
pub struct Story<'a> {
    puzzle: Puzzle,
    study: &'a Study,
    /// What the reader is asked.
    prompt: Option<String>,
    lang: Lang,
    /// The main line, then each side line. One at least.
    positions: Vec<Position>,
    /// Whether only the last is pictured.
    is_single: bool,
}

/// The paragraph that puts a question.
pub fn question(number: Option<usize>, prompt: &str, lang: Lang) -> String {
    let name = number.map_or(say!(phrases::EXERCISE), |number| say!(phrases::NUMBERED, number));
    format!("**{}** {}", name.text(lang), escape::words(prompt))
}

/// The position at `step` of the line on show.
fn position_at(study: &Study, step: usize) -> Position {
    let played = study.entry(step).map(|entry| (entry.from, entry.to, false));
    Position { line: study.line(), step, played, caption: study.caption(step), is_key: true }
}

/// The positions of all lines. The one at `step` of the line on show is a key one.
fn every_position(study: &Study, step: usize) -> Vec<Position> {
    let mut keys: BTreeSet<_> = study.drawn_places().collect();
    keys.insert((study.line(), step));
    let mut positions = vec![Position { line: String::new(), ..position_at(study, 0) }];
    let mut order = BTreeMap::from([(String::new(), 0)]);
    for page in 0..study.list(0, "", Some(0)).pages {
        for Row { place, entry, is_first, .. } in study.list(0, "", Some(page)).rows {
            let (NamedPlace { line, step }, next) = (place, order.len());
            order.entry(line.clone()).or_insert(next);
            positions.push(Position {
                is_key: !entry.caption.is_empty() || keys.contains(&(line.clone(), step)),
                played: Some((entry.from, entry.to, is_first)),
                line,
                step,
                caption: entry.caption,
            });
        }
    }
    positions.sort_by_key(|position| order[&position.line]);
    if let Some(end) = positions.iter_mut().rfind(|position| position.line.is_empty()) {
        end.is_key = true;
    }
    positions
}

impl<'a> Story<'a> {
    /// Unless the picture `moves`, the solution of a Statues board is one position with its route.
    pub fn of(
        puzzle: Puzzle,
        study: &'a Study,
        presentation: &Presentation,
        moves: bool,
        lang: Lang,
    ) -> Self {
        let Presentation { step, is_secret, .. } = *presentation;
        let is_solution = puzzle == Puzzle::Statues && !study.has_attempt();
        let is_single = is_secret || is_solution && !moves;
        let positions = if is_single {
            (0..=step).map(|step| position_at(study, step)).collect()
        } else {
            every_position(study, step)
        };
        Self { puzzle, study, prompt: presentation.prompt(study, lang), lang, positions, is_single }
    }

    /// The positions for the picture: all of them if there are at most `few`, or else the key ones.
    pub fn pictured(&self, few: usize) -> Vec<&Position> {
        if self.is_single {
            return self.positions.last().into_iter().collect();
        }
        self.positions
            .iter()
            .filter(|position| position.is_key || self.positions.len() <= few)
            .collect()
    }

    /// What a picture of `pictured` shows, for whoever cannot see it.
    pub fn description(&self, pictured: &[&Position]) -> String {
        let (study, lang) = (self.study, self.lang);
        let overview = study.overview(lang);
        let name = match self.puzzle {
            Puzzle::Statues => phrases::STATUES,
            Puzzle::Capture => phrases::CAPTURE,
        };
        let board = say!(name, overview.width, overview.height).text(lang);
        let title = &study.outline().title;
        let mut sentences = vec![match title.is_empty() {
            true => board,
            false => phrases::TITLED.fill(lang, &[title, &board]),
        }];
        if let [only] = pictured {
            if overview.width.max(overview.height) <= MAX_SPELLED {
                let letters: Vec<char> = study.letters(only.step).chars().collect();
                let rows: Vec<String> =
                    letters.chunks(overview.width.into()).map(String::from_iter).collect();
                sentences.push(phrases::ROWS.fill(lang, &[&rows.join(" / ")]));
            }
            sentences.extend(study.describe_drawings(only.step, lang));
        } else {
            sentences.push(say!(phrases::POSITIONS, pictured.len()).text(lang));
        }
        sentences.join(" ")
    }

    /// The Markdown round `image`, which shows `pictured`: the title, the captions and the question.
    /// A question with a `number` is always worded.
    pub fn paragraphs(
        &self,
        image: String,
        pictured: &[&Position],
        number: Option<usize>,
    ) -> Vec<String> {
        let study = self.study;
        let title = escape::words(&study.outline().title);
        let mut paragraphs = Vec::from_iter((!title.is_empty()).then(|| format!("**{title}**")));
        paragraphs.push(image);
        let shown: BTreeSet<_> =
            pictured.iter().map(|position| (&position.line, position.step)).collect();
        for position in &self.positions {
            // A picture does not tell where a side line's move comes from.
            let is_aside =
                !position.line.is_empty() && shown.contains(&(&position.line, position.step));
            if !position.caption.is_empty() || is_aside && !self.is_single {
                paragraphs.push(self.paragraph(position));
            }
        }
        let usual = match self.puzzle {
            Puzzle::Statues => phrases::ASK_STATUES,
            Puzzle::Capture => phrases::ASK_CAPTURE,
        };
        let prompt = self.prompt.as_deref().or(number.map(|_| usual.text(self.lang)));
        paragraphs.extend(prompt.map(|prompt| question(number, prompt, self.lang)));
        paragraphs
    }

    fn paragraph(&self, position: &Position) -> String {
        let mut parts =
            Vec::from_iter((self.positions.len() > 1).then(|| format!("**{}**", position.label())));
        parts.extend(position.played.map(|(from, to, is_instead)| {
            say!(if is_instead { phrases::INSTEAD } else { phrases::MOVE }, from, to)
                .text(self.lang)
        }));
        parts.extend(position.caption.lines().map(escape::words));
        parts.join(" ")
    }
}
