//! Annotations that a page lays over a board.

use serde::Serialize;

use super::{CROSS, Color, Figure, MARIA, Point, Scene, sprites};
use crate::Cell;
use crate::text::Span;

/// How a [`Mark`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm-author", derive(serde::Deserialize))]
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
    /// Each kind with its name, in order.
    pub(crate) const NAMES: [(&str, Self); 7] = [
        ("tint", Self::Tint),
        ("ring", Self::Ring),
        ("dot", Self::Dot),
        ("cross", Self::Cross),
        ("arrow", Self::Arrow),
        ("label", Self::Label),
        ("maria", Self::Maria),
    ];

    /// The kind called `name`, in lower case.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(known, _)| *known == name).map(|&(_, kind)| kind)
    }

    /// The name in marks and directives.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// Something drawn on a position, by its text or by a page.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm-author", derive(serde::Deserialize, tsify::Tsify))]
pub struct Mark {
    /// How it is drawn.
    pub kind: MarkKind,
    /// Where it is.
    pub cell: Cell,
    /// Where an arrow or a label points. For the rest, the same as `cell`.
    pub to: Cell,
    /// Its colour.
    #[cfg_attr(feature = "wasm-author", tsify(type = "string"))]
    pub color: Color,
    /// A label's text.
    pub text: String,
}

/// In the form of an element's `marks`.
impl Serialize for Mark {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut mark = serializer.serialize_struct("Mark", 4)?;
        mark.serialize_field("kind", self.kind.name())?;
        mark.serialize_field("cell", &self.cell)?;
        mark.serialize_field("color", self.color.name())?;
        match self.kind {
            MarkKind::Arrow => mark.serialize_field("to", &self.to)?,
            MarkKind::Label => mark.serialize_field("text", self.text.as_str())?,
            _ => {}
        }
        mark.end()
    }
}

/// Chinese and the like start here. A line may break before any of them.
const WIDE: char = '\u{2e80}';
/// The side of the square that a label keeps within, in cells.
const LABEL_ROOM: f32 = 0.96;
/// A label that would be smaller than this breaks its words, and not only between them.
const SMALL_LABEL: f32 = 0.125;

/// About how wide `character` is in a wide, bold font, in ems.
fn ems(character: char) -> f32 {
    match character {
        'm' | 'w' | 'M' | 'W' | '@' | '%' | WIDE..='\u{ffff}' => 1.125,
        'A'..='Z' => 0.875,
        ..='\u{ff}' => 0.75,
        _ => 1.375,
    }
}

/// The first line of a label of `size`, which is never empty, and its width in ems with its margins.
fn first_line(text: &str, size: f32) -> (&str, f32) {
    let (mut line, mut width) = ((0, 0.0), 0.125);
    for (index, character) in text.char_indices() {
        if size < SMALL_LABEL || character == ' ' || character >= WIDE {
            line = (index, width);
        }
        width += ems(character);
        if width * size > LABEL_ROOM && line.0 > 0 {
            return (Span::new(0, line.0).of(text), line.1);
        }
    }
    (text, width)
}

impl Scene {
    /// Draws `mark` on top.
    pub fn mark(&mut self, &Mark { kind, cell, to, color, ref text }: &Mark) {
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
                let size = if self.width > 4 { 0.237 } else { 0.182 };
                self.label(text, at, size, color);
            }
        }
    }

    /// Draws `text` on a plate about `at`. It wraps, and shrinks from `size`, until it fits a cell.
    fn label(&mut self, text: &str, at: Point, mut size: f32, color: Color) {
        // Each round sets the lines at one size. Once they fit, one more round draws them.
        let mut plate: Option<Point> = None;
        loop {
            let (mut start, mut used) = (0, Point::new(1.5, 0.125));
            while start < text.len() {
                let rest = Span::new(start, text.len()).of(text);
                let (line, width) = first_line(rest, size);
                if let Some(plate) = plate {
                    let at = Point::new(at.x, at.y + (used.y + 0.5) * size - plate.y / 2.0);
                    self.add(Figure::Text(line.to_owned(), size), at, Color::Frame, 1.0);
                }
                used = Point::new(if width > used.x { width } else { used.x }, used.y + 1.125);
                start += line.len();
                start += usize::from(text.as_bytes().get(start) == Some(&b' '));
            }
            used = used * size;
            if plate.is_some() {
                return;
            } else if used.x > LABEL_ROOM || used.y > LABEL_ROOM {
                size *= 0.9375;
            } else {
                self.add(Figure::Rect(used), at - used * 0.5, color, 1.0);
                plate = Some(used);
            }
        }
    }

    /// Draws an author's `mark`, which must not look like the selection or the engine's advice.
    pub(crate) fn drawing(&mut self, mark: &Mark) {
        let &Mark { cell, to, color, ref text, .. } = mark;
        match mark.kind {
            MarkKind::Ring => self.symbol(sprites::CIRCLE, cell, color),
            MarkKind::Tint => self.square(cell, 1.0, color, 0.4),
            MarkKind::Arrow => self.thick_arrow(cell, to, color, 1.0, 1.3),
            MarkKind::Label => {
                let size = 0.38 * f32::from(self.width.max(8)) / 8.0;
                self.label(text, Point::centre(cell), size, color);
            }
            _ => self.mark(mark),
        }
    }
}
