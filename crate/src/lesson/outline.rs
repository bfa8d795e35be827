//! Where a lesson's boards, folds and tabs are. The editor's preview and the command both go by this.

use std::collections::{BTreeMap, VecDeque};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::board::{Board, Fence};
use super::front_matter::{FrontMatter, front_matter};
use super::lines::{
    MARGIN, column, indent, is_blank, line_start, lines_below, lines_in, without_margin,
};
use super::marks::{Heading, Kind, Mark};
use crate::Puzzle;
use crate::text::{Span, line_and_column, line_end};

/// How deep folds and their kin nest. The marks of any deeper are prose.
const MAX_DEPTH: usize = 20;

/// A fold, a tab or the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Container {
    /// What its first line says.
    pub heading: Heading,
    /// From its first mark to the end of its last line.
    pub span: Span,
    /// Whether that line is the colons that close it.
    pub is_closed: bool,
}

/// The parts of a Markdown text that matter to a lesson. Each list is from the top down.
#[derive(Clone, Debug, Default)]
pub struct Outline<'a> {
    /// The settings at its top.
    pub front_matter: Option<FrontMatter>,
    /// Its boards.
    pub boards: Vec<Board<'a>>,
    /// Its folds, tabs and the like.
    pub containers: Vec<Container>,
    /// Where each fence starts that is no board's.
    pub code_blocks: Vec<usize>,
    /// Where each code exercise's fence starts.
    pub code_exercises: Vec<usize>,
    /// The links that start with `#`, each with its address.
    pub links: Vec<(Span, String)>,
    /// Each line of its blocks of HTML, and each tag in its prose.
    pub html: Vec<Span>,
    /// Where each block starts that is in no list, quote or indented container.
    pub block_starts: Vec<usize>,
}

/// The boards of `markdown` from the top down, wherever CommonMark or MkDocs has a fenced block.
pub fn boards(markdown: &str) -> Vec<Board<'_>> {
    Outline::of(markdown).boards
}

/// A text for the parser, which knows only CommonMark. Every byte keeps its place.
///
/// A line of colons becomes an empty heading, which like it ends the block above. The first line of
/// an indented container becomes an item with such a heading, which holds the same lines. The parser
/// then has a heading at a mark only if that is not in code.
struct Disguise {
    source: String,
    /// By where the parser will have its heading, with where it really starts.
    marks: BTreeMap<usize, (usize, Mark)>,
    /// The closing colons straight below HTML, with their number. They become empty lines, since
    /// nothing else ends a block of HTML.
    below_html: VecDeque<(usize, usize)>,
}

impl Disguise {
    fn of(markdown: &str, front_matter: Option<&FrontMatter>) -> Self {
        let post = front_matter.map_or(line_start(markdown, 0), |it| it.span.end);
        let (mut source, mut may_be_html) = ("\n".repeat(post), false);
        let (mut marks, mut below_html) = (BTreeMap::new(), VecDeque::new());
        for line in lines_in(markdown, Span::new(post, markdown.len())) {
            let text = without_margin(line.of(markdown));
            let start = line.end - text.len();
            let has_body = || indented_lines(markdown, start).next().is_some();
            let stand_in = Mark::read(text, has_body).map(|mark| match mark {
                Mark::Close(colons) if may_be_html => {
                    below_html.push_back((start, colons));
                    ""
                }
                mark => {
                    let is_item = matches!(mark, Mark::Open(Heading { colons: 0, .. }));
                    let stand_in = if is_item { "-   #" } else { "#" };
                    marks.insert(start + stand_in.len() - 1, (start, mark));
                    stand_in
                }
            });
            let shown = stand_in.unwrap_or(text);
            may_be_html = !shown.is_empty() && (may_be_html || shown.starts_with('<'));
            source.extend([&markdown[line.start..start], shown]);
            source += &" ".repeat(text.len() - shown.len());
            // The parser does not take CR alone for a line break.
            source += match markdown.as_bytes()[line.end..] {
                [b'\r', b'\n', ..] => "\r\n",
                [] => "",
                _ => "\n",
            };
        }
        Self { source, marks, below_html }
    }
}

/// The lines with text that follow the mark at `start`, as long as they are four columns further in.
fn indented_lines(markdown: &str, start: usize) -> impl Iterator<Item = Span> {
    let least = column(markdown, start) + 4;
    lines_below(markdown, start)
        .filter(|line| !is_blank(line.of(markdown)))
        .take_while(move |line| indent(line.of(markdown)) >= least)
}

/// The end of the last line with text above `offset`.
fn end_of_text(markdown: &str, offset: usize) -> usize {
    let text =
        markdown[..offset].trim_end_matches(|it| MARGIN.contains(&it) || "\r\n".contains(it));
    line_end(markdown, text.len())
}

/// Pairs the marks that open containers with those that close them.
struct Nesting<'a> {
    markdown: &'a str,
    containers: Vec<Container>,
    /// Those that have not ended yet, by index, from the outermost in.
    open: Vec<usize>,
}

