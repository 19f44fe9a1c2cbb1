//! What the cabinet lends to its layers.

use crate::cabinet::display::Arrangement;
use crate::cabinet::input::pointing::Press;
use crate::cabinet::playing::Games;
use crate::cabinet::state::{Role, Shared, Status};
use crate::games::{Guide, Play, back_end};
use crate::gfx::{Format, Frame, Point, Rect};
use crate::input::Device;
use crate::machines::{Machine, millimetres};
use crate::screens::{Context, Listing, Screen};
use crate::time::Ticks;
use crate::widgets::{Block, Spot, Surface, Target};
use crate::words::{Words, message};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub shared: &'a Shared,
    pub games: &'a Games,
    pub status: Status,
    /// False while a screenshot is drawn, which has no tab and no notice that was not asked for.
    pub in_window: bool,
}

impl<'a> View<'a> {
    pub fn now(self) -> Ticks {
        self.shared.now
    }

    pub fn words(self) -> &'a Words {
        &self.shared.words
    }

    pub fn screen(self) -> &'a dyn Screen {
        self.games.front().screen()
    }

    pub fn listing(self) -> &'static Listing {
        self.games.front().id().listing()
    }

    pub fn role(self) -> Role {
        self.games.front().role()
    }

    pub fn is_players(self) -> bool {
        self.role() == Role::Player
    }

    /// Whether there is a shelf to go to, with another game on it.
    pub fn has_way_out(self) -> bool {
        self.games.shelf(self.shared).is_some()
    }

    pub fn format(self) -> Format {
        self.screen().format()
    }

    pub fn machine(self) -> Option<Machine> {
        Machine::of(self.games.front().id(), self.screen())
    }

    pub fn play(self) -> Option<&'a dyn Play> {
        self.screen().play()
    }

    /// Whether there is a panel, or would be in a larger window.
    pub fn wants_panel(self) -> bool {
        let is_allowed = self.shared.display.is_some_and(|display| display.is_shared);
        is_allowed && self.shared.settings.wants_panel(self.has_true_size())
    }

    /// Whether `--true-size` means anything to the screen in front.
    pub fn has_true_size(self) -> bool {
        millimetres(self.games.front().id(), self.screen()).is_some()
    }

    pub fn guide(self) -> Option<&'static Guide> {
        self.play().map(|play| back_end(play.header().game).guide())
    }

    /// The game's rules in three lines, for the input in use.
    pub fn rules(self) -> Vec<Block> {
        let way_out =
            (self.shared.device() == Device::Stick).then_some(("right", message!("how-to-reach")));
        let lines = self.guide().into_iter().flat_map(|guide| guide.rules).chain(way_out);
        lines
            .flat_map(|(icon, rule)| {
                [Block::Bullet(icon, self.shared.instruction(rule)), Block::Gap]
            })
            .collect()
    }

    /// Whether the game in front is over, and its last move has been shown.
    pub fn has_ended(self) -> bool {
        self.play().is_some_and(|play| play.is_over() && !play.progress().is_animating)
    }

    /// The screen's time, which runs on behind a display that the 1993 timer has frozen.
    pub fn screen_time(self) -> Ticks {
        self.games.front().now()
    }

    /// The screen as it is shown.
    pub fn context(self) -> Context<'a> {
        self.shared.context(self.status, self.status.away_since.unwrap_or(self.screen_time()))
    }

    /// The screen's own targets, front to back.
    pub fn screen_spots(self) -> Vec<Spot> {
        self.screen().targets(&self.context())
    }

    /// Where a target of the screen's is.
    pub fn place_of(self, target: Target) -> Option<Rect> {
        self.screen_spots().iter().find(|spot| spot.target == target).map(|spot| spot.rect)
    }

    /// Whether something of the screen's own, such as a banner, lies over any part of a target.
    pub fn is_covered(self, target: Target) -> bool {
        let spots = self.screen_spots();
        spots.iter().any(|spot| spot.target == target && spot.is_covered(&spots))
    }

    /// The board's targets, unless a menu, a requester or a pause is in front of them.
    pub fn open_board(self) -> Option<Vec<Spot>> {
        let spots = self.screen_spots();
        let is_covered = spots.iter().any(|spot| spot.target == Target::Cover);
        let has_board = spots.iter().any(|spot| spot.target.is_board());
        (has_board && !is_covered && !self.status.paused).then_some(spots)
    }

    pub fn arrangement(self) -> &'a Arrangement {
        &self.shared.arrangement
    }

    pub fn has_panel(self) -> bool {
        self.arrangement().panel.is_some()
    }

    /// Whether the panel has shrunk to a bar.
    pub fn has_bar(self) -> bool {
        self.arrangement().viewport.is_some_and(|viewport| viewport.bar.is_some())
    }

    /// The Dig/Flag switch: whether a finger's tap flags, and its hold digs.
    pub fn tap_flags(self) -> bool {
        self.play().is_some_and(|play| play.header().tap_flags)
    }

    /// The dots over a part of the screen.
    pub fn in_dots(self, part: Rect) -> Rect {
        self.arrangement().in_dots(self.arrangement().on_display(part))
    }

    /// Where the player's pointer is, in dots.
    pub fn pointer(self) -> Point {
        self.arrangement().dot_at(self.shared.controls.on_display(self.arrangement()))
    }

    /// The cabinet's picture, blank, with what the player is pointing at.
    pub fn surface(self, frame: Option<&mut Frame>) -> Surface<'_> {
        let (mut surface, Press(pressed)) =
            (self.shared.surface(self.arrangement(), frame), self.shared.press);
        // A finger that has lifted points at nothing.
        let hovers = self.shared.controls.pointer_leads() && self.shared.device() != Device::Finger;
        let points = (hovers || pressed.is_some()) && !self.games.has_grab();
        (surface.pointer, surface.pressed) = (points.then(|| self.pointer()), pressed);
        surface.focus = self.shared.focus;
        surface
    }
}
