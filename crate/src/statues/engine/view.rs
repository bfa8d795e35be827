//! A step of a trace as it is shown, on a live board and in a picture alike.

use serde::Serialize;

use super::{Lines, Listing, Method, PruneReason, TraceStep, phrases};
use crate::scene::{Color, Mark, MarkKind};
use crate::statues::{Board, Verdict};
use crate::{Cell, Lang, say};

/// A step of a trace on an 8×8 board, with all that is shown of it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct StepView {
    /// The step.
    pub step: TraceStep,
    /// What goes on the board, over the statues as they are at the step's turn.
    #[cfg_attr(
        feature = "wasm",
        tsify(type = "{ kind: MarkKind; cell: Cell; to?: Cell; color: string }[]")
    )]
    pub marks: Vec<Mark>,
    /// Where the search has got to, a sentence each.
    pub notes: Vec<String>,
    /// The state that it took up, in the terms of the listing.
    pub values: String,
    /// Whether the board has the contest's corners, which the listings are written for.
    pub fits: bool,
    /// What it did in the listing, if that fits and no line would tell a hidden verdict.
    pub lines: Option<Lines>,
}

fn marks_of(method: Method, step: &TraceStep) -> Vec<Mark> {
    let arrow = |kind, cell: Cell, to, color| Mark { kind, cell, to, color, text: String::new() };
    let mark = |kind, cell| arrow(kind, cell, cell, Color::Maria);
    let pending: Vec<Cell> = step.pending.iter().map(|state| state.cell).collect();
    let mut marks: Vec<Mark> = step.visited.iter().map(|&it| mark(MarkKind::Tint, it)).collect();
    match method {
        Method::Bitboard => marks.extend(pending.iter().map(|&it| mark(MarkKind::Maria, it))),
        Method::Bfs => marks.extend(pending.iter().map(|&it| mark(MarkKind::Dot, it))),
        Method::PlainDfs | Method::VisitedDfs => marks.extend(
            pending.windows(2).map(|pair| arrow(MarkKind::Arrow, pair[0], pair[1], Color::Maria)),
        ),
    }
    marks.extend(step.pruned.iter().map(|pruned| {
        let is_danger = matches!(pruned.reason, PruneReason::Statue | PruneReason::Crushed);
        let cell = pruned.state.cell;
        arrow(MarkKind::Cross, cell, cell, if is_danger { Color::Bad } else { Color::Label })
    }));
    marks.extend(step.cell.map(|cell| mark(MarkKind::Maria, cell)));
    marks
}

/// `count` with commas between its thousands.
pub(crate) fn grouped(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), count % 1000),
    }
}

fn notes_of(board: &Board, step: &TraceStep, verdict: Option<Verdict>, lang: Lang) -> Vec<String> {
    let place = match step.cell {
        Some(cell) => say!(phrases::AT_CELL, step.turn, cell),
        None => say!(phrases::AT_TURN, step.turn),
    };
    let mut notes = vec![place.text(lang), phrases::SO_FAR.fill(lang, &[&grouped(step.states)])];
    let printed = verdict.map(|verdict| if verdict == Verdict::Win { "WIN" } else { "LOSE" });
    notes.extend(printed.map(|word| phrases::ANSWERS.fill(lang, &[&word])));
    if verdict == Some(Verdict::Win) && step.cell.is_some_and(|cell| cell != board.anna()) {
        notes.push(say!(phrases::SURVIVED, step.turn).text(lang));
    }
    notes.extend(step.capped.then(|| phrases::CAPPED.text(lang).to_owned()));
    notes
}

impl StepView {
    /// How `step` of a trace on `board` is shown beside `listing`.
    pub fn new(
        board: &Board,
        listing: Listing,
        step: TraceStep,
        hides_verdict: bool,
        lang: Lang,
    ) -> Self {
        let verdict = step.verdict.filter(|_| !hides_verdict);
        let has_lines = board.is_contest() && verdict == step.verdict;
        Self {
            marks: marks_of(listing.method, &step),
            notes: notes_of(board, &step, verdict, lang),
            values: step.values(listing.method),
            fits: board.is_contest(),
            lines: has_lines.then(|| listing.lines(&step)),
            step,
        }
    }
}
