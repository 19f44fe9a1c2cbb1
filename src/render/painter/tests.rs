use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::cabinet::Arrangement;
use crate::gfx::{Extent, Format, Frame, Pen, Point, Rgb};
use crate::machines::border_pens;
use crate::machines::display::{C1084, IPS, VGA};
use crate::render::patch::{Pixel, opaque};
use crate::settings::Rotation;
use crate::widgets::{CLEAR, SHADE, dimmed};

const SMALL: Format = Format { width: 20, height: 8, pixel_height: 2 };
const PALETTE: [Rgb; 4] = [[0, 0, 0], [255, 255, 255], [170, 85, 3], [102, 136, 187]];

/// The screen at `game` on a display, with dots of two pixels.
fn arranged(game: Rect, w: i32, h: i32) -> Arrangement {
    Arrangement { display: Extent::new(w, h), game, dot: 2, grain: 3, ..Arrangement::bare(SMALL) }
}

fn upright(arrangement: Arrangement) -> Projection {
    Projection::new(arrangement, Point::default(), 1, Rotation::Upright, None)
}

fn blank(arrangement: Arrangement) -> Frames {
    let [screen, mut cabinet] = [SMALL, arrangement.format()].map(|format| {
        let mut frame = Frame::new(format);
        frame.set_palette(0, &PALETTE);
        frame
    });
    cabinet.fill(cabinet.bounds(), CLEAR);
    let mut frames = Frames::default();
    (frames.screen, frames.cabinet) = (screen, cabinet);
    frames.room = Frame::new(arrangement.scene().format);
    frames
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
    let (mut frames, pen) = (blank(arrangement), |at: Point| (1 + (at.x + 2 * at.y) % 3) as Pen);
    frames.screen.repaint(SMALL.bounds(), |at, _| pen(at));
    for &rotation in Rotation::ALL {
        let projection = Projection::new(arrangement, Point::default(), 1, rotation, None);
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
fn only_what_changed_is_painted() {
    let arrangement = arranged(Rect::new(0, 0, 60, 48), 60, 48);
    let (mut frames, projection) = (blank(arrangement), upright(arrangement));
    let mut painter = Painter::new(&frames, &projection);
    assert_eq!(painter.update(&frames), []);
    frames.screen.fill(Rect::new(2, 1, 3, 2), 1);
    frames.cabinet.plot(Point::new(29, 23), 2);
    let parts = painter.update(&frames);
    assert_eq!(parts, [Rect::new(6, 6, 9, 12), Rect::new(58, 46, 2, 2)]);
    frames.screen.set_palette(1, &[[1, 2, 3]]);
    assert_eq!(painter.update(&frames), [Rect::new(6, 6, 9, 12)]);
    frames.screen.set_palette(2, &[[1, 2, 3]]);
    assert_eq!(painter.update(&frames), [], "no pixel has that pen");
}

#[test]
fn painting_the_changes_equals_painting_afresh() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..240 {
        let rotation = Rotation::ALL[round % 4];
        let tube = [None, Some(&C1084), None, Some(&VGA), Some(&IPS)][round % 5];
        // The picture may be larger than the window, and lie partly outside it.
        let [w, h, across, down] = [(); 4].map(|()| rng.random_range(1..70));
        let game = Rect::new(0, 0, w, h).centred(across, down).shifted(rng.random_range(-9..9), 0);
        let arrangement = Arrangement {
            view: if rng.random() { SMALL.bounds() } else { Rect::new(3, 1, 11, 5) },
            ..arranged(game, w, h)
        };
        let drift = Point::new(rng.random_range(-2..=2), rng.random_range(-2..=2));
        let projection = Projection::new(arrangement, drift, 1, rotation, tube);
        let mut frames = blank(arrangement);
        let mut painter = Painter::new(&frames, &projection);
        let mut window = painted(&frames, &projection);
        for ((pen, dot), (grain, _)) in
            [(1, 2), (2, SHADE), (3, CLEAR)].into_iter().zip(border_pens())
        {
            let patch = Rect::new(rng.random_range(0..20), rng.random_range(0..8), 3, 2);
            frames.screen.fill(patch, pen);
            frames.cabinet.fill(patch.times(2), dot);
            frames.screen.set_palette(1, &[[200, pen, 90]]);
            frames.room.fill(patch, grain);
            border_pens().for_each(|(it, _)| frames.room.set_palette(it, &[[90 + pen / 3; 3]]));
            let parts = painter.update(&frames);
            paint_parts(&painter, &parts, &mut window, projection.upright.window().w);
            assert_eq!(window, painted(&frames, &projection), "{arrangement:?}");
        }
    }
}

#[test]
fn a_picture_that_is_larger_than_the_window_shows_the_same_pixels_as_a_window_that_holds_it() {
    for tube in [None, Some(&C1084), Some(&VGA), Some(&IPS)] {
        let shown = |x, y, w, h| {
            let arrangement = arranged(Rect::new(x, y, 67, 53), w, h);
            let mut frames = blank(arrangement);
            frames.screen.repaint(SMALL.bounds(), |at, _| ((at.x * at.x + at.y) % 4) as Pen);
            painted(&frames, &Projection { tube, ..upright(arrangement) })
        };
        let (whole, part) = (shown(0, 0, 67, 53), shown(-11, -7, 30, 20));
        let expected = whole.chunks(67).skip(7).take(20).flat_map(|row| &row[11..41]);
        assert!(expected.eq(&part), "{tube:?}");
    }
}

#[test]
fn under_a_tube_the_border_is_like_a_picture_of_its_colour() {
    let (lightest, _) = border_pens().last().unwrap();
    for (tube, colour) in [&C1084, &VGA].into_iter().flat_map(|it| PALETTE.map(|rgb| (it, rgb))) {
        let shown = |game| {
            let arrangement = arranged(game, 80, 64);
            let mut frames = blank(arrangement);
            frames.screen.set_palette(0, &[colour]);
            frames.room.set_palette(lightest, &[colour]);
            frames.room.fill(frames.room.bounds(), lightest);
            painted(&frames, &Projection { tube: Some(tube), ..upright(arrangement) })
        };
        // The move is a whole number of the mask's repeats, and puts border where picture was.
        let (here, there) = (shown(Rect::new(0, 0, 40, 32)), shown(Rect::new(40, 32, 40, 32)));
        let mut levels = here.as_flattened().iter().zip(there.as_flattened());
        assert!(levels.all(|(here, there)| here.abs_diff(*there) <= 1), "{colour:?}");
    }
}
