//! A replay as an animated GIF, made without a window.

use std::borrow::Cow;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use crate::cabinet::{Cabinet, Frames, Purpose};
use crate::gfx::{Frame, Pen, Point, Rect};
use crate::time::Ticks;

/// GIF counts in hundredths of a second, and viewers slow down anything much faster than this.
const FRAME_TIME: Ticks = Ticks::from_ms(40);
const LAST_FRAME_TIME: Ticks = Ticks::from_seconds(3);
/// A pen that nothing draws with. It stands for a pixel that has not changed, which packs well.
const UNCHANGED: Pen = 255;

/// Runs a cabinet that is showing a replay to its end.
pub fn export(cabinet: &mut Cabinet, out: impl Write) -> io::Result<()> {
    encode(cabinet, out).map_err(|error| match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    })
}

fn encode(cabinet: &mut Cabinet, out: impl Write) -> Result<(), EncodingError> {
    let format = cabinet.picture().format();
    let mut frames = Frames::default();
    cabinet.picture().draw(&mut frames, Purpose::Shot);
    let mut shown = frames.screen.clone();
    let height = format.height * format.pixel_height;
    let mut encoder =
        Encoder::new(out, format.width as u16, height as u16, shown.palette().as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    // A frame is written once the next change has told how long it stays.
    let (mut held, mut held_for) = (patch(&shown, None, shown.bounds()), Ticks::ZERO);
    while !cabinet.picture().is_settled() {
        let mut left = FRAME_TIME;
        while left > Ticks::ZERO {
            left = left - cabinet.advance(left);
        }
        cabinet.take_effects();
        held_for += FRAME_TIME;
        cabinet.picture().draw(&mut frames, Purpose::Shot);
        let next = &mut frames.screen;
        if let Some(area) = changed(&shown, next) {
            let last = std::mem::replace(&mut held, patch(next, Some(&shown), area));
            encoder.write_frame(&lasting(last, std::mem::take(&mut held_for)))?;
            std::mem::swap(&mut shown, next);
        }
    }
    encoder.write_frame(&lasting(held, LAST_FRAME_TIME))?;
    Ok(encoder.into_inner()?.flush()?)
}

fn lasting(frame: gif::Frame<'static>, time: Ticks) -> gif::Frame<'static> {
    gif::Frame { delay: (time.ms() / 10).try_into().unwrap_or(u16::MAX), ..frame }
}

/// The smallest rectangle that holds every difference.
fn changed(old: &Frame, new: &Frame) -> Option<Rect> {
    let width = new.format().width as usize;
    let rows = (0..).zip(old.pens().chunks(width).zip(new.pens().chunks(width)));
    let span = |(y, (old, new)): (i32, (&[Pen], &[Pen]))| {
        let differs = |&x: &usize| old[x] != new[x];
        let (left, right) = ((0..width).find(differs)?, (0..width).rfind(differs)?);
        Some(Rect::at(Point::new(left as i32, y), (right - left + 1) as i32, 1))
    };
    rows.filter(|(_, (old, new))| old != new).filter_map(span).reduce(Rect::union)
}

/// The part of `new` in `area`, with square pixels, and clear where `old` already shows it.
fn patch(new: &Frame, old: Option<&Frame>, area: Rect) -> gif::Frame<'static> {
    let format = new.format();
    let tall = format.pixel_height;
    let pen = |x: i32, line: i32| {
        let place = (line / tall * format.width + x) as usize;
        Some(new.pens()[place])
            .filter(|&pen| old.is_none_or(|old| old.pens()[place] != pen))
            .unwrap_or(UNCHANGED)
    };
    let lines = area.y * tall..area.bottom() * tall;
    gif::Frame {
        left: area.x as u16,
        top: (area.y * tall) as u16,
        width: area.w as u16,
        height: (area.h * tall) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: Cow::Owned(
            lines.flat_map(|line| (area.x..area.right()).map(move |x| pen(x, line))).collect(),
        ),
        ..gif::Frame::default()
    }
}
