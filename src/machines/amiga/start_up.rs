//! From the switch to MineField: the self-test's greys, AmigaDOS, and Workbench worked by an unseen hand.

use std::ops::Range;

use super::drawer::{self, PICTURES};
use crate::gfx::{Frame, Point, Rect, Rgb, rgb};
use crate::machines::mechanics::{SWITCH, motor, steps};
use crate::machines::{Moment, Sequence, Sound, raster};
use crate::screens::minefield::intuition::{
    Disk, FILL, LINE_PITCH, Look, Painter, SCREEN, SCREEN_TITLE, TEXT, Window, text_width,
};
use crate::settings::Workbench;

const WARMING: Range<u32> = 0..450;
/// Each grey, and when it gives way.
const GREYS: [(Rgb, u32); 3] = [(rgb(0x444444), 450), (rgb(0x888888), 700), (rgb(0xffffff), DOS)];
const BOOTING: Range<u32> = 600..1900;
const DOS: u32 = 1000;
const DOS_LINE_EVERY: u32 = 160;
const WORKBENCH: u32 = 1650;
/// Workbench finds each disk, and then each icon of a window, this long after the last.
const ICON_EVERY: u32 = 100;
const TO_THE_DISK: Range<u32> = 1950..2400;
const DISK_SELECTED: u32 = 2470;
const OPENING: Range<u32> = 2620..3080;
const TO_THE_GAME: Range<u32> = 3080..3500;
const GAME_SELECTED: u32 = 3580;
const LOADING: Range<u32> = 3730..4700;

/// The head steps this often when it crosses the disk, and when it reads track after track.
const SEEKING: u32 = 3;
const READING: u32 = 215;

pub const START_UP: Sequence = Sequence {
    length: LOADING.end + 80,
    cues: &[
        (0, SWITCH),
        (BOOTING.start, Sound::Effect(&motor(BOOTING.end - BOOTING.start))),
        (BOOTING.start + 300, Sound::Effect(&steps(40, SEEKING))),
        (BOOTING.start + 560, Sound::Effect(&steps(3, READING))),
        (BOOTING.end - 160, Sound::Effect(&steps(22, SEEKING))),
        (OPENING.start, Sound::Effect(&motor(OPENING.end - OPENING.start))),
        (OPENING.start + 130, Sound::Effect(&steps(2, READING))),
        (LOADING.start, Sound::Effect(&motor(LOADING.end - LOADING.start))),
        (LOADING.start + 130, Sound::Effect(&steps(31, SEEKING))),
        (LOADING.start + 400, Sound::Effect(&steps(3, READING))),
    ],
    power: 0..u32::MAX,
    drive: &[BOOTING, OPENING, LOADING],
    draw,
};

const LOADING_TITLE: &str = "Attempting to load program 'MineField'...";
const POINTER_AT_REST: Point = Point::new(300, 150);

fn draw(frame: &mut Frame, moment: Moment) {
    if let Some(&(grey, _)) = GREYS.iter().find(|&&(_, until)| moment.ms < until) {
        raster::blank(frame, grey);
        return raster::warm(frame, moment, WARMING);
    }
    let look = Look::of(moment.workbench);
    let painter = &mut Painter { frame, look, pressed: None, focused: None };
    if moment.ms < WORKBENCH {
        draw_dos(painter, moment);
    } else {
        draw_workbench(painter, moment);
    }
    draw_pointer(painter, moment);
}

/// The window in which the disk's start-up script runs.
fn draw_dos(painter: &mut Painter, moment: Moment) {
    const TITLE: &str = "AmigaDOS";
    let release = match moment.workbench {
        Workbench::Three => "Release 3.0, with 2048K of chip memory",
        Workbench::OneThree => "Release 1.3, with 512K of chip memory",
    };
    let lines = ["The Pithead games disk", release, "Loading Workbench..."];
    let shown = lines.len().min(((moment.ms - DOS) / DOS_LINE_EVERY) as usize);
    painter.workbench("");
    let window = Window::filling(TITLE, SCREEN);
    window.draw(painter, TITLE, true);
    let mut at = window.inside().origin().shifted(0, 1);
    for line in &lines[..shown] {
        painter.text(at, line, TEXT);
        at.y += LINE_PITCH;
    }
    painter.frame.fill(Rect::at(at, text_width(1), LINE_PITCH - 1), FILL);
}

fn draw_workbench(painter: &mut Painter, moment: Moment) {
    let found_since = |start: u32| (moment.ms.saturating_sub(start) / ICON_EVERY) as usize;
    painter.workbench(if moment.ms < LOADING.start { SCREEN_TITLE } else { LOADING_TITLE });
    for disk in Disk::ALL.into_iter().take(found_since(WORKBENCH)) {
        let is_selected = (DISK_SELECTED..GAME_SELECTED).contains(&moment.ms);
        disk.draw(painter, disk == Disk::Boot && is_selected);
    }
    if moment.ms >= OPENING.start {
        drawer::draw(painter, found_since(OPENING.start), moment.ms >= GAME_SELECTED);
    }
}

fn draw_pointer(painter: &mut Painter, moment: Moment) {
    let look = painter.look;
    let tip = POINTER_AT_REST
        .toward(Disk::Boot.spot(look).rect.centre(), moment.eased_through(TO_THE_DISK))
        .toward(drawer::game_icon(), moment.eased_through(TO_THE_GAME));
    let is_busy = moment.ms >= LOADING.start
        || [WORKBENCH..BOOTING.end, OPENING].iter().any(|span| span.contains(&moment.ms));
    if is_busy {
        let name = match look.release {
            Workbench::Three => "stopwatch",
            Workbench::OneThree => "snooze",
        };
        painter.frame.blit(PICTURES.get(name), tip);
    } else {
        painter.frame.blit(&look.pointer.sprite, tip - look.pointer.tip);
    }
}
