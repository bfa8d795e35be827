//! What a text and its options mean for whoever is shown the board.
//!
//! The live board, print, pictures and the command all ask a [`Presentation`], so they agree on
//! where a board opens and on what it must not give away.

use serde::Serialize;

use super::{Options, Study};
use crate::document::{Overlay, Overlays};
use crate::scene::Theme;
use crate::statues::Walk;
use crate::{Diagnostic, Lang, Puzzle};

/// What the reader may do with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Step through it.
    View,
    /// Make moves.
    Play,
    /// Make moves, and change the start.
    Edit,
}

/// What a board asks of its reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// To find the moves of its `//: exercise`.
    Exercise,
    /// To win in so many moves.
    Challenge,
    /// To lead Maria to Anna: the text itself says `mode=play`, as a generated puzzle's does.
    Route,
    /// To work out the verdict, which is hidden.
    Verdict,
    /// To change the puzzle until a program with the mistake of its `//: counter-example` is wrong.
    CounterExample,
}

/// A board as its reader first meets it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Presentation {
    /// The name of the line that it opens on.
    pub line: String,
    /// The step that it opens at. If there is a question, its answer is what comes after.
    pub step: usize,
    /// How many moves the text has along that line.
    pub written_moves: usize,
    /// What the reader may do.
    pub mode: Mode,
    /// What it asks, even while its author is shown the answer.
    pub question: Option<Question>,
    /// Whether the reader is to answer it by moving, and is not being shown the moves.
    pub is_asked: bool,
    /// Whether an answer is kept from the reader: those moves, or the verdict.
    pub is_secret: bool,
    /// Whether a Statues board shows the solution in place of the text's `route`.
    pub shows_solution: bool,
    /// Whether it is a figure with a caption, and not the whole widget.
    pub is_compact: bool,
    /// Whether the engine has work to do on it from the start, apart from showing a mistake.
    pub needs_engine: bool,
    /// The id of the mistake to show beside the right outcome, or nothing. It may be no mistake's.
    pub mistake: String,
    /// Whether print and pictures show a search: it has a `trace` and no mistake, is 8×8, and keeps no secret.
    pub shows_search: bool,
    /// That search, unless `trace` names no method.
    #[cfg(feature = "engine")]
    #[serde(skip)]
    pub search: Option<super::Search>,
    /// The overlays that are asked for or usual, with spaces or commas between.
    pub overlays: String,
    /// Those of them that a reader who is looking for the answer may have on their own moves.
    pub harmless_overlays: String,
    /// The colours of a picture. A live board follows its page, unless it has a `theme`.
    #[serde(skip)]
    pub theme: Theme,
    /// How many moves a challenge allows, if it names a number.
    #[serde(skip)]
    pub allowed_moves: Option<usize>,
}

impl Presentation {
    /// Reads `text` with `overrides` over its own options, and turns to the line that opens.
    ///
    /// ```
    /// use gridplay::study::{Options, Presentation, Question};
    /// use gridplay::{Lang, Puzzle};
    ///
    /// let text = "//: options hide-verdict\n4 1\n1 3 2 3";
    /// let overrides = Options::from_iter([("step", "1")]);
    /// let (_, it) = Presentation::open(Puzzle::Capture, text.into(), &overrides, Lang::En)?;
    /// assert_eq!((it.step, it.question, it.is_secret), (1, Some(Question::Verdict), true));
    /// # Ok::<(), gridplay::Diagnostic>(())
    /// ```
    pub fn open(
        puzzle: Puzzle,
        text: String,
        overrides: &Options,
        lang: Lang,
    ) -> Result<(Study, Self), Diagnostic> {
        let over = |own: &Options| Options([&*own.0, &*overrides.0].concat());
        let mut study = Study::read(puzzle, text, &|own| over(own).reading(), lang)?;
        let presentation = Self::of(&study, &over(&study.outline.options));
        study.show(&presentation.line);
        Ok((study, presentation))
    }

