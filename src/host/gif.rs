//! Animated GIFs, made without a window.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use crate::cabinet::Cabinet;
use crate::gfx::{Extent, Point, Rect, Rgb};
use crate::render::{Canvas, Layout, Projection};
use crate::settings::Rotation;
use crate::time::Ticks;

/// GIF counts in hundredths of a second, and viewers slow down anything much faster than this.
pub const FRAME_TIME: Ticks = Ticks::from_ms(40);
const LAST_FRAME_TIME: Ticks = Ticks::from_seconds(3);
/// A patch with over 256 colours gets a palette that is learnt from one pixel in this many.
const SAMPLING: i32 = 10;
/// It stands for a pixel that has not changed, which packs well.
const UNCHANGED: [u8; 4] = [0; 4];

/// Runs a cabinet that is showing a replay to its end, and films the screen alone.
pub fn export(cabinet: &mut Cabinet, projection: &Projection, out: impl Write) -> io::Result<()> {
    let mut film = Film::new(out, projection.upright.window().extent())?;
    let mut canvas = Canvas::default();
    loop {
        if let Some(changed) = canvas.show_screen(cabinet, projection) {
            film.add(&canvas, changed)?;
        }
        if cabinet.picture().is_settled() {
            film.hold(LAST_FRAME_TIME);
            return film.finish();
        }
        let mut left = FRAME_TIME;
        while left > Ticks::ZERO {
            left = left - cabinet.advance(left);
        }
        cabinet.take_effects();
        film.hold(FRAME_TIME);
    }
}

/// A GIF that is being written. One that is dropped unfinished is still whole.
pub struct Film<W: Write> {
    /// `None` once it is finished.
    encoder: Option<Encoder<W>>,
    bounds: Rect,
    /// What the frames so far add up to, a row at a time.
    shown: Vec<Option<Rgb>>,
    /// A frame is written once the next change has told how long it stays.
    held: Option<(gif::Frame<'static>, Ticks)>,
}

impl<W: Write> Film<W> {
    pub fn new(out: W, size: Extent) -> io::Result<Self> {
        let mut encoder = Encoder::new(out, size.w as u16, size.h as u16, &[]).map_err(as_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(as_io)?;
        let (bounds, encoder) = (size.bounds(), Some(encoder));
        Ok(Self { encoder, bounds, shown: vec![None; bounds.area() as usize], held: None })
    }

    /// Adds a frame, if anything in `changed` is new. A GIF has one size, so a canvas of another
    /// is fitted to it.
    pub fn add(&mut self, canvas: &Canvas, changed: Rect) -> io::Result<()> {
        let size = canvas.bounds().extent().fitted(self.bounds.extent());
        let place = self.bounds.centred(size.w, size.h);
        let layout =
            Layout::placed(canvas.bounds(), place, self.bounds.extent(), Rotation::Upright);
        let area = if changed == canvas.bounds() { self.bounds } else { layout.cover(changed) };
        let mut patch = Vec::with_capacity(area.area() as usize);
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let colour @ [red, green, blue] = canvas.colour(layout.locate(Point::new(x, y)));
                let old = self.shown[(y * self.bounds.w + x) as usize].replace(colour);
                patch.push(if old == Some(colour) { UNCHANGED } else { [red, green, blue, 255] });
            }
        }
        if patch.iter().all(|&pixel| pixel == UNCHANGED) {
            return Ok(());
        }
        self.write_held()?;
        let [left, top, width, height] = [area.x, area.y, area.w, area.h].map(|it| it as u16);
        let frame = gif::Frame::from_rgba_speed(width, height, patch.as_flattened_mut(), SAMPLING);
        let frame = gif::Frame { left, top, dispose: DisposalMethod::Keep, ..frame };
        self.held = Some((frame, Ticks::ZERO));
        Ok(())
    }

    /// The last frame stays for this much longer.
    pub fn hold(&mut self, span: Ticks) {
        self.held.iter_mut().for_each(|(_, time)| *time += span);
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.write_held()?;
        self.encoder.take().map_or(Ok(()), |encoder| encoder.into_inner().map_err(as_io)?.flush())
    }

    fn write_held(&mut self) -> io::Result<()> {
        let (Some(encoder), Some((frame, time))) = (&mut self.encoder, self.held.take()) else {
            return Ok(());
        };
        let delay = (time.max(FRAME_TIME).ms() / 10).try_into().unwrap_or(u16::MAX);
        encoder.write_frame(&gif::Frame { delay, ..frame }).map_err(as_io)
    }
}

impl<W: Write> Drop for Film<W> {
    fn drop(&mut self) {
        // Whatever cut it short is the error to report.
        let _ = self.write_held();
    }
}

fn as_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
