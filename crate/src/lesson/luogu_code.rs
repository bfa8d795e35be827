//! The flags after a code block's language, as Luogu spells them.

use super::board::FENCES;
use super::escape;
use super::lines::Margin;
use super::outline::Outline;
use crate::document::Edit;
use crate::text::{Span, line_end};

/// The words of `info`, each with any value after its `=`. A value in quotes may have spaces.
fn flags(mut info: &str) -> Vec<(&str, Option<&str>)> {
    let is_gap = |it: char| it.is_whitespace() || it == '{' || it == '}';
    let mut flags = Vec::new();
    loop {
        info = info.trim_start_matches(is_gap);
        if info.is_empty() {
            return flags;
        }
        let (name, rest) =
            info.split_at(info.find(|it| is_gap(it) || it == '=').unwrap_or(info.len()));
        let Some(rest) = rest.strip_prefix('=') else {
            flags.push((name, None));
            info = rest;
            continue;
        };
        let (value, rest) = match rest.chars().next() {
            Some(quote @ ('"' | '\'')) => rest[1..].split_once(quote).unwrap_or((&rest[1..], "")),
            _ => rest.split_once(is_gap).unwrap_or((rest, "")),
        };
        flags.push((name, Some(value)));
        info = rest;
    }
}

/// What to write after a fence in place of `info`, and the block's title, if `info` has flags of MkDocs.
fn translated(info: &str) -> Option<(String, &str)> {
    let flags = flags(info);
    let has_braces = info.trim_start().starts_with('{');
    let is_mkdocs = |name: &str| {
        matches!(name, "title" | "linenums" | "hl_lines") || (has_braces && name.starts_with('.'))
    };
    if !flags.iter().any(|(name, _)| is_mkdocs(name)) {
        return None;
    }
    // In braces, the language is the first class: `{ .cpp .no-copy }`.
    let language = match has_braces {
        true => flags.iter().find_map(|(name, _)| name.strip_prefix('.')),
        false => flags.first().filter(|(_, value)| value.is_none()).map(|(name, _)| *name),
    };
    // The first word is always taken for the language.
    let (mut words, mut title) = (vec![language.unwrap_or("text").to_owned()], "");
    for (name, value) in flags {
        match (name, value.unwrap_or("").trim()) {
            ("title", value) => title = value,
            // MkDocs switches the numbers off with 0.
            ("linenums", "0") | ("hl_lines", "") => {}
            ("linenums" | "line-numbers", _) => words.push("line-numbers".to_owned()),
            ("hl_lines" | "lines", value) => {
                words.push(format!("lines={}", Vec::from_iter(value.split_whitespace()).join(",")));
            }
            _ => {}
        }
    }
    Some((words.join(" "), title))
}

/// Luogu has no title for a block, so one goes above it, in bold.
pub fn code_flags(markdown: &str, outline: &Outline) -> Vec<Edit> {
    let edit = |&start: &usize| {
        let line = Span::new(start, line_end(markdown, start));
        let info = line.of(markdown).trim_start_matches(FENCES);
        let fence = &markdown[start..line.end - info.len()];
        let (info, title) = translated(info)?;
        let mut insert = String::new();
        if !title.is_empty() {
            let Margin { next, blank, is_below_text } = Margin::at(markdown, start);
            let gap = if is_below_text { &*next } else { "" };
            insert.extend([gap, "**", &escape::words(title), "**", &blank, &next]);
        }
        insert.extend([fence, &info]);
        Some(Edit { span: line, insert })
    };
    outline.code_blocks.iter().filter_map(edit).collect()
}
