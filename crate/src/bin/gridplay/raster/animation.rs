//! Frames as a GIF. Each holds only the pixels that have changed.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::Refusal;

type Rgb = [u8; 3];

/// The place in each frame's palette that leaves a pixel as it was.
const UNCHANGED: u8 = 0;

/// A GIF that loops, from opaque pictures of one size and how many milliseconds each shows.
pub fn encode(
    pictures: impl Iterator<Item = Result<(Pixmap, u32), Refusal>>,
) -> Result<Vec<u8>, Refusal> {
    let (mut encoder, mut shown) = (None, None);
    for picture in pictures {
        let (pixmap, ms) = picture?;
        let (width, height) = (pixmap.width().try_into()?, pixmap.height().try_into()?);
        let encoder = match &mut encoder {
            Some(encoder) => encoder,
            None => {
                let encoder = encoder.insert(Encoder::new(Vec::new(), width, height, &[])?);
                encoder.set_repeat(Repeat::Infinite)?;
                encoder
            }
        };
        let (palette, indices) = index(&changes(shown.as_ref(), &pixmap));
        let frame = Frame::from_palette_pixels(width, height, indices, palette, Some(UNCHANGED));
        let delay = ms.div_ceil(10).try_into()?;
        encoder.write_frame(&Frame { delay, dispose: DisposalMethod::Keep, ..frame })?;
        shown = Some(pixmap);
    }
    Ok(encoder.map(Encoder::into_inner).transpose()?.unwrap_or_default())
}

/// Runs of pixels in reading order: their new colour if they have one, and how many they are.
fn changes(before: Option<&Pixmap>, after: &Pixmap) -> Vec<(Option<Rgb>, usize)> {
    let before = before.map_or(&[][..], |pixmap| pixmap.pixels());
    let mut runs = Vec::new();
    for (place, pixel) in after.pixels().iter().enumerate() {
        let color =
            (before.get(place) != Some(pixel)).then(|| [pixel.red(), pixel.green(), pixel.blue()]);
        match runs.last_mut() {
            Some((last, length)) if *last == color => *length += 1,
            _ => runs.push((color, 1)),
        }
    }
    runs
}

/// A palette, and each pixel's place in it. It has the commonest colours exactly. A quantiser for
/// photographs would shift a cell's colour from frame to frame, and a piece would leave a trail.
fn index(runs: &[(Option<Rgb>, usize)]) -> (Vec<u8>, Vec<u8>) {
    let mut counts = BTreeMap::<Rgb, usize>::new();
    for (color, length) in runs.iter().filter_map(|&(color, length)| Some((color?, length))) {
        *counts.entry(color).or_default() += length;
    }
    let mut palette: Vec<Rgb> = counts.keys().copied().collect();
    palette.sort_by_key(|color| Reverse(counts[color]));
    palette.truncate(u8::MAX.into());

    let nearest = |color: Rgb| {
        let distance = |other: &Rgb| -> u32 {
            color.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
        };
        let closest = (1..=u8::MAX).zip(&palette).min_by_key(|(_, other)| distance(other));
        closest.map_or(UNCHANGED, |(place, _)| place)
    };
    let places: BTreeMap<Rgb, u8> = counts.keys().map(|&color| (color, nearest(color))).collect();
    let mut indices = Vec::new();
    for (color, length) in runs {
        indices.resize(indices.len() + length, color.map_or(UNCHANGED, |color| places[&color]));
    }
    ([&[0; 3], palette.as_flattened()].concat(), indices)
}
