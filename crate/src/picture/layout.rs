//! Where the title, the boards and their notes go. Lengths here are in pixels.

use super::animation::Clock;
use super::lettering::{Block, Style, abridge};
use super::markup::{Escaped, Short, units};
use super::shapes::Pen;
use super::{Kind, Picture, Series, Shot};
use crate::Lang;
use crate::scene::{Point, Scene, Theme};

/// The longer side of a board that stands alone, and of one on a sheet.
const BOARD: f32 = 440.0;
const SHEET_BOARD: f32 = 240.0;
/// The same for each of two that stand side by side.
const PAIRED_BOARD: f32 = 320.0;
const GAP: f32 = 16.0;
const TITLE: Style = Style { size: 19.0, bold: true };
const FONTS: &str = "system-ui,'Segoe UI','PingFang SC','Microsoft YaHei',sans-serif";

/// One step: its board, and the words under it.
struct Panel {
    markup: String,
    height: f32,
}

impl Panel {
    fn at(&self, corner: Point, attributes: &str) -> String {
        let (x, y) = (Short(corner.x), Short(corner.y));
        format!("<g transform=\"translate({x} {y})\"{attributes}>{}</g>\n", self.markup)
    }
}

fn height_of<'a>(row: impl IntoIterator<Item = &'a Panel>) -> f32 {
    row.into_iter().map(|panel| panel.height).fold(0.0, f32::max)
}

pub struct Layout<'a> {
    picture: &'a Picture<'a>,
    pen: Pen,
    /// The empty board that every scene starts with: its id, and how many shapes it has.
    empty: (String, usize),
    /// Takes a scene's units to a panel's pixels.
    transform: String,
    /// A panel's width and its board's height.
    size: Point,
    /// What is left free round the picture, if there is more to it than a board.
    padding: f32,
    panels: Vec<Panel>,
    /// Whether each step has two panels.
    is_paired: bool,
    /// What a screen reader is told.
    label: String,
}

impl<'a> Layout<'a> {
    pub fn new(series: &Series, picture: &'a Picture, is_animated: bool) -> Self {
        let mut pen = Pen::new(picture.theme, is_animated);
        let Scene { width: columns, height: rows, is_diagram, .. } = series.shots[0].scene(picture);
        let empty = Scene::framed(columns, rows, is_diagram);
        let content = pen.draw(&empty.shapes);
        let id = pen.define(content);

        let cells = Point::new(columns.into(), rows.into()) + Point::splat(2.0 * empty.margin());
        let side = match picture.kind {
            Kind::Sheet(_) if empty.is_detailed() => SHEET_BOARD,
            _ if series.is_paired && empty.is_detailed() => PAIRED_BOARD,
            _ => BOARD,
        };
        let cell = (side / cells.x.max(cells.y)).min(series.max_cell);
        let board = cells * cell;
        let has_sentences = picture.notes || !picture.title.trim().is_empty();
        let has_words = has_sentences || series.shots.iter().any(|shot| !shot.label.is_empty());
        let width =
            if has_sentences || series.is_paired { board.x.max(SHEET_BOARD) } else { board.x };
        // Scaling in two goes keeps the factor exact to five places.
        let (left, margin) = (Short((width - board.x) / 2.0), units(empty.margin()));
        let transform = format!(
            "translate({left})scale({})scale(.01)translate({margin} {margin})",
            Short(cell)
        );
        Self {
            picture,
            pen,
            empty: (id, empty.shapes.len()),
            transform,
            size: Point::new(width.round(), board.y.round()),
            padding: if has_words { GAP } else { 0.0 },
            panels: Vec::new(),
            is_paired: series.is_paired,
            label: abridge(picture.title).to_owned() + abridge(series.description),
        }
    }

    /// Adds a panel that shows `scene`, with the words of `shot`.
    pub fn add(&mut self, shot: &Shot, scene: &Scene) {
        let (captions, notes) = shot.words(self.picture);
        if self.label.is_empty() {
            self.label = notes.join(" ");
        }
        let size = if self.size.x > SHEET_BOARD { 15.0 } else { 13.0 };
        let mut words = Block::new(self.size.y + GAP / 2.0, self.size.x);
        if self.is_paired || !self.picture.notes {
            shot.label.lines().for_each(|line| words.write(line, Style { size, bold: true }));
        }
        if self.picture.notes {
            for line in captions {
                words.write(line, Style { size, bold: true });
            }
            notes.iter().for_each(|note| words.write(note, Style { size, bold: false }));
        }
        let (id, known) = &self.empty;
        let shapes = self.pen.draw(&scene.shapes[*known..]);
        let board = format!(
            r##"<g transform="{}" font-weight="600" text-anchor="middle"><use href="#{id}"/>{shapes}</g>"##,
            self.transform
        );
        let height = if words.markup.is_empty() { self.size.y } else { words.bottom.ceil() };
        self.panels.push(Panel { markup: board + &words.markup, height });
    }

