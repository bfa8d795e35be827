//! What a page shows of a board until its script has run.

use serde::Serialize;

use crate::document::{Document, Overlays, Tone};
use crate::hunt::contrast::Contrast;
use crate::picture::board_alone;
use crate::puzzle::Judgement;
use crate::study::annotation::Outline;
use crate::study::{Mode, Options, Presentation, Question, Study};
use crate::{Cell, Diagnostic, Lang, Puzzle, say};

/// The alt text names the cells of at most this many pieces of a kind, and counts any more.
const MAX_NAMED: usize = 24;

crate::phrases! {
    STATUES_BOARD = "", "Statues board, {0}×{1}.", "雕像棋盘，{0}×{1}。";
    CAPTURE_BOARD = "", "Capture game board, {0}×{1}.", "吃子棋盘，{0}×{1}。";
    MARIA = "", "Maria: ", "Maria：";
    ANNA = "", "Anna: ", "Anna：";
    STATUES = "", "Statues: ", "雕像：";
    RED = "", "Red: ", "红子：";
    BLUE = "", "Blue: ", "蓝子：";
    FULL_STOP = "", ".", "。";
}

/// The mistaken program that stands beside a board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct FirstMistake {
    /// The mistake's name.
    pub name: String,
    /// What it is.
    pub explanation: String,
    /// The program's board.
    pub svg: String,
    /// What the program does at that step.
    pub alt: String,
    /// Where it first differs from the rules. A counter-example leaves this out.
    pub summary: String,
}

/// A board as its reader first meets it: its picture, its words, and which parts it has. None of
/// them tells a secret.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct FirstPicture {
    /// Which puzzle it is.
    pub puzzle: Puzzle,
    /// The board in its frame. Without a `theme`, it has the colours of both.
    pub svg: String,
    /// The position in words.
    pub alt: String,
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
    /// The width of the frame, in cells.
    pub margin: f32,
    /// The text's title, or nothing.
    pub title: String,
    /// What is asked in words, or nothing.
    pub prompt: String,
    /// How the game stands, unless that is secret.
    pub verdict: String,
    /// The step's caption, or nothing.
    pub caption: String,
    /// What happened and why. A compact board has these only for a bad move.
    pub notes: Vec<String>,
    /// What is wrong with the annotations, a sentence each.
    pub warnings: Vec<String>,
    /// The kind of question that the reader is yet to answer.
    pub question: Option<Question>,
    /// What the reader may do.
    pub mode: Mode,
    /// The name of the line on show.
    pub line: String,
    /// Whether it is a figure with a caption.
    pub is_compact: bool,
    /// Whether it is a diagram, which has no verdict.
    pub is_diagram: bool,
    /// Whether there is more than one step to show.
    pub has_steps: bool,
    /// What the judge prints, unless that is secret.
    pub output: String,
    /// The language of its words.
    #[cfg_attr(feature = "wasm", tsify(type = "\"en\" | \"zh\""))]
    pub lang: &'static str,
    /// How many moves and captions its move list has, if it has one.
    pub listed: usize,
    /// Whether the computer plays in it.
    pub has_opponent: bool,
    /// Whether the engine analyses it.
    pub has_analysis: bool,
    /// Whether it has a search, with its code.
    pub has_search: bool,
    /// The mistake that it shows.
    pub mistake: Option<FirstMistake>,
    /// Whether it has a box for its text.
    pub has_text_pane: bool,
}

