//! The pictures in `assets/shelf/`, as `docs/art.md` describes them.

use super::palette::PALETTE;
use crate::gfx::{Frame, Painting, Pen, Point, Rect, Rgb};

// What a pixel of a layer may be besides a pen.
const CLEAR: u8 = 255;
const GLASS: u8 = 254;
const SHADE: u8 = 253;
const DEEP_SHADE: u8 = 252;

/// A file of `assets/shelf/`, which `$decode` reads when it is first shown.
macro_rules! asset {
    ($decode:expr, $file:literal) => {
        std::sync::LazyLock::new(|| {
            $decode(include_bytes!(concat!("../../../assets/shelf/", $file)))
        })
    };
}
pub(super) use asset;

/// A picture in the shelf's palette, which may be clear in places or cast a shadow.
pub struct Layer(Painting);

impl Layer {
    pub fn decode(png: &[u8]) -> Self {
        Self(Painting::decode(png, |colour| match colour {
            [.., 0] => CLEAR,
            [.., 1..=127] => SHADE,
            [.., 128..=254] => DEEP_SHADE,
            [255, 0, 255, _] => GLASS,
            [red, green, blue, _] => PALETTE.paint([red, green, blue]),
        }))
    }

    /// Several pictures of one size, one below the other.
    pub fn decode_strip<const PARTS: usize>(png: &[u8]) -> [Self; PARTS] {
        Self::decode(png).0.split().map(Self)
    }

    /// Where it is when the middle of its top edge is at `top`.
    fn place(&self, top: Point) -> Point {
        top.shifted(-self.0.bounds().w / 2, 0)
    }

    /// Where a display shows through.
    pub fn glass(&self, top: Point) -> Option<Rect> {
        let at = self.place(top);
        Some(self.0.bounds_of(GLASS)?.shifted(at.x, at.y))
    }

    pub fn draw(&self, frame: &mut Frame, top: Point) {
        self.draw_lit(frame, top, 0);
    }

    /// Draws it lighter or darker by a share of each ramp.
    pub fn draw_lit(&self, frame: &mut Frame, top: Point, percent: i32) {
        let (palette, lit) = (&*PALETTE, PALETTE.shifted(percent));
        self.0.blend(frame, self.place(top), |_, under, pixel| match pixel {
            ..DEEP_SHADE => lit[usize::from(pixel)],
            DEEP_SHADE => palette.stepped(under, -2),
            SHADE => palette.stepped(under, -1),
            GLASS | CLEAR => under,
        });
    }
}

/// What a machine's display shows, in colours of its own.
pub struct Display {
    picture: Painting,
    colours: Vec<Rgb>,
}

impl Display {
    pub fn decode(png: &[u8]) -> Self {
        let mut colours = Vec::new();
        let picture = Painting::decode(png, |[red, green, blue, _]| {
            colours.push([red, green, blue]);
            (colours.len() - 1) as Pen
        });
        Self { picture, colours }
    }

    pub fn pens(&self) -> usize {
        self.colours.len()
    }

    /// Draws it in the middle of `glass`, with the pens from `first` on.
    pub fn draw(&self, frame: &mut Frame, glass: Rect, first: Pen) {
        let Rect { w, h, .. } = self.picture.bounds();
        frame.set_palette(first, &self.colours);
        self.picture.blend(frame, glass.centred(w, h).origin(), |_, _, pen| first + pen);
    }
}
