//! Which lines of a question's text may tell its answer to someone who reads the text itself.

use super::{Presentation, Question, Study};
use crate::study::annotation::{Directive, Place, Remark};
use crate::text::{Comments, Line, Span};

impl Study {
    /// Whether the line `whole` may tell what `presentation` keeps secret.
    ///
    /// Only what the board shows as it opens is known to be harmless: its headings, its prompt, its
    /// start, and the main line's moves up to the question, with their captions and marks.
    pub(crate) fn may_tell(&self, presentation: &Presentation, whole: Span) -> bool {
        // A counter-example has no answer in its text.
        if !presentation.is_secret || presentation.question == Some(Question::CounterExample) {
            return false;
        }
        let text = self.main.text();
        let line = self.line_named(&presentation.line);
        let (given, _) = self.path(Place { line, step: presentation.step });
        match Remark::on(text, whole) {
            Some(remark) if remark.depth > 0 => true,
            Some(remark) => match Directive::read(text, &remark) {
                Ok(Directive::Caption(_) | Directive::Mark(_)) => {
                    let notes = &self.tree.notes;
                    let note = notes.get(notes.partition_point(|it| it.span.start < whole.start));
                    !note.is_some_and(|it| {
                        it.span.start < whole.end && it.place.line == 0 && it.place.step <= given
                    })
                }
                Ok(Directive::Hint(_) | Directive::Right) | Err(_) => true,
                Ok(_) => false,
            },
            None if whole.of(text).trim().is_empty() => false,
            None => {
                let content = Line::at(text, whole.start, Comments::WholeLines).content;
                let end = self.offset_of(Place { line: 0, step: given });
                let is_given = whole.end > self.layout().inside.start && whole.start < end;
                let next = self.script().ply(given + 1);
                let has_next = next.is_some_and(|(_, span)| span.start < whole.end);
                let is_comment = content.start == content.end || content.of(text).starts_with("# ");
                !is_given || has_next || is_comment
            }
        }
    }
}
