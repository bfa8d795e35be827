//! A lesson in the Markdown that Luogu reads. It has folds of its own, and no HTML, tabs or front matter.

use super::lines::{
    MARGIN, Margin, advance, column, is_blank, line_start, lines_below, without_margin,
};
use super::luogu_code::code_flags;
use super::marks::{FoldTone, Heading, Kind};
use super::outline::{Container, Outline};
use crate::document::{Change, Edit};
use crate::text::{Span, line_end};

/// `markdown` with a fold in place of each `<details>`, admonition and tab, with a heading in
/// place of its front matter, and with Luogu's flags on its blocks of code.
pub fn for_luogu(markdown: &str) -> String {
    let mut markdown = edited(&edited(markdown, front_matter), details);
    // Each round takes the outermost, and lays bare the next.
    loop {
        let next = edited(&markdown, indented_containers);
        if next == markdown {
            return edited(&edited(&markdown, colons), code_flags);
        }
        markdown = next;
    }
}

fn edited(markdown: &str, edits: fn(&str, &Outline) -> Vec<Edit>) -> String {
    let mut edits = edits(markdown, &Outline::of(markdown));
    edits.sort_by_key(|edit| edit.span.start);
    Change { edits, step: 0 }.apply(markdown)
}

fn front_matter(markdown: &str, outline: &Outline) -> Vec<Edit> {
    Vec::from_iter(outline.front_matter.as_ref().map(|it| match &*it.heading {
        "" => {
            let mut post = lines_below(markdown, it.span.end);
            let first = post.find(|line| !line.of(markdown).trim().is_empty());
            let end = first.map_or(markdown.len(), |line| line.start);
            Edit { span: Span::new(it.span.start, end), insert: String::new() }
        }
        heading => Edit { span: it.span, insert: format!("# {heading}") },
    }))
}

/// The first line of a fold, after its colons.
fn fold(tone: FoldTone, title: &str, is_open: bool) -> String {
    let name = match tone {
        FoldTone::Info => "info",
        FoldTone::Success => "success",
        FoldTone::Warning => "warning",
        FoldTone::Error => "error",
    };
    // Brackets in a title must pair up. Those that do are kept, since they may be in a formula.
    let depth = title.chars().try_fold(0_usize, |depth, it| match it {
        '[' => Some(depth + 1),
        ']' => depth.checked_sub(1),
        _ => Some(depth),
    });
    let title = match depth {
        _ if title.is_empty() => String::new(),
        Some(0) => format!("[{title}]"),
        _ => format!("[{}]", title.replace('[', "&#91;").replace(']', "&#93;")),
    };
    format!("{name}{title}{}", if is_open { "{open}" } else { "" })
}

/// If `text` starts with the tag `name`, such as `details` or `/details`: its attributes, and its length.
fn tag<'a>(text: &'a str, name: &str) -> Option<(&'a str, usize)> {
    let (start, rest) = text.strip_prefix('<')?.split_at_checked(name.len())?;
    let is_tag = start.eq_ignore_ascii_case(name) && rest.starts_with(['>', ' ', '\t', '\r', '\n']);
    let end = is_tag.then(|| rest.find(['<', '>']))??;
    rest[end..].starts_with('>').then(|| (&rest[..end], name.len() + end + 2))
}

/// The `<summary>` that `text` starts with, after any margins: its words, and where it ends.
fn summary(text: &str) -> Option<(String, usize)> {
    let rest = text.trim_start_matches([' ', '\t', '>', '\r', '\n']);
    let rest = &rest[tag(rest, "summary")?.1..];
    // Each piece ends in the `<` that is at `start` when the next is read.
    let mut pieces = rest.split_inclusive('<');
    let mut words = pieces.next()?.to_owned();
    let mut start = text.len() - rest.len() + words.len() - 1;
    for piece in pieces {
        if let Some((_, length)) = tag(&text[start..], "/summary") {
            words.pop();
            let lines = words.lines().map(|line| line.trim_start_matches(MARGIN).trim_end());
            return Some((Vec::from_iter(lines).join(" ").trim().to_owned(), start + length));
        }
        if tag(&text[start..], "summary").is_some() {
            return None;
        }
        let is_tag = piece.starts_with(|it: char| it.is_ascii_alphabetic() || it == '/');
        match piece.split_once('>').filter(|_| is_tag) {
            Some((name, after)) => {
                words.pop();
                words.extend([if name.ends_with("code") { "`" } else { "" }, after]);
            }
            None => words += piece,
        }
        start += piece.len();
    }
    None
}

/// The line of colons for the `<details>` or `</details>` that `text` starts with, and how much of
/// `text` it stands for.
fn fold_mark(text: &str) -> Option<(String, usize)> {
    if let Some((_, length)) = tag(text, "/details") {
        return Some((":::".to_owned(), length));
    }
    let (attributes, length) = tag(text, "details")?;
    let is_open = attributes.split([' ', '=']).any(|it| it.eq_ignore_ascii_case("open"));
    let (title, more) = summary(&text[length..]).unwrap_or_default();
    Some((format!(":::{}", fold(FoldTone::Info, &title, is_open)), length + more))
}

/// The `<details>` and `</details>` that are not in a comment, each with its line of colons and the
/// index of the HTML that it starts in.
fn fold_marks(markdown: &str, html: &[Span]) -> Vec<(Span, String, usize)> {
    let (mut marks, mut done) = (Vec::new(), 0);
    for (index, span) in html.iter().enumerate() {
        for start in span.of(markdown).match_indices('<').map(|(at, _)| span.start + at) {
            let text = &markdown[start..];
            if start >= done && text.starts_with("<!--") {
                done = start + text.find("-->").unwrap_or(text.len());
            } else if let Some((mark, length)) = (start >= done).then(|| fold_mark(text)).flatten()
            {
                done = start + length;
                marks.push((Span::new(start, done), mark, index));
            }
        }
    }
    marks
}

