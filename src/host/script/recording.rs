//! A script's `record`: the window as a GIF, in the game's own time.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Fault, ScriptError, pictures};
use crate::cabinet::Cabinet;
use crate::host::gif::{FRAME_TIME, Film};
use crate::render::{Canvas, Projection};
use crate::time::Ticks;

/// About the longest that one frame of a GIF can stay.
pub const MOST_MINUTES: u64 = 10;

pub struct Recording {
    film: Film<Box<dyn Write>>,
    canvas: Canvas,
    length: Ticks,
    path: PathBuf,
    /// The line that started it, and answers for it.
    line: usize,
}

impl Recording {
    pub fn start(cabinet: &Cabinet, path: &Path, line: usize) -> Result<Self, Fault> {
        let projection = Projection::of(cabinet);
        projection.check_size().map_err(Fault::Refused)?;
        let film = pictures::create(path, "GIF")
            .and_then(|out| Film::new(out, projection.upright.window().extent()))
            .map_err(Fault::writing(path.display()))?;
        let (canvas, path) = (Canvas::default(), path.to_owned());
        Ok(Self { film, canvas, length: Ticks::ZERO, path, line })
    }

    /// The cabinet is about to look as it does for `span`.
    pub fn film(&mut self, cabinet: &Cabinet, span: Ticks) -> Result<(), ScriptError> {
        let frames_in = |length: Ticks| length.0.div_ceil(FRAME_TIME.0);
        let frames = frames_in(self.length + span) - frames_in(self.length);
        self.length += span;
        if self.length > Ticks::from_seconds(60) * MOST_MINUTES {
            let limit = format!("a recording lasts at most {MOST_MINUTES} minutes");
            return Err(Fault::Refused(limit).at(self.line));
        }
        if frames > 0 {
            self.look(cabinet).map_err(|fault| fault.at(self.line))?;
            self.film.hold(FRAME_TIME * frames);
        }
        Ok(())
    }

    /// It ends on what the last line did, even if no time has passed since.
    pub fn finish(mut self, cabinet: &Cabinet) -> Result<(), ScriptError> {
        self.look(cabinet)
            .and_then(|()| self.film.finish().map_err(Fault::writing(self.path.display())))
            .map_err(|fault| fault.at(self.line))
    }

    fn look(&mut self, cabinet: &Cabinet) -> Result<(), Fault> {
        Projection::of(cabinet).check_size().map_err(Fault::Refused)?;
        let Some(changed) = self.canvas.show_window(cabinet) else { return Ok(()) };
        self.film.add(&self.canvas, changed).map_err(Fault::writing(self.path.display()))
    }
}
