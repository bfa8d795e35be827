//! Output and links that users' scripts and posts rely on. Mend the code, not the fixtures.

use std::fs;
use std::path::Path;

use gridplay::link::{Link, Puzzle};
use serde_json::{Value, json};

use crate::{Run, gridplay};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Messages that have been corrected since they were recorded.
const CORRECTED: [(&str, &str); 1] = [("Use . S M or A.", "Use . S # M or A.")];

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(FOLDER).join(name)).unwrap()
}

/// `value` without the fields, at any depth, that `known` lacks.
fn known_part(value: &Value, known: &Value) -> Value {
    match (value, known) {
        (Value::Object(fields), Value::Object(known)) => fields
            .iter()
            .filter_map(|(name, field)| Some((name.clone(), known_part(field, known.get(name)?))))
            .collect(),
        (Value::Array(items), _) => {
            items.iter().enumerate().map(|(index, item)| known_part(item, &known[index])).collect()
        }
        _ => value.clone(),
    }
}

#[test]
fn only_added_fields_are_overlooked() {
    let known = json!({ "list": [{ "a": 1 }], "none": null });
    let matches = |value| known_part(&value, &known) == known;
    assert!(matches(json!({ "list": [{ "a": 1, "b": 2 }], "none": null, "new": 3 })));
    assert!(!matches(json!({ "list": [{ "a": 2 }], "none": null })));
    assert!(!matches(json!({ "list": [{ "a": 1 }, { "a": 1 }], "none": null })));
    assert!(!matches(json!({ "list": [{ "a": 1 }] })));
}

#[test]
fn the_output_is_as_recorded() {
    let correct = |json: String, &(old, new): &(&str, &str)| json.replace(old, new);
    let json = CORRECTED.iter().fold(fixture("command-line.json"), correct);
    let records: Vec<Value> = serde_json::from_str(&json).unwrap();
    assert!(!records.is_empty());
    for record in records {
        let args = record["args"].as_str().unwrap();
        let Run { status, out, err } = gridplay(args, "");
        let out = if args.contains("--json") { out.parse().unwrap() } else { json!(out) };
        let run = json!({ "args": args, "status": status, "stdout": out, "stderr": err });
        assert_eq!(known_part(&run, &record), record);
    }
}

#[test]
fn texts_with_surroundings_or_a_grids_comments_still_open() {
    for (args, out) in [
        ("statues statues-surrounded.txt", "LOSE\n"),
        ("statues statues-commented.txt", "LOSE\n"),
        ("capture capture-surrounded.txt", "1\nhhll\nh.l.\n.h.l\nhhll\n"),
    ] {
        assert_eq!(gridplay(args, "").out, out, "{args}");
    }
}

/// The same state twice: as the command line deflated it, and as zlib did.
#[test]
fn version_1_links_still_open() {
    let options = [("allow-jumps".into(), String::new())].into();
    let text = fixture("capture-pasted.txt");
    let expected = Link { puzzle: Puzzle::Capture, step: 1, options, text };
    let urls = fixture("link-v1.txt");
    for url in <[_; 2]>::from(urls.split_once('\n').unwrap()) {
        assert_eq!(gridplay(&format!("read-link {url}"), ""), Run::success(&expected.text));
        assert_eq!(Link::parse(url).as_ref(), Ok(&expected));
    }
}
