//! Why a move did what it did.

use super::{CaptureDocument, phrases};
use crate::capture::{Axis, Cause, Illegal, Line, Move, NearMiss, Outcome, Position, Side};
use crate::document::{Moment, Overlay, Overlays, Script};
use crate::{Lang, Message, say};

/// A line through a move's target, before anything was taken from it.
pub(super) struct Finding {
    pub axis: Axis,
    pub line: Line,
    /// `None` if the line captured.
    pub miss: Option<NearMiss>,
}

impl CaptureDocument {
    /// Why move number `number` is illegal. A board's reader is not told the name of an API's option.
    pub(super) fn fault(
        &self,
        reason: Illegal,
        before: &Position,
        mv: Move,
        number: usize,
    ) -> Message {
        match reason {
            Illegal::NotOneStep => say!(phrases::JUMPS, number, mv.from, mv.to),
            Illegal::OffBoard if self.referee.diagram.is_some() => say!(phrases::OUTSIDE, number),
            _ => reason.explain(before, mv, number),
        }
    }

    pub(super) fn verdict(&self) -> Message {
        let (position, played) = (&self.replay.position, self.replay.played);
        match self.replay.outcome {
            Outcome::Ongoing => {
                let phrase = if played == 0 { phrases::NOT_BEGUN } else { phrases::GOES_ON };
                say!(phrase, played, position.to_move())
            }
            Outcome::Illegal(written, reason) => {
                self.fault(reason, position, written.mv, played + 1)
            }
            Outcome::Finished(ending) => {
                let (winner, loser) = (ending.winner, !ending.winner);
                let phrase = match ending.cause {
                    Cause::Blocked => phrases::BLOCKED,
                    Cause::FewPieces => phrases::FEW_PIECES,
                };
                say!(phrase, winner, loser, position.pieces(loser), position.size().get() / 2)
            }
        }
    }

    /// What the move that leads to `step` captured or nearly captured along `axis`.
    pub(super) fn finding(&self, step: usize, axis: Axis) -> Option<Finding> {
        let (mv, _) = self.ply(step).filter(|_| step <= self.replay.played)?;
        let mut position = self.position(step - 1);
        let (mover, size) = (position.at(mv.from)?, position.size());
        position.put(mv.from, None);
        position.put(mv.to, Some(mover));
        let line = position.line(mover, axis, mv.to);
        let miss = if line.captures(size) { None } else { Some(line.near_miss(size)?) };
        Some(Finding { axis, line, miss })
    }

    pub(super) fn tell(&self, step: usize, overlays: Overlays, lang: Lang) -> Moment {
        let position = self.position(step);
        let (is_legal, is_over) = (step <= self.replay.played, self.referee.is_over(&position));
        let is_game = self.referee.diagram.is_none();
        let mover = (!is_over).then_some(Side::letter(Some(position.to_move())));
        let mut moment = Moment { mover, ..Moment::default() };
        match self.ply(step) {
            None if is_game => moment.note(say!(phrases::STARTS, position.to_move()), lang),
            None => {}
            Some((mv, span)) => {
                moment.span = Some(span);
                let mover = !position.to_move();
                if is_legal {
                    moment.note(say!(phrases::MOVES, step, mover, mv.from, mv.to), lang);
                }
                for axis in Axis::BOTH {
                    if let Some(finding) = self.finding(step, axis)
                        && (finding.miss.is_none() || overlays.has(Overlay::Lines))
                    {
                        moment.note(finding.explain(axis.number(mv.to), mover), lang);
                    }
                }
            }
        }
        if is_over || !is_legal {
            moment.note(self.verdict(), lang);
        } else if is_game
            && let Some(earlier) = self.history.repeated(&self.replay.header.start, step)
        {
            moment.note(say!(phrases::REPEATS, earlier), lang);
        }
        moment
    }
}

impl Finding {
    fn explain(&self, number: u8, mover: Side) -> Message {
        let axis = if self.axis == Axis::Row { phrases::ROW } else { phrases::COLUMN };
        let phrase = match self.miss {
            None if mover == Side::Red => phrases::RED_CAPTURES,
            None => phrases::BLUE_CAPTURES,
            Some(NearMiss::WrongCount) => phrases::WRONG_COUNT,
            Some(NearMiss::Gap) => phrases::GAP,
            Some(NearMiss::NotTouching) => phrases::NOT_TOUCHING,
            Some(NearMiss::FullLine) => phrases::FULL_LINE,
            Some(NearMiss::WalkedIn) => phrases::WALKED_IN,
        };
        say!(phrase, axis, number, self.line.own.count_ones(), self.line.enemy.count_ones())
    }
}
