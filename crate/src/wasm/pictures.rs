//! Pictures, for the Embed dialog.

use wasm_bindgen::prelude::*;

use crate::Lang;
use crate::capture::{CaptureDocument, Rules};
use crate::document::{Document, Overlays};
use crate::scene::Theme;
use crate::scene::svg::{self, Kind, Picture};
use crate::statues::StatuesDocument;

#[wasm_bindgen(typescript_custom_section)]
const REQUEST: &str = r#"
/** What to draw. */
export interface PictureRequest {
    puzzle: "statues" | "capture";
    allowJumps: boolean;
    kind: "step" | "sheet" | "animation";
    /** The step, or the first of a range. */
    first: number;
    last: number;
    /** How long each step of an animation lasts. */
    stepMs: number;
    overlays: string;
    dark: boolean;
    title: string;
    /** Whether each step has its caption and notes under it. */
    notes: boolean;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// Getters cost the build far less than a deserializer.
    #[wasm_bindgen(typescript_type = "PictureRequest")]
    pub type Request;

    #[wasm_bindgen(method, getter)]
    fn puzzle(this: &Request) -> String;
    #[wasm_bindgen(method, getter, js_name = allowJumps)]
    fn allow_jumps(this: &Request) -> bool;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &Request) -> String;
    #[wasm_bindgen(method, getter)]
    fn first(this: &Request) -> f64;
    #[wasm_bindgen(method, getter)]
    fn last(this: &Request) -> f64;
    #[wasm_bindgen(method, getter, js_name = stepMs)]
    fn step_ms(this: &Request) -> u32;
    #[wasm_bindgen(method, getter)]
    fn overlays(this: &Request) -> String;
    #[wasm_bindgen(method, getter)]
    fn dark(this: &Request) -> bool;
    #[wasm_bindgen(method, getter)]
    fn title(this: &Request) -> String;
    #[wasm_bindgen(method, getter)]
    fn notes(this: &Request) -> bool;
}

/// An SVG file of the puzzle in `text`.
#[wasm_bindgen]
pub fn draw_picture(text: String, request: &Request, lang: &str) -> Result<String, JsValue> {
    let lang = Lang::from_tag(lang);
    let document: Box<dyn Document> = if request.puzzle() == "statues" {
        Box::new(StatuesDocument::open(text, false, lang)?)
    } else {
        Box::new(CaptureDocument::open(text, Rules { allow_jumps: request.allow_jumps() }, lang)?)
    };
    let picture = Picture {
        kind: match request.kind().as_str() {
            "sheet" => Kind::Sheet(0),
            "animation" => Kind::Animation(request.step_ms()),
            _ => Kind::Step,
        },
        first: request.first() as usize,
        last: Some(request.last() as usize),
        overlays: Overlays::named(&request.overlays()),
        theme: if request.dark() { Theme::Dark } else { Theme::Light },
        lang,
        title: &request.title(),
        notes: request.notes(),
    };
    svg::draw(&*document, &picture).map_err(|refusal| JsError::new(&refusal.text(lang)).into())
}
