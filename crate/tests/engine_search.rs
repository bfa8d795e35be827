//! Search, the opponent and reviews. The table is the referee wherever it applies.

use std::cell::Cell as Counter;
use std::collections::HashSet;
use std::sync::LazyLock;

use gridplay::capture::engine::{
    Engine, Exact, Game, GameResult, History, Limit, PositionValue, Strength, Table, win_in,
};
use gridplay::capture::{Move, Position, Rules, Side, Size, print};
use gridplay::{Cell, Lang, Random};

static TABLE: LazyLock<Table> = LazyLock::new(|| Table::build(|_| {}));

fn game(text: &str) -> Game {
    Game::read(text, Rules::default()).unwrap()
}

fn position(text: &str) -> Position {
    game(text).position(usize::MAX).unwrap()
}

fn start(n: u8) -> Position {
    Position::start(Size::new(n).unwrap())
}

fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play(mv, Rules::default()).unwrap();
    next
}

fn random_move(position: &Position, random: &mut Random) -> Option<Move> {
    random.pick(&position.moves().collect::<Vec<_>>()).copied()
}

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

/// Plays until the game ends or has `plies` moves. `player` is asked for both sides.
fn play_out(
    from: &Position,
    plies: usize,
    mut player: impl FnMut(&History) -> Option<Move>,
) -> (Vec<Move>, Option<Side>) {
    let mut history = History::new(from);
    let moves = std::iter::from_fn(|| player(&history).inspect(|&mv| history.play(mv)));
    let moves = moves.take(plies).collect();
    (moves, history.position().ending().map(|ending| ending.winner))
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
fn every_size_gets_a_legal_move_when_time_runs_out() {
    for n in (4..=32).step_by(2) {
        let looks = Counter::new(0);
        let is_time_up = || looks.replace(looks.get() + 1) == 3;
        let analysis = Engine::new(None).analyze(&start(n), Limit::time(&is_time_up));
        assert_eq!((looks.get(), analysis.value.result), (4, None));
        assert!(start(n).moves().any(|mv| Some(mv) == analysis.best));
    }
}

#[test]
fn the_strong_opponent_wins_a_won_game_by_the_shortest_way() {
    let perfect = |history: &History| {
        Engine::new(Some(&TABLE)).play(history, Strength::Strong, 0, Limit::nodes(1))
    };
    let (moves, winner) = play_out(&position("4 1\n1 2 2 2"), 100, perfect);
    assert_eq!((moves.len(), winner), (25, Some(Side::Blue)));
}

#[test]
fn the_opponent_does_not_shuffle() {
    for n in [6, 10, 16] {
        let mut most = 0;
        play_out(&start(n), 200, |history| {
            most = most.max(history.repetitions());
            Engine::new(None).play(history, Strength::Strong, 1, Limit::nodes(500))
        });
        assert!(most < 2, "a position on {n}×{n} came back {most} times");
    }
}

#[test]
fn perfect_play_repeats_a_position_only_to_hold_the_draw() {
    let mut seen = HashSet::new();
    let (_, winner) = play_out(&start(4), 500, |history| {
        let now = history.position();
        seen.insert(now.clone());
        let is_fresh_draw = |mv| {
            let next = after(now, mv);
            !seen.contains(&next) && TABLE.value(&next) == Some(Exact::Draw)
        };
        let mv = Engine::new(Some(&TABLE)).play(history, Strength::Strong, 1, Limit::nodes(1))?;
        assert_eq!(is_fresh_draw(mv), now.moves().any(is_fresh_draw));
        Some(mv)
    });
    assert_eq!(winner, None);
}

#[test]
fn the_side_that_is_ahead_finishes_against_an_equal_defender() {
    let ahead = position("6 0\nhhh...\nh....l\nh....l\nh....l\nh....l\nhhh..l");
    for seed in 0..3 {
        let (_, winner) = play_out(&ahead, 1000, |history| {
            Engine::new(None).play(history, Strength::Strong, seed, Limit::nodes(2000))
        });
        assert_eq!(winner, Some(Side::Red));
    }
}

#[test]
fn each_strength_beats_the_one_below() {
    let ladder = [None, Some(Strength::Easy), Some(Strength::Medium), Some(Strength::Strong)];
    for (pair, n) in ladder.windows(2).zip([6, 6, 4]) {
        let wins = (0..10).filter(|&seed| {
            let (stronger, mut random) = (Side::BOTH[seed as usize % 2], Random::new(seed.into()));
            let (_, winner) = play_out(&start(n), 1000, |history| {
                match pair[usize::from(history.position().to_move() == stronger)] {
                    Some(it) => {
                        Engine::new(Some(&TABLE)).play(history, it, seed, Limit::nodes(2000))
                    }
                    None => random_move(history.position(), &mut random),
                }
            });
            winner == Some(stronger)
        });
        let wins = wins.count();
        assert!(wins >= 8, "{pair:?}: {wins} of 10");
    }
}

#[test]
fn a_seed_fixes_the_game() {
    let moves = |seed| {
        let medium =
            |it: &History| Engine::new(None).play(it, Strength::Medium, seed, Limit::nodes(500));
        play_out(&start(6), 20, medium).0
    };
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn a_review_marks_the_move_that_changed_the_result() {
    let review =
        Engine::new(Some(&TABLE)).review(&game("4 1\n1 2 2 2"), 0..=9, 9, Limit::nodes(1), |_| {});
    let seen: Vec<_> = review
        .iter()
        .map(|it| (it.value.result, it.value.plies, it.value.evaluation, it.changed))
        .collect();
    assert_eq!(
        seen,
        [
            (Some(GameResult::Draw), None, 0.0, false),
            (Some(GameResult::Loss), Some(25), -1.0, true)
        ]
    );
}

#[test]
fn a_sampled_review_agrees_with_the_full_one() {
    let mut random = Random::new(3);
    let (moves, _) = play_out(&start(4), 1000, |it| random_move(it.position(), &mut random));
    let (game, engine) = (game(&print(&start(4), &moves)), Engine::new(Some(&TABLE)));
    let full = engine.review(&game, 0..=usize::MAX, usize::MAX, Limit::nodes(1), |_| {});
    assert_eq!(full.len(), moves.len() + 1);

    let mut reports = Vec::new();
    let sampled = engine.review(&game, 2..=14, 4, Limit::nodes(1), |done| reports.push(done));
    assert_eq!(sampled, [2, 6, 10, 14].map(|step| full[step]));
    assert_eq!(reports, [0.25, 0.5, 0.75, 1.0]);
    assert_eq!(engine.review(&game, 5000..=6000, 4, Limit::nodes(1), |_| {}), []);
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
fn repetitions_are_counted() {
    let game = game(&format!("6\n{}", "1 2 2 2\n6 2 5 2\n2 2 1 2\n5 2 6 2\n".repeat(2)));
    let counts: Vec<_> = (0..=8).map(|step| game.history(step).unwrap().repetitions()).collect();
    assert_eq!(counts, [0, 0, 0, 0, 1, 1, 1, 1, 2]);
}
