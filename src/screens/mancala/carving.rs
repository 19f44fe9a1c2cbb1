//! The empty board, put together from the parts in `assets/mancala/` at the places in `layout`.

use std::collections::HashMap;

use super::layout::{self, Bowl, Column};
use super::palette::{COLOURS, EBONY, GOLD};
use crate::gfx::{
    Format, Frame, Painting, Pen, Point, Rect, Rgba, Sheet, TONES_PER_PEN, dither, nearest_pen,
};
use crate::kalah::{Hole, Side};

/// The tone of a pixel of the plank's picture that is not wood.
const CLEAR: u8 = u8::MAX;

/// How far the grain slips in the middle of a bowl, in pixels, which makes its lines curve.
const GRAIN_SLIP: f32 = 10.0;
/// The way that the light travels over the board.
const LIGHT: (f32, f32) = (0.6, 0.8);
// How a bowl is shaded, in pens.
const FLOOR_SHADE: f32 = 1.1;
const WALL_LIGHT: f32 = 1.2;
const CAST_SHADOW: f32 = 1.15;
const LIP_LIGHT: f32 = 2.1;
const LIP_SHADE: f32 = 1.5;
/// The rounded edge round a bowl, in pixels.
const LIP: i32 = 3;
/// How far the near rim's shadow falls, and how wide its soft edge is, in pixels.
const SHADOW_LENGTH: f32 = 17.0;
const PENUMBRA: f32 = 13.0;

// Along the inlay, from the middle of a medal.
const TO_DIAMOND: i32 = 18;
const TO_BAND_END: i32 = 21;
const ARROWS: i32 = 4;
const ARROW_PITCH: i32 = 12;

pub fn empty_board() -> Frame {
    let fittings = Sheet::parse(include_str!("../../../assets/mancala/fittings.txt"));
    let banner = Painting::decode(include_bytes!("../../../assets/mancala/banner.png"), pen_of);
    let plank = Painting::decode(include_bytes!("../../../assets/mancala/plank.png"), tone_of);
    let mut board = Frame::new(Format::VGA);
    let frame = &mut board;
    frame.tile(fittings.get("cloth"), frame.bounds());
    banner.draw(frame, Point::default());
    plank.blend(frame, layout::PLANK, |at, under, tone| match tone {
        CLEAR => under,
        _ => wood(tone.into(), at),
    });
    let mut reliefs = HashMap::new();
    for bowl in Hole::all().map(Bowl::of) {
        let relief = reliefs.entry((bowl.radius, bowl.stretch)).or_insert_with(|| relief(bowl));
        carve(frame, &plank, bowl, relief);
    }
    fit(frame, &fittings);
    board
}

fn pen_of([red, green, blue, _]: Rgba) -> Pen {
    nearest_pen(&COLOURS, [red, green, blue])
}

/// Where a colour lies among the wood's pens, by its brightness.
fn tone_of([red, green, blue, opacity]: Rgba) -> u8 {
    let brightness = |colour: [u8; 3]| colour.map(i32::from).iter().sum::<i32>();
    let own = brightness([red, green, blue]);
    let steps = COLOURS[..=usize::from(GOLD)].windows(2).map(|pair| {
        let (darker, lighter) = (brightness(pair[0]), brightness(pair[1]));
        ((own - darker) * TONES_PER_PEN / (lighter - darker)).clamp(0, TONES_PER_PEN)
    });
    if opacity == 0 { CLEAR } else { steps.sum::<i32>() as u8 }
}

/// The wood's pens run from black to gold.
fn wood(tone: i32, at: Point) -> Pen {
    dither(tone, at).clamp(0, GOLD.into()) as Pen
}

/// What carving does to one pixel.
#[derive(Clone, Copy)]
struct Cut {
    /// The grain that shows is that of this many rows further up.
    slip: i8,
    /// In tones.
    light: i8,
}

/// The cuts of a bowl and its lip, for each pixel of their bounds.
fn relief(bowl: Bowl) -> Vec<Option<Cut>> {
    let area = bowl.grown(LIP).bounds();
    let mut cuts = Vec::with_capacity((area.w * area.h) as usize);
    for y in area.y..area.bottom() {
        cuts.extend((area.x..area.right()).map(|x| cut(bowl, Point::new(x, y))));
    }
    cuts
}

