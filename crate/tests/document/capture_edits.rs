//! Actions on a game's text, however it is written.

use gridplay::capture::{Move, Position, Side, Size, print, tally};
use gridplay::document::{Action, Document};
use gridplay::{Cell, Lang, Random};

use crate::games::{Game, any_cell, any_move};
use crate::paste::{Paste, REMARK, differences, pick};
use crate::{act, game};

/// `N`, `K`, the rows and the side to move, in one of the orders that are allowed.
fn header(random: &mut Random, game: &Game) -> Vec<String> {
    let start = &game.positions[0];
    let (n, k) = (start.size().get(), game.moves.len());
    let mut rows = Vec::new();
    if *start != Position::start(start.size()) {
        let (dots, between) = pick(random, &[("...", ""), ("…", ""), ("...", " ")]);
        let spell = |row: &String| row.replace("...", dots).replace("", between).trim().to_owned();
        rows.extend(start.rows().iter().map(spell));
        if start.to_move() == Side::Blue || random.chance(30) {
            rows.push(start.to_move().name().to_owned());
        }
    }
    match random.below(5) {
        0 => [vec![format!("{n} // head")], rows].concat(),
        1 => [vec![format!("{n} // head"), k.to_string()], rows].concat(),
        2 => [vec![format!("{n} // head")], rows, vec![k.to_string()]].concat(),
        _ => [vec![format!("{n} {k} // head")], rows].concat(),
    }
}

/// The game as lines. The line on which a move ends has a comment, unless the next move is on it.
fn lines(random: &mut Random, game: &Game) -> Vec<String> {
    let mut lines = header(random, game);
    let forms = [
        "a b c d",
        "(a,b) -> (c,d)",
        "a,b-c,d",
        "[a, b] → [c, d]",
        "n. a b c d",
        "a b\nc d",
        "a\nb\nc\nd",
    ];
    let (form, shares) = (pick(random, &forms), random.chance(25));
    let mut line = String::new();
    for (number, Move { from, to }) in (1..).zip(&game.moves) {
        let values =
            [('a', from.col), ('b', from.row), ('c', to.col), ('d', to.row), ('n', number)];
        line += &values
            .iter()
            .fold(form.to_owned(), |text, (name, value)| text.replace(*name, &value.to_string()));
        if shares
            && !form.starts_with('n')
            && usize::from(number) < game.moves.len()
            && random.chance(60)
        {
            line += "; ";
            continue;
        }
        lines.extend(format!("{line} // move {number}.").lines().map(String::from));
        line.clear();
        if random.chance(15) {
            lines.push(REMARK.to_owned());
        }
    }
    lines
}

/// Does the action that `choose` gives on many pasted games. `choose` also says which start and
/// moves the text must then have; `check` gets the texts before and after, and the step shown.
fn on_pasted_games(
    choose: impl Fn(&mut Random, &Game, usize) -> Option<(Action, Position, Vec<Move>)>,
    check: impl Fn(&str, &str, usize),
) {
    let mut random = Random::new(1);
    for _ in 0..1500 {
        let length = random.below(12);
        let (played, paste) =
            (Game::new(&mut random, &[4, 6, 10], length), Paste::new(&mut random));
        let before = paste.text(&lines(&mut random, &played));
        let step = random.below(played.moves.len() + 1);
        let Some((action, start, moves)) = choose(&mut random, &played, step) else { continue };
        let (after, shown) = act(&game(&before), step, action);
        let context = format!("{action:?} at {step}: {before:?} became {after:?}");

        let (edited, clean) = (game(&after), game(&print(&start, &moves)));
        assert_eq!(edited.overview(Lang::En), clean.overview(Lang::En), "{context}");
        assert!((0..=moves.len()).all(|at| edited.position(at) == clean.position(at)), "{context}");
        let counts = tally(&after).map(|tally| (tally.stated, tally.written));
        assert_eq!(counts, tally(&before).map(|_| (moves.len(), moves.len())), "{context}");

        paste.assert_kept(&before, &after);
        let kept = played.moves.iter().zip(&moves).take_while(|(old, new)| old == new).count();
        for comment in (1..=kept).map(|number| format!("// move {number}.")) {
            assert_eq!(after.contains(&comment), before.contains(&comment), "{context}");
        }
        assert!(after.contains("// head"), "{context}");
        check(&before, &after, shown);
    }
}

#[test]
fn a_move_replaces_the_rest_unless_it_is_the_next() {
    let choose = |random: &mut Random, game: &Game, step: usize| {
        let next = any_move(random, &game.positions[step])?;
        let mut moves = game.moves.clone();
        if moves.get(step) != Some(&next) {
            moves.splice(step.., [next]);
        }
        Some((Action::Move(next.from, next.to), game.positions[0].clone(), moves))
    };
    on_pasted_games(choose, |before, after, shown| {
        assert!(before == after || game(after).overview(Lang::En).last_step as usize == shown);
    });
}

