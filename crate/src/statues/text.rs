//! The Statues parser.

mod grid;
pub(super) mod surroundings;

pub(crate) use self::surroundings::is_cell;
use super::{Attempt, Board, Fate, phrases};
use crate::text::{Comments, Frame, Numbers, Span};
use crate::{Cell, Message, Problem, say};

/// The most steps a `route` may have.
pub(super) const MAX_ROUTE_STEPS: usize = 10_000;

/// How a grid is spelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// `S` or `#`.
    pub statue: char,
    /// Whether `M` and `A` are written out.
    pub letters: bool,
}

impl Form {
    /// Codeforces 128A: `S`, with `M` and `A`.
    pub const CODEFORCES: Self = Self { statue: 'S', letters: true };
    /// Baekjoon 16954: `#`, with the corners understood.
    pub const BAEKJOON: Self = Self { statue: '#', letters: false };
}

/// What a grid is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Puzzle,
    /// It may be as small as one cell, and lack Maria or Anna.
    Diagram,
}

/// One line under `route`.
#[derive(Clone, Copy, Debug)]
pub struct RouteStep {
    /// The cell chosen.
    pub cell: Cell,
    /// Where it is written.
    pub span: Span,
}

/// A Statues text, read.
#[derive(Clone, Debug)]
pub struct Parsed {
    /// The puzzle.
    pub board: Board,
    /// How its grid is spelled.
    pub form: Form,
    /// Where each row is written.
    pub rows: Vec<Span>,
    /// Where the word `route` is, if it is there.
    pub route_word: Option<Span>,
    /// The lines under it.
    pub route: Vec<RouteStep>,
    /// Those lines, walked.
    pub attempt: Attempt,
    /// What was odd but not wrong.
    pub warnings: Vec<Problem>,
}

/// Reads a grid and the `route` after it, or else the one contest grid among other lines.
///
/// ```
/// let parsed = gridplay::statues::parse("..A\nS..\nM..\nroute\n2 2")?;
/// assert_eq!((parsed.board.width(), parsed.attempt.turns()), (3, 1));
/// # Ok::<(), gridplay::Problem>(())
/// ```
pub fn parse(text: &str) -> Result<Parsed, Problem> {
    read(Frame::new(text, Comments::WholeLines)?, Kind::Puzzle).or_else(|problem| {
        let Some(around) = surroundings::find(text) else { return Err(problem) };
        match read(around.frame(text), Kind::Puzzle) {
            Ok(parsed) if parsed.warnings.is_empty() && parsed.route_word.is_none() => {
                Ok(Parsed { warnings: around.warnings(), ..parsed })
            }
            Err(inner) if around.is_above(&problem) && is_in_a_row(&inner) => Err(inner),
            _ => Err(problem),
        }
    })
}

/// Any other fault, such as a missing letter, could come of skipping a line that was a row after all.
fn is_in_a_row(problem: &Problem) -> bool {
    [phrases::UNKNOWN_CELL.code(), phrases::UNEVEN.code()].contains(&problem.message.code())
}

pub(super) fn read(mut frame: Frame, kind: Kind) -> Result<Parsed, Problem> {
    let text = frame.text;
    let (grid, route_word) = grid::rows(&mut frame, kind)?;
    let (board, form) = grid::board(text, &grid, kind)?;
    let rows: Vec<Span> = grid.iter().map(|row| row.span).collect();
    if let Some(word) = route_word.filter(|_| !board.holds(board.maria())) {
        return Err(Problem::new(say!(phrases::NO_MARIA), word));
    } else if kind == Kind::Puzzle && !board.is_contest() {
        let is_resized = (board.width(), board.height()) != (8, 8);
        let phrase = if is_resized { phrases::BEYOND_CONTEST } else { phrases::MOVED_CORNERS };
        frame.warn(say!(phrase, board.width(), board.height()), rows[0]);
    }

    frame.comments = Comments::Allowed;
    let mut route = Vec::new();
    for line in &mut frame {
        if route.len() == MAX_ROUTE_STEPS {
            return Err(Problem::new(say!(phrases::ROUTE_TOO_LONG, MAX_ROUTE_STEPS), line.content));
        }
        route.push(route_step(text, line.content)?);
    }
    let attempt = Attempt::new(&board, route.iter().map(|step| step.cell));
    if let Some(refusal) = refusal(&attempt) {
        frame.warn(refusal, route[attempt.turns() - 1].span);
    } else if let Some(unused) = route.get(attempt.turns()) {
        frame.warn(say!(phrases::ROUTE_OVER, attempt.turns()), unused.span);
    }
    Ok(Parsed { board, form, rows, route_word, route, attempt, warnings: frame.warnings })
}

/// Why the attempt's last step is not allowed, if it is not.
pub(super) fn refusal(attempt: &Attempt) -> Option<Message> {
    let phrase = match attempt.fate {
        Fate::OutOfReach => phrases::OUT_OF_REACH,
        Fate::Blocked => phrases::BLOCKED,
        _ => return None,
    };
    Some(say!(phrase, attempt.turns(), attempt.cells[attempt.turns()]))
}

fn route_step(text: &str, span: Span) -> Result<RouteStep, Problem> {
    let (mut values, mut count) = ([0; 2], 0);
    for token in Numbers::new(text, span) {
        values[count % 2] = token.number()?.value;
        count += 1;
    }
    if count != 2 {
        return Err(Problem::new(say!(phrases::ROUTE_LINE), span));
    }
    Ok(RouteStep { cell: Cell::saturating(values[0], values[1]), span })
}
