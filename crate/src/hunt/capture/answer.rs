//! The lines of a game's answer, among debugging prints.

use crate::hunt::output::is_row;

/// Whether `line` is a row of a board of side `n`, just as the judge wants it.
pub fn is_exact_row(n: usize, line: &str) -> bool {
    line.len() == n && line.chars().all(|it| matches!(it, 'h' | 'l' | '.'))
}

fn is_winner(line: &str) -> bool {
    matches!(line, "red" | "blue")
}

/// Which of `lines` belong to the `0`, `1` or `2` that is the first. Nothing, if a part of that answer
/// is missing, or if there are winners or boards to choose from that differ.
pub fn pick_lines(n: usize, lines: &[&str]) -> Option<Vec<usize>> {
    let places = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (1..lines.len()).filter(|&at| test(lines[at])).collect()
    };
    let (winners, rows) = (places(&is_winner), places(&|line| is_exact_row(n, line)));
    // The last `size` of `places`, if all the others are copies of those.
    let last_copy = |places: &[usize], size: usize| {
        let repeats = places.windows(size + 1).all(|it| lines[it[0]] == lines[it[size]]);
        let last = places.rchunks(size).next()?;
        (repeats && places.len().is_multiple_of(size)).then(|| last.to_vec())
    };
    let rest = match (lines[0], &winners[..]) {
        // Above a board, a 0 may be the number of a move.
        ("0", []) if places(&is_row).is_empty() => Vec::new(),
        ("1", []) => last_copy(&rows, n)?,
        ("2", _) => [last_copy(&winners, 1)?, last_copy(&rows, n)?].concat(),
        _ => return None,
    };
    rest.is_sorted().then(|| [vec![0], rest].concat())
}

/// Whether `lines` say that a move is illegal or that a side has won.
pub fn ends_game(lines: &[&str]) -> bool {
    lines[0] == "0" || lines[0] == "2" && lines.iter().any(|line| is_winner(line))
}
