//! A script's still pictures: taking, saving and comparing them.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Write};
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngDecoder, PngEncoder};
use image::{DynamicImage, ImageDecoder, ImageResult, Limits, Pixel, RgbImage};

use super::{Fault, viewer};
use crate::cabinet::Cabinet;
use crate::gfx::{Point, Rect, Rgb565};
use crate::host::{feed, is_standard_stream, warn};
use crate::machines::Machine;
use crate::preview::{Options, Panel, Unreadable};
use crate::render::{self, Projection};

/// What a PNG may unpack to besides its pixels.
const MOST_EXTRA_BYTES: u64 = 16 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A `shot`.
    Screen,
    /// A `snap`.
    Window,
}

impl Subject {
    pub fn take(self, cabinet: &Cabinet) -> Result<RgbImage, Fault> {
        viewer::require_frame(cabinet)?;
        match self {
            Self::Screen => Ok(cabinet.picture().shot()),
            Self::Window => {
                Projection::of(cabinet).check_size().map_err(Fault::Refused)?;
                Ok(render::snap(cabinet))
            }
        }
    }

    /// A device's screen is compared in its panel's colours, and with any picture that suits that.
    pub fn compare(self, cabinet: &Cabinet, path: &Path) -> Result<(), Fault> {
        let (mut taken, picture) = (self.take(cabinet)?, cabinet.picture());
        let handheld = (picture.machine() == Some(Machine::Handheld)).then_some(Panel::CARDPUTER);
        let panel = picture.viewer().map(|viewer| viewer.panel()).or(handheld);
        let Some(panel) = panel.filter(|_| self == Self::Screen) else {
            return compare(&taken, &read_exactly(path, taken.dimensions())?, path);
        };
        taken.pixels_mut().for_each(|it| it.0 = panel.reduce(Rgb565::from_rgb(it.0)).rgb());
        compare(&taken, &read_for_panel(path, panel)?, path)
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

fn png_bytes(picture: &RgbImage) -> io::Result<Vec<u8>> {
    let mut png = Vec::new();
    // PNG's row filters only scramble dithering: without them a picture is a fifth of the size.
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::NoFilter);
    picture.write_with_encoder(encoder).map_err(io::Error::other)?;
    Ok(png)
}

pub fn save(picture: &RgbImage, path: &Path) -> Result<(), Fault> {
    let write = || {
        let (png, mut out) = (png_bytes(picture)?, create(path, "PNG")?);
        out.write_all(&png).and_then(|()| out.flush())
    };
    write().map_err(Fault::writing(path.display()))
}

/// The two are of one size.
fn compare(picture: &RgbImage, wanted: &RgbImage, path: &Path) -> Result<(), Fault> {
    let name = path.display();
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

fn unreadable(path: &Path, cause: impl Display) -> Fault {
    Fault::Refused(format!("cannot read {}: {cause}", path.display()))
}

fn read_for_panel(path: &Path, panel: Panel) -> Result<RgbImage, Fault> {
    let options = Options { panel: Some(panel), ..Options::default() };
    let slides = feed::read(path, &options).map_err(|cause| match cause.downcast_ref() {
        Some(Unreadable::Misfit(why)) => Fault::Unmet(format!("{}: {why}", path.display())),
        _ => unreadable(path, cause),
    })?;
    let first = slides.iter().flat_map(|slide| slide.frames.iter()).next();
    let first = first.ok_or_else(|| unreadable(path, Unreadable::NoArray))?;
    Ok(panel.show(&first.photo).to_image())
}

/// No room is made for the pixels of a PNG of another size.
fn read_exactly(path: &Path, (w, h): (u32, u32)) -> Result<RgbImage, Fault> {
    let open = || -> ImageResult<_> {
        let mut limits = Limits::default();
        limits.max_alloc = Some(MOST_EXTRA_BYTES);
        PngDecoder::with_limits(BufReader::new(File::open(path)?), limits)
    };
    let decoder = open().map_err(|cause| unreadable(path, cause))?;
    let (wanted_w, wanted_h) = decoder.dimensions();
    if (w, h) != (wanted_w, wanted_h) {
        let name = path.display();
        let sizes = format!("the picture is {w}x{h}, and {name} is {wanted_w}x{wanted_h}");
        return Err(Fault::Unmet(sizes));
    }
    Ok(DynamicImage::from_decoder(decoder).map_err(|cause| unreadable(path, cause))?.into_rgb8())
}
