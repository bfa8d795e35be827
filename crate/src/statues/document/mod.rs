//! A Statues text, open on a page.

mod edit;
mod phrases;
mod scene;
mod script;

use std::sync::OnceLock;

use super::text::{Kind, read, refusal, surroundings};
use super::{
    Attempt, Board, CellSet, Fate, Parsed, Safety, Solution, StatuesResult, Verdict, count_routes,
    flips, parse,
};
use crate::document::{
    Action, Change, Document, Entry, Milestone, Moment, Overlay, Overlays, Overview, Progress,
    Script, Tone, View, caption,
};
use crate::scene::Scene;
use crate::text::{Comments, Frame, Span, Surroundings, line_end};
use crate::{Cell, Diagnostic, Lang, Message, Problem, say};

/// What the steps of a Statues document follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Walk {
    /// The `route` lines if there are any, and else the solution.
    #[default]
    Written,
    /// The `route` lines, even if there are none yet: a reader is playing.
    Attempt,
    /// The shortest route, or on `LOSE` the cells that Maria can be in.
    Solution,
}

/// A board, solved, with the walk that its steps follow.
#[derive(Clone, Debug)]
pub struct StatuesDocument {
    text: String,
    parsed: Parsed,
    solution: Solution,
    safety: Safety,
    /// The player's attempt, or else the shortest route. On `LOSE` there may be neither.
    walk: Option<Attempt>,
    /// Whether the walk is the player's.
    is_attempt: bool,
    around: Option<Surroundings>,
    kind: Kind,
    /// Found when they are first asked for.
    flips: OnceLock<CellSet>,
}

impl StatuesDocument {
    /// Reads `text`, with steps that follow `walk`.
    ///
    /// ```
    /// use gridplay::{Lang, document::Document, statues::StatuesDocument};
    ///
    /// let board = StatuesDocument::open("..A\nS..\nM..".into(), Default::default(), Lang::En)?;
    /// assert_eq!(board.overview(Lang::En).verdict, "Maria can reach Anna in 2 turns.");
    /// assert_eq!(board.letters(1), "..A.M.S..");
    /// # Ok::<(), gridplay::Diagnostic>(())
    /// ```
    pub fn open(text: String, walk: Walk, lang: Lang) -> Result<Self, Diagnostic> {
        let parsed = parse(&text).map_err(|problem| problem.locate(&text, lang))?;
        Ok(Self::new(text, parsed, walk, Kind::Puzzle))
    }

    /// Reads `text` as a diagram, whose steps are its `route` lines alone.
    pub(crate) fn diagram(text: &str) -> Result<Self, Problem> {
        let parsed = read(Frame::new(text, Comments::WholeLines)?, Kind::Diagram)?;
        Ok(Self::new(text.to_owned(), parsed, Walk::Attempt, Kind::Diagram))
    }

    fn new(text: String, parsed: Parsed, walk: Walk, kind: Kind) -> Self {
        let solution = parsed.board.solve();
        let is_attempt = walk == Walk::Attempt || walk == Walk::Written && !parsed.route.is_empty();
        let walk = if is_attempt {
            Some(parsed.attempt.clone())
        } else {
            let route = solution.route();
            route.get(1..).map(|steps| Attempt::new(&parsed.board, steps.iter().copied()))
        };
        let (safety, around) = (Safety::new(&parsed.board), skipped(&text, &parsed));
        Self {
            text,
            parsed,
            solution,
            safety,
            walk,
            is_attempt,
            around,
            kind,
            flips: OnceLock::new(),
        }
    }

    /// What [`solve_statues`](super::solve_statues) gives for the text.
    pub fn result(&self, lang: Lang) -> StatuesResult {
        StatuesResult::new(&self.text, &self.parsed, self.solution.route(), lang)
    }

    fn flips(&self) -> &CellSet {
        self.flips.get_or_init(|| flips(self.board(), &self.solution, &self.safety))
    }

    pub(crate) fn board(&self) -> &Board {
        &self.parsed.board
    }

    /// Where the step that leads to `step` is written, if it is.
    fn written(&self, step: usize) -> Option<Span> {
        Some(self.parsed.route.get(step.checked_sub(1)?).filter(|_| self.is_attempt)?.span)
    }

    fn attempt(&self) -> Option<&Attempt> {
        self.walk.as_ref().filter(|_| self.is_attempt)
    }

