//! The 4×4 table, against known values and the real rules.

use gridplay::capture::engine::{Exact, Game, LONGEST_WIN, Table, Totals, win_in};
use gridplay::capture::{Position, Rules, Side, Size};
use gridplay::{Cell, Lang, Random};

use crate::games::TABLE;

fn position(text: &str) -> Position {
    Game::read(text, Rules::default()).unwrap().position(usize::MAX).unwrap()
}

fn value(text: &str) -> Option<Exact> {
    TABLE.value(&position(text))
}

fn replies(position: &Position) -> Vec<Exact> {
    let reply = |mv| {
        let mut next = position.clone();
        next.play(mv, Rules::default()).unwrap();
        TABLE.value(&next).unwrap()
    };
    position.moves().map(reply).collect()
}

#[test]
fn counts_every_position_once() {
    let Totals { won, lost, drawn, longest } = TABLE.totals();
    assert_eq!(won + lost + drawn, 19_207_188);
    assert_eq!(longest.div_ceil(2), LONGEST_WIN);
}

#[test]
fn the_start_is_a_draw_and_one_first_move_throws_it_away() {
    assert_eq!(value("4 0"), Some(Exact::Draw));
    assert_eq!(value("4 1\n1 2 2 2"), Some(Exact::Win(25)));
}

#[test]
fn every_value_follows_from_its_successors() {
    let mut random = Random::new(1);
    for _ in 0..300_000 {
        let mut position = Position::empty(Size::new(4).unwrap());
        let mut free: Vec<Cell> = Cell::all(4, 4).collect();
        for side in Side::BOTH {
            for _ in 0..3 + random.below(4) {
                position.put(free.swap_remove(random.below(free.len())), Some(side));
            }
        }
        position.set_to_move(Side::BOTH[random.below(2)]);

        let (mut quickest, mut slowest, mut can_draw) = (None::<u8>, 0, false);
        for reply in replies(&position) {
            match reply {
                Exact::Loss(plies) => quickest = Some(quickest.unwrap_or(plies).min(plies)),
                Exact::Win(plies) => slowest = slowest.max(plies + 1),
                Exact::Draw => can_draw = true,
            }
        }
        let expected = match (position.ending(), quickest) {
            (Some(ending), _) if ending.winner == position.to_move() => Exact::Win(0),
            (_, Some(plies)) => Exact::Win(plies + 1),
            _ if can_draw => Exact::Draw,
            _ => Exact::Loss(slowest),
        };
        assert_eq!(TABLE.value(&position), Some(expected), "{:?}", position.rows());
    }
}

#[test]
fn the_end_rule_comes_before_the_table() {
    let red_is_blocked = "4 0\nhhl.\nhl..\nl...\n....\n";
    assert_eq!(value(red_is_blocked), Some(Exact::Loss(0)));
    assert_eq!(value(&format!("{red_is_blocked}blue")), Some(Exact::Win(0)));
    let both_are_blocked = "4 0\nhhll\nhhll\nhhll\nhhll\n";
    assert_eq!(value(both_are_blocked), Some(Exact::Loss(0)));
    assert_eq!(value(&format!("{both_are_blocked}blue")), Some(Exact::Win(0)));
}

#[test]
fn knows_nothing_of_larger_armies_or_boards() {
    assert_eq!(value("4 0\nhhll\nhh.l\nh..l\nhhll"), None);
    assert_eq!(value("6 0"), None);
}

#[test]
fn progress_rises_from_zero_to_one_in_small_steps() {
    let mut reports = Vec::new();
    Table::build(|done| reports.push(done));
    assert_eq!((reports.first(), reports.last()), (Some(&0.0), Some(&1.0)));
    assert!(reports.windows(2).all(|pair| (0.0..0.2).contains(&(pair[1] - pair[0]))));
}

#[test]
fn there_is_a_puzzle_of_every_length_with_one_key_move() {
    for moves in 1..=LONGEST_WIN {
        let puzzle = position(&win_in(&TABLE, moves.into(), moves.into()).unwrap());
        assert_eq!(puzzle.to_move(), Side::Red);
        assert_eq!(TABLE.value(&puzzle), Some(Exact::Win(2 * moves - 1)));
        let keys = replies(&puzzle).into_iter().filter(|&it| it == Exact::Loss(2 * moves - 2));
        assert_eq!(keys.count(), 1);
    }
}

#[test]
fn other_lengths_are_refused() {
    for moves in [0, 37, 257, u32::MAX] {
        let refusal = win_in(&TABLE, moves, 0).unwrap_err();
        assert_eq!(refusal.text(Lang::En), "A forced win on the 4×4 board takes 1 to 36 moves.");
    }
}

#[test]
fn seeds_keep_their_puzzles() {
    let puzzles =
        [(1, 0), (3, 1), (10, u32::MAX)].map(|(n, seed)| win_in(&TABLE, n, seed).unwrap());
    assert_eq!(
        puzzles,
        [
            "4 0\nl..h\n.hlh\nhhh.\n...l\n",
            "4 0\n...h\n.hll\nll.h\n.hhh\n",
            "4 0\nhlhl\nh.l.\nh.hl\n.l..\n"
        ]
    );
}
