//! A puzzle or a diagram with its [annotations](crate::study::annotation), open on one of its lines.
//!
//! ```
//! use gridplay::document::Document;
//! use gridplay::puzzle::{Puzzle, Reading};
//! use gridplay::{Lang, study::Study};
//!
//! let text = "4 1\n1 3 2 3\n//> or 2 4 2 3 // Safer.\n//: ring 2,3\n//> 3 4 3 3\n";
//! let mut study = Study::open(Puzzle::Capture, text.into(), Reading::default(), Lang::En)?;
//! study.show("1a");
//! assert_eq!(study.overview(Lang::En).last_step, 2);
//! assert_eq!((study.captions(1), study.drawings(1).len()), (vec!["Safer."], 1));
//! # Ok::<(), gridplay::Diagnostic>(())
//! ```

pub mod annotation;
#[cfg(feature = "author")]
pub mod author;
mod document;
mod edit;
mod exercise;
#[cfg(feature = "engine")]
mod graft;
mod list;
pub(crate) mod options;
mod phrases;
#[cfg(feature = "engine")]
mod pictures;
mod presentation;
#[cfg(feature = "engine")]
mod prompt;
mod recognise;
#[cfg(feature = "engine")]
mod telling;

pub use edit::Revision;
pub use exercise::ExerciseStart;
pub use list::{Fork, MovePage, NamedPlace, Row};
pub use options::{Definition, Options, SCHEMA};
#[cfg(feature = "engine")]
pub use pictures::Search;
pub use presentation::{Mode, Presentation, Question};
pub use recognise::Recognition;

use crate::document::{Layout, Script, Tone};
use crate::puzzle::{Judgement, Opened, Puzzle, Reading};
use crate::scene::{Color, Mark, MarkKind};
use crate::statues::Walk;
use crate::study::annotation::{
    Directive, MAX_WARNINGS, Note, Outline, Place, Remark, Tree, directives, has_exercise, remarks,
};
use crate::text::{Span, line_end};
use crate::{Diagnostic, Lang, Message, Move, Problem, say};

/// A text with its annotations. As a [`Document`](crate::document::Document), it is the line on
/// show, with the text's marks and captions.
#[derive(Clone, Debug)]
pub struct Study {
    puzzle: Puzzle,
    reading: Reading,
    main: Opened,
    remarks: Vec<Remark>,
    outline: Outline,
    tree: Tree,
    warnings: Vec<Problem>,
    /// Whether the text has an exercise with an answer.
    is_answerable: bool,
    /// The line on show.
    line: usize,
    /// That line as a text of its own, unless it is the main one.
    side: Option<Opened>,
}

impl Study {
    /// Reads `text` and shows its main line. [`Presentation::open`] also applies its options.
    pub fn open(
        puzzle: Puzzle,
        text: String,
        reading: Reading,
        lang: Lang,
    ) -> Result<Self, Diagnostic> {
        Self::read(puzzle, text, &|_| reading, lang)
    }

    /// The same, where the text's own options have a say in how it is read.
    fn read(
        puzzle: Puzzle,
        text: String,
        reading_of: &dyn Fn(&Options) -> Reading,
        lang: Lang,
    ) -> Result<Self, Diagnostic> {
        let (remarks, mut warnings, mut later) = (remarks(&text), Vec::new(), Vec::new());
        let directives = directives(&text, &remarks);
        let outline = Outline::read(&text, &directives, &mut warnings);
        let mut reading = reading_of(&outline.options);
        if !outline.counter_example.is_empty() {
            // A counter-example is an input for a program: it has the contest's rules, and no route.
            reading = Reading { walk: Walk::Solution, ..Reading::default() };
        } else if reading.walk == Walk::Written && has_exercise(&directives) {
            reading.walk = Walk::Attempt;
        }
        let main = puzzle.open_as(outline.is_diagram, text, reading, lang)?;
        let tree = Tree::read(main.script(), &remarks, directives, &mut later);
        let (line, side, is_answerable) = (0, None, false);
        let mut study = Self {
            puzzle,
            reading,
            main,
            remarks,
            outline,
            tree,
            warnings,
            is_answerable,
            line,
            side,
        };
        later.truncate(MAX_WARNINGS);
        study.is_answerable = study.check_answers(&mut later);
        for problem in later {
            let at = study.warnings.partition_point(|it| it.span.start < problem.span.start);
            study.warnings.insert(at, problem);
        }
        study.warnings.truncate(MAX_WARNINGS);
        Ok(study)
    }

