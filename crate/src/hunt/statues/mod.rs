//! The hunt in a solution of Statues.

mod boards;

use super::form::squash;
use super::quarry::{Account, Quarry};
use super::run::Program;
use super::{End, Progress, Wording};
use crate::message::Phrase;
use crate::mistakes::statues::{Bend, Model, cases};
use crate::mistakes::{Statues, Subject, same_output};
use crate::statues::{Board, Judge, Verdict};
use crate::{Cell, Random, say};

const VERDICTS: [Verdict; 2] = [Verdict::Win, Verdict::Lose];

crate::phrases! {
    SHRUNK = "", "Shrunk from {0} statue{0s} to {1}.", "雕像已从 {0} 座缩减到 {1} 座。";
    FORM = "", "The output must be one line: {0} or {1}.", "输出只能是一行：{0} 或 {1}。";
    MISSED = "",
        "Maria wins, by a route that your program misses: {0}.",
        "Maria 能赢，你的程序漏掉了这条路线：{0}。";
    STAY = "", "stay", "不动";
    CAUGHT = "",
        "Maria loses on turn {0}. Before it she can be only on {1}, and each cell that she could pick then holds a statue or has one land on it.",
        "Maria 在第 {0} 回合必输：此前她只可能在 {1}，而这一回合她能选的格子要么有雕像，要么会被雕像砸中。";
}

impl Quarry for Statues {
    const SHRUNK: Phrase = SHRUNK;

    fn plan(self, random: &mut Random) -> Vec<Board> {
        boards::plan(self, random)
    }

    fn draw(self, random: &mut Random) -> Board {
        boards::draw(self, random)
    }

    fn probe(self, bends: &[Bend], random: &mut Random) -> Board {
        boards::probe(self, Model(bends), random)
    }

    fn habits(_strict: bool) -> &'static [Bend] {
        &[Bend::Survives(0), Bend::Survives(1)]
    }

    /// Only Baekjoon's input has room for a statue on the goal.
    fn is_contest(self, board: &Board) -> bool {
        let is_goal_taken = board.statues().contains(board.anna());
        board.is_contest() && !(is_goal_taken && self.0 == Judge::Codeforces)
    }

    fn judge(self) -> Option<Judge> {
        Some(self.0)
    }

    fn opens_answer(self, line: &str) -> bool {
        VERDICTS.iter().any(|&verdict| squash(self.0.output(verdict)) == line)
    }

    fn misshapen(self, _board: &Board, output: &str) -> Option<Wording> {
        let [win, lose] = VERDICTS.map(|verdict| self.0.output(verdict).trim_end());
        let is_answer = same_output(output, win) || same_output(output, lose);
        (!is_answer).then(|| Wording::fill(FORM, &[&win, &lose]))
    }

    fn readings(self, _board: &Board, _output: &str) -> Vec<String> {
        VERDICTS.map(|verdict| self.0.output(verdict).to_owned()).into()
    }

    fn account(self, board: &Board, _output: &str) -> Account {
        let solution = board.solve();
        let turns = solution.turns();
        if solution.verdict() == Verdict::Lose {
            let cells: Vec<Cell> = solution.frontiers()[turns - 1].iter().collect();
            let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
            let sentence = Wording::fill(CAUGHT, &[&turns, &names.join(" ")]);
            return Account { sentences: vec![sentence], step: turns, cells };
        }
        let route = solution.route();
        let sentence = Wording::new(|lang| {
            let name = |step: &[Cell]| {
                if step[0] == step[1] { say!(STAY).text(lang) } else { step[1].to_string() }
            };
            let steps: Vec<_> = route.windows(2).map(name).collect();
            MISSED.fill(lang, &[&format!("{} → {}", route[0], steps.join(" → "))])
        });
        // By the end of the route the statues have left the board.
        Account { sentences: vec![sentence], step: 0, cells: Vec::new() }
    }
}

/// The judge in whose form the program answers on an empty board, or else Codeforces.
pub fn guess_judge<E>(program: Program<E>) -> Result<Judge, E> {
    for judge in [Judge::Codeforces, Judge::Baekjoon] {
        let run = program(&Statues(judge).input(&cases::board(0)), Progress::default())?;
        let mut words = run.output.split(|it: char| !it.is_alphanumeric());
        if words.any(|word| Statues(judge).opens_answer(&squash(word))) {
            return Ok(judge);
        } else if run.end == End::Timeout {
            break;
        }
    }
    Ok(Judge::default())
}
