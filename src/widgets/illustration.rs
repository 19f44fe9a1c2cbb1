//! An operator's picture, in the pens that the cabinet has to spare.

use super::palette::{dimmed, dimmed_pen};
use super::surface::Surface;
use crate::gfx::{Pen, Rect, Rgb, Sprite};

#[derive(Debug, PartialEq)]
pub struct Illustration {
    colours: Vec<Rgb>,
    /// Dither cannot be scaled, so there are several, from the smallest up.
    sizes: Vec<Sprite>,
}

/// Each of these has a dimmed copy beside it.
fn spare_pen(colour: usize) -> Pen {
    (if colour < 32 { 64 + colour } else { 96 + colour }) as Pen
}

impl Illustration {
    /// As large as fits these sides, in its own shape.
    #[cfg(feature = "desktop")]
    pub fn within(picture: &image::RgbaImage, width: u32, height: u32) -> image::RgbaImage {
        use crate::gfx::Extent;
        let size = Extent::from(picture.dimensions()).fitted(Extent::from((width, height)));
        image::imageops::thumbnail(picture, size.w.max(1) as u32, size.h.max(1) as u32)
    }

    #[cfg(feature = "desktop")]
    pub fn new(picture: &image::RgbaImage) -> Self {
        use image::imageops;
        const COLOURS: usize = 64;
        const HEIGHTS: [u32; 6] = [48, 80, 120, 168, 220, 280];
        /// The palette is learnt from one pixel in this many.
        const SAMPLING: i32 = 3;
        // Whatever is clear shows the white of a page.
        let shrunk = |height: u32| {
            let small = Self::within(picture, 2 * height, height);
            let mut page =
                image::RgbaImage::from_pixel(small.width(), small.height(), [u8::MAX; 4].into());
            imageops::overlay(&mut page, &small, 0, 0);
            page
        };
        let pages = HEIGHTS.map(shrunk);
        let palette = color_quant::NeuQuant::new(SAMPLING, COLOURS, &pages[HEIGHTS.len() - 1]);
        let sprite = |mut page: image::RgbaImage| {
            if page.width() > 1 && page.height() > 1 {
                imageops::dither(&mut page, &palette);
            }
            Sprite::from_fn(page.width() as i32, page.height() as i32, |at| {
                Some(spare_pen(palette.index_of(&page[(at.x as u32, at.y as u32)].0)))
            })
        };
        Self {
            colours: palette.color_map_rgb().as_chunks().0.to_vec(),
            sizes: pages.map(sprite).into(),
        }
    }

    /// The largest that is at most half as tall as the page is wide.
    fn sprite(&self, width: i32) -> &Sprite {
        let fits = |it: &&Sprite| it.width() < width && 2 * it.height() <= width;
        self.sizes.iter().rfind(fits).unwrap_or(&self.sizes[0])
    }

    /// With its frame.
    pub(super) fn height(&self, width: i32) -> i32 {
        self.sprite(width).height() + 2
    }

    pub(super) fn present(&self, surface: &mut Surface, strip: Rect) {
        let sprite = self.sprite(strip.w);
        let place = strip.centred(sprite.width(), sprite.height());
        surface.outline(place.inset(-1, -1), super::BRONZE);
        surface.draw(|frame| {
            for (pen, &colour) in (0..).map(spare_pen).zip(&self.colours) {
                frame.set_palette(pen, &[colour]);
                frame.set_palette(dimmed_pen(pen), &[dimmed(colour)]);
            }
            frame.blit(sprite, place.origin());
        });
    }
}
