//! Two contest puzzles: [`statues`] (Codeforces 128A) and the [`capture`] game (Luogu P6050).
//!
//! Data flows one way: text → puzzle → result → scene. The two judges take text as people paste
//! it and give the contest's exact output:
//!
//! ```
//! use gridplay::{Lang, apply_moves, capture::Rules, solve_statues};
//!
//! let statues = solve_statues("..A\nSS.\nM..", Lang::En)?;
//! assert_eq!(statues.output, "LOSE\n");
//!
//! let game = apply_moves("4 1\n1 3 2 3", Rules::default(), Lang::En)?;
//! assert_eq!(game.output, "1\nhhll\nh..l\n.h.l\nhhll\n");
//! # Ok::<(), gridplay::Diagnostic>(())
//! ```

// The hidden modules are public only for the command, the tests and the fuzzers, which are crates
// of their own. They may change in any version.
pub mod capture;
mod cell;
#[doc(hidden)]
pub mod document;
#[cfg(feature = "engine")]
pub mod hunt;
#[cfg(feature = "markdown")]
pub mod lesson;
#[cfg(feature = "link")]
pub mod link;
pub mod message;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod puzzle;
mod random;
#[doc(hidden)]
pub mod scene;
pub mod statues;
pub mod study;
#[doc(hidden)]
pub mod text;
#[cfg(feature = "wasm")]
mod wasm;

pub use capture::apply_moves;
pub use cell::{Cell, Move};
pub use message::{Lang, Message};
#[doc(inline)]
pub use puzzle::Puzzle;
pub use random::Random;
pub use statues::solve_statues;
#[doc(inline)]
pub use text::{Diagnostic, Problem};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/api.md")]
struct Docs;