    fn fate(&self, step: usize) -> Fate {
        self.walk.as_ref().map_or(Fate::Alive, |walk| walk.fate_at(step))
    }

    /// How often the statues have fallen: they do not after a winning or an illegal step.
    fn drops(&self, step: usize) -> usize {
        step - usize::from(!matches!(self.fate(step), Fate::Alive | Fate::Crushed))
    }

    /// Where Maria stands, if she is in one place.
    fn maria(&self, step: usize) -> Option<Cell> {
        match &self.walk {
            _ if self.board().maria() == Board::NOWHERE => None,
            Some(walk) => Some(walk.cells[step - usize::from(!self.fate(step).is_legal())]),
            None => (step == 0).then_some(self.board().maria()),
        }
    }

    /// The cells she can be in after `turns` turns, even beyond the shortest route's end.
    fn reach(&self, turns: usize) -> CellSet {
        let board = self.board();
        let mut frontier = board.no_cells().with(board.maria());
        for drops in 0..turns {
            frontier.set(board.anna(), false);
            frontier = board.advance(&frontier, drops);
        }
        frontier
    }

    fn keeps_win(&self, cell: Cell, turn: usize) -> bool {
        cell == self.board().anna() || self.safety.at(turn).contains(cell)
    }

    /// The first turn of the walk after which Maria cannot win: 0 if she never could.
    fn lost_on(&self) -> Option<usize> {
        let walk = self.walk.as_ref()?;
        (0..=walk.turns())
            .find(|&turn| walk.fate_at(turn).is_legal() && !self.keeps_win(walk.cells[turn], turn))
    }

    fn tell(&self, step: usize) -> Option<Message> {
        if step == 0 {
            return (self.kind == Kind::Puzzle)
                .then(|| say!(phrases::STARTS, self.board().maria()));
        }
        let Some(walk) = &self.walk else {
            return (step == self.last_step()).then(|| say!(phrases::LAST_GO, step));
        };
        let phrase = match self.fate(step) {
            Fate::Alive if walk.cells[step] == walk.cells[step - 1] => phrases::STAYS,
            Fate::Alive => phrases::STEPS,
            Fate::Won => phrases::ARRIVES,
            Fate::Crushed => phrases::CRUSHED,
            Fate::OutOfReach | Fate::Blocked => return refusal(walk),
        };
        Some(say!(phrase, step, walk.cells[step]))
    }
}

/// The surroundings that `parsed` skipped in `text`.
fn skipped(text: &str, parsed: &Parsed) -> Option<Surroundings> {
    Surroundings::were_skipped(&parsed.warnings).then(|| surroundings::find(text))?
}

impl Document for StatuesDocument {
    fn text(&self) -> &str {
        &self.text
    }

    fn overview(&self, lang: Lang) -> Overview {
        let (phrase, tone) = match self.solution.verdict() {
            Verdict::Win => (phrases::WINS, Tone::Good),
            Verdict::Lose => (phrases::LOSES, Tone::Bad),
        };
        let (last_step, fate) = (self.last_step() as u32, self.fate(self.last_step()));
        let mut milestones = Vec::new();
        if self.walk.is_none() || fate != Fate::Alive {
            if let Some(turn @ 1..) = self.lost_on() {
                milestones.push(Milestone { step: turn as u32, tone: Tone::Bad, last: false });
            }
            let tone = if fate == Fate::Won { Tone::Good } else { Tone::Bad };
            milestones.push(Milestone { step: last_step, tone, last: true });
        }
        let (verdict, tone) = match self.kind {
            Kind::Puzzle => (say!(phrase, self.solution.turns()).text(lang), tone),
            Kind::Diagram => (String::new(), Tone::Plain),
        };
        let (width, height) = (self.board().width(), self.board().height());
        Overview { width, height, last_step, verdict, tone, milestones }
    }

