//! How a display is shared between the period screen and the panel.
//!
//! The cabinet's own picture covers the display in *dots*, each a whole number of pixels square.

use std::ops::RangeInclusive;

use super::true_size::in_corner;
use crate::gfx::{Extent, Format, Point, Rect};
use crate::screens::Closeup;
use crate::settings::{PanelMode, Scale, Settings};

/// A whole scale that fills less of the room than this gives way to `fit`.
const LEAST_FILL_PERCENT: i32 = 80;
/// In a room under this many pixels high, as in a laptop's browser, it has to fill more.
const LOW_ROOM: i32 = 700;
const LEAST_LOW_FILL_PERCENT: i32 = 90;
/// In dots, and so in pixels at the smallest dot.
const NARROWEST_PANEL: i32 = 160;
/// The panel takes what the game leaves, within these dots: across it beside the game, and down
/// it below, where its buttons share the height with its words.
const PANEL_BESIDE: RangeInclusive<i32> = NARROWEST_PANEL..=260;
const PANEL_BELOW: RangeInclusive<i32> = 310..=460;
/// What a window that is free to choose its size gives the panel, in dots.
const USUAL_PANEL: i32 = 224;
/// A dot grows by a pixel for each of these along the display's shorter side, from 2 at 720.
const PIXELS_A_STEP: i32 = 450;
const FIRST_STEP_EARLY: i32 = 180;
/// At arm's length the dots are as large as leaves this many along that side.
const PUBLIC_DOTS: i32 = 300;
/// A fingertip needs this share of the display's shorter side.
const FINGERS_ACROSS: i32 = 11;

/// What a host has to show the cabinet on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Display {
    /// In physical pixels, upright.
    pub size: Extent,
    /// The rows of the monitor that it is on. A window may be small on a large one.
    pub monitor_rows: i32,
    /// In physical pixels.
    pub monitor_diagonal: i32,
    /// If the monitor tells.
    pub pixels_an_inch: Option<u16>,
    /// False while a script that has named no display plays in a window.
    pub allows_panel: bool,
}

impl Display {
    pub fn whole(size: Extent) -> Self {
        let (monitor_rows, monitor_diagonal) = (size.h, size.diagonal());
        Self { size, monitor_rows, monitor_diagonal, pixels_an_inch: None, allows_panel: true }
    }
}

/// What is to be shown.
#[derive(Debug, Clone, Copy)]
pub struct Showing {
    pub format: Format,
    /// The part of the screen that is enlarged, if one is.
    pub closeup: Option<Closeup>,
    pub finger: bool,
    /// It is read at arm's length, and without a panel its tab always shows.
    pub is_public: bool,
    /// Outside a kiosk a shelf has nothing to say beside itself.
    pub needs_panel: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Beside,
    Below,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Arrangement {
    /// In pixels.
    pub display: Extent,
    /// The part of the screen that is shown, and where, in the display's pixels.
    pub view: Rect,
    pub game: Rect,
    /// Where the handheld's screen is shown again, on the panel, in the display's pixels.
    pub true_size: Option<Rect>,
    /// The side of a dot, in pixels.
    pub dot: i32,
    /// In dots: the display without its margin.
    pub room: Rect,
    /// In dots.
    pub panel: Option<(Rect, Side)>,
    /// In dots: the least side of whatever a finger has to hit, or 0 without a finger.
    pub fingertip: i32,
}

impl Settings {
    pub fn wants_panel(&self, format: Format) -> bool {
        match self.panel {
            PanelMode::Auto => self.scale.whole().is_none() || self.wants_true_size(format),
            mode => mode == PanelMode::On,
        }
    }
}

fn dot_for(shorter_side: i32) -> i32 {
    ((shorter_side + FIRST_STEP_EARLY) / PIXELS_A_STEP).max(1)
}

/// The pixels that a window adds to a game of this height, to have a panel beside it.
pub fn usual_panel(game_height: i32) -> i32 {
    USUAL_PANEL * dot_for(game_height)
}

pub(super) fn in_dots(pixels: i32, dot: i32) -> i32 {
    (pixels + dot - 1) / dot
}

impl Arrangement {
    /// The screen alone at 1x.
    pub fn bare(format: Format) -> Self {
        let (view, display) = (format.bounds(), format.natural(format.bounds()));
        let room = display.bounds();
        Self { display, view, game: room, true_size: None, dot: 1, room, panel: None, fingertip: 0 }
    }

