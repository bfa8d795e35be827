//! What a text says of its board as a whole.

use super::{Directive, Written, directives, phrases, remarks};
use crate::study::options::{NAMES, Options};
use crate::text::{Chars, Comments, Frame, Span, is_word};
use crate::{Problem, say};

/// The directives that are about the board. They can be read from a text whose puzzle cannot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// Its name for people, or nothing.
    pub title: String,
    /// Its name for links from prose, or nothing.
    pub id: String,
    /// What its `//: options` say.
    pub options: Options,
    /// Whether it is a figure and not a game.
    pub is_diagram: bool,
    /// The id of the mistake that its `//: counter-example` asks the reader to expose, or nothing.
    pub counter_example: String,
}

impl Outline {
    /// The outline of `text`.
    ///
    /// ```
    /// let outline = gridplay::study::annotation::Outline::of("//: options mode=play hide-verdict\n4 0");
    /// assert_eq!(outline.options.get("mode"), Some("play"));
    /// assert!(outline.options.has("hide-verdict"));
    /// ```
    pub fn of(text: &str) -> Self {
        Self::read(text, &directives(text, &remarks(text)), &mut Vec::new())
    }

    /// What the `directives` of `text` say of the board.
    pub(crate) fn read(text: &str, directives: &[Written], warnings: &mut Vec<Problem>) -> Self {
        let mut outline = Self::default();
        let (mut data, has_exercise) = (None, has_exercise(directives));
        for &(line, ref directive) in directives {
            let (name, span) = match *directive {
                Ok(Directive::Title(span)) => (&mut outline.title, span),
                Ok(Directive::Id(span)) => (&mut outline.id, span),
                // A board puts one question, and an exercise's answer must stay hidden.
                Ok(Directive::CounterExample(_)) if has_exercise => {
                    warnings.push(Problem::new(say!(phrases::REPEATED), line));
                    continue;
                }
                Ok(Directive::CounterExample(span)) => {
                    (&mut outline.counter_example, until(&mut Chars::new(text, span), [' '; 2]))
                }
                Ok(Directive::Options(span)) => {
                    outline.read_options(text, span, warnings);
                    continue;
                }
                Ok(Directive::Diagram) => {
                    if line.start < *data.get_or_insert_with(|| start_of_data(text)) {
                        outline.is_diagram = true;
                    } else {
                        warnings.push(Problem::new(say!(phrases::LATE_DIAGRAM), line));
                    }
                    continue;
                }
                _ => continue,
            };
            if name.is_empty() {
                *name += span.of(text);
            } else {
                warnings.push(Problem::new(say!(phrases::REPEATED), line));
            }
        }
        outline
    }

    /// Words with spaces between: `name`, `name=value` or `name="two words"`.
    fn read_options(&mut self, text: &str, span: Span, warnings: &mut Vec<Problem>) {
        let mut chars = Chars::new(text, span);
        while chars.peek().is_some() {
            let name = until(&mut chars, [' ', '=']);
            let has_value = chars.eat("=");
            let is_quoted = has_value && chars.eat("\"");
            let value = until(&mut chars, [if is_quoted { '"' } else { ' ' }; 2]);
            chars.eat("\"");
            chars.skip_spaces();
            match NAMES.iter().find(|&&(known, in_text)| in_text && is_word(text, name, known)) {
                Some((known, _)) => self.options.set(known, value.of(text)),
                None => warnings.push(Problem::new(say!(phrases::UNKNOWN_OPTION), name)),
            }
        }
    }
}

pub(crate) fn has_exercise(directives: &[Written]) -> bool {
    directives.iter().any(|it| matches!(it.1, Ok(Directive::Exercise(_))))
}

/// The line of `text` that has its `//: counter-example`, and the prompt there.
#[cfg(feature = "engine")]
pub(crate) fn counter_example_in(text: &str) -> Option<(Span, &str)> {
    directives(text, &remarks(text)).into_iter().find_map(|(line, directive)| {
        let Ok(Directive::CounterExample(span)) = directive else { return None };
        let mut chars = Chars::new(text, span);
        until(&mut chars, [' '; 2]);
        chars.skip_spaces();
        Some((line, chars.rest.of(text)))
    })
}

/// Reads up to either of `stops`.
fn until(chars: &mut Chars, stops: [char; 2]) -> Span {
    let start = chars.rest.start;
    while chars.peek().is_some_and(|next| next != stops[0] && next != stops[1]) {
        chars.next();
    }
    Span::new(start, chars.rest.start)
}

fn start_of_data(text: &str) -> usize {
    let first = Frame::within(text, Span::new(0, text.len()), Comments::WholeLines).next();
    first.map_or(text.len(), |line| line.whole.start)
}
