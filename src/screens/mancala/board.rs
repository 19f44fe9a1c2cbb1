//! The board: its picture, the counts and names on its plates, and the rings that mark a hole.

use std::sync::LazyLock;

use super::carving;
use super::dialogue::Player;
use super::dos::font::{self, ROM};
use super::layout::{self, Bowl};
use super::palette::{BLUE, COLOURS, EBONY, GOLD, RED, SAND, WHITE};
use crate::games::kalah::{KalahPlay, Phase, Scene};
use crate::gfx::{Frame, Pen};
use crate::kalah::{Capture, Hole, Side, Sowing};

static PICTURE: LazyLock<Frame> = LazyLock::new(carving::empty_board);
const RING_WIDTH: i32 = 2;

/// Draws all that lies under the stones, over the whole frame.
pub fn draw(frame: &mut Frame, play: &KalahPlay, scene: Scene) {
    frame.set_palette(0, &COLOURS);
    let rows = PICTURE.pens().chunks(PICTURE.format().width as usize);
    for ((_, row), pens) in frame.rows_mut(PICTURE.bounds()).zip(rows) {
        row.copy_from_slice(pens);
    }
    for hole in Hole::all() {
        let (Hole::Pit(side, _) | Hole::Mancala(side)) = hole;
        let ink = if is_lit(side, play, scene.phase) { GOLD } else { SAND };
        let count = scene.piles.in_hole(hole).len().to_string();
        let middle = layout::count_plate(hole);
        if hole == Hole::Mancala(side) {
            let name = format!("{} ", Player::of(side, play).plate());
            let at = font::centred(middle, &format!("{name}{count}"));
            ROM.draw(frame, at, &name, ink);
            ROM.draw(frame, at.shifted(ROM.width(&name), 0), &count, WHITE);
        } else {
            ROM.draw(frame, font::centred(middle, &count), &count, ink);
        }
    }
    draw_rings(frame, play, scene.phase);
}

/// Whether it is this side's turn or, at the end, whether it has not lost. A move belongs to its
/// sower until the last stone has fallen.
fn is_lit(side: Side, play: &KalahPlay, phase: Phase) -> bool {
    match phase {
        Phase::Rest if play.is_over() => play.position().lead(side) >= 0,
        Phase::Rest => play.position().turn() == side,
        _ => play.sowings().last().is_some_and(|sowing| sowing.side == side),
    }
}

/// Marks the pit being sown, the two pits of a capture, the pits that the other side just played,
/// and at the end the winner's mancala.
fn draw_rings(frame: &mut Frame, play: &KalahPlay, phase: Phase) {
    match (phase, play.sowings().last()) {
        (Phase::Sowing, Some(&Sowing { side, pit, .. })) => {
            ring(frame, Hole::Pit(side, pit), Ring::PLAIN)
        }
        (Phase::Capture, Some(&Sowing { side, capture: Some(Capture { pit, .. }), .. })) => {
            ring(frame, Hole::Pit(side, pit), Ring::CAPTURE);
            ring(frame, Hole::Pit(side.other(), pit.opposite()), Ring::CAPTURE);
        }
        (Phase::Rest, _) if play.is_over() => {
            for &side in Side::ALL.iter().filter(|&&side| is_lit(side, play, phase)) {
                ring(frame, Hole::Mancala(side), Ring::BRIGHT);
            }
        }
        _ => play.just_played().for_each(|pit| ring(frame, pit, Ring::PLAYED)),
    }
}

/// A band of light on a hole's rim, and the line that parts it from the wood.
#[derive(Debug, Clone, Copy)]
pub struct Ring {
    band: Pen,
    edge: Pen,
}

impl Ring {
    pub const BRIGHT: Self = Self { band: GOLD, edge: EBONY };
    pub const PLAIN: Self = Self { band: SAND, edge: EBONY };
    const PLAYED: Self = Self { band: BLUE, edge: EBONY };
    const CAPTURE: Self = Self { band: RED, edge: GOLD };
}

pub fn ring(frame: &mut Frame, hole: Hole, ring: Ring) {
    let inside = Bowl::of(hole).grown(-1);
    let band = inside.grown(RING_WIDTH);
    let edge = band.grown(1);
    frame.repaint(edge.bounds(), |at, pen| match () {
        () if inside.contains(at) || !edge.contains(at) => pen,
        () if band.contains(at) => ring.band,
        () => ring.edge,
    });
}