impl Nesting<'_> {
    fn leave_those_above(&mut self, offset: usize) {
        self.open.retain(|&index| self.containers[index].span.end > offset);
    }

    /// Until it is closed, a container reaches to `limit`: the end of the item or quote round it.
    fn open(&mut self, start: usize, heading: Heading, limit: usize) {
        self.leave_those_above(start);
        if self.open.len() >= MAX_DEPTH {
            return;
        }
        let (markdown, first_end) = (self.markdown, line_end(self.markdown, start));
        let end = match heading {
            Heading { kind: Kind::TableStyle, .. } => first_end,
            Heading { colons: 0, .. } => {
                let lines = indented_lines(markdown, start).take_while(|line| line.end <= limit);
                lines.last().map_or(first_end, |line| line.end)
            }
            _ => limit,
        };
        let outer_end = self.open.last().map_or(end, |&index| self.containers[index].span.end);
        self.open.push(self.containers.len());
        let span = Span::new(start, end.min(outer_end));
        self.containers.push(Container { heading, span, is_closed: false });
    }

    /// Colons close the innermost container that has as many, or else the outermost that has fewer.
    fn close(&mut self, start: usize, colons: usize) {
        self.leave_those_above(start);
        let colons_of = |&index: &usize| self.containers[index].heading.colons;
        let same = self.open.iter().rposition(|it| colons_of(it) == colons);
        let fewer = || self.open.iter().position(|it| (1..colons).contains(&colons_of(it)));
        let Some(depth) = same.or_else(fewer) else { return };
        for inner in self.open.drain(depth + 1..) {
            let end = end_of_text(self.markdown, line_start(self.markdown, start));
            self.containers[inner].span.end = end;
        }
        let container = &mut self.containers[self.open.remove(depth)];
        (container.span.end, container.is_closed) = (line_end(self.markdown, start), true);
    }
}

impl<'a> Outline<'a> {
    /// Reads `markdown`. Any text has an outline.
    pub fn of(markdown: &'a str) -> Self {
        let mut outline = Self { front_matter: front_matter(markdown), ..Self::default() };
        let Disguise { source, mut marks, mut below_html } =
            Disguise::of(markdown, outline.front_matter.as_ref());
        let mut nesting = Nesting { markdown, containers: Vec::new(), open: Vec::new() };
        let mut events = Parser::new(&source)
            .into_offset_iter()
            .map(|(event, range)| (event, Span::new(range.start, range.end)));
        // Where each item or quote that has started will end.
        let mut limits = Vec::new();
        let (mut line, mut counted, mut block_end) = (1, 0, 0);

        while let Some((event, span)) = events.next() {
            while let Some(&(start, colons)) = below_html.front().filter(|it| it.0 < span.start) {
                nesting.close(start, colons);
                below_html.pop_front();
            }
            if span.start >= block_end && !matches!(event, Event::End(_)) {
                outline.block_starts.push(span.start);
                block_end = span.end;
            }
            // Colons in code or in a comment close nothing.
            if matches!(
                event,
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) | Event::Html(_)
            ) {
                let inside = below_html.partition_point(|&(start, _)| start < span.end);
                below_html.drain(..inside);
            }
            match event {
                Event::Start(Tag::Item | Tag::BlockQuote(_)) => limits.push(span.end),
                Event::End(TagEnd::Item | TagEnd::BlockQuote(_)) => drop(limits.pop()),
                Event::Start(Tag::Heading { .. }) => match marks.remove(&span.start) {
                    Some((start, Mark::Open(heading))) => {
                        let limit =
                            limits.last().map_or(markdown.len(), |&it| end_of_text(markdown, it));
                        nesting.open(start, heading, limit);
                    }
                    Some((start, Mark::Close(colons))) => nesting.close(start, colons),
                    None => {}
                },
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    let content =
                        events.by_ref().take_while(|(it, _)| !matches!(it, Event::End(_)));
                    let fence = Fence::read(markdown, span, content.map(|(_, piece)| piece));
                    let (language, start) = (info.split_whitespace().next(), fence.span.start);
                    if let Some(puzzle) = language.and_then(Puzzle::named) {
                        line += line_and_column(&markdown[counted..], start - counted).0 - 1;
                        counted = start;
                        outline.boards.push(fence.into_board(markdown, puzzle, line));
                    } else {
                        outline.code_blocks.push(start);
                        if language.is_some_and(|it| fence.is_code_exercise(markdown, it)) {
                            outline.code_exercises.push(start);
                        }
                    }
                }
                Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with('#') => {
                    outline.links.push((span, dest_url.into_string()));
                }
                Event::Html(_) | Event::InlineHtml(_) => outline.html.push(span),
                _ => {}
            }
        }
        below_html.into_iter().for_each(|(start, colons)| nesting.close(start, colons));
        Self { containers: nesting.containers, ..outline }
    }
}
