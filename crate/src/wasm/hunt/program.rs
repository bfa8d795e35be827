//! The hunt, for a program that JavaScript runs.

use std::time::Duration;

use js_sys::Function;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::diagnostic;
use crate::Puzzle;
use crate::hunt::{Grade, Hunt, JudgeDescription, Report, Run, cut_at_fault, guess_puzzle, judges};
use crate::statues::Judge as JudgeName;
use crate::wasm::text::Text;
use crate::wasm::to_js;

/// What is left out is as for `gridplay stress`, but for the judge, which is then guessed.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HuntOptions {
    puzzle: Puzzle,
    #[tsify(optional)]
    judge: Option<JudgeName>,
    /// The judge to take if there is none and the program's output does not show another.
    #[tsify(optional)]
    likely_judge: Option<JudgeName>,
    /// The program's text, which may show that it is for the other puzzle.
    #[tsify(optional)]
    source: Option<String>,
    /// How much memory the caller lets a run take, for the report's words.
    #[tsify(optional)]
    memory_mib: Option<u32>,
    /// An input to try before all others.
    #[tsify(optional)]
    first: Option<String>,
    #[tsify(optional)]
    seed: Option<u32>,
    #[tsify(optional)]
    cases: Option<u32>,
    #[tsify(optional)]
    strict: Option<bool>,
    /// How long the caller lets a run take, for the report's words.
    #[tsify(optional)]
    timeout_ms: Option<u32>,
}

impl From<HuntOptions> for Hunt {
    fn from(options: HuntOptions) -> Self {
        let usual = Self::new(options.puzzle);
        Self {
            judge: options.judge,
            likely_judge: options.likely_judge.unwrap_or(usual.likely_judge),
            written_for: options.source.as_deref().and_then(guess_puzzle),
            memory_mib: options.memory_mib,
            first: options.first,
            seed: options.seed.unwrap_or(usual.seed),
            cases: options.cases.unwrap_or(usual.cases),
            strict: options.strict.unwrap_or(usual.strict),
            timeout: options
                .timeout_ms
                .map_or(usual.timeout, |it| Duration::from_millis(it.into())),
            ..usual
        }
    }
}

/// All the judges, starting with the puzzle's own.
#[wasm_bindgen]
pub fn list_judges(puzzle: Ts<Puzzle>) -> Result<Vec<Ts<JudgeDescription>>, JsError> {
    let puzzle = puzzle.to_rust()?;
    Ok(judges(puzzle).map(|judge| to_js(&JudgeDescription::new(judge, puzzle))).into())
}

/// The judge that the program `source` seems written for.
#[wasm_bindgen]
pub fn guess_judge(puzzle: Ts<Puzzle>, source: &str) -> Result<Ts<JudgeName>, JsError> {
    Ok(to_js(&crate::hunt::guess_judge(puzzle.to_rust()?, source)))
}

/// The letters of a board of Statues at the start, and after each turn until it is clear.
#[wasm_bindgen]
pub fn statues_by_turn(text: &Text) -> Result<Vec<String>, JsValue> {
    let text = text.read();
    crate::hunt::statues_by_turn(&text).map_err(|problem| diagnostic(&problem, &text, "en"))
}

fn call(run: &Function, input: &str) -> Result<Run, JsValue> {
    let answer = Ts::<Run>::new_unchecked(run.call1(&JsValue::NULL, &input.into())?);
    Ok(answer.to_rust().map_err(JsError::from)?)
}

/// Hunts for an input on which the program fails. It calls `progress` and then `run` for each run,
/// and throws what they throw. The same options and answers give the same calls.
#[wasm_bindgen]
pub fn hunt(
    options: Ts<HuntOptions>,
    #[wasm_bindgen(unchecked_param_type = "(input: string) => ProgramRun")] run: &Function,
    #[wasm_bindgen(unchecked_param_type = "(progress: HuntProgress) => void")] progress: &Function,
) -> Result<Ts<Report>, JsValue> {
    let hunt = Hunt::from(options.to_rust().map_err(JsError::from)?);
    let report = hunt.run(|input, so_far| {
        progress.call1(&JsValue::NULL, &to_js(&so_far).js_value())?;
        call(run, input)
    })?;
    Ok(to_js(&report))
}

/// The inputs that a hunt gives to a right program.
#[wasm_bindgen]
pub fn hunt_inputs(options: Ts<HuntOptions>) -> Result<Vec<String>, JsError> {
    Ok(Hunt::from(options.to_rust()?).inputs())
}

/// Judges one run on `input` as a hunt would.
#[wasm_bindgen]
pub fn grade_run(
    options: Ts<HuntOptions>,
    input: &str,
    run: Ts<Run>,
) -> Result<Ts<Grade>, JsValue> {
    let hunt = Hunt::from(options.to_rust().map_err(JsError::from)?);
    let grade = hunt.grade(input, &run.to_rust().map_err(JsError::from)?);
    Ok(to_js(&grade.map_err(|problem| diagnostic(&problem, input, "en"))?))
}

/// Cuts the game in `input` after a move at which a program starts to fail, as `fails` tells.
#[wasm_bindgen]
pub fn cut_game_at_fault(
    input: &str,
    #[wasm_bindgen(unchecked_param_type = "(input: string) => boolean")] fails: &Function,
) -> Result<String, JsValue> {
    let ask =
        |input: &str| fails.call1(&JsValue::NULL, &input.into()).is_ok_and(|it| it.is_truthy());
    cut_at_fault(input, ask).map_err(|problem| diagnostic(&problem, input, "en"))
}

/// Reports on the program for the one puzzle in `text`.
#[wasm_bindgen]
pub fn hunt_one(
    options: Ts<HuntOptions>,
    text: &Text,
    #[wasm_bindgen(unchecked_param_type = "(input: string) => ProgramRun")] run: &Function,
) -> Result<Ts<Report>, JsValue> {
    let (hunt, text) = (Hunt::from(options.to_rust().map_err(JsError::from)?), text.read());
    let report = hunt.run_on(&text, |input, _| call(run, input));
    Ok(to_js(&report.map_err(|problem| diagnostic(&problem, &text, "en"))??))
}
