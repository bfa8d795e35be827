//! The fonts of a picture. One is built in, so that English looks the same on every machine.

use std::path::Path;
use std::sync::Arc;

use resvg::usvg::fontdb::{Database, FaceInfo, Source, Style, Weight};
use resvg::usvg::{FontResolver, Group, Node, Options};

use super::Refusal;
use crate::{Failure, Lang, phrases};

/// The best fonts for Simplified Chinese on Linux, macOS and Windows.
const CHINESE: [&str; 4] = ["Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "YaHei"];
/// These claim characters for which they draw a box, or a bitmap that the renderer leaves out.
const USELESS: [&str; 2] = ["LastResort", "Emoji"];

fn is_among(face: &FaceInfo, names: &[&str]) -> bool {
    face.families.iter().any(|(family, _)| names.iter().any(|name| family.contains(name)))
}

/// A character is drawn in the first font that has it: the built-in one, the user's, the system's.
pub fn options(font: Option<&Path>, lang: Lang) -> Result<Options<'static>, Failure> {
    let mut fonts = Database::new();
    let [regular, bold] = [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|bytes| fonts.load_font_source(Source::Binary(Arc::new(bytes)))[0]);
    if let Some(path) = font {
        let name = path.display();
        let bytes = std::fs::read(path)
            .map_err(|error| Failure(phrases::CANNOT_READ.fill(lang, &[&name, &error])))?;
        if fonts.load_font_source(Source::Binary(Arc::new(bytes))).is_empty() {
            return Err(Failure(phrases::NOT_A_FONT.fill(lang, &[&name])));
        }
    }
    let mut system = Database::new();
    system.load_system_fonts();
    let mut faces: Vec<_> = system.faces().filter(|face| !is_among(face, &USELESS)).collect();
    faces.sort_by_key(|face| {
        let oddness = (face.style != Style::Normal, face.weight.0.abs_diff(400));
        (!is_among(face, &CHINESE), oddness, &face.post_script_name)
    });
    let mut light = Vec::new();
    for face in faces {
        let id = fonts.push_face_info(face.clone());
        light.extend((face.weight < Weight::SEMIBOLD).then_some(id));
    }
    let first_with = FontResolver::default_fallback_selector();
    let font_resolver = FontResolver {
        select_font: Box::new(move |font, _| {
            Some(if font.weight() < Weight::SEMIBOLD.0 { regular } else { bold })
        }),
        select_fallback: Box::new(move |character, tried, fonts| {
            let unfit = if tried[0] == bold { &light[..] } else { &[] };
            first_with(character, &[tried, unfit].concat(), fonts)
                .or_else(|| first_with(character, tried, fonts))
        }),
    };
    Ok(Options { fontdb: Arc::new(fonts), font_resolver, ..Options::default() })
}

/// Refuses a picture in which a character would be an empty box.
pub fn check(group: &Group) -> Result<(), Refusal> {
    group.children().iter().try_for_each(|node| match node {
        Node::Group(group) => check(group),
        Node::Text(text) => {
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            let Some(glyph) = glyphs.find(|glyph| glyph.id.0 == 0) else { return Ok(()) };
            let text = text.chunks().iter().map(|chunk| chunk.text()).collect();
            Err(Refusal::NoFont { missing: glyph.text.clone(), text })
        }
        _ => Ok(()),
    })
}
