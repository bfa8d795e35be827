//! The program's runs, each judged and taken in as evidence.

use std::collections::{BTreeSet, HashMap};

use super::evidence::Evidence;
use super::form::Slips;
use super::output::same_output;
use super::prints::{self, Split};
use super::run::Program;
use super::subject::{Subject, Symptom};
use super::{End, Hunt, OutOfBounds, Outcome, Phase, Progress, Run};

/// How many runs that time out may be tried again.
const RETRIES: u32 = 3;
/// A run that prints more bytes than this is not remembered.
const REMEMBERED_OUTPUT: usize = 4096;
/// How many runs of a program with debugging prints may be passed over for printing too much.
const FLOODS: u32 = 12;

/// A run on a case, judged.
pub struct Trial<S: Subject> {
    pub case: S::Case,
    pub expected: String,
    /// Its output is without the debugging prints, unless those are the fault.
    pub run: Run,
    /// All that it printed, and the answer in that, if there are debugging prints.
    pub printed: Option<(String, Split)>,
    /// `Passed` also for a difference on a jump, unless the hunt is strict.
    pub outcome: Outcome,
    /// What is wrong with the form of a wrong answer.
    pub slips: Slips,
    /// Whether it fails like a fault that is reported already.
    pub is_reported: bool,
    /// Whether it was stopped for printing too much, which is put down to its debugging prints.
    is_put_off: bool,
}

impl<S: Subject> Trial<S> {
    /// Whether it fails, and not in a way that is reported already or put off.
    pub fn fails(&self) -> bool {
        self.outcome != Outcome::Passed && !self.is_reported && !self.is_put_off
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        self.fails() && self.outcome == other.outcome && self.slips.is_all == other.slips.is_all
    }

    /// The way in which it fails, if it does.
    pub fn symptom(&self) -> Symptom {
        match self.outcome {
            Outcome::WrongAnswer if self.slips.is_all => Symptom::Slip,
            _ if S::has_illegal_move(&self.case) => Symptom::IllegalMove,
            Outcome::WrongAnswer => S::symptom(&self.case, &self.run.output),
            outcome => Symptom::Ends(outcome),
        }
    }

    /// Whether it fails for its debugging prints alone.
    pub fn has_only_prints(&self) -> bool {
        self.printed.is_some() && self.slips.is_all
    }

    /// Whether it read the input and its answer is wrong, in more than form.
    pub fn is_mistaken(&self) -> bool {
        self.outcome == Outcome::WrongAnswer && !self.slips.is_all && !self.run.ignored_input
    }

    /// Whether it crashed after it had begun to read, and more is wrong than its exit status.
    pub fn crashes_midway(&self) -> bool {
        let Run { end, output, ignored_input, .. } = &self.run;
        let is_only_status = *end == End::Exit && same_output(output, &self.expected);
        self.outcome == Outcome::Crash && !ignored_input && !is_only_status
    }
}

/// What has been seen of the program, apart from its answers.
#[derive(Default)]
pub struct Tally {
    /// How many runs gave the right answer.
    pub passes: u32,
    /// The sides of their boards.
    pub sides_passed: BTreeSet<u8>,
    /// How many runs timed out.
    pub timeouts: u32,
    /// How many of those ended in time when they were tried again.
    pub recoveries: u32,
    /// Whether it differed on a jump, and was excused.
    pub jumps: bool,
    /// Whether any run has crashed.
    pub has_crashed: bool,
    /// The first debugging print.
    pub print: Option<String>,
    /// How many runs were passed over for printing too much.
    pub floods: u32,
    /// The first index out of bounds.
    pub out_of_bounds: Option<OutOfBounds>,
    /// Whether it was given an input of the other puzzle, and answered that.
    pub answers_other_puzzle: bool,
}

pub struct Trials<'a, S: Subject, E> {
    pub subject: S,
    pub hunt: &'a Hunt,
    program: Program<'a, E>,
    progress: Progress,
    pub evidence: Evidence<S>,
    pub tally: Tally,
    /// The symptoms of the faults found so far.
    pub reported: Vec<Symptom>,
    /// Whether a run with debugging prints is judged by its answer alone.
    looks_past_prints: bool,
    /// The case that shows the prints best: the first with too many, or else the first with any.
    printing_case: Option<S::Case>,
    /// The runs so far, by input. The search for a further fault goes through the same cases again.
    runs: HashMap<String, Run>,
}

impl<'a, S: Subject, E> Trials<'a, S, E> {
    pub fn new(subject: S, hunt: &'a Hunt, program: Program<'a, E>) -> Self {
        let (progress, tally, reported, runs) = Default::default();
        let evidence = Evidence::new(subject, hunt.strict);
        let (looks_past_prints, printing_case) = (true, None);
        Self {
            subject,
            hunt,
            program,
            progress,
            evidence,
            tally,
            reported,
            looks_past_prints,
            printing_case,
            runs,
        }
    }

    /// From here on, debugging prints fail a run. Returns a run that they fail, if any was seen.
    pub fn count_prints(&mut self) -> Result<Option<Trial<S>>, E> {
        self.looks_past_prints = false;
        let trial = self.printing_case.take().map(|case| self.run(case)).transpose()?;
        Ok(trial.filter(Trial::fails))
    }

