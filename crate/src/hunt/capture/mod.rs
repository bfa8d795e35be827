//! Solutions of the capture game: their mistakes, and the games that expose them.

mod answer;
mod builder;
mod cases;
mod catalogue;
mod endings;
mod explain;
mod fouls;
mod game;
mod layout;
mod lines;
pub mod model;
mod pack;
mod rebuild;
mod search;
mod shrink;
mod steer;

use self::game::{CONTEST_MOVES, Game, sizes};
use self::model::{Flaw, Model, State};
use super::catalogue::{Finding, Mistake};
use super::listing::board_in;
use super::output::same_output;
use super::subject::{Explanation, Subject, Symptom};
use super::{Belief, BoardView, Comparison, Wording, phrases};
use crate::capture::{Position, print};
use crate::message::Phrase;
use crate::{Problem, Random};

crate::phrases! {
    SHRUNK = "", "Shrunk from {0} move{0s} to {1}.", "对局已从 {0} 步缩减到 {1} 步。";
}

/// The game in `input`, on which a program fails, cut after a move at which it starts to fail.
pub fn cut_at_fault(input: &str, mut fails: impl FnMut(&str) -> bool) -> Result<String, Problem> {
    let mut fails = |game: &Game| fails(&Capture.input(game));
    Ok(Capture.input(&shrink::shortest_prefix(Capture::read(input)?, &mut fails)))
}

/// The capture game.
#[derive(Clone, Copy, Debug)]
pub struct Capture;

impl Subject for Capture {
    type Case = Game;
    type Flaw = Flaw;

    const SMALLEST: Phrase = phrases::FEWEST_MOVES;
    const SMALL: Phrase = phrases::FEW_MOVES;
    const SHRUNK: Phrase = SHRUNK;
    const SORTED_EXAMPLES: usize = 17;

    fn catalogue() -> &'static [Mistake<Self>] {
        &catalogue::CATALOGUE
    }

    fn search(flaw: Flaw) -> Finding<Game> {
        search::shortest(flaw)
    }

    fn compare(game: &Game, flaw: Flaw) -> Comparison {
        let flaws = [flaw];
        let [mut right, mut wrong] =
            [Model::RIGHT, Model(&flaws)].map(|model| State::new(model, game.start.clone()));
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
            belief: if wrong.refused { Belief::Refuses } else { Belief::EndsElsewhere },
            parts_at: agreed + 1,
            cells: game.start.size().cells().filter(differs).collect(),
        }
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

    fn output(self, game: &Game, flaws: &[Flaw]) -> String {
        Model(flaws).run(game).output()
    }

    fn depends_on_jumps(game: &Game) -> bool {
        Self.output(game, &[]) != Self.output(game, &[Flaw::Jumps])
    }

    fn has_illegal_move(game: &Game) -> bool {
        Model::RIGHT.run(game).refused
    }

    fn symptom(game: &Game, output: &str) -> Symptom {
        let state = Model::RIGHT.run(game);
        if state.tried < game.moves.len() {
            Symptom::AfterEnd
        } else if same_output(output, "0") {
            Symptom::Refusal
        } else if board_in(output) == board_in(&state.output()) {
            Symptom::Ending
        } else {
            Symptom::Answer
        }
    }

    fn pack(self, random: &mut Random) -> Vec<Game> {
        pack::games(random)
    }

    fn plan(self, random: &mut Random) -> Vec<Game> {
        cases::plan(random)
    }

    fn draw(self, random: &mut Random) -> Game {
        cases::draw(random)
    }

    fn probe(self, flaws: &[Flaw], random: &mut Random) -> Game {
        cases::probe(Model(flaws), random)
    }

    fn variants(strict: bool) -> &'static [Flaw] {
        if strict { &[] } else { &[Flaw::Jumps] }
    }

    fn is_contest(self, game: &Game) -> bool {
        let size = game.start.size();
        sizes().contains(&size)
            && game.start == Position::start(size)
            && (1..=CONTEST_MOVES).contains(&game.moves.len())
    }

    /// Most faults depend on the last move's lines alone, and building a new game with those lines
    /// is quicker than dropping moves one by one.
    fn shrink(game: Game, fails: &mut dyn FnMut(&Game) -> bool) -> Game {
        let game = shrink::shortest_prefix(game, fails);
        let rebuilt = rebuild::shorter(&game).into_iter().find(|shorter| fails(shorter));
        shrink::shrink(rebuilt.unwrap_or(game), fails)
    }

    fn beginning(game: &Game, count: usize) -> Option<Game> {
        (count <= game.moves.len()).then(|| game.beginning(count))
    }

    fn starts_answer(self, line: &str) -> bool {
        matches!(line, "0" | "1" | "2")
    }

    fn meaning(self, answer: &str) -> Phrase {
        explain::meaning(answer)
    }

    fn answer_lines(self, game: &Game, lines: &[&str]) -> Option<Vec<usize>> {
        answer::pick_lines(game.start.size().get().into(), lines)
    }

    fn is_final(lines: &[&str]) -> bool {
        answer::ends_game(lines)
    }

    fn wrong_form(self, game: &Game, output: &str) -> Option<Wording> {
        explain::wrong_form(game, output)
    }

    fn possible_answers(self, game: &Game, output: &str) -> Vec<String> {
        explain::possible_answers(game, output)
    }

    fn explain(self, game: &Game, output: &str) -> Explanation {
        explain::explain(game, output)
    }
}
