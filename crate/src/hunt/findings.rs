//! From what a hunt found to its report.

use super::catalogue::Mistake;
use super::evidence::Evidence;
use super::form::Slips;
use super::output::{differing_cells, first_difference, same_output};
use super::prints::with_advice;
use super::subject::{Explanation, Subject};
use super::trials::{Tally, Trial, Trials};
use super::wording::excerpt;
use super::{
    Answers, BoardView, End, JudgeDescription, Listings, MAX_OUTPUT, OutOfBounds, Outcome, Report,
    Setting, Summary, Suspect, Wording, other_puzzle, phrases,
};
use crate::{Lang, say};

/// How many characters of an output a report holds.
const KEPT_OUTPUT: usize = 10_000;
/// How many sets of mistakes are listed when several fit.
const LISTED: usize = 4;

/// Where the cases came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Hunt,
    /// The first was the caller's, and the others the hunt's.
    AfterFirst,
    /// There was only the caller's.
    Given,
}

pub struct Findings<S: Subject> {
    origin: Origin,
    /// How many cases were run, up to the first that failed.
    cases: u32,
    /// The run that the report is about.
    pub trial: Option<Trial<S>>,
    /// How many statues or moves its case had before shrinking.
    pub found_at: usize,
    /// The shortest beginning of its game that fails, if that is not the whole.
    pub beginning: Option<Trial<S>>,
    /// Whether the last move of that is to blame.
    pub is_at_a_move: bool,
    /// How many cases were chosen to refute the suspects, if any were looked for.
    pub probes: Option<u32>,
}

impl<S: Subject> Findings<S> {
    pub fn new(origin: Origin, cases: u32) -> Self {
        let (trial, beginning) = (None, None);
        Self { origin, cases, trial, found_at: 0, beginning, is_at_a_move: false, probes: None }
    }
}

