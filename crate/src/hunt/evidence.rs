//! Which known mistakes, alone or in pairs, explain every run so far.

use super::quarry::Quarry;
use crate::mistakes::{Known, same_output};

/// How many right answers are kept before the theories are held against them.
const BACKLOG: usize = 4096;

/// A program that might be the user's.
pub(super) struct Theory<S: Quarry> {
    /// Its mistakes, as places among the known ones.
    mistakes: Vec<usize>,
    /// One form of each, and perhaps a habit.
    pub bends: Vec<S::Bend>,
}

pub(super) struct Evidence<S: Quarry> {
    subject: S,
    known: Vec<Known<S>>,
    /// Those that no run has refuted, with the fewest mistakes first.
    theories: Vec<Theory<S>>,
    /// Runs that have yet to be held against them. One wrong answer refutes nearly all, and a
    /// right program never gives one, so the right answers wait for it.
    backlog: Vec<(S::Case, String)>,
    /// How many runs there have been.
    pub runs: u32,
    first_output: String,
    varies: bool,
}

impl<S: Quarry> Evidence<S> {
    pub fn new(subject: S, strict: bool) -> Self {
        let (known, habits) = (S::known(), S::habits(strict));
        let forms = known.iter().enumerate();
        let mut forms: Vec<(usize, S::Bend)> =
            forms.flat_map(|(place, it)| it.forms.iter().map(move |&bend| (place, bend))).collect();
        forms.retain(|(_, bend)| !habits.contains(bend));
        let singles = forms.iter().map(|&form| vec![form]);
        let pairs = forms.iter().flat_map(|&one| {
            forms.iter().filter(move |other| one.0 < other.0).map(move |&other| vec![one, other])
        });
        let theories = singles.chain(pairs).flat_map(|forms| {
            let (mistakes, bends): (Vec<_>, Vec<_>) = forms.into_iter().unzip();
            [None].into_iter().chain(habits.iter().copied().map(Some)).map(move |habit| Theory {
                mistakes: mistakes.clone(),
                bends: bends.iter().copied().chain(habit).collect(),
            })
        });
        let theories = theories.collect();
        let (backlog, first_output) = Default::default();
        Self { subject, known, theories, backlog, runs: 0, first_output, varies: false }
    }

    /// Takes in a run that ended well.
    pub fn record(&mut self, case: &S::Case, output: &str, is_right: bool) {
        if self.runs == 0 {
            output.clone_into(&mut self.first_output);
        }
        self.runs += 1;
        self.varies |= !same_output(output, &self.first_output);
        self.backlog.push((case.clone(), output.to_owned()));
        if !is_right || self.backlog.len() == BACKLOG {
            self.sift();
        }
    }

    /// Takes in a run that did not end well, as every theory's program does.
    pub fn refute_all(&mut self) {
        self.theories.clear();
        self.varies = true;
    }

    fn sift(&mut self) {
        while let Some((case, output)) = self.backlog.pop() {
            let predict = |theory: &Theory<S>| self.subject.predict(&case, &theory.bends);
            self.theories.retain(|theory| same_output(&predict(theory), &output));
        }
    }

    /// What the program has printed on every run, if it never printed anything else.
    pub fn constant(&self) -> Option<&str> {
        (!self.varies).then_some(&self.first_output)
    }

    /// One theory for each of the smallest sets of mistakes that explain every run.
    pub fn leaders(&mut self) -> Vec<&Theory<S>> {
        self.sift();
        let fewest = self.theories.first().map_or(0, |theory| theory.mistakes.len());
        let mut leaders: Vec<&Theory<S>> = Vec::new();
        for theory in self.theories.iter().take_while(|theory| theory.mistakes.len() == fewest) {
            if leaders.iter().all(|leader| leader.mistakes != theory.mistakes) {
                leaders.push(theory);
            }
        }
        leaders
    }

    /// The mistakes of each leader.
    pub fn suspects(&mut self) -> Vec<Vec<&Known<S>>> {
        let sets: Vec<_> = self.leaders().iter().map(|theory| theory.mistakes.clone()).collect();
        sets.iter().map(|set| set.iter().map(|&place| &self.known[place]).collect()).collect()
    }
}
