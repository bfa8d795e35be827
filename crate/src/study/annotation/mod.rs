//! What an author adds to a text: directives after `//:`, and side lines after `//>`.
//!
//! All of it is comment to the judges. Both puzzles' annotations are read here, into an
//! [`Outline`] of the board and a tree of its moves. [`Study`](crate::study::Study) shows them.

mod directive;
mod outline;
mod phrases;
mod reader;
mod remark;
mod tree;

pub(crate) use directive::{Directive, Written, directives};
pub use outline::Outline;
#[cfg(feature = "engine")]
pub(crate) use outline::counter_example_in;
pub(crate) use outline::has_exercise;
pub(crate) use remark::{Remark, remarks};
pub(crate) use tree::{Branch, Note, Place, SideMove, Tree};

/// How deep side lines may lie within each other.
pub const MAX_DEPTH: usize = 16;
/// How many moves the side lines of a text may have between them.
pub const MAX_SIDE_MOVES: usize = 100_000;
/// How many marks a position may have: one for each cell of the largest capture board. Its
/// captions and hints count towards this.
pub const MAX_MARKS: usize = 1024;
/// How many characters a label may have.
pub const MAX_LABEL: usize = 100;
/// How many faulty annotations are told of.
pub const MAX_WARNINGS: usize = 20;