    /// Shows the line called `name`, or else the nearest that it would lie within.
    pub fn show(&mut self, name: &str) {
        let line = self.line_named(name);
        if line != self.line {
            self.side = (line > 0).then(|| self.open_line(line)).flatten();
            self.line = if self.side.is_some() { line } else { 0 };
        }
    }

    /// The name of the line on show. The main line's is empty.
    pub fn line(&self) -> String {
        self.tree.name(self.line)
    }

    /// Which puzzle it is.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// How its text was read.
    #[cfg(feature = "engine")]
    pub(crate) fn reading(&self) -> Reading {
        self.reading
    }

    /// What the text says of the board as a whole.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Every warning, the judge's too, from the top down.
    #[cfg(feature = "engine")]
    pub fn all_warnings(&self, lang: Lang) -> Vec<Diagnostic> {
        let mut warnings = self.warnings(lang);
        warnings.extend(self.judge(lang).iter().flat_map(|it| it.warnings().iter().cloned()));
        warnings.sort_by_key(|warning| warning.from);
        warnings
    }

    /// Whether there is any line to show but the main one.
    pub fn has_side_lines(&self) -> bool {
        self.tree.lines.len() > 1 && self.layout().is_followed
    }

    /// The first [`MAX_WARNINGS`] faulty annotations. The judge's own are in its result.
    pub fn warnings(&self, lang: Lang) -> Vec<Diagnostic> {
        Problem::locate_all(&self.warnings, self.main.text(), lang)
    }

    /// What the judge gives for the text, and so for its main line. A diagram has no verdict.
    pub fn judge(&self, lang: Lang) -> Option<Judgement> {
        (!self.outline.is_diagram).then(|| self.main.judge(lang))
    }

    /// The line on show, as a puzzle of its own.
    pub fn shown(&self) -> &Opened {
        self.side.as_ref().unwrap_or(&self.main)
    }

    /// The line on show as one judge has it: the input, with no comments and no `route`, and the output.
    #[cfg(feature = "author")]
    pub fn judge_texts(&self) -> Option<(String, String)> {
        (!self.outline.is_diagram).then(|| self.shown().script().judge_texts())
    }

    /// The text's marks on the position at `step`.
    pub fn drawings(&self, step: usize) -> Vec<&Mark> {
        let mut drawings = Vec::new();
        for note in self.notes(self.place(step)) {
            if let Directive::Mark(drawing) = &note.directive {
                drawings.push(drawing);
            }
        }
        drawings
    }

    /// The line and the step of each position that has marks.
    #[cfg(feature = "engine")]
    pub(crate) fn drawn_places(&self) -> impl Iterator<Item = (String, usize)> {
        let notes = self.tree.notes.iter().filter(|it| matches!(it.directive, Directive::Mark(_)));
        notes.map(|note| (self.tree.name(note.place.line), note.place.step))
    }

    /// The marks at `step`, a sentence each, for whoever cannot see them.
    pub fn describe_drawings(&self, step: usize, lang: Lang) -> Vec<String> {
        let describe = |drawing: &Mark| {
            let Mark { kind, cell, to, color, text } = drawing;
            let phrase = match kind {
                MarkKind::Arrow => phrases::ARROW,
                MarkKind::Ring => phrases::RING,
                MarkKind::Cross => phrases::CROSS,
                MarkKind::Dot => phrases::DOT,
                MarkKind::Label => return phrases::LABEL.fill(lang, &[cell, text]),
                _ => phrases::TINT,
            };
            let color = match color {
                Color::Bad => phrases::BAD,
                Color::Gold => phrases::GOLD,
                Color::Red => phrases::RED,
                Color::Blue => phrases::BLUE,
                _ => phrases::GOOD,
            };
            say!(phrase, color, *cell, *to).text(lang)
        };
        self.drawings(step).into_iter().map(describe).collect()
    }

