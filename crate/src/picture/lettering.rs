//! Titles, captions and notes. SVG does not wrap text and the reader's font is unknown, so lines
//! are broken by a generous guess at each character's width.

use super::markup::{Escaped, Short};

/// A paragraph is cut short after this many lines.
const MAX_LINES: usize = 8;
const LINE_HEIGHT: f32 = 1.4;
/// Pixels kept free at both ends of a line, where a letter such as T or j leans out of its place.
const INSET: f32 = 2.0;

/// How a paragraph is set.
#[derive(Clone, Copy)]
pub struct Style {
    /// In pixels.
    pub size: f32,
    pub bold: bool,
}

/// Paragraphs, one under another.
pub struct Block {
    pub markup: String,
    /// In pixels, from the top of whatever the block is part of.
    pub bottom: f32,
    width: f32,
}

impl Block {
    pub fn new(top: f32, width: f32) -> Self {
        Self { markup: String::new(), bottom: top, width }
    }

    pub fn write(&mut self, text: &str, Style { size, bold }: Style) {
        let lines = wrap(text, (self.width - 2.0 * INSET) / size / if bold { 1.12 } else { 1.0 });
        if lines.is_empty() {
            return;
        }
        let weight = if bold { r#" font-weight="600""# } else { "" };
        self.markup += &format!(r#"<g font-size="{}"{weight}>"#, Short(size));
        for line in lines {
            let baseline = Short((self.bottom + size).round());
            self.markup +=
                &format!(r#"<text x="{}" y="{baseline}">{}</text>"#, Short(INSET), Escaped(&line));
            self.bottom += size * LINE_HEIGHT;
        }
        self.markup += "</g>";
    }
}

/// Chinese and the like: a full em wide, and a line may break on either side.
fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

/// In ems, for the widest of the usual sans-serif fonts.
fn width(character: char) -> f32 {
    match character {
        ' ' | 'i' | 'j' | 'l' | '\'' => 0.32,
        'I' | '.' | ',' | ':' | ';' => 0.36,
        'f' | 'r' | 't' | '(' | ')' | '!' | '-' => 0.44,
        'm' | 'M' | 'W' | '@' | '%' => 1.02,
        'a'..='v' | 'x'..='z' | '0'..='9' => 0.64,
        ' '..='~' => 0.84,
        // The widest letters and signs, then emoji.
        'Œ' | 'Ж' | 'Ш' | 'Щ' | 'Ю' | '‰' | '\u{2600}'..='\u{27bf}' | '\u{1f000}'.. => 1.38,
        _ => 1.05,
    }
}

fn may_break(before: char, after: char) -> bool {
    let clings = "，。、：；！？）”".contains(after) || "（“".contains(before);
    before.is_whitespace()
        || after.is_whitespace()
        || !clings && (is_wide(before) || is_wide(after))
}

/// The length in bytes of the most of `text` that fits in `ems`, and never nothing.
fn first_line(text: &str, ems: f32) -> usize {
    let (mut used, mut end, mut before) = (0.0, None, ' ');
    for (index, character) in text.char_indices() {
        if index > 0 && may_break(before, character) {
            end = Some(index);
        }
        used += width(character);
        if index > 0 && used > ems {
            return end.unwrap_or(index);
        }
        before = character;
    }
    text.len()
}

fn wrap(text: &str, ems: f32) -> Vec<String> {
    let (mut rest, mut lines) = (text.trim(), Vec::new());
    while !rest.is_empty() {
        if lines.len() + 1 == MAX_LINES && first_line(rest, ems) < rest.len() {
            lines.push(format!("{}…", rest[..first_line(rest, ems - width('…'))].trim_end()));
            break;
        }
        let (line, after) = rest.split_at(first_line(rest, ems));
        lines.push(line.trim_end().to_owned());
        rest = after.trim_start();
    }
    lines
}

/// As much of `text` as a paragraph could show, on one line.
pub fn abridge(text: &str) -> &str {
    let text = text.trim();
    &text[..first_line(text, 200.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn breaks_between_words_and_inside_one_only_if_it_must() {
        assert_eq!(wrap("one  two seven", 5.0), ["one  two", "seven"]);
        assert_eq!(wrap("aaaaaaa", 2.0), ["aaa", "aaa", "a"]);
    }

    #[test]
    fn starts_no_line_with_chinese_punctuation() {
        assert_eq!(wrap("红方走棋，蓝方", 4.5), ["红方走", "棋，蓝方"]);
    }
}
