//! Verdicts, routes and attempts against the array reference.

use gridplay::statues::{Board, Fate, Form, parse, solve_batch};
use gridplay::{Lang, Random, solve_statues};

use crate::measures::{agrees, cells};
use crate::reference::Spot;
use crate::reference::statues::Puzzle;

#[test]
fn every_size_has_the_references_route() {
    let mut random = Random::new(1);
    let mut tally = [0; 2];
    for (width, height) in (2..=64).flat_map(|width| (2..=64).map(move |height| (width, height))) {
        tally[usize::from(agrees(&Puzzle::random(width, height, &mut random)))] += 1;
    }
    assert!(tally.iter().all(|&count| count > 500), "{tally:?}");
}

#[test]
fn every_board_of_up_to_nine_cells_has_the_references_route() {
    for (width, height) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let mut puzzle = Puzzle::empty(width, height);
        let all: Vec<Spot> = puzzle.spots().collect();
        for (&maria, &anna) in all.iter().flat_map(|m| all.iter().map(move |a| (m, a))) {
            (puzzle.maria, puzzle.anna) = (maria, anna);
            let free: Vec<Spot> = puzzle.spots().filter(|&s| s != maria && s != anna).collect();
            for bits in (0..1 << free.len()).filter(|_| maria != anna) {
                let mut puzzle = puzzle.clone();
                (0..free.len()).filter(|i| bits >> i & 1 == 1).for_each(|i| puzzle.toggle(free[i]));
                agrees(&puzzle);
            }
        }
    }
}

#[test]
fn contest_boards_agree_one_by_one_and_in_bulk() {
    let mut random = Random::new(2);
    let (mut boards, mut expected) = (Vec::new(), Vec::new());
    for _ in 0..10_001 {
        let mut puzzle = Puzzle::empty(8, 8).scatter(&mut random);
        if random.chance(20) {
            puzzle.toggle(puzzle.anna);
        }
        let bit = |spot| u64::from(puzzle.has_statue(spot, 0)) << puzzle.index(spot);
        let bits = puzzle.spots().map(bit).sum();
        assert_eq!(Board::from_bits(bits).unwrap(), parse(&puzzle.text()).unwrap().board);
        boards.extend([bits, bits | 1 << 56]);
        expected.extend([u8::from(agrees(&puzzle)), 0]);
    }
    let mut verdicts = vec![9; boards.len()];
    solve_batch(&boards, &mut verdicts);
    assert_eq!(verdicts, expected);
    assert!((2000..8000).contains(&expected.iter().filter(|&&verdict| verdict == 1).count()));
}

/// Random boards almost never need a rare step, or the last turns.
#[test]
fn contest_boards_with_one_way_through_are_won_and_lost_once_it_is_shut() {
    let mut random = Random::new(3);
    let (mut longest, mut shut) = (0, 0);
    for _ in 0..3000 {
        let mut puzzle = Puzzle::empty(8, 8);
        let (mut at, mut needed) = (puzzle.maria, vec![puzzle.maria, puzzle.anna]);
        for drops in 0..8 {
            at = *random.pick(&puzzle.choices(at, drops).collect::<Vec<_>>()).unwrap();
            needed.extend([(at.0, at.1 - drops), (at.0, at.1 - drops - 1)]);
        }
        puzzle.spots().filter(|spot| !needed.contains(spot)).for_each(|spot| puzzle.toggle(spot));
        assert!(agrees(&puzzle));
        longest = longest.max(puzzle.route().len() - 1);
        needed.retain(|&spot| spot.1 >= 1 && spot != puzzle.maria);
        puzzle.toggle(*random.pick(&needed).unwrap());
        shut += usize::from(!agrees(&puzzle));
    }
    assert!(longest >= 12 && shut > 500, "{longest} {shut}");
}

#[test]
fn attempts_end_as_the_reference_says_and_leave_the_verdict_alone() {
    let mut random = Random::new(4);
    let mut fates = Vec::new();
    for _ in 0..2000 {
        let puzzle =
            Puzzle::random(2 + random.below(9) as i32, 2 + random.below(9) as i32, &mut random);
        let (mut text, mut walk, mut fate) =
            (puzzle.text() + "route\n", vec![puzzle.maria], Fate::Alive);
        for drops in 0..random.below(8) as i32 {
            let from = *walk.last().unwrap();
            let mut shift = || *random.pick(&[-2, -1, -1, -1, 0, 0, 0, 1, 1, 1]).unwrap();
            let to = (from.0 + shift(), from.1 + shift());
            text += &format!("{} {}\n", to.0, to.1);
            if fate == Fate::Alive {
                fate = puzzle.turn(from, to, drops);
                walk.push(to);
            }
        }
        let attempt = parse(&text).unwrap().attempt;
        assert_eq!((attempt.cells, attempt.fate), (cells(&walk), fate), "{text}");
        assert_eq!(solve_statues(&text, Lang::En).unwrap().route, cells(&puzzle.route()));
        fates.push(fate);
    }
    for fate in [Fate::Alive, Fate::Won, Fate::Crushed, Fate::OutOfReach, Fate::Blocked] {
        assert!(fates.contains(&fate), "{fate:?}");
    }
}

#[test]
fn print_then_parse_is_the_identity() {
    let mut random = Random::new(5);
    for side in 2..=64 {
        let other = 2 + random.below(63) as i32;
        let cornered = Puzzle::empty(other, side).scatter(&mut random);
        let mut covered = cornered.clone();
        covered.toggle(covered.anna);
        for puzzle in [Puzzle::random(side, other, &mut random), cornered, covered] {
            let board = parse(&puzzle.text()).unwrap().board;
            assert_eq!(board.to_string(), puzzle.text());
            assert_eq!(parse(&board.print(Form::BAEKJOON)).unwrap().board, board);
        }
    }
}