    /// How many pieces each side has at `step`, and how many it may still lose.
    pub fn counts(&self, step: usize) -> Vec<Message> {
        self.shown().script().counts(step)
    }

    /// The line and the step of the last move that is written on or above the line of `offset`.
    pub fn place_at(&self, offset: usize) -> (String, usize) {
        let (end, step) = (line_end(self.main.text(), offset), self.main.step_at(offset));
        let above = self.tree.moves.partition_point(|side| side.span.start < end);
        match self.tree.moves.get(above.wrapping_sub(1)) {
            Some(side) if self.tree.root_step(side.place) == step => {
                (self.tree.name(side.place.line), side.place.step)
            }
            _ => (String::new(), step),
        }
    }

    /// The line called `name`, or the nearest to it. The steps of a Statues solution have no side lines.
    fn line_named(&self, name: &str) -> usize {
        if self.layout().is_followed { self.tree.named(name) } else { 0 }
    }

    /// Whether Maria has arrived or is lost after `step` steps along `line`.
    fn has_ended(&self, line: usize, step: usize) -> bool {
        let (kept, plies) = self.path(Place { line, step });
        let last = match plies.is_empty() {
            true => self.main.entry(kept),
            false => self.script().follow(kept, &plies).pop(),
        };
        last.is_some_and(|entry| entry.tone != Tone::Plain)
    }

    fn script(&self) -> &dyn Script {
        self.main.script()
    }

    fn layout(&self) -> Layout<'_> {
        self.script().layout()
    }

    /// The position at `step` of the line on show, or at its last.
    fn place(&self, step: usize) -> Place {
        self.tree.home(Place { line: self.line, step: step.min(self.shown().script().last_step()) })
    }

    /// The position after the last move that `line` has written.
    fn end_of(&self, line: usize) -> Place {
        let last = self.tree.lines[line].moves.last();
        last.map_or(Place { line, step: self.layout().moves }, |&last| self.tree.moves[last].place)
    }

    /// The written move that leads to `place`, and where it is.
    fn ply(&self, place: Place) -> Option<(Move, Span)> {
        match self.tree.home(place) {
            Place { line: 0, step } => {
                self.script().ply(step).filter(|_| self.layout().is_followed)
            }
            _ => self.tree.side_move(place).map(|side| (side.ply, side.span)),
        }
    }

    /// Where the move that leads to `place` ends, or for the start, what precedes the moves.
    fn offset_of(&self, place: Place) -> usize {
        self.ply(place).map_or(self.layout().end, |(_, span)| span.end)
    }

    /// The notes on `place`, which is at home.
    fn notes(&self, place: Place) -> &[Note] {
        let offset = match self.ply(place) {
            Some((_, span)) => span.end,
            None if place.step == 0 => 0,
            None => return &[],
        };
        let notes = &self.tree.notes;
        let below = &notes[notes.partition_point(|note| note.span.start < offset)..];
        &below[..below.iter().take_while(|note| note.place == place).count()]
    }

    /// How many of the main line's moves lead towards `place`, and the moves from there.
    fn path(&self, mut place: Place) -> (usize, Vec<Move>) {
        let mut plies = Vec::new();
        while let Some(side) = self.tree.side_move(place) {
            plies.push(side.ply);
            place.step -= 1;
        }
        plies.reverse();
        (place.step, plies)
    }

    /// Reads the text that would have `line` for its main line.
    fn open_line(&self, line: usize) -> Option<Opened> {
        let (text, layout, last) = (self.main.text(), self.layout(), self.end_of(line));
        let (kept, plies) = self.path(last);
        let end = self.offset_of(Place { line: 0, step: kept });
        let count = layout.count.unwrap_or(Span::at(end));
        let mut own = Span::new(layout.inside.start, count.start).of(text).to_owned();
        if layout.count.is_some() {
            own += &last.step.to_string();
        }
        own += Span::new(count.end, end).of(text);
        for ply in plies {
            own += "\n";
            own += &layout.spell(ply);
        }
        self.puzzle.open_as(self.outline.is_diagram, own, self.reading, Lang::En).ok()
    }
}
