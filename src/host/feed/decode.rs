//! From a PNG, or a raw frame, to what the panel would show.

use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder};

use crate::choice::choice;
use crate::gfx::{Extent, Photo, Point, Rect, Rgb565};

const SIGNATURE: &[u8] = b"\x89PNG";
const PANEL: Rect = Photo::FORMAT.bounds();
pub const FRAME_BYTES: usize = PANEL.area() as usize * size_of::<u16>();
/// As for `--scale`.
const LARGEST_MULTIPLE: i32 = 32;
const MOST_MEGABYTES: usize = 128;

choice! {
    /// Which of a pixel's two bytes comes first.
    pub enum ByteOrder {
        Big = "big",
        Little = "little",
    }
}

/// `bytes` are one frame's.
pub fn raw(bytes: &[u8], order: ByteOrder) -> Photo {
    let (pixels, _) = bytes.as_chunks();
    let bits = match order {
        ByteOrder::Big => u16::from_be_bytes,
        ByteOrder::Little => u16::from_le_bytes,
    };
    Photo::from_fn(|at| Rgb565(bits(pixels[(at.y * PANEL.w + at.x) as usize])))
}

pub fn png(source: impl Read) -> Result<Photo> {
    let (mut bytes, most) = (Vec::new(), MOST_MEGABYTES << 20);
    source.take(most as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= most, "a PNG has at most {MOST_MEGABYTES} MB");
    // An empty file is one that an editor has only begun to write.
    let is_png = bytes.iter().zip(SIGNATURE).all(|(byte, wanted)| byte == wanted);
    ensure!(is_png, "it is not a PNG");
    const DAMAGED: &str = "it is not a whole PNG";
    let decoder = PngDecoder::new(Cursor::new(bytes)).ok().context(DAMAGED)?;
    let (place, times) = fit(decoder.dimensions().into())?;
    let image = DynamicImage::from_decoder(decoder).ok().context(DAMAGED)?.into_rgba8();
    Ok(Photo::from_fn(|at| {
        if !place.contains(at) {
            return Rgb565::default();
        }
        // The middle of a block is clear of any grid that was drawn between the pixels.
        let Point { x, y } = at - place.origin();
        let [x, y] = [x, y].map(|line| (line * times + (times - 1) / 2) as u32);
        let [colour @ .., alpha] = image[(x, y)].0;
        let on_black = |level| (u16::from(level) * u16::from(alpha) / 255) as u8;
        Rgb565::from_rgb(colour.map(on_black))
    }))
}

/// Where a picture goes on the panel, and how many times it is reduced.
fn fit(size @ Extent { w, h }: Extent) -> Result<(Rect, i32)> {
    if w <= PANEL.w && h <= PANEL.h {
        return Ok((PANEL.centred(w, h), 1));
    }
    let times = (w.saturating_add(PANEL.w / 2) / PANEL.w).clamp(2, LARGEST_MULTIPLE);
    let nearest = PANEL.extent().times(times);
    ensure!(
        size == nearest,
        "it is {w}x{h}; what fits is {}x{}, anything smaller, or a whole multiple up to \
         {LARGEST_MULTIPLE} times, such as {}x{}",
        PANEL.w,
        PANEL.h,
        nearest.w,
        nearest.h,
    );
    Ok((PANEL, times))
}
