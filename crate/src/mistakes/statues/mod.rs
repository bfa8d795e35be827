//! Mistakes in solutions of Statues.

pub(crate) mod cases;
mod catalogue;
mod model;
mod search;

pub use model::Flaw;

pub(crate) use self::model::{Bend, Model};
use super::catalogue::Addition;
use super::known::added_examples;
use super::{BoardView, Comparison, Finding, Mistake, Modelled, Subject, phrases};
use crate::message::Phrase;
use crate::statues::{Attempt, Board, Form, Judge, Verdict, parse};
use crate::{Cell, Problem, Random};

/// Statues, in one judge's form.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statues(pub Judge);

impl Statues {
    /// The judge in whose form `output` is written.
    pub fn for_output(output: &str) -> Self {
        let capitals = output.to_ascii_uppercase();
        let has_word = capitals.contains("WIN") || capitals.contains("LOSE");
        Self(if output.contains(['0', '1']) && !has_word {
            Judge::Baekjoon
        } else {
            Judge::Codeforces
        })
    }
}

impl Subject for Statues {
    type Case = Board;
    type Flaw = Flaw;

    const SMALLEST: Phrase = phrases::FEWEST_STATUES;
    const SMALL: Phrase = phrases::FEW_STATUES;

    fn catalogue() -> &'static [Mistake<Self>] {
        &catalogue::CATALOGUE
    }

    fn search(flaw: Flaw) -> Finding<Board> {
        search::smallest(flaw.into())
    }

    fn size(board: &Board) -> (u8, usize) {
        (board.width(), board.statues().len() as usize)
    }

    fn read(text: &str) -> Result<Board, Problem> {
        Ok(parse(text)?.board)
    }

    fn input(self, board: &Board) -> String {
        board.print(self.0.form())
    }

    fn output(self, board: &Board, flaw: Option<Flaw>) -> String {
        match flaw {
            None => self.0.output(board.solve().verdict()).to_owned(),
            Some(flaw) => self.predict(board, &[flaw.into()]),
        }
    }

    fn compare(board: &Board, flaw: Flaw) -> Comparison {
        Self::contrast(board, flaw.into())
    }

    fn coverage(self, random: &mut Random) -> Vec<Board> {
        cases::coverage(self.0, random)
    }

    fn appendix() -> Vec<Board> {
        added_examples::<Self>()
    }

    fn fresh(self, random: &mut Random) -> Board {
        cases::fresh(self.0, random)
    }

    fn shrink(board: Board, fails: &mut dyn FnMut(&Board) -> bool) -> Board {
        cases::thin(board, fails)
    }
}

impl Modelled for Statues {
    type Bend = Bend;

    fn additions() -> &'static [Addition<Self>] {
        &catalogue::ADDITIONS
    }

    fn search_for(bend: Bend) -> Finding<Board> {
        search::smallest(bend)
    }

    fn predict(self, board: &Board, bends: &[Bend]) -> String {
        let verdict = if Model(bends).wins(board) { Verdict::Win } else { Verdict::Lose };
        self.0.output(verdict).to_owned()
    }

    fn contrast(board: &Board, bend: Bend) -> Comparison {
        let bends = [bend];
        let (solution, run) = (board.solve(), Model(&bends).run(board));
        let (right, wrong, turn, cell) = if let Some(mut route) = run.route() {
            // A program that stops early leaves her alive: one more turn shows her fate.
            route.extend(route.last().copied());
            let attempt = Attempt::new(board, route.into_iter().skip(1));
            let turn = attempt.turns();
            let lost = view(board, &[], solution.turns());
            (lost, view(board, &attempt.cells[1..], turn), turn, attempt.cells[turn])
        } else {
            let route = solution.route();
            let missed = (1..route.len()).find(|&turn| !run.reaches(route[turn], turn));
            let turn = missed.unwrap_or(1);
            let followed = view(board, &route[1..turn], turn - 1);
            (view(board, &route[1..], turn), followed, turn, route[turn])
        };
        Comparison { right, wrong: Some(wrong), parts_at: turn as u32, cells: vec![cell] }
    }
}

/// `board` with `steps` as its route, shown at `turn`.
fn view(board: &Board, steps: &[Cell], turn: usize) -> BoardView {
    let mut text = board.print(Form::CODEFORCES);
    if !steps.is_empty() {
        text.push_str("route\n");
    }
    for cell in steps {
        text += &format!("{} {}\n", cell.col, cell.row);
    }
    BoardView { text, step: turn as u32 }
}
