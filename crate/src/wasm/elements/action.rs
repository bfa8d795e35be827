//! What a reader can do to a board.

use wasm_bindgen::prelude::*;

use super::JsCell;
use crate::study::{Revision, Study};
use crate::{Cell, document};

/// Something to do to a board. `Handle.edit` uses it up.
#[wasm_bindgen]
pub struct Action(Deed);

#[derive(Clone, Copy)]
enum Deed {
    Plain(document::Action),
    Branch(Cell, Cell),
    TakeBack,
}

#[wasm_bindgen]
impl Action {
    /// Play a move, in place of whatever came after this step.
    pub fn play(from: &JsCell, to: &JsCell) -> Self {
        Self(Deed::Plain(document::Action::Move(from.into(), to.into())))
    }

    /// Play a move, in a side line if another came after this step.
    pub fn branch(from: &JsCell, to: &JsCell) -> Self {
        Self(Deed::Branch(from.into(), to.into()))
    }

    /// Drop the moves after this step, but for a side line that can take their place.
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back() -> Self {
        Self(Deed::TakeBack)
    }

    /// Drop the moves after this step.
    pub fn truncate() -> Self {
        Self(Deed::Plain(document::Action::Truncate))
    }

    /// Put a letter of the grid on a cell of the start.
    pub fn put(cell: &JsCell, letter: char) -> Self {
        Self(Deed::Plain(document::Action::Put(cell.into(), letter)))
    }

    /// Change the size. The capture game starts afresh.
    pub fn resize(width: u8, height: u8) -> Self {
        Self(Deed::Plain(document::Action::Resize(width, height)))
    }

    /// Empty the board.
    pub fn clear() -> Self {
        Self(Deed::Plain(document::Action::Clear))
    }

    /// Statues: scatter statues.
    pub fn scatter(seed: u32) -> Self {
        Self(Deed::Plain(document::Action::Scatter(seed)))
    }

    /// Capture game: give the first move to the other side.
    #[wasm_bindgen(js_name = swapTurn)]
    pub fn swap_turn() -> Self {
        Self(Deed::Plain(document::Action::SwapTurn))
    }

    /// Capture game: make this step's position the start.
    #[wasm_bindgen(js_name = startHere)]
    pub fn start_here() -> Self {
        Self(Deed::Plain(document::Action::StartHere))
    }
}

impl Action {
    pub(super) fn on(&self, study: &Study, step: usize) -> Option<Revision> {
        match self.0 {
            Deed::Plain(action) => study.act(step, action),
            Deed::Branch(from, to) => study.play(step, from, to, true),
            Deed::TakeBack => study.take_back(step),
        }
    }

    /// Whether it starts a different puzzle, and does not go on with this one.
    pub(super) fn is_fresh(&self) -> bool {
        use document::Action::{Clear, Resize, Scatter, StartHere};
        matches!(self.0, Deed::Plain(Resize(..) | Clear | Scatter(_) | StartHere))
    }
}
