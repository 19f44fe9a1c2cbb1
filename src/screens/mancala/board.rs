//! The board: its picture, the counts and names on its plates, and the rings that mark a hole.

use std::sync::LazyLock;

use super::dialogue::Player;
use super::dos::font;
use super::layout::{self, Bowl};
use super::palette::{COLOURS, EBONY, GOLD, OAK, RED, SAND, WHITE};
use crate::gfx::{Frame, Pen, Point, Sprite};
use crate::kalah::{Hole, Side};
use crate::play::{KalahPlay, Phase, Scene};

static PICTURE: LazyLock<Sprite> = LazyLock::new(|| {
    Sprite::from_png(include_bytes!("../../../assets/mancala/board.png"), &COLOURS)
});
const RING_WIDTH: i32 = 2;

/// Draws all that lies under the stones, over the whole frame.
pub fn draw(frame: &mut Frame, play: &KalahPlay, scene: Scene) {
    frame.blit(&PICTURE, Point::default());
    let mover = mover(play, scene.phase);
    for hole in Hole::all() {
        let ink = match hole {
            Hole::Mancala(_) => WHITE,
            Hole::Pit(side, _) if Some(side) == mover => GOLD,
            Hole::Pit(..) => SAND,
        };
        let count = scene.piles.in_hole(hole).len().to_string();
        font::draw_centred(frame, layout::count_plate(hole), &count, ink);
    }
    for &side in Side::ALL {
        let ink = if Some(side) == mover { GOLD } else { OAK };
        font::draw_centred(frame, layout::name_plate(side), Player::of(side, play).plate(), ink);
    }
    draw_rings(frame, play, scene.phase);
}

/// Whose turn the board shows. A move belongs to its sower until the last stone has fallen.
fn mover(play: &KalahPlay, phase: Phase) -> Option<Side> {
    match phase {
        Phase::Rest => (!play.is_over()).then(|| play.position().turn()),
        _ => play.sowings().last().map(|sowing| sowing.side),
    }
}

/// Marks the two pits of a capture, and at the end the winner's mancala.
fn draw_rings(frame: &mut Frame, play: &KalahPlay, phase: Phase) {
    if phase == Phase::Capture
        && let Some(sowing) = play.sowings().last()
        && let Some(capture) = sowing.capture
    {
        ring(frame, Hole::Pit(sowing.side, capture.pit), RED);
        ring(frame, Hole::Pit(sowing.side.other(), capture.pit.opposite()), RED);
    }
    if phase == Phase::Rest && play.is_over() {
        for &side in Side::ALL.iter().filter(|&&side| play.position().lead(side) >= 0) {
            ring(frame, Hole::Mancala(side), GOLD);
        }
    }
}

/// Lights a hole's rim. A dark line round the ring parts it from the pale wood.
pub fn ring(frame: &mut Frame, hole: Hole, ink: Pen) {
    let inner = Bowl::of(hole).grown(-1);
    let outer = inner.grown(RING_WIDTH);
    let edge = outer.grown(1);
    frame.repaint(edge.bounds(), |at, pen| match () {
        () if inner.contains(at) || !edge.contains(at) => pen,
        () if outer.contains(at) => ink,
        () => EBONY,
    });
}
