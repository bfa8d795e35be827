//! Finds an input on which the program fails, shrinks it, and looks for the mistake behind it.

use std::mem::discriminant;
use std::time::Duration;

use gridplay::Lang;
use gridplay::mistakes::{Mistake, Subject, same_output};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Args;
use super::program::{End, Program, Run, Stop};
use crate::phrases;

/// Shrinking stops after this many runs,
const SHRINK_RUNS: usize = 1000;
/// of which one that lasts the whole timeout counts as this many.
const HANG_COST: usize = 200;

/// A case that the program fails.
pub struct Fault<S: Subject> {
    /// Which case it was, from 1.
    pub number: u32,
    /// How many statues or moves it had before shrinking.
    pub found_at: usize,
    pub case: S::Case,
    pub run: Run,
}

/// The catalogued mistakes that print what the program does on the failing case.
pub struct Suspects<S: Subject> {
    pub mistakes: Vec<&'static Mistake<S>>,
    /// Whether they do so on the whole pack too.
    pub match_pack: bool,
}

pub struct Hunt<'a, S> {
    subject: S,
    program: Program<'a>,
    strict: bool,
    lang: Lang,
    bar: ProgressBar,
}

impl<'a, S: Subject> Hunt<'a, S> {
    pub fn new(subject: S, args: &'a Args, lang: Lang) -> Result<Self, Stop> {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}");
        let bar = ProgressBar::no_length()
            .with_style(style.expect("the template is well formed"))
            .with_message(phrases::TESTING.text(lang))
            .with_finish(ProgressFinish::AndClear);
        bar.enable_steady_tick(Duration::from_millis(200));
        let program = Program::new(&args.command, args.timeout)?;
        Ok(Self { subject, program, strict: args.strict, lang, bar })
    }

    fn run(&self, case: &S::Case) -> Result<Run, Stop> {
        self.program.run(self.subject.input(case))
    }

    fn prints(&self, run: &Run, case: &S::Case, flaw: Option<S::Flaw>) -> bool {
        matches!(run.end, End::Finished)
            && same_output(&run.output, &self.subject.output(case, flaw))
    }

    /// Whether a difference on `case` is only worth a note.
    fn excuses(&self, run: &Run, case: &S::Case) -> bool {
        !self.strict && matches!(run.end, End::Finished) && S::depends_on_jumps(case)
    }

    pub fn first_fault(
        &self,
        cases: impl Iterator<Item = S::Case>,
        count: u64,
    ) -> Result<Option<Fault<S>>, Stop> {
        self.bar.set_length(count);
        let mut noted = false;
        for (number, case) in (1..).zip(cases) {
            let run = self.run(&case)?;
            self.bar.inc(1);
            if self.prints(&run, &case, None) {
                continue;
            }
            if !self.excuses(&run, &case) {
                return Ok(Some(Fault { number, found_at: S::size(&case).1, case, run }));
            }
            if !std::mem::replace(&mut noted, true) {
                self.bar.suspend(|| eprintln!("{}", phrases::JUMPS_NOTE.text(self.lang)));
            }
        }
        Ok(None)
    }

    /// Replaces the fault's case by a smaller one that fails in the same way.
    pub fn shrink(&self, fault: &mut Fault<S>) -> Result<(), Stop> {
        let style = ProgressStyle::with_template("{msg} {spinner}");
        self.bar.set_style(style.expect("the template is well formed"));
        self.bar.set_message(phrases::SHRINKING.text(self.lang));
        let (mut spent, mut outcome) = (0, Ok(()));
        fault.case = S::shrink(fault.case.clone(), &mut |case| {
            if spent >= SHRINK_RUNS || outcome.is_err() {
                return false;
            }
            let Ok(run) = self.run(case).map_err(|stop| outcome = Err(stop)) else { return false };
            spent += if matches!(run.end, End::Hung) { HANG_COST } else { 1 };
            let fails = discriminant(&run.end) == discriminant(&fault.run.end)
                && !self.prints(&run, case, None)
                && !self.excuses(&run, case);
            if fails {
                fault.run = run;
            }
            fails
        });
        outcome
    }

    /// Many mistakes agree on one small input, so the pack tells them apart.
    pub fn suspects(&self, fault: &Fault<S>, pack: &[S::Case]) -> Result<Suspects<S>, Stop> {
        let mut here: Vec<_> = S::catalogue().iter().collect();
        here.retain(|mistake| self.prints(&fault.run, &fault.case, Some(mistake.flaw)));
        let mut always = here.clone();
        for case in pack {
            if always.is_empty() {
                break;
            }
            let run = self.run(case)?;
            always.retain(|mistake| self.prints(&run, case, Some(mistake.flaw)));
        }
        let match_pack = !always.is_empty();
        Ok(Suspects { mistakes: if match_pack { always } else { here }, match_pack })
    }
}
