//! The window itself: its size, its monitor, fullscreen, and a kiosk's hold on it.

use std::time::Duration;

use anyhow::{Context, Error, Result};
use image::DynamicImage;
use image::codecs::png::PngDecoder;
use sdl2::VideoSubsystem;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, WindowPos};

use super::monitors::{bounds, desktop, display_for, pixels_an_inch, refresh, usable_bounds};
use super::sink::{Sink, Textures};
use super::sizing::{Shown, Sizing, in_points};
use super::{setup, warn};
use crate::cabinet::{Cabinet, Display};
use crate::gfx::{Extent, Format, Rect};
use crate::machines::Machine;
use crate::screens::ScreenId;
use crate::settings::Monitor;

const TITLE: &str = "Pithead";
const ICON: &[u8] = include_bytes!("../../../assets/icon.png");
/// A kiosk leaves the window manager this long to act, so that the two never spin in a quarrel.
const RECLAIM_EVERY: Duration = Duration::from_millis(900);

pub struct Window<'a> {
    pub sink: Sink<'a>,
    monitor: Monitor,
    fullscreen: bool,
    sizing: Sizing,
    /// Where the window goes after fullscreen, if no window manager is known to remember that.
    windowed: Option<Rect>,
    reclaim_from: Duration,
}

impl<'a> Window<'a> {
    pub fn open(video: &VideoSubsystem, cabinet: &Cabinet, textures: &'a Textures) -> Result<Self> {
        let (monitor, fullscreen) = (cabinet.settings().monitor, wants_fullscreen(video, cabinet));
        let display = display_for(video, monitor);
        let sizing = sizing(cabinet, 1.0);
        let size = sizing.size(sized_for(cabinet), desktop(video, display));
        let centred = usable_bounds(video, display).centred(size.w, size.h);
        let place = if fullscreen { bounds(video, display) } else { centred };
        let windowed = fullscreen.then_some(centred);
        let mut builder = video.window(TITLE, place.w as u32, place.h as u32);
        builder.position(place.x, place.y).resizable().allow_highdpi();
        if fullscreen {
            builder.fullscreen_desktop();
        }
        let mut sink = Sink::new(builder.build().context("cannot open a window")?, textures)?;
        sink.window_mut().set_keyboard_grab(cabinet.is_kiosk());
        Ok(Self { sink, monitor, fullscreen, sizing, windowed, reclaim_from: RECLAIM_EVERY })
    }

    pub fn set_icon(&mut self) -> Result<()> {
        let mut icon =
            DynamicImage::from_decoder(PngDecoder::new(std::io::Cursor::new(ICON))?)?.into_rgba8();
        let (w, h) = icon.dimensions();
        let icon = Surface::from_data(&mut icon, w, h, 4 * w, PixelFormatEnum::RGBA32);
        self.sink.window_mut().set_icon(icon.map_err(Error::msg)?);
        Ok(())
    }

    /// Follows the settings, which the menu can change at any time.
    pub fn follow_settings(&mut self, cabinet: &Cabinet) {
        let video = self.sink.window().subsystem().clone();
        let monitor = cabinet.settings().monitor;
        if std::mem::replace(&mut self.monitor, monitor) != monitor {
            self.set_fullscreen(false);
            self.resize(self.sink.window().size().into(), display_for(&video, monitor));
        }
        self.set_fullscreen(wants_fullscreen(&video, cabinet));
        let sizing = sizing(cabinet, self.density());
        if !self.fullscreen && std::mem::replace(&mut self.sizing, sizing) != sizing {
            let display = self.display();
            self.resize(sizing.size(sized_for(cabinet), desktop(&video, display)), display);
        }
    }

    /// Takes back whatever a window manager has taken from a kiosk.
    pub fn reclaim(&mut self, now: Duration) {
        if now < self.reclaim_from {
            return;
        }
        // Under Wayland there is no asking for a frame's size, and under X11 SDL's flag goes stale.
        let is_windowed =
            self.has_frame() || self.sink.window().fullscreen_state() == FullscreenType::Off;
        let window = self.sink.window_mut();
        let is_behind = window.is_minimized() || !window.has_input_focus();
        if is_behind {
            window.restore();
            window.raise();
        }
        // A compositor may never give the focus to a window that only asks for it.
        if is_windowed {
            // SDL asks again only if its flag changes.
            self.ask_for(FullscreenType::Off);
            self.ask_for(FullscreenType::Desktop);
        }
        if is_behind || is_windowed {
            self.reclaim_from = now + RECLAIM_EVERY;
        }
    }

