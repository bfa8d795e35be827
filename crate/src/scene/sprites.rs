//! The drawings, as SVG paths in a box 100 units square.

use super::Color::{self, Anna, Blue, Gold, Ink, Maria, Red, Shade, Shine, Skin, Statue};

/// Paths, bottom first, each with its colour and the width of its pen, or 0 to fill.
pub type Sprite = &'static [(&'static str, Color, u8)];

/// A path and its pen, in whatever colour is wanted.
pub type Symbol = (&'static str, u8);

const DRESS: &str = "M50 46C35 46 28 68 23 86Q50 96 77 86C72 68 65 46 50 46z";
const FACE: &str = "M33 35q10-2 17-11q7 9 17 11a17 17 0 0 1-34 0z";
const EYES: &str = "M43 38v2M57 38v2";

pub const MARIA: Sprite = &[
    (DRESS, Maria, 0),
    ("M29 32a21 21 0 0 1 42 0a21 21 0 0 1-42 0z", Ink, 0),
    ("M27 19v1M73 19v1", Ink, 17),
    (FACE, Skin, 0),
    (EYES, Ink, 4),
    ("M41 82V66l9 10 9-10v16", Shine, 5),
];

pub const ANNA: Sprite = &[
    ("M28 32a22 22 0 0 1 44 0l4 27q-26 8-52 0z", Gold, 0),
    ("M64 64l19-9 3-15", Skin, 8),
    (DRESS, Anna, 0),
    (FACE, Skin, 0),
    (EYES, Ink, 4),
    ("M42 83l8-18 8 18M45 78h10", Shine, 5),
];

const BUST: &str = "M27 90v-9h12v-9L24 60q2-11 19-14v-4q-7-5-7-16a14 15 0 0 1 28 0q0 11-7 16v4\
                    q17 3 19 14L61 72v9h12v9z";

pub const STATUE: Sprite = &[
    (BUST, Shade, 6),
    (BUST, Statue, 0),
    ("M39 72h22M39 81h22M42 27h4M54 27h4M50 29v6M34 52q14 12 30 12", Shade, 3),
];

const DISC: &str = "M14 50a36 36 0 0 1 72 0a36 36 0 0 1-72 0z";
const TILE: &str = "M28 17h44q11 0 11 11v44q0 11-11 11H28q-11 0-11-11V28q0-11 11-11z";
const RING: &str = "M31 50a19 19 0 0 1 38 0a19 19 0 0 1-38 0z";

pub const RED: Sprite = &[(DISC, Ink, 4), (DISC, Red, 0), (RING, Shine, 5)];
pub const BLUE: Sprite = &[(TILE, Ink, 4), (TILE, Blue, 0), (DIAMOND.0, Shine, 5)];

pub const BADGE: Sprite = &[(DISC, Maria, 0)];
pub const WAIT: Sprite = &[(DISC, Shine, 10), (DISC, Maria, 0), ("M39 37v26M61 37v26", Shine, 11)];

pub const ARROWHEAD: &str = "M10 33l30 17-30 17z";
pub const CIRCLE: Symbol = ("M6 50a44 44 0 0 1 88 0a44 44 0 0 1-88 0z", 9);
pub const CROSS: Symbol = ("M32 32l36 36M68 32L32 68", 10);
pub const DIAMOND: Symbol = ("M50 30l20 20-20 20-20-20z", 9);
pub const DOT: Symbol = ("M36 50a14 14 0 0 1 28 0a14 14 0 0 1-28 0z", 0);
pub const LOOP: Symbol = (RING, 8);
pub const OUTLINE: Symbol = ("M4 4h92v92H4z", 7);
