//! Both outcomes in one picture.
//!
//! The labels have signs in place of words, so that a picture needs no Chinese font.

use super::{Contrast, phrases, ring};
use crate::document::{Document, View};
use crate::picture::{Content, Picture, Series, Shot};
use crate::study::{Presentation, Study};

/// Up to this many steps, a sheet that chooses its own has them all.
const FEW_STEPS: usize = 4;
/// An output with more lines than a contest's is cut short under a board.
const MAX_OUTPUT_LINES: usize = 12;

/// What a picture of `study` shows: both outcomes if it has a mistake that tells no secret, and
/// else the board alone. The error is a sentence.
#[doc(hidden)]
pub fn series<'a>(
    study: &'a Study,
    presentation: &Presentation,
    picture: &Picture,
) -> Result<Series<'a>, String> {
    let series = match Contrast::shown(study, presentation, picture.lang)? {
        Some(contrast) => picture
            .last_of(contrast.last_step())
            .map(|last| contrast.series(&Vec::from_iter(picture.first..=last), picture)),
        None => presentation.series(study, picture),
    };
    series.map_err(|refusal| refusal.text(picture.lang))
}

impl<'a> Contrast<'a> {
    /// The contrast that `presentation` asks for, unless it has no mistake or keeps a secret.
    pub fn shown(
        study: &'a Study,
        presentation: &Presentation,
        lang: crate::Lang,
    ) -> Result<Option<Self>, String> {
        if presentation.mistake.is_empty() {
            return Ok(None);
        }
        // A wrong id is the author's to mend, so it is told even on a question.
        let contrast = Self::of(study, &presentation.mistake, lang)?;
        Ok((!presentation.is_secret).then_some(contrast))
    }

    /// The steps that tell the story: the start, the first difference and the step before it, the
    /// step that decides the verdict, and the end. `opening` is one of them too.
    pub fn key_steps(&self, opening: usize) -> Vec<usize> {
        let (first, last) = (self.first_difference(), self.last_step());
        let before = first.and_then(|step| step.checked_sub(1));
        let keys = [Some(0), Some(opening), before, first, self.outcome.deciding_step, Some(last)];
        (0..=last).filter(|&step| last < FEW_STEPS || keys.contains(&Some(step))).collect()
    }

    /// Both boards at each of `steps`. The last pair has the outputs under it.
    #[doc(hidden)]
    pub fn series(&self, steps: &[usize], picture: &Picture) -> Series<'a> {
        let mut shots = Vec::new();
        for &step in steps {
            let (wrong, is_first) = (self.wrong(step), self.first_difference() == Some(step));
            let view = View { step, overlays: picture.overlays, ..View::default() };
            let mut scene = self.study.scene(view);
            wrong.cells.iter().for_each(|&cell| scene.mark(&ring(cell)));
            let mut notes = Vec::from_iter(self.study.captions(step).into_iter().map(String::from));
            notes.extend(self.study.moment(step, picture.overlays, picture.lang).notes);
            let first = is_first.then(|| phrases::FIRST_DIFFERENCE.text(picture.lang).to_owned());
            let contents = [
                Content::Drawn { scene, notes },
                Content::Drawn {
                    scene: wrong.scene,
                    notes: first.into_iter().chain(wrong.notes).collect(),
                },
            ];
            let sign = if is_first { " ≠" } else { "" };
            let labels = [format!("✓ {step}"), format!("✗ {step}{sign} · {}", self.mistake.id)];
            for (side, (content, mut label)) in contents.into_iter().zip(labels).enumerate() {
                if let Some(outputs) = self.outputs().filter(|_| steps.last() == Some(&step)) {
                    label += &format!("\nstdout: {}", on_one_line(&outputs[side]));
                }
                shots.push(Shot { content, step, label });
            }
        }
        Series { shots, max_cell: f32::INFINITY, description: "", is_paired: true }
    }

    /// The same outputs as a picture has, each on one line.
    pub fn brief_outputs(&self) -> Option<[String; 2]> {
        Some(self.outputs()?.each_ref().map(|output| on_one_line(output)))
    }
}

fn on_one_line(output: &str) -> String {
    let mut lines: Vec<_> = output.lines().collect();
    if lines.len() > MAX_OUTPUT_LINES {
        lines.truncate(2);
        lines.push("…");
    }
    lines.join(" / ")
}
