//! Pictures of a document as SVG: one step, a contact sheet, or an animation with no script;
//! and the frames of an animation, for formats that have no motion of their own.
//!
//! ```
//! use gridplay::picture::{Picture, draw};
//! use gridplay::{Lang, statues::StatuesDocument};
//!
//! let document = StatuesDocument::open("..A\n...\nM..".into(), Default::default(), Lang::En)?;
//! let svg = draw(&document, &Picture { title: "1 < 2", ..Picture::default() }).unwrap();
//! assert!(svg.contains("<title>1 &lt; 2</title>"));
//! # Ok::<(), gridplay::Diagnostic>(())
//! ```

mod alone;
mod animation;
mod film;
mod layout;
mod lettering;
mod markup;
mod shapes;

pub(crate) use self::alone::board_alone;
pub use self::film::Frame;
use self::layout::Layout;
use crate::document::{Document, Overlays, View};
use crate::scene::{Scene, Theme};
use crate::{Lang, Message, say};

/// The most steps that a sheet or an animation holds.
pub const MAX_STEPS: usize = 200;
/// The most bytes that the steps of a picture take.
pub const MAX_BYTES: usize = 4 << 20;

crate::phrases! {
    NO_SUCH_STEP = "no-such-step",
        "There is no step {0}: the last is {1}.",
        "没有第 {0} 步：最后一步是第 {1} 步。";
    BACKWARDS = "steps-backwards",
        "The first step, {0}, comes after the last, {1}.",
        "起始步（{0}）不能大于结束步（{1}）。";
    TOO_MANY_STEPS = "too-many-steps",
        "A picture holds at most {0} steps, and this one has {1}. Choose a range, such as {2} to {3}.",
        "一张图片最多包含 {0} 步，而这里有 {1} 步。请缩小范围，例如第 {2} 步到第 {3} 步。";
    TOO_LARGE = "picture-too-large",
        "The picture would be over {0} MiB. Choose a range, such as {1} to {2}.",
        "图片将超过 {0} MiB。请缩小范围，例如第 {1} 步到第 {2} 步。";
}

/// What a picture makes of its steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// The first step alone.
    #[default]
    Step,
    /// The steps side by side, this many to a row; 0 chooses a number.
    Sheet(u8),
    /// The steps in turn, for this many milliseconds each, in a loop.
    Animation(u32),
}

/// What to draw.
#[derive(Clone, Copy, Debug, Default)]
pub struct Picture<'a> {
    /// One step or several.
    pub kind: Kind,
    /// The first step.
    pub first: usize,
    /// The last step, if the picture stops short of the end.
    pub last: Option<usize>,
    /// What to add to the board.
    pub overlays: Overlays,
    /// Light or dark.
    pub theme: Theme,
    /// The language of the notes.
    pub lang: Lang,
    /// A heading, unless it is empty.
    pub title: &'a str,
    /// Whether each step has its caption and notes under it.
    pub notes: bool,
    /// Whether a note that gives the verdict is left out.
    pub hides_verdict: bool,
}

impl Picture<'_> {
    /// The last step to draw of a document that ends at `end`.
    pub(crate) fn last_of(&self, end: usize) -> Result<usize, Message> {
        let first = self.first;
        let last = if self.kind == Kind::Step { first } else { self.last.unwrap_or(end).min(end) };
        if first > end {
            Err(say!(NO_SUCH_STEP, first, end))
        } else if first > last {
            Err(say!(BACKWARDS, first, last))
        } else {
            Ok(last)
        }
    }
}

/// Where the board and the words of a [`Shot`] come from.
pub enum Content<'a> {
    /// From the document, at the shot's step.
    Document(&'a dyn Document),
    /// From the caller, for something that no document holds, such as a step of a search.
    Drawn {
        /// It starts with the empty board, as a document's scenes do.
        scene: Scene,
        /// What stands under the board in a picture that has notes, a sentence each.
        notes: Vec<String>,
    },
}

/// One position in a picture.
pub struct Shot<'a> {
    /// What it shows.
    pub content: Content<'a>,
    /// Which step of that.
    pub step: usize,
    /// What stands under the board, unless the picture has notes.
    pub label: String,
}

/// The positions of a picture. They may be of several documents, all with one size of board.
pub struct Series<'a> {
    /// One at least.
    pub shots: Vec<Shot<'a>>,
    /// The most pixels that a cell takes.
    pub max_cell: f32,
    /// What a screen reader is told, if not the title or the first step's notes.
    pub description: &'a str,
    /// Whether each step has two shots, which are shown together: side by side, or on a sheet one
    /// over the other.
    pub is_paired: bool,
}

impl<'a> Series<'a> {
    /// The steps of `document` that `picture` asks for.
    pub fn of(document: &'a dyn Document, picture: &Picture) -> Result<Self, Message> {
        let last = picture.last_of(document.overview(picture.lang).last_step as usize)?;
        let (first, count) = (picture.first, last - picture.first + 1);
        if count > MAX_STEPS {
            return Err(say!(TOO_MANY_STEPS, MAX_STEPS, count, first, first + MAX_STEPS - 1));
        }
        let shots = (first..=last).map(|step| {
            let is_sheet = matches!(picture.kind, Kind::Sheet(_));
            let label = if is_sheet { step.to_string() } else { String::new() };
            Shot { content: Content::Document(document), step, label }
        });
        Ok(Self {
            shots: shots.collect(),
            max_cell: f32::INFINITY,
            description: "",
            is_paired: false,
        })
    }

    /// An SVG file in the manner of `picture`.
    pub fn draw(&self, picture: &Picture) -> Result<String, Message> {
        let mut layout = Layout::new(self, picture, matches!(picture.kind, Kind::Animation(_)));
        for shot in &self.shots {
            layout.add(shot, &shot.scene(picture));
            if layout.bytes() > MAX_BYTES {
                let fitting = shot.step.saturating_sub(1);
                return Err(say!(TOO_LARGE, MAX_BYTES >> 20, picture.first, fitting));
            }
        }
        Ok(layout.finish())
    }
}

impl Shot<'_> {
    pub(crate) fn scene(&self, picture: &Picture) -> Scene {
        let view = View { step: self.step, overlays: picture.overlays, ..View::default() };
        match &self.content {
            Content::Document(document) => document.scene(view),
            Content::Drawn { scene, .. } => scene.clone(),
        }
    }

    /// Its captions and its notes.
    fn words(&self, picture: &Picture) -> (Vec<&str>, Vec<String>) {
        let document = match &self.content {
            Content::Document(document) => document,
            Content::Drawn { notes, .. } => return (Vec::new(), notes.clone()),
        };
        let mut notes = document.moment(self.step, picture.overlays, picture.lang).notes;
        if picture.hides_verdict {
            let verdict = document.overview(picture.lang).verdict;
            notes.retain(|note| *note != verdict);
        }
        (document.captions(self.step), notes)
    }
}

/// An SVG file of `document`, or why there can be none.
pub fn draw(document: &dyn Document, picture: &Picture) -> Result<String, Message> {
    Series::of(document, picture)?.draw(picture)
}
