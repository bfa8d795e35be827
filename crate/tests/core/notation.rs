//! `parse()`, `to_string()` and `?` on the library's own types.

use std::error::Error;

use gridplay::capture::{Illegal, Move, Position, Rules, Side, Size, print, replay};
use gridplay::statues::{Board, BoardError, CellSet, parse};
use gridplay::{Cell, Lang, Message};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::place;

fn any_position() -> impl Strategy<Value = Position> {
    let side = || any::<bool>().prop_map(|is_blue| Side::BOTH[usize::from(is_blue)]);
    (2..=16u8, vec(proptest::option::of(side()), 1024), side()).prop_map(|(half, pieces, side)| {
        let size = Size::new(2 * half).unwrap();
        let mut position = Position::empty(size);
        size.cells().zip(pieces).for_each(|(cell, piece)| position.put(cell, piece));
        position.set_to_move(side);
        position
    })
}

fn any_board() -> impl Strategy<Value = Board> {
    let people = proptest::option::of(any::<[u8; 4]>());
    let parts = (Board::SIDES, Board::SIDES, vec(proptest::bool::weighted(0.2), 4096), people);
    parts.prop_filter_map("no such board", |(width, height, cells, people)| {
        let mut statues = CellSet::empty(width, height);
        Cell::all(width, height).zip(cells).for_each(|(cell, is_set)| statues.set(cell, is_set));
        let cell = |col, row| Cell::new(col % width + 1, row % height + 1);
        match people {
            Some([a, b, c, d]) => Board::new(statues, cell(a, b), cell(c, d)).ok(),
            None => Board::with_usual_corners(statues).ok(),
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_move_reads_back([a, b, c, d] in any::<[u8; 4]>()) {
        let mv = Move { from: Cell::new(a, b), to: Cell::new(c, d) };
        prop_assert_eq!(mv.to_string().parse(), Ok(mv));
    }

    #[test]
    fn a_position_reads_back_alone_and_as_a_games_start(position in any_position()) {
        let game = replay(&print(&position, &[]), Rules::default(), |_, _, _| {}).unwrap();
        prop_assert_eq!(&game.position, &position);
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn a_board_reads_back(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn values_are_read_as_pasted() {
    assert_eq!("1. （1，3）→（2，3） // 好棋\r\n".parse::<Move>().unwrap().to_string(), "1 3 2 3");
    let position: Position = "```\n H H L L\n H…\n ….\n HHLL\n Blue\n```".parse().unwrap();
    assert_eq!(position.to_string(), "hhll\nh...\n....\nhhll\nblue\n");
}

#[test]
fn a_bad_value_has_a_place_and_a_cause() {
    for (text, expected) in [
        ("", "1:1 short-move"),
        ("1 3 x 3", "1:5 not-a-number"),
        ("1 3 2 3 4", "1:9 left-over"),
        ("1 3 2 3\n3 4 3 3\n", "2:1 left-over"),
    ] {
        assert_eq!(place(&text.parse::<Move>().unwrap_err()), expected, "{text}");
    }
    for (text, expected) in [
        ("", "1:1 bad-size"),
        ("\nhhl\nh.l\nhll", "2:1 bad-size"),
        ("hhll\nh.xl", "2:3 unknown-cell"),
        ("hhll\nh..l", "2:5 missing-rows"),
        ("hhll\nh..l\nh..l\nhhll\ngreen", "5:1 left-over"),
    ] {
        assert_eq!(place(&text.parse::<Position>().unwrap_err()), expected, "{text}");
    }
    assert_eq!(place(&"..A\nM.".parse::<Board>().unwrap_err()), "2:1 uneven-rows");
}

#[test]
fn every_error_is_a_sentence() {
    let problem = parse("").unwrap_err();
    let errors: [(&dyn Error, &str); 5] = [
        (&problem, "There is no board yet."),
        (&*problem.message, "There is no board yet."),
        (&problem.locate("", Lang::En), "1:1: There is no board yet."),
        (&BoardError::Covered, "A statue is on Maria or Anna."),
        (&Illegal::Occupied, "The move ends on a piece."),
    ];
    for (error, sentence) in errors {
        assert_eq!(error.to_string(), sentence);
    }
    assert_eq!(Message::from(Illegal::Occupied).text(Lang::Zh), "终点已有棋子。");
}
