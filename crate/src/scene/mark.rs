//! Annotations that a page lays over a board.

use serde::Serialize;

use super::{CROSS, Color, Figure, MARIA, Point, Scene, sprites};
use crate::Cell;

/// How a [`Mark`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    /// A wash over the cell.
    Tint,
    /// The cell's outline.
    Ring,
    /// A dot.
    Dot,
    /// A cross.
    Cross,
    /// An arrow from the cell to the other.
    Arrow,
    /// A short text, between the two cells and nearer the other.
    Label,
    /// Maria herself.
    Maria,
}

impl MarkKind {
    /// The kind called `name`, in lower case.
    pub fn named(name: &str) -> Option<Self> {
        const KINDS: [(&str, MarkKind); 7] = [
            ("tint", MarkKind::Tint),
            ("ring", MarkKind::Ring),
            ("dot", MarkKind::Dot),
            ("cross", MarkKind::Cross),
            ("arrow", MarkKind::Arrow),
            ("label", MarkKind::Label),
            ("maria", MarkKind::Maria),
        ];
        KINDS.iter().find(|(known, _)| *known == name).map(|&(_, kind)| kind)
    }
}

/// One annotation.
#[derive(Clone, Copy, Debug)]
pub struct Mark<'a> {
    /// How it is drawn.
    pub kind: MarkKind,
    /// Where it is.
    pub cell: Cell,
    /// Where an arrow or a label points. For the rest, the same as `cell`.
    pub to: Cell,
    /// Its colour.
    pub color: Color,
    /// A label's text.
    pub text: &'a str,
}

impl Scene {
    /// Draws `mark` on top.
    pub fn mark(&mut self, Mark { kind, cell, to, color, text }: Mark) {
        match kind {
            MarkKind::Tint => self.tint(cell, color, 0.3),
            MarkKind::Ring => self.symbol(sprites::OUTLINE, cell, color),
            MarkKind::Dot => self.symbol(sprites::DOT, cell, color),
            MarkKind::Cross => self.symbol(CROSS, cell, color),
            MarkKind::Arrow => self.arrow(cell, to, color, 0.9),
            MarkKind::Maria => self.sprite(MARIA, Point::centre(cell), 1.0, 1.0),
            MarkKind::Label => {
                let at = self.near(cell) * 0.33 + self.near(to) * 0.67;
                // Large enough to read on a phone, where three can point at one cell.
                let size = Point::new(0.42, 0.24) * if self.width > 4 { 1.3 } else { 1.0 };
                self.add(Figure::Rect(size), at - size * 0.5, color, 1.0);
                self.add(Figure::Text(text.to_owned(), size.y * 0.76), at, Color::Frame, 1.0);
            }
        }
    }
}
