//! Plays a text's moves as they are read, since nothing after the deciding one may be an error.

use std::cell::Cell;

use super::reader::{Reader, Run};
use super::{
    Captures, Ending, Header, Illegal, Position, Rules, WrittenMove, phrases, surroundings,
};
use crate::text::{Comments, Frame};
use crate::{Problem, say};

/// The most moves a game may have.
pub const MAX_MOVES: usize = 1_000_000;

/// Where the moves led.
#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    /// They ran out.
    Ongoing,
    /// This one was not allowed.
    Illegal(WrittenMove, Illegal),
    /// The game ended.
    Finished(Ending),
}

/// A game's text, played through.
#[derive(Clone, Debug)]
pub struct Replay {
    /// What precedes the moves.
    pub header: Header,
    /// The position after the last legal move.
    pub position: Position,
    /// How many legal moves were played.
    pub played: usize,
    /// Why play stopped.
    pub outcome: Outcome,
    /// What was odd but not wrong.
    pub warnings: Vec<Problem>,
}

/// Reads and plays `text`, keeping nothing per move. `observe` gets each legal move, what it took
/// and the position after it. Of a text that is no game, it reads the one contest input among
/// other lines, if there is one.
///
/// ```
/// use gridplay::capture::{Rules, replay};
///
/// let mut taken = Vec::new();
/// let game = replay("4 2\n1 3 2 3\n3 4 3 3", Rules::default(), |_, captures, _| {
///     taken.push(captures.count());
/// })?;
/// assert_eq!((game.played, taken), (2, vec![0, 1]));
/// # Ok::<(), gridplay::Problem>(())
/// ```
pub fn replay(
    text: &str,
    rules: Rules,
    mut observe: impl FnMut(WrittenMove, Captures, &Position),
) -> Result<Replay, Problem> {
    let whole = || Frame::new(text, Comments::Allowed);
    // A second reading passes over the moves that the first has given to `observe`.
    let observed = Cell::new(0);
    let mut observe = |written: WrittenMove, captures, position: &Position| {
        if written.span.end > observed.get() {
            observed.set(written.span.end);
            observe(written, captures, position);
        }
    };
    play(whole()?, rules, &mut observe).or_else(|problem| {
        let Some(around) = surroundings::find(text) else { return Err(problem) };
        let is_input = surroundings::is_contest_input(around.frame(text))
            // Under the same `K`, the moves already observed are the input's first ones.
            && (observed.get() == 0 || whole().is_ok_and(has_count));
        if !is_input && !around.is_above(&problem) {
            return Err(problem);
        }
        let replay = play(around.frame(text), rules, &mut observe)?;
        if is_input { Ok(Replay { warnings: around.warnings(), ..replay }) } else { Err(problem) }
    })
}

fn has_count(frame: Frame) -> bool {
    Header::read(&mut Reader::new(frame)).is_ok_and(|header| header.count.is_some())
}

fn play(
    frame: Frame,
    rules: Rules,
    observe: &mut impl FnMut(WrittenMove, Captures, &Position),
) -> Result<Replay, Problem> {
    let mut reader = Reader::new(frame);
    let header = Header::read(&mut reader)?;
    let limit = header.count.map_or(MAX_MOVES, |(count, _)| count);
    let mut position = header.start.clone();
    let (mut played, mut room) = (0, Run::default());
    let outcome = loop {
        if let Some(ending) = position.ending() {
            break Outcome::Finished(ending);
        }
        let run = reader.next_moves(&mut room)?;
        let (allowed, extra) = run.split_at(run.len().min(limit - played));
        let (legal, outcome) = play_run(&mut position, allowed, rules, observe);
        played += legal;
        if run.is_empty() || !matches!(outcome, Outcome::Ongoing) {
            break outcome;
        }
        if let Some(&WrittenMove { span, .. }) = extra.first() {
            if header.count.is_none() {
                return Err(Problem::new(say!(phrases::BAD_COUNT, MAX_MOVES), span));
            }
            while !reader.next_moves(&mut room)?.is_empty() {}
            reader.frame.warn(say!(phrases::EXTRA_MOVES, limit), span);
            break Outcome::Ongoing;
        }
    };

    let mut frame = reader.frame;
    frame.skip_rest();
    let tried = played + usize::from(matches!(outcome, Outcome::Illegal(..)));
    let (count, count_span) = header.count.unwrap_or((tried, header.size_span));
    if played < count && matches!(outcome, Outcome::Ongoing) {
        frame.warn(say!(phrases::MISSING_MOVES, count, played), count_span);
    }
    if !header.is_contest(count) {
        frame.warn(say!(phrases::BEYOND_CONTEST), header.size_span.to(count_span));
    }
    Ok(Replay { header, position, played, outcome, warnings: frame.warnings })
}

/// Plays `moves` until one is illegal or ends the game, and says how many were legal. By itself,
/// this loop has the processor's registers for its own.
#[inline(never)]
fn play_run(
    position: &mut Position,
    moves: &[WrittenMove],
    rules: Rules,
    observe: &mut impl FnMut(WrittenMove, Captures, &Position),
) -> (usize, Outcome) {
    for (played, &written) in moves.iter().enumerate() {
        match position.play(written.mv, rules) {
            Ok(captures) => observe(written, captures, position),
            Err(illegal) => return (played, Outcome::Illegal(written, illegal)),
        }
        if let Some(ending) = position.ending() {
            return (played + 1, Outcome::Finished(ending));
        }
    }
    (moves.len(), Outcome::Ongoing)
}
