//! What a board looks like, as plain shapes. The canvas, the PNG and the SVG all draw this.
//!
//! A cell is one unit square, with the board's top left corner at the origin. A scene also holds
//! the way into its step: each shape has a [`Motion`] over a time that runs from 0 to 1.

mod mark;
mod palette;
mod shape;
mod sprites;

pub use mark::{Mark, MarkKind};
pub use palette::{Color, Theme};
pub use shape::{Figure, Motion, Point, Shape};
pub(crate) use sprites::{ANNA, BADGE, BLUE, CROSS, DIAMOND, MARIA, RED, STATUE, Sprite, WAIT};

use crate::Cell;

/// Beyond this many cells a side, a cell is too small for a drawing.
const MAX_DETAILED_SIDE: u8 = 24;

/// Shapes, in painting order.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The board's width in cells.
    pub width: u8,
    /// The board's height in cells.
    pub height: u8,
    /// Bottom first.
    pub shapes: Vec<Shape>,
    /// How the shapes that are added next move.
    pub(crate) motion: Motion,
    /// Whether it is mostly shown small, and so needs a wider frame for its coordinates.
    pub(crate) is_diagram: bool,
}

impl Scene {
    /// An empty board in its frame, with coordinates.
    pub(crate) fn framed(width: u8, height: u8, is_diagram: bool) -> Self {
        let mut scene = Self { width, height, is_diagram, ..Self::default() };
        let margin = scene.margin();
        let size = Point::new(width.into(), height.into());
        let frame = Figure::Rect(size + Point::splat(2.0 * margin));
        scene.add(frame, Point::splat(-margin), Color::Frame, 1.0);
        scene.add(Figure::Rect(size), Point::splat(0.0), Color::Light, 1.0);
        // A large board is chequered in blocks, which are easier to count and quicker to paint.
        let every = (width.max(height) - 1) / 16 + 1;
        for block in Cell::all(width.div_ceil(every), height.div_ceil(every)) {
            if (block.col + block.row) % 2 == 1 {
                let side = f32::from(every);
                let corner = (Point::centre(block) - Point::splat(0.5)) * side;
                let left = size - corner;
                let block = Point::new(left.x.min(side), left.y.min(side));
                scene.add(Figure::Rect(block), corner, Color::Dark, 1.0);
            }
        }
        for number in 1..=width.max(height) {
            let (along, edge) = (f32::from(number) - 0.5, -margin / 2.0);
            // As large as the frame allows. Two digits must also keep clear of their neighbours.
            let lettering =
                if number < 10 { margin * 0.85 } else { margin.min(every.into()) * 0.66 };
            for (at, last) in [(Point::new(along, edge), width), (Point::new(edge, along), height)]
            {
                if number <= last && number % every == 0 {
                    scene.add(Figure::Text(number.to_string(), lettering), at, Color::Label, 1.0);
                }
            }
        }
        scene
    }

    /// The width of the frame, in cells.
    pub fn margin(&self) -> f32 {
        Self::margin_of(self.width, self.height, self.is_diagram)
    }

    /// The same for a board of this size. A diagram's is about 14 pixels wide in a paragraph.
    pub(crate) fn margin_of(width: u8, height: u8, is_diagram: bool) -> f32 {
        let usual = f32::from(width.max(height)) * 0.055;
        if is_diagram { (usual * 1.3).max(0.35) } else { usual }
    }

    pub(crate) fn is_detailed(&self) -> bool {
        self.width.max(self.height) <= MAX_DETAILED_SIDE
    }

    pub(crate) fn add(&mut self, figure: Figure, at: Point, color: Color, opacity: f32) {
        self.shapes.push(Shape { figure, at, color, opacity, motion: self.motion });
    }

