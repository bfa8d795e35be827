//! `gridplay link` and `gridplay read-link`.

use gridplay::link::{Link, Puzzle};

use crate::{BOARD, GAME, GRIDPLAY, Run, command, gridplay, run};

#[test]
fn a_link_gives_back_the_text_as_it_was() {
    for text in [BOARD, "\u{feff}样例\r\n未完 # <script>", ""] {
        let link = gridplay("link statues", text).out;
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
