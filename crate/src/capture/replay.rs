//! Plays a text's moves as they are read, since nothing after the deciding one may be parsed.

use super::reader::Reader;
use super::{Captures, Ending, Header, Illegal, Position, Rules, WrittenMove, phrases};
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
/// and the position after it.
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
    let mut reader = Reader::new(Frame::new(text, Comments::Allowed)?);
    let header = Header::read(&mut reader)?;
    let limit = header.count.map_or(MAX_MOVES, |(count, _)| count);
    let mut position = header.start.clone();
    let mut played = 0;
    let outcome = loop {
        if let Some(ending) = position.ending() {
            break Outcome::Finished(ending);
        }
        let Some(written) = reader.next_move()? else { break Outcome::Ongoing };
        if played == limit {
            if header.count.is_none() {
                return Err(Problem::new(say!(phrases::BAD_COUNT, MAX_MOVES), written.span));
            }
            while reader.next_move()?.is_some() {}
            reader.frame.warn(say!(phrases::EXTRA_MOVES, limit), written.span);
            break Outcome::Ongoing;
        }
        match position.play(written.mv, rules) {
            Ok(captures) => observe(written, captures, &position),
            Err(illegal) => break Outcome::Illegal(written, illegal),
        }
        played += 1;
    };

    let mut frame = reader.frame;
    frame.skip_rest();
    let tried = played + usize::from(matches!(outcome, Outcome::Illegal(..)));
    let (count, count_span) = header.count.unwrap_or((tried, header.size_span));
    if played < count && matches!(outcome, Outcome::Ongoing) {
        frame.warn(say!(phrases::MISSING_MOVES, count, played), count_span);
    }
    if position.size().get() > 10 || !(1..=1000).contains(&count) || !header.rows.is_empty() {
        frame.warn(say!(phrases::BEYOND_CONTEST), header.size_span.to(count_span));
    }
    Ok(Replay { header, position, played, outcome, warnings: frame.warnings })
}
