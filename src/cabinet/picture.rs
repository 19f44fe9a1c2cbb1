//! The composed picture: the screen, then the cabinet's marks, the overlay and the pointer.

use image::RgbImage;

use super::canvas::{self, Grid};
use super::controls::Hand;
use super::focus::Focus;
use super::{Cabinet, Mode, marks, tab};
use crate::gfx::{Format, Frame, Point, Pointer, Rect};
use crate::play::Play;
use crate::screens::{Spot, Target};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// For a window, whose host shows [`Cabinet::cursor`] itself.
    Window,
    /// For a window whose video driver has no cursor.
    WindowWithPointer,
    /// With the pointer, but no crop, tab or unasked notice.
    Shot,
}

/// What a host's cursor should be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cursor {
    Hidden,
    System,
    /// In the screen's pixels, and the frame's palette.
    Own(&'static Pointer),
}

impl Cabinet {
    pub fn format(&self) -> Format {
        self.stage.screen.format()
    }

    /// The part of the frame that a window shows.
    pub fn view(&self) -> Rect {
        let whole = self.format().bounds();
        let closeup = (self.context().closeup && self.overlay.is_none())
            .then(|| self.stage.screen.closeup(&self.context()));
        // The tab gets a margin of its own wherever it is always there, so that it hides no square.
        let has_tab = self.lent.kiosk || self.lent.controls.finger_seen || self.lent.settings.touch;
        let margin = if has_tab { tab::NARROW * Grid::dot(self.format()).x } else { 0 };
        closeup
            .flatten()
            .map_or(whole, |window| Rect { w: window.w + margin, ..window }.overlap(whole))
    }

    pub fn cursor(&self) -> Cursor {
        if self.is_attracting() || !self.pointer_shows() {
            return Cursor::Hidden;
        }
        self.stage.screen.pointer(&self.context()).map_or(Cursor::System, Cursor::Own)
    }

    fn pointer_shows(&self) -> bool {
        self.lent.settings.pointer
            && (self.lent.controls.hand != Hand::Finger || self.lent.settings.touch)
    }

    /// Everything that can be pointed at, front to back.
    pub fn targets(&self) -> Vec<Spot> {
        let mut spots = self.tab_spots();
        let front = match (&self.overlay, &self.mode) {
            (Some(_), _) => Some(self.overlay_spots()),
            (None, Mode::Replay(_)) => Some(self.replay_spots()),
            (None, _) => None,
        };
        if let Some(front) = front {
            spots.extend(front);
            spots.push(Spot::new(Target::Cover, self.format().bounds()));
        }
        spots.extend(self.stage.screen.targets(&self.context()));
        spots
    }

    /// Dots over the visible part. A closeup is narrow and much enlarged, so its dots are halved.
    pub(super) fn grid(&self, view: Rect) -> Grid {
        let is_narrow = view.w < Format::HANDHELD.width * Grid::dot(self.format()).x;
        Grid::over(view, if is_narrow { Point::new(1, 1) } else { Grid::dot(self.format()) })
    }

    /// Draws the picture, first giving `frame` the screen's format if it has another.
    pub fn draw(&self, frame: &mut Frame, purpose: Purpose) {
        if frame.format() != self.format() {
            *frame = Frame::new(self.format());
        }
        self.stage.screen.draw(frame, &self.context());
        canvas::load_palette(frame);
        let in_window = purpose != Purpose::Shot;
        let grid = self.grid(if in_window { self.view() } else { frame.bounds() });
        if self.is_paused() {
            self.draw_pause(frame, grid);
        } else {
            self.draw_aid(frame);
            self.draw_hold(frame);
            self.draw_replay_bar(frame, grid);
        }
        self.draw_overlay(frame);
        if let Some(text) = self.remark(in_window) {
            self.draw_remark(frame, grid, &text);
        }
        if in_window {
            self.draw_tab(frame);
        }
        self.draw_pointer(frame, purpose);
    }

    /// What a script's `shot` and F12 save.
    pub fn shot(&self) -> RgbImage {
        let mut frame = Frame::new(self.format());
        self.draw(&mut frame, Purpose::Shot);
        frame.to_image()
    }

    /// A game that has not started or is over has nothing to hide.
    fn draw_pause(&self, frame: &mut Frame, grid: Grid) {
        let Some(play) = self
            .stage
            .screen
            .play()
            .filter(|play| play.is_under_way() || self.lent.focus == Focus::Offering)
        else {
            return;
        };
        let spots = self.stage.screen.targets(&self.context());
        let board = spots.iter().filter(|spot| spot.target.is_board());
        let board = board.map(|spot| spot.rect).reduce(Rect::union);
        if let Some(board) = board {
            marks::cover(frame, board, Grid::dot(self.format()), matches!(play, Play::Kalah(_)));
        }
        if self.overlay.is_none() {
            let title = if self.lent.focus == Focus::Offering { "SAVED GAME" } else { "PAUSED" };
            marks::pause_sign(frame, board.unwrap_or(frame.bounds()), grid.dot, title);
        }
    }

    fn draw_hold(&self, frame: &mut Frame) {
        if let Some(touch) = self.touch {
            let part = (self.now - touch.since).part_of(self.hold_length());
            marks::hold_ring(frame, touch.rect.centre(), Grid::dot(self.format()), part);
        }
    }

    fn draw_pointer(&self, frame: &mut Frame, purpose: Purpose) {
        let own = self
            .lent
            .controls
            .pointer
            .filter(|_| purpose != Purpose::Window && self.pointer_shows());
        let at = match &self.mode {
            Mode::Attract(_) => self.lent.controls.pointer,
            Mode::Replay(_) if self.overlay.is_none() => self.replay_pointer(),
            Mode::Replay(_) | Mode::Player => own,
        };
        if let (Some(pointer), Some(at)) = (self.stage.screen.pointer(&self.context()), at) {
            frame.blit(&pointer.sprite, at - pointer.tip);
        }
    }
}
