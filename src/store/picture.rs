//! The picture of a kiosk's `About this exhibit`.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Limits};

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

/// The right way up, however the camera was held.
fn decode(bytes: &[u8]) -> ImageResult<DynamicImage> {
    let (mut reader, mut limits) = (ImageReader::new(Cursor::new(bytes)), Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    reader.limits(limits);
    let mut decoder = reader.with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?.thumbnail(KEPT_SIDE, KEPT_SIDE);
    picture.apply_orientation(orientation);
    Ok(picture)
}
