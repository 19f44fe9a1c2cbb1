use super::light::linear;
use super::*;
use crate::gfx::{Format, Frame, Pen, Point};
use crate::machines::display::{C1084, IPS, SHARP, VGA};
use crate::render::patch::{Pixel, rgb};
use crate::settings::Rotation;

const SCREEN: Format = Format { width: 24, height: 24, pixel_height: 1 };
const GREY: Rgb = [170; 3];
/// Physical pixels to all of its lines: whole scales, fractional ones, and a shrunk picture.
const HEIGHTS: [i32; 11] = [19, 24, 33, 48, 54, 65, 72, 81, 96, 101, 144];

/// The rows of a screen in black and `colour`, on a display `height` pixels high.
fn shown(
    model: &'static Model,
    height: i32,
    colour: Rgb,
    is_lit: impl Fn(Point) -> bool,
) -> Vec<Vec<Rgb>> {
    // A 1084's pixels are half as wide as its lines are high.
    let size = Extent::new(if *model == C1084 { height / 2 } else { height }, height);
    let mut frame = Frame::new(SCREEN);
    frame.set_palette(1, &[colour]);
    frame.repaint(SCREEN.bounds(), |at, _| Pen::from(is_lit(at)));
    let layout = Layout::placed(SCREEN.bounds(), size.bounds(), size, Rotation::Upright);
    let mut pixels = vec![Pixel::default(); size.bounds().area() as usize];
    let patch = &mut Patch::new(size.bounds(), pixels.as_flattened_mut(), 4 * size.w as usize);
    Tube::new(model, &layout).paint(&Plane::new(&frame, &layout), size.bounds(), patch);
    pixels.chunks(size.w as usize).map(|row| row.iter().copied().map(rgb).collect()).collect()
}

fn luminance(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(linear);
    0.21 * red + 0.72 * green + 0.07 * blue
}

fn mean(pixels: &[Rgb]) -> f32 {
    pixels.iter().copied().map(luminance).sum::<f32>() / pixels.len() as f32
}

fn spread(values: impl Iterator<Item = f32> + Clone) -> f32 {
    values.clone().fold(0.0, f32::max) - values.fold(f32::MAX, f32::min)
}

#[test]
fn every_display_keeps_the_pictures_light_to_within_a_tenth_at_any_scale() {
    for (model, height) in [&C1084, &VGA, &IPS].into_iter().flat_map(|it| HEIGHTS.map(|h| (it, h)))
    {
        for colour in [[255; 3], GREY, [102, 136, 187]] {
            let even = mean(&shown(model, height, colour, |_| true).concat());
            assert!((even / luminance(colour) - 1.0).abs() < 0.1, "{model:?}, {height}: {even}");
        }
        let lines = mean(&shown(model, height, GREY, |at| at.y % 2 == 0).concat());
        assert!((2.0 * lines / luminance(GREY) - 1.0).abs() < 0.1, "{model:?}, {height}: {lines}");
    }
}

#[test]
fn a_fitted_sharp_picture_keeps_its_colours_and_gives_every_line_the_same_light() {
    for height in [7, 19, 33, 65] {
        let colour = [170, 85, 3];
        assert!(shown(&SHARP, height, colour, |_| true).concat().iter().all(|&it| it == colour));
        for y in 0..SCREEN.height {
            let light = mean(&shown(&SHARP, height, [255; 3], |at| at.y == y).concat());
            assert!((light * SCREEN.height as f32 - 1.0).abs() < 0.02, "line {y} at {height}");
        }
    }
}

#[test]
fn an_even_grey_has_no_bands_at_any_scale() {
    for (model, height) in [&C1084, &VGA, &IPS].into_iter().flat_map(|it| HEIGHTS.map(|h| (it, h)))
    {
        let mut rows =
            Vec::from_iter(shown(model, height, GREY, |_| true).iter().map(|it| mean(it)));
        // This blurs the lines themselves away, as distance does.
        let line = (height as f32 / SCREEN.height as f32).round().max(2.0) as usize;
        for _ in 0..3 {
            rows = rows.windows(line).map(|it| it.iter().sum::<f32>() / line as f32).collect();
        }
        let bands = spread(rows.iter().copied()) / luminance(GREY);
        assert!(bands < 0.02, "{model:?}, {height}: {bands}");
    }
}

#[test]
fn the_1084s_mask_shows_from_four_pixels_a_line_and_flattens_towards_white() {
    let depth = |height, colour| {
        let row = &shown(&C1084, height, colour, |_| true)[10];
        spread(row.iter().map(|pixel| linear(pixel[1]))) / luminance(colour)
    };
    assert_eq!(depth(4 * SCREEN.height - 2, GREY), 0.0);
    assert!(depth(4 * SCREEN.height, GREY) > 0.2);
    assert!(depth(4 * SCREEN.height, [255; 3]) < depth(4 * SCREEN.height, GREY) / 2.0);
}

#[test]
fn a_bright_line_is_wider_than_a_dim_one() {
    let width = |colour| {
        let rows = shown(&VGA, 6 * SCREEN.height, colour, |at| at.y == 9);
        let light = || rows.iter().map(|row| mean(row) - mean(&rows[0]));
        light().sum::<f32>() / light().fold(0.0, f32::max)
    };
    assert!(width([255; 3]) > 1.1 * width([90; 3]));
}

#[test]
fn the_vga_monitor_blends_dither() {
    let rows = shown(&VGA, 2 * SCREEN.height, GREY, |at| (at.x + at.y) % 2 == 0);
    let contrast = spread(rows[20][8..40].iter().copied().map(luminance)) / luminance(GREY);
    assert!(contrast < 0.4, "{contrast}");
}

#[test]
fn the_handhelds_panel_has_a_grid_a_backlight_and_a_full_white() {
    let white = shown(&IPS, 4 * SCREEN.height, [248, 252, 248], |_| true);
    assert_eq!(white[0][..3], [[255; 3]; 3]);
    assert!(white[0][3][1] < 245 && white[3][0] == white[0][3]);
    assert_eq!(shown(&IPS, SCREEN.height, GREY, |_| false)[0][0], IPS.black);
}
