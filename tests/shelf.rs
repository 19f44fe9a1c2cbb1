//! The shelf, where a script alone cannot test it.
//!
//! The pictures on its three displays are assets, because drawing and reducing three screens would
//! hold up the first frame. They must equal the real screens; `UPDATE_GOLDEN=1` remakes them, and
//! the icon from its layers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::imageops::{self, FilterType};
use image::{RgbImage, RgbaImage};

use crate::common;

const TUBE: (u32, u32) = (136, 102);
const UNLIT_GLASS: Colour = [0x07, 0x07, 0x0c];
const REFINEMENTS: usize = 3;

type Colour = [u8; 3];

/// The screen at the end of a script, where a game must be under way.
fn shot(args: &str, script: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let states = common::states(folder.path(), args, &format!("{script}\nstate\nshot shot.png\n"));
    assert_eq!(states[0]["status"], "playing");
    image::open(folder.path().join("shot.png")).unwrap().into_rgb8()
}

/// Script lines that click each square in turn.
fn clicks(button: &str, squares: &[(u8, u8)]) -> String {
    squares.iter().map(|(col, row)| format!("point cell {col} {row}\nclick {button}\n")).collect()
}

/// A part of a picture at half size. Each pixel is the mean of four, so doubled pixels stay sharp.
fn halved(picture: &RgbImage, (x, y): (u32, u32), (width, height): (u32, u32)) -> RgbImage {
    imageops::thumbnail(&*imageops::crop_imm(picture, x, y, 2 * width, 2 * height), width, height)
}

fn distance(one: Colour, other: Colour) -> u64 {
    let squared = |part: usize| u64::from(one[part].abs_diff(other[part])).pow(2);
    squared(0) + squared(1) + squared(2)
}

fn nearest(palette: &[Colour], colour: Colour) -> usize {
    (0..palette.len()).min_by_key(|&pen| distance(palette[pen], colour)).unwrap()
}

/// By k-means in integers, so that every machine finds the same. Each next seed is the colour
/// served worst, which keeps small bright things such as flags and stones.
fn palette_for(picture: &RgbImage, pens: usize) -> Vec<Colour> {
    let mut counts = BTreeMap::<Colour, u64>::new();
    picture.pixels().for_each(|pixel| *counts.entry(pixel.0).or_default() += 1);
    let mut palette = vec![UNLIT_GLASS];
    let mut errors: Vec<_> = counts.keys().map(|&colour| (u64::MAX, colour)).collect();
    while palette.len() < pens {
        for ((error, colour), count) in errors.iter_mut().zip(counts.values()) {
            *error = (distance(palette[palette.len() - 1], *colour) * count.isqrt()).min(*error);
        }
        palette.push(errors.iter().max().unwrap().1);
    }
    for _ in 0..REFINEMENTS {
        let mut sums = vec![([0; 3], 0); pens];
        for (&colour, &count) in &counts {
            let (sum, pixels) = &mut sums[nearest(&palette, colour)];
            sum.iter_mut().zip(colour).for_each(|(sum, part)| *sum += u64::from(part) * count);
            *pixels += count;
        }
        palette = sums
            .iter()
            .map(|(sum, pixels)| sum.map(|part| (part / pixels.max(&1)) as u8))
            .collect();
    }
    palette
}

fn asset(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(file)
}

fn assert_shipped(file: &str, png: &[u8]) {
    let made = image::load_from_memory(png).unwrap();
    if image::open(asset(file)).ok() != Some(made) {
        assert!(
            std::env::var_os("UPDATE_GOLDEN").is_some(),
            "{file} is stale: run `make pictures`"
        );
        fs::write(asset(file), png).unwrap();
    }
}

