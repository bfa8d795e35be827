//! `gridplay stress` on the separately written programs in `programs/`.

#![cfg(feature = "cli")]

#[allow(dead_code, reason = "its `main` is for the compiled program")]
#[path = "programs/capture.rs"]
mod capture;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, thread};

use gridplay::hunt::{Hunt, Run};
use gridplay::link::Link;
use gridplay::{Lang, Puzzle};
use serde_json::{Value, json};

const PROGRAMS: [&str; 3] = ["statues", "capture", "unruly"];

/// Compiles a program on its first use.
fn program(name: &str) -> &'static Path {
    static BUILT: [OnceLock<PathBuf>; 3] = [const { OnceLock::new() }; 3];
    BUILT[PROGRAMS.iter().position(|&known| known == name).unwrap()].get_or_init(|| {
        let source = format!("{}/tests/programs/{name}.rs", env!("CARGO_MANIFEST_DIR"));
        let binary = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(format!("program-{name}{}", std::env::consts::EXE_SUFFIX));
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", &source, "-o"]).arg(&binary);
        assert!(rustc.status().unwrap().success());
        binary
    })
}

fn command(options: &str, program: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridplay"));
    command.env_remove("GRIDPLAY_URL").env_remove("GRIDPLAY_LANG").arg("stress");
    command.args(options.split(' '));
    if !options.contains("--timeout") {
        command.args(["--timeout", "60"]);
    }
    command.arg("--").arg(program).args(arguments);
    command
}

struct Report {
    status: i32,
    out: String,
    err: String,
}

impl From<Output> for Report {
    fn from(output: Output) -> Self {
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code().unwrap(), out, err }
    }
}

impl Report {
    #[track_caller]
    fn expect(self, status: i32, words: &str) -> Self {
        let all = format!("{}{}", self.out, self.err);
        assert!(self.status == status && all.contains(words), "status {}:\n{all}", self.status);
        self
    }

