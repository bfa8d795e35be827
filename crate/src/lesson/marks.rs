//! The lines that open and close folds, tabs and their kin, as Luogu and MkDocs write them.

use serde::Serialize;

/// What a [`Heading`] opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// `:::info` or `??? note`, which hides its content.
    Fold,
    /// `!!! note`, or colons with a name that Luogu does not fold. It shows its content.
    Callout,
    /// `=== "C++"`.
    Tab,
    /// `===! "C++"`, which does not join the tabs above it.
    FirstTab,
    /// `:::align{left}`.
    Left,
    /// `:::align{center}`.
    Center,
    /// `:::align{right}`.
    Right,
    /// `:::epigraph[Who said it]`.
    Epigraph,
    /// `::cute-table`, which has no content and styles the table below it.
    TableStyle,
}

/// The colour of a fold or a callout. These are the four that Luogu has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is its name")]
pub enum FoldTone {
    Info,
    Success,
    Warning,
    Error,
}

impl FoldTone {
    fn named(name: &str) -> Self {
        match name {
            "success" | "check" | "done" | "tip" | "hint" => Self::Success,
            "warning" | "caution" | "attention" | "important" => Self::Warning,
            "error" | "danger" | "failure" | "fail" | "missing" | "bug" => Self::Error,
            _ => Self::Info,
        }
    }
}

/// What the first line of a fold, a tab or the like says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Heading {
    /// What it opens.
    pub kind: Kind,
    /// Its colour.
    pub tone: FoldTone,
    /// Markdown. It is empty where the author has asked for no title.
    pub title: Option<String>,
    /// Whether a fold starts open, or a tab is the one on show.
    pub is_open: bool,
    /// How many colons it starts with. With none, its content is the lines that are four columns in.
    pub colons: usize,
}

/// A line that CommonMark would take for prose.
pub enum Mark {
    Open(Heading),
    /// So many colons, and nothing else.
    Close(usize),
}

/// The names that fold: Luogu's, then VitePress's and HackMD's.
const FOLDS: [&str; 6] = ["info", "success", "warning", "error", "details", "spoiler"];

impl Mark {
    /// `line` has no margin. `has_body` tells whether the next line with text is four columns in.
    pub fn read(line: &str, has_body: impl FnOnce() -> bool) -> Option<Self> {
        let line = line.trim_end();
        let rest = line.trim_start_matches(':');
        match line.len() - rest.len() {
            0 => indented(line, has_body).map(Self::Open),
            colons @ 3.. if rest.is_empty() => Some(Self::Close(colons)),
            colons => directive(colons, rest.trim_start()).map(Self::Open),
        }
    }
}

/// `line` follows the colons: `NAME[TITLE]{FLAGS}`, or `NAME TITLE` as Docusaurus and VitePress have it.
fn directive(colons: usize, line: &str) -> Option<Heading> {
    let rest = line.trim_start_matches(|it: char| it.is_ascii_alphabetic() || it == '-');
    let name = &*line[..line.len() - rest.len()].to_ascii_lowercase();
    let is_named = !name.is_empty() && (rest.is_empty() || rest.starts_with([' ', '[', '{']));
    let rest = rest.trim_start();
    let (title, flags) = match rest.strip_prefix('[') {
        Some(rest) => rest.rsplit_once(']').unwrap_or((rest, "")),
        None if rest.starts_with('{') => ("", rest),
        None => (rest, ""),
    };
    let has = |flag| flags.split(['{', '}', ' ', ',', '=']).any(|it| it == flag);
    let kind = match name {
        "cute-table" if colons >= 2 => Kind::TableStyle,
        _ if colons < 3 => return None,
        "align" if has("left") => Kind::Left,
        "align" if has("right") => Kind::Right,
        "align" => Kind::Center,
        "epigraph" => Kind::Epigraph,
        _ if FOLDS.contains(&name) => Kind::Fold,
        _ => Kind::Callout,
    };
    let title = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
    is_named.then(|| Heading {
        kind,
        tone: FoldTone::named(name),
        title,
        is_open: has("open"),
        colons,
    })
}

/// `!!! TYPE "TITLE"`, and the same with `???` or `===`. Only a quoted title may stand with no body.
fn indented(line: &str, has_body: impl FnOnce() -> bool) -> Option<Heading> {
    let (mark, rest) = line.split_at_checked(3)?;
    let kind = match mark {
        "!!!" => Kind::Callout,
        "???" => Kind::Fold,
        "===" if rest.starts_with('!') || rest.starts_with("+!") => Kind::FirstTab,
        "===" => Kind::Tab,
        _ => return None,
    };
    let words = rest.trim_start_matches(['+', '!']);
    let is_open = rest[..rest.len() - words.len()].contains('+');
    let words = words.trim_start();
    let quoted = words.strip_suffix('"').and_then(|words| words.split_once('"'));
    let is_named = words.starts_with(|it: char| it.is_alphanumeric() || it == '"');
    if line.len() < 5 || !is_named || quoted.is_none() && !has_body() {
        return None;
    }
    let (name, more) = words.split_once([' ', '"']).unwrap_or((words, ""));
    let title = match quoted {
        Some((_, title)) => title.to_owned(),
        None if mark == "===" => words.to_owned(),
        None if more.is_empty() || more.starts_with("inline") => {
            let (first, rest) = name.split_at_checked(1).unwrap_or(("", name));
            first.to_ascii_uppercase() + rest
        }
        None => more.trim().to_owned(),
    };
    let tone = FoldTone::named(&name.to_ascii_lowercase());
    Some(Heading { kind, tone, title: Some(title), is_open, colons: 0 })
}
