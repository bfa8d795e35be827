//! The Statues parser.

use super::{Attempt, Board, CellSet, Fate, phrases};
use crate::text::{Chars, Comments, Frame, Line, Numbers, Span, is_word};
use crate::{Cell, Message, Problem, say};

/// The most steps a `route` may have.
const MAX_ROUTE_STEPS: usize = 10_000;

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

/// Reads a grid and the `route` after it.
pub fn parse(text: &str) -> Result<Parsed, Problem> {
    let mut frame = Frame::new(text, Comments::None)?;
    let (lines, route_word) = grid_lines(&mut frame)?;
    let rows = split_rows(text, lines)?;
    let (board, form) = read_board(text, &rows, even_width(text, &rows)?)?;
    if !board.is_contest() {
        frame.warn(say!(phrases::BEYOND_CONTEST, board.width(), board.height()), rows[0]);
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

/// The lines of the grid, every character checked, and the word `route` if that is what ends them.
fn grid_lines(frame: &mut Frame) -> Result<(Vec<Span>, Option<Span>), Problem> {
    let text = frame.text;
    let mut lines = Vec::new();
    for line in frame {
        let mut chars = Chars::new(text, line.content);
        while let Some((character, span)) = chars.next() {
            if matches!(character, ' ' | '.' | '…' | 's' | '#' | 'm' | 'a') {
                continue;
            }
            let word = Line::at(text, line.whole.start, Comments::Allowed).content;
            if is_word(text, word, "route") {
                return Ok((lines, Some(word)));
            }
            return Err(Problem::new(say!(phrases::UNKNOWN_CELL, chars.typed(span)), span));
        }
        push_row(&mut lines, line.content)?;
    }
    Ok((lines, None))
}

fn push_row(rows: &mut Vec<Span>, row: Span) -> Result<(), Problem> {
    if rows.len() == usize::from(*Board::SIDES.end()) {
        return Err(Problem::new(say!(phrases::BAD_SIZE), row));
    }
    rows.push(row);
    Ok(())
}

/// Each line is a row, unless spaces part the rows as they would for `cin`: all on one line, or
/// eight words of eight cells.
fn split_rows(text: &str, lines: Vec<Span>) -> Result<Vec<Span>, Problem> {
    let words = words(text, &lines);
    let is_contest =
        |words: &Vec<Span>| words.len() == 8 && words.iter().all(|&word| width(text, word) == 8);
    match lines.len() {
        0 => Err(Problem::new(say!(phrases::NO_GRID), Span::at(0))),
        1 => words,
        _ => Ok(words.ok().filter(is_contest).unwrap_or(lines)),
    }
}

fn words(text: &str, lines: &[Span]) -> Result<Vec<Span>, Problem> {
    let mut words: Vec<Span> = Vec::new();
    for &line in lines {
        let mut in_word = false;
        for (character, span) in Chars::new(text, line) {
            match words.last_mut() {
                _ if character == ' ' => {}
                Some(word) if in_word => word.end = span.end,
                _ => push_row(&mut words, span)?,
            }
            in_word = character != ' ';
        }
    }
    Ok(words)
}

/// How many cells a character of the grid stands for.
pub(super) fn cells_in(character: char) -> u8 {
    match character {
        ' ' => 0,
        '…' => 3,
        _ => 1,
    }
}

fn width(text: &str, row: Span) -> usize {
    Chars::new(text, row).map(|(character, _)| usize::from(cells_in(character))).sum()
}

/// The width that all rows share. The first row that differs from the commonest is to blame.
fn even_width(text: &str, rows: &[Span]) -> Result<u8, Problem> {
    let mut widths = Vec::new();
    for &row in rows {
        widths.push(width(text, row));
    }
    let (mut commonest, mut most) = (0, 0);
    for &width in &widths {
        let count = widths.iter().filter(|&&other| other == width).count();
        if count > most {
            (commonest, most) = (width, count);
        }
    }
    if let Some(odd) = widths.iter().position(|&width| width != commonest) {
        let mut grid = Chars::new(text, rows[0].to(rows[rows.len() - 1]));
        let has_ellipsis = grid.any(|(character, _)| character == '…');
        let phrase = if has_ellipsis { phrases::ELLIPSIS } else { phrases::UNEVEN };
        return Err(Problem::new(say!(phrase, odd + 1, widths[odd], commonest), rows[odd]));
    }
    match u8::try_from(commonest) {
        Ok(width) if Board::SIDES.contains(&width) && rows.len() > 1 => Ok(width),
        _ => Err(Problem::new(say!(phrases::BAD_SIZE), rows[0])),
    }
}

fn read_board(text: &str, rows: &[Span], width: u8) -> Result<(Board, Form), Problem> {
    let height = rows.len() as u8;
    let mut statues = CellSet::empty(width, height);
    let (mut maria, mut anna) = (None, None);
    let mut statue = None;
    let mut corner = Span::default();
    for (row, &row_span) in (1..).zip(rows) {
        let mut cell = Cell::new(1, row);
        for (character, span) in Chars::new(text, row_span) {
            if cell.col == 1 {
                corner = span;
            }
            if let 's' | '#' = character {
                statues.set(cell, true);
                statue = statue.or(Some(character.to_ascii_uppercase()));
            } else if let 'm' | 'a' = character {
                let person = if character == 'm' { &mut maria } else { &mut anna };
                if let Some((first, _)) = person.replace((cell, span)) {
                    let letter = character.to_ascii_uppercase();
                    return Err(Problem::new(say!(phrases::TWICE, letter, first), span));
                }
            }
            cell.col += cells_in(character);
        }
    }
    let (board, usual) = match (maria, anna) {
        (Some((maria, _)), Some((anna, _))) => (Board::new(statues, maria, anna), Form::CODEFORCES),
        (None, None) => (Board::with_usual_corners(statues), Form::BAEKJOON),
        (Some((_, span)), None) => return Err(Problem::new(say!(phrases::ALONE, 'M', 'A'), span)),
        (None, Some((_, span))) => return Err(Problem::new(say!(phrases::ALONE, 'A', 'M'), span)),
    };
    let board = board.map_err(|_| Problem::new(say!(phrases::COVERED), corner))?;
    Ok((board, Form { statue: statue.unwrap_or(usual.statue), ..usual }))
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