/// The report of one fault, or of none.
pub fn write_report<S: Subject, E>(trials: &mut Trials<S, E>, findings: &Findings<S>) -> Report {
    let subject = trials.subject;
    let outcome = findings.trial.as_ref().map_or(Outcome::Passed, |trial| trial.outcome);
    let [headline, lead] =
        [true, false].map(|numbers| headline(outcome, findings, trials, numbers));
    let mut report = Report {
        summary: Summary {
            outcome,
            cases: findings.cases,
            input: None,
            expected: None,
            actual: None,
            answer: None,
            mistakes: Vec::new(),
            first_wrong_move: None,
        },
        only_prints: findings.trial.as_ref().is_some_and(Trial::has_only_prints),
        is_for_other_puzzle: false,
        judge: trials.hunt.judge(),
        headline,
        lead,
        shrunk: None,
        answers: None,
        explanation: Vec::new(),
        notes: Vec::new(),
        diagnosis: None,
        suspects: Vec::new(),
        view: None,
        cells: Vec::new(),
        errors: String::new(),
        listings: None,
        line: None,
        stopped_at: None,
        out_of_bounds: None,
        other_faults: Vec::new(),
        settings: Vec::new(),
    };
    let Some(trial) = &findings.trial else { return report };

    let count = S::size(&trial.case).1;
    if count < findings.found_at {
        report.shrunk = Some(say!(S::SHRUNK, findings.found_at, count).into());
    }
    report.explanation.extend(run_problems(trial, &trials.tally));
    report.explanation.extend_from_slice(&trial.slips.sentences);
    report.settings.extend(trial.slips.judge.map(Setting::Judge));

    let at = findings.beginning.as_ref().unwrap_or(trial);
    if findings.origin == Origin::Given && trial.fails() {
        report.notes.extend(S::depends_on_jumps(&at.case).then(|| phrases::JUMPS.into()));
        report
            .notes
            .extend((!subject.is_contest(&trial.case)).then(|| phrases::BEYOND_CONTEST.into()));
    }
    let Explanation { sentences, step, cells } = subject.explain(&at.case, &at.run.output);
    let is_mistaken = trial.is_mistaken();
    let form = subject.wrong_form(&trial.case, &trial.run.output);
    let mut is_answer = form.is_none();
    if is_mistaken && trial.slips.sentences.is_empty() && !trial.run.output.trim().is_empty() {
        match Slips::in_wrong_answer(subject, &trial.case, &trial.run.output) {
            Some((_, slips)) => {
                // A game is explained at its first wrong move, which slips of form make unknown.
                is_answer |= S::beginning(&trial.case, 0).is_none();
                report.explanation.extend(slips);
            }
            None => report.explanation.extend(form),
        }
    }
    if findings.is_at_a_move {
        let number = S::size(&at.case).1;
        report.summary.first_wrong_move = Some(number as u32);
        report.explanation.push(say!(phrases::FIRST_WRONG_MOVE, number).into());
    }
    if findings.is_at_a_move || is_mistaken && is_answer {
        report.explanation.extend(sentences);
        report.cells = cells;
    }
    if let Some(probes) = findings.probes {
        let (mut diagnosis, suspects) = diagnose(&mut trials.evidence, probes);
        if !trials.reported.is_empty() {
            diagnosis =
                Wording::new(|lang| phrases::OTHER_RUNS.fill(lang, &[&diagnosis.text(lang)]));
        }
        report.summary.mistakes = suspects.iter().map(|suspect| suspect.id).collect();
        (report.diagnosis, report.suspects) = (Some(diagnosis), suspects);
    }

    if is_mistaken && subject.wrong_form(&at.case, &at.run.output).is_none() {
        let answers = Answers::new(subject, &at.case, &at.run.output, step as u32);
        report.lead = match findings.probes.and(trials.evidence.constant()) {
            Some(output) => Wording::fill(phrases::ALWAYS_PRINTS, &[&excerpt(output)]),
            None => answers.difference(report.summary.first_wrong_move),
        };
        report.answers = Some(answers);
    } else if outcome == Outcome::WrongAnswer
        && !report.only_prints
        && let Some(first) = report.explanation.first()
    {
        report.lead.clone_from(first);
    }
    if let Some(sentence) = other_puzzle::notice(trials, trial) {
        report = Report {
            is_for_other_puzzle: true,
            lead: sentence.clone(),
            answers: None,
            explanation: vec![sentence],
            diagnosis: None,
            settings: Vec::new(),
            ..report
        };
    }

    let input = subject.input(&trial.case);
    let (expected, actual) = (&trial.expected, &trial.run.output);
    let marked =
        if report.cells.is_empty() { Vec::new() } else { differing_cells(expected, actual) };
    report.listings = Some(Listings::new(&input, expected, actual, &marked));
    report.line = first_difference(expected, actual);
    report.stopped_at = trial.run.line;
    report.view = Some(BoardView { text: input.clone(), step: step as u32 });
    report.summary.input = Some(input);
    report.summary.expected = Some(trial.expected.clone());
    let whole = trial.printed.as_ref().map_or(actual, |(whole, _)| whole);
    report.summary.actual = Some(whole.chars().take(KEPT_OUTPUT).collect());
    report.summary.answer = trial.printed.as_ref().map(|(_, split)| split.answer.clone());
    report.errors.clone_from(&trial.run.errors);
    report.out_of_bounds = trial.run.out_of_bounds;
    report
}