    pub fn room(&self, cabinet: &Cabinet) -> Display {
        let monitor = bounds(self.sink.window().subsystem(), self.display()).extent();
        let monitor_diagonal = (monitor.diagonal() as f32 * self.density()) as i32;
        // Those bounds outlast a change of mode, which a fullscreen window follows.
        let monitor = if self.fullscreen { self.sink.size() } else { monitor };
        let rotation = cabinet.settings().rotate;
        Display {
            density: self.density(),
            monitor_rows: rotation.turn(monitor).h,
            monitor_diagonal,
            pixels_an_inch: pixels_an_inch(self.sink.window().subsystem(), self.display()),
            ..Display::whole(rotation.turn(self.sink.size()))
        }
    }

    /// Gives the window this many physical pixels, unless it is fullscreen.
    pub fn set_pixels(&mut self, size: Extent) {
        if !self.fullscreen {
            self.resize(in_points(size, self.density()), self.display());
        }
    }

    pub fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    pub fn refresh(&self) -> Duration {
        refresh(self.sink.window().subsystem(), self.display())
    }

    /// Physical pixels to each of the window's points.
    pub fn density(&self) -> f32 {
        self.sink.size().w as f32 / Extent::from(self.sink.window().size()).w as f32
    }

    fn display(&self) -> i32 {
        self.sink.window().display_index().unwrap_or(0)
    }

    fn has_frame(&self) -> bool {
        self.sink.window().border_size().is_ok_and(|(top, ..)| top > 0)
    }

    fn set_fullscreen(&mut self, on: bool) {
        if std::mem::replace(&mut self.fullscreen, on) == on {
            return;
        }
        let video = self.sink.window().subsystem().clone();
        // On X11 SDL only asks the window manager, and there may be none.
        if on && setup::is_x11(&video) && !self.has_frame() {
            self.windowed = Some(self.place());
            self.move_to(bounds(&video, self.display()));
        }
        self.ask_for(if on { FullscreenType::Desktop } else { FullscreenType::Off });
        if let Some(place) = self.windowed.take_if(|_| !on) {
            self.move_to(place);
        }
    }

    fn ask_for(&mut self, kind: FullscreenType) {
        if let Err(cause) = self.sink.window_mut().set_fullscreen(kind) {
            warn(format_args!("cannot change to or from fullscreen: {cause}"));
        }
    }

    /// The window stays where it is, unless it would not be wholly on `display`.
    fn resize(&mut self, size: Extent, display: i32) {
        let usable = usable_bounds(self.sink.window().subsystem(), display);
        let here = Rect::at(self.place().origin(), size.w, size.h);
        self.move_to(if usable.overlap(here) == here {
            here
        } else {
            usable.centred(size.w, size.h)
        });
    }

    fn place(&self) -> Rect {
        let ((x, y), size) =
            (self.sink.window().position(), Extent::from(self.sink.window().size()));
        Rect::new(x, y, size.w, size.h)
    }

    fn move_to(&mut self, place: Rect) {
        let moves = place.origin() != self.place().origin();
        let window = self.sink.window_mut();
        // A maximised window would ignore its new size.
        window.restore();
        if window.set_size(place.w as u32, place.h as u32).is_ok() && moves {
            window.set_position(WindowPos::Positioned(place.x), WindowPos::Positioned(place.y));
        }
    }
}

/// On a bare console, anything but fullscreen would change the display's mode.
fn wants_fullscreen(video: &VideoSubsystem, cabinet: &Cabinet) -> bool {
    cabinet.settings().fullscreen || cabinet.is_kiosk() || setup::is_console(video)
}

fn sizing(cabinet: &Cabinet, density: f32) -> Sizing {
    let picture = cabinet.picture();
    let shown = (picture.format(), picture.machine());
    Sizing::new(cabinet.settings(), shown, picture.has_true_size(), density)
}

/// The window keeps its size from screen to screen, so the shelf's is made for the tallest.
fn sized_for(cabinet: &Cabinet) -> Shown {
    match cabinet.picture() {
        picture if picture.screen() == ScreenId::Shelf => (Format::PAL_HIRES, Some(Machine::Amiga)),
        picture => (picture.format(), picture.machine()),
    }
}
