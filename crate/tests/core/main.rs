//! The library against its rules: plain array references, brute force and pasted text.

mod capture_games;
mod capture_lines;
mod capture_text;
#[cfg(feature = "link")]
mod links;
mod measures;
mod notation;
mod pasted;
mod phrases;
mod reference;
mod statues_overlays;
mod statues_solver;
mod statues_text;
#[path = "../support/mod.rs"]
mod support;
mod surroundings;

use gridplay::Diagnostic;

/// A diagnostic as `line:column code`.
fn place(diagnostic: &Diagnostic) -> String {
    format!("{}:{} {}", diagnostic.line, diagnostic.column, diagnostic.code)
}

fn places(diagnostics: &[Diagnostic]) -> Vec<String> {
    diagnostics.iter().map(place).collect()
}
