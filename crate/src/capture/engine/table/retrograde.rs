//! Retrograde analysis: from the lost positions backwards, one ply at a time.

use super::grid::{Grid, PIECES, bits, step_cells, steps};
use super::index::Index;
use super::unmove::Flanks;

/// An entry below this is the plies to the end: odd for a win, even for a loss. Otherwise it is
/// this plus the number of moves that are not known to lose, and stays so if the game is drawn.
pub const OPEN: u8 = 128;

/// How many positions are taken back between two reports of progress.
const SLICE: usize = 1 << 16;

struct Solver<'a> {
    index: &'a Index,
    flanks: Flanks,
    entries: Vec<u8>,
    /// The positions that the ply in hand has settled.
    settled: Vec<Grid>,
}

/// The entries of the table. `progress` gets the share of them that has been worked through.
pub fn solve(index: &Index, mut progress: impl FnMut(f64)) -> Vec<u8> {
    let entries = Vec::with_capacity(index.len());
    let mut solver = Solver { index, flanks: Flanks::new(), entries, settled: Vec::new() };
    solver.start();
    let (mut plies, mut done) = (0, 0);
    let total = index.len() + solver.settled.len();
    while !solver.settled.is_empty() {
        plies += 1;
        for slice in std::mem::take(&mut solver.settled).chunks(SLICE) {
            progress(done as f64 / total as f64);
            slice.iter().for_each(|&grid| solver.take_back(grid, plies));
            done += slice.len();
        }
    }
    progress(1.0);
    solver.entries
}

impl Solver<'_> {
    /// Counts each position's moves, and finds those where the mover has already lost.
    fn start(&mut self) {
        self.index.placements().for_each(|grid| {
            let pieces = grid.mover.count_ones();
            if PIECES.contains(&pieces) {
                let moves = steps(grid.mover, grid.empty()).count_ones() as u8;
                self.entries.push(if moves == 0 { 0 } else { OPEN + moves });
                if moves == 0 {
                    self.settled.push(grid);
                }
            } else if pieces < *PIECES.start() {
                self.settled.push(grid);
            }
        });
    }

    /// Tells every entry with a move to `grid`, or to an image of it, that this move ends the game
    /// in `plies`. One winning move settles an entry; otherwise its last losing move does.
    #[inline]
    fn take_back(&mut self, grid: Grid, plies: u8) {
        let Self { index, flanks, entries, settled } = self;
        let symmetries = distinct_images(index, grid);
        let settles = if plies % 2 == 1 { u8::MAX } else { OPEN + 1 };
        flanks.for_each_past(grid, |taken, arrivals| {
            let before = Grid { mover: grid.waiter, waiter: grid.mover | taken };
            for symmetry in bits(index.canonizers(before.waiter) & symmetries) {
                let turned = index.turn(before, symmetry);
                let block = index.block(turned.waiter);
                for step in bits(steps(index.image(arrivals, symmetry), turned.empty())) {
                    let mover = turned.mover ^ step_cells(step);
                    let entry = &mut entries[block.entry(mover)];
                    if (OPEN..=settles).contains(entry) {
                        *entry = plies;
                        settled.push(Grid { mover, ..turned });
                    } else {
                        *entry -= u8::from(*entry > OPEN);
                    }
                }
            }
        });
    }
}

/// One symmetry for each different image of `grid`, so that no move is counted twice. When the
/// waiter is symmetric, several entries are images of each other; all but the least get none.
#[inline]
fn distinct_images(index: &Index, grid: Grid) -> u8 {
    let keep_waiter = index.canonizers(grid.waiter);
    if keep_waiter == 1 {
        return u8::MAX;
    }
    if bits(keep_waiter).any(|symmetry| index.image(grid.mover, symmetry) < grid.mover) {
        return 0;
    }
    let images: [Grid; 8] = std::array::from_fn(|symmetry| index.turn(grid, symmetry));
    (0..8).filter(|&at| !images[..at].contains(&images[at])).map(|at| 1 << at).sum()
}
