//! What pasting does to a text of either puzzle.

use gridplay::Random;

/// A line that only a comment is on. No edit may remove it.
pub const REMARK: &str = "// remark";

#[derive(Debug)]
pub struct Paste {
    newline: &'static str,
    indent: &'static str,
    gap: &'static str,
    head: &'static str,
    tail: &'static str,
    full_width: bool,
}

pub fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    *random.pick(items).unwrap()
}

impl Paste {
    pub fn new(random: &mut Random) -> Self {
        let (head, tail) = pick(
            random,
            &[
                ("", ""),
                ("", "\n"),
                ("\u{feff}\n", "\n\n"),
                ("```text\n", "\n```\n"),
                ("Input\n", "\nOutput\n1\n2 2 2 2\n"),
                ("## 样例输入 #1\n```\n", "\n```\n## 样例输出 #1\n```\n0\n```"),
            ],
        );
        Self {
            newline: pick(random, &["\n", "\r\n", "\r"]),
            indent: pick(random, &["", "", "    ", "\t"]),
            gap: pick(random, &["\n", "\n", "  \n", "\n\n"]),
            head,
            tail,
            full_width: random.chance(15),
        }
    }

    /// `lines` as a text. Each is data, and perhaps a comment that starts with ` //`.
    pub fn text(&self, lines: &[String]) -> String {
        let dress = |line: &String| {
            let (data, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
            let widen = |character| match character {
                '!'..='~' if self.full_width => char::from_u32(character as u32 + 0xfee0).unwrap(),
                _ => character,
            };
            format!("{}{}{comment}", self.indent, data.chars().map(widen).collect::<String>())
        };
        let body = lines.iter().map(dress).collect::<Vec<_>>().join(self.gap);
        format!("{}{body}{}", self.head, self.tail).replace('\n', self.newline)
    }

    /// Checks that `after` has the frame, the line breaks, the indentation and the remarks of
    /// `before`.
    pub fn assert_kept(&self, before: &str, after: &str) {
        let context = format!("{before:?} became {after:?}");
        let plain = after.replace(self.newline, "\n");
        let body = plain.strip_prefix(self.head).and_then(|rest| rest.strip_suffix(self.tail));
        let mut lines = body.expect(&context).split('\n').filter(|line| !line.trim().is_empty());
        assert!(lines.all(|line| line.starts_with(self.indent)), "{context}");
        if before.contains(self.newline) {
            assert!(!after.replace(self.newline, "").contains(['\r', '\n']), "{context}");
        }
        assert_eq!(after.matches(REMARK).count(), before.matches(REMARK).count(), "{context}");
    }
}

/// How many characters differ between two texts of the same length.
pub fn differences(before: &str, after: &str) -> usize {
    assert_eq!(before.chars().count(), after.chars().count(), "{before:?} became {after:?}");
    before.chars().zip(after.chars()).filter(|(old, new)| old != new).count()
}
