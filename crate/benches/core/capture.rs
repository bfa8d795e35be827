//! The capture game beside a contest solution on arrays.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use gridplay::capture::{Move, Position, Rules, Size, print};
use gridplay::{Cell, Lang, Random, apply_moves};

/// A random game on the 10×10 board that is still going after `length` moves.
fn game(length: usize) -> String {
    let start = Position::start(Size::new(10).unwrap());
    let (mut position, mut moves, mut random) = (start.clone(), Vec::new(), Random::new(1));
    while moves.len() < length {
        let from = Cell::new(1 + random.below(10) as u8, 1 + random.below(10) as u8);
        let &(right, down) = random.pick(&[(0, -1), (-1, 0), (1, 0), (0, 1)]).unwrap();
        let mv = Move { from, to: from.offset(right, down) };
        if position.check(mv, Rules::default()).is_ok() {
            let mut next = position.clone();
            next.play(mv, Rules::default()).unwrap();
            if next.ending().is_none() {
                position = next;
                moves.push(mv);
            }
        }
    }
    print(&start, &moves)
}

/// Cells from 1, inside a frame of zero bytes.
type Grid = [[u8; 12]; 12];

/// Makes the capture, if there is one, on the line whose cells `at` gives. Returns its size.
fn take(grid: &mut Grid, n: usize, own: u8, at: impl Fn(usize) -> (usize, usize)) -> usize {
    let (mut mine, mut theirs, mut runs, mut blocks, mut previous) = (0, 0, 0, 0, b'.');
    for (row, col) in (1..=n).map(&at) {
        let cell = grid[row][col];
        if cell != b'.' {
            *(if cell == own { &mut mine } else { &mut theirs }) += 1;
            runs += usize::from(cell != previous);
            blocks += usize::from(previous == b'.');
        }
        previous = cell;
    }
    let counts = mine == n - 2 && theirs == 1 || n > 4 && mine == n - 3 && theirs <= 2;
    if !counts || runs != 2 || blocks != 1 {
        return 0;
    }
    for (row, col) in (1..=n).map(&at) {
        if grid[row][col] != own {
            grid[row][col] = b'.';
        }
    }
    theirs
}

fn can_step(grid: &Grid, n: usize, side: u8) -> bool {
    (1..=n).any(|row| {
        (1..=n).any(|col| {
            grid[row][col] == side
                && [grid[row - 1][col], grid[row + 1][col], grid[row][col - 1], grid[row][col + 1]]
                    .contains(&b'.')
        })
    })
}

/// The judge's output for a clean contest input.
fn arrays(text: &str) -> String {
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, count) = (next(), next());
    let mut grid = Grid::default();
    for (row, cells) in grid.iter_mut().enumerate().skip(1).take(n) {
        for (col, cell) in cells.iter_mut().enumerate().skip(1).take(n) {
            let is_border = row == 1 || row == n || col == 1 || col == n;
            *cell = if is_border { b"hl"[usize::from(col > n / 2)] } else { b'.' };
        }
    }
    let (mut pieces, mut head) = ([2 * n - 2; 2], "1\n");
    for turn in 0..count {
        let (a, b, c, d, own) = (next(), next(), next(), next(), b"hl"[turn % 2]);
        let is_step = a.max(b).max(c).max(d) <= n && a.abs_diff(c) + b.abs_diff(d) == 1;
        if !is_step || grid[b][a] != own || grid[d][c] != b'.' {
            return "0\n".to_owned();
        }
        (grid[b][a], grid[d][c]) = (b'.', own);
        pieces[1 - turn % 2] -=
            take(&mut grid, n, own, |col| (d, col)) + take(&mut grid, n, own, |row| (row, c));
        let blocked = b"hl".iter().position(|&side| !can_step(&grid, n, side));
        if let Some(loser) = blocked.or(pieces.iter().position(|&left| left <= n / 2)) {
            head = ["2\nblue\n", "2\nred\n"][loser];
            break;
        }
    }
    let rows = grid[1..=n].iter().map(|row| String::from_utf8_lossy(&row[1..=n]) + "\n");
    head.to_owned() + &rows.collect::<String>()
}

pub fn moves(criterion: &mut Criterion) {
    let play = |text: &str| apply_moves(text, Rules::default(), Lang::En).unwrap().output;
    let mut group = criterion.benchmark_group("apply_moves");
    group.sampling_mode(SamplingMode::Flat);
    for length in [10_000, 100_000, 1_000_000] {
        let text = game(length);
        assert_eq!(play(&text), arrays(&text));
        group.throughput(Throughput::Elements(length as u64));
        for (name, play) in [("gridplay", play as fn(&str) -> _), ("arrays", arrays)] {
            group.bench_function(BenchmarkId::new(name, length), |bencher| {
                bencher.iter(|| play(black_box(&text)));
            });
        }
    }
}
