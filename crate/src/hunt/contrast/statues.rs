//! Statues: the cells where each program believes that Maria can be, turn by turn.

use super::{Outcome, Program, WrongStep, phrases};
use crate::document::{Document, Script};
use crate::hunt::statues::model::{Flaw, Model, Reach};
use crate::scene::{ANNA, CROSS, Color, MARIA, Point, STATUE, Scene};
use crate::statues::{Attempt, Board, Fate, Judge, StatuesDocument, Verdict};
use crate::study::Study;
use crate::{Cell, Lang, Message, say};

/// What one program's search finds.
struct Search {
    /// Maria's cells after each turn, from the start until the program stops.
    frontiers: Vec<Vec<Cell>>,
    /// The route that it accepts, if it says `WIN`.
    route: Option<Vec<Cell>>,
}

impl Search {
    fn of(reach: &Reach) -> Self {
        Self { frontiers: reach.frontiers(), route: reach.route() }
    }

    fn last_turn(&self) -> usize {
        self.frontiers.len() - 1
    }

    /// Whether Maria can be on `cell` after `turn`, unless the search has stopped by then.
    fn has(&self, cell: Cell, turn: usize) -> Option<bool> {
        Some(self.frontiers.get(turn)?.contains(&cell))
    }

    /// All that the program knows after `turn`: her cells, and whether it stops there with a win.
    fn state(&self, turn: usize) -> (Option<&Vec<Cell>>, bool) {
        (self.frontiers.get(turn), self.route.is_some() && turn == self.last_turn())
    }

    fn output(&self) -> String {
        let verdict = if self.route.is_some() { Verdict::Win } else { Verdict::Lose };
        Judge::Codeforces.output(verdict).to_owned()
    }
}

/// A step of a route on which the programs disagree.
#[derive(Clone, Copy)]
struct Dispute {
    turn: usize,
    cell: Cell,
    /// Whether the mistaken program is the one that allows it.
    is_allowed: bool,
}

struct Mistaken {
    board: Board,
    flaw: Flaw,
    is_diagram: bool,
    right: Search,
    wrong: Search,
    /// The steps that the text or the reader gives Maria, if the board follows those.
    attempt: Option<Vec<Cell>>,
    first_difference: Option<usize>,
    dispute: Option<Dispute>,
}

pub fn run(
    study: &Study,
    document: &StatuesDocument,
    flaw: Flaw,
) -> Result<(Outcome, Box<dyn Program>), Message> {
    let board = document.board().clone();
    if !board.holds(board.maria()) {
        return Err(say!(phrases::NO_MARIA));
    }
    let [right, wrong] = [&[][..], &[flaw]].map(|flaws| Search::of(&Model(flaws).run(&board)));
    let attempt = document.layout().is_followed.then(|| {
        let steps = (1..=document.last_step()).filter_map(|step| Some(document.entry(step)?.to));
        [board.maria()].into_iter().chain(steps).collect::<Vec<_>>()
    });
    let both_run = right.last_turn().min(wrong.last_turn());
    let first_difference = (0..=both_run).find(|&turn| right.state(turn) != wrong.state(turn));
    let dispute = match (&attempt, &right.route, &wrong.route) {
        (Some(route), ..) | (None, Some(route), None) => disputed_step(route, &right, &wrong),
        (None, None, Some(route)) => fatal_step(&board, route),
        _ => None,
    };
    let outcome = Outcome {
        last_step: match attempt {
            Some(_) => document.last_step(),
            None => document.last_step().max(wrong.last_turn()),
        },
        first_difference,
        deciding_step: dispute.map(|it| it.turn),
        outputs: [right.output(), wrong.output()],
        cells: Vec::new(),
        size: say!(phrases::STATUES, board.statues().len()),
    };
    let is_diagram = study.outline().is_diagram;
    let program =
        Mistaken { board, flaw, is_diagram, right, wrong, attempt, first_difference, dispute };
    Ok((outcome, Box::new(program)))
}

/// The first cell of `route` that only one of the programs reaches on its turn.
fn disputed_step(route: &[Cell], right: &Search, wrong: &Search) -> Option<Dispute> {
    route.iter().enumerate().find_map(|(turn, &cell)| {
        let is_allowed = wrong.has(cell, turn)?;
        (is_allowed != right.has(cell, turn)?).then_some(Dispute { turn, cell, is_allowed })
    })
}

/// The step at which the rules stop a `route` that the mistaken program accepts.
fn fatal_step(board: &Board, route: &[Cell]) -> Option<Dispute> {
    let attempt = Attempt::new(board, route.iter().copied().skip(1));
    let turn = attempt.turns();
    let is_fatal = !matches!(attempt.fate, Fate::Alive | Fate::Won);
    is_fatal.then(|| Dispute { turn, cell: attempt.cells[turn], is_allowed: true })
}

