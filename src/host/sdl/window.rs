//! The window itself: its size, its monitor, fullscreen, and a kiosk's hold on it.

use std::time::Duration;

use anyhow::{Context, Error, Result};
use image::ImageFormat;
use sdl2::VideoSubsystem;
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, WindowPos};

use super::layout::{Extent, Layout, Showing};
use super::sink::{Sink, Textures};
use super::sizing::{Desktop, Exact, Sizing};
use super::{setup, warn};
use crate::cabinet::Cabinet;
use crate::gfx::{Format, Rect};
use crate::play::{Monitor, Scale};
use crate::screens::ScreenId;

const TITLE: &str = "Pithead";
const ICON: &[u8] = include_bytes!("../../../assets/icon.png");
/// For a display that does not tell.
const USUAL_HZ: i32 = 60;
/// A display under this many rows cannot show the Workbench at 1x.
const SMALL_DISPLAY_ROWS: i32 = 512;
/// A kiosk leaves the window manager this long to act, so that the two never spin in a quarrel.
const INSIST_EVERY: Duration = Duration::from_millis(900);

pub struct Window<'a> {
    pub sink: Sink<'a>,
    monitor: Monitor,
    fullscreen: bool,
    sizing: Sizing,
    /// The size that a window manager goes back to when it ends fullscreen.
    windowed: Extent,
    insist_from: Duration,
}

impl<'a> Window<'a> {
    pub fn open(video: &VideoSubsystem, cabinet: &Cabinet, textures: &'a Textures) -> Result<Self> {
        let (monitor, fullscreen) = (cabinet.settings().monitor, wants_fullscreen(video, cabinet));
        let display = display_for(video, monitor);
        let sizing = sizing(cabinet, 1.0);
        let windowed = sizing.size(&formats(cabinet), desktop(video, display));
        let place = usable_bounds(video, display).centred(windowed.w, windowed.h);
        let mut builder = video.window(TITLE, place.w as u32, place.h as u32);
        builder.position(place.x, place.y).resizable().allow_highdpi();
        if fullscreen {
            builder.fullscreen_desktop();
        }
        let mut sink = Sink::new(builder.build().context("cannot open a window")?, textures)?;
        sink.window_mut().set_keyboard_grab(cabinet.is_kiosk());
        Ok(Self { sink, monitor, fullscreen, sizing, windowed, insist_from: INSIST_EVERY })
    }

    pub fn set_icon(&mut self) -> Result<()> {
        let mut icon = image::load_from_memory_with_format(ICON, ImageFormat::Png)?.into_rgba8();
        let (w, h) = icon.dimensions();
        let icon = Surface::from_data(&mut icon, w, h, 4 * w, PixelFormatEnum::RGBA32);
        self.sink.window_mut().set_icon(icon.map_err(Error::msg)?);
        Ok(())
    }

    /// Follows the settings, which the overlay can change at any time.
    pub fn mirror(&mut self, cabinet: &Cabinet) {
        let video = self.sink.window().subsystem().clone();
        let monitor = cabinet.settings().monitor;
        if std::mem::replace(&mut self.monitor, monitor) != monitor {
            self.set_fullscreen(false);
            self.centre_on(display_for(&video, monitor));
        }
        self.set_fullscreen(wants_fullscreen(&video, cabinet));
        let sizing = sizing(cabinet, self.density());
        if !self.fullscreen && std::mem::replace(&mut self.sizing, sizing) != sizing {
            self.resize(sizing.size(&formats(cabinet), desktop(&video, self.display())));
        }
    }

    /// Takes back whatever a window manager has taken from a kiosk.
    pub fn insist(&mut self, now: Duration) {
        if now < self.insist_from {
            return;
        }
        let window = self.sink.window_mut();
        // SDL's flags say what was asked for, and its display bounds outlast a change of mode, so
        // the end of fullscreen shows only in the window's frame and size.
        let has_title_bar = window.border_size().is_ok_and(|(top, ..)| top > 0);
        if window.is_minimized() || !window.has_input_focus() {
            window.restore();
            window.raise();
        } else if has_title_bar || self.windowed == window.size().into() {
            self.set_fullscreen(false);
            self.set_fullscreen(true);
        } else {
            return;
        }
        self.insist_from = now + INSIST_EVERY;
    }

