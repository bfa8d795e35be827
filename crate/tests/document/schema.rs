//! The page's copies of the options' schema, the mistakes' names and their smallest
//! counter-examples. With `GRIDPLAY_WRITE=1`, these tests write them.

use gridplay::hunt::contrast::Smallest;
use gridplay::hunt::list_mistakes;
use gridplay::study::{Definition, SCHEMA};
use gridplay::{Lang, Puzzle};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../www/shared/schema.ts");

const HEAD: &str = "/**
 * A board's options: for each, its property's value while it is not set, whether a link holds it,
 * and the only puzzle that has it.
 *
 * Do not edit this. Change `SCHEMA` in `crate/src/study/options.rs`, and run
 * `GRIDPLAY_WRITE=1 cargo test --test document schema`.
 */
export const SCHEMA = {
";

#[test]
fn the_page_has_the_schema_of_the_crate() {
    let mut script = HEAD.to_owned();
    for Definition { name, fallback, puzzle, in_link, .. } in SCHEMA {
        let key = if name.contains('-') { format!("\"{name}\"") } else { name.to_owned() };
        let only = puzzle.map(|it| format!(", \"{it}\"")).unwrap_or_default();
        script += &format!("  {key}: [{fallback}, {in_link}{only}],\n");
    }
    script += "} as const;\n";
    expect_file(PATH, &script);
}

const MISTAKES_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../www/page/mistakes.ts");

const MISTAKES_HEAD: &str = "/**
 * The id and the name of each known mistake, for menus that must not wait for the engine.
 *
 * Do not edit this. Change the catalogues in `crate/src/hunt/`, and run
 * `GRIDPLAY_WRITE=1 cargo test --test document schema`.
 */

import type { Words } from \"../shared/lang.js\";
import type { Puzzle } from \"../shared/puzzle.js\";

// biome-ignore format: it is generated
export const MISTAKES: Record<Puzzle, Record<string, Words>> = {
";

#[test]
fn the_page_has_the_mistakes_of_the_catalogues() {
    let mut script = MISTAKES_HEAD.to_owned();
    for puzzle in Puzzle::ALL {
        script += &format!("  {puzzle}: {{\n");
        let [english, chinese] = [Lang::En, Lang::Zh].map(|lang| list_mistakes(puzzle, lang));
        for (en, zh) in english.iter().zip(chinese) {
            script += &format!("    \"{}\": [\"{}\", \"{}\"],\n", en.id, en.name, zh.name);
        }
        script += "  },\n";
    }
    expect_file(MISTAKES_PATH, &(script + "};\n"));
}

const SMALLEST_PATH: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../www/engine/assistant/mistake/smallest.ts");

const SMALLEST_HEAD: &str = "/**
 * What the search for each mistake's smallest counter-example finds: the input, if there is one, and
 * how small it is. The search itself would add 20 kB to the engine's script.
 *
 * Do not edit this. Run `GRIDPLAY_WRITE=1 cargo test --test document schema`.
 */

import type { Words } from \"../../../shared/lang.js\";
import type { Puzzle } from \"../../../shared/puzzle.js\";

// biome-ignore format: it is generated
export const SMALLEST: Record<Puzzle, Record<string, [input: string | null, size: Words]>> = {
";

#[test]
fn the_page_has_the_smallest_counter_examples_that_the_search_finds() {
    let mut script = SMALLEST_HEAD.to_owned();
    for puzzle in Puzzle::ALL {
        script += &format!("  {puzzle}: {{\n");
        for id in list_mistakes(puzzle, Lang::En).iter().map(|it| it.id) {
            let [en, zh] = [Lang::En, Lang::Zh].map(|lang| Smallest::of(puzzle, id, lang).unwrap());
            let entry = serde_json::json!([en.input, [en.sentence, zh.sentence]]);
            script += &format!("    \"{id}\": {entry},\n");
        }
        script += "  },\n";
    }
    expect_file(SMALLEST_PATH, &(script + "};\n"));
}

fn expect_file(path: &str, script: &str) {
    if std::env::var_os("GRIDPLAY_WRITE").is_some() {
        std::fs::write(path, script).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"), script);
}
