//! Every known mistake. The public flaws are closed lists, so the later mistakes are *bends*: a
//! puzzle's own type, which holds its flaws too. A model takes any number of them at once.

use super::catalogue::{Addition, Entry};
use super::{Comparison, Finding, Mistake, Subject};

/// A subject whose model can be bent in several places.
pub(crate) trait Modelled: Subject {
    /// One deviation from the model.
    type Bend: Copy + PartialEq + From<Self::Flaw>;

    /// The mistakes that have no flaw, each with the forms that it takes.
    fn additions() -> &'static [Addition<Self>];

    /// As [`Subject::search`].
    fn search_for(bend: Self::Bend) -> Finding<Self::Case>;

    /// What a program with all of `bends` prints.
    fn predict(self, case: &Self::Case, bends: &[Self::Bend]) -> String;

    /// As [`Subject::compare`].
    fn contrast(case: &Self::Case, bend: Self::Bend) -> Comparison;

    /// The catalogue, then the additions.
    fn known() -> Vec<Known<Self>> {
        let listed =
            |it: &'static Mistake<Self>| Known { forms: vec![it.flaw.into()], entry: &it.entry };
        let added = Self::additions().iter();
        let added = added.map(|(forms, entry)| Known { forms: forms.to_vec(), entry });
        Self::catalogue().iter().map(listed).chain(added).collect()
    }
}

/// A known mistake.
pub(crate) struct Known<S: Modelled> {
    /// The ways in which programs make it. The counter-example is for the first.
    pub forms: Vec<S::Bend>,
    pub entry: &'static Entry<S::Case>,
}

impl<S: Modelled> Known<S> {
    /// Its counter-example, searched for on the first call.
    pub fn finding(&self) -> &'static Finding<S::Case> {
        self.entry.finding.get_or_init(|| S::search_for(self.forms[0]))
    }
}

/// The counter-examples of the mistakes that have no flaw.
pub(super) fn added_examples<S: Modelled>() -> Vec<S::Case> {
    let added = S::known().into_iter().skip(S::catalogue().len());
    added.filter_map(|known| known.finding().case().cloned()).collect()
}
