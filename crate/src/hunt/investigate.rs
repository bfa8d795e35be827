//! What follows a failure: shrink its input, try to refute the suspects, and find the first wrong move.

use super::findings::{Findings, Origin, with_notes, write_report};
use super::run::Program;
use super::subject::{Subject, Symptom};
use super::trials::{Trial, Trials};
use super::{Hunt, Phase, Report};
use crate::Random;

/// Shrinking stops after this many runs.
const SHRINK_RUNS: u32 = 1000;
/// It also stops once its cases have had this many statues or moves in all.
const SHRINK_LOAD: usize = 30_000;
/// It also stops once this many of its runs have timed out.
const SHRINK_TIMEOUTS: u32 = 2;
/// How many close calls a theory must get right.
const PROBES: u32 = 120;
/// How many are looked through for one on which two theories differ.
const SIFTED: usize = 2000;
/// Up to this length, every beginning of a game is tried. Longer games are bisected.
const SCANNED: usize = 150;

/// Completes `findings` from a failure. The diagnosis may use the `left` remaining `cases`.
pub fn investigate<S: Subject, E>(
    trials: &mut Trials<S, E>,
    mut findings: Findings<S>,
    mut fault: Trial<S>,
    mut cases: impl Iterator<Item = S::Case>,
    left: u32,
) -> Result<Findings<S>, E> {
    let found = fault.case.clone();
    findings.found_at = S::size(&found).1;
    // What fails before it reads, fails on any input.
    if !fault.run.ignored_input {
        fault = shrink(trials, fault)?;
    }
    trials.begin(Phase::Diagnosing, left.saturating_add(PROBES));
    if has_wrong_logic(trials, &fault) {
        while is_open(trials)
            && let Some(case) = cases.next()
        {
            trials.run(case)?;
        }
        findings.probes = Some(refute(trials, &mut fault)?);
    }
    if has_wrong_move(trials, &fault) {
        fault = first_wrong_move(trials, &fault.case)?.unwrap_or(fault);
        // Shrinking has strayed into a game that goes wrong in a reported way first.
        if !fault.fails() {
            fault = trials.run(found)?;
        }
        findings.is_at_a_move = has_wrong_move(trials, &fault);
    }
    findings.trial = Some(fault).filter(Trial::fails);
    Ok(findings)
}

pub fn one<S: Subject, E>(
    subject: S,
    case: S::Case,
    hunt: &Hunt,
    program: Program<E>,
) -> Result<Report, E> {
    let mut trials = Trials::new(subject, hunt, program);
    let mut findings = Findings::new(Origin::Given, 1);
    let mut trial = trials.run(case)?;
    if !trial.fails() {
        trial = trials.count_prints()?.unwrap_or(trial);
    }
    if trial.crashes_midway() || has_wrong_move(&trials, &trial) {
        findings.beginning = first_wrong_move(&mut trials, &trial.case)?;
        let at = findings.beginning.as_ref().unwrap_or(&trial);
        findings.is_at_a_move = has_wrong_move(&trials, at);
    }
    findings.trial = Some(trial);
    let report = write_report(&mut trials, &findings);
    Ok(with_notes(report, &trials, Origin::Given))
}

/// A smaller case that fails in the same way.
fn shrink<S: Subject, E>(trials: &mut Trials<S, E>, mut fault: Trial<S>) -> Result<Trial<S>, E> {
    trials.begin(Phase::Shrinking, SHRINK_RUNS);
    let most_timeouts = trials.tally.timeouts + SHRINK_TIMEOUTS;
    let (mut runs, mut load, mut stop) = (0, 0, Ok(()));
    S::shrink(fault.case.clone(), &mut |case: &S::Case| {
        let is_spent = runs >= SHRINK_RUNS || load >= SHRINK_LOAD;
        if is_spent || trials.tally.timeouts >= most_timeouts || stop.is_err() {
            return false;
        }
        (runs, load) = (runs + 1, load + S::size(case).1);
        let trial = trials.run(case.clone()).map_err(|error| stop = Err(error));
        trial.ok().filter(|trial| trial.fails_like(&fault)).map(|trial| fault = trial).is_some()
    });
    stop.map(|()| fault)
}

/// Whether more runs could change the diagnosis.
fn is_open<S: Subject, E>(trials: &mut Trials<S, E>) -> bool {
    trials.evidence.constant().is_some() || !trials.evidence.leaders().is_empty()
}

/// Runs cases chosen to refute the leading theory, then the next leader, until one survives its
/// own cases or none is left. Returns how many were run. A smaller failing case replaces `fault`.
fn refute<S: Subject, E>(trials: &mut Trials<S, E>, fault: &mut Trial<S>) -> Result<u32, E> {
    let subject = trials.subject;
    let mut random = Random::new(!u64::from(trials.hunt.seed));
    let (mut count, mut probed) = (0, Vec::new());
    loop {
        let leaders = trials.evidence.leaders();
        let Some((leader, rivals)) = leaders.split_first().filter(|(it, _)| it.flaws != probed)
        else {
            return Ok(count);
        };
        probed.clone_from(&leader.flaws);
        let mut probes = std::iter::repeat_with(|| subject.probe(&probed, &mut random));
        let mut cases: Vec<_> = probes.by_ref().take(PROBES as usize).collect();
        for rival in rivals {
            let differs =
                |case: &_| subject.output(case, &probed) != subject.output(case, &rival.flaws);
            cases.extend(probes.by_ref().take(SIFTED).find(differs));
        }
        let suspects = trials.evidence.suspects();
        cases.extend(suspects[0].iter().filter_map(|it| it.finding().case().cloned()));
        for case in cases {
            if !is_open(trials) {
                break;
            }
            count += 1;
            let trial = trials.run(case)?;
            if trial.fails_like(fault) && S::size(&trial.case) < S::size(&fault.case) {
                *fault = trial;
            }
        }
    }
}

/// Whether `fault` comes of a wrong idea of the rules, and not of the way the program reads or prints.
fn has_wrong_logic<S: Subject, E>(trials: &Trials<S, E>, fault: &Trial<S>) -> bool {
    let is_answer = trials.subject.wrong_form(&fault.case, &fault.run.output).is_none();
    fault.is_mistaken() && (is_answer || trials.tally.passes > 0)
}

/// Whether a move is to blame for `fault`. A crash is blamed on a move only if the program has
/// passed another game of that size, since the size alone may cause it.
fn has_wrong_move<S: Subject, E>(trials: &Trials<S, E>, fault: &Trial<S>) -> bool {
    let is_crash =
        fault.crashes_midway() && trials.tally.sides_passed.contains(&S::size(&fault.case).0);
    S::beginning(&fault.case, 1).is_some() && (is_crash || has_wrong_logic(trials, fault))
}

/// The shortest beginning of `case` that fails, if it is shorter than the whole, which does.
fn first_wrong_move<S: Subject, E>(
    trials: &mut Trials<S, E>,
    case: &S::Case,
) -> Result<Option<Trial<S>>, E> {
    let (mut passing, mut failing, mut found) = (0, S::size(case).1, None);
    while passing + 1 < failing {
        let count = if failing <= SCANNED { passing + 1 } else { passing.midpoint(failing) };
        let Some(beginning) = S::beginning(case, count) else { break };
        let trial = trials.run(beginning)?;
        if trial.fails() || trial.is_reported && trial.symptom() != Symptom::Slip {
            (failing, found) = (count, Some(trial));
        } else {
            passing = count;
        }
    }
    Ok(found)
}