/// The outcome as a sentence, with the `numbers` of the case and the seed or without them.
fn headline<S: Subject, E>(
    outcome: Outcome,
    findings: &Findings<S>,
    Trials { hunt, tally, .. }: &Trials<S, E>,
    numbers: bool,
) -> Wording {
    // A seed's cases keep their numbers, whatever was tried before them.
    let number = findings.cases - u32::from(findings.origin == Origin::AfterFirst);
    let only_prints = findings.trial.as_ref().is_some_and(Trial::has_only_prints);
    let place = match (findings.origin, number) {
        (Origin::Given, _) => say!(phrases::THIS_PUZZLE),
        _ if only_prints && numbers => say!(phrases::ALL_CASES, number, hunt.seed),
        _ if only_prints => say!(phrases::EVERY_CASE),
        (Origin::AfterFirst, 0) => say!(phrases::EARLIER_INPUT),
        _ if !numbers => say!(phrases::THIS_INPUT),
        _ => say!(phrases::CASE, number, hunt.seed),
    };
    let (phrase, limit) = match outcome {
        Outcome::Passed if findings.origin == Origin::Given => (phrases::RIGHT, 0),
        Outcome::Passed => {
            let phrase = match (tally.jumps, numbers) {
                (true, true) => phrases::PASSED_BUT_JUMPS,
                (true, false) => phrases::ALL_BUT_JUMPS,
                (false, true) => phrases::PASSED,
                (false, false) => phrases::ALL_PASS,
            };
            return say!(phrase, number, hunt.seed).into();
        }
        Outcome::WrongAnswer if only_prints => (phrases::RIGHT_BUT_PRINTS, 0),
        Outcome::WrongAnswer => (phrases::WRONG_ANSWER, 0),
        Outcome::Crash
            if findings.trial.as_ref().is_some_and(|it| it.run.end == End::OutOfMemory) =>
        {
            let usual = JudgeDescription::new(hunt.judge(), hunt.puzzle).memory_mib;
            (phrases::OUT_OF_MEMORY, hunt.memory_mib.unwrap_or(usual) as usize)
        }
        Outcome::Crash => (phrases::CRASHED, 0),
        Outcome::Timeout => (phrases::HUNG, hunt.timeout.as_millis() as usize),
        Outcome::TooMuchOutput => (phrases::FLOODED, MAX_OUTPUT >> 10),
    };
    Wording::new(|lang| phrase.fill(lang, &[&place.text(lang), &limit]))
}

/// Adds what was met on the way, once the hunt is over.
pub fn with_notes<S: Subject, E>(
    mut report: Report,
    trials: &Trials<S, E>,
    origin: Origin,
) -> Report {
    let (tally, has_passed) = (&trials.tally, report.summary.outcome == Outcome::Passed);
    let is_right = has_passed || report.only_prints;
    let only_jumps = is_right && tally.jumps;
    let is_flood = report.summary.outcome == Outcome::TooMuchOutput;
    if let Some(print) = tally.print.as_ref().filter(|_| !is_right) {
        report.explanation.extend(is_flood.then(|| phrases::ENDLESS_OR_PRINTS.into()));
        report.explanation.push(with_advice(Wording::fill(phrases::HAS_PRINTS, &[print])));
    } else if is_flood {
        report.explanation.push(with_advice(phrases::ENDLESS_OR_PRINTS.into()));
    }
    if tally.floods > 0 && !is_flood {
        report.notes.push(say!(phrases::NOT_JUDGED, MAX_OUTPUT >> 10).into());
    }
    let mended = if has_passed { phrases::MENDED } else { phrases::MENDED_ONE };
    let notes = [
        (origin == Origin::AfterFirst && report.summary.cases > 1 && !report.only_prints, mended),
        (tally.recoveries > 0, phrases::SLOW_ONCE),
        (only_jumps, phrases::JUMPS),
    ];
    report.notes.extend(notes.into_iter().filter(|note| note.0).map(|note| Wording::from(note.1)));
    report.out_of_bounds = report.out_of_bounds.or(tally.out_of_bounds);
    if let Some(OutOfBounds { line, index }) = report.out_of_bounds {
        let effect = if is_right { phrases::RIGHT_BY_LUCK } else { phrases::MAY_BE_THE_CAUSE };
        report.notes.push(Wording::new(|lang| match index {
            Some(index) => phrases::OUT_OF_BOUNDS.fill(lang, &[&line, &index, &effect.text(lang)]),
            None => phrases::NO_ELEMENT.fill(lang, &[&line, &effect.text(lang)]),
        }));
    }
    report.settings.extend((tally.timeouts > 0).then_some(Setting::Timeout));
    report.settings.extend(only_jumps.then_some(Setting::Strict));
    report
}

