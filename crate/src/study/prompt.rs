//! A question in words.

use super::annotation::counter_example_in;
use super::{Presentation, Question, Study};
use crate::document::Document;
use crate::puzzle::Opened;
use crate::{Lang, say};

crate::phrases! {
    FIND_THE_MOVE = "", "Find the next move.", "请找出下一步。";
    EXPOSE = "",
        "Build an input on which a program with this mistake prints the wrong answer.",
        "请构造一组输入，使犯了这个错误的程序输出错误答案。";
    WIN = "", "Win for {0}, who starts, as soon as you can.", "{0}方先走，请尽快取胜。";
    WIN_IN = "", "Win for {0}, who starts, in {1} move{1s}.", "{0}方先走，请在 {1} 步内取胜。";
}

impl Presentation {
    /// What the reader is asked, for a picture or a text that has no live board to put it.
    pub fn prompt(&self, study: &Study, lang: Lang) -> Option<String> {
        let message = match (self.question?, study.shown()) {
            (Question::Exercise, _) => match study.exercise()?.prompt {
                prompt if prompt.is_empty() => say!(FIND_THE_MOVE),
                prompt => return Some(prompt),
            },
            (Question::Challenge, Opened::Capture(game)) => {
                let side = game.position(0).to_move();
                self.allowed_moves.map_or(say!(WIN, side), |moves| say!(WIN_IN, side, moves))
            }
            (Question::CounterExample, _) => match counter_example_in(study.text())?.1 {
                "" => say!(EXPOSE),
                prompt => return Some(prompt.to_owned()),
            },
            // A route or a hidden verdict asks what the puzzle itself asks.
            _ => return None,
        };
        Some(message.text(lang))
    }
}
