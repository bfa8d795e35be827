//! What a reader can do to a board.

use wasm_bindgen::prelude::*;

use super::JsCell;
use crate::document;

/// Something to do to a board. `Handle.edit` uses it up.
#[wasm_bindgen]
pub struct Action(pub(super) document::Action);

#[wasm_bindgen]
impl Action {
    /// Play a move, in place of whatever came after this step.
    pub fn play(from: &JsCell, to: &JsCell) -> Self {
        Self(document::Action::Move(from.into(), to.into()))
    }

    /// Drop the moves after this step.
    pub fn truncate() -> Self {
        Self(document::Action::Truncate)
    }

    /// Put a letter of the grid on a cell of the start.
    pub fn put(cell: &JsCell, letter: char) -> Self {
        Self(document::Action::Put(cell.into(), letter))
    }

    /// Change the size. The capture game starts afresh.
    pub fn resize(width: u8, height: u8) -> Self {
        Self(document::Action::Resize(width, height))
    }

    /// Empty the board.
    pub fn clear() -> Self {
        Self(document::Action::Clear)
    }

    /// Statues: scatter statues.
    pub fn scatter(seed: u32) -> Self {
        Self(document::Action::Scatter(seed))
    }

    /// Capture game: give the first move to the other side.
    #[wasm_bindgen(js_name = swapTurn)]
    pub fn swap_turn() -> Self {
        Self(document::Action::SwapTurn)
    }

    /// Capture game: make this step's position the start.
    #[wasm_bindgen(js_name = startHere)]
    pub fn start_here() -> Self {
        Self(document::Action::StartHere)
    }
}

impl Action {
    /// Whether it starts a different puzzle, and does not go on with this one.
    pub(super) fn is_fresh(&self) -> bool {
        use document::Action::{Clear, Resize, Scatter, StartHere};
        matches!(self.0, Resize(..) | Clear | Scatter(_) | StartHere)
    }
}
