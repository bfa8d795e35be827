//! Samples of a game's values, and the moves that changed its result.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::node::Node;
use super::{Engine, Game, Limit, Memory, PositionValue};
use crate::capture::Side;

/// The position after a number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ReviewedStep {
    /// How many moves have been played.
    pub step: u32,
    /// The position, seen by red.
    pub value: PositionValue,
    /// Whether the results before and after the last of those moves are both proved, and differ.
    pub changed: bool,
}

impl Engine<'_> {
    /// Reviews those of `steps` that the game has, searching each to `limit`. If they are more than
    /// `samples`, it takes that many, evenly spread, with the first and the last among them.
    /// `progress` gets numbers that rise to 1.
    pub fn review(
        self,
        game: &Game,
        steps: RangeInclusive<usize>,
        samples: usize,
        limit: Limit,
        mut progress: impl FnMut(f64),
    ) -> Vec<ReviewedStep> {
        let (first, last) = (*steps.start(), game.moves.len().min(*steps.end()));
        let count = (last + 1).saturating_sub(first).min(samples.max(2));
        let (mut node, mut played) = (Node::new(&game.start), 0);
        let mut memory = Memory::for_one(limit);
        let mut value_at = |step: usize| {
            game.moves[played..step].iter().for_each(|&mv| _ = node.play(mv));
            played = step;
            let value = self.analyze_with(&mut memory, &node.position, limit).value;
            if node.position.to_move() == Side::Red { value } else { value.reversed() }
        };

        let mut review: Vec<ReviewedStep> = Vec::new();
        for sample in 0..count as u64 {
            let step =
                first + ((last - first) as u64 * sample / (count as u64 - 1).max(1)) as usize;
            let before = match review.last() {
                Some(previous) if previous.step as usize + 1 == step => previous.value.result,
                _ => step.checked_sub(1).and_then(|step| value_at(step).result),
            };
            let value = value_at(step);
            let changed = before.zip(value.result).is_some_and(|(before, after)| before != after);
            review.push(ReviewedStep { step: step as u32, value, changed });
            progress(review.len() as f64 / count as f64);
        }
        review
    }
}
