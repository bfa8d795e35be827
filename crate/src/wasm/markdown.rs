//! Exports of the Markdown's build, which the lesson editor calls at each keystroke. Offsets are in
//! UTF-16 units, and lines count from 0.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::Puzzle;
use crate::document::Edit;
use crate::lesson::{self, Heading, Outline};
use crate::text::{Span, byte_offset, utf16_offset};

/// What a [`Block`] is.
#[derive(Serialize, Tsify)]
#[serde(tag = "is", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Content {
    FrontMatter { heading: String },
    Board { puzzle: Puzzle, text: String },
    Container { heading: Heading, is_closed: bool },
}

/// Some lines of a lesson that are more than CommonMark makes of them.
#[derive(Serialize, Tsify)]
pub struct Block {
    first: usize,
    last: usize,
    content: Content,
}

/// Text to put in place of a part of a lesson.
#[derive(Serialize, Tsify)]
pub struct LessonEdit {
    from: u32,
    to: u32,
    insert: String,
}

fn edit_to_js(markdown: &str, Edit { span, insert }: Edit) -> Ts<LessonEdit> {
    let [from, to] = [span.start, span.end].map(|byte| utf16_offset(markdown, byte));
    to_js(&LessonEdit { from, to, insert })
}

/// The front matter, the boards and then the containers of `markdown`, whose lines end in LF.
#[wasm_bindgen]
pub fn lesson_blocks(markdown: &str) -> Vec<Ts<Block>> {
    let Outline { front_matter, boards, containers, .. } = Outline::of(markdown);
    let ends = Vec::from_iter(markdown.match_indices('\n').map(|(index, _)| index));
    let block = |Span { start, end }, content| {
        let [first, last] = [start, end].map(|byte| ends.partition_point(|&it| it < byte));
        to_js(&Block { first, last, content })
    };
    let front_matter =
        front_matter.map(|it| block(it.span, Content::FrontMatter { heading: it.heading }));
    let boards = boards
        .into_iter()
        .map(|it| block(it.span, Content::Board { puzzle: it.puzzle, text: it.text }));
    let containers = containers.into_iter().map(|it| {
        block(it.span, Content::Container { heading: it.heading, is_closed: it.is_closed })
    });
    front_matter.into_iter().chain(boards).chain(containers).collect()
}

/// The least edit of `markdown` that gives `text` to the board at `index`.
#[wasm_bindgen]
pub fn lesson_rewrite(markdown: &str, index: usize, text: &str) -> Result<Ts<LessonEdit>, JsError> {
    let boards = lesson::boards(markdown);
    let board = boards.get(index).ok_or_else(|| JsError::new("The lesson has no such board."))?;
    Ok(edit_to_js(markdown, board.rewrite(text)))
}

/// The edit that adds a board's `block` after the block at `cursor`.
#[wasm_bindgen]
pub fn lesson_insertion(markdown: &str, cursor: u32, block: &str) -> Ts<LessonEdit> {
    edit_to_js(markdown, lesson::insertion(markdown, byte_offset(markdown, cursor), block))
}
