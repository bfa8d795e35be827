//! `gridplay png` and `gridplay gif`.

use std::fs;

use resvg::tiny_skia::Pixmap;

use super::{GAME, GRIDPLAY, Run, command, gridplay, run};

/// The file that `args` write for `input`.
fn file(args: &str, input: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture");
    let run = run(command(GRIDPLAY).args(args.split(' ')).arg("--out").arg(&path), input);
    assert_eq!(run, Run::success(""));
    fs::read(path).unwrap()
}

fn png(args: &str, input: &str) -> Pixmap {
    Pixmap::decode_png(&file(&format!("png capture {args}"), input)).unwrap()
}

/// What a viewer shows at each frame, as RGBA, and for how many hundredths of a second.
pub fn play(gif: &[u8]) -> Vec<(Vec<u8>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let mut screen = vec![0; 4 * usize::from(decoder.width()) * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (shown, new) in screen.chunks_mut(4).zip(frame.buffer.chunks(4)) {
            if new[3] > 0 {
                shown.copy_from_slice(new);
            }
        }
        frames.push((screen.clone(), frame.delay));
    }
    frames
}

#[test]
fn a_png_has_the_piece_where_the_step_leaves_it() {
    let is_red_at_2_3 = |picture: Pixmap| {
        let pixel = picture.pixel(picture.width() * 39 / 100, picture.height() * 61 / 100).unwrap();
        pixel.red() > 200 && pixel.green() < 100
    };
    assert!(!is_red_at_2_3(png("--scale 1", GAME)));
    let after = png("--step 1", GAME);
    assert_eq!((after.width(), after.height()), (880, 880));
    assert!(is_red_at_2_3(after));
}

#[test]
fn a_label_is_centred_on_its_cell() {
    let [a, b] =
        ["HH", "OO"].map(|text| png("--scale 1", &format!("//: label 2,2 {text}\n{GAME}")));
    let differs = |&x: &u32| (0..a.height()).any(|y| a.pixel(x, y) != b.pixel(x, y));
    let columns: Vec<u32> = (0..a.width()).filter(differs).collect();
    let middle = (columns[0] + columns[columns.len() - 1]) / 2;
    assert!(middle.abs_diff(170) < 3, "{middle}");
}

#[test]
fn a_gif_rests_on_each_step_and_leaves_no_trail() {
    let frames = play(&file("gif capture --step-ms 1000", GAME));
    assert_eq!(frames.iter().map(|(_, delay)| delay).sum::<u16>(), 3 * 100 + 150);
    let rests: Vec<_> = frames.iter().filter(|(_, delay)| *delay > 50).collect();
    assert!(rests.len() == 3 && frames.len() > 6);
    for (step, (screen, _)) in rests.iter().enumerate() {
        let still = png(&format!("--scale 1 --step {step}"), GAME);
        let gaps: Vec<u8> = screen.iter().zip(still.data()).map(|(a, b)| a.abs_diff(*b)).collect();
        assert!(gaps.iter().filter(|&&gap| gap > 0).count() < gaps.len() / 100, "step {step}");
        assert!(gaps.iter().all(|&gap| gap < 64), "step {step}");
    }
}

#[test]
fn chinese_is_drawn_or_refused_and_never_boxes() {
    let probe = tempfile::tempdir().unwrap();
    let path = probe.path().join("a.png");
    let args = ["png", "capture", "--title", "红方", "--out"];
    let run = run(command(GRIDPLAY).args(args).arg(&path), GAME);
    if run.status == 0 {
        // Two boxes would look like any other two.
        assert_ne!(fs::read(path).unwrap(), file("png capture --title 蓝方", GAME));
    } else {
        assert!(std::env::var_os("CI").is_none(), "CI has a Chinese font: {run:?}");
        assert!(run.err.contains("no font on this machine has “红”"), "{run:?}");
    }
    let run = gridplay("gif capture --title a\u{10fff0}", GAME);
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains("--font"), "{run:?}");
}

#[test]
fn a_file_is_overwritten_only_on_request() {
    let old = tempfile::NamedTempFile::new().unwrap();
    let draw = |flags: &[&str]| {
        let mut command = command(GRIDPLAY);
        let run = run(command.args(["svg", "capture", "--out"]).arg(old.path()).args(flags), GAME);
        (run.status, fs::read(old.path()).unwrap().starts_with(b"<svg"))
    };
    assert_eq!([draw(&[]), draw(&["--force"])], [(2, false), (0, true)]);
}

#[test]
fn what_cannot_be_drawn_is_status_2_with_its_cause() {
    for (args, cause) in [
        ("png capture --step 3", "There is no step 3"),
        ("gif capture --from 2 --to 1", "comes after the last"),
        ("png capture --from 1", "--sheet"),
        ("png capture --animate", "--animate"),
        ("png capture --font nowhere.ttf", "cannot read nowhere.ttf"),
        ("png capture --font link-v1.txt", "link-v1.txt: is not a TrueType"),
    ] {
        let run = gridplay(args, GAME);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(cause), "{run:?}");
    }
    let long = "4 20\n".to_owned() + &"1 2 2 2\n4 3 3 3\n2 2 1 2\n3 3 4 3\n".repeat(5);
    let run = gridplay("png capture --sheet --scale 8", long);
    assert!(run.status == 2 && run.err.contains("smaller --scale"), "{run:?}");
}

#[test]
fn a_label_changes_no_pixel_outside_its_cell() {
    let bare = png("--scale 1", GAME);
    // Of 440 pixels, the frame takes 0.22 cells and then a cell 99.
    let cell = 120..=220;
    let long = "many words, one after another ".repeat(3);
    for text in ["A", "Blunder", "WWWWWW", "@%@%", "Щ‰Ж", "a dead end", &long, &"m".repeat(100)]
    {
        let labelled = png("--scale 1", &format!("//: label 2,2 {text}\n{GAME}"));
        let pixels = (0..440).flat_map(|x| (0..440).map(move |y| (x, y)));
        let changed: Vec<_> =
            pixels.filter(|&(x, y)| bare.pixel(x, y) != labelled.pixel(x, y)).collect();
        assert!(changed.len() > 1000, "{text}");
        assert!(changed.iter().all(|(x, y)| cell.contains(x) && cell.contains(y)), "{text}");
    }
}
