//! What the search claims. The table is the referee wherever it applies.

use gridplay::capture::engine::{
    Engine, Exact, Game, GameResult, Limit, Memory, PositionValue, win_in,
};
use gridplay::capture::{Position, Rules, Side};
use gridplay::{Cell, Lang, Random};

use crate::games::{TABLE, after, game, position, random_game, random_move, start};

/// The positions of random 4×4 games, the finished ones too.
fn random_positions(count: usize) -> impl Iterator<Item = Position> {
    let mut random = Random::new(1);
    let next = move |position: &Position| {
        Some(random_move(position, &mut random).map_or(start(4), |mv| after(position, mv)))
    };
    std::iter::successors(Some(start(4)), next).take(count)
}

fn claim(exact: Exact, plies_before: u32) -> (Option<GameResult>, Option<u32>) {
    match exact {
        Exact::Win(plies) => (Some(GameResult::Win), Some(u32::from(plies) + plies_before)),
        Exact::Loss(plies) => (Some(GameResult::Loss), Some(u32::from(plies) + plies_before)),
        Exact::Draw => (Some(GameResult::Draw), None),
    }
}

fn assert_sound(value: PositionValue, (result, plies): (Option<GameResult>, Option<u32>)) {
    assert!(value.result.is_none() || value.result == result, "{value:?} is {result:?}");
    assert!(value.plies.is_none() || value.plies == plies, "{value:?} takes {plies:?}");
    assert_eq!(value.evaluation.abs() == 1.0, value.result.is_some());
}

#[test]
fn search_claims_only_what_the_table_confirms() {
    let mut long_proofs = 0;
    for (index, position) in random_positions(2000).enumerate() {
        let limit = Limit::nodes(1 << (index % 16));
        let value = Engine::new(None).analyze(&position, limit).value;
        assert_sound(value, claim(TABLE.value(&position).unwrap(), 0));
        long_proofs += u32::from(value.plies >= Some(5));
    }
    assert!(long_proofs > 50, "{long_proofs} proofs");
}

#[test]
fn search_finds_each_win_within_its_depth() {
    for (moves, seed) in (1..=5).flat_map(|moves| (0..10).map(move |seed| (moves, seed))) {
        let puzzle = position(&win_in(&TABLE, moves, seed).unwrap());
        let limit = Limit::nodes(u64::MAX).and_depth(2 * moves as u8 - 1);
        assert_eq!(
            Engine::new(None).analyze(&puzzle, limit),
            Engine::new(Some(&TABLE)).analyze(&puzzle, limit)
        );
    }
}

#[test]
fn every_move_gets_a_sound_value_and_the_table_an_exact_one() {
    for position in random_positions(400) {
        let truth = |mv| claim(TABLE.value(&after(&position, mv)).unwrap(), 1);
        let [searched, exact] = [None, Some(&*TABLE)]
            .map(|table| Engine::new(table).move_values(&position, Limit::nodes(3000)));
        for values in [&searched, &exact] {
            assert_eq!(values.len(), position.moves().count());
            assert!(values.is_sorted_by(|a, b| a.value.evaluation >= b.value.evaluation));
        }
        searched.iter().for_each(|it| assert_sound(it.value.reversed(), truth(it.mv)));
        for it in exact {
            assert_eq!((it.value.reversed().result, it.value.plies), truth(it.mv));
        }
    }
}

#[test]
fn a_decided_position_has_no_plies_and_no_move() {
    for (side, result) in [("red", GameResult::Win), ("blue", GameResult::Loss)] {
        let text = format!("6 0\nhhhh..\n......\n......\n......\n......\n...lll\n{side}");
        let analysis = Engine::new(None).analyze(&position(&text), Limit::nodes(100));
        assert_eq!((analysis.value.result, analysis.value.plies), (Some(result), Some(0)));
        assert_eq!(analysis.best, None);
    }
}

#[test]
fn larger_armies_on_four_by_four_fall_to_the_search() {
    let seven_red = position("4 0\nhhhh\nhh..\n.h.l\nl.l.");
    let [alone, probing] = [None, Some(&*TABLE)]
        .map(|table| Engine::new(table).analyze(&seven_red, Limit::nodes(200_000)).value);
    assert_eq!(alone, probing);
    assert_eq!(alone.result, Some(GameResult::Win));
    assert!(alone.plies.is_some());
}

#[test]
fn an_illegal_move_is_an_error_only_once_it_is_passed() {
    let text = "4 2\n1 2 2 2\n4 2 2 3";
    assert_eq!(game(text).position(1), Ok(position("4 1\n1 2 2 2")));
    let error = game(text).position(2).unwrap_err().locate(text, Lang::En);
    assert_eq!((error.code, error.line), ("not-one-step", 3));

    let jumped = Game::read(text, Rules { allow_jumps: true }).unwrap().position(2).unwrap();
    assert_eq!(jumped.at(Cell::new(2, 3)), Some(Side::Blue));
}

