//! Shapes and how they move.

use std::ops::{Add, Mul, Sub};

use super::Color;
use crate::Cell;

/// A place or a distance, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

impl Point {
    /// The point `x` to the right and `y` down.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The point as far to the right as it is down.
    pub const fn splat(both: f32) -> Self {
        Self::new(both, both)
    }

    /// The middle of `cell`.
    pub fn centre(cell: Cell) -> Self {
        Self::new(f32::from(cell.col) - 0.5, f32::from(cell.row) - 0.5)
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// What is drawn at a [`Shape`]'s place.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A rectangle of this size, from its top left corner.
    Rect(Point),
    /// A line that goes this far and is this thick, with square-cut ends.
    Line(Point, f32),
    /// A drawing in a box 100 units square, centred on the place.
    Path {
        /// SVG path data.
        path: &'static str,
        /// The box's top edge, which sets both its size and its direction.
        across: Point,
        /// The width of a round pen in the box's units, or 0 to fill.
        stroke: u8,
    },
    /// Centred text of this size.
    Text(String, f32),
}

/// How a shape comes to be as it is, over part of the time from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// Where it starts, from its place.
    pub from: Point,
    /// When it starts and stops changing.
    pub during: [f32; 2],
    /// The share of its opacity that it has before and after.
    pub fade: [f32; 2],
}

impl Default for Motion {
    fn default() -> Self {
        Self::STILL
    }
}

impl Motion {
    /// No change.
    pub const STILL: Self = Self { from: Point::splat(0.0), during: [0.0, 1.0], fade: [1.0; 2] };
    /// The first part of a step, when the player moves.
    pub const MOVE: Self = Self { during: [0.0, 0.5], ..Self::STILL };
    /// The second part, when the rules answer.
    pub const ANSWER: Self = Self { during: [0.5, 1.0], ..Self::STILL };

    /// Also slides from one cell to another, which is the shape's place.
    pub fn sliding(self, from: Cell, to: Cell) -> Self {
        Self { from: Point::centre(from) - Point::centre(to), ..self }
    }

    /// Also fades in.
    pub const fn appearing(self) -> Self {
        Self { fade: [0.0, 1.0], ..self }
    }

    /// Also fades out, to `rest` of its opacity.
    pub const fn fading(self, rest: f32) -> Self {
        Self { fade: [1.0, rest], ..self }
    }
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// What it is.
    pub figure: Figure,
    /// Where it ends up.
    pub at: Point,
    /// Its part in the palette.
    pub color: Color,
    /// From 0 to 1.
    pub opacity: f32,
    /// How it gets there.
    pub motion: Motion,
}

impl Shape {
    /// Its place and its opacity at `time`, eased in and out.
    pub fn at_time(&self, time: f32) -> (Point, f32) {
        let Motion { from, during: [start, stop], fade: [before, after] } = self.motion;
        let linear = ((time - start) / (stop - start)).clamp(0.0, 1.0);
        let eased = linear * linear * (3.0 - 2.0 * linear);
        (self.at + from * (1.0 - eased), self.opacity * (before + (after - before) * eased))
    }
}
