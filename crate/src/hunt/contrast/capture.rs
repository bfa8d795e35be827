//! The capture game: the position that each program has, move by move.

use super::{MAX_MOVES, Outcome, Program, WrongStep, phrases};
use crate::capture::{CaptureDocument, Move, Position, Side};
use crate::document::{Document, Script};
use crate::hunt::capture::Capture;
use crate::hunt::capture::model::{Flaw, Model, State};
use crate::hunt::subject::Subject;
use crate::scene::{BLUE, CROSS, Color, Point, RED, Scene};
use crate::study::Study;
use crate::{Cell, Lang, Message, say};

struct Mistaken {
    start: Position,
    /// With any that follow an illegal move or the end, which a mistaken program may play.
    moves: Vec<Move>,
    /// The flaws of the right program and of the mistaken one. Both have jumps if the board does.
    flaws: [Vec<Flaw>; 2],
    /// The board's width and height. Only a diagram's may differ.
    extent: (u8, u8),
    is_diagram: bool,
}

pub fn run(
    study: &Study,
    document: &CaptureDocument,
    flaw: Flaw,
) -> Result<(Outcome, Box<dyn Program>), Message> {
    let too_long = say!(phrases::TOO_LONG, MAX_MOVES);
    if document.last_step() > MAX_MOVES {
        return Err(too_long);
    }
    let is_diagram = study.outline().is_diagram;
    let moves = match Capture::read(document.text()) {
        Ok(game) if !is_diagram => game.moves,
        _ => (1..).map_while(|step| Some(document.ply(step)?.0)).collect(),
    };
    let allowed = Vec::from_iter(study.reading().rules.allow_jumps.then_some(Flaw::Jumps));
    let flaws = [allowed.clone(), [allowed, vec![flaw]].concat()];
    let (start, extent) = (document.position(0), document.layout().size);
    let program = Mistaken { start, moves, flaws, extent, is_diagram };

    let mut states = program.at(0);
    let differ = |[right, wrong]: &[State; 2]| !right.agrees_with(wrong);
    let mut first_difference = differ(&states).then_some(0);
    for (step, &mv) in (1..).zip(&program.moves) {
        states.iter_mut().for_each(|state| program.play(state, mv));
        first_difference = first_difference.or(differ(&states).then_some(step));
        if states[1].tried > MAX_MOVES {
            return Err(too_long);
        }
    }
    let outcome = Outcome {
        last_step: states[0].tried.max(states[1].tried),
        first_difference,
        deciding_step: None,
        outputs: states.each_ref().map(State::output),
        cells: if states.iter().any(|it| it.refused) { Vec::new() } else { differing(&states) },
        size: say!(phrases::MOVES, program.moves.len()),
    };
    Ok((outcome, Box::new(program)))
}

fn differing([right, wrong]: &[State; 2]) -> Vec<Cell> {
    let differs = |&cell: &Cell| right.position.at(cell) != wrong.position.at(cell);
    right.position.size().cells().filter(differs).collect()
}

impl Mistaken {
    /// Both programs after `step` moves.
    fn at(&self, step: usize) -> [State<'_>; 2] {
        self.flaws.each_ref().map(|flaws| {
            let mut state = State::new(Model(flaws), self.start.clone());
            state.winner = state.winner.filter(|_| !self.is_diagram);
            self.moves[..step].iter().for_each(|&mv| self.play(&mut state, mv));
            state
        })
    }

    /// In a diagram either side may move, nothing ends the game, and the board need not be square.
    fn play(&self, state: &mut State, mv: Move) {
        if !self.is_diagram || state.refused {
            return state.play(mv);
        }
        let Move { from, to } = state.model.reads(mv);
        let has_edge = !state.model.0.iter().any(|flaw| matches!(flaw, Flaw::NoEdge { .. }));
        if has_edge && !to.is_within(self.extent.0, self.extent.1) {
            (state.refused, state.tried) = (true, state.tried + 1);
            return;
        }
        state.position.set_to_move(state.position.at(from).unwrap_or(state.position.to_move()));
        state.play(mv);
        state.winner = None;
    }

    /// The position of `state` after it has tried `mv`, which took the pieces on `taken`.
    fn scene(&self, state: &State, mv: Option<Move>, taken: &[Cell]) -> Scene {
        let (width, height) = self.extent;
        let mut scene = Scene::framed(width, height, self.is_diagram);
        for (cell, opacity) in mv.iter().flat_map(|mv| [(mv.from, 0.25), (mv.to, 0.45)]) {
            if !state.refused && cell.is_within(width, height) {
                scene.tint(cell, Color::Gold, opacity);
            }
        }
        for cell in Cell::all(width, height) {
            if let Some(side) = state.position.at(cell) {
                let sprite = if side == Side::Red { RED } else { BLUE };
                scene.sprite(sprite, Point::centre(cell), 1.0, 1.0);
            }
        }
        taken.iter().for_each(|&cell| scene.symbol(CROSS, cell, Color::Label));
        if let Some(mv) = mv.filter(|mv| state.refused || !mv.to.is_within(width, height)) {
            scene.arrow(mv.from, mv.to, Color::Ink, 0.9);
            if state.refused {
                scene.symbol(CROSS, mv.to, Color::Ink);
            }
        }
        scene
    }
}

impl Program for Mistaken {
    fn step(&self, step: usize, lang: Lang) -> WrongStep {
        let states = self.at(step);
        let [right, wrong] = &states;
        // A program that has stopped still shows the last move that it looked at.
        let before = wrong.tried.checked_sub(1);
        let mv = before.map(|before| wrong.model.reads(self.moves[before]));
        let (mut notes, mut taken) = (Vec::new(), Vec::new());
        if let Some((before, Move { from, to })) = before.zip(mv) {
            let phrase = if wrong.refused { phrases::REFUSES } else { phrases::PLAYS };
            notes.push(say!(phrase, wrong.tried, from, to).text(lang));
            let [_, State { position: earlier, .. }] = self.at(before);
            let is_taken = |&cell: &Cell| {
                let was_there = cell == to || cell != from && earlier.at(cell).is_some();
                was_there && !wrong.refused && wrong.position.at(cell).is_none()
            };
            taken.extend(earlier.size().cells().filter(is_taken));
        } else {
            notes.push(phrases::SAME_START.text(lang).to_owned());
        }
        if !taken.is_empty() {
            notes.push(phrases::TAKES.fill(lang, &[&phrases::list(&taken)]));
        }
        match wrong.winner {
            _ if wrong.refused => {}
            Some(winner) => notes.push(say!(phrases::ENDS, winner).text(lang)),
            None => notes.extend(right.winner.map(|_| phrases::GOES_ON.text(lang).to_owned())),
        }
        let mut cells = differing(&states);
        if cells.is_empty() && !right.agrees_with(wrong) {
            // The boards agree and the verdicts do not, so the move itself is what they differ on.
            cells.extend(mv.map(|mv| mv.to));
        }
        WrongStep { scene: self.scene(wrong, mv, &taken), notes, cells }
    }
}
