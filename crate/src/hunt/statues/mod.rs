//! Solutions of Statues: their mistakes, and the boards that expose them.

mod boards;
mod cases;
mod catalogue;
pub mod model;
mod search;

use self::model::{Flaw, Model};
use super::catalogue::{Finding, Mistake};
use super::form::squash;
use super::output::{lines, same_output};
use super::run::Program;
use super::subject::{Explanation, Subject};
use super::{Belief, BoardView, Comparison, End, Progress, Wording, phrases};
use crate::message::Phrase;
use crate::statues::{Attempt, Board, Form, Judge, Verdict, parse};
use crate::{Cell, Problem, Random, say};

const VERDICTS: [Verdict; 2] = [Verdict::Win, Verdict::Lose];

crate::phrases! {
    SHRUNK = "", "Shrunk from {0} statue{0s} to {1}.", "雕像已从 {0} 座缩减到 {1} 座。";
    FORM = "", "The output must be one line: {0} or {1}.", "输出只能是一行：{0} 或 {1}。";
    MISSED = "",
        "Maria wins, by a route that your program misses: {0}.",
        "Maria 能赢，你的程序漏掉了这条路线：{0}。";
    SEARCHED_AGAIN = "",
        "If there is none, look for states that are searched again. There are only 64 cells on each turn, but millions of routes to them: mark each pair of cell and turn when it is first reached, and skip it after that.",
        "如果没有，请检查是否重复搜索了相同的状态。每回合只有 64 个格子，通往它们的路线却有上百万条：应在第一次到达时标记（格子，回合），之后不再搜索。";
    WINS = "", "Maria wins", " Maria 能赢";
    LOSES = "", "Maria loses", " Maria 必输";
    STAY = "", "stay", "不动";
    CAUGHT = "",
        "Maria loses on turn {0}. Before it she can be only on {1}, and each cell that she could pick then holds a statue or has one land on it.",
        "Maria 在第 {0} 回合必输：此前她只可能在 {1}，而这一回合她能选的格子要么有雕像，要么会被雕像砸中。";
}

/// Statues, in one judge's form.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statues(pub Judge);

impl Statues {
    /// The contest input with a statue for each bit of `statues`, wherever the judge allows one.
    pub fn input_with(self, statues: u64) -> String {
        self.input(&boards::board(statues & boards::open(self.0)))
    }

    /// The judge in whose form `output` is written.
    pub fn for_output(output: &str) -> Self {
        let capitals = output.to_ascii_uppercase();
        let has_word = capitals.contains("WIN") || capitals.contains("LOSE");
        // A print such as `win=0` does not outweigh a last line that is just a digit.
        let ends_in_digit = matches!(lines(output).last(), Some("0" | "1"))
            && !lines(&capitals).any(|line| line.ends_with("WIN") || line.ends_with("LOSE"));
        Self(if ends_in_digit || output.contains(['0', '1']) && !has_word {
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
    const SHRUNK: Phrase = SHRUNK;
    const WASTE: Option<Phrase> = Some(SEARCHED_AGAIN);
    const SORTED_EXAMPLES: usize = 19;

    fn catalogue() -> &'static [Mistake<Self>] {
        &catalogue::CATALOGUE
    }

    fn search(flaw: Flaw) -> Finding<Board> {
        search::smallest(flaw)
    }

    fn compare(board: &Board, flaw: Flaw) -> Comparison {
        let flaws = [flaw];
        let (solution, run) = (board.solve(), Model(&flaws).run(board));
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
        let belief = if run.route().is_some() { Belief::AcceptsRoute } else { Belief::MissesStep };
        Comparison { belief, right, wrong: Some(wrong), parts_at: turn as u32, cells: vec![cell] }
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

    fn output(self, board: &Board, flaws: &[Flaw]) -> String {
        let verdict = match flaws {
            [] => board.solve().verdict(),
            _ if Model(flaws).wins(board) => Verdict::Win,
            _ => Verdict::Lose,
        };
        self.0.output(verdict).to_owned()
    }

    fn pack(self, random: &mut Random) -> Vec<Board> {
        boards::pack(self.0, random)
    }

    fn plan(self, random: &mut Random) -> Vec<Board> {
        cases::plan(self.0, random)
    }

    fn draw(self, random: &mut Random) -> Board {
        cases::draw(self.0, random)
    }

    fn probe(self, flaws: &[Flaw], random: &mut Random) -> Board {
        cases::probe(self.0, Model(flaws), random)
    }

    fn shrink(board: Board, fails: &mut dyn FnMut(&Board) -> bool) -> Board {
        boards::thin(board, fails)
    }

    fn variants(_strict: bool) -> &'static [Flaw] {
        &[Flaw::Survives(0), Flaw::Survives(1)]
    }

    /// Only Baekjoon's input has room for a statue on the goal.
    fn is_contest(self, board: &Board) -> bool {
        let is_goal_taken = board.statues().contains(board.anna());
        board.is_contest() && !(is_goal_taken && self.0 != Judge::Baekjoon)
    }

    fn judge(self) -> Option<Judge> {
        Some(self.0)
    }

    fn starts_answer(self, line: &str) -> bool {
        VERDICTS.iter().any(|&verdict| squash(self.0.output(verdict)) == line)
    }

    fn meaning(self, answer: &str) -> Phrase {
        if same_output(answer, self.0.output(Verdict::Win)) { WINS } else { LOSES }
    }

    fn wrong_form(self, _board: &Board, output: &str) -> Option<Wording> {
        let [win, lose] = VERDICTS.map(|verdict| self.0.output(verdict).trim_end());
        let is_answer = same_output(output, win) || same_output(output, lose);
        (!is_answer).then(|| Wording::fill(FORM, &[&win, &lose]))
    }

    fn possible_answers(self, _board: &Board, _output: &str) -> Vec<String> {
        VERDICTS.map(|verdict| self.0.output(verdict).to_owned()).into()
    }

    fn explain(self, board: &Board, _output: &str) -> Explanation {
        let solution = board.solve();
        let turns = solution.turns();
        if solution.verdict() == Verdict::Lose {
            let cells: Vec<Cell> = solution.frontiers()[turns - 1].iter().collect();
            let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
            let sentence = Wording::fill(CAUGHT, &[&turns, &names.join(" ")]);
            return Explanation { sentences: vec![sentence], step: turns, cells };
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
        Explanation { sentences: vec![sentence], step: 0, cells: Vec::new() }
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

/// The judge in whose form the program answers, or else `likely`. It is asked about a full board
/// first, which even a search that repeats its states is soon done with. One timeout is put down to
/// a slow start.
pub fn guess_judge<E>(likely: Judge, program: Program<E>) -> Result<Judge, E> {
    let with_words = if likely == Judge::Luogu { likely } else { Judge::Codeforces };
    let other = if likely == Judge::Baekjoon { with_words } else { Judge::Baekjoon };
    let mut timeouts = 0;
    for (judge, statues) in [(likely, u64::MAX), (other, u64::MAX), (likely, 0), (other, 0)] {
        let input = Statues(judge).input_with(statues);
        let run = program(&input, Progress::default())?;
        let words = || run.output.split(|it: char| !it.is_alphanumeric());
        let answers =
            |&judge: &Judge| words().any(|word| Statues(judge).starts_answer(&squash(word)));
        // A 0 or a 1 may be a debugging print, so WIN and LOSE count first.
        if let Some(shown) = [with_words, judge].into_iter().find(answers) {
            return Ok(shown);
        }
        timeouts += u32::from(run.end == End::Timeout);
        if timeouts == 2 {
            break;
        }
    }
    Ok(likely)
}