/// Uses only arithmetic that IEEE 754 defines exactly, so every machine draws the same board.
fn cut(bowl: Bowl, at: Point) -> Option<Cut> {
    let from_axis = |back: f32| {
        let x = (at.x - bowl.centre.x) as f32 + 0.5 - back * LIGHT.0;
        let y = (at.y - bowl.centre.y) as f32 + 0.5 - back * LIGHT.1;
        let y = y - y.clamp(-bowl.stretch as f32, bowl.stretch as f32);
        ((x * x + y * y).sqrt(), x * LIGHT.0 + y * LIGHT.1)
    };
    let (radius, (distance, downlight)) = (bowl.radius as f32, from_axis(0.0));
    // 1 where the wall faces the light, and -1 where it faces away.
    let facing = downlight / distance;
    let (slip, light) = if distance < radius {
        let out = distance / radius;
        let shadow = ((from_axis(SHADOW_LENGTH).0 - radius) / PENUMBRA + 0.5).clamp(0.0, 1.0);
        let wall = facing * out * out * WALL_LIGHT;
        (GRAIN_SLIP * (1.0 - out * out), wall - FLOOR_SHADE - shadow * CAST_SHADOW)
    } else {
        let rounding = Some(1.0 - (distance - radius) / LIP as f32).filter(|&part| part > 0.0)?;
        (0.0, rounding * facing * if facing > 0.0 { LIP_LIGHT } else { LIP_SHADE })
    };
    Some(Cut { slip: slip as i8, light: (light * TONES_PER_PEN as f32) as i8 })
}

fn carve(frame: &mut Frame, plank: &Painting, bowl: Bowl, relief: &[Option<Cut>]) {
    let area = bowl.grown(LIP).bounds();
    for ((start, row), cuts) in frame.rows_mut(area).zip(relief.chunks(area.w as usize)) {
        for (dx, (pen, cut)) in (0..).zip(row.iter_mut().zip(cuts)) {
            let Some(Cut { slip, light }) = *cut else { continue };
            let at = start.shifted(dx, 0);
            let grain = plank.pixel(at.shifted(0, -i32::from(slip)) - layout::PLANK);
            *pen = wood(i32::from(grain) + i32::from(light), at).max(EBONY);
        }
    }
}

/// Lets in the plates, the arrows and the inlay.
fn fit(frame: &mut Frame, fittings: &Sheet) {
    let mut put = |name: &str, middle: Point| {
        let part = fittings.get(name);
        frame.blit(part, Rect::at(middle, 0, 0).centred(part.width(), part.height()).origin());
    };
    for hole in Hole::all() {
        let name = if let Hole::Pit(..) = hole { "pit-plate" } else { "mancala-plate" };
        put(name, layout::count_plate(hole));
    }
    for (side, name) in [(Side::Bottom, "rightward"), (Side::Top, "leftward")] {
        for place in 0..ARROWS {
            put(name, layout::arrows(side).shifted((2 * place + 1 - ARROWS) * ARROW_PITCH / 2, 0));
        }
    }

    let medals: Vec<_> = Column::all().map(layout::medal).collect();
    let left = medals[0].shifted(-TO_BAND_END, 0);
    let right = medals[medals.len() - 1].shifted(TO_BAND_END, 0);
    (left.x + 1..=right.x).for_each(|x| put("band", Point { x, ..left }));
    put("left-end", left);
    put("right-end", right);
    medals.windows(2).for_each(|pair| put("ruby", pair[0].toward(pair[1], 0.5)));
    for (column, &middle) in Column::all().zip(&medals) {
        put("diamond", middle.shifted(-TO_DIAMOND, 0));
        put("diamond", middle.shifted(TO_DIAMOND, 0));
        put("medal", middle);
        put(&column.number().to_string(), middle);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::mancala::palette::OAK;

    #[test]
    fn every_hole_is_carved_and_has_its_plate_where_the_layout_says() {
        let board = empty_board();
        let pen = |at: Point| board.pens()[(at.y * board.format().width + at.x) as usize];
        for hole in Hole::all() {
            let bowl = Bowl::of(hole);
            assert!(pen(bowl.centre.shifted(0, 2 - bowl.radius - bowl.stretch)) <= EBONY + 1);
            assert!(pen(bowl.centre.shifted(0, bowl.radius + bowl.stretch)) >= OAK);
            assert_eq!(pen(layout::count_plate(hole)), EBONY);
        }
    }

    #[test]
    fn a_colour_of_the_wood_is_dithered_to_itself() {
        for (pen, [red, green, blue]) in (0..=GOLD).zip(COLOURS) {
            let tone = tone_of([red, green, blue, u8::MAX]).into();
            assert!((0..16).all(|place| wood(tone, Point::new(place % 4, place / 4)) == pen));
        }
    }
}
