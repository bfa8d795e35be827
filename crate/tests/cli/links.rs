//! `gridplay link` and `gridplay read-link`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gridplay::link::{Link, Puzzle};

use crate::{BOARD, GAME, GRIDPLAY, Run, command, gridplay, run};

#[test]
fn a_link_gives_back_the_text_as_it_was() {
    for text in [BOARD, "\u{feff}样例\r\n未完 # <script>", ""] {
        let link = gridplay("link statues --force", text).out;
        assert_eq!(gridplay(&format!("read-link {link}"), ""), Run::success(text));
        assert_eq!(gridplay("read-link", &link), Run::success(text));
    }
}

#[test]
fn a_link_holds_the_step_and_options() {
    let mut expected = Link { step: 2, ..Link::new(Puzzle::Capture, GAME) };
    expected.options.insert("allow-jumps".into(), String::new());
    assert_eq!(
        Link::parse(&gridplay("link capture --step 2 --allow-jumps", GAME).out),
        Ok(expected)
    );
}

#[test]
fn a_link_may_open_on_a_side_line_that_the_text_has() {
    let text = "4 1\n1 3 2 3\n//> or 2 4 2 3\n//> 3 4 3 3\n";
    let run = gridplay("link capture --line 1a --step 2", text);
    assert_eq!((&*Link::parse(&run.out).unwrap().options["line"], &*run.err), ("1a", ""));
    let warning = "warning: there is no step 2, so the link opens at the last, 1\n";
    assert_eq!(gridplay("link capture --step 2", text).err, warning);
    let run = gridplay("link capture --line 1b", text);
    assert!(run.status == 2 && run.err.contains("no side line “1b”"), "{run:?}");
}

#[test]
fn junk_is_refused_and_a_faulty_puzzle_gets_a_warning() {
    for junk in ["", "hello, world\n", "int main() {\n  return 0;\n}\n", BOARD] {
        let run = gridplay("link capture", junk);
        assert!(run.status == 2 && run.out.is_empty(), "{run:?}");
        assert!(run.err.starts_with("error: <stdin>:1:") && run.err.contains("--force"), "{run:?}");
    }
    let faulty = "4 2\n1 3 2 3\n3 4 x 3\n";
    let run = gridplay("link capture", faulty);
    assert!(run.status == 0 && run.err.starts_with("warning: <stdin>:3:5: "), "{run:?}");
    assert_eq!(Link::parse(&run.out).unwrap().text, faulty);
}

#[test]
fn a_link_too_long_to_open_gets_a_warning() {
    let with_noise = |lines: u64| {
        let noise = (0..lines).map(|line| {
            format!("// {:x}\n", BuildHasherDefault::<DefaultHasher>::new().hash_one(line))
        });
        gridplay("link capture", GAME.to_owned() + &noise.collect::<String>())
    };
    let (short, long) = (with_noise(50_000), with_noise(100_000));
    assert!(short.out.len() < 1 << 20 && short.err.is_empty(), "{}", short.err);
    let warning = format!("warning: the link has {} characters", long.out.trim_end().len());
    assert!(long.status == 0 && long.err.starts_with(&warning), "{}", long.err);
}

#[test]
fn the_address_comes_from_the_option_or_the_environment() {
    let fragment = gridplay("link capture", GAME).out;
    let mut command = command(GRIDPLAY);
    command.args(["link", "capture"]).env("GRIDPLAY_URL", "https://example.org/a/");
    assert_eq!(run(&mut command, GAME).out, format!("https://example.org/a/{fragment}"));
    command.args(["--base-url", "https://example.org/b/#old"]);
    assert_eq!(run(&mut command, GAME).out, format!("https://example.org/b/{fragment}"));
}

#[test]
fn a_link_that_cannot_be_read_is_status_2_in_either_language() {
    for (args, message) in [
        ("read-link #1.q1Yq", "The link is cut off or damaged."),
        ("read-link #2.q1Yq", "The link was made by a newer gridplay."),
    ] {
        assert_eq!(gridplay(args, ""), Run::failure(message));
    }
    for (args, message) in [
        ("read-link #1.q1Yq --lang zh", "链接不完整或已损坏。"),
        ("--lang zh read-link #2.q1Yq", "这个链接来自更新版本的 gridplay。"),
    ] {
        assert_eq!(gridplay(args, ""), Run::failure_in_chinese(message));
    }
}
