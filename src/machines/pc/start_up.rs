//! From the switch to Mancala!: the self-test, DOS from a floppy, and the change to graphics.

use std::f32::consts::TAU;
use std::ops::Range;
use std::sync::LazyLock;

use super::CONE;
use crate::games::Note;
use crate::gfx::{Format, Frame, Pen, Point, Rect, Rgb, Sheet, rgb};
use crate::machines::mechanics::{SWITCH, motor, steps};
use crate::machines::{Moment, Sequence, Sound, raster};
use crate::screens::mancala::dos::font::{HEIGHT, ROM, WIDTH};

const WARMING: Range<u32> = 0..600;
const BIOS: u32 = 650;
const COUNTING: Range<u32> = 750..1650;
const SEEKING: Range<u32> = 1700..2200;
const BEEP: u32 = 2200;
const BOOTING: Range<u32> = 2500..3000;
const TYPING: Range<u32> = 3150..3800;
const LOADING: Range<u32> = 3900..4400;
/// The monitor is dark until it has found the new mode, and its picture then swings into place.
const CHANGING_MODE: Range<u32> = 4300..4500;
const LOCKING: Range<u32> = CHANGING_MODE.end..4800;

/// The head steps this often under the BIOS, and when DOS reads track after track.
const SEEK_STEP: u32 = 6;
const READING: u32 = 130;

pub const START_UP: Sequence = Sequence {
    length: LOCKING.end,
    cues: &[
        (0, SWITCH),
        (SEEKING.start, Sound::Effect(&motor(SEEKING.end - SEEKING.start))),
        (SEEKING.start + 60, Sound::Effect(&steps(30, SEEK_STEP))),
        (SEEKING.start + 280, Sound::Effect(&steps(40, SEEK_STEP - 2))),
        (BEEP, Sound::Tune(&[Note { hz: 904, ms: 333 }], CONE)),
        (BOOTING.start, Sound::Effect(&motor(BOOTING.end - BOOTING.start))),
        (BOOTING.start + 150, Sound::Effect(&steps(3, READING))),
        (LOADING.start, Sound::Effect(&motor(LOADING.end - LOADING.start))),
        (LOADING.start + 60, Sound::Effect(&steps(14, SEEK_STEP))),
        (LOADING.start + 250, Sound::Effect(&steps(2, READING))),
    ],
    power: 0..u32::MAX,
    drive: &[SEEKING, BOOTING, LOADING],
    draw,
};

/// Those of text mode's sixteen colours that are used. `assets/machines/start-up/pc.txt` numbers them so.
const COLOURS: [Rgb; 6] =
    [rgb(0x000000), rgb(0xaaaaaa), rgb(0xffffff), rgb(0xffff55), rgb(0x55ff55), rgb(0x55ffff)];
const GREY: Pen = 1;
const WHITE: Pen = 2;
const CYAN: Pen = 5;

static PICTURES: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../assets/machines/start-up/pc.txt")));

/// Text mode's 25 rows, in the middle of the game's 480 lines and clear of the picture's sides.
const PAGE: Rect = Format::VGA.bounds().centred(76 * WIDTH, 25 * HEIGHT);
/// The cursor's two lines in its cell, which show for 16 of every 32 frames at 70 Hz.
const CURSOR: Rect = Rect::new(0, 13, WIDTH, 2);
const BLINK: u32 = 229;
const BADGE_PIXEL: Point = Point::new(2, 2);

const MEMORY_KB: u32 = 16384;
const COUNT_STEP_KB: u32 = 128;
const COMMAND: &str = "MANCALA!";
const SETUP: [[&str; 2]; 3] = [
    ["Processor  : 586, 166 MHz", "Base memory     :   640K"],
    ["Diskette A : 1.44M, 3.5 in.", "Extended memory : 15360K"],
    ["Display    : VGA, colour", "Mouse           : COM1"],
];

