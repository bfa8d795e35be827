//! The capture rule and its near misses, line by line.

use gridplay::capture::{Line, NearMiss, Size};

use crate::reference::capture::{captures, patterns};

/// `letters` as red sees them.
fn line(letters: &str) -> (Line, Size) {
    let bits = |side| letters.chars().rev().fold(0, |bits, c| bits << 1 | u32::from(c == side));
    (Line { own: bits('h'), enemy: bits('l') }, Size::new(letters.len() as u8).unwrap())
}

fn every_line(n: u32) -> impl Iterator<Item = String> {
    let letter = |code: usize, place| ['.', 'h', 'l'][code / 3usize.pow(place) % 3];
    (0..3usize.pow(n)).map(move |code| (0..n).map(|place| letter(code, place)).collect())
}

fn agrees(letters: &str) -> bool {
    let (line, size) = line(letters);
    assert_eq!(line.captures(size), captures(letters, 'h'), "{letters}");
    line.captures(size)
}

#[test]
fn every_line_up_to_ten_cells_follows_the_rule() {
    // Each pattern reads either way, in two places or three.
    for (n, capturing) in [(4, 4), (6, 14), (8, 14), (10, 14)] {
        assert_eq!(every_line(n).filter(|letters| agrees(letters)).count(), capturing);
    }
}

#[test]
fn longer_lines_follow_the_rule_at_each_pattern_and_one_cell_from_it() {
    for n in (12..=32).step_by(2) {
        for (own, enemy) in patterns(n) {
            for left in 0..=n - own - enemy {
                let letters = ".".repeat(left) + &"h".repeat(own) + &"l".repeat(enemy);
                let letters = format!("{letters:.<n$}");
                for letters in [letters.chars().rev().collect(), letters] {
                    assert!(agrees(&letters));
                    for (place, piece) in (0..n).flat_map(|at| [".", "h", "l"].map(|p| (at, p))) {
                        agrees(&format!("{}{piece}{}", &letters[..place], &letters[place + 1..]));
                    }
                }
            }
        }
    }
}

#[test]
fn near_misses_are_named() {
    use NearMiss::*;
    for (letters, expected) in [
        ("hl..", Some(WrongCount)),
        ("hhl...", Some(WrongCount)),
        (".llhh.", Some(WrongCount)),
        ("h.hl", Some(Gap)),
        ("hlh.", Some(Gap)),
        ("lhhhl.", Some(Gap)),
        ("hh.l", Some(NotTouching)),
        ("ll.hhh", Some(NotTouching)),
        ("hhhl", Some(FullLine)),
        ("hhhhll", Some(FullLine)),
        ("hll.", Some(WalkedIn)),
        (".lllhh", Some(WalkedIn)),
        ("hhl.", None),
        ("h..l", None),
        ("hhh.", None),
        ("h.hh.l", None),
        ("hl......", None),
    ] {
        let (line, size) = line(letters);
        assert_eq!(line.near_miss(size), expected, "{letters}");
    }
}

#[test]
fn every_near_miss_is_true_of_its_line() {
    for letters in [4, 6, 8, 10].into_iter().flat_map(every_line) {
        let (line, size) = line(&letters);
        let count = |side: &str| letters.matches(side).count();
        let is_run = |side: &str| count(side) > 0 && letters.contains(&side.repeat(count(side)));
        let counts = patterns(letters.len()).contains(&(count("h"), count("l")));
        let runs = is_run("h") && is_run("l");
        let touch = letters.contains("hl") || letters.contains("lh");
        let is_full = count(".") == 0;
        let holds = match line.near_miss(size) {
            Some(NearMiss::WalkedIn) => captures(&letters, 'l'),
            Some(NearMiss::WrongCount) => !counts && runs && touch && !is_full,
            Some(NearMiss::Gap) => counts && !runs && touch,
            Some(NearMiss::NotTouching) => counts && runs && !touch,
            Some(NearMiss::FullLine) => runs && is_full,
            None => !(captures(&letters, 'l') || counts && runs != touch),
        };
        assert!(holds, "{letters}: {:?}", line.near_miss(size));
    }
}