/// What went wrong with the run, apart from its answer.
fn run_problems<S: Subject>(trial: &Trial<S>, tally: &Tally) -> Vec<Wording> {
    let Trial { run, expected, outcome, .. } = trial;
    let mut sentences = Vec::new();
    if !trial.fails() {
        return sentences;
    }
    let is_right = same_output(&run.output, expected);
    if run.end == End::Exit && run.status != 0 {
        let phrase = if is_right { phrases::RIGHT_BUT_STATUS } else { phrases::STATUS };
        sentences.push(Wording::fill(phrase, &[&run.status]));
    } else if is_right {
        sentences.push(phrases::RIGHT_BUT_NO_END.into());
    }
    if let Some(cause) = &run.cause {
        sentences.push(Wording::fill(phrases::ENDED_WITH, &[&excerpt(cause)]));
    }
    if let Some(line) = run.line {
        sentences.push(Wording::fill(phrases::STOPPED_AT, &[&line]));
    }
    if *outcome == Outcome::Timeout && tally.timeouts > tally.recoveries + 1 {
        sentences.push(phrases::TRIED_TWICE.into());
    }
    let is_blank = run.output.trim().is_empty();
    let is_silent = *outcome == Outcome::WrongAnswer && is_blank;
    // Many programs try a file, and do without it.
    if let Some(file) = run.file.as_ref().filter(|_| run.ignored_input || is_silent) {
        sentences.push(Wording::fill(phrases::OPENS_FILE, &[&excerpt(file)]));
    } else if run.ignored_input {
        // An exception in a thread leaves the exit status at 0.
        let has_complained = is_blank && !run.errors.trim().is_empty();
        let has_ended_well = *outcome == Outcome::WrongAnswer && !has_complained;
        sentences
            .push(if has_ended_well { phrases::NEVER_READS } else { phrases::ENDS_UNREAD }.into());
    } else if is_silent {
        let is_misdirected = same_output(&run.errors, expected);
        sentences.push(
            if is_misdirected { phrases::ANSWER_IN_ERRORS } else { phrases::SILENT_HERE }.into(),
        );
    } else if matches!(run.end, End::Timeout | End::OutOfMemory) && !is_right {
        sentences.push(phrases::ENDLESS.into());
        sentences.extend(S::WASTE.map(Wording::from));
    }
    sentences
}

/// Names a set of mistakes only if it alone explains every run, and the runs tell something.
fn diagnose<S: Subject>(evidence: &mut Evidence<S>, probes: u32) -> (Wording, Vec<Suspect>) {
    let (runs, constant) = (evidence.runs, evidence.constant().map(excerpt));
    let sets = evidence.suspects();
    let names = |lang: Lang| {
        let name = |set: &Vec<&Mistake<S>>| {
            let names: Vec<_> = set.iter().map(|it| it.name.text(lang)).collect();
            format!("“{}”", names.join("” + “"))
        };
        sets.iter().take(LISTED).map(name).collect::<Vec<_>>().join(phrases::OR.text(lang))
    };
    let unnamed = match (constant, &sets[..]) {
        (None, [set]) => {
            let phrase = if set.len() == 1 { phrases::ONE_FITS } else { phrases::PAIR_FITS };
            return (say!(phrase, runs, probes).into(), set.iter().map(|it| suspect(it)).collect());
        }
        (None, []) => phrases::NONE_FITS.into(),
        (None, _) => Wording::new(|lang| phrases::SEVERAL_FIT.fill(lang, &[&runs, &names(lang)])),
        (Some(output), []) => Wording::fill(phrases::CONSTANT, &[&runs, &output]),
        (Some(output), _) => {
            Wording::new(|lang| phrases::CONSTANT_AS.fill(lang, &[&runs, &output, &names(lang)]))
        }
    };
    (unnamed, Vec::new())
}

fn suspect<S: Subject>(mistake: &Mistake<S>) -> Suspect {
    Suspect { id: mistake.id(), name: mistake.name.into(), explanation: mistake.explanation.into() }
}
