//! The capture game on rows of letters, scanned afresh for every question.

use super::{Spot, spots};

pub type Step = (Spot, Spot);

#[derive(Clone, Debug)]
pub struct Game {
    pub n: i32,
    cells: Vec<char>,
    /// `h` or `l`.
    pub mover: char,
}

pub fn other(side: char) -> char {
    if side == 'h' { 'l' } else { 'h' }
}

pub fn name(side: char) -> &'static str {
    if side == 'h' { "red" } else { "blue" }
}

/// The numbers of own and enemy pieces that capture.
pub fn patterns(n: usize) -> Vec<(usize, usize)> {
    if n > 4 { vec![(n - 2, 1), (n - 3, 1), (n - 3, 2)] } else { vec![(n - 2, 1)] }
}

/// Whether `mover` captures in `line`: without its empty ends, it spells out a pattern.
pub fn captures(line: &str, mover: char) -> bool {
    patterns(line.len()).into_iter().any(|(own, enemy)| {
        let pieces = line.trim_matches('.');
        let spelled = || std::iter::repeat_n(mover, own).chain([other(mover); 2]).take(own + enemy);
        pieces.chars().eq(spelled()) || pieces.chars().rev().eq(spelled())
    })
}

impl Game {
    pub fn new(n: i32, mover: char, piece: impl FnMut(Spot) -> char) -> Self {
        Self { n, cells: spots(n, n).map(piece).collect(), mover }
    }

    pub fn start(n: i32) -> Self {
        Self::new(n, 'h', |(col, row)| match col {
            _ if 1 < col && col < n && 1 < row && row < n => '.',
            _ if 2 * col <= n => 'h',
            _ => 'l',
        })
    }

    pub fn at(&self, (col, row): Spot) -> Option<char> {
        let is_inside = (1..=self.n).contains(&col) && (1..=self.n).contains(&row);
        is_inside.then(|| self.cells[((row - 1) * self.n + col - 1) as usize])
    }

    pub fn put(&mut self, (col, row): Spot, piece: char) {
        self.cells[((row - 1) * self.n + col - 1) as usize] = piece;
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells.chunks(self.n as usize).map(String::from_iter).collect()
    }

    pub fn pieces(&self, side: char) -> i32 {
        self.cells.iter().filter(|&&piece| piece == side).count() as i32
    }

    /// In reading order of source, then target.
    pub fn steps(&self, side: char) -> impl Iterator<Item = Step> {
        spots(self.n, self.n)
            .filter(move |&from| self.at(from) == Some(side))
            .flat_map(|(c, r)| {
                [(c, r - 1), (c - 1, r), (c + 1, r), (c, r + 1)].map(|to| ((c, r), to))
            })
            .filter(|&(_, to)| self.at(to) == Some('.'))
    }

    pub fn reason(&self, (from, to): Step, allow_jumps: bool) -> Option<&'static str> {
        let distance = (from.0 - to.0).abs() + (from.1 - to.1).abs();
        let checks = [
            ("off-board", self.at(from).is_none() || self.at(to).is_none()),
            ("no-piece", self.at(from) == Some('.')),
            ("wrong-side", self.at(from) == Some(other(self.mover))),
            ("occupied", self.at(to) != Some('.')),
            ("not-one-step", distance != 1 && !allow_jumps),
        ];
        checks.into_iter().find(|&(_, fails)| fails).map(|(reason, _)| reason)
    }

    /// Plays a legal move. Returns what it took from the row and from the column.
    pub fn play(&mut self, (from, to): Step) -> [Vec<Spot>; 2] {
        let enemy = other(self.mover);
        self.put(from, '.');
        self.put(to, self.mover);
        let row: Vec<Spot> = (1..=self.n).map(|col| (col, to.1)).collect();
        let column: Vec<Spot> = (1..=self.n).map(|row| (to.0, row)).collect();
        let taken = [row, column].map(|mut line| {
            let letters: String = line.iter().filter_map(|&spot| self.at(spot)).collect();
            let is_capture = captures(&letters, self.mover);
            line.retain(|&spot| is_capture && self.at(spot) == Some(enemy));
            line
        });
        taken.iter().flatten().for_each(|&spot| self.put(spot, '.'));
        self.mover = enemy;
        taken
    }

    /// The winner, and whether the loser is blocked rather than short of pieces.
    pub fn ending(&self) -> Option<(char, bool)> {
        let endings = [
            (self.steps('h').next().is_none(), ('l', true)),
            (self.steps('l').next().is_none(), ('h', true)),
            (self.pieces('h') <= self.n / 2, ('l', false)),
            (self.pieces('l') <= self.n / 2, ('h', false)),
        ];
        endings.into_iter().find(|&(holds, _)| holds).map(|(_, ending)| ending)
    }

    /// The judge's output if every move so far was legal.
    pub fn output(&self) -> String {
        let head = self.ending().map_or("1".to_owned(), |(side, _)| format!("2\n{}", name(side)));
        format!("{head}\n{}\n", self.rows().join("\n"))
    }

    /// The text of `steps` played from here.
    pub fn text(&self, steps: &[Step]) -> String {
        let mut lines = vec![format!("{} {}", self.n, steps.len())];
        if (self.mover, &self.cells) != ('h', &Self::start(self.n).cells) {
            lines.extend(self.rows());
            lines.push(name(self.mover).to_owned());
        }
        lines.extend(steps.iter().map(|((a, b), (c, d))| format!("{a} {b} {c} {d}")));
        lines.join("\n") + "\n"
    }

    pub fn perft(&self, depth: usize) -> u64 {
        let after = |step| {
            let mut next = self.clone();
            next.play(step);
            next.perft(depth - 1)
        };
        match depth {
            0 => 1,
            _ if self.ending().is_some() => 0,
            _ => self.steps(self.mover).map(after).sum(),
        }
    }
}