#[test]
fn truncating_only_removes_text_and_lowers_the_count() {
    on_pasted_games(
        |_, game, step| {
            Some((Action::Truncate, game.positions[0].clone(), game.moves[..step].into()))
        },
        |before, after, shown| {
            assert_eq!(game(after).overview(Lang::En).last_step as usize, shown);
            let count = tally(after).map(|tally| tally.span).unwrap_or_default();
            let mut old = before.chars();
            let mut new = after[..count.start].chars().chain(after[count.end..].chars());
            assert!(new.all(|character| old.any(|other| other == character)), "{after:?}");
        },
    );
}

#[test]
fn putting_a_piece_keeps_the_moves_and_changes_one_character_of_written_rows() {
    let choose = |random: &mut Random, game: &Game, _| {
        let mut start = game.positions[0].clone();
        let (n, letter) = (start.size().get(), pick(random, &['h', 'l', '.']));
        let cell = any_cell(random, n, n);
        start.put(cell, Side::from_letter(letter));
        Some((Action::Put(cell, letter), start, game.moves.clone()))
    };
    on_pasted_games(choose, |before, after, shown| {
        let start = game(before).position(0);
        if start != Position::start(start.size()) && !before.contains('…') {
            assert!(differences(before, after) <= 1);
        }
        assert_eq!(shown, 0);
    });
}

#[test]
fn swapping_the_turn_keeps_the_moves() {
    let choose = |_: &mut Random, game: &Game, _| {
        let mut start = game.positions[0].clone();
        start.set_to_move(!start.to_move());
        Some((Action::SwapTurn, start, game.moves.clone()))
    };
    on_pasted_games(choose, |_, _, shown| assert_eq!(shown, 0));
}

#[test]
fn resizing_clearing_and_starting_here_begin_a_new_game() {
    let choose = |random: &mut Random, game: &Game, step: usize| {
        let (here, n) = (game.positions[step].clone(), pick(random, &[4, 12]));
        Some(match random.below(3) {
            0 => (Action::Resize(n, n), Position::start(Size::new(n)?), Vec::new()),
            1 => (Action::Clear, Position::empty(here.size()), Vec::new()),
            _ => (Action::StartHere, here, Vec::new()),
        })
    };
    on_pasted_games(choose, |_, _, shown| assert_eq!(shown, 0));
}

#[test]
fn examples() {
    let step = Action::Move(Cell::new(4, 2), Cell::new(3, 2));
    for (before, at, action, after) in [
        ("4 1\n1 3 2 3 # good\n", 1, step, "4 2\n1 3 2 3 # good\n4 2 3 2\n"),
        ("4 1\r1 3 2 3", 1, step, "4 2\r1 3 2 3\r4 2 3 2"),
        ("4 2 (1,3)->(2,3) (3,4)->(3,3)", 1, step, "4 2 (1,3)->(2,3)\n4 2 3 2"),
        ("4 9\n1 3 2 3", 1, step, "4 2\n1 3 2 3\n4 2 3 2"),
        ("4 1\n1 3 2 3\n3 4 3 3", 1, step, "4 2\n1 3 2 3\n4 2 3 2"),
        ("4 3\n1 3 2 3\n9 9 9 9\nnonsense", 2, step, "4 2\n1 3 2 3\n4 2 3 2"),
        (
            "4 2\n1 3 2 3\n9 9 9 9\nExample 2\n## input",
            1,
            Action::Truncate,
            "4 1\n1 3 2 3\n## input",
        ),
        ("4 1 1 3 2 3", 0, Action::SwapTurn, "4 1\nhhll\nh..l\nh..l\nhhll\nblue\n 1 3 2 3"),
        ("4 1\n1 3 2 3", 1, Action::StartHere, "4 0\nhhll\nh..l\n.h.l\nhhll\nblue"),
        ("4\nHHLL\nH…\n….\nHHLL", 0, Action::Put(Cell::new(3, 2), 'l'), "4\nHHLL\nH.l.\n….\nHHLL"),
    ] {
        assert_eq!(act(&game(before), at, action).0, after);
    }
}

#[test]
fn what_is_not_possible_gives_no_change() {
    let cell = Cell::new;
    for action in [
        Action::Move(cell(4, 2), cell(3, 2)),
        Action::Move(cell(1, 1), cell(2, 2)),
        Action::Move(cell(1, 1), cell(0, 1)),
        Action::Resize(5, 5),
        Action::Resize(34, 34),
        Action::Scatter(1),
    ] {
        assert_eq!(game("4").edit(0, action), None, "{action:?}");
    }
    let over = game("4\nhhh.\n....\n....\nll..");
    assert_eq!(over.edit(0, Action::Move(cell(1, 1), cell(1, 2))), None);
}
