//! Paints a scene on a canvas.

use std::ops::Range;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, Path2d};

use super::bands::reach;
use crate::scene::{Color, Figure, Point, Scene};

/// Text is set at this size, and scaled as a path is.
const FONT: &str = "600 100px system-ui,sans-serif";

/// Paints `scene` as it is at `time`, `pixels` wide, between two `shares` of its height. `palette`
/// has a CSS colour for each [`Color`].
pub fn paint(
    scene: &Scene,
    context: &Context,
    pixels: f32,
    shares: Range<f32>,
    time: f32,
    palette: &[JsValue],
) -> Result<(), JsValue> {
    let margin = scene.margin();
    let scale = pixels / (f32::from(scene.width) + 2.0 * margin);
    let to_pixels = |point: Point| (point + Point::splat(margin)) * scale;
    // Maps the middle of a box 100 units square to `at`, and its top edge to `across`.
    let place_box = |at: Point, across: Point| {
        let unit = across * (scale / 100.0);
        let origin = to_pixels(at) - Point::new(unit.x - unit.y, unit.y + unit.x) * 50.0;
        let [x, y, left, top] = [unit.x, unit.y, origin.x, origin.y].map(f64::from);
        context.set_transform(x, y, -y, x, left, top)
    };
    let height = scale * (f32::from(scene.height) + 2.0 * margin);
    let (top, bottom) = ((shares.start * height).floor(), (shares.end * height).ceil());
    let [y, width, height] = [top, pixels, bottom - top].map(f64::from);
    context.save();
    context.begin_path();
    context.rect(0.0, y, width, height);
    context.clip();
    // A page's own colours may be translucent.
    context.clear_rect(0.0, y, width, height);
    let shown = (top - 1.0) / scale - margin..(bottom + 1.0) / scale - margin;
    context.set_font(FONT);
    context.set_text_align("center");
    context.set_line_cap("round");
    context.set_line_join("round");

    // A large board has thousands of shapes, so the context is told only what has changed.
    let (mut color, mut opacity, mut in_pixels) = (None::<Color>, -1.0, false);
    let mut paths: Vec<(&str, Path2d)> = Vec::new();
    for shape in &scene.shapes {
        let (at, alpha) = shape.at_time(time);
        let Range { start, end } = reach(&shape.figure, at);
        if end < shown.start || start > shown.end {
            continue;
        }
        // These setters take the colour as JavaScript has it, so no string is copied.
        #[allow(deprecated)]
        if color.replace(shape.color) != Some(shape.color) {
            context.set_fill_style(&palette[shape.color as usize]);
            context.set_stroke_style(&palette[shape.color as usize]);
        }
        if std::mem::replace(&mut opacity, alpha) != alpha {
            context.set_global_alpha(alpha.into());
        }
        let was_in_pixels = std::mem::replace(&mut in_pixels, false);
        match shape.figure {
            Figure::Rect(size) => {
                if !was_in_pixels {
                    context.reset_transform()?;
                }
                in_pixels = true;
                // Whole pixels keep edges sharp and leave no seams.
                let (start, end) = (to_pixels(at), to_pixels(at + size));
                let [left, top, right, bottom] =
                    [start.x, start.y, end.x, end.y].map(|edge| f64::from(edge.round_ties_even()));
                context.fill_rect(left, top, right - left, bottom - top);
            }
            Figure::Line(along, thickness) => {
                place_box(at, along)?;
                let height = f64::from(thickness / along.length()) * 100.0;
                context.fill_rect(50.0, 50.0 - height / 2.0, 100.0, height);
            }
            Figure::Text(ref text, size) => {
                place_box(at, Point::new(size, 0.0))?;
                context.fill_text(text, 50.0, 86.0)?;
            }
            Figure::Path { path, across, stroke } => {
                place_box(at, across)?;
                let known = paths.iter().position(|(data, _)| std::ptr::eq(*data, path));
                let index = known.unwrap_or(paths.len());
                if known.is_none() {
                    paths.push((path, Path2d::new_with_path_string(path)?));
                }
                if stroke == 0 {
                    context.fill_with_path_2d(&paths[index].1);
                } else {
                    context.set_line_width(stroke.into());
                    context.stroke_with_path(&paths[index].1);
                }
            }
        }
    }
    context.restore();
    Ok(())
}
