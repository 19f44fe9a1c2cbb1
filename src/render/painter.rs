//! Enlarges the two pictures into true colour, a changed part at a time.

use super::Projection;
use super::plane::{Plane, within};
use crate::cabinet::Frames;
use crate::gfx::{Rect, Rgb};
use crate::settings::Filter;

/// A pixel in SDL's `ARGB8888`.
pub type Pixel = [u8; 4];

pub fn opaque([red, green, blue]: Rgb) -> Pixel {
    u32::from_be_bytes([255, red, green, blue]).to_ne_bytes()
}

pub fn rgb(pixel: Pixel) -> Rgb {
    let [_, rgb @ ..] = u32::from_ne_bytes(pixel).to_be_bytes();
    rgb
}

pub struct Painter {
    room: Plane,
    screen: Plane,
    cabinet: Plane,
}

impl Painter {
    fn new(frames: &Frames, projection: &Projection) -> Self {
        Self {
            room: Plane::new(&frames.room, &projection.room, Filter::None),
            screen: Plane::new(&frames.screen, &projection.screen, projection.filter),
            cabinet: Plane::new(&frames.cabinet, &projection.cabinet, Filter::None),
        }
    }

    /// Gives the next frames to a window's painter, which is `None` while nothing there is known.
    /// Also gives the parts that are to be painted.
    pub fn follow<'a>(
        kept: &'a mut Option<Self>,
        frames: &Frames,
        projection: &Projection,
    ) -> (&'a Self, Vec<Rect>) {
        match kept {
            Some(painter) => {
                let parts = painter.update(frames, projection);
                (painter, parts)
            }
            None => (kept.insert(Self::new(frames, projection)), vec![projection.upright.window()]),
        }
    }

    /// Takes the next frames, and gives the parts of the window that they change.
    fn update(&mut self, frames: &Frames, projection: &Projection) -> Vec<Rect> {
        let mut parts = self.screen.update(&frames.screen, &projection.screen, projection.filter);
        parts.extend(self.cabinet.update(&frames.cabinet, &projection.cabinet, Filter::None));
        parts.extend(self.room.update(&frames.room, &projection.room, Filter::None));
        let window = projection.upright.window();
        if parts.contains(&window) { vec![window] } else { parts }
    }

    /// Paints a part of the window. `bytes` starts at its corner, and has rows `pitch` apart.
    pub fn paint(&self, part: Rect, bytes: &mut [u8], pitch: usize) {
        let screen = &self.screen;
        let [columns, rows] = [part.x..part.right(), part.y..part.bottom()];
        let across: Vec<_> = within(&screen.across, columns.clone()).collect();
        let dots: Vec<_> = within(&self.cabinet.across, columns).collect();
        let mut game = vec![Pixel::default(); part.w as usize];
        let mut line = game.clone();
        for (band, down) in within(&screen.down, rows) {
            for (columns, across) in &across {
                game[columns.clone()].fill(screen.colour(across, down));
            }
            let is_game = !down.is_empty();
            let grains: Vec<_> = within(&self.room.across, part.x..part.right()).collect();
            for row in band.clone() {
                let y = part.y + row as i32;
                line.copy_from_slice(&game);
                for (_, down) in within(&self.room.down, y..y + 1) {
                    for &down in down.first() {
                        self.room.overlay(&mut line, &grains, down);
                    }
                }
                for (columns, _) in across.iter().filter(|run| is_game && !run.1.is_empty()) {
                    line[columns.clone()].copy_from_slice(&game[columns.clone()]);
                }
                for (_, down) in within(&self.cabinet.down, y..y + 1) {
                    for &down in down.first() {
                        self.cabinet.overlay(&mut line, &dots, down);
                    }
                }
                bytes[row * pitch..][..size_of_val(&line[..])].copy_from_slice(line.as_flattened());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::cabinet::Arrangement;
    use crate::gfx::{Extent, Format, Frame, Pen, Point};
    use crate::settings::Rotation;
    use crate::widgets::{CLEAR, SHADE, dimmed};

    const SMALL: Format = Format { width: 20, height: 8, pixel_height: 2 };
    const PALETTE: [Rgb; 4] = [[0, 0, 0], [255, 255, 255], [170, 85, 3], [102, 136, 187]];

    /// The screen at `game` on a display, with dots of two pixels.
    fn arranged(game: Rect, w: i32, h: i32) -> Arrangement {
        Arrangement { display: Extent::new(w, h), game, dot: 2, ..Arrangement::bare(SMALL) }
    }

    fn upright(arrangement: Arrangement) -> Projection {
        Projection::new(arrangement, Point::default(), 1, Rotation::Upright, Filter::None)
    }

    fn blank(arrangement: Arrangement) -> Frames {
        let [screen, mut cabinet] = [SMALL, arrangement.format()].map(|format| {
            let mut frame = Frame::new(format);
            frame.set_palette(0, &PALETTE);
            frame
        });
        cabinet.fill(cabinet.bounds(), CLEAR);
        Frames { room: Frame::new(arrangement.format()), screen, cabinet }
    }

    fn paint_parts(painter: &Painter, parts: &[Rect], window: &mut [Pixel], width: i32) {
        for &part in parts {
            let corner = &mut window[(part.y * width + part.x) as usize..];
            painter.paint(part, corner.as_flattened_mut(), 4 * width as usize);
        }
    }

    fn painted(frames: &Frames, projection: &Projection) -> Vec<Pixel> {
        let all = projection.upright.window();
        let mut window = vec![[7; 4]; all.area() as usize];
        paint_parts(&Painter::new(frames, projection), &[all], &mut window, all.w);
        window
    }

    #[test]
    fn at_a_whole_scale_each_pixel_is_a_block_of_its_own_colour_on_black() {
        let arrangement = arranged(Rect::new(3, 7, 60, 48), 67, 67);
        let (mut frames, pen) =
            (blank(arrangement), |at: Point| (1 + (at.x + 2 * at.y) % 3) as Pen);
        frames.screen.repaint(SMALL.bounds(), |at, _| pen(at));
        for &rotation in Rotation::ALL {
            let projection =
                Projection::new(arrangement, Point::default(), 1, rotation, Filter::None);
            for (index, pixel) in (0..).zip(painted(&frames, &projection)) {
                let under = arrangement
                    .on_screen(projection.upright.locate(Point::new(index % 67, index / 67)));
                let pen = if SMALL.bounds().contains(under) { pen(under) } else { 0 };
                assert_eq!(pixel, opaque(PALETTE[usize::from(pen)]));
            }
        }
    }

    #[test]
    fn the_cabinets_dots_cover_the_game_or_dim_it_or_let_it_through() {
        let arrangement = arranged(Rect::new(0, 0, 20, 16), 20, 16);
        let mut frames = blank(arrangement);
        frames.screen.fill(SMALL.bounds(), 1);
        frames.cabinet.plot(Point::new(0, 0), 2);
        frames.cabinet.plot(Point::new(1, 0), SHADE);
        let expected = [PALETTE[2], PALETTE[2], dimmed(PALETTE[1]), dimmed(PALETTE[1]), PALETTE[1]];
        assert_eq!(painted(&frames, &upright(arrangement))[20..25], expected.map(opaque));
    }

    #[test]
    fn fit_gives_every_row_the_same_light_whether_it_enlarges_or_shrinks() {
        for height in [7, 15, 27, 43] {
            let arrangement = arranged(Rect::new(30, 0, 41, height), 101, height);
            for y in 0..SMALL.height {
                let mut frames = blank(arrangement);
                frames.screen.fill(Rect::new(0, y, SMALL.width, 1), 1);
                let window = painted(&frames, &upright(arrangement));
                let middle = window.iter().skip(50).step_by(101);
                let light: f32 = middle.map(|pixel| (f32::from(pixel[1]) / 255.0).powi(2)).sum();
                assert!((light - height as f32 / 8.0).abs() < 0.02, "row {y} of {height}: {light}");
            }
        }
    }

    #[test]
    fn only_what_changed_is_painted() {
        let arrangement = arranged(Rect::new(0, 0, 60, 48), 60, 48);
        let (mut frames, projection) = (blank(arrangement), upright(arrangement));
        let mut painter = Painter::new(&frames, &projection);
        assert_eq!(painter.update(&frames, &projection), []);
        frames.screen.fill(Rect::new(2, 1, 3, 2), 1);
        frames.cabinet.plot(Point::new(29, 23), 2);
        let parts = painter.update(&frames, &projection);
        assert_eq!(parts, [Rect::new(6, 6, 9, 12), Rect::new(58, 46, 2, 2)]);
        frames.screen.set_palette(1, &[[1, 2, 3]]);
        assert_eq!(painter.update(&frames, &projection), [Rect::new(0, 0, 60, 48)]);
    }

    #[test]
    fn painting_the_changes_equals_painting_afresh() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for round in 0..240 {
            let (rotation, filter) =
                (Rotation::ALL[round % 4], Filter::ALL[round % Filter::ALL.len()]);
            let [w, h, across, down] = [(); 4].map(|()| rng.random_range(1..90));
            let arrangement = Arrangement {
                view: if rng.random() { SMALL.bounds() } else { Rect::new(3, 1, 11, 5) },
                ..arranged(Rect::new(0, 0, w, h).centred(across.min(w), down.min(h)), w, h)
            };
            let drift = Point::new(rng.random_range(-2..=2), rng.random_range(-2..=2));
            let projection = Projection::new(arrangement, drift, 1, rotation, filter);
            let mut frames = blank(arrangement);
            let mut painter = Painter::new(&frames, &projection);
            let mut window = painted(&frames, &projection);
            for (pen, dot) in [(1, 2), (2, SHADE), (3, CLEAR)] {
                let patch = Rect::new(rng.random_range(0..20), rng.random_range(0..8), 3, 2);
                frames.screen.fill(patch, pen);
                frames.cabinet.fill(patch.times(2), dot);
                let parts = painter.update(&frames, &projection);
                paint_parts(&painter, &parts, &mut window, projection.upright.window().w);
                assert_eq!(window, painted(&frames, &projection), "{arrangement:?}");
            }
        }
    }
}