    /// How `study` is shown under `options`, which include any of the text's own that apply.
    pub fn of(study: &Study, options: &Options) -> Self {
        let (is_diagram, is_statues) = (study.outline.is_diagram, study.puzzle == Puzzle::Statues);
        let is_game = !is_statues && !is_diagram;
        let has_opponent = is_game && options.has("opponent");
        let counter_example = if is_diagram { "" } else { &*study.outline.counter_example };
        let is_counter_example = !counter_example.is_empty();
        let is_built = is_counter_example && !options.has("authoring");
        let mode = match options.get("mode") {
            _ if is_built && is_statues => Mode::Edit,
            _ if is_built => Mode::Play,
            Some("play") => Mode::Play,
            Some("edit") => Mode::Edit,
            None if has_opponent => Mode::Play,
            _ => Mode::View,
        };
        let shows_solution = is_statues && !is_diagram && study.reading.walk == Walk::Solution;
        let is_revealed = mode == Mode::Edit || options.has("authoring") || shows_solution;
        let hides_verdict = options.has("hide-verdict");

        let exercise = study.tree.exercise.filter(|_| study.is_answerable).map(|(place, _)| place);
        let put_exercise = exercise.filter(|_| !is_revealed);
        let line = match put_exercise {
            Some(place) => place.line,
            None => study.line_named(options.get("line").unwrap_or_default()),
        };
        let written_moves = if is_built && is_statues { 0 } else { study.end_of(line).step };
        let last = if line == 0 { study.script().last_step() } else { written_moves };
        let step = match put_exercise {
            Some(place) => place.step,
            // The moves that a counter-example starts with are given, and are no answer.
            None if is_built => written_moves,
            None => options.step().unwrap_or(0),
        };
        let step = step.min(last);

        let question = match study.outline.options.get("mode") {
            _ if exercise.is_some() => Some(Question::Exercise),
            _ if is_counter_example => Some(Question::CounterExample),
            _ if is_game && options.has("challenge") => Some(Question::Challenge),
            Some("play") if is_statues && !is_diagram && !study.has_ended(line, step) => {
                Some(Question::Route)
            }
            _ => (hides_verdict && !is_diagram).then_some(Question::Verdict),
        };
        let is_asked = match question {
            Some(Question::Exercise | Question::Challenge) => !is_revealed,
            Some(Question::Route) => !is_revealed && mode == Mode::Play,
            _ => is_built,
        };

        let usual = match is_statues {
            true if mode == Mode::Play || is_diagram || put_exercise.is_some() => "route",
            true => "route reach",
            false => "lines",
        };
        let overlays = options.written("overlays").unwrap_or(usual);
        let mut harmless_overlays = String::new();
        for (overlay, name) in
            [(Overlay::Route, "route "), (Overlay::Hint, "hint "), (Overlay::Lines, "lines ")]
        {
            if Overlays::named(overlays).has(overlay) && put_exercise.is_none() && !hides_verdict {
                harmless_overlays += name;
            }
        }
        let has_work = if is_statues {
            options.has("trace")
        } else {
            has_opponent || options.has("challenge") || Overlays::are_engines(overlays)
        };
        let mistake = match options.written("mistake") {
            Some("false") if !is_built => "",
            Some(id) if !is_counter_example => id,
            _ => counter_example,
        };
        let is_figure = is_diagram && mode != Mode::Edit && !options.has("text-pane");
        let needs_engine = has_work && !is_diagram && put_exercise.is_none() && !is_built;
        let is_secret = is_asked || hides_verdict;
        let shows_search = mistake.is_empty()
            && is_statues
            && needs_engine
            && !is_secret
            && study.layout().size == (8, 8);

        Self {
            line: study.tree.name(line),
            step,
            written_moves,
            mode,
            question,
            is_asked,
            is_secret,
            shows_solution,
            is_compact: options.written("compact").map_or(is_figure, |it| it != "false"),
            needs_engine,
            mistake: mistake.to_owned(),
            shows_search,
            #[cfg(feature = "engine")]
            search: super::Search::of(study, options).filter(|_| shows_search),
            overlays: overlays.to_owned(),
            harmless_overlays: if is_built { overlays.to_owned() } else { harmless_overlays },
            theme: if options.get("theme") == Some("dark") { Theme::Dark } else { Theme::Light },
            allowed_moves: options.get("challenge").and_then(|moves| moves.parse().ok()),
        }
    }

    /// A picture of the opening step. While there is a secret, a picture of several steps ends there.
    #[cfg(feature = "engine")]
    pub fn picture(&self, lang: Lang) -> crate::picture::Picture<'static> {
        crate::picture::Picture {
            first: self.search.as_ref().map_or(self.step, super::Search::first_step),
            last: self.is_secret.then_some(self.step),
            overlays: Overlays::named(if self.is_secret { "" } else { &self.overlays }),
            hides_verdict: self.is_secret,
            theme: self.theme,
            lang,
            ..Default::default()
        }
    }
}