    /// Fills `cell`, by widening the last shape if that is the same tint and ends just left of it.
    pub(crate) fn tint(&mut self, cell: Cell, color: Color, opacity: f32) {
        if let Some(last) = self.shapes.last_mut()
            && let Figure::Rect(size) = &mut last.figure
            && (last.color, last.opacity, size.y) == (color, opacity, 1.0)
            && last.at + Point::new(size.x + 0.5, 0.5) == Point::centre(cell)
        {
            size.x += 1.0;
        } else {
            self.square(cell, 1.0, color, opacity);
        }
    }

    /// Fills a square of side `side` in the middle of `cell`.
    pub(crate) fn square(&mut self, cell: Cell, side: f32, color: Color, opacity: f32) {
        let corner = Point::centre(cell) - Point::splat(side / 2.0);
        self.add(Figure::Rect(Point::splat(side)), corner, color, opacity);
    }

    /// Outlines the cells from `first` to `last`, and washes them.
    pub(crate) fn band(&mut self, first: Cell, last: Cell, color: Color) {
        const EDGE: f32 = 0.05;
        let corner = Point::centre(first) - Point::splat(0.5);
        let size = Point::centre(last) - Point::centre(first) + Point::splat(1.0);
        self.add(Figure::Rect(size), corner, color, 0.15);
        for side in [Point::new(size.x, EDGE), Point::new(EDGE, size.y)] {
            self.add(Figure::Rect(side), corner, color, 1.0);
            self.add(Figure::Rect(side), corner + size - side, color, 1.0);
        }
    }

    /// Draws `sprite` about `at`, `size` cells across.
    pub(crate) fn sprite(&mut self, sprite: Sprite, at: Point, size: f32, opacity: f32) {
        for &(path, color, stroke) in sprite {
            let figure = Figure::Path { path, across: Point::new(size, 0.0), stroke };
            self.add(figure, at, color, opacity);
        }
    }

    /// Draws one of the paths in [`sprites`] on `cell`.
    pub(crate) fn symbol(&mut self, (path, stroke): sprites::Symbol, cell: Cell, color: Color) {
        let figure = Figure::Path { path, across: Point::new(1.0, 0.0), stroke };
        self.add(figure, self.near(cell), color, 0.9);
    }

    /// The centre of `cell`, or the nearest point in the frame if it is off the board.
    pub(crate) fn near(&self, cell: Cell) -> Point {
        let (centre, edge) = (Point::centre(cell), self.margin().min(1.0) / 2.0);
        let clamp = |value: f32, cells: u8| value.max(-edge).min(f32::from(cells) + edge);
        Point::new(clamp(centre.x, self.width), clamp(centre.y, self.height))
    }

    /// Draws an arrow between two cells, or a ring if they are the same.
    pub(crate) fn arrow(&mut self, from: Cell, to: Cell, color: Color, opacity: f32) {
        self.thick_arrow(from, to, color, opacity, 1.0);
    }

    /// The same, `weight` times as thick.
    fn thick_arrow(&mut self, from: Cell, to: Cell, color: Color, opacity: f32, weight: f32) {
        let (start, end) = (self.near(from), self.near(to));
        let length = (end - start).length();
        if length < 0.1 {
            return self.symbol(sprites::LOOP, from, color);
        }
        if !self.is_detailed() {
            return self.add(Figure::Line(end - start, 0.4), start, color, opacity);
        }
        let across = (end - start) * (weight / length);
        let tail = start + across * (0.2 / weight / weight);
        let shaft = end - across * 0.4 - tail;
        if weight > 1.0 {
            // An edge keeps it apart from a piece of its own colour.
            let head = Figure::Path { path: sprites::ARROWHEAD, across, stroke: 4 };
            self.add(Figure::Line(shaft, 0.14 * weight), tail, Color::Light, opacity);
            self.add(head, end, Color::Light, opacity);
        }
        self.add(Figure::Line(shaft, 0.1 * weight), tail, color, opacity);
        self.add(Figure::Path { path: sprites::ARROWHEAD, across, stroke: 0 }, end, color, opacity);
    }
}
