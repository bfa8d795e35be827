//! A contest solution of Statues by depth-first search. Its argument plants a bug.

use std::io::read_to_string;

struct Solver {
    grid: Vec<Vec<u8>>,
    bug: String,
    seen: [[[bool; 8]; 8]; 9],
}

impl Solver {
    fn statue(&self, row: i32, col: i32, time: i32) -> bool {
        let start = row - if self.bug == "falls-twice" { 2 * time } else { time };
        start >= 0 && b"S#".contains(&self.grid[start as usize][col as usize])
    }

    fn survives(&mut self, row: i32, col: i32, time: i32) -> bool {
        if time == if self.bug == "stops-early" { 6 } else { 8 } {
            return true;
        }
        if std::mem::replace(&mut self.seen[time as usize][row as usize][col as usize], true) {
            return false;
        }
        let width = if self.bug == "narrow" { 4 } else { 8 };
        for (down, right) in (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right))) {
            let skipped = match self.bug.as_str() {
                "no-stay" => (down, right) == (0, 0),
                "no-down-left" => (down, right) == (1, -1),
                "no-down" => (down, right) == (1, 0),
                _ => false,
            };
            let (r, c) = (row + down, col + right);
            if skipped || !(0..8).contains(&r) || !(0..width).contains(&c) {
                continue;
            }
            let hit = self.statue(r, c, time + 1) && self.bug != "ignores-fall";
            if !self.statue(r, c, time) && !hit && self.survives(r, c, time + 1) {
                return true;
            }
        }
        false
    }
}

fn main() {
    let text = read_to_string(std::io::stdin()).unwrap();
    let grid = text.split_whitespace().map(|row| row.bytes().collect()).collect();
    let bug = std::env::args().nth(1).unwrap_or_default();
    let mut solver = Solver { grid, bug, seen: Default::default() };
    let wins = solver.survives(7, 0, 0);
    match solver.bug.as_str() {
        "baekjoon" => println!("{}", u8::from(wins)),
        "untidy" => print!("{} \t\r\n\r\n", if wins { "WIN" } else { "LOSE" }),
        "panics" if text.matches('S').count() > 9 => panic!("too many statues"),
        _ => println!("{}", if wins { "WIN" } else { "LOSE" }),
    }
}