    /// From here on, a run that fails with `symptom` counts neither as a failure nor as evidence.
    pub fn set_aside(&mut self, symptom: Symptom) {
        self.reported.push(symptom);
        self.evidence = Evidence::new(self.subject, self.hunt.strict);
    }

    pub fn begin(&mut self, phase: Phase, total: u32) {
        self.progress = Progress { phase, done: 0, total };
    }

    /// Runs the program on `case`, and judges the run.
    pub fn run(&mut self, case: S::Case) -> Result<Trial<S>, E> {
        let input = self.subject.input(&case);
        let run = match self.runs.get(&input).filter(|_| !self.reported.is_empty()) {
            Some(run) => run.clone(),
            None => self.ask_patiently(&input)?,
        };
        if run.output.len() <= REMEMBERED_OUTPUT {
            self.runs.insert(input, run.clone());
        }
        self.progress.done = self.progress.total.min(self.progress.done.saturating_add(1));
        Ok(self.judge(case, run))
    }

    /// A slow start or a busy machine may cause a timeout, so that gets a second try, until one
    /// has timed out twice.
    fn ask_patiently(&mut self, input: &str) -> Result<Run, E> {
        let Tally { timeouts, recoveries, .. } = self.tally;
        let mut run = self.ask(input)?;
        if run.end == End::Timeout && timeouts == recoveries && recoveries < RETRIES {
            run = self.ask(input)?;
            self.tally.recoveries += u32::from(run.end != End::Timeout);
        }
        Ok(run)
    }

    /// Runs the program on an input that is no case. The run is neither judged nor counted.
    pub fn ask_aside(&mut self, input: &str) -> Result<Run, E> {
        (self.program)(input, self.progress)
    }

    fn ask(&mut self, input: &str) -> Result<Run, E> {
        let run = (self.program)(input, self.progress)?;
        self.tally.timeouts += u32::from(run.end == End::Timeout);
        self.tally.has_crashed |= run.failure() == Some(Outcome::Crash);
        self.tally.out_of_bounds = self.tally.out_of_bounds.or(run.out_of_bounds);
        Ok(run)
    }

    fn judge(&mut self, case: S::Case, mut run: Run) -> Trial<S> {
        let expected = self.subject.output(&case, &[]);
        let printed = self.take_prints(&case, &mut run, &expected);
        let is_right = same_output(&run.output, &expected);
        let outcome =
            run.failure().unwrap_or(if is_right { Outcome::Passed } else { Outcome::WrongAnswer });
        let is_wrong = outcome == Outcome::WrongAnswer;
        let slips = match &printed {
            _ if !is_wrong => Slips::default(),
            Some((_, split)) if same_output(&split.answer, &expected) => Slips::of_prints(split),
            _ => Slips::find(self.subject, &expected, &run.output),
        };
        let is_put_off = outcome == Outcome::TooMuchOutput && self.put_off_flood(&case);
        let mut trial =
            Trial { case, expected, run, printed, outcome, slips, is_reported: false, is_put_off };
        if is_put_off {
            return trial;
        }
        if !trial.fails() {
            self.tally.passes += 1;
            self.tally.sides_passed.insert(S::size(&trial.case).0);
            self.evidence.record(&trial.case, &trial.run.output, true);
        } else if is_wrong
            && !self.hunt.strict
            && S::depends_on_jumps(&trial.case)
            && !trial.has_only_prints()
        {
            self.tally.jumps = true;
            trial.outcome = Outcome::Passed;
        } else if self.reported.contains(&trial.symptom()) {
            trial.is_reported = true;
        } else if is_wrong {
            self.evidence.record(&trial.case, &trial.run.output, false);
        } else if outcome != Outcome::TooMuchOutput || self.tally.print.is_none() {
            self.evidence.refute_all();
        }
        trial
    }

    /// Leaves only the answer in the output of `run`, unless prints count and are all that is wrong.
    /// Returns the whole output and its parts.
    fn take_prints(
        &mut self,
        case: &S::Case,
        run: &mut Run,
        expected: &str,
    ) -> Option<(String, Split)> {
        let split = prints::split(self.subject, case, &run.output)?;
        let (is_right, ends_well) = (same_output(&split.answer, expected), run.failure().is_none());
        // A run that was cut short may not have got to its answer.
        if !ends_well && (run.end != End::Exit || !is_right) {
            return None;
        }
        self.tally.print.get_or_insert_with(|| split.example.clone());
        if is_right && ends_well {
            if !self.looks_past_prints {
                return Some((run.output.clone(), split));
            }
            self.printing_case.get_or_insert_with(|| case.clone());
        }
        Some((std::mem::replace(&mut run.output, split.answer.clone()), split))
    }

    /// Whether to pass over a run on `case` that printed too much. It says nothing of the answers of
    /// a program with debugging prints, so other cases are tried first.
    fn put_off_flood(&mut self, case: &S::Case) -> bool {
        if !self.looks_past_prints || self.tally.print.is_none() || self.tally.floods == FLOODS {
            return false;
        }
        if self.tally.floods == 0 {
            self.printing_case = Some(case.clone());
        }
        self.tally.floods += 1;
        true
    }
}
