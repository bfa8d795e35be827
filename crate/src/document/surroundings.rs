//! Keeps a text readable when an edit makes its puzzle something other than a contest input.

use super::{Change, Editor};
use crate::text::{LineKind, Span, Surroundings, lines};

impl Change {
    /// This change to `text`, whose surroundings are `around`. If the new text would not be read
    /// without the same ones, those above become comments and those below get an output title.
    /// `skipped` gives the surroundings that reading a text skips.
    pub(crate) fn amid(
        self,
        text: &str,
        around: Option<Surroundings>,
        skipped: impl Fn(&str) -> Option<Surroundings>,
    ) -> Option<Self> {
        let Some(around) = around else { return Some(self) };
        let margins = |text: &str, around: Surroundings| {
            let inside = around.inside(text);
            (inside.start, text.len() - inside.end)
        };
        let after = self.apply(text);
        if skipped(&after).is_some_and(|still| margins(&after, still) == margins(text, around)) {
            return Some(self);
        }

        let mut editor = Editor::new(text, None);
        for line in lines(text, around.above.unwrap_or_default(), around.comments) {
            if line.kind == LineKind::Data {
                editor.replace(Span::at(line.content.start), "// ");
            }
        }
        editor.extend(self.edits);
        if let Some(below) = around.below {
            editor.end_data_at(below.start);
        }
        editor.finish(self.step)
    }
}
