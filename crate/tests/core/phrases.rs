//! The catalogue of messages, read from the source so that none can be left out.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The code, English and Chinese of every `phrases!` entry under `path`.
fn entries(path: &Path) -> Vec<[String; 3]> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|file| entries(&file.unwrap().path()))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap_or_default().replace("\\\"", "'");
    let mut found = Vec::new();
    for block in source.split("phrases! {\n").skip(1).filter(|block| !block.contains("($($name")) {
        // A macro that passes its own arguments on declares nothing itself.
        if block.trim_start().starts_with("NAME = $") {
            continue;
        }
        let lines = block.lines().map(str::trim).take_while(|&line| line != "}");
        let block: String = lines.filter(|line| !line.starts_with("//")).collect();
        let literals: Vec<String> = block.split('"').skip(1).step_by(2).map(String::from).collect();
        let (triples, rest) = literals.as_chunks::<3>();
        assert!(rest.is_empty(), "{}", path.display());
        found.extend_from_slice(triples);
    }
    found
}

fn catalogue() -> Vec<[String; 3]> {
    let entries = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(entries.len() > 30);
    entries
}

fn holes(wording: &str) -> BTreeSet<&str> {
    wording.split('{').skip(1).map(|rest| rest.split_once('}').expect(wording).0).collect()
}

#[test]
fn every_phrase_has_the_same_holes_in_both_languages() {
    for [_, english, chinese] in catalogue() {
        // Only English writes a number as a word.
        let english = english.replace("w}", "}");
        let mut values = holes(&english);
        values.retain(|hole| !["0s", "1s", "2s", "3s"].contains(hole));
        assert!(values.is_subset(&["0", "1", "2", "3"].into()), "{english}");
        assert_eq!(values, holes(&chinese), "{english}");
    }
}

#[test]
fn every_diagnostic_is_translated() {
    for [code, english, chinese] in catalogue().into_iter().filter(|[code, ..]| !code.is_empty()) {
        assert!(chinese.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c)), "{code}: {english}");
    }
}
