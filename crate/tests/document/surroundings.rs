//! Actions on a contest input that was pasted with other lines round it.

use gridplay::capture::{Position, Size, print, tally};
use gridplay::document::{Action, Document};
use gridplay::statues::{Board, Form};
use gridplay::{Cell, Lang, Random};

use crate::games::{any_cell, any_move};
use crate::paste::pick;
use crate::{act, game, mv, statues};

const ABOVE: [&str; 6] = [
    "",
    "예제 입력 1\n",
    "\u{feff}我的数据：\n```\n",
    "Sample 2\n  why?\nInput\n",
    "Output:\nwrong\n\n",
    "## Example\n// mine\nnumber 5\n",
];
const BELOW: [&str; 8] = [
    "",
    "thanks",
    "```\nОтвет:\n```\n1\nhhll\nh..l\n```\n",
    "// mine\n\nCopy\nOutput\n0\n",
    "1\n2\n3\n",
    "Output\n0\n",
    "# Output\nno",
    "0",
];

type Open = fn(&str) -> Box<dyn Document>;

/// The verdict, and the cells at every step.
fn reading(document: &dyn Document) -> (String, Vec<String>) {
    let overview = document.overview(Lang::En);
    (overview.verdict, (0..=overview.last_step as usize).map(|at| document.letters(at)).collect())
}

fn any_action(random: &mut Random, document: &dyn Document, step: usize) -> Action {
    let overview = document.overview(Lang::En);
    let (width, height) = (overview.width, overview.height);
    let moves: Vec<Action> = Cell::all(width, height)
        .flat_map(|from| {
            document.targets(step, from).into_iter().map(move |to| Action::Move(from, to))
        })
        .collect();
    let size = pick(random, &[4, 8, 12]);
    let others = [
        Action::Truncate,
        Action::Truncate,
        Action::Put(any_cell(random, width, height), pick(random, &['S', 'M', 'h', '.'])),
        Action::Resize(size, size),
        Action::Clear,
        Action::Scatter(random.bits() as u32),
        Action::SwapTurn,
        Action::StartHere,
    ];
    let choices = if moves.is_empty() || random.chance(50) { &others[..] } else { &moves };
    pick(random, choices)
}

/// Does the same actions to a clean input and to a pasted one, which must stay the same puzzle
/// and keep every line round it.
fn edits_agree(open: Open, input: fn(&mut Random) -> String) {
    let mut random = Random::new(7);
    let mut untouched = 0;
    for _ in 0..600 {
        let (above, below) = (pick(&mut random, &ABOVE), pick(&mut random, &BELOW));
        let newline = pick(&mut random, &["\n", "\r\n", "\r"]);
        let mut clean = input(&mut random);
        let mut pasted = format!("{above}{clean}{below}").replace('\n', newline);
        for _ in 0..6 {
            let document = open(&clean);
            let step = random.below(document.overview(Lang::En).last_step as usize + 1);
            let action = any_action(&mut random, &*document, step);
            if document.edit(step, action).is_none() {
                continue;
            }
            let (after, shown) = act(&*open(&pasted), step, action);
            let context = format!("{action:?} at {step}: {pasted:?} became {after:?}");
            let expected = act(&*document, step, action);
            assert_eq!(shown, expected.1, "{context}");
            (clean, pasted) = (expected.0, after);
            assert_eq!(reading(&*open(&pasted)), reading(&*open(&clean)), "{context}");

            let plain = pasted.replace(newline, "\n");
            let uncommented = |text: &str| text.replace("// ", "");
            assert!(uncommented(&plain).starts_with(&uncommented(above)), "{context}");
            let mut lines = plain.lines().rev();
            assert!(below.lines().rev().all(|line| lines.any(|it| it == line)), "{context}");
            untouched += usize::from(above == ABOVE[1] && plain.starts_with(above));
        }
    }
    assert!(untouched > 30, "{untouched}");
}

#[test]
fn a_pasted_game_is_edited_as_a_clean_one_is() {
    edits_agree(
        |text| Box::new(game(text)),
        |random| loop {
            let start = Position::start(Size::new(pick(random, &[4, 6, 10])).unwrap());
            let mut position = start.clone();
            let moves = (0..=random.below(40)).map_while(|_| {
                any_move(random, &position).filter(|&mv| position.play(mv, <_>::default()).is_ok())
            });
            let text = print(&start, &moves.collect::<Vec<_>>());
            // What follows a deciding move is not read, so it is not known for surroundings.
            if position.ending().is_none() {
                break text;
            }
        },
    );
}

#[test]
fn a_pasted_board_is_edited_as_a_clean_one_is() {
    edits_agree(
        |text| Box::new(statues(text, true)),
        |random| {
            let bits = random.bits() & random.bits() & !(1 << 56 | 1 << 7);
            Board::from_bits(bits).unwrap().print(pick(random, &[Form::CODEFORCES, Form::BAEKJOON]))
        },
    );
}

#[test]
fn surroundings_are_marked_only_when_the_puzzle_stops_being_a_contest_input() {
    let pasted = game("Sample\nlook:\n4 1\n1 3 2 3\nthanks\n");
    let reply = Action::Move(Cell::new(4, 2), Cell::new(3, 2));
    assert_eq!(act(&pasted, 1, reply).0, "Sample\nlook:\n4 2\n1 3 2 3\n4 2 3 2\nthanks\n");
    assert_eq!(act(&pasted, 0, Action::Truncate).0, "Sample\n// look:\n4 0\nOutput\nthanks\n");

    let grid = Board::from_bits(0).unwrap().to_string();
    let pasted = statues(&format!("look:\n{grid}WIN"), true);
    let painted = act(&pasted, 0, Action::Put(Cell::new(1, 1), 'S')).0;
    assert_eq!(painted, format!("look:\nS{}WIN", &grid[1..]));
    let walked = act(&pasted, 0, Action::Move(Cell::new(1, 8), Cell::new(2, 7))).0;
    assert_eq!(walked, format!("// look:\n{grid}route\n2 7\nOutput\nWIN"));
}

#[test]
fn the_deciding_move_does_not_expose_the_lines_below_to_a_take_back() {
    let mut random = Random::new(2);
    let start = Position::start(Size::new(4).unwrap());
    let (mut position, mut moves) = (start.clone(), vec![mv(1, 3, 2, 3)]);
    while position.play(moves[moves.len() - 1], <_>::default()).is_ok()
        && let Some(next) = any_move(&mut random, &position)
    {
        moves.push(next);
    }
    let last = moves.pop().unwrap();
    let pasted = game(&(print(&start, &moves) + "thanks"));
    let (won, _) = act(&pasted, moves.len(), Action::Move(last.from, last.to));
    assert_eq!(act(&game(&won), 1, Action::Truncate).0, "4 1\n1 3 2 3\nOutput\nthanks");
}

#[test]
fn moves_are_counted_within_the_surroundings() {
    let counts = |text| tally(text).map(|tally| (tally.stated, tally.written));
    assert_eq!(counts("test 6\n4 1\n1 3 2 3\nlines\n1\n2\n3\n4"), Some((1, 1)));
    assert_eq!(counts("test 6\n4 1\n1 3 2 3\n3 4 3 3\nanswer 1\n0"), Some((1, 2)));
    assert_eq!(counts("N = 8, K = 2\n4 1 4 2\n5 1 5 2"), None);
}
