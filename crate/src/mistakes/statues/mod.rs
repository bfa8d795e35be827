//! Mistakes in solutions of Statues.

mod cases;
mod catalogue;
mod model;
mod search;

pub use model::Flaw;

use self::model::Model;
use super::{BoardView, Comparison, Finding, Mistake, Subject, phrases};
use crate::message::Phrase;
use crate::statues::{Attempt, Board, Form, Judge, Verdict, parse};
use crate::{Cell, Problem, Random};

/// Statues, in one judge's form.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statues(pub Judge);

impl Statues {
    /// The judge in whose form `output` is written.
    pub fn for_output(output: &str) -> Self {
        let has_digit = output.contains(['0', '1']);
        Self(if has_digit { Judge::Baekjoon } else { Judge::Codeforces })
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
        search::smallest(flaw)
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
        let verdict = match flaw {
            None => board.solve().verdict(),
            Some(_) if Model(flaw).wins(board) => Verdict::Win,
            Some(_) => Verdict::Lose,
        };
        self.0.output(verdict).to_owned()
    }

    fn compare(board: &Board, flaw: Flaw) -> Comparison {
        let (solution, run) = (board.solve(), Model(Some(flaw)).run(board));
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

    fn coverage(self, random: &mut Random) -> Vec<Board> {
        cases::coverage(self.0, random)
    }

    fn fresh(self, random: &mut Random) -> Board {
        cases::fresh(self.0, random)
    }

    fn shrink(board: Board, fails: &mut dyn FnMut(&Board) -> bool) -> Board {
        cases::thin(board, fails)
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
