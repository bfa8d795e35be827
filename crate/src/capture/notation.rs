//! Moves, positions and games as text: the printer, and `parse()` through the game's reader.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::reader::Reader;
use super::{Header, Move, Position, Side, phrases};
use crate::text::{Comments, Frame, Span, Token};
use crate::{Diagnostic, Lang, Problem, say};

/// The text of a game. From the usual start, it is in the contest's format.
///
/// ```
/// use gridplay::capture::{Position, Size, print};
///
/// let start = Position::start(Size::new(4).unwrap());
/// assert_eq!(print(&start, &["(1,3) -> (2,3)".parse()?]), "4 1\n1 3 2 3\n");
/// # Ok::<(), gridplay::Diagnostic>(())
/// ```
pub fn print(start: &Position, moves: &[Move]) -> String {
    let rows = if start.is_usual_start() { String::new() } else { start.to_string() };
    let lines: String = moves.iter().map(|mv| format!("{mv}\n")).collect();
    format!("{} {}\n{rows}{lines}", start.size().get(), moves.len())
}

/// `a b c d`, as the contest writes it.
impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to } = self;
        write!(f, "{} {} {} {}", from.col, from.row, to.col, to.row)
    }
}

/// The rows, then `blue` if blue is to move, each ending in a newline.
impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().iter().try_for_each(|row| writeln!(f, "{row}"))?;
        match self.to_move() {
            Side::Red => Ok(()),
            side => writeln!(f, "{side}"),
        }
    }
}

/// One move, written in any way that a game allows.
///
/// ```
/// use gridplay::{Cell, capture::Move};
///
/// let mv: Move = "(1,3) -> (2,3)".parse()?;
/// assert_eq!((mv.from, mv.to_string().as_str()), (Cell::new(1, 3), "1 3 2 3"));
/// assert_eq!("1 3 2".parse::<Move>().unwrap_err().code, "short-move");
/// # Ok::<(), gridplay::Diagnostic>(())
/// ```
impl FromStr for Move {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        read_all(text, |reader| match reader.next_move()? {
            Some(written) => Ok(written.mv),
            None => Err(Problem::new(say!(phrases::SHORT_MOVE, 0u8), Span::at(0))),
        })
    }
}

/// The rows and the side to move, as a game writes its start.
///
/// ```
/// use gridplay::capture::{Position, Side};
///
/// let position: Position = "hh.l\nh..l\n.h.l\nhh.l\nblue".parse()?;
/// assert_eq!((position.pieces(Side::Red), position.to_move()), (6, Side::Blue));
/// # Ok::<(), gridplay::Diagnostic>(())
/// ```
impl FromStr for Position {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        read_all(text, |reader| Ok(Header::read_rows_alone(reader)?.start))
    }
}

/// What `read` finds in `text`, which must hold nothing more.
fn read_all<T>(
    text: &str,
    read: impl FnOnce(&mut Reader) -> Result<T, Problem>,
) -> Result<T, Diagnostic> {
    let found = Frame::new(text, Comments::Allowed).map(Reader::new).and_then(|mut reader| {
        let value = read(&mut reader)?;
        match reader.token().map(Token::span) {
            Some(span) => Err(Problem::new(say!(phrases::LEFT_OVER), span)),
            None => Ok(value),
        }
    });
    found.map_err(|problem| problem.locate(text, Lang::En))
}
