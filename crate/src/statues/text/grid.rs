//! The grid of a Statues text: its lines, its rows, and the board that they spell.

use super::{Form, Kind};
use crate::statues::{Board, CellSet, phrases};
use crate::text::{Chars, Comments, Frame, Line, Span, cells_in, is_word};
use crate::{Cell, Problem, say};

/// What one pass learns about a line or a word of the grid.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub span: Span,
    width: usize,
    /// A bit for each column. It means nothing in a row that is too wide.
    statues: u64,
    has_hash: bool,
    has_letter: bool,
    has_space: bool,
    has_ellipsis: bool,
}

impl Row {
    fn read(text: &str, span: Span) -> Result<Self, Problem> {
        let mut row = Self { span, ..Self::default() };
        let mut chars = Chars::new(text, span);
        while let Some((character, at)) = chars.next() {
            // Whether a cell is a statue is a coin toss, which a branch would often guess wrong.
            row.statues |= u64::from(matches!(character, 's' | '#')) << (row.width % 64);
            if character == '.' || character == 's' {
                row.width += 1;
                continue;
            }
            match character {
                '#' => row.has_hash = true,
                'm' | 'a' => row.has_letter = true,
                ' ' => row.has_space = true,
                '…' => row.has_ellipsis = true,
                _ => return Err(Problem::new(say!(phrases::UNKNOWN_CELL, chars.typed(at)), at)),
            }
            row.width += usize::from(cells_in(character));
        }
        Ok(row)
    }
}

/// The rows of the grid, and the word `route` if that is what ends them.
pub(super) fn rows(frame: &mut Frame, kind: Kind) -> Result<(Vec<Row>, Option<Span>), Problem> {
    let text = frame.text;
    let (mut lines, mut route_word) = (Vec::<Row>::with_capacity(8), None);
    for line in frame {
        match Row::read(text, line.content) {
            Ok(row) => {
                if let Some(last) = lines.last() {
                    refuse_comment(text, Span::new(last.span.end, row.span.start))?;
                }
                push_row(&mut lines, row)?;
            }
            Err(problem) => {
                let word = Line::at(text, line.whole.start, Comments::Allowed).content;
                route_word = Some(is_word(text, word, "route").then_some(word).ok_or(problem)?);
                break;
            }
        }
    }
    Ok((split_rows(text, lines, kind)?, route_word))
}

/// In the `gap` between two rows, `//` is more likely a slip for `..` than a comment.
fn refuse_comment(text: &str, gap: Span) -> Result<(), Problem> {
    if gap.end - gap.start <= "\r\n".len() {
        return Ok(());
    }
    let mut chars = Chars::new(text, gap);
    match chars.find(|&(character, _)| character == '/') {
        Some((_, at)) => Err(Problem::new(say!(phrases::UNKNOWN_CELL, chars.typed(at)), at)),
        None => Ok(()),
    }
}

fn push_row(rows: &mut Vec<Row>, row: Row) -> Result<(), Problem> {
    if rows.len() == usize::from(*Board::SIDES.end()) {
        return Err(Problem::new(say!(phrases::BAD_SIZE), row.span));
    }
    rows.push(row);
    Ok(())
}

/// Each line is a row, unless spaces part the rows as they would for `cin`: all on one line, or
/// eight words of eight cells.
fn split_rows(text: &str, lines: Vec<Row>, kind: Kind) -> Result<Vec<Row>, Problem> {
    if lines.is_empty() {
        return Err(Problem::new(say!(phrases::NO_GRID), Span::at(0)));
    }
    if kind == Kind::Diagram || !lines.iter().any(|line| line.has_space) {
        return Ok(lines);
    }
    match words(text, &lines) {
        words if lines.len() == 1 => words,
        Ok(words) if words.len() == 8 && words.iter().all(|word| word.width == 8) => Ok(words),
        _ => Ok(lines),
    }
}

fn words(text: &str, lines: &[Row]) -> Result<Vec<Row>, Problem> {
    let mut words = Vec::new();
    for line in lines {
        let mut chars = Chars::new(text, line.span);
        while let Some((_, mut word)) = chars.next() {
            while let Some(('!'.., at)) = chars.next() {
                word.end = at.end;
            }
            push_row(&mut words, Row::read(text, word)?)?;
            chars.skip_spaces();
        }
    }
    Ok(words)
}

/// The width that all rows share. The first row that differs from the commonest is to blame.
fn even_width(rows: &[Row], kind: Kind) -> Result<u8, Problem> {
    let (mut commonest, mut most) = (0, 0);
    for row in rows {
        let count = rows.iter().filter(|other| other.width == row.width).count();
        if count > most {
            (commonest, most) = (row.width, count);
        }
        if most == rows.len() {
            break;
        }
    }
    if let Some(odd) = rows.iter().position(|row| row.width != commonest) {
        let has_ellipsis = rows.iter().any(|row| row.has_ellipsis);
        let phrase = if has_ellipsis { phrases::ELLIPSIS } else { phrases::UNEVEN };
        let Row { width, span, .. } = rows[odd];
        return Err(Problem::new(say!(phrase, odd + 1, width, commonest), span));
    }
    match u8::try_from(commonest) {
        Ok(width) if Board::SIDES.contains(&width) && rows.len() > 1 => Ok(width),
        Ok(width @ 1..=64) if kind == Kind::Diagram => Ok(width),
        _ => Err(Problem::new(say!(phrases::BAD_SIZE), rows[0].span)),
    }
}

/// The board that `rows` spell, and how they spell it.
pub(super) fn board(text: &str, rows: &[Row], kind: Kind) -> Result<(Board, Form), Problem> {
    let mut statues = CellSet::empty(even_width(rows, kind)?, rows.len() as u8);
    let (mut maria, mut anna, mut statue) = (None, None, None);
    for (number, row) in (1..).zip(rows) {
        statues.set_row(number, row.statues);
        if statue.is_none() && row.statues != 0 {
            statue = Some(if row.has_hash { '#' } else { 'S' });
        }
        if !row.has_letter {
            continue;
        }
        let mut cell = Cell::new(1, number);
        for (character, span) in Chars::new(text, row.span) {
            if let 'm' | 'a' = character {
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
        _ if kind == Kind::Diagram => {
            let [maria, anna] = [maria, anna].map(|it| it.map_or(Board::NOWHERE, |(cell, _)| cell));
            (Ok(Board::unchecked(statues, maria, anna)), Form::CODEFORCES)
        }
        (Some((maria, _)), Some((anna, _))) => (Board::new(statues, maria, anna), Form::CODEFORCES),
        (None, None) => (Board::with_usual_corners(statues), Form::BAEKJOON),
        (Some((_, span)), None) => return Err(Problem::new(say!(phrases::ALONE, 'M', 'A'), span)),
        (None, Some((_, span))) => return Err(Problem::new(say!(phrases::ALONE, 'A', 'M'), span)),
    };
    let board = board.map_err(|_| {
        let corner = Chars::new(text, rows[rows.len() - 1].span).next();
        Problem::new(say!(phrases::COVERED), corner.unwrap_or_default().1)
    })?;
    Ok((board, Form { statue: statue.unwrap_or(usual.statue), ..usual }))
}
