//! Contest boards in bulk, each in one `u64`.

const MARIA: u64 = 1 << 56;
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
    // No branch depends on a board, so the compiler turns this loop into SIMD.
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
        let wide = frontier | (frontier & !LAST_COLUMN) << 1 | (frontier & !FIRST_COLUMN) >> 1;
        let dropped = statues << 8;
        frontier = (wide | wide << 8 | wide >> 8) & !(statues | dropped);
        statues = dropped;
    }
    frontier
}
