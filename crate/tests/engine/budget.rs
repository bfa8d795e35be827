//! Every search keeps its limit and has a legal move, on positions that are built to be awkward.

use std::cell::Cell as Counter;

use gridplay::capture::engine::{Engine, History, Limit, Memory, Strength};
use gridplay::capture::{Position, print};
use gridplay::{Lang, Random};

use crate::games::{after, game, position, start};

/// Each row holds a capture for one side or the other, and they can be made in any order.
fn crowded(n: usize) -> Position {
    let row = |own: &str, enemy| format!("{own}.{}{enemy}.\n", own.repeat(n - 4));
    position(&format!("{n}\n{}", (row("l", "h") + &row("h", "l")).repeat(n / 2)))
}

/// Nearly every piece has four moves.
fn chequered(n: usize) -> Position {
    let rows = format!("{}\n{}\n", "h.".repeat(n / 2), ".l".repeat(n / 2));
    position(&format!("{n}\n{}", rows.repeat(n / 2)))
}

fn scattered(n: usize) -> Position {
    let mut random = Random::new(n as u64);
    let mut row =
        |_| (0..n).map(|_| ['h', 'l', '.'][random.below(3)]).chain(['\n']).collect::<String>();
    position(&format!("{n}\n{}", (0..n).map(&mut row).collect::<String>()))
}

fn awkward() -> impl Iterator<Item = Position> {
    [6, 8, 16, 18, 32].into_iter().flat_map(|n| [crowded(n), chequered(n), scattered(n)])
}

#[test]
fn a_search_meets_no_more_positions_than_its_limit_or_its_moves() {
    for (position, nodes) in awkward().flat_map(|it| [0, 50, 3000].map(|nodes| (it.clone(), nodes)))
    {
        for limit in [Limit::nodes(nodes), Limit::nodes(nodes).and_depth(3)] {
            let found = Engine::new(None).best_lines(&mut Memory::default(), &position, 3, limit);
            let moves = position.moves().count() as u64;
            assert!(
                found.nodes <= nodes.max(moves + 1),
                "{} for {nodes} in {position}",
                found.nodes
            );
            after(&position, found.lines[0].moves[0]);
        }
    }
}

#[test]
fn the_clock_is_read_often_and_never_again_once_time_is_up() {
    let engine = Engine::new(None);
    for position in awkward() {
        let (history, mv) = (History::new(&position), position.moves().next().unwrap());
        let (game, moves) = (game(&print(&position, &[mv])), position.moves().count());
        let looks = Counter::new(0);
        let is_time_up = || looks.replace(looks.get() + 1) >= 3;
        let (limit, memory) = (Limit::time(&is_time_up), &mut Memory::default());
        let expect_stop = |most| assert!(looks.replace(0) <= most, "in {position}");

        assert!(engine.best_lines(memory, &position, 3, limit).nodes <= moves as u64 + 4 * 128);
        expect_stop(4);
        after(&position, engine.analyze(&position, limit).best.unwrap());
        expect_stop(4);
        assert_eq!(engine.move_values(&position, limit).len(), moves);
        expect_stop(4);
        for strength in [Strength::Easy, Strength::Medium, Strength::Strong] {
            after(&position, engine.play(&history, strength, 0, limit).unwrap());
            expect_stop(4);
        }
        assert!(engine.exercise(memory, &game, 1, None, limit, Lang::En).is_some());
        expect_stop(4);
        engine.critique(memory, &game, 0..=1, limit);
        expect_stop(5);
    }
}

#[test]
fn pending_captures_do_not_keep_a_search_from_its_first_ply() {
    for n in [16, 18, 32] {
        let limit = Limit::nodes(100_000).and_depth(1);
        let found = Engine::new(None).best_lines(&mut Memory::default(), &crowded(n), 1, limit);
        assert!(found.nodes < 100_000, "{n}×{n}");
        let next = after(&crowded(n), found.lines[0].moves[0]);
        assert!(next.pieces(next.to_move()) < crowded(n).pieces(next.to_move()));
    }
}

#[test]
fn every_size_gets_a_legal_move_when_time_runs_out() {
    for n in (4..=32).step_by(2) {
        let looks = Counter::new(0);
        let is_time_up = || looks.replace(looks.get() + 1) == 3;
        let analysis = Engine::new(None).analyze(&start(n), Limit::time(&is_time_up));
        assert_eq!((looks.get(), analysis.value.result), (4, None));
        assert!(start(n).moves().any(|mv| Some(mv) == analysis.best));
    }
}
