//! A game's text, open on a page.

mod edit;
mod history;
mod notes;
mod phrases;
mod scene;

pub use edit::{Tally, tally};

use self::history::History;
use super::{
    CaptureResult, Captures, Move, Outcome, Position, Replay, Rules, Side, WrittenMove, replay,
    surroundings,
};
use crate::document::{
    Action, Change, Document, Entry, Milestone, Moment, Overlays, Overview, Tone, View, caption,
};
use crate::scene::Scene;
use crate::text::{Span, Surroundings, line_end};
use crate::{Cell, Diagnostic, Lang, Message, Problem};

/// A game, played through, that can show any of its moves at once.
#[derive(Clone, Debug)]
pub struct CaptureDocument {
    text: String,
    rules: Rules,
    replay: Replay,
    history: History,
    around: Option<Surroundings>,
}

impl CaptureDocument {
    /// Reads and plays `text`.
    ///
    /// ```
    /// use gridplay::capture::{CaptureDocument, Rules};
    /// use gridplay::document::{Action, Document};
    /// use gridplay::{Cell, Lang};
    ///
    /// let game = CaptureDocument::open("4 1\n1 3 2 3\n".into(), Rules::default(), Lang::En)?;
    /// let change = game.edit(1, Action::Move(Cell::new(3, 4), Cell::new(3, 3))).unwrap();
    /// assert_eq!(change.apply(game.text()), "4 2\n1 3 2 3\n3 4 3 3\n");
    /// # Ok::<(), gridplay::Diagnostic>(())
    /// ```
    pub fn open(text: String, rules: Rules, lang: Lang) -> Result<Self, Diagnostic> {
        let mut history = History::default();
        let replay = read(&text, rules, &mut |written, captures, position| {
            history.record(written, captures, position);
        });
        let replay = replay.map_err(|problem| problem.locate(&text, lang))?;
        if let Outcome::Illegal(written, _) = replay.outcome {
            history.moves.push(written);
        }
        Ok(Self { around: skipped(&text, &replay), text, rules, replay, history })
    }

    /// What [`apply_moves`](super::apply_moves) gives for the text.
    pub fn result(&self, lang: Lang) -> CaptureResult {
        CaptureResult::new(&self.text, &self.replay, lang)
    }

    /// The position after `step` moves, or after the last legal one.
    pub fn position(&self, step: usize) -> Position {
        self.history.position(&self.replay.header.start, step.min(self.replay.played))
    }

    fn last_step(&self) -> usize {
        self.history.moves.len()
    }

    /// The move that leads to `step`, and where it is written.
    fn written(&self, step: usize) -> Option<(Move, Span)> {
        self.history.moves.get(step.wrapping_sub(1)).map(|written| (written.mv, written.span))
    }
}

/// [`replay`], compiled once for all of a document's needs.
fn read(
    text: &str,
    rules: Rules,
    observe: &mut dyn FnMut(WrittenMove, Captures, &Position),
) -> Result<Replay, Problem> {
    replay(text, rules, observe)
}

/// The surroundings that `replay` skipped in `text`.
fn skipped(text: &str, replay: &Replay) -> Option<Surroundings> {
    Surroundings::were_skipped(&replay.warnings).then(|| surroundings::find(text))?
}

impl From<Side> for Tone {
    fn from(side: Side) -> Self {
        if side == Side::Red { Self::Red } else { Self::Blue }
    }
}

impl Document for CaptureDocument {
    fn text(&self) -> &str {
        &self.text
    }

    fn overview(&self, lang: Lang) -> Overview {
        let tone = match self.replay.outcome {
            Outcome::Ongoing => Tone::Plain,
            Outcome::Illegal(..) => Tone::Bad,
            Outcome::Finished(ending) => ending.winner.into(),
        };
        let (size, last_step) = (self.replay.position.size().get(), self.last_step() as u32);
        let mut milestones = self.history.captures.clone();
        if tone != Tone::Plain {
            milestones.push(Milestone { step: last_step, tone, last: true });
        }
        let verdict = self.verdict().text(lang);
        Overview { width: size, height: size, last_step, verdict, tone, milestones }
    }

    fn moment(&self, step: usize, overlays: Overlays, lang: Lang) -> Moment {
        self.tell(step.min(self.last_step()), overlays, lang)
    }

    fn scene(&self, view: View) -> Scene {
        self.draw(View { step: view.step.min(self.last_step()), ..view })
    }

    fn letters(&self, step: usize) -> String {
        let position = self.position(step);
        position.size().cells().map(|cell| Side::letter(position.at(cell))).collect()
    }

    fn targets(&self, step: usize, from: Cell) -> Vec<Cell> {
        let position = self.position(step);
        if position.ending().is_some() {
            return Vec::new();
        }
        let is_legal = |&to: &Cell| position.check(Move { from, to }, self.rules).is_ok();
        position.size().cells().filter(is_legal).collect()
    }

    fn step_at(&self, offset: usize) -> usize {
        let end = line_end(&self.text, offset);
        self.history.moves.partition_point(|written| written.span.start < end)
    }

    fn edit(&self, step: usize, action: Action) -> Option<Change> {
        let change = self.change(step.min(self.replay.played), action)?;
        change.amid(&self.text, self.around, |text| {
            skipped(text, &read(text, self.rules, &mut |_, _, _| {}).ok()?)
        })
    }

    fn refusal(&self, step: usize, from: Cell, to: Cell) -> Option<Message> {
        let (position, mv) = (self.position(step), Move { from, to });
        let reason = position.check(mv, self.rules).err()?;
        Some(notes::fault(reason, &position, mv, step.min(self.replay.played) + 1))
    }

    fn entry(&self, step: usize) -> Option<Entry<'_>> {
        let (Move { from, to }, span) = self.written(step)?;
        let first = self.replay.header.start.to_move();
        let mover = if step % 2 == 1 { first } else { !first };
        let tone = if step > self.replay.played { Tone::Bad } else { mover.into() };
        Some(Entry { from, to, tone, caption: caption(&self.text, span) })
    }
}
