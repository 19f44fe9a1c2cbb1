//! Confetti over a game that has been won. It takes no input, and leaves nothing behind.

use std::f32::consts::TAU;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::cabinet::contract::{FRAME, Layer, View};
use crate::cabinet::state::{CabinetEvent, Commands, Role};
use crate::games::Finale;
use crate::gfx::{Frame, Pen, Point, Rect};
use crate::settings::{MachineMode, Motion, Settings};
use crate::stored::Ending;
use crate::time::Ticks;
use crate::widgets::{DANGER, GLOW, LAMP, PROOF, SAFE, SHADOW};

/// By then the last piece has fallen out of view.
const LENGTH: Ticks = Ticks::from_ms(3000);
const PIECES: usize = 120;
const COLOURS: [Pen; 5] = [LAMP, SAFE, DANGER, GLOW, PROOF];
/// So many pieces would fit across the view, unless that made them narrower than `LEAST_WIDTH` pixels.
const PIECES_ACROSS: i32 = 80;
const LEAST_WIDTH: i32 = 3;
/// The air takes all but 1/e of a piece's throw in this many seconds.
const SLOWING: f32 = 0.28;

#[derive(Default)]
pub struct Confetti {
    thrown_at: Option<Ticks>,
    /// A kiosk celebrates any win, once its last move has been shown.
    is_owed: bool,
}

/// Lengths are shares of the view, from the bottom corner that it is thrown from, and times are in seconds.
struct Piece {
    delay: f32,
    /// How far across and up its throw would carry it, if it did not sink meanwhile.
    throw: [f32; 2],
    sinking: f32,
    turns_a_second: f32,
}

impl Piece {
    fn random(rng: &mut Xoshiro256PlusPlus) -> Self {
        Self {
            delay: rng.random_range(0.0..0.3),
            throw: [rng.random_range(0.03..0.6), rng.random_range(0.7..1.6)],
            sinking: rng.random_range(0.6..0.8),
            turns_a_second: rng.random_range(1.0..3.0),
        }
    }

    /// How far across and up it is, and how much of its face is turned to the player.
    fn after(&self, seconds: f32) -> [f32; 3] {
        const SWAY: f32 = 0.012;
        let flown = seconds - self.delay;
        let (spent, turn) = (1.0 - (-flown / SLOWING).exp(), TAU * self.turns_a_second * flown);
        let across = self.throw[0] * spent + SWAY * turn.sin();
        [across, self.throw[1] * spent - self.sinking * flown, turn.cos().abs()]
    }
}

/// The same on every call.
fn pieces() -> impl Iterator<Item = Piece> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    (0..PIECES).map(move |_| Piece::random(&mut rng))
}

fn draw(frame: &mut Frame, area: Rect, seconds: f32) {
    let width = (area.w / PIECES_ACROSS).max(LEAST_WIDTH);
    let tallness = frame.format().pixel_height;
    for (number, piece) in pieces().enumerate().filter(|(_, piece)| seconds > piece.delay) {
        let [across, up, facing] = piece.after(seconds);
        let across = if number % 2 == 0 { across } else { 1.0 - across };
        let at = Point::new((across * area.w as f32) as i32, ((1.0 - up) * area.h as f32) as i32);
        let height = (facing * width as f32 / tallness as f32).ceil() as i32;
        let paper = Rect::at(area.origin() + at, width, height);
        // The shadow keeps a pale piece in sight over a pale square.
        frame.fill(paper.shifted(1, 1), SHADOW);
        frame.fill(paper, COLOURS[number % COLOURS.len()]);
    }
}

impl Layer for Confetti {
    fn observe(&mut self, event: &CabinetEvent, view: &View, _: &mut Commands) {
        let Settings { machine, motion, .. } = view.shared.settings;
        let is_wanted =
            machine != MachineMode::Off && motion == Motion::Full && view.role() != Role::Replay;
        match event {
            CabinetEvent::Finale(Finale::Triumph) if is_wanted => self.thrown_at = Some(view.now()),
            CabinetEvent::Ended if is_wanted && view.shared.kiosk => {
                self.is_owed =
                    view.play().is_some_and(|it| it.progress().ending == Some(Ending::Won));
            }
            _ if event.changes_board() => *self = Self::default(),
            _ => {}
        }
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        self.thrown_at.map(|_| view.now() + FRAME)
    }

    fn wake(&mut self, view: &View, _: &mut Commands) {
        if view.has_ended() && std::mem::take(&mut self.is_owed) {
            self.thrown_at.get_or_insert(view.now());
        }
        self.thrown_at.take_if(|&mut at| view.now() >= at + LENGTH || view.status.menu_open);
    }

    /// A screenshot is of the game, so it has none.
    fn draw_front(&self, frame: &mut Frame, view: &View) {
        if let Some(at) = self.thrown_at.filter(|_| view.in_window) {
            draw(frame, view.arrangement().view, (view.now() - at).duration().as_secs_f32());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_comes_into_view_and_has_fallen_out_of_it_by_the_end() {
        for piece in pieces() {
            let height = |seconds| piece.after(seconds)[1];
            assert!(height(piece.delay + SLOWING) > 0.1);
            assert!(height(LENGTH.duration().as_secs_f32()) < 0.0);
        }
    }
}
