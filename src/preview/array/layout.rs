//! How an array's numbers make pixels.

use std::rc::Rc;

use super::scan::{Declared, Descriptor, Element};
use super::size_of_sides;
use crate::gfx::{Extent, Point, Rgb565};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Rgb565,
    /// `0xRRGGBB` in one number.
    Rgb888,
    HighByteFirst,
    LowByteFirst,
    /// The low byte, the high byte and the opacity.
    WithAlpha,
    /// All the colours with their low bytes first, and then all the opacities.
    ThenAlphas,
    /// Blue, green and red, and a byte that means nothing if there are four.
    Bgr {
        bytes: usize,
    },
    Bgra,
    /// Eight pixels to a byte. Each row begins with a new byte.
    Bits {
        is_leftmost_high: bool,
    },
}

impl Encoding {
    /// By the end of the name that LVGL 8 or 9 has for it.
    fn of_lvgl(name: &str) -> Option<Self> {
        Some(match name.trim_start_matches("LV_COLOR_FORMAT_").trim_start_matches("LV_IMG_CF_") {
            "RGB565" | "TRUE_COLOR" | "TRUE_COLOR_CHROMA_KEYED" => Self::LowByteFirst,
            "RGB565_SWAPPED" => Self::HighByteFirst,
            "TRUE_COLOR_ALPHA" | "ARGB8565" => Self::WithAlpha,
            "RGB565A8" => Self::ThenAlphas,
            "RGB888" => Self::Bgr { bytes: 3 },
            "XRGB8888" => Self::Bgr { bytes: 4 },
            "ARGB8888" => Self::Bgra,
            _ => return None,
        })
    }

    /// How many numbers so many pixels of a row take.
    const fn length(self, pixels: usize) -> usize {
        match self {
            Self::Rgb565 | Self::Rgb888 => pixels,
            Self::HighByteFirst | Self::LowByteFirst | Self::ThenAlphas => 2 * pixels,
            Self::WithAlpha => 3 * pixels,
            Self::Bgr { bytes } => bytes * pixels,
            Self::Bgra => 4 * pixels,
            Self::Bits { .. } => pixels.div_ceil(8),
        }
    }
}

/// One is made only for a count of numbers that holds every pixel.
#[derive(Debug, Clone, Copy)]
pub struct Layout {
    encoding: Encoding,
    /// The numbers from one row to the next.
    stride: usize,
}

impl Layout {
    /// The way in which `count` of an array's numbers make a picture of this size, if there is one.
    pub(super) fn of_count(array: &Declared, size: Extent, count: usize) -> Option<Self> {
        // XBM, which U8g2 draws, names its array so.
        let is_leftmost_high = !array.name.ends_with("_bits");
        let encodings: &[_] = match array.element {
            Element::Byte => &[Encoding::HighByteFirst, Encoding::Bits { is_leftmost_high }],
            Element::Word => &[Encoding::Rgb565],
            Element::Long => &[Encoding::Rgb888],
        };
        let layout =
            |&encoding: &Encoding| Self { encoding, stride: encoding.length(size.w as usize) };
        encodings.iter().map(layout).find(|layout| layout.count(size) == count as u64)
    }

    /// An error goes on from the array's name.
    pub(super) fn of_lvgl(descriptor: &Descriptor, count: usize) -> Result<(Extent, Self), String> {
        let &Descriptor { w, h, stride, format, is_compressed, .. } = descriptor;
        if is_compressed {
            return Err("is compressed: convert it without compression".to_owned());
        }
        let encoding = Encoding::of_lvgl(format)
            .ok_or_else(|| format!("is in {format:.48}: convert it to RGB565"))?;
        let size = size_of_sides(w, h).ok_or_else(|| format!("cannot be {w}x{h}"))?;
        let layout = Self { encoding, stride: encoding.length(w as usize).max(stride as usize) };
        match layout.count(size) {
            needed if needed == count as u64 => Ok((size, layout)),
            needed => Err(format!("has {count} bytes, and {w}x{h} in its format takes {needed}")),
        }
    }

    fn count(self, size: Extent) -> u64 {
        let alphas = if self.encoding == Encoding::ThenAlphas { self.stride / 2 } else { 0 };
        (self.stride as u64 + alphas as u64) * size.h as u64
    }
}

/// A picture that is still in its array.
pub struct Pixels {
    values: Rc<[u32]>,
    start: usize,
    size: Extent,
    layout: Layout,
}

impl Pixels {
    pub(super) fn new(values: Rc<[u32]>, start: usize, size: Extent, layout: Layout) -> Self {
        Self { values, start, size, layout }
    }

    pub fn size(&self) -> Extent {
        self.size
    }

    /// `at` has to be in the picture.
    pub fn at(&self, at: Point) -> Rgb565 {
        let (Layout { encoding, stride }, x, y) = (self.layout, at.x as usize, at.y as usize);
        let values = &self.values[self.start..];
        let row = &values[y * stride..];
        let value = |place: usize| row[encoding.length(x) + place];
        let byte = |place| value(place) as u8;
        let low_first = || Rgb565(u16::from_le_bytes([byte(0), byte(1)]));
        let faded = |alpha: u8| {
            let [red, green, blue] = low_first().rgb();
            Rgb565::on_black([red, green, blue, alpha])
        };
        match encoding {
            Encoding::Rgb565 => Rgb565(value(0) as u16),
            Encoding::Rgb888 => Rgb565::from_rgb(crate::gfx::rgb(value(0))),
            Encoding::HighByteFirst => Rgb565(u16::from_be_bytes([byte(0), byte(1)])),
            Encoding::LowByteFirst => low_first(),
            Encoding::WithAlpha => faded(byte(2)),
            Encoding::ThenAlphas => {
                faded(values[stride * self.size.h as usize + y * (stride / 2) + x] as u8)
            }
            Encoding::Bgr { .. } => Rgb565::from_rgb([byte(2), byte(1), byte(0)]),
            Encoding::Bgra => Rgb565::on_black([byte(2), byte(1), byte(0), byte(3)]),
            Encoding::Bits { is_leftmost_high } => {
                let bit = if is_leftmost_high { 7 - x % 8 } else { x % 8 };
                if row[x / 8] >> bit & 1 == 1 { Rgb565::WHITE } else { Rgb565::BLACK }
            }
        }
    }
}
