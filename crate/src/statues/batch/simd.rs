//! Sixteen contest boards at once with wasm SIMD: a vector holds one row of each, a byte a board.
//!
//! Here the statues stand still, and Maria rises a row after each step. So the cells that are free
//! are the same on every turn, and she has won once she is above the top row.

use std::arch::wasm32::*;
use std::array::from_fn;

/// The verdicts of `boards`, as [`solve_batch`](super::solve_batch) gives them.
#[inline(always)]
pub fn solve(boards: &[u64; 16]) -> [u8; 16] {
    let pairs = from_fn(|pair| u64x2(boards[2 * pair], boards[2 * pair + 1]));
    let statues = interleave(interleave(interleave(interleave(pairs))));

    let nowhere = u8x16_splat(0);
    let mut frontier = [nowhere; 10];
    frontier[7] = v128_andnot(u8x16_splat(1), statues[7]);
    let (mut on_top, mut below_top) = (nowhere, nowhere);
    // A loop over the turns would keep the rows in memory. Written out, they stay in registers.
    macro_rules! play {
        ($($turn:literal)*) => {$(
            advance::<$turn>(&mut frontier, &statues);
            (on_top, below_top) = (v128_or(on_top, frontier[0]), v128_or(below_top, frontier[1]));
        )*};
    }
    play!(1 2 3 4 5 6 7);
    let escapes = v128_or(on_top, v128_andnot(widen(below_top), statues[0]));
    let verdicts = u8x16_min(escapes, u8x16_splat(1));
    let halves = [u64x2_extract_lane::<0>(verdicts), u64x2_extract_lane::<1>(verdicts)];
    (u128::from(halves[1]) << 64 | u128::from(halves[0])).to_le_bytes()
}

/// Plays turn `TURN` on the rows that she can be in. `frontier` has two empty rows below the board.
#[inline(always)]
fn advance<const TURN: usize>(frontier: &mut [v128; 10], statues: &[v128; 8]) {
    for row in 7usize.saturating_sub(2 * TURN)..8 - TURN {
        let tall = v128_or(frontier[row], v128_or(frontier[row + 1], frontier[row + 2]));
        frontier[row] = v128_andnot(widen(tall), v128_or(statues[row], statues[row + 1]));
    }
    frontier[8 - TURN] = u8x16_splat(0);
}

/// A perfect shuffle of 128 bytes. Four of them turn sixteen boards into eight rows.
#[inline(always)]
fn interleave(vectors: [v128; 8]) -> [v128; 8] {
    from_fn(|index| {
        let (a, b) = (vectors[index / 2], vectors[index / 2 + 4]);
        if index % 2 == 0 {
            u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b)
        } else {
            u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b)
        }
    })
}

/// Adds the cells to the left and the right. x86 cannot shift bytes, so this shifts pairs of them.
#[inline(always)]
fn widen(cells: v128) -> v128 {
    let seven_columns = u8x16_splat(0x7f);
    let left = v128_and(u16x8_shr(cells, 1), seven_columns);
    let right = u16x8_shl(v128_and(cells, seven_columns), 1);
    v128_or(cells, v128_or(left, right))
}
