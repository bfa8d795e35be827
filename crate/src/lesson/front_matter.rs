//! The settings at the top of a post, as Hugo, Hexo and Jekyll write them: YAML, TOML or JSON.

use crate::text::Span;

use super::lines::lines_in;

/// A post's settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FrontMatter {
    /// From the first line to the end of the last.
    pub span: Span,
    /// The post's title. It is empty if there is none, or if the text opens with the same heading.
    pub heading: String,
}

/// The name and the value on a line such as `title: A`, `title = "A"` or `"title": "A",`.
fn setting(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once([':', '='])?;
    let name = name.trim().trim_matches(['"', '\'']);
    let is_name = name.chars().all(|it| it.is_alphanumeric() || "_-.".contains(it));
    (is_name && !name.is_empty()).then_some((name, value.trim()))
}

/// How many of `lines` are front matter, if they start with any.
fn length(lines: &[&str]) -> Option<usize> {
    let through = |marks: &[&str]| Some(2 + lines[1..].iter().position(|it| marks.contains(it))?);
    let is_setting = |line: &&str| setting(line).is_some();
    match *lines.first()? {
        "+++" => through(&["+++"]),
        ";;;" => through(&[";;;"]),
        "{" => through(&["}"]).filter(|_| lines[1].trim_start().starts_with('"')),
        // The same marks also draw two rules, with prose between them.
        "---" => through(&["---", "..."]).filter(|&length| {
            let inside = &lines[1..length - 1];
            let first = inside.iter().find(|line| !line.is_empty() && !line.starts_with('#'));
            first.map_or(inside.iter().all(|line| line.is_empty()), is_setting)
        }),
        // Hexo lets the first mark be left out.
        first if is_setting(&first) => through(&["---", ";;;"]).filter(|&length| {
            let inside = &lines[..length - 1];
            inside.iter().all(|it| it.is_empty() || it.starts_with([' ', '-']) || is_setting(it))
                && title(inside).is_some()
        }),
        _ => None,
    }
}

/// Of several titles, the post's own is the one that is indented least.
fn title(lines: &[&str]) -> Option<String> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let titles = lines.iter().enumerate().filter_map(|(index, line)| {
        let (name, value) = setting(line)?;
        let is_nested = indent(line) > 0 && !line.trim_start().starts_with('"');
        (name.eq_ignore_ascii_case("title") && !is_nested).then_some((indent(line), index, value))
    });
    let (depth, index, value) = titles.min()?;
    let Some(quote) = value.chars().next().filter(|it| matches!(it, '"' | '\'')) else {
        // YAML's text may go on in the lines below, or start there after `>` or `|`.
        let first = if value.starts_with(['>', '|']) { "" } else { value.split(" #").next()? };
        let more = lines[index + 1..].iter().take_while(|line| indent(line) > depth);
        let words = more.fold(first.to_owned(), |words, line| words + " " + line.trim());
        return Some(words.trim().to_owned());
    };
    let quoted = value[1..].rsplit_once(quote).map_or(&value[1..], |(quoted, _)| quoted);
    Some(match quote {
        '"' => quoted.replace("\\\"", "\"").replace("\\\\", "\\"),
        _ => quoted.replace("''", "'"),
    })
}

/// The front matter that `markdown` starts with, if any.
pub fn front_matter(markdown: &str) -> Option<FrontMatter> {
    // A fence that is not indented belongs to the post, so the settings end above it.
    let spans = lines_in(markdown, Span::new(0, markdown.len()))
        .skip_while(|line| line.of(markdown).trim().is_empty())
        .take_while(|line| !["```", "~~~"].iter().any(|it| line.of(markdown).starts_with(it)));
    let spans = Vec::from_iter(spans);
    let lines = Vec::from_iter(spans.iter().map(|line| line.of(markdown).trim_end()));
    let (settings, post) = lines.split_at(length(&lines)?);
    let opening = post.iter().find(|line| !line.is_empty()).and_then(|it| it.strip_prefix("# "));
    let heading = title(settings).filter(|title| opening != Some(title)).unwrap_or_default();
    Some(FrontMatter { span: Span::new(spans[0].start, spans[settings.len() - 1].end), heading })
}