/// In lines, how far the picture first swings, and how many times it does.
const SWING: f32 = 36.0;
const SWINGS: f32 = 1.5;

fn draw(frame: &mut Frame, moment: Moment) {
    if moment.ms >= LOCKING.start {
        return draw_locking(frame, moment);
    }
    frame.set_palette(0, &COLOURS);
    frame.fill(frame.bounds(), 0);
    let mut page = Page { frame, cursor: PAGE.origin() };
    match moment.ms {
        ..BIOS => video_banner(&mut page),
        ms if ms < BOOTING.start => self_test(&mut page, moment),
        ms if ms < CHANGING_MODE.start => dos(&mut page, moment),
        _ => return,
    }
    if (moment.ms / BLINK).is_multiple_of(2) || TYPING.contains(&moment.ms) {
        page.frame.fill(CURSOR.shifted(page.cursor.x, page.cursor.y), GREY);
    }
    raster::warm(frame, moment, WARMING);
}

fn draw_locking(frame: &mut Frame, moment: Moment) {
    let (locked, whole) = (moment.through(LOCKING), frame.bounds());
    let swing = SWING * (1.0 - locked).powi(2) * (TAU * SWINGS * locked).cos();
    raster::deflect(frame, whole, whole.shifted(0, swing.round() as i32));
    raster::tint(frame, raster::BLACK, (1.0 - locked).powi(2));
}

/// The screen as a teletype.
struct Page<'a> {
    frame: &'a mut Frame,
    cursor: Point,
}

impl Page<'_> {
    fn print(&mut self, text: &str, ink: Pen) {
        for (number, line) in text.split('\n').enumerate() {
            if number > 0 {
                self.cursor = Point::new(PAGE.x, self.cursor.y + HEIGHT);
            }
            ROM.draw(self.frame, self.cursor, line, ink);
            self.cursor.x += ROM.width(line);
        }
    }
}

fn video_banner(page: &mut Page) {
    page.print("Lamplight VGA BIOS 2.04\n", CYAN);
    page.print("1024K of video memory\n", GREY);
}

fn self_test(page: &mut Page, moment: Moment) {
    let badge = PICTURES.get("badge");
    let corner = Point::new(PAGE.right() - badge.width() * BADGE_PIXEL.x, PAGE.y);
    page.frame.stamp_blocks(badge, corner, BADGE_PIXEL, GREY);
    page.print("Pithead System BIOS 1.10\n", WHITE);
    page.print("Built at the coalface, 1997\n\n586 processor at 166 MHz\n", GREY);
    let counted = (MEMORY_KB as f32 * moment.through(COUNTING)) as u32;
    page.print(&format!("Counting memory: {:5}K", counted - counted % COUNT_STEP_KB), GREY);
    if moment.ms >= COUNTING.end {
        page.print(" OK\n\n", GREY);
    }
    if moment.ms >= SEEKING.start {
        page.print("Looking for diskette A: ", GREY);
    }
    if moment.ms >= SEEKING.end {
        page.print("found\n", GREY);
    }
}

fn dos(page: &mut Page, moment: Moment) {
    // A box of double lines runs through the middle of the cells around the table.
    let table = Rect { h: (SETUP.len() as i32 + 2) * HEIGHT, ..PAGE };
    let outer = table.inset(WIDTH / 2 - 2, HEIGHT / 2 - 2);
    page.frame.outline(outer, GREY);
    page.frame.outline(outer.inset(2, 2), GREY);
    for [left, right] in SETUP {
        page.print(&format!("\n   {left:40}{right}"), GREY);
    }
    page.print("\n\n\nStarting DOS...\n\n", GREY);
    if moment.ms >= BOOTING.end {
        let typed = (COMMAND.len() as f32 * moment.through(TYPING)).ceil() as usize;
        page.print(&format!("A:\\>{}", &COMMAND[..typed]), GREY);
    }
    if moment.ms >= LOADING.start {
        page.print("\n", GREY);
    }
}
