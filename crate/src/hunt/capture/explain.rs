//! What the rules say of a game's last move, against what a program printed.

use super::answer::is_exact_row;
use super::model::Model;
use super::{Capture, Game};
use crate::capture::{Axis, CaptureDocument, Position, Rules, Side};
use crate::document::{Document, Overlays};
use crate::hunt::Wording;
use crate::hunt::form::squash;
use crate::hunt::output::{differing_cells, is_row, lines};
use crate::hunt::subject::{Explanation, Subject};
use crate::message::Phrase;
use crate::{Cell, say};

/// How many cells a sentence names. The board shows them all.
const NAMED_CELLS: usize = 6;

crate::phrases! {
    FORM = "",
        "The output must be 0; or 1 and the board; or 2, red or blue, and the board. A board is {0} lines of {0} letters from h, l and the dot.",
        "输出只能是 0；或 1 加棋盘；或 2、red 或 blue，再加棋盘。棋盘是 {0} 行，每行 {0} 个字符（h、l 或点）。";
    IGNORED = "",
        "The game ends there, so the moves after it must be ignored.",
        "对局到此结束，之后的走法都应忽略。";
    TAKES_NOTHING = "",
        "It takes nothing: only row {0} and column {1} count, and neither has a pattern for the mover.",
        "这一步不吃子：只看第 {0} 行和第 {1} 列，而走棋方在其中都没有形成吃子的阵形。";
    TAKES_NO_MORE = "",
        "That is all it takes: only row {0} and column {1} count.",
        "这一步只吃这些子：只看第 {0} 行和第 {1} 列。";
    IS_LEGAL = "",
        "The move is legal, but your program prints 0.",
        "这一步是合法的，但你的程序输出了 0。";
    NOT_PLAYED = "",
        "The move is legal, but your program does not play it.",
        "这一步是合法的，但你的程序没有走这一步。";
    GOES_ON = "",
        "The game goes on: red has {0} pieces and {1} step{1s}, and blue has {2} and {3}. A side loses with no step, or with N/2 pieces or fewer.",
        "对局还没有结束：红方有 {0} 子、{1} 种走法，蓝方有 {2} 子、{3} 种走法。无路可走或棋子不多于 N/2 才判负。";
    HAS_ILLEGAL = "", "a move is illegal", "有一步不合法";
    UNDECIDED = "", "the game goes on", "对局尚未结束";
    RED_WINS = "", "red wins", "红方获胜";
    BLUE_WINS = "", "blue wins", "蓝方获胜";
    CELLS = "", "Cells that differ ({0}): {1}.", "有 {0} 个格子不同：{1}。";
    CELL = "", "{0} should be {1}", "{0} 应为{1}";
    COMMA = "", ", ", "，";
    EMPTY = "", "empty", "空格";
    RED = "", "red", "红子";
    BLUE = "", "blue", "蓝子";
}

pub fn meaning(answer: &str) -> Phrase {
    match lines(answer).collect::<Vec<_>>()[..] {
        ["0"] => HAS_ILLEGAL,
        ["2", "red", ..] => RED_WINS,
        ["2", ..] => BLUE_WINS,
        _ => UNDECIDED,
    }
}

pub fn wrong_form(game: &Game, output: &str) -> Option<Wording> {
    let n = usize::from(game.start.size().get());
    let is_answer = match &lines(output).collect::<Vec<_>>()[..] {
        ["0"] => true,
        ["1", rows @ ..] | ["2", "red" | "blue", rows @ ..] => {
            rows.len() == n && rows.iter().all(|row| is_exact_row(n, row))
        }
        _ => false,
    };
    (!is_answer).then(|| say!(FORM, n).into())
}

/// The last board in `output` under each heading that a board may have, or else 0.
pub fn possible_answers(game: &Game, output: &str) -> Vec<String> {
    let n = usize::from(game.start.size().get());
    let letters = squash(output);
    let Some(cells) = letters.rsplit(|it| !"hl.".contains(it)).find(|run| run.len() >= n * n)
    else {
        return Vec::from_iter((!lines(output).any(is_row)).then(|| "0\n".to_owned()));
    };
    let board: String = (0..n).flat_map(|row| [&cells[row * n..][..n], "\n"]).collect();
    ["2\nred", "2\nblue", "1"].map(|heading| format!("{heading}\n{board}")).into()
}

pub fn explain(game: &Game, output: &str) -> Explanation {
    let state = Model::RIGHT.run(game);
    let (step, position) = (state.tried, &state.position);
    // The board's own sentences for the move.
    let mut sentences = Wording::each(|lang| {
        let document = CaptureDocument::open(Capture.input(game), Rules::default(), lang);
        document.map(|it| it.moment(step, Overlays::named("lines"), lang).notes).unwrap_or_default()
    });
    let cells = differing_cells(&state.output(), output);
    let status = lines(output).next();
    let is_skipped =
        game.moves.last().is_some_and(|it| cells.contains(&it.from) && cells.contains(&it.to));
    if step < game.moves.len() {
        sentences.push(IGNORED.into());
    } else if !state.refused && (status == Some("0") || is_skipped) {
        // What the move captures is beside the point, so only the sentence that names it stays.
        sentences.truncate(1);
        sentences.push(if is_skipped { NOT_PLAYED } else { IS_LEGAL }.into());
    } else {
        sentences.extend(spared_pieces(game, position, &cells, output));
    }
    if status == Some("2") && state.winner.is_none() && !state.refused {
        if cells.is_empty() {
            // The board is right, so what the move captures is beside the point.
            sentences.truncate(1);
        }
        let [red, blue] = Side::BOTH.map(|side| (position.pieces(side), position.steps(side)));
        sentences.push(say!(GOES_ON, red.0, red.1, blue.0, blue.1).into());
    }
    if !cells.is_empty() {
        sentences.push(name_cells(position, &cells));
    }
    Explanation { sentences, step, cells }
}

/// If the program has lost a piece that the rules leave, says which lines the last move captures in.
fn spared_pieces(game: &Game, after: &Position, cells: &[Cell], output: &str) -> Option<Wording> {
    let (last, earlier) = game.moves.split_last()?;
    let before = Model::RIGHT.run(&game.beginning(earlier.len()));
    let mut emptied = after.clone();
    cells.iter().for_each(|&cell| emptied.put(cell, None));
    let filled = differing_cells(&emptied.output(None), output);
    cells.iter().find(|&cell| after.at(*cell).is_some() && !filled.contains(cell))?;
    let waiter = after.to_move();
    let takes = after.pieces(waiter) < before.position.pieces(waiter);
    let [row, column] = Axis::BOTH.map(|axis| axis.number(last.to));
    Some(say!(if takes { TAKES_NO_MORE } else { TAKES_NOTHING }, row, column).into())
}

fn name_cells(position: &Position, cells: &[Cell]) -> Wording {
    Wording::new(|lang| {
        let name = |&cell: &Cell| {
            let content = position.at(cell).map(|side| if side == Side::Red { RED } else { BLUE });
            say!(CELL, cell, content.unwrap_or(EMPTY)).text(lang)
        };
        let mut names: Vec<String> = cells.iter().take(NAMED_CELLS).map(name).collect();
        names.extend((cells.len() > NAMED_CELLS).then(|| "…".to_owned()));
        CELLS.fill(lang, &[&cells.len(), &names.join(COMMA.text(lang))])
    })
}
