//! The picture of a turn: Maria steps, then the statues fall.

use super::{Kind, StatuesDocument};
use crate::Cell;
use crate::document::{Document, Overlay, Script, View};
use crate::scene::{
    ANNA, BADGE, CROSS, Color, DIAMOND, Figure, MARIA, Motion, Point, STATUE, Scene, WAIT,
};
use crate::statues::Fate;

impl StatuesDocument {
    pub(super) fn draw(&self, view: View) -> Scene {
        let board = self.board();
        let mut scene = Scene::framed(board.width(), board.height(), self.kind == Kind::Diagram);
        if view.backdrop {
            view.place(&mut scene, ANNA, board.anna());
            self.draw_statues(&mut scene, view.step, false);
            return view.finish(scene, |_| MARIA);
        }
        let step = view.step.min(self.last_step());
        let drops = self.drops(step);
        self.draw_cells(&mut scene, view, step);
        scene.motion = Motion::STILL;
        self.draw_people(&mut scene, view, step);
        self.draw_statues(&mut scene, drops, step > 0 && drops == step);
        scene.motion = Motion::ANSWER.appearing();
        self.draw_losses(&mut scene, step);
        scene.motion = Motion::STILL;
        self.draw_badges(&mut scene, view, step);
        self.draw_advice(&mut scene, view, step);
        view.finish(scene, |cell| if self.maria(step) == Some(cell) { MARIA } else { ANNA })
    }

    /// What lies under the figures: safe cells, her reach and her route.
    fn draw_cells(&self, scene: &mut Scene, view: View, step: usize) {
        if view.overlays.has(Overlay::Safe) {
            for cell in self.safety.at(self.drops(step)).iter() {
                scene.tint(cell, Color::Good, 0.25);
            }
        }
        if let Some(walk) = self.walk.as_ref().filter(|_| view.overlays.has(Overlay::Route)) {
            for (turn, pair) in (1..).zip(walk.cells.windows(2)) {
                if walk.fate_at(turn).is_legal() && pair[0] != pair[1] {
                    scene.arrow(
                        pair[0],
                        pair[1],
                        Color::Maria,
                        if turn > step { 0.8 } else { 0.3 },
                    );
                }
            }
        }
        let is_everywhere = self.walk.is_none() && step > 0;
        if is_everywhere || view.overlays.has(Overlay::Reach) && self.drops(step) == step {
            scene.motion = Motion::MOVE.appearing();
            for cell in self.reach(step).iter() {
                scene.tint(cell, Color::Maria, 0.22);
                if is_everywhere && scene.is_detailed() {
                    scene.sprite(MARIA, Point::centre(cell), 0.7, 1.0);
                }
            }
        }
    }

    fn draw_people(&self, scene: &mut Scene, view: View, step: usize) {
        let anna = self.board().anna();
        let mut draw = |sprite, color, cell, motion, aside| {
            scene.motion = motion;
            if !scene.is_detailed() {
                scene.square(cell, 1.3, color, 1.0);
            }
            if self.fate(step) == Fate::Won {
                scene.sprite(sprite, Point::centre(cell) + Point::new(aside, 0.0), 0.8, 1.0);
            } else {
                view.place(scene, sprite, cell);
            }
        };
        if self.board().holds(anna) {
            draw(ANNA, Color::Anna, anna, Motion::STILL, 0.18);
        }
        if let Some(cell) = self.maria(step) {
            let before = self.maria(step.saturating_sub(1)).unwrap_or(cell);
            draw(MARIA, Color::Maria, cell, Motion::MOVE.sliding(before, cell), -0.2);
        }
    }

    fn draw_statues(&self, scene: &mut Scene, drops: usize, falling: bool) {
        let board = self.board();
        for start in board.statues().iter() {
            let cell = start.offset(0, drops.min(255) as i32);
            let above = cell.offset(0, -1);
            scene.motion = match (falling, board.holds(cell)) {
                (true, true) => Motion::ANSWER.sliding(above, cell),
                (true, false) if board.holds(above) => {
                    Motion::ANSWER.sliding(above, cell).fading(0.0)
                }
                (false, true) => Motion::STILL,
                _ => continue,
            };
            if scene.is_detailed() {
                // She shows through a statue that is passing her.
                let opacity = if cell == board.anna() { 0.75 } else { 1.0 };
                scene.sprite(STATUE, Point::centre(cell), 1.0, opacity);
            } else {
                scene.square(cell, 0.84, Color::Shade, 1.0);
            }
        }
    }

    /// A badge on each cell where the route waits, and its turn on each step to come, as the statues
    /// in its way will have dropped by then. They lie on top, where no figure can hide them.
    fn draw_badges(&self, scene: &mut Scene, view: View, step: usize) {
        let Some(walk) = self.walk.as_ref().filter(|_| view.overlays.has(Overlay::Route)) else {
            return;
        };
        for (index, pair) in walk.cells.windows(2).enumerate().rev() {
            let (turn, from, to) = (index + 1, Point::centre(pair[0]), Point::centre(pair[1]));
            if from != to {
                if turn > step && walk.fate_at(turn).is_legal() && scene.is_detailed() {
                    // To one side of its arrow, so that a step and the step back have a place each.
                    let way = to - from;
                    let at = from + way * 0.46 + Point::new(-way.y, way.x) * 0.13;
                    scene.sprite(BADGE, at, 0.5, 1.0);
                    scene.add(Figure::Text(turn.to_string(), 0.2), at, Color::Frame, 1.0);
                }
            } else if walk.cells.get(turn + 1) != Some(&pair[1]) {
                scene.sprite(
                    WAIT,
                    to + Point::new(0.3, -0.3),
                    0.5,
                    if turn < step { 0.45 } else { 1.0 },
                );
            }
        }
    }

    /// Crosses where the step was refused, or where a statue has just landed on her.
    fn draw_losses(&self, scene: &mut Scene, step: usize) {
        match (&self.walk, self.fate(step)) {
            (None, _) if step > 0 => {
                let statues = self.board().statues();
                let mut lost = self.reach(step - 1).spread();
                lost.subtract(statues, step as isize - 1);
                lost.subtract(&self.reach(step), 0);
                lost.iter().for_each(|cell| cross_out(scene, cell));
            }
            (Some(walk), Fate::Crushed) => cross_out(scene, walk.cells[step]),
            (Some(walk), Fate::Blocked | Fate::OutOfReach) => {
                scene.arrow(walk.cells[step - 1], walk.cells[step], Color::Bad, 0.9);
                scene.symbol(CROSS, walk.cells[step], Color::Bad);
            }
            _ => {}
        }
    }

    fn draw_advice(&self, scene: &mut Scene, view: View, step: usize) {
        if view.overlays.has(Overlay::Flips) && step == 0 {
            for cell in self.flips().iter() {
                scene.tint(cell, Color::Gold, 0.3);
                scene.symbol(DIAMOND, cell, Color::Gold);
            }
        }
        if let Some(from) = self.maria(step).filter(|_| view.overlays.has(Overlay::Hint)) {
            for to in self.targets(step, from) {
                if self.keeps_win(to, step + 1) {
                    scene.band(to, to, Color::Good);
                }
            }
        }
    }
}

fn cross_out(scene: &mut Scene, cell: Cell) {
    scene.tint(cell, Color::Bad, 0.2);
    scene.symbol(CROSS, cell, Color::Bad);
}
