//! Statues, one `(turn, cell)` at a time.

use gridplay::Random;
use gridplay::statues::Fate;

use super::{Spot, spots};

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub width: i32,
    pub height: i32,
    /// In reading order.
    statues: Vec<bool>,
    pub maria: Spot,
    pub anna: Spot,
}

impl Puzzle {
    /// No statues, and the usual corners.
    pub fn empty(width: i32, height: i32) -> Self {
        let statues = vec![false; (width * height) as usize];
        Self { width, height, statues, maria: (1, height), anna: (width, 1) }
    }

    /// Maria and Anna anywhere, among few statues or many.
    pub fn random(width: i32, height: i32, random: &mut Random) -> Self {
        let mut puzzle = Self::empty(width, height);
        let mut free: Vec<Spot> = puzzle.spots().collect();
        puzzle.maria = free.swap_remove(random.below(free.len()));
        puzzle.anna = free.swap_remove(random.below(free.len()));
        puzzle.scatter(random)
    }

    /// Adds statues, but none on Maria or Anna.
    pub fn scatter(mut self, random: &mut Random) -> Self {
        let percent = random.below(65);
        for spot in self.spots() {
            if spot != self.maria && spot != self.anna && random.chance(percent) {
                self.toggle(spot);
            }
        }
        self
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        spots(self.width, self.height)
    }

    pub fn index(&self, (col, row): Spot) -> usize {
        ((row - 1) * self.width + col - 1) as usize
    }

    pub fn toggle(&mut self, spot: Spot) {
        let index = self.index(spot);
        self.statues[index] ^= true;
    }

    pub fn has_statue(&self, (col, row): Spot, drops: i32) -> bool {
        row > drops && self.statues[self.index((col, row - drops))]
    }

    /// The grid. A statue on Anna can only be written with neither letter.
    pub fn text(&self) -> String {
        let letters = !self.has_statue(self.anna, 0);
        let letter = |spot| match spot {
            _ if self.has_statue(spot, 0) => 'S',
            _ if letters && spot == self.maria => 'M',
            _ if letters && spot == self.anna => 'A',
            _ => '.',
        };
        let row = |row| (1..=self.width).map(move |col| letter((col, row))).chain(['\n']);
        (1..=self.height).flat_map(row).collect()
    }

    pub fn turn(&self, from: Spot, to: Spot, drops: i32) -> Fate {
        let is_near = (from.0 - to.0).abs() <= 1 && (from.1 - to.1).abs() <= 1;
        let is_inside = (1..=self.width).contains(&to.0) && (1..=self.height).contains(&to.1);
        match to {
            _ if !(is_near && is_inside) => Fate::OutOfReach,
            _ if self.has_statue(to, drops) => Fate::Blocked,
            _ if to == self.anna => Fate::Won,
            _ if self.has_statue(to, drops + 1) => Fate::Crushed,
            _ => Fate::Alive,
        }
    }

    /// The choices that win or survive, in reading order.
    pub fn choices(&self, from: Spot, drops: i32) -> impl Iterator<Item = Spot> {
        (0..9)
            .map(move |way| (from.0 + way % 3 - 1, from.1 + way / 3 - 1))
            .filter(move |&to| matches!(self.turn(from, to, drops), Fate::Alive | Fate::Won))
    }

    /// Breadth-first search: each turn's cells in the order found, with the place of each one's
    /// parent in the turn before. It ends with the turn that holds Anna or nothing.
    pub fn search(&self, start: Spot, mut drops: i32) -> Vec<Vec<(Spot, usize)>> {
        let mut turns = vec![vec![(start, 0)]];
        loop {
            let (mut next, mut seen) = (Vec::new(), vec![false; self.statues.len()]);
            for (parent, &(from, _)) in turns.last().unwrap().iter().enumerate() {
                for to in self.choices(from, drops) {
                    if !std::mem::replace(&mut seen[self.index(to)], true) {
                        next.push((to, parent));
                    }
                }
            }
            let is_over = next.is_empty() || seen[self.index(self.anna)];
            turns.push(next);
            drops += 1;
            if is_over {
                return turns;
            }
        }
    }

    pub fn wins_from(&self, start: Spot, drops: i32) -> bool {
        !self.search(start, drops).last().unwrap().is_empty()
    }

    /// The search meets routes in dictionary order, so the first to reach Anna is the fixed one.
    pub fn route(&self) -> Vec<Spot> {
        let turns = self.search(self.maria, 0);
        let mut place = turns.last().unwrap().iter().position(|&(spot, _)| spot == self.anna);
        let mut route = Vec::new();
        for turn in turns.iter().rev() {
            let Some((spot, parent)) = place.map(|place| turn[place]) else { break };
            route.insert(0, spot);
            place = Some(parent);
        }
        route
    }
}
