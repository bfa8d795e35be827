//! Writing in a board's place, inside whatever lists and quotes hold it.

use super::board::{Board, FENCES};
use super::lines::{Margin, line_start};
use super::outline::{Outline, boards};
use crate::Puzzle;
use crate::document::Edit;
use crate::text::{Span, line_end};

/// A fenced block that holds `text`. It ends in a line break.
pub fn block(puzzle: Puzzle, text: &str) -> String {
    let lines = lines_of(text);
    let fence = "`".repeat(fence_length('`', &lines));
    let content: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
    format!("{fence}{puzzle}\n{content}{fence}\n")
}

pub(super) fn lines_of(text: &str) -> Vec<&str> {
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

impl Board<'_> {
    /// The least edit of the file that gives the board `text`. The fences grow if they must.
    pub fn rewrite(&self, text: &str) -> Edit {
        let (old, new) = (lines_of(&self.text), lines_of(text));
        // Lines that are sealed together are kept together, or else all written out.
        let parts_a_seal =
            |count: usize| count > 0 && self.lines.get(count) == self.lines.get(count - 1);
        let mut above = shared(old.iter(), new.iter());
        while parts_a_seal(above) {
            above -= 1;
        }
        let mut below = shared(old[above..].iter().rev(), new[above..].iter().rev());
        while parts_a_seal(old.len() - below) {
            below -= 1;
        }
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
        let margin = Margin::at(self.markdown, self.span.start);
        let middle = margin.continued(&new[above..new.len() - below]);
        let block = [&*more, top, &middle, bottom, if is_closed { &more } else { "" }].concat();
        difference(self.markdown, self.span, &block)
    }

    /// The edit that puts `paragraphs` in the block's place, apart from the text round it.
    #[cfg(feature = "engine")]
    pub(super) fn replace(&self, paragraphs: &[String]) -> Edit {
        use super::lines::{is_blank, lines_below};

        let margin = Margin::at(self.markdown, self.span.start);
        let mut lines: Vec<&str> =
            paragraphs.iter().flat_map(|it| [""].into_iter().chain(it.lines())).collect();
        if !margin.is_below_text {
            lines.remove(0);
        }
        let below = lines_below(self.markdown, self.span.end).next();
        if below.is_some_and(|line| !is_blank(line.of(self.markdown))) {
            lines.push("");
        }
        Edit { span: self.span, insert: lines[0].to_owned() + &margin.continued(&lines[1..]) }
    }
}

/// The edit that adds a fenced `block` after the block with byte `cursor`, or after the list, quote
/// or admonition round that. A fence that was left open above it is closed.
pub fn insertion(markdown: &str, cursor: usize, block: &str) -> Edit {
    let starts = Outline::of(markdown).block_starts;
    let next = starts.iter().find(|&&start| start > cursor);
    let at = |offset: usize, closing: &str| {
        let above = [&markdown[..offset], closing].concat();
        let ends =
            if above.is_empty() { 2 } else { above.len() - above.trim_end_matches('\n').len() };
        let (before, after) =
            (&"\n\n"[ends.min(2)..], &"\n"[usize::from(offset == markdown.len())..]);
        Edit { span: Span::at(offset), insert: [closing, before, block, after].concat() }
    };
    let edit = at(next.map_or(markdown.len(), |&start| line_start(markdown, start)), "");
    let Some(&last) = starts.last().filter(|_| next.is_none()) else { return edit };
    // Wherever a board would be a block of its own, so would a program.
    let longer = [markdown, "\n\n```statues\n```\n"].concat();
    if boards(&longer).last().is_some_and(|board| board.span.start >= markdown.len()) {
        return edit;
    }
    // The last block has no end, and would take the new one in.
    let opening = markdown[last..].trim_start();
    match opening.chars().next().filter(|mark| FENCES.contains(mark)) {
        Some(mark) => {
            let line_break = if markdown.ends_with('\n') { "" } else { "\n" };
            at(markdown.len(), &[line_break, &opening[..run_of(mark, opening)]].concat())
        }
        None => at(line_start(markdown, last), ""),
    }
}
