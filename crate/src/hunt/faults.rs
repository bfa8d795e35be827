//! The search for a first failure, and then for failures of other kinds, so that one fault does not
//! hide another.

use super::findings::{Findings, Origin, with_notes, write_report};
use super::investigate::investigate;
use super::run::Program;
use super::subject::{Subject, Symptom};
use super::trials::{Trial, Trials};
use super::{End, Hunt, Outcome, Phase, Report, other_puzzle};
use crate::Random;

/// How many faults a report holds.
const MAX_FAULTS: usize = 3;
/// How many failures with the same symptom may be traced to a reported fault before the others with
/// that symptom are taken to come of it too.
const MAX_TRACED: usize = 12;

pub fn find<S: Subject, E>(subject: S, hunt: &Hunt, program: Program<E>) -> Result<Report, E> {
    let mut trials = Trials::new(subject, hunt, program);
    let mut random = Random::new(hunt.seed.into());
    let first = hunt.first.as_deref().and_then(|text| S::read(text).ok());
    let first = first.filter(|case| subject.is_contest(case));
    let origin = if first.is_some() { Origin::AfterFirst } else { Origin::Hunt };
    let planned: Vec<_> = first.into_iter().chain(subject.plan(&mut random)).collect();
    let total = hunt.cases.saturating_add(planned.len() as u32);
    let fresh = (0..hunt.cases).map(|_| subject.draw(&mut random));

    let mut findings =
        next_fault(&mut trials, origin, planned.iter().cloned().chain(fresh), total)?;
    // Debugging prints are the fault only if there is no other, and then they hide none.
    if findings.trial.is_none()
        && let Some(fault) = trials.count_prints()?
    {
        findings = investigate(&mut trials, findings, fault, std::iter::empty(), 0)?;
        let report = write_report(&mut trials, &findings);
        return Ok(with_notes(report, &trials, origin));
    }
    if let Some(fault) = &findings.trial {
        other_puzzle::try_its_input(&mut trials, fault)?;
    }
    let mut report = write_report(&mut trials, &findings);
    while !report.is_for_other_puzzle
        && trials.reported.len() + 1 < MAX_FAULTS
        && let Some(fault) = &findings.trial
        && may_hide_another(&mut trials, fault, findings.probes.is_some())
    {
        trials.set_aside(fault.symptom());
        findings = next_fault(&mut trials, origin, planned.iter().cloned(), planned.len() as u32)?;
        // The first report's diagnosis may explain every run, and then it stands for both faults.
        let is_explained = !report.suspects.is_empty();
        findings.probes = findings.probes.filter(|_| !is_explained);
        if findings.trial.is_some() {
            report.other_faults.push(write_report(&mut trials, &findings));
        }
        if is_explained {
            break;
        }
    }
    Ok(with_notes(report, &trials, origin))
}

/// Runs `cases`, of which there are `total`, up to the first that fails in a new way.
fn next_fault<S: Subject, E>(
    trials: &mut Trials<S, E>,
    origin: Origin,
    mut cases: impl Iterator<Item = S::Case>,
    total: u32,
) -> Result<Findings<S>, E> {
    trials.begin(Phase::Testing, total);
    let (mut count, mut traced, mut first_flood) = (0, Vec::new(), None);
    while let Some(case) = cases.next() {
        count += 1;
        if trials.reported.contains(&Symptom::IllegalMove) && S::has_illegal_move(&case) {
            continue;
        }
        let floods = trials.tally.floods;
        let mut trial = trials.run(case)?;
        if floods == 0 && trials.tally.floods > 0 {
            first_flood = Some(count);
        }
        if !trial.fails() {
            continue;
        }
        // A game that went wrong in a reported way may end in any other.
        if !trials.reported.is_empty() {
            let symptom = trial.symptom();
            if traced.iter().filter(|&&it| it == symptom).count() >= MAX_TRACED {
                continue;
            }
            trial = trace(trials, trial)?;
            if !trial.fails() {
                traced.push(symptom);
                continue;
            }
        }
        return investigate(trials, Findings::new(origin, count), trial, cases, total - count);
    }
    Ok(Findings::new(origin, first_flood.unwrap_or(count)))
}

/// Bisects a game for a move before which the program is right, and after which it is not. Returns
/// the run that ends with that move.
fn trace<S: Subject, E>(trials: &mut Trials<S, E>, mut wrong: Trial<S>) -> Result<Trial<S>, E> {
    let mut right: usize = 0;
    while matches!(wrong.outcome, Outcome::WrongAnswer | Outcome::Crash)
        && !wrong.slips.is_all
        && let count = right.midpoint(S::size(&wrong.case).1)
        && let Some(beginning) = S::beginning(&wrong.case, count).filter(|_| count > right)
    {
        let trial = trials.run(beginning)?;
        if trial.outcome == Outcome::Passed || trial.symptom() == Symptom::Slip {
            right = count;
        } else {
            wrong = trial;
        }
    }
    Ok(wrong)
}

/// Whether it is worth going through the cases again for a fault other than `fault`.
fn may_hide_another<S: Subject, E>(
    trials: &mut Trials<S, E>,
    fault: &Trial<S>,
    is_diagnosed: bool,
) -> bool {
    // A program that ignores its input, or is written for another judge, fails on everything.
    if fault.run.ignored_input || fault.slips.judge.is_some() {
        return false;
    }
    let is_constant = is_diagnosed && trials.evidence.constant().is_some();
    let explained_by = trials.evidence.suspects().first().filter(|_| is_diagnosed).map(Vec::len);
    match fault.symptom() {
        _ if is_constant => false,
        // Of two mistakes that are named, the one that shows in legal games gets its input too.
        Symptom::IllegalMove => explained_by != Some(1),
        _ if explained_by.is_some() => false,
        // A program that gets an opening move wrong goes wrong in every other way as a result.
        _ if S::beginning(&fault.case, 1).as_ref() == Some(&fault.case) => false,
        // Each further hang or flood would cost seconds.
        Symptom::Ends(outcome) => outcome == Outcome::Crash && fault.run.end != End::OutOfMemory,
        // One wrong verdict looks like any other, so only a crash that was seen can be told from it.
        Symptom::Answer if S::beginning(&fault.case, 0).is_none() => trials.tally.has_crashed,
        _ => true,
    }
}
