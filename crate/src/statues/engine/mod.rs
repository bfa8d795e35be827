//! Heavy work on Statues: traces of the search methods, and generated boards.

mod bitboard;
mod breadth_first;
mod depth_first;
mod generator;
mod method;
mod phrases;
mod trace;

pub use generator::{Difficulty, generate};
pub use method::{Method, PruneReason, Pruned, SearchState};
pub use trace::{MAX_PENDING, MAX_STEPS, MethodTotal, Trace, TraceStep, compare_methods};
