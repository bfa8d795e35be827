//! The few steps of a trace that a picture has room for.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Method, PruneReason, Trace};
use crate::statues::Board;

/// At most `most` of `steps`, in order, or all of them if they are so few. The trace must have
/// all of `steps`.
///
/// First come both ends, the step that is `wanted`, and the first to give up a state for each
/// reason. The rest are spread evenly between those.
pub fn key_steps(
    board: &Board,
    method: Method,
    steps: RangeInclusive<usize>,
    wanted: usize,
    most: usize,
) -> Vec<usize> {
    let mut keys = vec![*steps.start(), *steps.end()];
    keys.extend(steps.contains(&wanted).then_some(wanted));
    let (mut trace, mut reasons) = (Trace::new(board.clone(), method), Vec::<PruneReason>::new());
    for step in steps {
        for pruned in trace.seek(step).pruned {
            if !reasons.contains(&pruned.reason) {
                reasons.push(pruned.reason);
                keys.push(step);
            }
        }
    }
    let mut keys: BTreeSet<usize> = keys.into_iter().take(most).collect();
    while keys.len() < most {
        let gaps = keys.iter().zip(keys.iter().skip(1));
        match gaps.min_by_key(|&(from, to)| std::cmp::Reverse(to - from)) {
            Some((from, to)) if to - from > 1 => keys.insert(from + (to - from) / 2),
            _ => break,
        };
    }
    keys.into_iter().collect()
}
