//! Noticing a program that was written for the other puzzle.

use super::output::same_output;
use super::subject::Subject;
use super::trials::{Trial, Trials};
use super::{Wording, phrases};
use crate::Puzzle;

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

/// Says so, if `fault` is the failure of a program for the other puzzle.
pub fn notice<S: Subject, E>(trials: &Trials<S, E>, fault: &Trial<S>) -> Option<Wording> {
    // One that always prints the same is right now and then.
    let solves_nothing = trials.tally.passes == 0 || trials.evidence.constant().is_some();
    let gives_verdict = ["WIN", "LOSE"].iter().any(|word| same_output(&fault.run.output, word));
    let phrase = match (trials.hunt.puzzle, trials.hunt.written_for) {
        (Puzzle::Statues, Some(Puzzle::Capture)) => phrases::FOR_CAPTURE,
        (Puzzle::Capture, Some(Puzzle::Statues)) => phrases::FOR_STATUES,
        (Puzzle::Capture, _) if gives_verdict && !fault.run.ignored_input => phrases::FOR_STATUES,
        _ => return None,
    };
    (fault.fails() && solves_nothing).then(|| phrase.into())
}
