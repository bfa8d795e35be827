//! Statues beside the searches that write-ups teach.

use std::collections::VecDeque;
use std::hint::black_box;

use criterion::{Criterion, Throughput};
use gridplay::statues::{Board, solve_batch};
use gridplay::{Cell, Lang, Random, solve_statues};

const BOARDS: usize = 1000;

type Grid = [[bool; 8]; 8];

/// Contest boards with 5 to 40 statues in a hundred cells.
fn boards() -> Vec<u64> {
    let mut random = Random::new(1);
    let board = |_| {
        let percent = 5 + random.below(36);
        let bits = (0..64).fold(0, |bits, _| bits << 1 | u64::from(random.chance(percent)));
        bits & !(1 << 56 | 1 << 7)
    };
    (0..BOARDS).map(board).collect()
}

/// The cells that Maria can step to and survive in, with `drops` drops done.
fn steps(
    grid: &Grid,
    row: usize,
    col: usize,
    drops: usize,
) -> impl Iterator<Item = (usize, usize)> {
    let is_free = move |row: usize, col: usize, drops| row < drops || !grid[row - drops][col];
    (0..9)
        .map(move |way| ((row + way / 3).wrapping_sub(1), (col + way % 3).wrapping_sub(1)))
        .filter(move |&(row, col)| {
            row < 8 && col < 8 && is_free(row, col, drops) && is_free(row, col, drops + 1)
        })
}

fn depth_first(grid: &Grid, row: usize, col: usize, turn: usize) -> bool {
    turn == 7 || steps(grid, row, col, turn).any(|(row, col)| depth_first(grid, row, col, turn + 1))
}

/// Text in, route out.
fn breadth_first(text: &str) -> Vec<Cell> {
    let mut grid = Grid::default();
    for (row, line) in grid.iter_mut().zip(text.split_ascii_whitespace()) {
        for (cell, byte) in row.iter_mut().zip(line.bytes()) {
            *cell = byte == b'S';
        }
    }
    let mut came_from = [[[None::<(u8, u8)>; 8]; 8]; 17];
    let mut queue = VecDeque::with_capacity(64);
    queue.push_back((0, 7, 0));
    while let Some((turn, row, col)) = queue.pop_front() {
        if (row, col) == (0, 7) {
            let mut route = vec![Cell::new(8, 1); turn + 1];
            for turn in (1..=turn).rev() {
                let Cell { col, row } = route[turn];
                let (row, col) = came_from[turn][row as usize - 1][col as usize - 1].unwrap();
                route[turn - 1] = Cell::new(col + 1, row + 1);
            }
            return route;
        }
        for (to_row, to_col) in steps(&grid, row, col, turn) {
            let seen = &mut came_from[turn + 1][to_row][to_col];
            if seen.is_none() {
                *seen = Some((row as u8, col as u8));
                queue.push_back((turn + 1, to_row, to_col));
            }
        }
    }
    Vec::new()
}

pub fn batch(criterion: &mut Criterion) {
    let boards = boards();
    let grid = |bits: &u64| {
        std::array::from_fn(|row| std::array::from_fn(|col| bits >> (8 * row + col) & 1 == 1))
    };
    let grids: Vec<Grid> = boards.iter().map(grid).collect();
    let search = |grids: &[Grid]| -> Vec<u8> {
        grids.iter().map(|grid| depth_first(grid, 7, 0, 0).into()).collect()
    };
    let mut verdicts = vec![0; BOARDS];
    solve_batch(&boards, &mut verdicts);
    assert_eq!(verdicts, search(&grids));

    let mut group = criterion.benchmark_group("solve_batch, 1000 boards");
    group.throughput(Throughput::Elements(BOARDS as u64));
    group.bench_function("gridplay", |bencher| {
        bencher.iter(|| solve_batch(black_box(&boards), black_box(&mut verdicts)));
    });
    group.bench_function("depth-first", |bencher| bencher.iter(|| search(black_box(&grids))));
}

pub fn text(criterion: &mut Criterion) {
    let print = |bits| Board::from_bits(bits).unwrap().to_string();
    let texts: Vec<String> = boards().into_iter().map(print).collect();
    let solve = |text: &str| solve_statues(text, Lang::En).unwrap().route;
    for text in &texts {
        assert_eq!(solve(text), breadth_first(text));
    }

    let mut group = criterion.benchmark_group("solve_statues, 1000 boards");
    group.throughput(Throughput::Elements(BOARDS as u64));
    for (name, solve) in [("gridplay", solve as fn(&str) -> _), ("breadth-first", breadth_first)] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| texts.iter().map(|text| solve(black_box(text)).len()).sum::<usize>());
        });
    }
}
