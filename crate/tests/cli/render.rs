//! `gridplay render`.

use std::fs;
use std::path::Path;

use gridplay::Lang;
use gridplay::lesson::{Format, illustrate};
use resvg::tiny_skia::Pixmap;
use tempfile::TempDir;

use super::raster::play;
use super::{GRIDPLAY, Run, command, run};

const ONE_BOARD: &str = "Look:\n\n```capture\n4 0\n```\n";

/// A folder that holds `markdown` as `a.md`.
fn folder_with(markdown: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.md"), markdown).unwrap();
    folder
}

fn render(folder: &TempDir, args: &str) -> Run {
    // On Linux, a `fonts.conf` there stands for the machine's own.
    let fonts = Some(folder.path().join("fonts.conf")).filter(|path| path.exists());
    let mut command = command(GRIDPLAY);
    command.current_dir(folder).envs(fonts.map(|path| ("FONTCONFIG_FILE", path)));
    run(command.args(["render", "a.md"]).args(args.split(' ')), "")
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_lesson_with_every_directive_is_written_in_each_format() {
    let lesson = include_str!("../../../tests/fixtures/lessons/every-directive.md");
    // Its one Chinese label needs a font that only CI is sure to have.
    let label = if std::env::var_os("CI").is_some() { "吃子" } else { "Take" };
    let lesson = lesson.replace("吃子", label);
    for format in [Format::Png, Format::Gif, Format::Svg] {
        let (folder, extension) = (folder_with(&lesson), format.extension());
        let run = render(&folder, &format!("--out new/er --format {extension}"));
        assert!(run.status == 0 && run.err.is_empty() && run.out.contains("5 pictures"), "{run:?}");

        let out = folder.path().join("new/er");
        let expected = illustrate(&lesson, "a", format, Lang::En).unwrap();
        assert_eq!(fs::read_to_string(out.join("a.md")).unwrap(), expected.markdown);
        assert_eq!(names_in(&out).len(), 6);
        for picture in expected.pictures {
            let bytes = fs::read(out.join(&picture.file)).unwrap();
            match format {
                Format::Png => assert!(Pixmap::decode_png(&bytes).unwrap().width() > 250),
                Format::Gif => assert_eq!(play(&bytes).len(), picture.frames.len()),
                _ => assert_eq!(bytes, picture.frames[0].svg.as_bytes()),
            }
        }
    }
}

#[test]
fn for_luogu_it_writes_folds_and_png_only() {
    let folder = folder_with(&format!("<details>\n\n{ONE_BOARD}\n</details>\n\n[See](#trap:1)\n"));
    let run = render(&folder, "--out out --luogu --format gif");
    assert!(run.status == 2 && run.err.contains("--luogu"), "{run:?}");
    let run = render(&folder, "--out out --luogu");
    assert!(run.status == 0 && run.err.starts_with("warning: a.md:11:1: "), "{run:?}");
    assert_eq!(names_in(&folder.path().join("out")), ["a-1.png", "a.md"]);
    let post = fs::read_to_string(folder.path().join("out/a.md")).unwrap();
    assert!(post.starts_with(":::info\n\nLook:") && post.contains("(a-1.png)\n\n:::\n"), "{post}");
}

#[test]
fn nothing_is_overwritten_unasked() {
    for name in ["a.md", "a-1.png"] {
        let folder = folder_with(ONE_BOARD);
        let out = folder.path().join("out");
        fs::create_dir(&out).and_then(|()| fs::write(out.join(name), "mine")).unwrap();
        let run = render(&folder, "--out out");
        assert!(
            run.status == 2 && run.err.contains(name) && run.err.contains("--force"),
            "{run:?}"
        );
        assert_eq!(
            (names_in(&out), fs::read(out.join(name)).unwrap()),
            (vec![name.into()], b"mine".into())
        );

        assert_eq!(render(&folder, "--out out --force").status, 0);
        assert_ne!(fs::read(out.join(name)).unwrap(), b"mine");
    }
}

#[test]
fn the_lesson_itself_is_never_overwritten() {
    let folder = folder_with(ONE_BOARD);
    for out in [".", "new/.."] {
        let run = render(&folder, &format!("--force --out {out}"));
        assert!(run.status == 2 && run.err.contains("is the lesson itself"), "{run:?}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.md")).unwrap(), ONE_BOARD);
}

#[test]
fn errors_and_warnings_name_the_line_of_the_file() {
    let folder = folder_with(&format!("{ONE_BOARD}\n> ```capture\n> 4 1\n> 1 3 x 3\n> ```\n"));
    let run = render(&folder, "--out out");
    assert!(run.status == 2 && run.err.starts_with("error: a.md:9:7: "), "{run:?}");
    assert_eq!(names_in(folder.path()), ["a.md"]);

    let run = render(&folder_with(&ONE_BOARD.replace("4 0", "4 0\n//: ring 9,9")), "--out out");
    assert!(run.status == 0 && run.err.starts_with("warning: a.md:5:"), "{run:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_chinese_font_captions_are_kept_and_a_label_is_refused() {
    let without_fonts = |notes: &str| {
        let folder = folder_with(&ONE_BOARD.replace("4 0", &format!("{notes}\n4 0")));
        let config = format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display());
        fs::write(folder.path().join("fonts.conf"), config).unwrap();
        folder
    };
    let folder = without_fonts("//: title 开局\n//: caption 红方先走\n//: label 2,2 A");
    assert_eq!(render(&folder, "--out out --lang zh").status, 0);
    assert!(fs::read_to_string(folder.path().join("out/a.md")).unwrap().contains("\n红方先走\n"));

    let folder = without_fonts("//: caption 中心\n//: label 2,2 中心");
    let run = render(&folder, "--out out");
    assert!(run.err.starts_with("error: a.md:5: no font on this machine has “中”"), "{run:?}");
    assert!(run.status == 2 && !folder.path().join("out").exists());
    assert_eq!(render(&folder, "--out out --format svg").status, 0);

    let font = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
    if std::env::var_os("CI").is_some() || Path::new(font).exists() {
        assert_eq!(render(&folder, &format!("--out other --font {font}")).status, 0);
    }
}
