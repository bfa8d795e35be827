//! Each method as a short listing, and the lines of it that a step of its trace runs.
//!
//! The page reads the same files in `listings/`, so that it has them without waiting for a worker.
//! A line there is at most 40 characters long, which fits a phone.

use serde::Serialize;

use super::{Method, PruneReason, TraceStep};
use crate::statues::Verdict;

/// The language of a listing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum CodeLanguage {
    /// C++14.
    #[default]
    Cpp,
    /// Python 3.
    Python,
}

impl CodeLanguage {
    /// Its name in the option `trace-code`, and on a fenced block.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cpp => "cpp",
            Self::Python => "python",
        }
    }

    /// The language called `name`. Any other name gives C++.
    pub fn named(name: &str) -> Self {
        if name == Self::Python.name() { Self::Python } else { Self::Cpp }
    }
}

/// What one step did in a listing. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Lines {
    /// The line on which the step ends.
    pub current: usize,
    /// Each line that gave up states, with how many.
    pub pruning: Vec<(usize, usize)>,
}

/// The code of one method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The method.
    pub method: Method,
    /// The language.
    pub language: CodeLanguage,
}

const CPP_HELPERS: &str = "string grid[8];

bool statue(int t, int r, int c) {
  return r >= t && grid[r - t][c] == 'S';
}

vector<int> around(int i) {
  if (i == 0) return {0, 1};
  if (i == 7) return {6, 7};
  return {i - 1, i, i + 1};
}
";

const CPP_READ_BITS: &str = "Set statues = 0;
  for (int i = 0; i < 64; i++) {
    char cell;
    cin >> cell;
    if (cell == 'S') statues |= 1ULL << i;
  }";

const PYTHON_HELPERS: &str = "grid = [input() for _ in range(8)]

def statue(t, r, c):
  return r >= t and grid[r - t][c] == 'S'

def around(i):
  return range(max(i - 1, 0), min(i + 2, 8))
";

const PYTHON_READ_BITS: &str = "cells = ''.join(input().strip() for _ in range(8))
statues = sum(1 << i for i in range(64) if cells[i] == 'S')
";

impl Listing {
    /// The search itself, which is what a trace shows.
    pub fn text(self) -> &'static str {
        macro_rules! both {
            ($name:literal) => {
                [
                    include_str!(concat!("listings/", $name, ".cpp")),
                    include_str!(concat!("listings/", $name, ".py")),
                ]
            };
        }
        let texts = match self.method {
            Method::PlainDfs => both!("plain-dfs"),
            Method::VisitedDfs => both!("visited-dfs"),
            Method::Bfs => both!("bfs"),
            Method::Bitboard => both!("bitboard"),
        };
        texts[self.language as usize]
    }

    /// The search within a whole program, which reads the contest's input and prints the verdict.
    pub fn program(self) -> String {
        let (search, is_bits) = (self.text(), self.method == Method::Bitboard);
        let has_queue = self.method == Method::Bfs;
        let call = match self.method {
            Method::PlainDfs | Method::VisitedDfs => "dfs(0, 7, 0)",
            Method::Bfs => "bfs(0, 7, 0)",
            Method::Bitboard => "sweep(statues)",
        };
        match self.language {
            CodeLanguage::Cpp => {
                let headers = match self.method {
                    Method::Bitboard => "iostream",
                    Method::Bfs => "iostream queue string tuple vector",
                    _ => "iostream string vector",
                };
                let includes: String =
                    headers.split(' ').map(|name| format!("#include <{name}>\n")).collect();
                let (helpers, read) = match is_bits {
                    true => (String::new(), CPP_READ_BITS),
                    false => (format!("{CPP_HELPERS}\n"), "for (auto& row : grid) cin >> row;"),
                };
                format!(
                    "{includes}using namespace std;\n\n{helpers}{search}\nint main() {{\n  {read}\n  \
                     cout << ({call} ? \"WIN\" : \"LOSE\") << '\\n';\n}}\n"
                )
            }
            CodeLanguage::Python => {
                let imports = if has_queue { "from collections import deque\n\n" } else { "" };
                let start = if is_bits { PYTHON_READ_BITS } else { PYTHON_HELPERS };
                format!("{imports}{start}\n{search}\nprint('WIN' if {call} else 'LOSE')\n")
            }
        }
    }

    /// The number of each line that has any of `pieces`, from the top down.
    fn lines_with(self, pieces: &[&str]) -> Vec<usize> {
        let has_piece = |line: &str| pieces.iter().any(|piece| line.contains(piece));
        (1..).zip(self.text().lines()).filter(|(_, line)| has_piece(line)).map(|it| it.0).collect()
    }

    /// The line that gives up a state for `reason`.
    fn pruning_line(self, reason: PruneReason) -> usize {
        // The checks come in this order in every listing.
        let checks = self.lines_with(&["continue", "&= ~statues"]);
        match reason {
            PruneReason::Statue => checks[0],
            PruneReason::Crushed => checks[1],
            PruneReason::Visited => checks[2],
            PruneReason::DeadEnd => self.lines_with(&["return false", "return False"])[0],
        }
    }

    /// The line on which `step` ends.
    fn current_line(self, step: &TraceStep) -> usize {
        let pieces: &[&str] = match (step.verdict, self.method) {
            (Some(Verdict::Win), _) => &["return true", "return True"],
            (Some(Verdict::Lose), _) => &["return false", "return False"],
            (None, Method::Bitboard) if step.step == 0 => &["maria = 1"],
            (None, Method::Bitboard) => return self.pruning_line(PruneReason::Crushed),
            (None, Method::Bfs) if step.has_queued() => &["push({t+1", "append((t+1"],
            (None, Method::Bfs) => &["q.pop"],
            (None, _) if step.step == 0 => &["dfs("],
            (None, _) => &["dfs(t+1"],
        };
        self.lines_with(pieces)[0]
    }

    /// What `step` of a trace on a contest board did in the listing.
    pub fn lines(self, step: &TraceStep) -> Lines {
        let mut reasons: Vec<usize> =
            step.pruned.iter().map(|pruned| self.pruning_line(pruned.reason)).collect();
        reasons.sort_unstable();
        let pruning = reasons.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
        Lines { current: self.current_line(step), pruning }
    }
}

impl TraceStep {
    /// Whether a breadth-first step on an 8×8 board has kept any move from its cell.
    fn has_queued(&self) -> bool {
        let cells = self.cell.iter().flat_map(|cell| cell.around());
        cells.filter(|to| to.is_within(8, 8)).count() > self.pruned.len()
    }

    /// The state that the step took up, as the listing of `method` has it, where rows and columns
    /// count from 0. It is empty if the step took up none.
    pub fn values(&self, method: Method) -> String {
        let turn = self.turn;
        match (method, self.cell.map(|cell| (cell.row - 1, cell.col - 1))) {
            (Method::Bitboard, _) => {
                let bits = self.pending.iter().map(|it| (it.cell.row - 1) * 8 + it.cell.col - 1);
                format!("maria = {:#018x}", bits.fold(0u64, |set, bit| set | 1 << bit))
            }
            (Method::Bfs, Some((row, col))) => format!("t, r, c = {turn}, {row}, {col}"),
            (_, Some((row, col))) => format!("dfs({turn}, {row}, {col})"),
            (_, None) => String::new(),
        }
    }
}
