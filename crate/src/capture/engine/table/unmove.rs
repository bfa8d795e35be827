//! Takes back captures: what the waiter's last move can have taken.

use super::grid::{Grid, SIZE, bits, line_through, reflect};
use super::index::{ARMIES, tabulate};
use crate::capture::{Axis, Line};

/// The symmetry that swaps rows with columns.
const TRANSPOSE: usize = 4;

/// By army and axis, the cells where the army would take a piece that had the line to itself.
/// On this board, no other capture exists.
pub struct Flanks(Box<[[u16; 2]; ARMIES]>);

/// One account of what the last move did along an axis.
#[derive(Clone, Copy, Default)]
struct Past {
    taken: u16,
    /// Where the move must have ended to take just that.
    targets: u16,
}

impl Flanks {
    pub fn new() -> Self {
        let in_line: [u16; 16] = std::array::from_fn(|own| {
            let takes = |&enemy: &u32| Line { own: own as u32, enemy }.captures(SIZE);
            [1, 2, 4, 8].into_iter().filter(takes).sum::<u32>() as u16 & !(own as u16)
        });
        let in_rows = |army: u16| {
            [0, 4, 8, 12].into_iter().map(|at| in_line[usize::from(army >> at & 15)] << at).sum()
        };
        Self(tabulate(|army| {
            let army = army as u16;
            [in_rows(army), reflect(in_rows(reflect(army, TRANSPOSE)), TRANSPOSE)]
        }))
    }

    /// Calls `visit` with each set of pieces that the last move can have taken, the empty one
    /// too, and the waiter's pieces that would have taken exactly those by arriving.
    #[inline]
    pub fn for_each_past(&self, grid: Grid, mut visit: impl FnMut(u16, u16)) {
        let (rows, row_count) = self.pasts(grid, Axis::Row);
        let (columns, column_count) = self.pasts(grid, Axis::Column);
        for row in &rows[..row_count] {
            for column in &columns[..column_count] {
                let arrivals = grid.waiter & row.targets & column.targets;
                if arrivals != 0 {
                    visit(row.taken | column.taken, arrivals);
                }
            }
        }
    }

    /// Taking nothing, then each possible victim: at most two beside each of three pairs.
    #[inline]
    fn pasts(&self, grid: Grid, axis: Axis) -> ([Past; 8], usize) {
        let mut pasts = [Past::default(); 8];
        let (mut count, mut quiet) = (1, u16::MAX);
        for bit in bits(self.0[usize::from(grid.waiter)][axis as usize]) {
            let line = line_through(axis, bit);
            pasts[count % 8] = Past { taken: 1 << bit, targets: line };
            count += usize::from(grid.mover & line == 0);
            // A move into this line would have taken the piece that still stands there.
            quiet &= if grid.mover & line == 1 << bit { !line } else { u16::MAX };
        }
        pasts[0] = Past { taken: 0, targets: quiet };
        (pasts, count)
    }
}
