//! What the library makes of a puzzle, for holding against a reference or the judges' cases.

use gridplay::capture::{Position, Rules};
use gridplay::statues::{Verdict, parse};
use gridplay::{Cell, Lang, solve_statues};

use crate::reference::statues::Puzzle;
use crate::reference::{Spot, cell};

pub fn cells(spots: &[Spot]) -> Vec<Cell> {
    spots.iter().copied().map(cell).collect()
}

/// Checks both ways to the answer, and returns whether Maria wins.
pub fn agrees(puzzle: &Puzzle) -> bool {
    let (text, route) = (puzzle.text(), cells(&puzzle.route()));
    let expected =
        if route.is_empty() { (Verdict::Lose, "LOSE\n") } else { (Verdict::Win, "WIN\n") };
    let result = solve_statues(&text, Lang::En).unwrap();
    assert_eq!(((result.verdict, result.output), &result.route), (expected, &route), "{text}");
    let solution = parse(&text).unwrap().board.solve();
    assert_eq!((solution.verdict(), solution.route()), (expected.0, route), "{text}");
    expected.0 == Verdict::Win
}

/// How many sequences of `depth` moves there are.
pub fn perft(position: &Position, depth: usize) -> u64 {
    let after = |mv| {
        let mut next = position.clone();
        next.play(mv, Rules::default()).unwrap();
        perft(&next, depth - 1)
    };
    if depth == 0 { 1 } else { position.moves().map(after).sum() }
}
