//! One line that starts with `//:`.

use super::{Remark, phrases};
use crate::scene::{Color, Mark, MarkKind};
use crate::text::{Chars, Comments, Line, Numbers, Span, is_word};
use crate::{Cell, Problem, say};

/// The colours that a text may name. The first is the default.
const COLORS: [Color; 5] = [Color::Good, Color::Bad, Color::Gold, Color::Red, Color::Blue];

/// What a directive says. A span is that of its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Directive {
    Title(Span),
    Id(Span),
    Options(Span),
    Diagram,
    CounterExample(Span),
    Caption(Span),
    Exercise(Span),
    Hint(Span),
    Right,
    Mark(Mark),
}

/// A line that starts with `//:`, and what it says or what is wrong with it.
pub(crate) type Written = (Span, Result<Directive, Problem>);

/// The directives among `remarks`, in order. The outline and the tree are both made of these.
pub(crate) fn directives(text: &str, remarks: &[Remark]) -> Vec<Written> {
    let mut directives = Vec::new();
    for remark in remarks.iter().filter(|remark| remark.depth == 0) {
        directives.push((remark.span, Directive::read(text, remark)));
    }
    directives
}

impl Directive {
    pub fn read(text: &str, remark: &Remark) -> Result<Self, Problem> {
        let after = |word| remark.after(text, word);
        let texts = [
            ("title", Self::Title as fn(Span) -> Self),
            ("id", Self::Id),
            ("options", Self::Options),
            ("counter-example", Self::CounterExample),
            ("caption", Self::Caption),
            ("hint", Self::Hint),
            ("exercise", Self::Exercise),
        ];
        for &(word, directive) in &texts {
            match after(word) {
                Some(rest) if rest.start < rest.end || word == "exercise" => {
                    return Ok(directive(rest));
                }
                Some(_) => return Err(Problem::new(say!(phrases::NO_TEXT), remark.span)),
                None => {}
            }
        }
        for &(word, kind) in &MarkKind::NAMES {
            if let Some(rest) = after(word).filter(|_| kind != MarkKind::Maria) {
                return read_mark(text, kind, rest).map(Self::Mark);
            }
        }
        match (after("diagram"), after("right")) {
            (Some(_), _) => Ok(Self::Diagram),
            (_, Some(_)) => Ok(Self::Right),
            _ => Err(Problem::new(say!(phrases::UNKNOWN_WORD), remark.rest)),
        }
    }

    /// Whether it is about a position, and not about the whole board.
    pub fn is_positional(&self) -> bool {
        use Directive::*;
        matches!(self, Caption(_) | Exercise(_) | Hint(_) | Right | Mark(_))
    }
}

/// The first and the last of the cells that `count` numbers make at the start of `span`, and what
/// follows them.
pub(super) fn read_cells(text: &str, span: Span, count: usize) -> Option<(Cell, Cell, Span)> {
    let (mut numbers, mut values, mut rest) = (Numbers::new(text, span), [0; 4], span);
    for value in &mut values[..count] {
        let number = numbers.next()?.number().ok()?;
        (*value, rest.start) = (number.value, number.span.end);
    }
    let mut chars = Chars::new(text, rest);
    while chars.eat(")") || chars.eat("]") {}
    chars.skip_spaces();
    let cell = |at: usize| Cell::saturating(values[at], values[at + 1]);
    Some((cell(0), cell(count - 2), chars.rest))
}

fn read_mark(text: &str, kind: MarkKind, span: Span) -> Result<Mark, Problem> {
    let count = if kind == MarkKind::Arrow { 4 } else { 2 };
    let (cell, to, rest) = read_cells(text, span, count)
        .ok_or_else(|| Problem::new(say!(phrases::CELLS, count), span))?;
    let mut drawing = Mark { kind, cell, to, color: Color::Good, text: String::new() };
    let word = Line::at(text, rest.start, Comments::Allowed).content;
    if kind == MarkKind::Label {
        drawing.text += rest.of(text);
        if drawing.text.is_empty() {
            return Err(Problem::new(say!(phrases::NO_TEXT), span));
        }
    } else if word.start < word.end {
        let named = COLORS.iter().find(|color| is_word(text, word, color.name()));
        drawing.color = *named.ok_or_else(|| Problem::new(say!(phrases::COLOR), word))?;
    }
    Ok(drawing)
}
