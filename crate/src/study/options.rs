//! A board's options: the one list of them, and the values that a board is given.

use crate::capture::Rules;
use crate::puzzle::{Puzzle, Reading};
use crate::statues::Walk;

/// One option. On an element it is an attribute.
#[derive(Clone, Copy, Debug)]
pub struct Definition {
    /// Its name, wherever it is written.
    pub name: &'static str,
    /// What its property is while it is not set, in JavaScript. That gives its type too.
    pub fallback: &'static str,
    /// The only puzzle that has it, if not both do.
    pub puzzle: Option<Puzzle>,
    /// Whether `//: options` may set it.
    pub in_text: bool,
    /// Whether it is among the options of a link, and of saved work.
    pub in_link: bool,
}

const fn option(name: &'static str, fallback: &'static str, puzzle: Option<Puzzle>) -> Definition {
    Definition { name, fallback, puzzle, in_text: true, in_link: true }
}

/// Every option. A test writes `www/shared/schema.ts` from this list.
pub const SCHEMA: [Definition; 22] = [
    option("mode", "\"view\"", None),
    option("overlays", "null", None),
    option("allow-jumps", "false", Some(Puzzle::Capture)),
    option("hide-verdict", "false", None),
    option("autoplay", "false", None),
    option("text-pane", "false", None),
    option("theme", "null", None),
    option("lang", "null", None),
    option("opponent", "null", Some(Puzzle::Capture)),
    option("strength", "null", Some(Puzzle::Capture)),
    option("challenge", "null", Some(Puzzle::Capture)),
    option("trace", "null", Some(Puzzle::Statues)),
    option("trace-step", "0", Some(Puzzle::Statues)),
    option("trace-code", "null", Some(Puzzle::Statues)),
    option("solution", "false", Some(Puzzle::Statues)),
    option("line", "\"\"", None),
    option("side-lines", "false", None),
    option("compact", "false", None),
    option("mistake", "null", None),
    Definition { in_text: false, ..option("authoring", "false", None) },
    Definition { in_link: false, ..option("step", "0", None) },
    Definition { in_link: false, ..option("speed", "1", None) },
];

/// The schema's names, each with whether a text may set it. The embed needs no more of the schema.
pub(crate) const NAMES: [(&str, bool); SCHEMA.len()] = {
    let (mut names, mut index) = ([("", false); SCHEMA.len()], 0);
    while index < names.len() {
        names[index] = (SCHEMA[index].name, SCHEMA[index].in_text);
        index += 1;
    }
    names
};

/// Options with their values, in the order in which they were given. A flag's value is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(pub Vec<(&'static str, String)>);

impl Options {
    /// Gives the option `name` a value, in place of any earlier one. `false` switches it off.
    pub fn set(&mut self, name: &'static str, value: &str) {
        self.0.push((name, value.to_owned()));
    }

    /// The value that `name` was given last, even if that switches it off.
    pub(super) fn written(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(known, _)| *known == name).map(|(_, value)| value.as_str())
    }

    /// The value of `name`, unless it is absent or off.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.written(name).filter(|&value| value != "false")
    }

    /// Whether `name` is there, and not off.
    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// The value of `step`, if it is a number.
    pub(super) fn step(&self) -> Option<usize> {
        let digits = self.get("step").filter(|it| !it.is_empty())?;
        digits.bytes().try_fold(0usize, |step, digit| {
            let digit = digit.is_ascii_digit().then(|| usize::from(digit - b'0'))?;
            Some(step.saturating_mul(10).saturating_add(digit))
        })
    }

    /// How a text is to be read under these options.
    pub fn reading(&self) -> Reading {
        let walk = match self.get("mode") {
            _ if self.has("solution") && !self.has("hide-verdict") => Walk::Solution,
            Some("play") => Walk::Attempt,
            _ => Walk::Written,
        };
        Reading { rules: Rules { allow_jumps: self.has("allow-jumps") }, walk }
    }
}

/// Names that are not in the schema are left out.
impl<Name: AsRef<str>, Value: AsRef<str>> FromIterator<(Name, Value)> for Options {
    fn from_iter<Pairs: IntoIterator<Item = (Name, Value)>>(pairs: Pairs) -> Self {
        let mut options = Self::default();
        for (name, value) in pairs {
            if let Some((name, _)) = NAMES.iter().find(|(known, _)| *known == name.as_ref()) {
                options.set(name, value.as_ref());
            }
        }
        options
    }
}
