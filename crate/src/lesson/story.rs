//! Which positions of a board its picture shows, and the words that go with it.

use std::collections::{BTreeMap, BTreeSet};

use super::stage::Stage;
use super::{escape, phrases};
use crate::document::Document;
use crate::puzzle::Opened;
use crate::study::Study;
use crate::{Cell, Lang, Puzzle, say};

/// Alt text spells out a position of at most this many cells a side.
const MAX_SPELLED: u8 = 10;

/// A position of any line.
pub struct Beat<'a> {
    pub line: String,
    pub step: usize,
    /// The move that leads to it, and whether that starts a side line.
    played: Option<(Cell, Cell, bool)>,
    captions: Vec<&'a str>,
    /// Whether a picture that cannot have every position should have this one.
    is_key: bool,
}

impl Beat<'_> {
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

pub struct Story<'a> {
    puzzle: Puzzle,
    stage: &'a Stage,
    lang: Lang,
    /// The main line, then each side line. One at least.
    beats: Vec<Beat<'a>>,
    /// Whether only the last is pictured.
    is_single: bool,
}

/// The position at `step` of the line on show.
fn beat_at(study: &Study, step: usize) -> Beat<'_> {
    let played = study.entry(step).map(|entry| (entry.from, entry.to, false));
    Beat { line: study.line(), step, played, captions: study.captions(step), is_key: true }
}

fn every_beat(stage: &Stage) -> Vec<Beat<'_>> {
    let study = &stage.study;
    let mut keys: BTreeSet<_> = study.drawn_places().collect();
    keys.insert((study.line(), stage.step));
    let mut beats = vec![Beat { line: String::new(), ..beat_at(study, 0) }];
    let mut order = BTreeMap::from([(String::new(), 0)]);
    for page in 0..study.list(0, "", Some(0)).pages {
        for row in study.list(0, "", Some(page)).rows {
            let next = order.len();
            order.entry(row.line.clone()).or_insert(next);
            beats.push(Beat {
                is_key: !row.captions.is_empty() || keys.contains(&(row.line.clone(), row.step)),
                played: Some((row.entry.from, row.entry.to, row.is_first)),
                line: row.line,
                step: row.step,
                captions: row.captions,
            });
        }
    }
    beats.sort_by_key(|beat| order[&beat.line]);
    if let Some(end) = beats.iter_mut().rfind(|beat| beat.line.is_empty()) {
        end.is_key = true;
    }
    beats
}

impl<'a> Story<'a> {
    /// Unless the picture `moves`, the solution of a Statues board is one position with its route.
    pub fn of(puzzle: Puzzle, stage: &'a Stage, moves: bool, lang: Lang) -> Self {
        let Stage { study, step, is_question, .. } = stage;
        let is_solution = puzzle == Puzzle::Statues && !study.has_attempt();
        let is_single = *is_question || is_solution && !moves;
        let beats = if is_single {
            (0..=*step).map(|step| beat_at(study, step)).collect()
        } else {
            every_beat(stage)
        };
        Self { puzzle, stage, lang, beats, is_single }
    }

    /// The positions for the picture: all of them if there are at most `few`, or else the key ones.
    pub fn pictured(&self, few: usize) -> Vec<&Beat<'a>> {
        if self.is_single {
            return self.beats.last().into_iter().collect();
        }
        self.beats.iter().filter(|beat| beat.is_key || self.beats.len() <= few).collect()
    }

    /// What a picture of `pictured` shows, for whoever cannot see it.
    pub fn description(&self, pictured: &[&Beat]) -> String {
        let (study, lang) = (&self.stage.study, self.lang);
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
    pub fn paragraphs(&self, image: String, pictured: &[&Beat]) -> Vec<String> {
        let study = &self.stage.study;
        let title = escape::words(&study.outline().title);
        let mut paragraphs = Vec::from_iter((!title.is_empty()).then(|| format!("**{title}**")));
        paragraphs.push(image);
        let shown: BTreeSet<_> = pictured.iter().map(|beat| (&beat.line, beat.step)).collect();
        for beat in &self.beats {
            // A picture does not tell where a side line's move comes from.
            let is_aside = !beat.line.is_empty() && shown.contains(&(&beat.line, beat.step));
            if !beat.captions.is_empty() || is_aside && !self.is_single {
                paragraphs.push(self.paragraph(beat));
            }
        }
        paragraphs.extend(self.prompt().map(|prompt| {
            format!("**{}** {}", phrases::EXERCISE.text(self.lang), escape::words(&prompt))
        }));
        paragraphs
    }

    /// What the reader is asked, by an exercise or by a challenge.
    fn prompt(&self) -> Option<String> {
        let study = &self.stage.study;
        let message = match (study.question(), study.shown()) {
            (Some(question), _) if !question.prompt.is_empty() => return Some(question.prompt),
            (Some(_), _) => say!(phrases::FIND_THE_MOVE),
            (None, Opened::Capture(game)) => {
                let moves = study.outline().option("challenge").filter(|&it| it != "false")?;
                let side = game.position(0).to_move();
                moves
                    .parse::<u32>()
                    .map_or(say!(phrases::WIN, side), |moves| say!(phrases::WIN_IN, side, moves))
            }
            _ => return None,
        };
        Some(message.text(self.lang))
    }

    fn paragraph(&self, beat: &Beat) -> String {
        let mut parts =
            Vec::from_iter((self.beats.len() > 1).then(|| format!("**{}**", beat.label())));
        parts.extend(beat.played.map(|(from, to, is_instead)| {
            say!(if is_instead { phrases::INSTEAD } else { phrases::MOVE }, from, to)
                .text(self.lang)
        }));
        parts.extend(beat.captions.iter().map(|line| escape::words(line)));
        parts.join(" ")
    }
}