impl FirstPicture {
    /// Reads `text` with `overrides` over its own options. Its words are in `lang`, unless those name one.
    pub fn of(
        puzzle: Puzzle,
        text: String,
        overrides: &Options,
        lang: Lang,
    ) -> Result<Self, Diagnostic> {
        let own = Outline::of(&text).options;
        let options = Options([&*own.0, &*overrides.0].concat());
        let lang = options.get("lang").filter(|it| !it.is_empty()).map_or(lang, Lang::from_tag);
        let (study, it) = Presentation::open(puzzle, text, overrides, lang)?;
        let is_built = it.question == Some(Question::CounterExample);
        let mut picture = it.picture(lang);
        if is_built {
            picture.overlays = Overlays::named(&it.harmless_overlays);
        }
        let series = it.series(&study, &picture).expect("a board has the step that it opens at");
        let scene = series.shots[0].scene(&picture);
        let theme = matches!(options.get("theme"), Some("light" | "dark")).then_some(it.theme);

        let mut warnings: Vec<_> = study.warnings(lang).into_iter().map(|it| it.message).collect();
        // A counter-example is built beside the mistaken program. Any other secret hides that.
        let contrast = (!it.mistake.is_empty() && (is_built || !it.is_secret)).then(|| {
            Contrast::of(&study, &it.mistake, lang).map_err(|why| warnings.push(why)).ok()
        });
        let mistake = contrast.flatten().map(|contrast| {
            let wrong = contrast.wrong(it.step);
            FirstMistake {
                svg: board_alone(&wrong.scene, theme),
                alt: format!("{}: {}", contrast.mistake.name, wrong.notes.join(" ")),
                summary: if is_built { String::new() } else { contrast.summary() },
                name: contrast.mistake.name.to_string(),
                explanation: contrast.mistake.explanation.to_string(),
            }
        });
        let output = match study.judge(lang).filter(|_| !it.is_secret) {
            Some(Judgement::Statues(result)) => result.output.to_string(),
            Some(Judgement::Capture(result)) => result.output.to_string(),
            None => String::new(),
        };
        let is_analysed = it.needs_engine && puzzle == Puzzle::Capture;

        let overview = study.overview(lang);
        let mut notes = study.moment(it.step, picture.overlays, lang).notes;
        let is_bad = study.entry(it.step).is_some_and(|entry| entry.tone == Tone::Bad);
        notes.retain(|note| *note != overview.verdict && (is_bad || !it.is_compact));
        let verdict = study.progress(lang).map_or(overview.verdict, |progress| progress.sentence);
        let has_list = study.has_side_lines() && !it.is_asked;
        let rows = if has_list { study.list(it.step, "", None).rows } else { Vec::new() };
        let is_exercise = it.is_asked && it.question == Some(Question::Exercise);
        let last_step = if it.is_asked { it.step } else { overview.last_step as usize };

        Ok(Self {
            puzzle,
            svg: board_alone(&scene, theme),
            alt: describe(&study, it.step, scene.width, scene.height, lang),
            width: scene.width,
            height: scene.height,
            margin: scene.margin(),
            title: study.outline().title.clone(),
            prompt: it.prompt(&study, lang).filter(|_| it.is_secret).unwrap_or_default(),
            verdict: if it.is_secret { String::new() } else { verdict },
            caption: study.caption(it.step),
            notes: if it.shows_search { Vec::new() } else { notes },
            warnings,
            question: it.question.filter(|_| it.is_secret),
            mode: it.mode,
            is_compact: it.is_compact,
            is_diagram: study.outline().is_diagram,
            has_steps: last_step > 0 || it.shows_search,
            output,
            lang: if lang == Lang::Zh { "zh" } else { "en" },
            listed: rows.iter().map(|row| 1 + usize::from(!row.entry.caption.is_empty())).sum(),
            has_opponent: is_analysed && (options.has("opponent") || options.has("challenge")),
            has_analysis: is_analysed && !it.is_secret && Overlays::are_engines(&it.overlays),
            has_search: it.needs_engine && puzzle == Puzzle::Statues && !it.is_secret,
            mistake,
            has_text_pane: options.has("text-pane") && !is_exercise,
            line: it.line,
        })
    }
}

/// The board's kind and size, where its pieces are at `step`, and the marks on it.
fn describe(study: &Study, step: usize, width: u8, height: u8, lang: Lang) -> String {
    let letters = study.letters(step);
    let name = match study.puzzle() {
        Puzzle::Statues => say!(STATUES_BOARD, width, height),
        Puzzle::Capture => say!(CAPTURE_BOARD, width, height),
    };
    let mut sentences = vec![name.text(lang)];
    for (letter, kind) in [('M', MARIA), ('A', ANNA), ('S', STATUES), ('h', RED), ('l', BLUE)] {
        let found = Cell::all(width, height).zip(letters.chars()).filter(|it| it.1 == letter);
        let names: Vec<_> = found.map(|(cell, _)| format!("({},{})", cell.col, cell.row)).collect();
        let cells = match names.len() {
            0 => continue,
            1..=MAX_NAMED => names.join(" "),
            count => count.to_string(),
        };
        sentences.push(say!(kind).text(lang) + &cells + &say!(FULL_STOP).text(lang));
    }
    sentences.extend(study.describe_drawings(step, lang));
    sentences.join(" ")
}
