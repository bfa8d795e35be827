//! An animation as still frames.

use serde::Serialize;

use super::animation::{REST_MS, transit_ms};
use super::layout::Layout;
use super::{Kind, Picture, Series};
use crate::Message;
use crate::scene::{Motion, Scene};

/// How long a frame of pieces in motion lasts. A GIF counts in hundredths of a second.
const TWEEN_MS: u32 = 60;
/// A longer animation jumps from step to step, or its file would be too large to post.
const MAX_SMOOTH_STEPS: usize = 40;

/// A still picture, and how long it shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Frame {
    /// An SVG file.
    pub svg: String,
    /// In milliseconds; 0 if it is the only frame.
    pub ms: u32,
}

/// `scene`, stopped at `time` on the way into its step.
fn frozen(scene: &Scene, time: f32) -> Scene {
    let mut scene = scene.clone();
    for shape in &mut scene.shapes {
        (shape.at, shape.opacity) = shape.at_time(time);
        shape.motion = Motion::STILL;
    }
    scene.shapes.retain(|shape| shape.opacity > 0.0);
    scene
}

impl Series<'_> {
    /// What [`draw`](Self::draw) gives, as frames.
    pub fn film(&self, picture: &Picture) -> Result<Vec<Frame>, Message> {
        // Frames are refused just where one file would be.
        let svg = self.draw(picture)?;
        let (Kind::Animation(step_ms), [_, _, ..]) = (picture.kind, &*self.shots) else {
            return Ok(vec![Frame { svg, ms: 0 }]);
        };
        let is_smooth = self.shots.len() <= MAX_SMOOTH_STEPS && !self.is_paired;
        let mut layout = Layout::new(self, picture, false);
        let mut times = Vec::new();
        for (index, shot) in self.shots.iter().enumerate() {
            let scene = shot.scene(picture);
            // The first frame is all that a viewer with no animation shows, so it is at rest.
            let tweens =
                if is_smooth && index > 0 { transit_ms(step_ms) as u32 / TWEEN_MS } else { 0 };
            for tween in 1..=tweens {
                layout.add(shot, &frozen(&scene, tween as f32 / (tweens + 1) as f32));
                times.push(TWEEN_MS);
            }
            layout.add(shot, &scene);
            if self.is_paired && index % 2 == 0 {
                continue;
            }
            let rest = if index + 1 == self.shots.len() { REST_MS } else { 0 };
            times.push((step_ms - tweens * TWEEN_MS).saturating_add(rest));
        }
        let mut frames = Vec::<Frame>::new();
        for (svg, ms) in layout.finish_apart().zip(times) {
            match frames.last_mut() {
                Some(last) if last.svg == svg => last.ms = last.ms.saturating_add(ms),
                _ => frames.push(Frame { svg, ms }),
            }
        }
        Ok(frames)
    }
}