    /// The size of the steps so far.
    pub fn bytes(&self) -> usize {
        self.panels.iter().map(|panel| panel.markup.len()).sum()
    }

    /// How many panels make a row. Those of an animation lie on one another, in a single row.
    fn columns(&self) -> usize {
        let count = self.panels.len() / if self.is_paired { 2 } else { 1 };
        match self.picture.kind {
            Kind::Sheet(0) if count == 5 || count == 6 || count == 9 => 3,
            Kind::Sheet(0) => count.isqrt().clamp(4, 10).min(count),
            Kind::Sheet(columns) => count.min(columns.into()),
            _ => count,
        }
    }

    /// The title, over something that is `width` wide; and where that starts.
    fn heading(&self, width: f32) -> (String, f32) {
        let mut heading = Block::new(0.0, width);
        heading.write(self.picture.title, TITLE);
        let top = if heading.markup.is_empty() { 0.0 } else { (heading.bottom + GAP / 2.0).ceil() };
        (heading.markup, top)
    }

    /// Makes one panel of each pair, with the two side by side.
    fn join_pairs(&mut self) {
        if !std::mem::take(&mut self.is_paired) {
            return;
        }
        let second = Point::new(self.size.x + GAP, 0.0);
        let join = |pair: &[Panel]| Panel {
            markup: pair[0].markup.clone() + &pair[1].at(second, ""),
            height: height_of(pair),
        };
        self.panels = self.panels.chunks(2).map(join).collect();
        self.size.x += second.x;
    }

    /// Orders a sheet's panels so that each row of first ones has its second ones under it.
    fn rows(&self) -> Vec<Vec<&Panel>> {
        let ways = if self.is_paired { 2 } else { 1 };
        let bands = self.panels.chunks(self.columns() * ways);
        bands
            .flat_map(|band| (0..ways).map(move |way| band[way..].iter().step_by(ways).collect()))
            .collect()
    }

    /// One file that has all the panels.
    pub fn finish(mut self) -> String {
        if !matches!(self.picture.kind, Kind::Sheet(_)) {
            self.join_pairs();
        }
        let clock = match self.picture.kind {
            Kind::Animation(step_ms) => Some(Clock { steps: self.panels.len(), step_ms }),
            _ => None,
        };
        let pitch = if clock.is_some() { 0.0 } else { self.size.x + GAP };
        let width = self.size.x + pitch * (self.columns() - 1) as f32;
        let (mut body, mut top) = self.heading(width);
        for row in self.rows() {
            for (index, panel) in row.iter().enumerate() {
                let frame = clock.as_ref().map(|clock| clock.frame(index)).unwrap_or_default();
                body += &panel.at(Point::new(pitch * index as f32, top), &frame);
            }
            top += height_of(row) + GAP;
        }
        let style =
            clock.zip(self.pen.motions.as_ref()).map(|(clock, motions)| clock.style(motions));
        self.file(&body, Point::new(width, top - GAP), &style.unwrap_or_default())
    }

    /// A file for each panel, all of one size.
    pub fn finish_apart(&mut self) -> impl Iterator<Item = String> {
        self.join_pairs();
        let (heading, top) = self.heading(self.size.x);
        let size = Point::new(self.size.x, top + height_of(&self.panels));
        let layout = &*self;
        layout.panels.iter().map(move |panel| {
            layout.file(&(heading.clone() + &panel.at(Point::new(0.0, top), "")), size, "")
        })
    }

    fn file(&self, body: &str, size: Point, style: &str) -> String {
        let Picture { theme, lang, .. } = *self.picture;
        let [width, height] = [size.x, size.y].map(|side| Short(side + 2.0 * self.padding));
        let corner = Short(-self.padding);
        let (paper, ink) = match theme {
            Theme::Light => ("#fffefb", "#29251f"),
            Theme::Dark => ("#1a1f28", "#e8ebf0"),
        };
        let lang = if lang == Lang::Zh { "zh-Hans" } else { "en" };
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"{corner} {corner} {width} {height}\" role=\"img\" xml:lang=\"{lang}\" \
             font-family=\"{FONTS}\" fill=\"{ink}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <title>{label}</title>{style}\n{definitions}\n\
             <path d=\"M{corner} {corner}h{width}v{height}h-{width}\" fill=\"{paper}\"/>\n\
             {body}</svg>\n",
            label = Escaped(&self.label),
            definitions = self.pen.definitions(),
        )
    }
}
