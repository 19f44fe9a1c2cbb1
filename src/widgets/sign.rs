//! A sign that can be read across a room: gold letters on the shelf's evening sky, between lamps.

use std::cell::RefCell;

use super::palette::{BRONZE, EMBER, GLOW, LAMP, NIGHT, SHADOW, TEXT, TIMBER};
use super::scenery;
use super::surface::{Fonts, Surface};
use crate::gfx::{Format, Frame, Pen, Point, Rect, Sprite, TONES_PER_PEN, dither};

/// How many of the sky's pens follow [`NIGHT`], down to the glow on the horizon.
const SKY_STEPS: i32 = 6;
/// From the top of a letter to its foot.
const GOLD: [Pen; 4] = [GLOW, LAMP, LAMP, EMBER];
/// In dots.
const BULB: i32 = 5;
const BULB_PITCH: i32 = 20;
const PADDING: i32 = 10;
/// A lower sign has no beams.
const LOWEST_WITH_BEAMS: i32 = 56;

#[derive(Default)]
pub struct Sign {
    /// The last text and its room, with the letters that were cut for them.
    letters: RefCell<Option<(String, Rect, Sprite)>>,
}

impl Sign {
    /// The lamps move on by one with each `beat`, and without one they all burn.
    pub fn present(&self, surface: &mut Surface, rect: Rect, text: &str, beat: Option<u64>) {
        scenery::board(surface, rect);
        let mut sky = rect.inset(scenery::RIM, scenery::RIM);
        if rect.h >= LOWEST_WITH_BEAMS {
            for beam in
                [sky.take_top(scenery::beam_height()), sky.take_bottom(scenery::beam_height())]
            {
                scenery::beam(surface, &mut { beam });
                bulbs(surface, beam, beat);
            }
        }
        surface.draw(|frame| frame.repaint(sky, |at, _| evening(at - sky.origin(), sky.h)));
        let room = sky.inset(PADDING, 0);
        let natural = Fonts::USUAL.title.width(text);
        surface.note_fit(text, natural <= room.w);
        if natural * room.h / Fonts::USUAL.title.height() < room.w * 3 / 4 {
            scenery::headframe(surface, sky);
        }
        surface.draw(|frame| {
            let mut letters = self.letters.borrow_mut();
            letters.take_if(|(known, place, _)| known != text || *place != room);
            let (.., sprite) =
                letters.get_or_insert_with(|| (text.to_owned(), room, cut(text, room)));
            frame.blit(sprite, room.centred(sprite.width(), sprite.height()).origin());
        });
        surface.notice = Some(rect);
    }
}

fn evening(at: Point, height: i32) -> Pen {
    let is_star = at.y < height / 2 && (at.x * at.x * 7 + at.x * at.y * 13 + at.y * 101) % 397 == 5;
    // The glow keeps close to the horizon, so that the gold stands against the dark.
    let tone = SKY_STEPS * TONES_PER_PEN * at.y * at.y / (height * height);
    if is_star { TEXT } else { NIGHT + dither(tone, at) as Pen }
}

fn bulbs(surface: &mut Surface, beam: Rect, beat: Option<u64>) {
    const GROUP: u64 = 3;
    let row = beam.inset(BULB_PITCH, 0);
    let count = (row.w / BULB_PITCH).max(0) as usize;
    for place in 0..count {
        let bulb = row.column(place, count).centred(BULB, BULB);
        let is_lit = beat.is_none_or(|beat| place as u64 % GROUP != beat % GROUP);
        surface.lozenge(bulb.inset(-1, -1), if is_lit { BRONZE } else { TIMBER[0] });
        surface.lozenge(bulb, if is_lit { LAMP } else { BRONZE });
        surface.fill(bulb.inset(1, 1), if is_lit { TEXT } else { BRONZE });
    }
}

/// Which dots the title font covers, when it is enlarged with its steps smoothed away.
fn enlarged(text: &str, scale: f32, margin: i32) -> Frame {
    const COVERED: f32 = 0.44;
    let font = Fonts::USUAL.title;
    let blank = |width, height| Frame::new(Format { width, height, pixel_height: 1 });
    let mut small = blank(font.width(text).max(1), font.height());
    font.draw(&mut small, Point::default(), text, 1);
    let grown = |side: i32| (side as f32 * scale) as i32 + 2 * margin;
    let mut large = blank(grown(small.bounds().w), grown(small.bounds().h));
    large.repaint(large.bounds(), |at, _| {
        let [x, y] = [at.x, at.y].map(|it| ((it - margin) as f32 + 0.5) / scale - 0.5);
        let corner = Point::new(x.floor() as i32, y.floor() as i32);
        let share = |(dx, dy): (i32, i32)| {
            let near = corner.shifted(dx, dy);
            let weight = (1.0 - (near.x as f32 - x).abs()) * (1.0 - (near.y as f32 - y).abs());
            if is_inked(&small, near) { weight } else { 0.0 }
        };
        Pen::from([(0, 0), (1, 0), (0, 1), (1, 1)].map(share).iter().sum::<f32>() >= COVERED)
    });
    large
}

fn is_inked(mask: &Frame, at: Point) -> bool {
    mask.bounds().contains(at) && mask.pens()[(at.y * mask.bounds().w + at.x) as usize] != 0
}

/// Letters as large as the room allows: lit from above, with a side in shade and a black edge.
fn cut(text: &str, room: Rect) -> Sprite {
    let font = Fonts::USUAL.title;
    let fitting =
        (room.w as f32 / font.width(text) as f32).min(room.h as f32 / font.height() as f32);
    let scale = ((fitting * 4.0).floor() / 4.0).max(1.0);
    let depth = scale as i32;
    let mask = enlarged(text, scale, depth + 1);
    let is_face = |at: Point| is_inked(&mask, at);
    let is_solid = |at: Point| (0..=depth).any(|back| is_face(at.shifted(-back / 2, -back)));
    let Rect { w, h, .. } = mask.bounds();
    Sprite::from_fn(w, h, |at| {
        let tone = (GOLD.len() as i32 - 1) * TONES_PER_PEN * (3 * at.y - h / 2) / (2 * h);
        let gold = GOLD[dither(tone, at).clamp(0, GOLD.len() as i32 - 1) as usize];
        let mut around = [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, -1)].into_iter();
        match is_face(at) {
            true if depth > 1 && !is_face(at.shifted(0, -1)) => Some(TEXT),
            true if depth > 1 && !is_face(at.shifted(1, 1)) => Some(BRONZE),
            true => Some(gold),
            false if is_solid(at) => Some(TIMBER[3]),
            false => around.any(|(dx, dy)| is_solid(at.shifted(dx, dy))).then_some(SHADOW),
        }
    })
}