    fn moment(&self, step: usize, overlays: Overlays, lang: Lang) -> Moment {
        let step = step.min(self.last_step());
        let fate = self.fate(step);
        let mut moment = Moment {
            notes: Vec::new(),
            span: self.written(step),
            mover: self.maria(step).filter(|_| self.is_attempt && fate == Fate::Alive).map(|_| 'M'),
        };
        if let Some(message) = self.tell(step) {
            moment.note(message, lang);
        }
        if step > 0 && fate == Fate::Alive && (overlays.has(Overlay::Reach) || self.walk.is_none())
        {
            let cells = self.reach(step).len();
            if cells > 0 {
                moment.note(say!(phrases::REACH, step, cells), lang);
            }
        }
        // Saying so any earlier would spoil the game for a player who has not asked for help.
        let is_asked = overlays.has(Overlay::Hint) || overlays.has(Overlay::Safe);
        if is_asked || fate == Fate::Crushed && self.kind == Kind::Puzzle {
            match (self.lost_on(), &self.walk) {
                (Some(0), _) => moment.note(say!(phrases::HOPELESS), lang),
                (Some(turn), Some(walk)) if turn <= step => {
                    moment.note(say!(phrases::THROWN, turn, walk.cells[turn]), lang);
                }
                _ => {}
            }
        }
        if overlays.has(Overlay::Flips) && step == 0 {
            let cells = self.flips().len();
            moment.note(say!(phrases::FLIPS, cells), lang);
        }
        if overlays.has(Overlay::Count) {
            let count = count_routes(self.board(), &self.solution);
            moment.notes.push(phrases::ROUTES.fill(lang, &[&count]));
        }
        moment
    }

    fn scene(&self, view: View) -> Scene {
        self.draw(view)
    }

    fn letters(&self, step: usize) -> String {
        let (board, step) = (self.board(), step.min(self.last_step()));
        let (maria, drops) = (self.maria(step), self.drops(step));
        let letter = |cell| match cell {
            _ if maria == Some(cell) => 'M',
            _ if board.has_statue(cell, drops) => 'S',
            _ if board.anna() == cell => 'A',
            _ => '.',
        };
        Cell::all(board.width(), board.height()).map(letter).collect()
    }

    fn targets(&self, step: usize, from: Cell) -> Vec<Cell> {
        let step = step.min(self.last_step());
        if !self.is_attempt || self.fate(step) != Fate::Alive || self.maria(step) != Some(from) {
            return Vec::new();
        }
        from.around().filter(|&to| self.board().step(from, to, step).is_legal()).collect()
    }

    fn step_at(&self, offset: usize) -> usize {
        let end = line_end(&self.text, offset);
        let written = self.parsed.route.iter().take_while(|step| step.span.start < end);
        written.count().min(self.attempt().map_or(0, Attempt::turns))
    }

    fn edit(&self, step: usize, action: Action) -> Option<Change> {
        let change = self.change(step.min(self.last_step()), action)?;
        change.amid(&self.text, self.around, |text| skipped(text, &parse(text).ok()?))
    }

    fn refusal(&self, step: usize, from: Cell, to: Cell) -> Option<Message> {
        let step = step.min(self.last_step());
        let phrase = match self.board().step(from, to, step) {
            _ if !self.board().holds(to) => return Some(say!(phrases::OFF_BOARD)),
            Fate::OutOfReach => phrases::TOO_FAR,
            Fate::Blocked => phrases::IN_THE_WAY,
            _ => return None,
        };
        Some(say!(phrase, to))
    }

    fn progress(&self, lang: Lang) -> Option<Progress> {
        let attempt = self.attempt().filter(|_| self.kind == Kind::Puzzle)?;
        let (turns, fewest) = (attempt.turns(), self.solution.turns());
        let (message, tone) = match attempt.fate {
            Fate::Alive if turns == 0 => (say!(phrases::NOT_BEGUN), Tone::Plain),
            Fate::Alive => (say!(phrases::GOES_ON, turns), Tone::Plain),
            Fate::Won if turns == fewest => (say!(phrases::WON_SOONEST, turns), Tone::Good),
            Fate::Won => (say!(phrases::WON, turns, fewest), Tone::Good),
            Fate::Crushed => (say!(phrases::LOST, turns), Tone::Bad),
            Fate::OutOfReach | Fate::Blocked => (say!(phrases::STOPPED, turns), Tone::Bad),
        };
        Some(Progress { sentence: message.text(lang), tone })
    }

    fn has_attempt(&self) -> bool {
        !self.parsed.route.is_empty()
    }

    fn entry(&self, step: usize) -> Option<Entry> {
        let cells = &self.walk.as_ref()?.cells;
        let (&from, &to) = (cells.get(step.checked_sub(1)?)?, cells.get(step)?);
        let caption = self.written(step).map_or("", |span| caption(&self.text, span)).into();
        Some(Entry { from, to, tone: self.fate(step).tone(), taken: 0, caption })
    }
}
