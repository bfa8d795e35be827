//! Where each position is kept.
//!
//! A position is turned so that the waiter's pieces make the smallest number they can. Each such
//! canonical army has a block of entries, one for every army that fits on the other cells. The
//! positions one quiet move before a given one all have the same waiter, so they share a block.

use super::grid::{Grid, PIECES, bits, reflect, subsets};

/// How many armies there are, whatever their size.
pub const ARMIES: usize = 1 << 16;
/// The subsets of the cells that the smallest army leaves free.
const PACKED_ARMIES: usize = ARMIES >> *PIECES.start();

pub struct Index {
    /// By symmetry, the images of the low and of the high byte of an army.
    images: [[[u16; 256]; 2]; 8],
    /// By army, a bit for each symmetry that makes it canonical; none if it is not in the table.
    canonizers: Box<[u8; ARMIES]>,
    /// By canonical army, where its block starts.
    starts: Box<[u32; ARMIES]>,
    /// By a byte of free cells and a byte of pieces, the pieces with the other cells squeezed out.
    packed: Box<[[u8; 256]; 256]>,
    /// By packed army, how many smaller ones are in the table.
    ranks: Box<[u16; PACKED_ARMIES]>,
    len: usize,
}

/// The entries that share a waiter.
pub struct Block<'a> {
    start: usize,
    packed: [&'a [u8; 256]; 2],
    low_cells: u32,
    ranks: &'a [u16; PACKED_ARMIES],
}

/// An array on the heap. Its length in the type spares the bounds checks.
pub fn tabulate<T, const N: usize>(entry: impl FnMut(usize) -> T) -> Box<[T; N]> {
    (0..N).map(entry).collect::<Box<[T]>>().try_into().ok().expect("N entries were collected")
}

fn is_in_table(army: u16) -> bool {
    PIECES.contains(&army.count_ones())
}

fn pack(free: u8, pieces: u8) -> u8 {
    bits(free).enumerate().fold(0, |packed, (to, from)| packed | (pieces >> from & 1) << to)
}

impl Index {
    pub fn new() -> Self {
        use std::array::from_fn;
        let mut smaller = 0;
        let mut index = Self {
            images: from_fn(|symmetry| {
                from_fn(|half| from_fn(|byte| reflect((byte as u16) << (8 * half), symmetry)))
            }),
            canonizers: tabulate(|_| 0),
            starts: tabulate(|_| 0),
            packed: tabulate(|free| from_fn(|pieces| pack(free as u8, pieces as u8))),
            ranks: tabulate(|army| {
                let rank = smaller;
                smaller += u16::from(is_in_table(army as u16));
                rank
            }),
            len: 0,
        };
        for army in (0..=u16::MAX).filter(|&army| is_in_table(army)) {
            let images: [u16; 8] = from_fn(|symmetry| index.image(army, symmetry));
            let least = images.into_iter().fold(army, u16::min);
            index.canonizers[usize::from(army)] =
                images.iter().rev().fold(0, |set, &image| set << 1 | u8::from(image == least));
            if army == least {
                index.starts[usize::from(army)] = index.len as u32;
                // The last packed army fills the board, so it is too large to count.
                index.len += usize::from(index.ranks[(ARMIES >> army.count_ones()) - 1]);
            }
        }
        index
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn image(&self, army: u16, symmetry: usize) -> u16 {
        let [low, high] = &self.images[symmetry % 8];
        low[usize::from(army & 255)] | high[usize::from(army >> 8)]
    }

    #[inline]
    pub fn turn(&self, grid: Grid, symmetry: usize) -> Grid {
        Grid { mover: self.image(grid.mover, symmetry), waiter: self.image(grid.waiter, symmetry) }
    }

    /// A bit for each symmetry that makes `army` canonical; none if it is not in the table.
    #[inline]
    pub fn canonizers(&self, army: u16) -> u8 {
        self.canonizers[usize::from(army)]
    }

    /// The block of `waiter`, which is canonical.
    #[inline]
    pub fn block(&self, waiter: u16) -> Block<'_> {
        let free = (!waiter).to_le_bytes();
        Block {
            start: self.starts[usize::from(waiter)] as usize,
            packed: free.map(|byte| &self.packed[usize::from(byte)]),
            low_cells: free[0].count_ones(),
            ranks: &self.ranks,
        }
    }

    /// The entry for `grid`, whose armies are both in the table.
    pub fn entry(&self, grid: Grid) -> usize {
        let grid = self.turn(grid, self.canonizers(grid.waiter).trailing_zeros() as usize);
        self.block(grid.waiter).entry(grid.mover)
    }

    /// Every placement beside a canonical waiter, whatever the size of the mover's army.
    pub fn placements(&self) -> impl Iterator<Item = Grid> {
        (0..=u16::MAX)
            .filter(|&waiter| self.canonizers(waiter) & 1 == 1)
            .flat_map(|waiter| subsets(!waiter).map(move |mover| Grid { mover, waiter }))
    }

    /// The position of each entry, in order.
    pub fn grids(&self) -> impl Iterator<Item = Grid> {
        self.placements().filter(|grid| self.canonizers(grid.mover) != 0)
    }
}

impl Block<'_> {
    #[inline]
    pub fn entry(&self, mover: u16) -> usize {
        let low = usize::from(self.packed[0][usize::from(mover & 255)]);
        let high = usize::from(self.packed[1][usize::from(mover >> 8)]);
        self.start + usize::from(self.ranks[(high << self.low_cells | low) % PACKED_ARMIES])
    }
}