impl Mistaken {
    /// The route that is drawn: the text's as far as the program allows it, or else its own.
    fn route(&self) -> Option<&[Cell]> {
        let Some(attempt) = &self.attempt else { return self.wrong.route.as_deref() };
        let allowed = attempt.iter().enumerate();
        let allowed = allowed.take_while(|&(turn, &cell)| self.wrong.has(cell, turn) == Some(true));
        Some(&attempt[..allowed.count()])
    }

    fn has_arrived(&self, turn: usize) -> bool {
        let goal = self.wrong.route.as_ref().and_then(|route| route.last());
        turn == self.wrong.last_turn() && goal == Some(&self.board.anna())
    }

    fn scene(&self, turn: usize) -> Scene {
        let (board, frontier) = (&self.board, &self.wrong.frontiers[turn]);
        let mut scene = Scene::framed(board.width(), board.height(), self.is_diagram);
        let cells = || frontier.iter().copied().filter(|&cell| board.holds(cell));
        let route = self.route().unwrap_or_default();
        let maria = route.get(turn).copied();
        let is_with_anna = maria == Some(board.anna());
        cells().filter(|_| !is_with_anna).for_each(|cell| scene.tint(cell, Color::Maria, 0.22));
        for (step, pair) in (1..).zip(route.windows(2)).filter(|(_, pair)| pair[0] != pair[1]) {
            scene.arrow(pair[0], pair[1], Color::Maria, if step > turn { 0.8 } else { 0.3 });
        }
        let (size, aside) = if is_with_anna { (0.8, 0.2) } else { (1.0, 0.0) };
        if board.holds(board.anna()) {
            scene.sprite(ANNA, Point::centre(board.anna()) + Point::new(aside, 0.0), size, 1.0);
        }
        // As under the rules, nothing falls after the step that reaches Anna.
        for cell in Model(&[self.flaw]).statues(board, turn - usize::from(is_with_anna && turn > 0))
        {
            if scene.is_detailed() {
                scene.sprite(STATUE, Point::centre(cell), 1.0, 1.0);
            } else {
                scene.square(cell, 0.84, Color::Shade, 1.0);
            }
        }
        // She is drawn over the statues, since this program may have her survive one.
        if let Some(cell) = maria {
            let size = if board.holds(cell) && !board.has_statue(cell, turn) { size } else { 0.7 };
            scene.sprite(MARIA, scene.near(cell) - Point::new(aside, 0.0), size, 1.0);
        } else if scene.is_detailed() {
            let size = if turn == 0 { 1.0 } else { 0.7 };
            cells().for_each(|cell| scene.sprite(MARIA, Point::centre(cell), size, 1.0));
        }
        if let Some(dispute) = self.dispute.filter(|it| it.turn == turn && !it.is_allowed) {
            scene.symbol(CROSS, dispute.cell, Color::Bad);
        }
        scene
    }

    fn progress(&self, turn: usize) -> Message {
        match self.wrong.frontiers[turn].len() {
            0 => say!(phrases::GIVES_UP, turn),
            _ if self.has_arrived(turn) => say!(phrases::ARRIVES, turn),
            _ if turn == self.wrong.last_turn() => say!(phrases::SURVIVES, turn),
            _ if turn == 0 => say!(phrases::STARTS, self.board.maria()),
            cells => say!(phrases::REACHES, turn, cells),
        }
    }
}

impl Program for Mistaken {
    fn step(&self, step: usize, lang: Lang) -> WrongStep {
        let turn = step.min(self.wrong.last_turn());
        let (mut notes, mut cells) = (vec![self.progress(turn).text(lang)], Vec::new());
        if self.first_difference == Some(step) {
            let (right, wrong) = (&self.right.frontiers[turn], &self.wrong.frontiers[turn]);
            for (phrase, some, others) in
                [(phrases::LEAVES_OUT, right, wrong), (phrases::ADDS, wrong, right)]
            {
                let only: Vec<_> = some.iter().copied().filter(|it| !others.contains(it)).collect();
                notes.extend(
                    (!only.is_empty()).then(|| phrase.fill(lang, &[&phrases::list(&only)])),
                );
                cells.extend(only);
            }
        } else if let Some(Dispute { cell, is_allowed, .. }) =
            self.dispute.filter(|it| it.turn == step)
        {
            let phrase = if is_allowed { phrases::ALLOWS_STEP } else { phrases::MISSES_STEP };
            notes.push(say!(phrase, cell).text(lang));
            cells.push(cell);
        }
        WrongStep { scene: self.scene(turn), notes, cells }
    }
}
