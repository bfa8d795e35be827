//! Heavy work on Statues: traces of the search methods, and generated boards.

mod bitboard;
mod breadth_first;
mod depth_first;
mod generator;
mod key_steps;
mod listing;
mod method;
mod phrases;
mod trace;
mod view;

pub use generator::{Difficulty, generate};
pub use key_steps::key_steps;
pub use listing::{CodeLanguage, Lines, Listing};
pub use method::{Method, PruneReason, Pruned, SearchState};
pub use trace::{MAX_PENDING, MAX_STEPS, MethodTotal, Trace, TraceStep, compare_methods};
pub use view::StepView;
pub(crate) use view::grouped;
