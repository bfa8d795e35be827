//! Sets the directives about a board. The rest of the text need not be readable.

use super::notes::{one_line, removal};
use crate::document::Editor;
use crate::study::annotation::remarks;
use crate::text::{Comments, Frame, Span};

/// A directive about the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Heading {
    /// `//: title`
    Title,
    /// `//: id`
    Id,
    /// `//: options`
    Options,
    /// `//: counter-example`
    CounterExample,
}

/// `text` with one `heading` that says `value`, or with none if that is blank.
///
/// ```
/// use gridplay::study::author::{Heading, with_heading};
///
/// let text = with_heading("4 0\n", Heading::Options, "mode=play");
/// assert_eq!(text, "//: options mode=play\n4 0\n");
/// assert_eq!(with_heading(&text, Heading::Options, ""), "4 0\n");
/// ```
pub fn with_heading(text: &str, heading: Heading, value: &str) -> String {
    let word = ["title", "id", "options", "counter-example"][heading as usize];
    let value = one_line(value);
    let mut line = (!value.is_empty()).then(|| format!("//: {word} {value}"));
    let (all, mut editor) = (remarks(text), Editor::new(text, None));
    for remark in all.iter().filter(|it| it.depth == 0 && it.after(text, word).is_some()) {
        match line.take() {
            Some(line) => editor.replace(remark.span, &line),
            None => editor.replace(removal(text, remark.span).span, ""),
        }
    }
    if let Some(line) = line {
        // A title goes first, and the others straight above the puzzle. Both stay within a fence.
        let data = Frame::within(text, Span::new(0, text.len()), Comments::WholeLines).next();
        let data = data.map_or(0, |line| line.content.start);
        let first =
            all.first().map(|remark| remark.span.start).filter(|_| heading == Heading::Title);
        editor.replace(Span::at(first.map_or(data, |first| first.min(data))), &(line + "\n"));
    }
    editor.finish(0).expect("an editor always finishes").apply(text)
}
