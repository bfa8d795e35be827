//! What the pictures of a board show: its positions, or the key steps of its search.

use super::{Options, Presentation, Study};
use crate::Message;
use crate::document::{Document, View};
use crate::picture::{Content, Kind, Picture, Series, Shot};
use crate::puzzle::Opened;
use crate::statues::Board;
use crate::statues::engine::{
    CodeLanguage, Listing, MAX_STEPS, StepView, Trace, TraceStep, key_steps,
};

/// How many steps of a search a sheet has, and how many an animation has.
const SHEET_STEPS: usize = 9;
const ANIMATION_STEPS: usize = 60;

/// The search that a board's `trace` option shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// Its method, and the language of its code.
    pub listing: Listing,
    /// The step that `trace-step` names.
    pub step: Option<usize>,
    board: Board,
}

impl Search {
    /// The search that `options` ask for, if they name a method.
    pub(super) fn of(study: &Study, options: &Options) -> Option<Self> {
        let Opened::Statues(document) = study.shown() else { return None };
        let board = document.board();
        let name = options.get("trace")?;
        let method = if name.is_empty() { "plain-dfs" } else { name }.parse().ok()?;
        let language = CodeLanguage::named(options.get("trace-code").unwrap_or_default());
        let step = options.get("trace-step").and_then(|step| step.parse().ok());
        Some(Self { listing: Listing { method, language }, step, board: board.clone() })
    }

    /// Its last step.
    pub fn end(&self) -> TraceStep {
        Trace::new(self.board.clone(), self.listing.method).seek(MAX_STEPS)
    }

    /// The step that a live board opens at.
    pub(super) fn first_step(&self) -> usize {
        self.step.map_or(0, |step| step.min(self.end().step))
    }

    /// The key ones of the steps that `picture` asks for.
    fn series(&self, study: &Study, picture: &Picture) -> Result<Series<'static>, Message> {
        let (board, method) = (&self.board, self.listing.method);
        let steps = picture.first..=picture.last_of(self.end().step)?;
        let is_sheet = matches!(picture.kind, Kind::Sheet(_));
        let most = if is_sheet { SHEET_STEPS } else { ANIMATION_STEPS };
        let mut trace = Trace::new(board.clone(), method);
        let shot_at = |step| {
            let view = StepView::new(board, self.listing, trace.seek(step), false, picture.lang);
            let mut scene =
                study.scene(View { step: view.step.turn, backdrop: true, ..View::default() });
            view.marks.iter().for_each(|mark| scene.mark(mark));
            // It needs no Chinese font, and fits one line.
            let label = match view.values.trim_start_matches("maria = ") {
                "" => step.to_string(),
                values => format!("{step}: {values}"),
            };
            let notes = [label.clone()].into_iter().chain(view.notes).collect();
            Shot { content: Content::Drawn { scene, notes }, step, label }
        };
        let keys = key_steps(board, method, steps, self.step.unwrap_or(0), most);
        let shots = keys.into_iter().map(shot_at).collect();
        Ok(Series { shots, max_cell: f32::INFINITY, description: "", is_paired: false })
    }
}

impl Presentation {
    /// The steps of `study` that `picture` asks for. If the board has a search, they are its steps.
    #[doc(hidden)]
    pub fn series<'a>(&self, study: &'a Study, picture: &Picture) -> Result<Series<'a>, Message> {
        match &self.search {
            Some(search) => search.series(study, picture),
            None => Series::of(study, picture),
        }
    }
}
