//! A script's still pictures: taking, saving and comparing them.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Write};
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageFormat, ImageResult, Pixel, RgbImage};

use super::Fault;
use crate::cabinet::Cabinet;
use crate::gfx::{Point, Rect};
use crate::host::{is_standard_stream, warn};
use crate::render::{self, Projection};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A `shot`.
    Screen,
    /// A `snap`.
    Window,
}

impl Subject {
    pub fn take(self, cabinet: &Cabinet) -> Result<RgbImage, Fault> {
        match self {
            Self::Screen => Ok(cabinet.picture().shot()),
            Self::Window => {
                Projection::of(cabinet).check_size().map_err(Fault::Refused)?;
                Ok(render::snap(cabinet))
            }
        }
    }
}

/// Opens a file of the `kind` PNG, GIF or WAV. `-` is standard output.
pub fn create(path: &Path, kind: &str) -> io::Result<Box<dyn Write>> {
    if is_standard_stream(path) {
        return Ok(Box::new(io::stdout()));
    }
    let file = File::create(path)?;
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind)) {
        warn(format_args!("{} is a {kind}, whatever its name says", path.display()));
    }
    Ok(Box::new(BufWriter::new(file)))
}

pub fn save(picture: &RgbImage, path: &Path) -> Result<(), Fault> {
    let write = || {
        let mut png = Vec::new();
        // PNG's row filters only scramble dithering: without them a picture is a fifth of the size.
        let encoder =
            PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::NoFilter);
        picture.write_with_encoder(encoder).map_err(io::Error::other)?;
        let mut out = create(path, "PNG")?;
        out.write_all(&png).and_then(|()| out.flush())
    };
    write().map_err(Fault::writing(path.display()))
}

pub fn compare(picture: &RgbImage, path: &Path) -> Result<(), Fault> {
    let name = path.display();
    let wanted =
        read(path).map_err(|cause| Fault::Refused(format!("cannot read {name}: {cause}")))?;
    let ((w, h), (wanted_w, wanted_h)) = (picture.dimensions(), wanted.dimensions());
    if (w, h) != (wanted_w, wanted_h) {
        let sizes = format!("the picture is {w}x{h}, and {name} is {wanted_w}x{wanted_h}");
        return Err(Fault::Unmet(sizes));
    }
    let differences = picture.enumerate_pixels().filter(|&(x, y, pixel)| *pixel != wanted[(x, y)]);
    let Some((x, y, first)) = differences.clone().next() else { return Ok(()) };
    let count = match differences.clone().count() {
        1 => "1 pixel differs".to_owned(),
        count => format!("{count} pixels differ"),
    };
    let places = differences.map(|(x, y, _)| Rect::at(Point::new(x as i32, y as i32), 1, 1));
    let area = places.reduce(Rect::union).unwrap_or_default();
    let hex = |pixel: &image::Rgb<u8>| -> String {
        pixel.channels().iter().map(|level| format!("{level:02x}")).collect()
    };
    Err(Fault::Unmet(format!(
        "{count} from {name}, in the {}x{} at {},{}; the first, at {x},{y}, is #{}, not #{}",
        area.w,
        area.h,
        area.x,
        area.y,
        hex(first),
        hex(&wanted[(x, y)]),
    )))
}

fn read(path: &Path) -> ImageResult<RgbImage> {
    Ok(image::load(BufReader::new(File::open(path)?), ImageFormat::Png)?.into_rgb8())
}
