//! The judges' own cases, which are not ours to ship. They are read from `../shared/cases`, beside
//! the checkout, and a test whose file is absent is reported as ignored.

#[path = "../core/measures.rs"]
mod measures;
#[allow(dead_code, reason = "only the Statues solver is needed here")]
#[path = "../core/reference/mod.rs"]
mod reference;

use std::fs;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, ExitCode};

use gridplay::capture::engine::{Exact, Table, Totals};
use gridplay::capture::{Position, Rules, Size};
use gridplay::{Lang, apply_moves, solve_statues};
use libtest_mimic::{Arguments, Trial};
use serde_json::{Value, json};

use self::measures::{agrees, perft};
use self::reference::statues::Puzzle;

fn main() -> ExitCode {
    let trials = vec![
        trial("statues-judge", "reference", the_reference_agrees),
        trial("statues-judge", "command", |file| prints(file, "statues", "output")),
        trial("capture-samples", "command", |file| prints(file, "capture", "output")),
        trial("capture-games", "command", |file| prints(file, "capture", "output")),
        trial("capture-games", "command_with_jumps", |file| {
            prints(file, "capture --allow-jumps", "outputWithJumps");
        }),
        trial("capture-perft", "counts", perft_matches),
        trial("capture-4x4", "table", the_table_matches),
        trial("input-forms", "judges", texts_are_read),
        trial("pasted-surroundings", "judges", texts_are_read),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// The test `name`, which runs `check` on the contents of `FILE.json`.
fn trial(file: &str, name: &str, check: fn(&Value)) -> Trial {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../shared/cases/{file}.json"));
    let is_absent = !path.exists();
    let run = move || {
        check(&serde_json::from_str(&fs::read_to_string(path)?)?);
        Ok(())
    };
    Trial::test(format!("{file}::{name}"), run).with_ignored_flag(is_absent)
}

fn cases(list: &Value) -> &[Value] {
    list.as_array().filter(|cases| !cases.is_empty()).expect("a list of at least one case")
}

fn input(case: &Value) -> &str {
    case["input"].as_str().unwrap()
}

fn the_reference_agrees(file: &Value) {
    for case in cases(file) {
        let letters = input(case).split_whitespace().flat_map(str::chars);
        let mut puzzle = Puzzle::empty(8, 8);
        let statues = puzzle.spots().zip(letters).filter(|pair| pair.1 == 'S');
        statues.for_each(|(at, _)| puzzle.toggle(at));
        assert_eq!(agrees(&puzzle), case["output"] == "WIN\n", "{case}");
    }
}

/// The command with `args` must print the field `answer` of each case.
fn prints(file: &Value, args: &str, answer: &str) {
    for case in cases(file) {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input(case).as_bytes()).and_then(|()| stdin.rewind()).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridplay"));
        let run = command.args(args.split(' ')).stdin(stdin).output().unwrap();
        let out = str::from_utf8(&run.stdout).ok();
        assert_eq!((run.status.code(), out), (Some(0), case[answer].as_str()), "{case}");
    }
}

fn perft_matches(file: &Value) {
    for case in cases(file) {
        let start = Position::start(Size::new(case["size"].as_u64().unwrap() as u8).unwrap());
        for (depth, count) in (1..).zip(cases(&case["counts"])) {
            assert_eq!(perft(&start, depth), *count, "{case}");
        }
    }
}

fn the_table_matches(file: &Value) {
    let table = Table::build(|_| {});
    let Totals { won, lost, drawn, longest } = table.totals();
    let totals = json!({
        "positions": won + lost + drawn,
        "won": won,
        "lost": lost,
        "drawn": drawn,
        "longestPlies": longest,
    });
    assert_eq!(totals, file["totals"]);

    for case in cases(&file["positions"]) {
        let lines = cases(&case["board"]).iter().chain([&case["toMove"]]);
        let lines: Vec<&str> = lines.map(|line| line.as_str().unwrap()).collect();
        let plies = || case["plies"].as_u64().unwrap() as u8;
        let expected = match case["result"].as_str().unwrap() {
            "win" => Exact::Win(plies()),
            "loss" => Exact::Loss(plies()),
            _ => Exact::Draw,
        };
        assert_eq!(table.value(&lines.join("\n").parse().unwrap()), Some(expected), "{case}");
    }
}

/// Each text must give its `output`, or an error on its `errorLine`.
fn texts_are_read(file: &Value) {
    for case in cases(file) {
        let output = if case["puzzle"] == "statues" {
            solve_statues(input(case), Lang::En).map(|result| result.output.to_owned())
        } else {
            apply_moves(input(case), Rules::default(), Lang::En).map(|result| result.output)
        };
        match output {
            Ok(output) => assert_eq!(output, case["output"], "{case}"),
            Err(error) => assert_eq!(error.line, case["errorLine"], "{case}"),
        }
    }
}
