//! Which part of a canvas a new picture changes.
//!
//! The canvas is cut into level bands, each with a digest of all that was painted on it, in order.
//! Only from the first band whose digest changes to the last is it painted again.

use std::ops::Range;

use crate::scene::{Figure, Point, Scene, Shape};

/// How far below the board's top edge `figure` can start and end, if it stands at `at`.
pub fn reach(figure: &Figure, at: Point) -> Range<f32> {
    let (fall, around) = match *figure {
        Figure::Rect(size) => (size.y, 0.0),
        Figure::Line(along, thickness) => (along.y, thickness),
        // Whichever way its box is turned.
        Figure::Path { across, .. } => (0.0, 0.75 * across.length()),
        Figure::Text(_, size) => (0.0, 1.5 * size),
    };
    at.y + fall.min(0.0) - around..at.y + fall.max(0.0) + around
}

/// `digest`, with `words` added.
pub fn mix(digest: u32, words: impl IntoIterator<Item = u32>) -> u32 {
    words
        .into_iter()
        .fold(digest, |sum, word| (sum ^ word).wrapping_mul(0x9e37_79b1).rotate_left(15))
}

fn digest_of(shape: &Shape, at: Point, opacity: f32) -> u32 {
    let (kind, size, more) = match shape.figure {
        Figure::Rect(size) => (0, size, 0),
        Figure::Line(along, thickness) => (1, along, thickness.to_bits()),
        Figure::Path { path, across, stroke } => (path.as_ptr() as u32, across, stroke.into()),
        Figure::Text(ref text, size) => {
            (2, Point::splat(size), mix(1, text.bytes().map(u32::from)))
        }
    };
    let numbers = [at.x, at.y, size.x, size.y, opacity].map(f32::to_bits);
    mix(mix(kind, numbers), [more, shape.color as u32])
}

/// Brings the `bands` up to `scene` at `time`, and gives the shares of the canvas's height between
/// which they differ. `seed` is a digest of what all shapes depend on, such as the palette.
pub fn update(bands: &mut [u32], scene: &Scene, time: f32, seed: u32) -> Range<f32> {
    let (margin, count) = (scene.margin(), bands.len() as f32);
    let band_at = |y: f32| (y + margin) / (f32::from(scene.height) + 2.0 * margin) * count;
    let mut digests = vec![seed; bands.len()];
    for shape in &scene.shapes {
        let (at, opacity) = shape.at_time(time);
        let (digest, Range { start, end }) =
            (digest_of(shape, at, opacity), reach(&shape.figure, at));
        // Edges are rounded and smoothed, and so may pass into the next band.
        let (first, last) = ((band_at(start) - 0.5) as usize, (band_at(end) + 0.5) as usize);
        for band in digests.iter_mut().take(last + 1).skip(first) {
            *band = mix(*band, [digest]);
        }
    }
    let mut changed = 1.0..0.0f32;
    for (index, (band, digest)) in bands.iter_mut().zip(digests).enumerate() {
        if std::mem::replace(band, digest) != digest {
            changed = changed.start.min(index as f32 / count)..(index + 1) as f32 / count;
        }
    }
    changed
}
