//! How large the game is made in a space, and where it then stands among its machine.

use super::sharing::Side;
use crate::gfx::{Extent, Point, Rect};
use crate::machines::{Case, Machine};
use crate::settings::{MachineMode, Scale};

/// A whole scale that fills less of the room than this gives way to `fit`.
const LEAST_FILL_PERCENT: i32 = 80;
/// In a room under this many pixels high, as in a laptop's browser, it has to fill more.
const LOW_ROOM: i32 = 700;
const LEAST_LOW_FILL_PERCENT: i32 = 90;
/// What a game that is fitted anyway keeps, so that its case is seen.
const CASED_PERCENT: i32 = 90;
/// The wall that is shown beside a monitor before more of the rest is, as a share of its bezel.
const WALL_PERCENT: i32 = 15;
/// A new window stays this far from the fill at which its game would be fitted.
const FILL_TO_SPARE_PERCENT: i32 = 2;

/// The game as it is to be shown, before there is any question of room.
#[derive(Debug, Clone, Copy)]
pub struct Fitting {
    /// At 1x.
    pub natural: Extent,
    pub scale: Scale,
    /// In pixels. It comes before the scale, if there is room for it.
    pub true_width: Option<i32>,
    /// `None` if no case is shown.
    pub machine: Option<Machine>,
    pub shows_whole_machine: bool,
    /// A finger needs all the room that the game can have.
    pub is_touched: bool,
}

/// The room that a new window gives a game of this size, so that its machine shows as `mode` asks.
pub fn room_for_game(game: Extent, machine: Option<Machine>, mode: MachineMode) -> Extent {
    let grown = |side: i32, least_fill| side * 100 / (least_fill + FILL_TO_SPARE_PERCENT);
    match (mode, machine) {
        (MachineMode::Off, _) => game,
        (MachineMode::On, Some(machine)) => Case::around(machine, game.bounds()).whole().extent(),
        _ => {
            let [w, h] = [game.w, game.h].map(|side| grown(side, LEAST_FILL_PERCENT));
            Extent::new(w, if h < LOW_ROOM { grown(game.h, LEAST_LOW_FILL_PERCENT) } else { h })
        }
    }
}

impl Fitting {
    pub fn size_in(self, space: Extent) -> Extent {
        let (natural, mut space) = (self.natural, Extent::new(space.w.max(1), space.h.max(1)));
        let real = self.true_width.map(|w| natural.fitted(Extent::new(w, w * natural.h)));
        if let Some(real) = real.filter(|real| real.scale_within(space) > 0) {
            return real;
        }
        if let Some(machine) = self.machine.filter(|_| self.shows_whole_machine) {
            space = machine.room_for_picture(natural, space);
        }
        let (most, fitted) = (natural.scale_within(space), natural.fitted(space));
        let is_low = space.h < LOW_ROOM && fitted.h == space.h && !self.shows_whole_machine;
        let least = if is_low { LEAST_LOW_FILL_PERCENT } else { LEAST_FILL_PERCENT };
        let is_wasteful = natural.w * most * 100 < fitted.w * least;
        let yields_to_case =
            self.machine.is_some() && !self.shows_whole_machine && !self.is_touched;
        match self.scale {
            _ if most == 0 => fitted,
            Scale::Auto if !is_wasteful => natural.times(most),
            Scale::Auto if yields_to_case => {
                natural.fitted(Extent::new(fitted.w, (fitted.h * CASED_PERCENT + 99) / 100))
            }
            Scale::Auto | Scale::Fit => fitted,
            Scale::Whole(asked) => natural.times(most.min(asked.get() as i32)),
        }
    }

    /// What a game of this size has to have clear of the panel, and what it would like to.
    pub fn needs(self, game: Extent) -> [Extent; 2] {
        match self.machine.map(|machine| Case::around(machine, game.bounds())) {
            Some(case) if self.shows_whole_machine || self.true_width.is_some() => [
                if self.shows_whole_machine { case.whole().extent() } else { game },
                case.whole().extent(),
            ],
            Some(case) => [game, case.face().extent()],
            None => [game; 2],
        }
    }

    /// A machine that fits stands in the middle. One that does not shows the frame of its screen first.
    pub fn place(self, game: Extent, stage: Rect, panel: Option<Side>) -> Rect {
        let Some(machine) = self.machine else { return stage.centred(game.w, game.h) };
        let case = Case::around(machine, game.bounds());
        let (whole, face) = (case.whole(), case.face());
        let free = Point::new(stage.w - game.w, stage.h - game.h);
        let with_wall = |bezel: i32| bezel + bezel * WALL_PERCENT / 100;
        // The case goes on behind a panel, so the far side of the screen needs less.
        let left = match panel {
            Some(Side::Beside) => (free.x / 2).max((free.x * 15 / 16).min(with_wall(-face.x))),
            _ => free.x / 2,
        };
        let top = (free.y / 2).min(with_wall(-face.y));
        let before = |free: i32, wanted: i32, start: i32, end: i32| match free + start - end {
            spare @ 0.. => spare / 2 - start,
            _ => wanted.min(-start).max(free - end),
        };
        let x = before(free.x, left, whole.x, whole.right() - game.w);
        let y = before(free.y, top, whole.y, whole.bottom() - game.h);
        game.bounds().shifted(stage.x + x, stage.y + y)
    }
}
