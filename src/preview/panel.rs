//! The devices' panels, and how a picture of some size goes on one.

use std::str::FromStr;

use super::Unreadable;
use crate::gfx::{Extent, Format, Photo, Point, Rect, Rgb565};

const LONGEST_PANEL_SIDE: i32 = 1024;
const LONGEST_PICTURE_SIDE: i32 = 8192;
/// As for `--scale`.
const LARGEST_MULTIPLE: i32 = 32;
const LARGEST_INCHES: f32 = 20.0;
const MM_AN_INCH: f32 = 25.4;

const LISTED: [(&str, Panel); 7] = [
    ("cardputer", Panel::CARDPUTER),
    ("stickc-plus", Panel::listed(135, 240, 1.14, Depth::Rgb565)),
    ("t-embed", Panel::listed(320, 170, 1.9, Depth::Rgb565)),
    ("core-s3", Panel::listed(320, 240, 2.0, Depth::Rgb565)),
    ("cyd", Panel::listed(240, 320, 2.8, Depth::Rgb565)),
    ("ssd1306", Panel::listed(128, 64, 0.96, Depth::OneBit)),
    ("playdate", Panel::listed(400, 240, 2.7, Depth::OneBit)),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Depth {
    Rgb565,
    OneBit,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Panel {
    pub size: Extent,
    depth: Depth,
    /// Its diagonal, if that is known.
    inches: Option<f32>,
}

impl Default for Panel {
    fn default() -> Self {
        Self::CARDPUTER
    }
}

impl Panel {
    pub const CARDPUTER: Self =
        Self::listed(Format::HANDHELD.width, Format::HANDHELD.height, 1.14, Depth::Rgb565);

    const fn listed(w: i32, h: i32, inches: f32, depth: Depth) -> Self {
        Self { size: Extent::new(w, h), depth, inches: Some(inches) }
    }

    /// Its size, as people write it.
    pub fn pixels(self) -> String {
        written(self.size)
    }

    /// The real width of its picture, if its pixels are square.
    pub fn millimetres(self) -> Option<f32> {
        let [w, h] = [self.size.w as f32, self.size.h as f32];
        Some(self.inches? * MM_AN_INCH * w / w.hypot(h))
    }

    /// The nearest of its colours. With one bit, that is white from half brightness on.
    pub fn reduce(self, colour: Rgb565) -> Rgb565 {
        /// How much red, green and blue count toward brightness, in thousandths (ITU-R BT.601).
        const WEIGHTS: [u32; 3] = [299, 587, 114];
        const HALF: u32 = 128 * 1000;
        let weighed = colour.rgb().into_iter().zip(WEIGHTS).map(|(it, by)| u32::from(it) * by);
        match self.depth {
            Depth::Rgb565 => colour,
            Depth::OneBit if weighed.sum::<u32>() >= HALF => Rgb565::WHITE,
            Depth::OneBit => Rgb565::BLACK,
        }
    }

    /// A picture in its colours.
    pub fn show(self, photo: &Photo) -> Photo {
        match self.depth {
            Depth::Rgb565 => photo.clone(),
            Depth::OneBit => photo.map(|colour| self.reduce(colour)),
        }
    }
}

impl FromStr for Panel {
    type Err = String;

    /// A listed name or `WxH`, either of which may go on with `,1.54in` and `,1bit`.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_ascii_lowercase();
        let mut parts = text.split(',').map(str::trim);
        let first = parts.next().unwrap_or_default();
        let named = LISTED.iter().find(|(name, _)| *name == first).map(|&(_, panel)| panel);
        let mut panel = named.or_else(|| of_size(first)).ok_or_else(|| {
            let names = LISTED.map(|(name, _)| name).join(", ");
            format!("write one of {names}, or WxH with sides from 1 to {LONGEST_PANEL_SIDE}")
        })?;
        for part in parts {
            let inches = part.strip_suffix("in").and_then(|number| number.trim().parse().ok());
            match inches.filter(|&inches| inches > 0.0 && inches <= LARGEST_INCHES) {
                Some(inches) => panel.inches = Some(inches),
                None if part == "1bit" => panel.depth = Depth::OneBit,
                None => {
                    return Err(format!(
                        "`{part}` is neither `1bit` nor a diagonal of up to {LARGEST_INCHES} \
                         inches, such as `1.54in`"
                    ));
                }
            }
        }
        Ok(panel)
    }
}

/// Panels of one size come in many diagonals, so only the Cardputer's is taken for granted.
fn of_size(text: &str) -> Option<Panel> {
    let size = parse_size(text).ok().filter(|it| it.w.max(it.h) <= LONGEST_PANEL_SIDE)?;
    let other = Panel { size, depth: Depth::Rgb565, inches: None };
    Some(if size == Panel::CARDPUTER.size { Panel::CARDPUTER } else { other })
}

/// Reads `WxH`.
pub fn parse_size(text: &str) -> Result<Extent, String> {
    let side =
        |it: &str| it.trim().parse().ok().filter(|it| (1..=LONGEST_PICTURE_SIDE).contains(it));
    let size = text.split_once(['x', 'X', '×']).and_then(|(w, h)| side(w).zip(side(h)));
    size.map(|(w, h)| Extent::new(w, h)).ok_or_else(|| {
        format!("write WxH, such as 32x32, with sides from 1 to {LONGEST_PICTURE_SIDE}")
    })
}

fn written(Extent { w, h }: Extent) -> String {
    format!("{w}x{h}")
}

/// Where a picture goes on a panel.
#[derive(Debug, Clone, Copy)]
pub struct Fit {
    pub panel: Panel,
    place: Rect,
    /// How many times it is reduced.
    times: i32,
}

impl Fit {
    /// Where no panel was asked for, a picture that does not suit the Cardputer's may choose one.
    pub fn new(size: Extent, asked_for: Option<Panel>) -> Result<Self, Unreadable> {
        let panel = asked_for.unwrap_or_default();
        let listed = LISTED.iter().find(|(_, it)| it.size == size).filter(|_| asked_for.is_none());
        Self::on(panel, size)
            .or_else(|| Self::on(listed?.1, size))
            .ok_or_else(|| Unreadable::Misfit(what_fits(panel, size)))
    }

    fn on(panel: Panel, size: Extent) -> Option<Self> {
        let whole = panel.size.bounds();
        if size.w <= whole.w && size.h <= whole.h {
            return Some(Self { panel, place: whole.centred(size.w, size.h), times: 1 });
        }
        let times = nearest_multiple(panel, size);
        (size == panel.size.times(times)).then_some(Self { panel, place: whole, times })
    }

    /// How much of the panel the picture covers.
    pub fn shown_size(self) -> Extent {
        self.place.extent()
    }

    /// The row or column of the picture that stands for this one of those that are shown. The
    /// middle of a block is clear of any grid that was drawn between the pixels.
    pub fn source_line(self, line: i32) -> i32 {
        line * self.times + (self.times - 1) / 2
    }

    /// The other way round. Most lines of an enlarged picture stand for none.
    pub fn shown_line(self, source: i32) -> Option<i32> {
        Some(source / self.times).filter(|&line| self.source_line(line) == source)
    }

    /// `colour` is asked for points of the picture.
    pub fn photo(self, colour: impl Fn(Point) -> Rgb565) -> Photo {
        self.centred(|at| colour(Point::new(self.source_line(at.x), self.source_line(at.y))))
    }

    /// `colour` is asked for points within [`Fit::shown_size`].
    pub fn centred(self, colour: impl Fn(Point) -> Rgb565) -> Photo {
        Photo::from_fn(self.panel.size, |at| match self.place.contains(at) {
            true => colour(at - self.place.origin()),
            false => Rgb565::BLACK,
        })
    }
}

fn largest_multiple(panel: Panel) -> i32 {
    LARGEST_MULTIPLE.min(LONGEST_PICTURE_SIDE / panel.size.w.max(panel.size.h))
}

fn nearest_multiple(panel: Panel, size: Extent) -> i32 {
    (size.w.saturating_add(panel.size.w / 2) / panel.size.w).clamp(2, largest_multiple(panel))
}

fn what_fits(panel: Panel, size: Extent) -> String {
    let could_be_a_panel = size.w.max(size.h) <= LONGEST_PANEL_SIDE;
    let other = could_be_a_panel.then(|| format!("; or give --device {}", written(size)));
    format!(
        "it is {}; what fits is {}, anything smaller, or a whole multiple up to {} times, such as {}{}",
        written(size),
        panel.pixels(),
        largest_multiple(panel),
        written(panel.size.times(nearest_multiple(panel, size))),
        other.unwrap_or_default(),
    )
}
