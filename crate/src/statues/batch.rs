//! Contest boards, each in one `u64`: verdicts in bulk, and the route of one.

#[cfg(target_feature = "simd128")]
mod simd;

use crate::Cell;

const MARIA: u64 = 1 << 56;
const ANNA: u64 = 1 << 7;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// Writes 1 for each board that Maria wins and 0 for each that she loses.
///
/// Bit `8 * (row - 1) + (col - 1)` of a board is a statue. A statue on Maria loses.
///
/// ```
/// // An empty board, then:  S S . .
/// //                        M . . .
/// let mut verdicts = [9; 2];
/// gridplay::statues::solve_batch(&[0, 0b11 << 48], &mut verdicts);
/// assert_eq!(verdicts, [1, 0]);
/// ```
pub fn solve_batch(boards: &[u64], verdicts: &mut [u8]) {
    #[cfg(target_feature = "simd128")]
    let (boards, verdicts) = {
        let mut done = 0;
        for (boards, verdicts) in boards.as_chunks().0.iter().zip(verdicts.as_chunks_mut().0) {
            *verdicts = simd::solve(boards);
            done += boards.len();
        }
        (&boards[done..], &mut verdicts[done..])
    };
    // No branch depends on a board, so natively the compiler turns this loop into SIMD.
    for (&board, verdict) in boards.iter().zip(verdicts) {
        *verdict = u8::from(survivors(board) != 0);
    }
}

/// Where Maria can be after seven turns. Only the top row's statues are left by then, on the
/// bottom row, so a Maria who is still alive stays put once and has won.
#[inline(always)]
fn survivors(mut statues: u64) -> u64 {
    let mut frontier = MARIA & !statues;
    for _ in 0..7 {
        frontier = advance(frontier, &mut statues);
    }
    frontier
}

/// [`Solution::route`](super::Solution::route) for a contest board, with no set on the heap.
pub(super) fn contest_route(mut statues: u64) -> Vec<Cell> {
    // The statues are gone after eight turns, and no cell is over seven steps from Anna.
    let mut frontiers = [MARIA; 16];
    let mut turns = 0;
    while frontiers[turns] & ANNA == 0 {
        frontiers[turns + 1] = advance(frontiers[turns], &mut statues);
        turns += 1;
        if frontiers[turns] == 0 {
            return Vec::new();
        }
    }
    let corridor = &mut frontiers[..=turns];
    corridor.iter_mut().rfold(ANNA, |onward, cells| {
        *cells &= onward;
        spread(*cells)
    });
    let mut reach = MARIA;
    let first_in_reach = |cells: &u64| {
        let index = (cells & reach).trailing_zeros() as u8;
        reach = spread(1 << index);
        Cell::new(index % 8 + 1, index / 8 + 1)
    };
    corridor.iter().map(first_in_reach).collect()
}

/// Plays one turn. Anna needs no care here: nothing ever lands on the top row.
#[inline(always)]
fn advance(frontier: u64, statues: &mut u64) -> u64 {
    let before = *statues;
    *statues <<= 8;
    spread(frontier) & !(before | *statues)
}

#[inline(always)]
fn spread(cells: u64) -> u64 {
    let wide = cells | (cells & !LAST_COLUMN) << 1 | (cells & !FIRST_COLUMN) >> 1;
    wide | wide << 8 | wide >> 8
}
