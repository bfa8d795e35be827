//! `gridplay stress` on the separately written programs in `programs/`.

#![cfg(feature = "cli")]

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, thread};

use gridplay::capture::Rules;
use gridplay::link::Link;
use gridplay::{Lang, apply_moves, solve_statues};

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

    fn suspects(&self) -> Vec<&str> {
        let items = self.out.lines().filter(|line| line.starts_with("- "));
        items.map(|line| line.rsplit('[').next().unwrap().trim_end_matches(']')).collect()
    }
}

fn stress(options: &str, name: &str, arguments: &[&str]) -> Report {
    command(options, program(name), arguments).output().unwrap().into()
}

/// Checks that `bug` is caught on a contest input of at most `limit` statues or moves.
fn catch(puzzle: &str, bug: &str, limit: usize) -> Report {
    let report = stress(puzzle, puzzle, &[bug]).expect(1, "Wrong answer");
    let input = report.section("Input:");
    let (right, warnings, size) = if puzzle == "statues" {
        let result = solve_statues(&input, Lang::En).unwrap();
        (result.output.to_owned(), result.warnings, input.matches('S').count())
    } else {
        let result = apply_moves(&input, Rules::default(), Lang::En).unwrap();
        (result.output, result.warnings, input.lines().count() - 1)
    };
    assert!(warnings.is_empty() && size <= limit, "{bug}:\n{}", report.out);
    assert_eq!(report.section("Expected output:"), right);
    assert_ne!(report.section("Your output:"), right);
    report
}

#[test]
fn right_programs_pass() {
    for (options, arguments) in [
        ("statues --cases 100", "right"),
        ("statues --cases 20 --seed 7", "untidy"),
        ("statues --cases 20", "no-down"),
        ("statues --cases 100 --judge baekjoon", "baekjoon"),
        ("capture --cases 100 --strict", "right"),
    ] {
        let report = stress(options, &options[..7], &[arguments]).expect(0, "No difference");
        assert_eq!(report.err, "");
    }
}

#[test]
fn catalogued_bugs_are_named() {
    for (puzzle, bug, limit) in [
        ("statues", "no-down-left", 8),
        ("statues", "ignores-fall", 2),
        ("statues", "stops-early", 5),
        ("capture", "no-n3-against-2", 4),
        ("capture", "one-line", 4),
        ("capture", "no-blocked-loss", 7),
        ("capture", "reads-on", 9),
        ("capture", "fixed-limit", 70),
    ] {
        assert_eq!(catch(puzzle, bug, limit).expect(1, "chosen to refute it").suspects(), [bug]);
    }
}

#[test]
fn other_bugs_are_caught_with_small_inputs() {
    for (puzzle, bug, limit) in [
        ("statues", "falls-twice", 6),
        ("statues", "narrow", 6),
        ("capture", "one-way", 4),
        ("capture", "no-walls", 7),
        ("capture", "extra-pattern", 10),
        // This needs eight pieces lined up.
        ("capture", "no-eight-at-ten", 200),
    ] {
        assert_eq!(
            catch(puzzle, bug, limit).expect(1, "No known mistake fits").suspects(),
            [""; 0]
        );
    }
}

#[test]
fn jumps_get_one_note_unless_strict() {
    let report = stress("capture --cases 50", "capture", &["jumps"]).expect(0, "No difference");
    assert_eq!(report.err.matches("--strict").count(), 1);
    let report = stress("capture --strict", "capture", &["jumps"]).expect(1, "Input:\n4 1\n");
    assert_eq!(report.suspects(), ["jumps"]);
    assert_eq!(stress("capture", "capture", &["jumps", "one-line"]).suspects(), ["one-line"]);
}

#[test]
fn the_report_links_to_the_input_and_speaks_chinese() {
    let mut command = command("statues --lang zh", program("statues"), &["no-stay"]);
    let output = command.env("GRIDPLAY_URL", "https://example.org/play/").output().unwrap();
    let report = Report::from(output).expect(1, "不能原地不动");
    let url = report.section("逐步查看：");
    assert!(url.starts_with("https://example.org/play/#"));
    assert_eq!(Link::parse(&url).unwrap().text, report.section("输入："));
}

#[test]
fn a_crash_is_shrunk_and_shows_standard_error() {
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
    stress("capture --judge baekjoon", "capture", &[]).expect(2, "statues only");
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
        ("statues --timeout 2", "hangs", "still running after 2000 ms"),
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