    pub fn new(display: Display, showing: Showing, settings: &Settings) -> Self {
        let Showing { format, closeup, .. } = showing;
        let real = settings.wants_true_size(format).then(|| display.true_size(settings));
        let (has_panel, display) = (
            display.allows_panel && showing.needs_panel && settings.wants_panel(format),
            display.size,
        );
        let margin = |side: i32| side * settings.margin.get() as i32 / 100;
        let inside = display.bounds().inset(margin(display.w), margin(display.h));
        // A period menu needs the whole screen for a moment, and the panel stays as it was.
        let usual = format.natural(closeup.map_or(format.bounds(), |closeup| closeup.rect));
        // A closeup is there to be large, whatever the scale of the whole screen.
        let scale = match settings.scale {
            Scale::Whole(_) if closeup.is_some() => Scale::Auto,
            scale => scale,
        };
        let narrow = inside.w.min(inside.h);
        let dot = dot_for(narrow).max(if showing.is_public { narrow / PUBLIC_DOTS } else { 1 });
        let share = has_panel.then(|| share(usual, inside, dot, scale));
        let share = share.flatten();
        let dot = share.map_or(dot, |share| share.dot);

        let corner = Point::new(in_dots(inside.x, dot), in_dots(inside.y, dot));
        let room =
            Rect::at(corner, inside.right() / dot - corner.x, inside.bottom() / dot - corner.y);
        let shorter = display.w.min(display.h);
        let fingertip = if showing.finger { in_dots(shorter, FINGERS_ACROSS * dot) } else { 0 };
        let (mut stage, mut rest) = (inside, room);
        let panel = share.map(|Share { side, dots, .. }| match side {
            Side::Beside => (rest.take_right(dots), side),
            Side::Below => (rest.take_bottom(dots), side),
        });
        match panel {
            Some((panel, Side::Beside)) => stage.w = panel.x * dot - stage.x,
            Some((panel, Side::Below)) => stage.h = panel.y * dot - stage.y,
            // Squares reach a closeup's every edge, so the tab gets a strip of its own.
            None if closeup.is_some() && showing.is_public => {
                stage.w -= in_dots(shorter, FINGERS_ACROSS * dot) * dot;
            }
            None => {}
        }
        let shown = closeup.filter(|closeup| closeup.is_enough).map(|closeup| closeup.rect);
        let view = shown.unwrap_or(format.bounds()).overlap(format.bounds());
        let space = Extent::new(stage.w.max(1), stage.h.max(1));
        let true_size = real.zip(panel).and_then(|(size, (panel, _))| in_corner(size, panel, dot));
        let size = match real.filter(|_| true_size.is_none()) {
            Some(real) if real.scale_within(space) > 0 => real,
            _ => size_in(format.natural(view), space, scale),
        };
        Self {
            display,
            view,
            game: stage.centred(size.w, size.h),
            true_size,
            dot,
            room,
            panel,
            fingertip,
        }
    }

    /// The cabinet's own picture, which covers the display.
    pub fn format(&self) -> Format {
        let [width, height] = [self.display.w, self.display.h].map(|side| in_dots(side, self.dot));
        Format { width, height, pixel_height: 1 }
    }

    /// The screen's pixel under the middle of a display's. Beside the game it is beside the view.
    pub fn on_screen(&self, pixel: Point) -> Point {
        let along = |depth: i32, count: i32, size: i32| {
            ((2 * i64::from(depth) + 1) * i64::from(count)).div_euclid(2 * i64::from(size)) as i32
        };
        let Point { x, y } = pixel - self.game.origin();
        let (view, game) = (self.view, self.game);
        view.origin().shifted(along(x, view.w, game.w), along(y, view.h, game.h))
    }

