//! Frontiers, safe cells, flips and route counts against brute force.

use gridplay::statues::{Board, CellSet, Safety, count_routes, flips, parse};
use gridplay::{Cell, Random};

use crate::reference::statues::Puzzle;
use crate::reference::{Spot, cell};

/// Many small boards, a third of them with the usual corners, then the widest and the tallest.
fn puzzles(seed: u64, small: usize) -> impl Iterator<Item = (Puzzle, Board)> {
    let mut random = Random::new(seed);
    (0..small + 12).map(move |index| {
        let mut side = |most| 2 + random.below(most) as i32;
        let (width, height) = match index % 2 {
            _ if index < small => (side(8), side(8)),
            0 => (64, side(3)),
            _ => (side(3), 64),
        };
        let mut puzzle = Puzzle::random(width, height, &mut random);
        if index % 3 == 0 {
            puzzle = Puzzle::empty(width, height).scatter(&mut random);
        }
        if index % 6 == 0 {
            puzzle.toggle(puzzle.anna);
        }
        let board = parse(&puzzle.text()).unwrap().board;
        (puzzle, board)
    })
}

fn assert_holds(set: &CellSet, puzzle: &Puzzle, is_member: impl Fn(Spot) -> bool) {
    let expected: Vec<Cell> = puzzle.spots().filter(|&spot| is_member(spot)).map(cell).collect();
    assert_eq!(set.iter().collect::<Vec<_>>(), expected, "\n{}", puzzle.text());
    assert_eq!(set.len() as usize, expected.len());
}

#[test]
fn frontiers_hold_every_cell_maria_can_be_in() {
    for (puzzle, board) in puzzles(1, 2000) {
        let (solution, turns) = (board.solve(), puzzle.search(puzzle.maria, 0));
        assert_eq!(solution.frontiers().len(), turns.len());
        for (frontier, turn) in solution.frontiers().iter().zip(turns) {
            assert_holds(frontier, &puzzle, |spot| turn.iter().any(|found| found.0 == spot));
        }
    }
}

#[test]
fn safe_cells_are_those_from_which_a_search_wins() {
    for (puzzle, board) in puzzles(2, 600) {
        let safety = Safety::new(&board);
        for drops in (0..puzzle.height + 3).step_by(1 + puzzle.height as usize / 10) {
            assert_holds(safety.at(drops as usize), &puzzle, |spot| {
                !puzzle.has_statue(spot, drops) && puzzle.wins_from(spot, drops)
            });
        }
    }
}

#[test]
fn flips_are_the_cells_where_one_statue_changes_the_verdict() {
    let mut found = [0; 2];
    for (puzzle, board) in puzzles(3, 3000) {
        let wins = puzzle.wins_from(puzzle.maria, 0);
        let flips = flips(&board, &board.solve(), &Safety::new(&board));
        assert_holds(&flips, &puzzle, |spot| {
            let mut changed = puzzle.clone();
            changed.toggle(spot);
            let covers = changed.has_statue(spot, 0) && [puzzle.maria, puzzle.anna].contains(&spot);
            !covers && changed.wins_from(puzzle.maria, 0) != wins
        });
        found[usize::from(wins)] += flips.len();
    }
    assert!(found.iter().all(|&count| count > 300), "{found:?}");
}

#[test]
fn a_statue_above_anna_hides_no_flip() {
    let board = parse("SSS\nSM.\nSS.\n.S.\nSAS\nS..").unwrap().board;
    let flips = flips(&board, &board.solve(), &Safety::new(&board));
    assert_eq!(flips.iter().collect::<Vec<_>>(), [Cell::new(3, 2), Cell::new(3, 3)]);
}

/// Adds decimal digits, the lowest first.
fn add(sum: &mut Vec<u8>, term: &[u8]) {
    sum.resize(sum.len().max(term.len()), 0);
    let mut carry = 0;
    for (place, digit) in sum.iter_mut().enumerate() {
        let total = *digit + term.get(place).unwrap_or(&0) + carry;
        (*digit, carry) = (total % 10, total / 10);
    }
    sum.extend((carry > 0).then_some(carry));
}

/// Counts the walks to every cell, turn by turn, for as many turns as a shortest route has.
fn count_walks(puzzle: &Puzzle) -> String {
    let none = || vec![Vec::new(); puzzle.spots().count()];
    let mut walks = none();
    walks[puzzle.index(puzzle.maria)] = vec![1];
    for drops in 0..puzzle.route().len() as i32 - 1 {
        let mut next = none();
        for from in puzzle.spots() {
            for to in puzzle.choices(from, drops) {
                add(&mut next[puzzle.index(to)], &walks[puzzle.index(from)]);
            }
        }
        walks = next;
    }
    let digits = walks[puzzle.index(puzzle.anna)].iter().rev().map(u8::to_string);
    format!("{:0>1}", digits.collect::<String>())
}

#[test]
fn route_counts_match_a_count_of_walks() {
    for (puzzle, board) in puzzles(4, 2000) {
        assert_eq!(count_routes(&board, &board.solve()), count_walks(&puzzle), "{}", puzzle.text());
    }
}

#[test]
fn a_route_count_can_pass_128_bits() {
    // Maria is free to roam while a whole column falls through Anna.
    let mut puzzle = Puzzle::empty(20, 64);
    (puzzle.maria, puzzle.anna) = ((10, 50), (1, 64));
    (1..64).for_each(|row| puzzle.toggle((1, row)));
    let board = parse(&puzzle.text()).unwrap().board;
    let count = count_routes(&board, &board.solve());
    assert_eq!(count, count_walks(&puzzle));
    assert!(count.len() > u128::MAX.to_string().len(), "{count}");
}
