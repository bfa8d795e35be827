//! Iterative-deepening alpha-beta.
//!
//! No move is ever left out and no score depends on the path to a position, so a winning or losing
//! score is a proof. Taste, such as a dislike of repetition, enters only as a bias at the root.

use super::evaluation::evaluate;
use super::node::Node;
use super::score::{PROVED, PositionValue, Score, WIN, earlier, is_proved};
use super::transpositions::{Bound, Entry, Transpositions};
use super::{Limit, Table};
use crate::capture::Move;

/// A move at the root, and what the search has found out about it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    /// Added to the score in choosing, unless the score is proved.
    pub bias: Score,
    pub score: Score,
    /// How many plies ahead every line was followed for the score.
    pub depth: u8,
}

impl Candidate {
    pub fn new(mv: Move, bias: Score) -> Self {
        Self { mv, bias, score: 0, depth: 0 }
    }

    pub fn value(&self) -> PositionValue {
        PositionValue::searched(self.score, self.depth)
    }

    fn appeal(&self) -> Score {
        biased(self.score, self.bias)
    }
}

fn biased(score: Score, bias: Score) -> Score {
    if is_proved(score) { score } else { score + bias }
}

pub struct Search<'a> {
    table: Option<&'a Table>,
    limit: Limit<'a>,
    transpositions: Transpositions,
    /// By move, how much it has cut off so far.
    merit: Vec<u32>,
    /// The moves of every position on the current line, each with its priority.
    stack: Vec<(u32, Move)>,
    nodes: u64,
    may_stop: bool,
}

/// A step's place in [`Search::merit`]: its source, then its direction.
fn merit_slot(Move { from, to }: Move) -> usize {
    let direction =
        2 * usize::from(from.row == to.row) + usize::from(from.col + from.row < to.col + to.row);
    (usize::from(from.row - 1) * 32 + usize::from(from.col - 1)) * 4 + direction
}

impl<'a> Search<'a> {
    pub fn new(table: Option<&'a Table>, limit: Limit<'a>) -> Self {
        Self {
            table,
            limit,
            transpositions: Transpositions::new(limit.most_nodes()),
            merit: vec![0; 32 * 32 * 4],
            stack: Vec::new(),
            nodes: 0,
            may_stop: false,
        }
    }

    /// The best of `candidates`, which are the moves of `root`.
    pub fn best(mut self, root: &Node, mut candidates: Vec<Candidate>) -> Option<Candidate> {
        let mut best = None;
        for depth in 1..=self.limit.depth() {
            let finished = self.bring_best_forward(root, &mut candidates, depth);
            let leader = *candidates.first()?;
            // A move that loses says nothing of the position until the others are known to lose.
            if finished.is_some() || leader.depth == depth && leader.score > -PROVED {
                best = Some(leader);
            }
            if finished.is_none() || leader.value().plies.is_some() {
                break;
            }
        }
        best
    }

    /// One pass over the root. It gives `None` if the limit cuts it short.
    fn bring_best_forward(
        &mut self,
        root: &Node,
        candidates: &mut [Candidate],
        depth: u8,
    ) -> Option<()> {
        self.may_stop = depth > 1;
        let mut to_beat = -WIN;
        for index in 0..candidates.len() {
            let candidate = &mut candidates[index];
            let alpha = biased(to_beat, -candidate.bias);
            let score = -self.score(&root.after(candidate.mv), depth - 1, 1, -WIN, -alpha)?;
            if score > alpha {
                *candidate = Candidate { score, depth, ..*candidate };
                to_beat = candidate.appeal();
                candidates[..=index].rotate_right(1);
            }
        }
        Some(())
    }

    /// Finds the score of every one of `candidates`, which are the moves of `root`.
    pub fn score_all(mut self, root: &Node, candidates: &mut [Candidate]) {
        for depth in 1..=self.limit.depth() {
            self.may_stop = depth > 1;
            let mut deeper = candidates.to_vec();
            for candidate in deeper.iter_mut().filter(|it| it.value().plies.is_none()) {
                let Some(score) = self.score(&root.after(candidate.mv), depth - 1, 1, -WIN, WIN)
                else {
                    return;
                };
                (candidate.score, candidate.depth) = (-score, depth);
            }
            candidates.copy_from_slice(&deeper);
        }
    }

    /// The score of `node`, `ply` plies below the root, or `None` at the limit. A score outside
    /// `alpha..beta` is only a bound. At depth 0, captures alone are tried.
    fn score(
        &mut self,
        node: &Node,
        depth: u8,
        ply: i32,
        alpha: Score,
        beta: Score,
    ) -> Option<Score> {
        self.nodes += 1;
        if self.may_stop && self.limit.is_reached(self.nodes) {
            return None;
        }
        // After a step, the side that made it can step back and has lost nothing.
        if node.position.ending().is_some() {
            return Some(ply - WIN);
        }
        if let Some(exact) = self.table.and_then(|table| table.value(&node.position)) {
            return Some(earlier(exact.score(), ply));
        }
        if depth == 0 {
            return self.settle(node, ply, alpha, beta);
        }
        if WIN - ply - 1 <= alpha {
            return Some(WIN - ply - 1);
        }

        let key = node.key();
        let known = self.transpositions.get(key);
        let known = known.map(|entry| Entry { score: earlier(entry.score, ply), ..entry });
        if let Some(entry) = known.filter(|entry| entry.settles(depth, alpha, beta)) {
            return Some(entry.score);
        }
        let first = self.stack.len();
        self.push_moves(node, known.and_then(|entry| entry.best));
        let (mut score, mut best) = (-WIN, None);
        while score < beta
            && let Some(mv) = self.pop_move(first)
        {
            let floor = alpha.max(score);
            let reply = -self.score(&node.after(mv), depth - 1, ply + 1, -beta, -floor)?;
            if reply > score {
                (score, best) = (reply, Some(mv));
            }
        }
        self.stack.truncate(first);

        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        if let Some(mv) = best.filter(|_| bound != Bound::AtMost) {
            let merit = &mut self.merit[merit_slot(mv)];
            *merit = merit.saturating_add(u32::from(depth).pow(2));
        }
        self.transpositions.insert(Entry { key, score: earlier(score, -ply), best, depth, bound });
        Some(score)
    }

    /// The estimate for `node`, unless a capture does better.
    fn settle(&mut self, node: &Node, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        let mut score = evaluate(&node.position);
        let mut captures = node.position.moves().filter(|&mv| node.captures(mv));
        while score < beta
            && let Some(mv) = captures.next()
        {
            score =
                score.max(-self.score(&node.after(mv), 0, ply + 1, -beta, -alpha.max(score))?);
        }
        Some(score)
    }

    /// Stacks the moves of `node`: `favourite` is to go first, then captures, then the rest by merit.
    fn push_moves(&mut self, node: &Node, favourite: Option<Move>) {
        node.position.moves().for_each(|mv| {
            let priority = match mv {
                _ if Some(mv) == favourite => u32::MAX,
                _ if node.captures(mv) => u32::MAX - 1,
                _ => self.merit[merit_slot(mv)],
            };
            self.stack.push((priority, mv));
        });
    }

    /// Takes the most promising move from the stack above `first`.
    fn pop_move(&mut self, first: usize) -> Option<Move> {
        let index = (first..self.stack.len()).max_by_key(|&index| self.stack[index].0)?;
        Some(self.stack.swap_remove(index).1)
    }
}