/// Where the text after byte `end` starts: on the same line, or on the next if that is HTML too.
/// HTML ignores the indent before it, which in Markdown would make it code.
fn next_text(markdown: &str, end: usize, html: &[Span]) -> Option<usize> {
    let rest = markdown[end..].trim_start_matches([' ', '\t']);
    if !rest.starts_with(['\r', '\n']) {
        return (!rest.is_empty()).then_some(markdown.len() - rest.len());
    }
    let below = lines_below(markdown, end).next().filter(|line| !is_blank(line.of(markdown)))?;
    let next = html.iter().find(|it| it.start >= below.start)?;
    let is_whole_line = (next.start..=next.end).contains(&below.end);
    is_whole_line.then(|| next.end - next.of(markdown).trim_start().len())
}

/// Each mark gets a line of its own, since HTML may have any number of tags on one.
fn details(markdown: &str, outline: &Outline) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    // Of the line that had the last mark: what follows its margin, and that margin.
    let (mut text, mut margin) = (Span::at(0), Margin::at(markdown, line_start(markdown, 0)));
    for (Span { start, end }, mark, index) in fold_marks(markdown, &outline.html) {
        let html = &outline.html[index..];
        if start >= text.end {
            let line = Span::new(line_start(markdown, start), line_end(markdown, start));
            let first = line.end - without_margin(line.of(markdown)).len();
            text = Span::new(html[0].start.clamp(line.start, first), line.end);
            margin = Margin::at(markdown, text.start);
        }
        let (start, mut insert) = if edits.last().is_some_and(|last| last.span.end == start) {
            (start, mark)
        } else if !markdown[text.start..start].trim().is_empty() {
            (start, margin.continued(&["", &mark]))
        } else if margin.is_below_text {
            (text.start, [&*margin.next, &mark].concat())
        } else {
            (text.start, mark)
        };
        let next = next_text(markdown, end, html);
        if next.is_some() {
            insert.extend([&*margin.blank, &margin.next]);
        }
        edits.push(Edit { span: Span::new(start, next.unwrap_or(end)), insert });
    }
    edits
}

/// The edit that takes the four columns from `first` on out of the margin of `line`.
fn outdent(markdown: &str, line: Span, first: usize) -> Edit {
    let (mut insert, mut column, mut end) = (String::new(), 0, line.start);
    for character in line.of(markdown).chars().take_while(|it| MARGIN.contains(it)) {
        if column >= first + 4 {
            break;
        }
        let next = advance(column, character);
        let kept = (column..next).filter(|it| !(first..first + 4).contains(it));
        match character {
            '>' => insert.push('>'),
            _ => insert.extend(kept.map(|_| ' ')),
        }
        (column, end) = (next, end + 1);
    }
    Edit { span: Span::new(line.start, end), insert }
}

/// A callout becomes a fold that is open, and so does each tab.
fn indented_containers(markdown: &str, outline: &Outline) -> Vec<Edit> {
    let (mut edits, mut done) = (Vec::new(), 0);
    for Container { heading, span, .. } in &outline.containers {
        if heading.colons > 0 || span.start < done {
            continue;
        }
        done = span.end;
        let Heading { kind, tone, title, is_open, .. } = heading;
        let opening = fold(*tone, title.as_deref().unwrap_or(""), *is_open || *kind != Kind::Fold);
        // It has more colons than any line in it, so that only its own mark closes it.
        let runs = span.of(markdown).split(|it| it != ':').map(str::len);
        let colons = ":".repeat(runs.fold(2, usize::max) + 1);
        let margin = Margin::at(markdown, span.start);
        let first_line = Span::new(span.start, line_end(markdown, span.start));
        edits.push(Edit { span: first_line, insert: [&*colons, &opening].concat() });
        let body = lines_below(markdown, span.start).take_while(|line| line.start < span.end);
        let first = column(markdown, span.start);
        edits.extend(body.map(|line| outdent(markdown, line, first)));
        edits.push(Edit { span: Span::at(span.end), insert: margin.continued(&[&colons]) });
    }
    edits
}

/// On Luogu, a fold must have more colons than any that it holds, and one of four names.
fn colons(markdown: &str, outline: &Outline) -> Vec<Edit> {
    let mut edits = Vec::new();
    // Going upwards: where each container starts whose parent is yet to come, and its colons.
    let mut below: Vec<(usize, usize)> = Vec::new();
    for Container { heading, span, is_closed } in outline.containers.iter().rev() {
        if heading.kind == Kind::TableStyle {
            continue;
        }
        let inside = below.drain(below.partition_point(|&(start, _)| start >= span.end)..);
        let count = inside.fold(heading.colons, |count, (_, inner)| count.max(inner + 1));
        below.push((span.start, count));

        let colons = ":".repeat(count);
        let first_line = Span::new(span.start, line_end(markdown, span.start));
        let Heading { kind, tone, title, is_open, .. } = heading;
        let (title, written) = (title.as_deref().unwrap_or(""), first_line.of(markdown));
        let opening = match kind {
            Kind::Fold | Kind::Callout => fold(*tone, title, *is_open || *kind == Kind::Callout),
            _ => written.trim_start_matches(':').to_owned(),
        };
        edits.push(Edit { span: first_line, insert: [&*colons, &opening].concat() });
        if *is_closed {
            let start = markdown[..span.end].trim_end().trim_end_matches(':').len();
            edits.push(Edit { span: Span::new(start, span.end), insert: colons });
        }
    }
    edits
}
