//! The two online judges that set this puzzle.

use super::{Form, Verdict};

/// Whose input and output to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Judge {
    /// Codeforces 128A: `WIN` or `LOSE`
    #[default]
    Codeforces,
    /// Baekjoon 16954: `1` or `0`
    Baekjoon,
}

impl Judge {
    /// How this judge spells a grid.
    pub fn form(self) -> Form {
        match self {
            Self::Codeforces => Form::CODEFORCES,
            Self::Baekjoon => Form::BAEKJOON,
        }
    }

    /// What this judge expects for `verdict`.
    pub fn output(self, verdict: Verdict) -> &'static str {
        match (self, verdict) {
            (Self::Codeforces, Verdict::Win) => "WIN\n",
            (Self::Codeforces, Verdict::Lose) => "LOSE\n",
            (Self::Baekjoon, Verdict::Win) => "1\n",
            (Self::Baekjoon, Verdict::Lose) => "0\n",
        }
    }
}
