//! The computer as a player.

use std::collections::HashSet;

use gridplay::Random;
use gridplay::capture::engine::{Engine, Exact, History, Limit, Memory, Strength};
use gridplay::capture::{Position, Side};

use crate::games::{TABLE, after, game, play_out, position, random_move, start};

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
fn the_opponent_gives_up_a_threat_that_only_repeats() {
    // Red can threaten from (4,2) and (4,3) in turn for ever, while blue steps to and fro.
    let perpetual = position("6\nh...ll\n.h..ll\nh.hh.l\nh...l.\n.h.h.l\nh.hlll");
    let mut most = 0;
    play_out(&perpetual, 200, |history| {
        most = most.max(history.repetitions());
        let now = history.position();
        if now.to_move() == Side::Red {
            return Engine::new(None).play(history, Strength::Strong, 1, Limit::nodes(2000));
        }
        now.moves().max_by_key(|&mv| kept(&after(now, mv)))
    });
    assert!(most < 15, "a position came back {most} times");
}

/// How many pieces the side that has just moved keeps after the worst reply.
fn kept(now: &Position) -> u32 {
    now.moves().map(|mv| after(now, mv).pieces(!now.to_move())).min().unwrap_or(100)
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
fn repetitions_are_counted() {
    let game = game(&format!("6\n{}", "1 2 2 2\n6 2 5 2\n2 2 1 2\n5 2 6 2\n".repeat(2)));
    let counts: Vec<_> = (0..=8).map(|step| game.history(step).unwrap().repetitions()).collect();
    assert_eq!(counts, [0, 0, 0, 0, 1, 1, 1, 1, 2]);
}

#[test]
fn strong_finishes_easy_off_on_eight_by_eight() {
    let mut memory = Memory::default();
    for (seed, strong) in (0..).zip(Side::BOTH) {
        let (_, winner) = play_out(&start(8), 1000, |history| {
            let (engine, limit) = (Engine::new(None), Limit::nodes(4000));
            match history.position().to_move() == strong {
                true => engine.play_with(&mut memory, history, seed, limit),
                false => engine.play(history, Strength::Easy, seed, limit),
            }
        });
        assert_eq!(winner, Some(strong));
    }
}

/// A beginner takes what is there, and leaves nothing to be taken at once. She has no plan.
#[test]
fn a_beginner_beats_easy() {
    for (n, least) in [(4, 16), (6, 3)] {
        let wins = (0..40).filter(|&seed| {
            let (beginner, mut random) = (Side::BOTH[seed as usize % 2], Random::new(seed.into()));
            let (_, winner) = play_out(&start(n), 1000, |history| {
                let now = history.position();
                if now.to_move() != beginner {
                    return Engine::new(None).play(
                        history,
                        Strength::Easy,
                        seed,
                        Limit::nodes(2000),
                    );
                }
                now.moves().max_by_key(|&mv| {
                    let next = after(now, mv);
                    (100 + kept(&next) - next.pieces(!beginner), random.bits())
                })
            });
            winner == Some(beginner)
        });
        let wins = wins.count();
        assert!(wins >= least, "{wins} of 40 on {n}×{n}");
    }
}
