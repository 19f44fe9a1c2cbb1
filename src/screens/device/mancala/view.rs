//! The game's own page: the board, the line under it, the top bar and the banner.

use super::board::{Picture, pit_in};
use super::commentary;
use crate::games::kalah::{KalahPlay, Phase, Refusal, Scene};
use crate::gfx::{Frame, Pen, Point};
use crate::kalah::{Hole, Side};
use crate::screens::Context;
use crate::screens::device::chrome::{BAR_LINKS, Banner, TopBar};
use crate::screens::device::controls::{Command, Link};
use crate::screens::device::page::MARGIN;
use crate::screens::device::paint::Text;
use crate::screens::device::palette::{self, GOLD, GREY, NIGHT, ORANGE, RED, WHITE};

const STATUS: Point = Point::new(MARGIN, 125);
const REMINDERS: [(Point, &str, Command); 2] = [
    (Point { x: 133, ..STATUS }, "O options", Command::Options),
    (Point { x: 199, ..STATUS }, "H help", Command::Help),
];

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub play: &'a KalahPlay,
    /// The cursor's.
    pub column: usize,
    pub refusal: Option<Refusal>,
}

impl View<'_> {
    pub fn draw(self, frame: &mut Frame, context: &Context) {
        let scene = self.play.scene(context.now);
        palette::clear(frame, NIGHT);
        Picture {
            scene,
            names: commentary::names(self.play),
            mover: self.mover(),
            shows_keys: self.chooser().is_some(),
            rings: self.rings(scene.phase),
        }
        .draw(frame);
        self.draw_status(frame, scene.phase);

        let banner = commentary::banner(self.play);
        let title = commentary::title(self.play);
        TopBar {
            icon: "stone-icon",
            count: (stones_in_play(scene), WHITE),
            title: banner.as_ref().map_or((&title, GOLD), |banner| (banner.headline, banner.ink)),
            readout: &format!("move {:02}", commentary::move_number(self.play)),
        }
        .draw(frame);
        if let Some(banner) = self.shown_banner(context) {
            banner.draw(frame);
        }
    }

    /// Nothing may hide a board that is being studied.
    pub fn shown_banner(self, context: &Context) -> Option<Banner> {
        commentary::banner(self.play).filter(|_| !context.studying)
    }

    pub fn links(self, context: &Context) -> Vec<Link> {
        let banner = self.shown_banner(context).into_iter().flat_map(|banner| banner.links());
        let reminders = REMINDERS.map(|(at, label, command)| Link::on_text(at, label, command));
        banner.chain(reminders).chain(BAR_LINKS).collect()
    }

    fn draw_status(self, frame: &mut Frame, phase: Phase) {
        let (status, ink) = match self.refusal {
            Some(refusal) => (commentary::refusal(refusal).to_owned(), RED),
            None => commentary::status(self.play, phase),
        };
        Text::Small.draw(frame, STATUS, &status, ink);
        for (at, label, _) in REMINDERS {
            Text::Small.draw(frame, at, label, GREY);
        }
    }

    /// Whose move is being shown, or else awaited.
    fn mover(self) -> Option<Side> {
        let shown = self.play.sowings().last().filter(|_| self.play.is_animating());
        let next = (!self.play.is_over()).then(|| self.play.position().turn());
        shown.map(|sowing| sowing.side).or(next)
    }

    /// The side of the person who may play now.
    fn chooser(self) -> Option<Side> {
        self.mover().filter(|_| !self.play.is_busy())
    }

    /// The pits that the move being shown is about, or else the cursor and the pits just played.
    fn rings(self, phase: Phase) -> Vec<(Hole, Pen)> {
        let last = self.play.sowings().last();
        match (phase, last, last.and_then(|last| last.capture)) {
            (Phase::Sowing, Some(last), _) => vec![(Hole::Pit(last.side, last.pit), GREY)],
            (Phase::Capture, Some(last), Some(capture)) => vec![
                (Hole::Pit(last.side, capture.pit), RED),
                (Hole::Pit(last.side.other(), capture.pit.opposite()), RED),
            ],
            _ => {
                let cursor = |side| (Hole::Pit(side, pit_in(side, self.column)), ORANGE);
                let played = self.play.just_played().map(|pit| (pit, GREY));
                played.chain(self.chooser().map(cursor)).collect()
            }
        }
    }
}

/// The stones that have not reached a mancala.
fn stones_in_play(scene: Scene) -> i32 {
    let pits = Hole::all().filter(|hole| matches!(hole, Hole::Pit(..)));
    (pits.map(|pit| scene.piles.in_hole(pit).len()).sum::<usize>() + scene.hops.len()) as i32
}
