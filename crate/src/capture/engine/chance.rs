//! How much work a side is from a capture in one line.
//!
//! A capture needs a run of N−3 pieces, far more than a search can see being built. So this counts
//! the steps that would build one. The count is 1 just when a capture can be made at once.

/// The steps charged for an enemy piece that is in the way. It will not leave to oblige.
const SPOILER_STEPS: u32 = 3;

/// One side's pieces in each row, or in each column, from 1. Those off the board are empty.
pub type Lines = [u32; 34];

/// A capture that could be prepared.
#[derive(Clone, Copy)]
pub struct Chance {
    pub steps: u32,
    /// The bit of the enemy piece that the run would touch.
    pub victim: u32,
}

/// One side's view of the rows, or of the columns.
pub struct Attack<'a> {
    pub own: &'a Lines,
    pub enemy: &'a Lines,
    pub size: u32,
}

/// The shortest run that captures.
pub fn run_length(size: u32) -> u32 {
    (size - 3).max(2)
}

impl Attack<'_> {
    /// The nearest capture in `line`, if it takes fewer steps than `enough`.
    #[inline]
    pub fn chance(&self, line: usize, mut enough: u32) -> Option<Chance> {
        let (length, enemy) = (run_length(self.size), self.enemy[line]);
        // Only a piece near an end leaves room for the run. Of those, the innermost would touch it.
        let board = u32::MAX >> (32 - self.size);
        let (low, high) = (enemy & board >> length, enemy & board << length);
        let mut best = None;
        let mut consider = |victim: u32, outer: u32, run: u32, longer: u32| {
            let steps = self.steps(line, victim, outer, [run, longer & board], enough);
            if steps < enough {
                (best, enough) = (Some(Chance { steps, victim }), steps);
            }
        };
        if low != 0 {
            let victim = 1 << low.ilog2();
            let run = (victim << 1) * ((1 << length) - 1);
            consider(victim, victim >> 1, run, run | run << 1);
        }
        if high != 0 {
            let victim = 1 << high.trailing_zeros();
            let run = victim - (victim >> length);
            consider(victim, victim << 1, run, run | run >> 1);
        }
        best
    }

    /// The steps that take `victim`, and any piece on the `outer` cell beside it, with `run` or
    /// with the one that is a piece `longer`. It gives up at `enough`.
    #[inline]
    fn steps(
        &self,
        line: usize,
        victim: u32,
        outer: u32,
        [run, longer]: [u32; 2],
        enough: u32,
    ) -> u32 {
        let (own, enemy) = (self.own[line], self.enemy[line]);
        let has_variants = self.size > 4;
        let victims = if has_variants { victim | outer & enemy } else { victim };
        let clearing = SPOILER_STEPS * (enemy & !victims).count_ones();
        if clearing >= enough {
            return clearing;
        }
        let steps = self.build(line, run, enough - clearing);
        // The longer run takes one piece only, and is nearer only if the line has much of it.
        let may_be_longer = has_variants && victims == victim && (own & !run != 0 || own == run);
        let other = if may_be_longer { self.build(line, longer, enough - clearing) } else { steps };
        clearing + steps.min(other)
    }

    /// The steps until `run` is all that the side has in the line. Each empty cell is filled by the
    /// nearest piece, though that may be nearest to another too. It gives up at `enough`.
    #[inline]
    fn build(&self, line: usize, run: u32, enough: u32) -> u32 {
        let (strays, holes) = (self.own[line] & !run, run & !self.own[line]);
        let mut steps = strays.count_ones();
        if holes == 0 {
            // A run that already stands takes nothing until a piece leaves and returns.
            return steps + 2;
        }
        let mut holes = holes & !(strays << 1 | strays >> 1);
        let (mut distance, mut reach) = (0, 0);
        while holes != 0 && steps < enough {
            steps += holes.count_ones();
            distance += 1;
            let across =
                self.own[line.saturating_sub(distance)] | self.own[(line + distance).min(33)];
            reach = reach << 1 | reach >> 1 | across;
            holes &= !reach;
        }
        steps
    }

    /// How many ways the enemy has to spoil `chance` in `line` with one step: its victim can leave
    /// the line, or another piece can enter.
    #[inline]
    pub fn parries(&self, line: usize, chance: Chance) -> u32 {
        let board = u32::MAX >> (32 - self.size);
        let empty = |line: usize| {
            let is_on_board = (1..=self.size as usize).contains(&line);
            if is_on_board { board & !self.own[line] & !self.enemy[line] } else { 0 }
        };
        let exits =
            [line - 1, line + 1].map(|beside| u32::from(empty(beside) & chance.victim != 0));
        let entries = (self.enemy[line - 1] | self.enemy[line + 1]) & empty(line);
        exits[0] + exits[1] + entries.count_ones()
    }
}
