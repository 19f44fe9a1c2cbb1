//! The picture of a kiosk's `About this exhibit`.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageResult, Limits, RgbaImage};

use super::folder::Folder;
use super::text::TextFile;
use crate::widgets::Illustration;
use crate::words::{Trouble, message};

/// In bytes.
const LARGEST_FILE: usize = 16 << 20;
/// In pixels.
const LONGEST_SIDE: u32 = 6000;
/// No page shows it larger than this.
const KEPT_SIDE: u32 = 560;

pub fn read(folder: &mut Folder, name: &str) -> Option<Illustration> {
    let (cause, why) = match folder.peek::<TextFile<LARGEST_FILE>>(name) {
        Ok(Some(TextFile(bytes))) => match decode(&bytes) {
            Ok(picture) => return Some(Illustration::new(&picture)),
            Err(error) => (
                message!("file-unreadable"),
                format!(
                    "it must be a PNG or JPEG of at most {LONGEST_SIDE} pixels a side ({error})"
                ),
            ),
        },
        Ok(None) => (message!("file-missing"), "there is no such file".to_owned()),
        Err(error) => (message!("file-unreadable"), error.to_string()),
    };
    folder.warn(Trouble::in_file(
        cause,
        name,
        format_args!("The picture {name} is left out: {why}."),
    ));
    None
}

/// The decoders are named, since `ImageReader` would bring a second copy of each: 0.2 MB.
fn decode(bytes: &[u8]) -> ImageResult<RgbaImage> {
    match image::guess_format(bytes)? {
        ImageFormat::Png => upright(PngDecoder::new(Cursor::new(bytes))?),
        _ => upright(JpegDecoder::new(Cursor::new(bytes))?),
    }
}

/// The right way up, however the camera was held.
fn upright(mut decoder: impl ImageDecoder) -> ImageResult<RgbaImage> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    decoder.set_limits(limits)?;
    let orientation = decoder.orientation()?;
    let whole = DynamicImage::from_decoder(decoder)?.into_rgba8();
    let mut picture = DynamicImage::from(Illustration::within(&whole, KEPT_SIDE, KEPT_SIDE));
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}
