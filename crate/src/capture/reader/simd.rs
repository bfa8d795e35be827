//! A line of four plain numbers, read at once with wasm SIMD.

use std::arch::wasm32::*;

use super::quick::{MoveLine, first_break};
use crate::text::{Span, line_end};

/// Where a line's digits are. Each number has one or two, so there are sixteen such shapes.
#[derive(Clone, Copy)]
struct Shape {
    /// A bit for each of the three spaces, and one for the end of the line.
    gaps: u32,
    /// The places of each number's tens and units, a byte each.
    places: u64,
}

/// A hash on which no two shapes agree, as the making of [`SHAPES`] checks.
const fn slot(gaps: u32) -> usize {
    (gaps.wrapping_mul(0x0683_9eb9) >> 27) as usize
}

/// A place outside the vector reads as 0.
const NOWHERE: u64 = 0xff;

static SHAPES: [Shape; 32] = {
    let mut shapes = [Shape { gaps: 0, places: 0 }; 32];
    let mut long_numbers = 0;
    while long_numbers < 16 {
        let (mut gaps, mut places, mut start, mut number) = (0, 0, 0, 0);
        while number < 4 {
            let units = start + (long_numbers >> number & 1);
            let tens = if units > start { start } else { NOWHERE };
            places |= (tens | units << 8) << (16 * number);
            gaps |= 2 << units;
            (start, number) = (units + 2, number + 1);
        }
        assert!(shapes[slot(gaps)].gaps == 0);
        shapes[slot(gaps)] = Shape { gaps, places };
        long_numbers += 1;
    }
    shapes
};

/// `a b c d` in one- or two-digit numbers, with no branch that depends on which, and perhaps a
/// `//` comment.
#[inline(always)]
pub fn plain(text: &str, start: usize) -> Option<MoveLine> {
    let window: &[u8; 16] = text.as_bytes().get(start..)?.first_chunk()?;
    let word = u128::from_le_bytes(*window);
    let line = u64x2(word as u64, (word >> 64) as u64);
    let first_break = first_break(window)?;
    let (end, next) = match &window[first_break..] {
        [b'\n', ..] => (first_break, start + first_break + 1),
        [b'\r', b'\n', ..] => (first_break, start + first_break + 2),
        _ => {
            let end = (places(u8x16_eq(line, u8x16_splat(b'/'))) >> 1).trailing_zeros() as usize;
            let [b' ', b'/', b'/', ..] = window.get(end..)? else { return None };
            (end, line_end(text, start + end) + 1)
        }
    };

    let digits = u8x16_sub(line, u8x16_splat(b'0'));
    let gaps = places(u8x16_gt(digits, u8x16_splat(9))) & ((2 << end) - 1);
    let spaces = places(u8x16_eq(line, u8x16_splat(b' ')));
    let shape = SHAPES[slot(gaps)];
    if gaps != shape.gaps || gaps & !spaces & !(1 << end) != 0 {
        return None;
    }
    // Each lane has the tens below the units, and the product has ten of one and the other above.
    let pairs = u8x16_swizzle(digits, u64x2_splat(shape.places));
    let values = u16x8_shr(u16x8_mul(pairs, u16x8_splat(10 << 8 | 1)), 8);
    let values = u32x4_extract_lane::<0>(u8x16_narrow_i16x8(values, values));
    Some((values.to_le_bytes(), Span::new(start, start + end), next))
}

/// A bit for each byte that a comparison has found.
#[inline(always)]
fn places(found: v128) -> u32 {
    u8x16_bitmask(found).into()
}
