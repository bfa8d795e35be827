//! The reader's fast paths against its general one.

use gridplay::Random;
use gridplay::capture::{Rules, replay, tally};

use crate::paste::pick;

/// What is read from a game whose one line is `line`: a move and its text, or an error's code.
fn read(line: &str) -> String {
    let text = format!("10 1\n{line}          \n");
    let replay = replay(&text, Rules::default(), |_, _, _| {});
    let outcome = replay.map(|replay| (replay.outcome, replay.position.rows()));
    format!("{outcome:?} {:?}", tally(&text))
}

#[test]
fn a_line_reads_the_same_on_every_path() {
    let mut random = Random::new(9);
    let odd = [
        "",
        "  ",
        "\t",
        ",",
        ") -> (",
        "-",
        "->",
        ">",
        ".",
        ". ",
        "#",
        "\n",
        "\r",
        "p",
        "+",
        ":",
        "/",
        "\n// 1\n",
        "\n(// output\n",
    ];
    for _ in 0..20_000 {
        let mut line = String::new();
        for after in [
            " ",
            " ",
            " ",
            pick(&mut random, &["\n", "\r\n", "\r", " \n", " # 1\n", " // 1\n", "//\r", " / 1\n"]),
        ] {
            line += pick(&mut random, &["1", "2", "9", "10", "10", "0", "07", "99", "100", "256"]);
            line += if random.chance(12) { pick(&mut random, &odd) } else { after };
        }
        // Only the general reader knows a form feed, which stands for a space.
        assert_eq!(read(&line), read(&line.replace(' ', "\x0c")), "{line:?}");
    }
}