fn assert_displayed(machine: &str, picture: &RgbImage, pens: usize) {
    let palette = palette_for(picture, pens);
    let indices: Vec<u8> = picture.pixels().map(|pixel| nearest(&palette, pixel.0) as u8).collect();
    let mut made = Vec::new();
    let mut encoder = png::Encoder::new(&mut made, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    encoder.write_header().unwrap().write_image_data(&indices).unwrap();
    assert_shipped(&format!("shelf/{machine}/display.png"), &made);
}

#[test]
fn the_icons_are_their_layers_enlarged() {
    const SIDE: u32 = 64;
    let files = fs::read_dir(asset("icon")).unwrap().map(|entry| entry.unwrap().path());
    let mut icon = RgbaImage::new(SIDE, SIDE);
    for layer in files.collect::<BTreeSet<_>>() {
        imageops::overlay(&mut icon, &image::open(layer).unwrap().into_rgba8(), 0, 0);
    }
    for (file, times) in [("icon.png", 2), ("web/icon.png", 8)] {
        let mut made = Cursor::new(Vec::new());
        let enlarged = imageops::resize(&icon, times * SIDE, times * SIDE, FilterType::Nearest);
        enlarged.write_to(&mut made, image::ImageFormat::Png).unwrap();
        assert_shipped(file, made.get_ref());
    }
}

#[test]
fn the_amiga_shows_minefield() {
    const WINDOW_AND_MARGIN: (u32, u32) = (184, 154);
    let script = [
        "deal 0,1 1,4 2,4 3,5 6,0 7,2 7,3 8,3 8,5 9,0 10,2 10,4\n",
        &clicks("left", &[(4, 2), (6, 1), (5, 5)]),
        &clicks("right", &[(0, 1), (2, 4), (7, 2), (7, 3)]),
        "wait 23000\nmove 0 0",
    ];
    let screen = shot("minefield --level 11x6/12 --seed 1", &script.concat());
    assert_displayed("amiga", &halved(&screen, WINDOW_AND_MARGIN, TUBE), 20);
}

#[test]
fn the_pc_shows_mancala() {
    let script = "point pit bottom 3\nclick left\nsettle\nmove 639 479";
    let screen = shot("mancala --stones 4 --seed 1", script);
    let reduced = imageops::resize(&screen, TUBE.0, TUBE.1, FilterType::CatmullRom);
    assert_displayed("pc", &reduced, 48);
}

#[test]
fn the_handheld_shows_its_minesweeper() {
    /// The glass is too small for more than a part of the field. Its digits are doubled from an odd column.
    const CORNER: (u32, u32) = (41, 36);
    const PANEL: (u32, u32) = (56, 32);
    let script = [
        "deal 0,5 1,1 1,2 1,3 3,0 5,5 6,5 8,1 8,4 9,6\n",
        &clicks("left", &[(4, 2)]),
        &clicks("right", &[(1, 2), (1, 3), (3, 0), (5, 5)]),
        &clicks("left", &[(7, 5)]),
        "wait 41000",
    ];
    let screen = shot("device mines --level easy --seed 1", &script.concat());
    assert_displayed("handheld", &halved(&screen, CORNER, PANEL), 20);
}

#[test]
fn escape_and_its_tip_end_the_program() {
    let folder = tempfile::tempdir().unwrap();
    for way_out in ["key Escape", "point Esc\nclick left"] {
        let states = common::states(folder.path(), "", &format!("state\n{way_out}\nstate\n"));
        assert_eq!(states.len(), 1, "{way_out}");
    }
}

#[test]
fn a_kiosk_switches_off_what_is_not_offered_and_shows_no_way_out() {
    const KIOSK: &str = "--kiosk --data-dir .";
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("settings.toml"),
        "[kiosk]\ngames = [\"mancala\", \"device-mines\"]\n",
    )
    .unwrap();
    let script = "key 1\nmove 110 300\nclick left\nstate\nkey Return\nstate\n";
    let states = common::states(folder.path(), KIOSK, script);
    assert!(states[0]["screen"] == "shelf" && states[0]["notice"].is_null());
    assert_eq!(states[1]["screen"], "mancala");
    for (label, is_shown) in [("MineField", false), ("Esc", false), ("Mancala", true), ("F1", true)]
    {
        let line = format!("point {label}\n");
        let output = common::run_in(folder.path(), &format!("{KIOSK} --script -"), &line);
        assert_eq!(output.status.success(), is_shown, "{label}");
    }
}
