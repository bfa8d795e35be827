//! Times the 4×4 table against plain value iteration, and checks that they agree everywhere.
//!
//! `cargo run --release --example table`. The baseline is as quick as the plain method allows: bit
//! boards, a byte for each position, no search for an index, and no second look at a solved
//! position. It has no symmetries and takes no move back.

use std::time::Instant;

use gridplay::Cell;
use gridplay::capture::engine::{Exact, Table};
use gridplay::capture::{Position, Side, Size};

const UNKNOWN: u8 = u8::MAX;

fn cells(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then_some(set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(cell)
    })
}

struct ValueIteration {
    /// Every set of 3 to 6 cells.
    armies: Vec<u16>,
    /// By army, its place in `armies`.
    numbers: Vec<u16>,
    neighbours: [u16; 16],
    /// By cell, the mover's, the enemy's and all cells of each capturing pattern that it is in.
    patterns: [Vec<[u16; 3]>; 16],
    /// The pairs of armies that do not overlap and are not solved yet, the mover first.
    open: Vec<(u16, u16)>,
    /// By pair of armies, the plies to the end.
    plies: Vec<u8>,
}

impl ValueIteration {
    fn new() -> Self {
        let armies: Vec<u16> =
            (0..=u16::MAX).filter(|army| (3..=6).contains(&army.count_ones())).collect();
        let mut numbers = vec![0; 1 << 16];
        for (number, &army) in armies.iter().enumerate() {
            numbers[usize::from(army)] = number as u16;
        }
        let neighbours = std::array::from_fn(|cell| {
            let distance = |to: usize| (cell % 4).abs_diff(to % 4) + (cell / 4).abs_diff(to / 4);
            (0..16).filter(|&to| distance(to) == 1).map(|to| 1 << to).sum()
        });
        let mut patterns: [Vec<_>; 16] = Default::default();
        for (first, stride) in (0..4).flat_map(|line| [(4 * line, 1), (line, 4)]) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|place| 1u16 << (first + place * stride));
            for (own, enemy) in [(a | b, c), (b | c, a), (b | c, d), (c | d, b)] {
                cells(own).for_each(|cell| patterns[cell].push([own, enemy, a | b | c | d]));
            }
        }
        let pairs = armies.iter().flat_map(|&own| armies.iter().map(move |&enemy| (own, enemy)));
        let open = pairs.filter(|(own, enemy)| own & enemy == 0).collect();
        let plies = vec![UNKNOWN; armies.len().pow(2)];
        Self { armies, numbers, neighbours, patterns, open, plies }
    }

    fn index(&self, own: u16, enemy: u16) -> usize {
        let number = |army: u16| usize::from(self.numbers[usize::from(army)]);
        number(enemy) * self.armies.len() + number(own)
    }

    /// The plies to the end after each move.
    fn replies(&self, own: u16, enemy: u16) -> impl Iterator<Item = u8> {
        cells(own).flat_map(move |from| {
            cells(self.neighbours[from] & !(own | enemy)).map(move |to| {
                let own = own ^ 1 << from ^ 1 << to;
                let matching = self.patterns[to]
                    .iter()
                    .filter(|&&[pair, victim, line]| own & line == pair && enemy & line == victim);
                let enemy = matching.fold(enemy, |left, [_, victim, _]| left & !victim);
                if enemy.count_ones() < 3 { 0 } else { self.plies[self.index(enemy, own)] }
            })
        })
    }

    /// Sweep `n` solves the positions that end in `n` plies, until one solves nothing.
    fn solve(&mut self) {
        let mut open = std::mem::take(&mut self.open);
        for sweep in 0.. {
            let before = open.len();
            open.retain(|&(own, enemy)| {
                let is_solved = match sweep % 2 {
                    1 => self.replies(own, enemy).any(|plies| plies == sweep - 1),
                    _ => self.replies(own, enemy).all(|plies| plies < sweep && plies % 2 == 1),
                };
                if is_solved {
                    let index = self.index(own, enemy);
                    self.plies[index] = sweep;
                }
                !is_solved
            });
            if open.len() == before {
                return;
            }
        }
    }

    /// Checks `table` on every position but those where the End rule finds the waiter blocked.
    fn check(&self, table: &Table) -> usize {
        let place = |position: &mut Position, army, side| {
            for cell in cells(army) {
                position.put(Cell::new(cell as u8 % 4 + 1, cell as u8 / 4 + 1), Some(side));
            }
        };
        let mut checked = 0;
        for &enemy in &self.armies {
            let mut blue_alone = Position::empty(Size::new(4).expect("4 is a size"));
            place(&mut blue_alone, enemy, Side::Blue);
            for &own in self.armies.iter().filter(|&own| own & enemy == 0) {
                let mut position = blue_alone.clone();
                place(&mut position, own, Side::Red);
                let expected = match self.plies[self.index(own, enemy)] {
                    _ if position.steps(Side::Blue) == 0 => continue,
                    UNKNOWN => Exact::Draw,
                    plies if plies % 2 == 1 => Exact::Win(plies),
                    plies => Exact::Loss(plies),
                };
                assert_eq!(table.value(&position), Some(expected), "{:?}", position.rows());
                checked += 1;
            }
        }
        checked
    }
}

fn main() {
    let start = Instant::now();
    let table = Table::build(|_| {});
    let retrograde = start.elapsed().as_secs_f64();
    println!("retrograde analysis    {retrograde:6.2} s  {:?}", table.totals());

    let start = Instant::now();
    let mut baseline = ValueIteration::new();
    baseline.solve();
    let plain = start.elapsed().as_secs_f64();
    println!("plain value iteration  {plain:6.2} s  {:.0} times as long", plain / retrograde);
    println!("they agree on {} positions", baseline.check(&table));
}
