//! What a report starts with: what is wrong in one sentence, and both answers as boards.

use serde::Serialize;

use super::listing::board_in;
use super::subject::Subject;
use super::{BoardView, Wording};

crate::phrases! {
    SAYS = "",
        "Wrong answer{0}: your program says that {1}, but by the rules {2}.",
        "答案错误{0}：你的程序认为{1}，但按规则{2}。";
    OTHER_BOARD = "",
        "Wrong answer{0}: your program's board is not the right one.",
        "答案错误{0}：你的程序得到的棋盘不对。";
    ON_MOVE = "", " on move {0}", "（第 {0} 步）";
}

/// One answer, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct DrawnAnswer {
    /// What it says, such as "Maria wins".
    pub meaning: Wording,
    /// The board that goes with it.
    pub view: BoardView,
}

/// A wrong answer beside the right one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Answers {
    /// The input, at the step that shows why its answer is right.
    pub right: DrawnAnswer,
    /// The board that the program printed. If it printed none, the input before that step's move.
    pub actual: DrawnAnswer,
}

impl Answers {
    /// `answer` is well formed. `step` is the one that the explanation is about.
    pub(super) fn new<S: Subject>(subject: S, case: &S::Case, answer: &str, step: u32) -> Self {
        let (input, expected) = (subject.input(case), subject.output(case, &[]));
        let view = match board_in(answer) {
            Some(text) => BoardView { text, step: 0 },
            None => BoardView { text: input.clone(), step: step.saturating_sub(1) },
        };
        let right = BoardView { text: input, step };
        Self {
            right: DrawnAnswer { meaning: subject.meaning(&expected).into(), view: right },
            actual: DrawnAnswer { meaning: subject.meaning(answer).into(), view },
        }
    }

    /// How the two differ, as a sentence.
    pub(super) fn difference(&self, first_wrong_move: Option<u32>) -> Wording {
        let (actual, right) = (&self.actual.meaning, &self.right.meaning);
        let phrase = if actual == right { OTHER_BOARD } else { SAYS };
        Wording::new(|lang| {
            let place = first_wrong_move.map(|number| ON_MOVE.fill(lang, &[&number]));
            phrase.fill(lang, &[&place.unwrap_or_default(), &actual.text(lang), &right.text(lang)])
        })
    }
}