#[test]
fn a_selective_search_finds_short_wins_and_counts_their_plies() {
    for (moves, seed) in (1..=4).flat_map(|moves| (0..10).map(move |seed| (moves, seed))) {
        let puzzle = position(&win_in(&TABLE, moves, seed).unwrap());
        let analyze = |table| Engine::new(table).analyze(&puzzle, Limit::nodes(300_000));
        assert_eq!(analyze(None), analyze(Some(&TABLE)));
    }
}

#[test]
fn lines_from_a_long_memory_in_short_calls_claim_only_what_the_table_confirms() {
    let (mut memory, mut proofs) = (Memory::default(), 0);
    for position in random_positions(400) {
        for _ in 0..8 {
            let found = Engine::new(None).best_lines(&mut memory, &position, 3, Limit::nodes(700));
            assert_eq!(found.lines.len(), position.moves().count().min(3));
            for line in &found.lines {
                let reply = TABLE.value(&after(&position, line.moves[0])).unwrap();
                assert_sound(line.value.reversed(), claim(reply, 1));
                line.moves.iter().fold(position.clone(), |now, &mv| after(&now, mv));
            }
            if let Some(best) = found.lines.first() {
                assert_sound(best.value, claim(TABLE.value(&position).unwrap(), 0));
                proofs += u32::from(best.value.result.is_some());
            }
        }
    }
    assert!(proofs > 300, "{proofs} proofs");
}

/// Whether the side to move can win within `plies`, by the rules alone.
fn can_win(position: &Position, plies: u32) -> bool {
    plies > 0 && position.moves().any(|mv| is_lost(&after(position, mv), plies - 1))
}

fn is_lost(position: &Position, plies: u32) -> bool {
    position.ending().is_some()
        || plies > 0 && position.moves().all(|mv| can_win(&after(position, mv), plies - 1))
}

#[test]
fn proofs_on_six_by_six_stand_up_to_brute_force() {
    let mut lengths = Vec::new();
    for seed in 0..6 {
        let game = game(&random_game(6, 100_000, seed));
        let positions = (0..).map(|step| game.position(step).unwrap());
        let is_near_end = |it: &Position| Side::BOTH.iter().any(|&side| it.pieces(side) == 4);
        let open = positions.take_while(|it| it.ending().is_none());
        for position in open.filter(is_near_end).take(60) {
            let value = Engine::new(None).analyze(&position, Limit::nodes(5000)).value;
            let Some(plies @ ..=5) = value.plies else { continue };
            let ends = if value.result == Some(GameResult::Win) { can_win } else { is_lost };
            assert!(ends(&position, plies) && !ends(&position, plies - 1), "{position}");
            lengths.push(plies);
        }
    }
    assert!(lengths.iter().filter(|&&plies| plies >= 3).count() >= 5, "{lengths:?}");
}

#[test]
fn the_tables_lines_play_a_win_out_and_stop_a_draw_before_it_repeats() {
    let lines = |position: &Position| {
        let engine = Engine::new(Some(&TABLE));
        engine.best_lines(&mut Memory::default(), position, 3, Limit::nodes(0))
    };
    let won = position("4 1\n1 2 2 2");
    let found = lines(&won);
    assert_eq!((found.depth, found.is_final, found.lines[0].moves.len()), (None, true, 25));
    let end = found.lines[0].moves.iter().fold(won, |now, &mv| after(&now, mv));
    assert_eq!(end.ending().unwrap().winner, Side::Blue);

    let mut seen = vec![start(4)];
    for &mv in &lines(&start(4)).lines[0].moves {
        let next = after(seen.last().unwrap(), mv);
        assert!(!seen.contains(&next) && TABLE.value(&next) == Some(Exact::Draw));
        seen.push(next);
    }
}

#[test]
fn lines_stay_whole_on_coming_back_to_a_position() {
    let (game, mut memory) = (game(&random_game(6, 30, 1)), Memory::default());
    for (step, nodes) in [(20, 200_000), (5, 1_500_000), (20, 0), (20, 300_000)] {
        let position = game.position(step).unwrap();
        let found = Engine::new(None).best_lines(&mut memory, &position, 3, Limit::nodes(nodes));
        assert!(found.lines.iter().all(|line| line.moves.len() >= 4), "{found:?}");
    }
}

#[test]
fn a_lead_is_in_pieces() {
    let two_up = position(
        "8 0\nhhhh..ll\nh......l\nh......l\nh......l\nh......l\nh......l\nh......l\nhhhhllll",
    );
    let found =
        Engine::new(None).best_lines(&mut Memory::default(), &two_up, 1, Limit::nodes(20_000));
    assert!((1.5..2.5).contains(&found.lines[0].lead), "{found:?}");
}
