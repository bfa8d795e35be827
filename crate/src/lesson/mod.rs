//! Lessons: Markdown in which each fenced block of `statues` or `capture` is a board.
//!
//! ```
//! use gridplay::lesson::{Format, boards, illustrate};
//! use gridplay::Lang;
//!
//! let markdown = "Since $N = 4$:\n\n> ```capture\n> 4 0\n> ```\n";
//! assert_eq!(boards(markdown)[0].text, "4 0\n");
//!
//! let lesson = illustrate(markdown, "opening", Format::Svg, Lang::En)?;
//! assert!(lesson.markdown.starts_with("Since $N = 4$:\n\n> !["));
//! assert_eq!(lesson.pictures[0].file, "opening-1.svg");
//! # Ok::<(), gridplay::Diagnostic>(())
//! ```

mod board;
mod edit;
#[cfg(feature = "engine")]
mod escape;
#[cfg(feature = "engine")]
mod first_picture;
mod front_matter;
#[cfg(feature = "engine")]
mod illustrate;
mod lines;
#[cfg(feature = "engine")]
mod links;
#[cfg(feature = "engine")]
mod luogu;
#[cfg(feature = "engine")]
mod luogu_code;
mod marks;
#[cfg(feature = "engine")]
mod mistake;
mod outline;
#[cfg(feature = "engine")]
mod phrases;
mod seal;
#[cfg(feature = "engine")]
mod search;
#[cfg(feature = "engine")]
mod story;

pub use board::Board;
pub use edit::block;
#[cfg(feature = "engine")]
pub use first_picture::{FirstMistake, FirstPicture};
#[cfg(feature = "engine")]
pub use illustrate::{Format, Illustrated, Illustration, illustrate, illustrate_for_luogu};
pub use outline::boards;
#[cfg(feature = "engine")]
pub use seal::sealed_block;
// These serve the editor, and may change in any version.
#[doc(hidden)]
pub use {
    edit::insertion,
    front_matter::FrontMatter,
    marks::{FoldTone, Heading, Kind},
    outline::{Container, Outline},
};
