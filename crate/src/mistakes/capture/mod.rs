//! Mistakes in solutions of the capture game.

mod cases;
mod catalogue;
mod game;
mod model;
mod search;
mod shrink;
mod steer;

pub use game::Game;
pub use model::{Flaw, Pattern};

pub(crate) use self::cases::{one_of, sizes};
pub(crate) use self::model::{Bend, Model, State};
pub(crate) use self::shrink::shortest_prefix;
pub(crate) use self::steer::{CONTEST_MOVES, STEPS};
use super::catalogue::Addition;
use super::known::added_examples;
use super::{BoardView, Comparison, Finding, Mistake, Modelled, Subject, phrases};
use crate::capture::print;
use crate::message::Phrase;
use crate::{Problem, Random};

/// The capture game.
#[derive(Clone, Copy, Debug)]
pub struct Capture;

impl Subject for Capture {
    type Case = Game;
    type Flaw = Flaw;

    const SMALLEST: Phrase = phrases::FEWEST_MOVES;
    const SMALL: Phrase = phrases::FEW_MOVES;

    fn catalogue() -> &'static [Mistake<Self>] {
        &catalogue::CATALOGUE
    }

    fn search(flaw: Flaw) -> Finding<Game> {
        search::shortest(flaw.into())
    }

    fn size(game: &Game) -> (u8, usize) {
        (game.start.size().get(), game.moves.len())
    }

    fn read(text: &str) -> Result<Game, Problem> {
        Game::read(text)
    }

    fn input(self, game: &Game) -> String {
        print(&game.start, &game.moves)
    }

    fn output(self, game: &Game, flaw: Option<Flaw>) -> String {
        self.predict(game, flaw.map(Bend::from).as_slice())
    }

    fn compare(game: &Game, flaw: Flaw) -> Comparison {
        Self::contrast(game, flaw.into())
    }

    fn coverage(self, random: &mut Random) -> Vec<Game> {
        cases::coverage(random)
    }

    fn appendix() -> Vec<Game> {
        added_examples::<Self>()
    }

    fn fresh(self, random: &mut Random) -> Game {
        cases::fresh(random)
    }

    fn shrink(game: Game, fails: &mut dyn FnMut(&Game) -> bool) -> Game {
        shrink::shrink(game, fails)
    }

    fn depends_on_jumps(game: &Game) -> bool {
        Self.output(game, None) != Self.output(game, Some(Flaw::Jumps))
    }
}

impl Modelled for Capture {
    type Bend = Bend;

    fn additions() -> &'static [Addition<Self>] {
        &catalogue::ADDITIONS
    }

    fn search_for(bend: Bend) -> Finding<Game> {
        search::shortest(bend)
    }

    fn predict(self, game: &Game, bends: &[Bend]) -> String {
        Model(bends).run(game).output()
    }

    fn contrast(game: &Game, bend: Bend) -> Comparison {
        let bends = [bend];
        let [mut right, mut wrong] =
            [Model::RIGHT, Model(&bends)].map(|model| State::new(model, game.start.clone()));
        let mut agreed = 0;
        for &mv in &game.moves {
            right.play(mv);
            wrong.play(mv);
            agreed += u32::from(right.agrees_with(&wrong));
        }
        let differs = |&cell: &_| right.position.at(cell) != wrong.position.at(cell);
        let believed = BoardView { text: print(&wrong.position, &[]), step: 0 };
        Comparison {
            right: BoardView { text: Self.input(game), step: right.tried as u32 },
            wrong: (!wrong.refused).then_some(believed),
            parts_at: agreed + 1,
            cells: game.start.size().cells().filter(differs).collect(),
        }
    }
}
