//! The hunt in a solution of the capture game.

mod account;
mod endings;
mod fouls;
mod games;
mod lines;
mod picture;
mod rebuild;
mod stage;

use super::Wording;
use super::quarry::{Account, Quarry};
use crate::Random;
use crate::capture::Position;
use crate::message::Phrase;
use crate::mistakes::capture::{Bend, CONTEST_MOVES, Flaw, Game, Model, shortest_prefix, sizes};
use crate::mistakes::{Capture, Subject};

crate::phrases! {
    SHRUNK = "", "Shrunk from {0} move{0s} to {1}.", "对局已从 {0} 步缩减到 {1} 步。";
}

impl Quarry for Capture {
    const SHRUNK: Phrase = SHRUNK;

    fn plan(self, random: &mut Random) -> Vec<Game> {
        games::plan(random)
    }

    fn draw(self, random: &mut Random) -> Game {
        games::draw(random)
    }

    fn probe(self, bends: &[Bend], random: &mut Random) -> Game {
        games::probe(Model(bends), random)
    }

    fn habits(strict: bool) -> &'static [Bend] {
        if strict { &[] } else { &[Bend::Flaw(Flaw::Jumps)] }
    }

    fn is_contest(self, game: &Game) -> bool {
        let size = game.start.size();
        sizes().contains(&size)
            && game.start == Position::start(size)
            && (1..=CONTEST_MOVES).contains(&game.moves.len())
    }

    /// Most faults depend on the last move's lines alone, and those are sooner built afresh.
    fn reduce(game: Game, fails: &mut dyn FnMut(&Game) -> bool) -> Game {
        let game = shortest_prefix(game, fails);
        let rebuilt = rebuild::shorter(&game).into_iter().find(|shorter| fails(shorter));
        Self::shrink(rebuilt.unwrap_or(game), fails)
    }

    fn beginning(game: &Game, count: usize) -> Option<Game> {
        Some(Game { start: game.start.clone(), moves: game.moves.get(..count)?.to_vec() })
    }

    fn opens_answer(self, line: &str) -> bool {
        matches!(line, "0" | "1" | "2")
    }

    fn misshapen(self, game: &Game, output: &str) -> Option<Wording> {
        account::misshapen(game, output)
    }

    fn readings(self, game: &Game, output: &str) -> Vec<String> {
        account::readings(game, output)
    }

    fn account(self, game: &Game, output: &str) -> Account {
        account::account(game, output)
    }
}
