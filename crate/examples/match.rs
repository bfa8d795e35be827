//! The strongest opponent against a random and a greedy player, with a fixed node budget.
//!
//! `cargo run --release --example match -- [GAMES [NODES [N…]]]`. The same arguments always give
//! the same games.

use gridplay::Random;
use gridplay::capture::engine::{Engine, History, Limit, Strength};
use gridplay::capture::{Move, Position, Rules, Side, Size};

/// A game that lasts as long as the contest allows is unfinished.
const MAX_PLIES: u32 = 1000;

type Player = fn(&Position, &mut Random) -> Option<Move>;

fn random_move(position: &Position, random: &mut Random) -> Option<Move> {
    random.pick(&position.moves().collect::<Vec<_>>()).copied()
}

/// Wins at once if it can, or else takes the most it can, or else leaves the least to be taken.
fn greedy_move(position: &Position, random: &mut Random) -> Option<Move> {
    let play = |position: &Position, mv| {
        let mut next = position.clone();
        let taken = next.play(mv, Rules::default()).expect("a legal move").count();
        (next, taken)
    };
    position.moves().max_by_key(|&mv| {
        let (next, taken) = play(position, mv);
        let lost = next.moves().map(|reply| play(&next, reply).1).max();
        (next.ending().is_some(), taken, std::cmp::Reverse(lost), random.bits())
    })
}

/// How a game went for the engine.
struct Record {
    /// Whether it won, if the game ended.
    won: Option<bool>,
    plies: u32,
    /// How many more pieces it had at the end.
    lead: f64,
}

fn play_game(size: Size, player: Player, seed: u32, nodes: u64) -> Record {
    let engine_side = Side::BOTH[seed as usize % 2];
    let mut random = Random::new(seed.into());
    let mut history = History::new(&Position::start(size));
    let mut plies = 0;
    while plies < MAX_PLIES {
        let mv = if history.position().to_move() == engine_side {
            Engine::new(None).play(&history, Strength::Strong, seed, Limit::nodes(nodes))
        } else {
            player(history.position(), &mut random)
        };
        let Some(mv) = mv else { break };
        history.play(mv);
        plies += 1;
    }
    let end = history.position();
    let lead = f64::from(end.pieces(engine_side)) - f64::from(end.pieces(!engine_side));
    Record { won: end.ending().map(|ending| ending.winner == engine_side), plies, lead }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let games: u32 = arguments.next().map_or(Ok(100), |games| games.parse())?;
    let nodes: u64 = arguments.next().map_or(Ok(2000), |nodes| nodes.parse())?;
    let mut sizes = arguments.map(|n| n.parse()).collect::<Result<Vec<u8>, _>>()?;
    if sizes.is_empty() {
        sizes = vec![6, 8];
    }

    println!("{games} games each, colours alternating, {nodes} nodes a move, {MAX_PLIES} plies");
    println!(" N  against  wins  losses  unfinished  mean plies  mean lead");
    for n in sizes {
        let size = Size::new(n).ok_or("N must be even, from 4 to 32")?;
        for (name, player) in [("random", random_move as Player), ("greedy", greedy_move)] {
            let results: Vec<_> =
                (0..games).map(|seed| play_game(size, player, seed, nodes)).collect();
            let [wins, losses, unfinished] = [Some(true), Some(false), None]
                .map(|wanted| results.iter().filter(|game| game.won == wanted).count());
            let mean =
                |of: fn(&Record) -> f64| results.iter().map(of).sum::<f64>() / f64::from(games);
            let (plies, lead) = (mean(|game| game.plies.into()), mean(|game| game.lead));
            println!(
                "{n:2}  {name:7}  {wins:4}  {losses:6}  {unfinished:10}  {plies:10.0}  {lead:9.1}"
            );
        }
    }
    Ok(())
}