    pub fn layout(&self, cabinet: &Cabinet) -> Layout {
        let showing = Showing {
            format: cabinet.format(),
            view: cabinet.view(),
            drift: cabinet.drift(),
            scale: cabinet.settings().scale,
            rotation: cabinet.settings().rotate,
            fullscreen: self.fullscreen,
        };
        Layout::new(showing, self.sink.size())
    }

    pub fn is_on_small_display(&self, cabinet: &Cabinet) -> bool {
        let whole = desktop(self.sink.window().subsystem(), self.display()).whole;
        let whole = if self.fullscreen { self.sink.size() } else { whole };
        whole.turned(cabinet.settings().rotate).h < SMALL_DISPLAY_ROWS
    }

    /// The time between two of the display's frames.
    pub fn refresh(&self) -> Duration {
        let mode = self.sink.window().subsystem().current_display_mode(self.display());
        let hz = mode.ok().map(|mode| mode.refresh_rate).filter(|&hz| hz > 0);
        Duration::from_secs(1) / hz.unwrap_or(USUAL_HZ) as u32
    }

    /// Physical pixels to each of the window's points.
    pub fn density(&self) -> f32 {
        self.sink.size().w as f32 / Extent::from(self.sink.window().size()).w as f32
    }

    fn display(&self) -> i32 {
        self.sink.window().display_index().unwrap_or(0)
    }

    fn set_fullscreen(&mut self, on: bool) {
        if std::mem::replace(&mut self.fullscreen, on) != on {
            let kind = if on { FullscreenType::Desktop } else { FullscreenType::Off };
            if let Err(cause) = self.sink.window_mut().set_fullscreen(kind) {
                warn(format_args!("cannot change to or from fullscreen: {cause}"));
            }
        }
    }

    /// The window stays where it is, unless it would reach off its monitor.
    fn resize(&mut self, size: Extent) {
        let display = self.display();
        let window = self.sink.window_mut();
        let (x, y) = window.position();
        let place = Rect::new(x, y, size.w, size.h);
        let stays = usable_bounds(window.subsystem(), display).overlap(place) == place;
        window.restore();
        if window.set_size(size.w as u32, size.h as u32).is_ok() && !stays {
            self.centre_on(display);
        }
    }

    fn centre_on(&mut self, display: i32) {
        let window = self.sink.window_mut();
        let size = Extent::from(window.size());
        let place = usable_bounds(window.subsystem(), display).centred(size.w, size.h);
        window.set_position(WindowPos::Positioned(place.x), WindowPos::Positioned(place.y));
    }
}

/// On a bare console, anything but fullscreen would change the display's mode.
fn wants_fullscreen(video: &VideoSubsystem, cabinet: &Cabinet) -> bool {
    cabinet.settings().fullscreen || cabinet.is_kiosk() || setup::is_console(video)
}

fn sizing(cabinet: &Cabinet, density: f32) -> Sizing {
    let exact = match cabinet.settings().scale {
        // A kiosk's window is never seen, and must not be mistaken for a full screen.
        Scale::Whole(scale) if !cabinet.is_kiosk() => {
            Some(Exact { format: cabinet.format(), scale: scale.get() as i32, density })
        }
        Scale::Whole(_) | Scale::Auto | Scale::Fit => None,
    };
    Sizing { rotation: cabinet.settings().rotate, exact }
}

/// The window keeps its size from screen to screen, so the shelf's has room for the tallest.
fn formats(cabinet: &Cabinet) -> Vec<Format> {
    let tallest = (cabinet.screen() == ScreenId::Shelf).then_some(Format::PAL_HIRES);
    [cabinet.format()].into_iter().chain(tallest).collect()
}

/// A kiosk whose second monitor is unplugged is better on the first than dark.
fn display_for(video: &VideoSubsystem, monitor: Monitor) -> i32 {
    let (asked, count) = (monitor.get() as i32, video.num_video_displays().unwrap_or(1));
    if asked < count {
        return asked;
    }
    warn(format_args!("there is no display {asked}, as the last is {}; using 0", count - 1));
    0
}

fn desktop(video: &VideoSubsystem, display: i32) -> Desktop {
    let usable = usable_bounds(video, display);
    let usable = Extent::new(usable.w, usable.h);
    let whole = video.display_bounds(display).map_or(usable, |bounds| bounds.size().into());
    Desktop { whole, usable }
}

fn usable_bounds(video: &VideoSubsystem, display: i32) -> Rect {
    let bounds = video.display_usable_bounds(display);
    bounds.map_or(Format::VGA.bounds(), |bounds| Rect::new(bounds.x, bounds.y, bounds.w, bounds.h))
}
