//! The links in a lesson's prose that name a position on one of its boards.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

use super::phrases;
use crate::study::Study;
use crate::text::Span;
use crate::{Diagnostic, Lang, Problem, say};

/// To place a warning, the text above it is read, so many would take long.
const MAX_WARNINGS: usize = 100;

/// For each board that has an id, the last step of each of its lines.
#[derive(Default)]
pub struct Positions(BTreeMap<String, BTreeMap<String, usize>>);

impl Positions {
    /// Of two boards with one id, links lead to the first.
    pub fn add(&mut self, study: &Study) {
        let id = &study.outline().id;
        if id.is_empty() || self.0.contains_key(id) {
            return;
        }
        let pages = 0..study.list(0, "", Some(0)).pages;
        let rows = pages.flat_map(|page| study.list(0, "", Some(page)).rows);
        let mut last_steps = BTreeMap::from([(String::new(), 0)]);
        last_steps.extend(rows.map(|row| (row.place.line, row.place.step)));
        self.0.insert(id.clone(), last_steps);
    }

    /// A warning for each of `links` that names a position which is not there.
    pub fn dead_links(
        &self,
        markdown: &str,
        links: &[(Span, String)],
        lang: Lang,
    ) -> Vec<Diagnostic> {
        let warnings = links.iter().filter_map(|(span, address)| {
            let address = percent_decode_str(address).decode_utf8_lossy();
            let (board, step) = address.strip_prefix('#')?.rsplit_once(':')?;
            let (name, line) = board.split_once(':').unwrap_or((board, ""));
            let step: usize = step.parse().ok()?;
            let phrase = match self.0.get(name).map(|last_steps| last_steps.get(line)) {
                Some(Some(&last)) if step <= last => return None,
                Some(_) => phrases::NO_POSITION,
                None => phrases::NO_BOARD,
            };
            let warning = Problem::new(say!(phrase), *span).locate(markdown, lang);
            Some(Diagnostic { message: phrase.fill(lang, &[&name]), ..warning })
        });
        warnings.take(MAX_WARNINGS).collect()
    }
}