    /// The display's pixels that a part of the screen is shown on.
    pub fn on_display(&self, part: Rect) -> Rect {
        let along = |depth: i32, size: i32, count: i32| {
            let (depth, size, count) = (i64::from(depth), i64::from(size), i64::from(count));
            (2 * depth * size + count - 1).div_euclid(2 * count) as i32
        };
        let (view, game) = (self.view, self.game);
        let [left, right] = [part.x, part.right()].map(|x| along(x - view.x, game.w, view.w));
        let [top, bottom] = [part.y, part.bottom()].map(|y| along(y - view.y, game.h, view.h));
        Rect::new(game.x + left, game.y + top, right - left, bottom - top)
    }

    /// The dots that have any share in these pixels of the display.
    pub fn in_dots(&self, pixels: Rect) -> Rect {
        let Point { x, y } = self.dot_at(pixels.origin());
        let last = self.dot_at(Point::new(pixels.right() - 1, pixels.bottom() - 1));
        Rect::new(x, y, last.x + 1 - x, last.y + 1 - y)
    }

    pub fn dot_at(&self, pixel: Point) -> Point {
        Point::new(pixel.x.div_euclid(self.dot), pixel.y.div_euclid(self.dot))
    }
}

/// The panel's part of the room.
#[derive(Clone, Copy)]
struct Share {
    side: Side,
    dot: i32,
    /// Across a panel beside the game, or down one below it.
    dots: i32,
}

/// A wide room has the panel beside the game and a tall one below, unless only the other has room.
fn share(game: Extent, inside: Rect, dot: i32, scale: Scale) -> Option<Share> {
    let room = inside.extent();
    let beside = || {
        let (dot, dots) = width_beside(game, room, inside.right(), dot, scale, PANEL_BESIDE)?;
        Some(Share { side: Side::Beside, dot, dots })
    };
    let below = || {
        let (game, room) = (game.transposed(), room.transposed());
        let (dot, dots) = width_beside(game, room, inside.bottom(), dot, scale, PANEL_BELOW)?;
        Some(Share { side: Side::Below, dot, dots })
    };
    if room.w > room.h { beside().or_else(below) } else { below().or_else(beside) }
}

/// The panel's dot and width. It never pushes the game below 1x, nor, if it can help it, below a
/// scale that was asked for: it narrows, and its dots shrink.
fn width_beside(
    game: Extent,
    room: Extent,
    edge: i32,
    dot: i32,
    scale: Scale,
    wanted: RangeInclusive<i32>,
) -> Option<(i32, i32)> {
    // The last pixels before the room's far edge may not make a whole dot.
    let lost = |dot: i32| edge % dot;
    let spare_at = |times: i32| room.w - (game.w * times).min(game.fitted(room).w);
    let mut spares = (1..=scale.whole().unwrap_or(1)).rev().map(spare_at);
    let spare = spares.find(|&spare| spare.min(room.h) >= NARROWEST_PANEL)?;
    let dot = (1..=dot).rfind(|&dot| NARROWEST_PANEL * dot + lost(dot) <= spare)?;
    let least = (wanted.start() * dot + lost(dot)).min(spare);
    let game = size_in(game, Extent::new(room.w - least, room.h), scale);
    Some((dot, ((room.w - lost(dot) - game.w) / dot).min(*wanted.end())))
}

fn size_in(natural: Extent, space: Extent, scale: Scale) -> Extent {
    let (most, fitted) = (natural.scale_within(space), natural.fitted(space));
    let is_low = space.h < LOW_ROOM && fitted.h == space.h;
    let least = if is_low { LEAST_LOW_FILL_PERCENT } else { LEAST_FILL_PERCENT };
    let is_wasteful = natural.w * most * 100 < fitted.w * least;
    match scale {
        _ if most == 0 => fitted,
        Scale::Auto if !is_wasteful => natural.times(most),
        Scale::Auto | Scale::Fit => fitted,
        Scale::Whole(asked) => natural.times(most.min(asked.get() as i32)),
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::settings::{Margin, Value};

    fn arrange(format: Format, w: i32, h: i32, settings: &Settings) -> Arrangement {
        let showing =
            Showing { format, closeup: None, finger: true, is_public: false, needs_panel: true };
        Arrangement::new(Display::whole(Extent::new(w, h)), showing, settings)
    }

    fn panel(arrangement: Arrangement) -> Option<Rect> {
        arrangement.panel.map(|(rect, _)| rect.times(arrangement.dot))
    }

    #[test]
    fn the_panel_takes_what_the_game_leaves_and_narrows_to_a_strip() {
        let on = |w, h| arrange(Format::VGA, w, h, &Settings::default());
        assert_eq!(on(1366, 768).game, Rect::new(0, 0, 1024, 768));
        assert_eq!(panel(on(1366, 768)), Some(Rect::new(1024, 0, 342, 768)));
        assert_eq!(panel(on(800, 480)), Some(Rect::new(640, 0, 160, 480)));
        assert_eq!(panel(on(799, 480)), None);
        assert_eq!(panel(on(1080, 1920)), Some(Rect::new(0, 1000, 1080, 920)));
    }

    #[test]
    fn a_whole_scale_gives_way_to_fit_where_it_would_waste_the_room() {
        let alone = Settings { panel: PanelMode::Off, ..Settings::default() };
        let game = |w, h| arrange(Format::VGA, w, h, &alone).game;
        assert_eq!(game(1250, 960), Rect::new(0, 11, 1250, 938));
        assert_eq!(game(1920, 1200), Rect::new(320, 120, 1280, 960));
        assert_eq!(game(1920, 1203), Rect::new(158, 0, 1604, 1203));
    }

    #[test]
    fn a_scale_that_was_asked_for_is_kept_and_has_a_panel_only_if_that_was_too() {
        let twice = Settings { scale: Scale::read("2").unwrap(), ..Settings::default() };
        let alone = arrange(Format::HANDHELD, 1000, 1000, &twice);
        assert_eq!((alone.game, alone.panel), (Rect::new(260, 365, 480, 270), None));
        assert_eq!(arrange(Format::HANDHELD, 479, 270, &twice).game.w, 240);
        let both = arrange(Format::VGA, 1450, 960, &Settings { panel: PanelMode::On, ..twice });
        assert_eq!((both.game.w, panel(both).map(|panel| panel.w)), (1280, Some(170)));
    }

    #[test]
    fn on_any_display_all_is_inside_the_margin_and_the_panel_costs_no_game_its_1x() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for round in 0..6000 {
            let format = [Format::PAL_HIRES, Format::VGA, Format::HANDHELD][round % 3];
            let (w, h) = (rng.random_range(1..4000), rng.random_range(1..2400));
            let percent = if rng.random() { 0 } else { rng.random_range(0..=15) };
            let settings = Settings { margin: Margin::clamped(percent), ..Settings::default() };
            let with = arrange(format, w, h, &settings);
            let without = arrange(format, w, h, &Settings { panel: PanelMode::Off, ..settings });
            let margin = |side: i32| side * percent as i32 / 100;
            let inside = Rect::new(0, 0, w, h).inset(margin(w), margin(h));
            assert_eq!(with.game.overlap(inside), with.game, "{w}x{h}");
            assert!(with.fingertip * with.dot * FINGERS_ACROSS >= w.min(h));
            let Some(panel) = panel(with) else { continue };
            assert_eq!(panel.overlap(inside), panel, "{w}x{h}");
            assert!(panel.overlap(with.game).is_empty(), "{w}x{h}");
            // A game that is fitted by its other side may be rounded down a pixel.
            assert!(with.game.w + 1 >= without.game.w.min(format.width), "{w}x{h}, {percent}%");
        }
    }

    #[test]
    fn a_pixel_is_on_the_part_of_the_screen_that_is_shown_there() {
        for (w, h) in [(320, 240), (800, 480), (1366, 768), (97, 1001)] {
            let arrangement = arrange(Format::PAL_HIRES, w, h, &Settings::default());
            for pixel in (0..w.max(h)).map(|step| Point::new(step % w, step % h)) {
                let under = arrangement.on_screen(pixel);
                assert!(arrangement.on_display(Rect::at(under, 1, 1)).contains(pixel));
                assert_eq!(arrangement.view.contains(under), arrangement.game.contains(pixel));
            }
        }
    }
}