    fn section(&self, title: &str) -> String {
        let rest = self.out.split_once(&format!("\n{title}\n")).unwrap().1;
        format!("{}\n", rest.split("\n\n").next().unwrap().trim_end())
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    fn suspects(&self) -> Vec<&str> {
        let items = self.out.lines().filter(|line| line.starts_with("- "));
        items.map(|line| line.rsplit('[').next().unwrap().trim_end_matches(']')).collect()
    }
}

fn stress(options: &str, name: &str, arguments: &[&str]) -> Report {
    command(options, program(name), arguments).output().unwrap().into()
}

#[test]
fn right_programs_pass() {
    for (options, arguments) in [
        ("statues --cases 20 --seed 7 --judge luogu", "untidy"),
        ("statues --cases 20 --judge baekjoon", "baekjoon"),
        ("capture --cases 20 --strict --judge baekjoon", "right"),
    ] {
        let report = stress(options, &options[..7], &[arguments]).expect(0, "No difference");
        assert_eq!(report.err, "");
    }
}

#[test]
fn a_program_for_the_other_puzzle_is_told_so() {
    stress("statues", "capture", &["right"]).expect(1, "a program for the capture game");
    stress("capture", "statues", &["baekjoon"]).expect(1, "a program for Statues");
}

#[test]
fn the_report_is_the_librarys_as_text_or_as_json() {
    let mut hunt = Hunt::new(Puzzle::Capture);
    (hunt.seed, hunt.cases) = (3, 0);
    let solve =
        |input: &str, _| Ok::<_, ()>(Run::printed(capture::solve(input, &|it| it == "one-line")));
    let found = hunt.run(solve).unwrap();

    let report = stress("capture --seed 3 --cases 0", "capture", &["one-line"]);
    let report = report.expect(1, found.headline.text(Lang::En)).expect(1, "goes wrong on move 4");
    assert_eq!(Some(report.section("Input:")), found.summary.input);
    assert_eq!(report.suspects(), ["one-line"]);

    let report = stress("capture --seed 3 --cases 0 --json", "capture", &["one-line"]);
    let expected = json!({
        "outcome": "wrong-answer",
        "cases": found.summary.cases,
        "input": found.summary.input,
        "expected": found.summary.expected,
        "actual": found.summary.actual,
        "mistakes": ["one-line"],
        "firstWrongMove": 4,
    });
    assert_eq!((report.status, report.json()), (1, expected));
}

#[test]
fn json_has_every_field_on_a_pass_and_notes_stay_out_of_it() {
    let report = stress("capture --cases 0 --json", "capture", &["jumps"]).expect(0, "--strict");
    let cases = report.json()["cases"].as_u64().filter(|&cases| cases > 100);
    let expected = json!({
        "outcome": "passed", "cases": cases, "input": null, "expected": null, "actual": null,
        "mistakes": [], "firstWrongMove": null,
    });
    assert_eq!(report.json(), expected);
}

#[test]
fn a_second_fault_follows_the_first_as_text_or_as_json() {
    let bugs = ["no-edge-check", "one-line"];
    let report = stress("capture --cases 0", "capture", &bugs);
    let (first, second) = report.out.split_once("=== Another fault ===\nWrong answer").unwrap();
    assert!(first.contains("is illegal") && second.contains("goes wrong on move 4"));
    let json = stress("capture --cases 0 --json", "capture", &bugs).json();
    assert_eq!(json["expected"], "0\n");
    assert_eq!(json["otherFaults"][0]["firstWrongMove"], 4);
}

#[test]
fn the_other_judges_form_names_the_option() {
    stress("statues", "statues", &["baekjoon"]).expect(1, "use --judge baekjoon");
}

#[test]
fn an_empty_language_is_no_language() {
    let mut command = command("statues", program("unruly"), &["guesses"]);
    Report::from(command.env("GRIDPLAY_LANG", "").output().unwrap()).expect(1, "Wrong answer");
}

#[test]
fn the_report_links_to_the_input_and_speaks_chinese() {
    let mut command = command("statues --cases 0 --lang zh", program("statues"), &["no-stay"]);
    let output = command.env("GRIDPLAY_URL", "https://example.org/play/").output().unwrap();
    let report = Report::from(output).expect(1, "不能原地不动");
    let url = report.section("逐步查看：");
    assert!(url.starts_with("https://example.org/play/#"));
    assert_eq!(Link::parse(&url).unwrap().text, report.section("输入："));
}

#[test]
fn a_crash_shows_standard_error() {
    let report = stress("statues", "statues", &["panics"]).expect(1, "too many statues");
    assert_eq!(report.section("Input:").matches('S').count(), 10);
}

#[test]
fn control_characters_are_escaped() {
    let report = stress("statues", "unruly", &["escapes"]);
    assert_eq!(report.section("Your output:"), "\\u{1b}[2J\\u{7}\u{fffd}\\u{202e}WIN\n");
}

#[test]
fn bad_usage_is_status_2() {
    let missing = command("statues", Path::new("no-such-program --flag"), &[]).output().unwrap();
    Report::from(missing).expect(2, "no-such-program --flag: no such command");
    stress("capture --judge nowhere", "capture", &[]).expect(2, "luogu, codeforces, baekjoon");
    stress("capture --timeout 0", "capture", &[]).expect(2, "from 0.001");
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let waits = (0..3000).take_while(|_| !holds());
    assert!(waits.inspect(|_| thread::sleep(Duration::from_millis(10))).count() < 3000, "{what}");
}

/// The file that `unruly`'s child locks.
struct Witness(tempfile::NamedTempFile);

impl Witness {
    fn new() -> Self {
        Self(tempfile::NamedTempFile::new().unwrap())
    }

    fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    fn has_child(&self) -> bool {
        fs::metadata(self.path()).unwrap().len() > 0
    }

    fn expect_child_gone(&self) {
        assert!(self.has_child());
        let is_free = || Command::new(program("unruly")).args(["probe", self.path()]).status();
        eventually("the child is gone", || is_free().unwrap().success());
    }
}

#[test]
fn unruly_programs_are_explained_and_leave_no_process() {
    for (options, mode, words) in [
        ("statues --timeout 2", "hangs", "use --timeout SECONDS"),
        ("statues", "floods", "printed more than 1024 KiB"),
        ("statues", "aborts", "crashed on case 1"),
        ("capture", "guesses", "never read its standard input"),
    ] {
        let witness = Witness::new();
        let report = stress(options, "unruly", &[mode, witness.path()]).expect(1, words);
        assert!(report.out.len() < 5000);
        witness.expect_child_gone();
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_process() {
    for signal in ["INT", "TERM"] {
        let witness = Witness::new();
        let mut command = command("statues", program("unruly"), &["hangs", witness.path()]);
        let running = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
        eventually("the child has started", || witness.has_child());
        let kill = format!("kill -{signal} {}", running.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        Report::from(running.wait_with_output().unwrap()).expect(130, "Interrupted");
        witness.expect_child_gone();
    }
}
