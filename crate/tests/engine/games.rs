//! Games and positions for the capture game's tests.

use std::sync::LazyLock;

use gridplay::Random;
use gridplay::capture::engine::{Game, History, Table};
use gridplay::capture::{Move, Position, Rules, Side, Size, print};

pub static TABLE: LazyLock<Table> = LazyLock::new(|| Table::build(|_| {}));

pub fn game(text: &str) -> Game {
    Game::read(text, Rules::default()).unwrap()
}

pub fn position(text: &str) -> Position {
    game(text).position(usize::MAX).unwrap()
}

pub fn start(n: u8) -> Position {
    Position::start(Size::new(n).unwrap())
}

pub fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play(mv, Rules::default()).unwrap();
    next
}

pub fn random_move(position: &Position, random: &mut Random) -> Option<Move> {
    random.pick(&position.moves().collect::<Vec<_>>()).copied()
}

/// Plays until the game ends or has `plies` moves. `player` is asked for both sides.
pub fn play_out(
    from: &Position,
    plies: usize,
    mut player: impl FnMut(&History) -> Option<Move>,
) -> (Vec<Move>, Option<Side>) {
    let mut history = History::new(from);
    let moves = std::iter::from_fn(|| player(&history).inspect(|&mv| history.play(mv)));
    let moves = moves.take(plies).collect();
    (moves, history.position().ending().map(|ending| ending.winner))
}

/// The text of a game of at most `plies` random moves.
pub fn random_game(n: u8, plies: usize, seed: u64) -> String {
    let mut random = Random::new(seed);
    print(&start(n), &play_out(&start(n), plies, |it| random_move(it.position(), &mut random)).0)
}
