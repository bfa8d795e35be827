//! Writing in a board's place, inside whatever lists and quotes hold it.

use super::board::Board;
use crate::Puzzle;
use crate::document::Edit;
use crate::text::{Span, line_break, line_end};

/// A fenced block that holds `text`. It ends in a line break.
pub fn block(puzzle: Puzzle, text: &str) -> String {
    let lines = lines_of(text);
    let fence = "`".repeat(fence_length('`', &lines));
    let content: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
    format!("{fence}{puzzle}\n{content}{fence}\n")
}

fn lines_of(text: &str) -> Vec<&str> {
    text.lines().flat_map(|line| line.split('\r')).collect()
}

fn run_of(mark: char, text: &str) -> usize {
    text.len() - text.trim_start_matches(mark).len()
}

/// How many of `mark` make a fence that none of `lines` closes.
fn fence_length(mark: char, lines: &[&str]) -> usize {
    lines.iter().map(|line| run_of(mark, line.trim_start()) + 1).fold(3, usize::max)
}

/// How many items two sequences start with alike.
fn shared<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

/// The least change that makes `new` of `span` in `text`.
fn difference(text: &str, span: Span, new: &str) -> Edit {
    let (mut old, mut new) = (span.of(text).chars(), new.chars());
    let kept_above = shared(old.clone(), new.clone());
    let start = span.start + old.by_ref().take(kept_above).map(char::len_utf8).sum::<usize>();
    new.by_ref().take(kept_above).for_each(drop);
    for _ in 0..shared(old.clone().rev(), new.clone().rev()) {
        old.next_back();
        new.next_back();
    }
    Edit { span: Span::new(start, start + old.as_str().len()), insert: new.collect() }
}

fn is_blank(line: &str) -> bool {
    line.chars().all(|character| " \t>".contains(character))
}

impl Board<'_> {
    /// The least edit of the file that gives the board `text`. The fences grow if they must.
    pub fn rewrite(&self, text: &str) -> Edit {
        let (old, new) = (lines_of(&self.text), lines_of(text));
        let above = shared(old.iter(), new.iter());
        let below = shared(old[above..].iter().rev(), new[above..].iter().rev());
        let end_of_first = |count: usize| match count.checked_sub(1) {
            Some(index) => self.lines[index].end,
            None => line_end(self.markdown, self.span.start),
        };
        let top = &self.markdown[self.span.start..end_of_first(above)];
        let bottom = &self.markdown[end_of_first(old.len() - below)..self.span.end];

        let mark = if top.starts_with('~') { '~' } else { '`' };
        let more = fence_length(mark, &new).saturating_sub(run_of(mark, top));
        let more = mark.to_string().repeat(more);
        let is_closed = self.span.end > end_of_first(old.len());
        let middle = self.continued(&new[above..new.len() - below]);
        let block = [&*more, top, &middle, bottom, if is_closed { &more } else { "" }].concat();
        difference(self.markdown, self.span, &block)
    }

    /// The edit that puts `paragraphs` in the block's place, apart from the text round it.
    pub(super) fn replace(&self, paragraphs: &[String]) -> Edit {
        let (above, opening) = self.above();
        let is_first_of_item = !is_blank(opening);
        let above = above.strip_suffix("\r\n").or(above.strip_suffix(['\r', '\n']));
        let line_above = above.and_then(|text| text.rsplit(['\r', '\n']).next());
        let below = self.markdown[self.span.end..].trim_start_matches([' ', '\t']);
        let below = below.strip_prefix("\r\n").or(below.strip_prefix(['\r', '\n']));
        let line_below = below.and_then(|text| text.split(['\r', '\n']).next());

        let mut lines: Vec<&str> =
            paragraphs.iter().flat_map(|it| [""].into_iter().chain(it.lines())).collect();
        if is_first_of_item || line_above.is_none_or(is_blank) {
            lines.remove(0);
        }
        if !line_below.is_none_or(is_blank) {
            lines.push("");
        }
        Edit { span: self.span, insert: lines[0].to_owned() + &self.continued(&lines[1..]) }
    }

    /// The lines above the opening fence, and what is before it on its own line.
    fn above(&self) -> (&str, &str) {
        let before = self.markdown[..self.span.start].trim_start_matches('\u{feff}');
        before.split_at(before.rfind(['\r', '\n']).map_or(0, |index| index + 1))
    }

    /// `lines` as they go on the block: each after a line break, and the marks of its quotes.
    fn continued(&self, lines: &[&str]) -> String {
        let mut margin = String::new();
        for character in self.above().1.chars().chain(['`']) {
            // One space after a quote's mark is part of the mark.
            if margin.ends_with('>') && !matches!(character, ' ' | '\t') {
                margin.push(' ');
            }
            margin.push(if matches!(character, '>' | '\t') { character } else { ' ' });
        }
        margin.pop();
        let line_break = line_break(self.markdown, line_end(self.markdown, self.span.start));
        let margin_of = |line: &str| if line.is_empty() { margin.trim_end() } else { &margin };
        lines.iter().flat_map(|line| [line_break, margin_of(line), line]).collect()
    }
}
