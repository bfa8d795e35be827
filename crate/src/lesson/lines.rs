//! The lines of a Markdown text, and their margins: the indents and the marks of quotes and lists.

use crate::text::{Span, line_break, line_end};

/// What a margin has where no list's item starts.
pub const MARGIN: [char; 3] = [' ', '\t', '>'];

/// Where the line after the one that ends at `end` starts.
pub fn next_line(markdown: &str, end: usize) -> usize {
    markdown.len().min(end + line_break(markdown, end).len())
}

/// Where the line with byte `offset` starts. A byte-order mark is no part of the first.
pub fn line_start(markdown: &str, offset: usize) -> usize {
    let first = markdown.len() - markdown.trim_start_matches('\u{feff}').len();
    markdown[..offset].rfind(['\r', '\n']).map_or(first, |index| index + 1)
}

/// The lines that start in `span`, without their line breaks.
pub fn lines_in(markdown: &str, span: Span) -> impl Iterator<Item = Span> {
    let mut start = if span.start == 0 { line_start(markdown, 0) } else { span.start };
    std::iter::from_fn(move || {
        let line = (start < span.end).then(|| Span::new(start, line_end(markdown, start)))?;
        start = next_line(markdown, line.end);
        Some(line)
    })
}

/// The lines below the one with byte `offset`.
pub fn lines_below(markdown: &str, offset: usize) -> impl Iterator<Item = Span> {
    let start = next_line(markdown, line_end(markdown, offset));
    lines_in(markdown, Span::new(start, markdown.len()))
}

/// Whether `line` is all margin.
pub fn is_blank(line: &str) -> bool {
    line.trim_start_matches(MARGIN).is_empty()
}

/// The column after `character`, if that is in `column`. Tabs stop at every fourth.
pub fn advance(column: usize, character: char) -> usize {
    if character == '\t' { column / 4 * 4 + 4 } else { column + 1 }
}

/// The column, from 0, in which the first mark of a list or the text of `line` stands.
pub fn indent(line: &str) -> usize {
    line.chars().take_while(|it| MARGIN.contains(it)).fold(0, advance)
}

/// The column of byte `offset`, from 0.
pub fn column(markdown: &str, offset: usize) -> usize {
    markdown[line_start(markdown, offset)..offset].chars().fold(0, advance)
}

/// `line` after its margin, and after the marks of any items that start on it.
pub fn without_margin(mut line: &str) -> &str {
    loop {
        line = line.trim_start_matches(MARGIN);
        let rest = match line.trim_start_matches(|it: char| it.is_ascii_digit()) {
            rest if rest.len() < line.len() => rest.strip_prefix(['.', ')']),
            _ => line.strip_prefix(['-', '+', '*']),
        };
        match rest.filter(|rest| rest.starts_with([' ', '\t'])) {
            Some(rest) => line = rest,
            None => return line,
        }
    }
}

/// Writes more lines for a block, inside whatever lists and quotes hold it.
pub struct Margin {
    /// A line break, and then the margin.
    pub next: String,
    /// The same for an empty line.
    pub blank: String,
    /// Whether a block that starts here needs an empty line to part it from the one above.
    #[cfg_attr(not(feature = "engine"), allow(dead_code, reason = "only pictures need it"))]
    pub is_below_text: bool,
}

impl Margin {
    /// That of the block that starts at byte `start`.
    pub fn at(markdown: &str, start: usize) -> Self {
        let (above, opening) = markdown[..start].split_at(line_start(markdown, start));
        let mut margin = String::new();
        for character in opening.chars().chain(['`']) {
            // One space after a quote's mark is part of the mark.
            if margin.ends_with('>') && !matches!(character, ' ' | '\t') {
                margin.push(' ');
            }
            margin.push(if matches!(character, '>' | '\t') { character } else { ' ' });
        }
        margin.pop();
        let above = above.strip_suffix("\r\n").or(above.strip_suffix(['\r', '\n']));
        let line_above = above.and_then(|text| text.rsplit(['\r', '\n']).next());
        // The file's last line may have no break of its own.
        let end = Some(line_end(markdown, start)).filter(|&end| end < markdown.len());
        let line_break = line_break(markdown, end.unwrap_or_else(|| line_end(markdown, 0)));
        Self {
            blank: [line_break, margin.trim_end()].concat(),
            next: [line_break, &margin].concat(),
            is_below_text: is_blank(opening) && !line_above.is_none_or(is_blank),
        }
    }

    /// `lines`, each after a line break and the margin.
    pub fn continued(&self, lines: &[&str]) -> String {
        let start = |line: &str| if line.is_empty() { &*self.blank } else { &*self.next };
        lines.iter().flat_map(|line| [start(line), line]).collect()
    }
}
