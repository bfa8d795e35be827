//! Noticing a program that was written for the other puzzle.

use super::output::same_output;
use super::statues::Statues;
use super::subject::Subject;
use super::trials::{Trial, Trials};
use super::{End, Run, Wording, phrases};
use crate::Puzzle;
use crate::statues::Judge;

/// A game of one move, and the top row of the board after it.
const GAME: (&str, &str) = ("4 1\n1 2 2 2\n", "hhll");

/// The puzzle whose words the program `source` has in its strings, if it has only one puzzle's.
pub fn guess_puzzle(source: &str) -> Option<Puzzle> {
    let has = |word: &str| {
        ["\"", "'", "\\n"].iter().any(|before| source.contains(&format!("{before}{word}")))
    };
    let is_statues = has("WIN") && has("LOSE") || has("#'") || has("#\"");
    match (is_statues, has("red") && has("blue")) {
        (true, false) => Some(Puzzle::Statues),
        (false, true) => Some(Puzzle::Capture),
        _ => None,
    }
}

/// Whether `fault` is the failure of a program that has shown no skill at this puzzle.
fn solves_nothing<S: Subject, E>(trials: &Trials<S, E>, fault: &Trial<S>) -> bool {
    // One that always prints the same is right now and then.
    fault.fails() && (trials.tally.passes == 0 || trials.evidence.constant().is_some())
}

fn gives_verdict(run: &Run) -> bool {
    !run.ignored_input && ["WIN", "LOSE"].iter().any(|word| same_output(&run.output, word))
}

/// Whether the program answers boards of Statues, in the form of Codeforces or of Baekjoon.
fn answers_statues<S: Subject, E>(trials: &mut Trials<S, E>) -> Result<bool, E> {
    let mut ask = |judge, statues| trials.ask_aside(&Statues(judge).input_with(statues));
    // Maria loses a full board at once, so even a slow search answers it.
    let run = ask(Judge::Codeforces, u64::MAX)?;
    if gives_verdict(&run) || run.end == End::Timeout {
        return Ok(gives_verdict(&run));
    }
    // A program for the game prints 0 or 1 as well, but not one for each board.
    Ok(same_output(&ask(Judge::Baekjoon, u64::MAX)?.output, "0")
        && same_output(&ask(Judge::Baekjoon, 0)?.output, "1"))
}

/// Gives a program that solves nothing an input of the other puzzle, unless its text or its output
/// already tells which puzzle it is for. The command has no text to go by.
pub fn try_its_input<S: Subject, E>(trials: &mut Trials<S, E>, fault: &Trial<S>) -> Result<(), E> {
    let is_known = trials.hunt.written_for.is_some() || gives_verdict(&fault.run);
    if is_known || fault.run.ignored_input || !solves_nothing(trials, fault) {
        return Ok(());
    }
    trials.tally.answers_other_puzzle = match trials.hunt.puzzle {
        Puzzle::Statues => trials.ask_aside(GAME.0)?.output.contains(GAME.1),
        Puzzle::Capture => answers_statues(trials)?,
    };
    Ok(())
}

/// Says so, if `fault` is the failure of a program for the other puzzle.
pub fn notice<S: Subject, E>(trials: &Trials<S, E>, fault: &Trial<S>) -> Option<Wording> {
    let puzzle = trials.hunt.puzzle;
    let is_for_other = trials.hunt.written_for.is_some_and(|it| it != puzzle)
        || trials.tally.answers_other_puzzle
        || puzzle == Puzzle::Capture && gives_verdict(&fault.run);
    let phrase = match puzzle {
        Puzzle::Statues => phrases::FOR_CAPTURE,
        Puzzle::Capture => phrases::FOR_STATUES,
    };
    (is_for_other && solves_nothing(trials, fault)).then(|| phrase.into())
}
