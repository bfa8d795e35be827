//! A board with nothing round it, which covers just what a live board's canvas does.

use super::markup::units;
use super::shapes::Pen;
use crate::scene::{Color, Scene, Theme};

/// An SVG file of `scene`. With no `theme` it is light, or dark in an `<img>` whose colour scheme is.
pub(crate) fn board_alone(scene: &Scene, theme: Option<Theme>) -> String {
    let mut pen = Pen::new(theme.unwrap_or_default(), false);
    let shapes = pen.draw(&scene.shapes);
    let body = pen.definitions() + &shapes;
    let style = if theme.is_none() { darkening(&body) } else { String::new() };
    let corner = units(-scene.margin());
    let [width, height] =
        [scene.width, scene.height].map(|cells| units(f32::from(cells) + 2.0 * scene.margin()));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{corner} {corner} {width} {height}\" \
         font-family=\"system-ui,sans-serif\" font-weight=\"600\" text-anchor=\"middle\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">{style}{body}</svg>"
    )
}

/// The style that gives each light colour in `markup` its dark twin.
fn darkening(markup: &str) -> String {
    let mut rules = String::new();
    for color in Color::ALL {
        let (light, dark) = (color.hex(Theme::Light), color.hex(Theme::Dark));
        for property in ["fill", "stroke"] {
            let attribute = format!("{property}=\"{light}\"");
            if light != dark && markup.contains(&attribute) {
                rules += &format!("[{attribute}]{{{property}:{dark}}}");
            }
        }
    }
    format!("<style>@media(prefers-color-scheme:dark){{{rules}}}</style>")
}
