//! Users' text as Markdown that means only itself.

/// `text` for a paragraph or a picture's alt text. It starts no markup, formula or template tag.
pub fn words(text: &str) -> String {
    let (mut out, text) = (String::new(), text.trim());
    // At the start of a line, these begin a list, a heading or a rule.
    let digits = text.len() - text.trim_start_matches(|it: char| it.is_ascii_digit()).len();
    for (index, character) in text.char_indices() {
        match character {
            '&' => out += "&amp;",
            '<' => out += "&lt;",
            '>' => out += "&gt;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '{' | '}' | '|' | '~' | '$' => {
                out.extend(['\\', character]);
            }
            '#' | '+' | '-' | '=' | ':' | '!' if index == 0 => out.extend(['\\', character]),
            '.' | ')' if index == digits && index > 0 => out.extend(['\\', character]),
            _ if character.is_control() => out.push(' '),
            _ => out.push(character),
        }
    }
    out
}

/// `name` with a hyphen for each character that an address or a file system might not take as it is.
pub fn file_name(name: &str) -> String {
    name.replace(|it: char| !it.is_alphanumeric() && !"._".contains(it), "-")
}
