//! The picture and the words for a board that has a mistake.

use super::illustrate::STEP_MS;
use super::{Format, escape, phrases};
use crate::hunt::contrast::{Contrast, mistake_named};
use crate::picture::{Frame, Kind, Picture, Series};
use crate::study::{Presentation, Question, Study};
use crate::text::Span;
use crate::{Diagnostic, Lang, Message, Problem, say};

/// A GIF of a longer game has only the key steps.
const MAX_FILMED_STEPS: usize = 60;

/// Both outcomes at their key steps, or in a GIF at every step.
pub fn draw(
    contrast: &Contrast,
    picture: Picture,
    description: &str,
    format: Format,
) -> Result<Vec<Frame>, Message> {
    let (last, is_gif) = (contrast.last_step(), format == Format::Gif);
    let steps = match is_gif && last <= MAX_FILMED_STEPS {
        true => (0..=last).collect(),
        false => contrast.key_steps(picture.first),
    };
    let kind = match steps.len() {
        1 => Kind::Step,
        _ if is_gif => Kind::Animation(STEP_MS),
        _ => Kind::Sheet(0),
    };
    let picture = Picture { kind, ..picture };
    Series { description, max_cell: format.max_cell(), ..contrast.series(&steps, &picture) }
        .film(&picture)
}

/// What the picture shows, for whoever cannot see it.
pub fn description(contrast: &Contrast, lang: Lang) -> String {
    phrases::BOTH_OUTCOMES.fill(lang, &[&contrast.mistake.name, &contrast.summary()])
}

/// What the mistake is, where the two programs part, and what each prints.
pub fn paragraphs(contrast: &Contrast, lang: Lang) -> Vec<String> {
    let mut sentences = vec![phrases::SIGNS.text(lang).to_owned(), contrast.summary()];
    if let Some(step) = contrast.first_difference() {
        sentences.extend(contrast.wrong(step).notes);
    }
    let mut paragraphs =
        vec![escape::words(&contrast.mistake.sentence(lang)), escape::words(&sentences.join(" "))];
    let outputs = contrast.brief_outputs();
    paragraphs.extend(outputs.map(|[right, wrong]| phrases::OUTPUTS.fill(lang, &[&right, &wrong])));
    paragraphs
}

/// The mistake that a counter-example is to expose. No other question names its mistake.
pub fn to_expose(study: &Study, presentation: &Presentation, lang: Lang) -> Option<String> {
    presentation.question.filter(|&it| it == Question::CounterExample)?;
    let mistake = mistake_named(study.puzzle(), &presentation.mistake, lang).ok()?;
    Some(escape::words(&mistake.sentence(lang)))
}

/// A warning that says `why` the mistake `id` is not shown, on the directive of `text` that names it.
pub fn warning(text: &str, id: &str, why: String, lang: Lang) -> Diagnostic {
    let is_named = |&(at, _): &(usize, &str)| {
        let before = text[..at].trim_end_matches([' ', '=', '"']).to_ascii_lowercase();
        before.ends_with("mistake") || before.ends_with("counter-example")
    };
    let span = text.match_indices(id).find(is_named).map(|(at, _)| Span::new(at, at + id.len()));
    let problem = Problem::new(say!(phrases::MISTAKE_NOT_SHOWN), span.unwrap_or_default());
    Diagnostic { message: why, ..problem.locate(text, lang) }
}
