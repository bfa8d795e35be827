//! Exports of the engine build: the catalogue of mistakes and the test pack.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::mistakes::{self, Capture, DEFAULT_SEED, MistakeReport, Pack, Statues, Subject};
use crate::statues::Judge;
use crate::{Lang, Random};

/// Evaluates `$body` with `$subject` as the puzzle that `$puzzle` names.
macro_rules! with_subject {
    ($puzzle:expr, $statues:expr, |$subject:ident| $body:expr) => {
        match $puzzle {
            "statues" => {
                let $subject = $statues;
                $body
            }
            "capture" => {
                let $subject = Capture;
                $body
            }
            _ => Err(error("the puzzle must be \"statues\" or \"capture\"")),
        }
    };
}

fn error(message: &str) -> JsValue {
    JsError::new(message).into()
}

fn list<S: Subject>(_: S, lang: Lang) -> JsValue {
    to_js(&S::catalogue().iter().map(|mistake| mistake.summary(lang)).collect::<Vec<_>>())
}

fn report<S: Subject>(subject: S, id: &str, lang: Lang) -> Result<JsValue, JsValue> {
    let mistake = S::mistake(id).ok_or_else(|| error("this puzzle has no mistake with that id"))?;
    Ok(to_js(&MistakeReport::new(subject, mistake, lang)))
}

/// The catalogue of a puzzle. Nothing is searched for.
#[wasm_bindgen(unchecked_return_type = "MistakeSummary[]")]
pub fn list_mistakes(
    #[wasm_bindgen(unchecked_param_type = "\"statues\" | \"capture\"")] puzzle: &str,
    lang: &str,
) -> Result<JsValue, JsValue> {
    with_subject!(puzzle, Statues::default(), |subject| Ok(list(subject, Lang::from_tag(lang))))
}

/// Searches for one mistake's counter-example. The answer is remembered.
#[wasm_bindgen(unchecked_return_type = "MistakeReport")]
pub fn find_counter_example(
    #[wasm_bindgen(unchecked_param_type = "\"statues\" | \"capture\"")] puzzle: &str,
    id: &str,
    lang: &str,
) -> Result<JsValue, JsValue> {
    with_subject!(puzzle, Statues::default(), |subject| report(subject, id, Lang::from_tag(lang)))
}

/// Compares a program's output for `text` with the right one.
#[wasm_bindgen(unchecked_return_type = "OutputExplanation")]
pub fn explain_output(
    #[wasm_bindgen(unchecked_param_type = "\"statues\" | \"capture\"")] puzzle: &str,
    text: &str,
    my_output: &str,
    lang: &str,
) -> Result<JsValue, JsValue> {
    with_subject!(puzzle, Statues::for_output(my_output), |subject| {
        Ok(to_js(&mistakes::explain_output(subject, text, my_output, Lang::from_tag(lang))?))
    })
}

/// The files of `gridplay tests` as a zip archive, with the same defaults.
#[wasm_bindgen]
pub fn test_pack_zip(
    #[wasm_bindgen(unchecked_param_type = "\"statues\" | \"capture\"")] puzzle: &str,
    seed: Option<u32>,
    judge: Option<String>,
) -> Result<Vec<u8>, JsValue> {
    let judge = match judge.as_deref() {
        None | Some("codeforces") => Judge::Codeforces,
        Some("baekjoon") => Judge::Baekjoon,
        Some(_) => return Err(error("the judge must be \"codeforces\" or \"baekjoon\"")),
    };
    let mut random = Random::new(seed.unwrap_or(DEFAULT_SEED).into());
    with_subject!(puzzle, Statues(judge), |subject| {
        Pack::new(subject, &mut random).zip().map_err(|_| error("the archive cannot be written"))
    })
}
