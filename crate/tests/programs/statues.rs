//! A contest solution of Statues that moves every statue. Its arguments plant bugs.

use std::io::read_to_string;

type Grid = [[bool; 8]; 8];
type Bug<'a> = &'a dyn Fn(&str) -> bool;

fn fall(statues: &mut Grid, bug: Bug) {
    if bug("in-place") {
        (1..8).for_each(|row| statues[row] = statues[row - 1]);
    } else {
        statues.rotate_right(1);
    }
    if !bug("negative-index") {
        statues[0] = [false; 8];
    }
}

pub fn solve(text: &str, bug: Bug) -> String {
    let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
    let mut statues: Grid =
        std::array::from_fn(|row| std::array::from_fn(|col| b"S#".contains(&rows[row][col])));
    let mut steps: Vec<(i32, i32)> = (0..9).map(|index| (index / 3 - 1, index % 3 - 1)).collect();
    for (name, step) in [("no-stay", (0, 0)), ("no-down-left", (1, -1)), ("no-down", (1, 0))] {
        steps.retain(|&other| other != step || !bug(name));
    }
    let (width, ignores_fall, returns) =
        (if bug("narrow") { 4 } else { 8 }, bug("ignores-fall"), !bug("no-return"));
    let (mut cells, mut seen) = (vec![(7, 0)], Vec::new());
    let turns = [("stops-early", 6), ("too-few-turns", 5), ("three-turns", 3)];
    for _ in 0..turns.into_iter().find(|it| bug(it.0)).map_or(7, |it| it.1) {
        let before = statues;
        (0..if bug("falls-twice") { 2 } else { 1 }).for_each(|_| fall(&mut statues, bug));
        seen.extend(&cells);
        let moves = cells.iter().flat_map(|&from| steps.iter().map(move |&step| (from, step)));
        let next = moves.filter_map(|(from, (down, right))| {
            let to = (from.0 + down, from.1 + right);
            let is_inside = (0..8).contains(&to.0) && (0..width).contains(&to.1);
            let holds = |grid: &Grid| grid[to.0 as usize][to.1 as usize];
            let is_free = is_inside && !holds(&before) && (ignores_fall || !holds(&statues));
            (is_free && (returns || to == from || !seen.contains(&to))).then_some(to)
        });
        cells = next.collect();
        cells.sort_unstable();
        cells.dedup();
    }
    let words = if bug("baekjoon") { ["0", "1"] } else { ["LOSE", "WIN"] };
    assert!(!bug("panics") || text.matches('S').count() < 10, "too many statues");
    words[usize::from(!cells.is_empty())].to_owned()
        + if bug("untidy") { " \t\r\n\r\n" } else { "\n" }
}

fn main() {
    let text = read_to_string(std::io::stdin()).unwrap();
    print!("{}", solve(&text, &|name| std::env::args().any(|argument| argument == name)));
}
