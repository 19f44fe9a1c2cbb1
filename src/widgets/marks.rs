//! What the cabinet draws on a screen's own frame: marks on squares and pits, and a pause's cover.
//!
//! Each mark differs from the others in shape as well as in colour. It brings its own ground, or
//! takes the shade that stands out on its square. Only [`Mark::Fatal`] leaves its square.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::palette::{
    ALARM, DANGER, DARK_DANGER, DARK_PROOF, EDGE, GLOW, LAMP, MARK_CONTRAST, PALE_PROOF, PROOF,
    RAISED, RISK, RISKS, SAFE, SHADOW, SLATE, SOFT, TEXT, contrast,
};
use crate::gfx::{Font, Format, Frame, Pen, Point, Pointer, Rect, SMALL, Sheet};

/// Digits of 3x5, which fit two to the smallest square.
static FIGURES: LazyLock<Font> =
    LazyLock::new(|| Font::from_sheet(include_str!("../../assets/fonts/figures.txt"), 4));
const FIGURE_HEIGHT: i32 = 5;
static SIGNS: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../assets/cabinet/marks.txt")));

/// A frame's usual ink, and then those for squares on which that would not stand out.
const REDS: [Pen; 3] = [DANGER, ALARM, DARK_DANGER];
const PURPLES: [Pen; 3] = [PROOF, PALE_PROOF, DARK_PROOF];
/// The lines round the fatal square, from its own edge outward. More would hide the next numbers.
const FATAL_LINES: [Pen; 3] = [GLOW, DANGER, DANGER];

const BADGE_HEIGHT: i32 = 11;
const STRIPE: i32 = 6;
/// In blocks: well outside a fingertip on the squares of any screen.
const HOLD_RADIUS: f32 = 20.0;
const HOLD_BEADS: u8 = 16;
const BEAD: i32 = 6;
/// A tap is over before this much of a hold, and so shows no ring.
const HOLD_SHOWS_FROM: f32 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// A tick: certainly safe, or the best pit.
    Good,
    /// A mine that has no flag.
    Mine,
    /// A flag on a mine, which is left to be seen.
    Flagged,
    /// A question mark: the best guess.
    Guess,
    /// A cross: a wrong flag, or a move that was a mistake.
    Wrong,
    /// A frame that points something out, such as a number that proves a step.
    Pointed,
    /// A bold frame round the mine that ended the game.
    Fatal,
    /// Dashes around a number that a step only leans on.
    Cited,
    /// Hatching, on squares that are counted together.
    Shared,
    /// The chance of a mine, in percent.
    Risk { percent: u8, is_best: bool },
    /// The final lead after a pit.
    Lead { stones: i32, is_best: bool },
}

impl Mark {
    /// Where not all marks can be in view, the one with the most is.
    pub const fn weight(self) -> u8 {
        match self {
            Self::Fatal => 3,
            Self::Good | Self::Guess | Self::Risk { is_best: true, .. } => 2,
            Self::Wrong | Self::Mine => 1,
            _ => 0,
        }
    }
}

/// A screen's frame, drawn on in square blocks, of which 240x135 fit on any screen.
pub struct Marker<'a> {
    frame: &'a mut Frame,
    block: Point,
}

impl<'a> Marker<'a> {
    pub fn new(frame: &'a mut Frame) -> Self {
        let across = frame.format().width / Format::HANDHELD.width;
        let block = Point::new(across, (across / frame.format().pixel_height).max(1));
        Self { frame, block }
    }

    pub fn mark_square(&mut self, square: Rect, mark: Mark) {
        let block = self.block;
        let face = square.inset(block.x, block.y);
        match mark {
            Mark::Good => self.tile(face, SAFE, "tick", SHADOW),
            Mark::Mine => self.tile(face, DANGER, "mine", SHADOW),
            Mark::Guess => self.tile(face, LAMP, "guess", SHADOW),
            Mark::Wrong => self.tile(face, TEXT, "cross", DANGER),
            Mark::Flagged | Mark::Pointed => {
                let ink = self.ink_on(face, if mark == Mark::Flagged { REDS } else { PURPLES });
                self.frame.border(square, block.x, block.y, ink);
            }
            Mark::Fatal => {
                for (out, ink) in (0..).zip(FATAL_LINES) {
                    let line = square.inset(-out * block.x, -out * block.y);
                    self.frame.border(line, block.x, block.y, ink);
                }
            }
            Mark::Cited => {
                let ink = self.ink_on(face, REDS);
                self.frame.repaint(square, |at, under| {
                    let is_dash = (at.x / block.x + at.y / block.y) / 2 % 2 == 0;
                    if is_dash && !face.contains(at) { ink } else { under }
                });
            }
            Mark::Shared => self.frame.repaint(face, |at, _| {
                if (at.x / block.x + at.y / block.y) % 3 == 0 { SHADOW } else { PROOF }
            }),
            Mark::Risk { percent, is_best: true } => {
                self.frame.fill(square, LAMP);
                self.figure(face, SHADOW, percent, TEXT);
            }
            Mark::Risk { percent, .. } => {
                // Most chances are low, so the tints are closest together there.
                let tint = (f32::from(percent) / 100.0).sqrt() * f32::from(RISKS + 2) - 2.0;
                self.figure(face, RISK + (tint as u8).min(RISKS - 1), percent, SHADOW);
            }
            Mark::Lead { .. } => {}
        }
    }

    /// The first of `inks` that stands out from the commonest colour of a square's face.
    fn ink_on(&mut self, face: Rect, inks: [Pen; 3]) -> Pen {
        let mut counts = [0; 256];
        for (_, row) in self.frame.rows_mut(face) {
            row.iter().for_each(|&pen| counts[usize::from(pen)] += 1);
        }
        let palette = self.frame.palette();
        let ground = palette[(0..counts.len()).max_by_key(|&pen| counts[pen]).unwrap_or(0)];
        let stands_out = |&ink: &Pen| contrast(palette[usize::from(ink)], ground) >= MARK_CONTRAST;
        inks.into_iter().find(stands_out).unwrap_or(inks[0])
    }

    /// A badge lies across the rim that is away from the pit's number.
    pub fn mark_pit(&mut self, hollow: Rect, is_top: bool, mark: Mark) {
        let block = self.block;
        let height = BADGE_HEIGHT * block.y;
        let y = if is_top { hollow.y - height / 6 } else { hollow.bottom() - height * 5 / 6 };
        let badge = |blocks: i32| Rect { y, ..hollow.centred(blocks * block.x, height) };
        let (pen, sign, ink) = match mark {
            Mark::Good => (SAFE, "tick", SHADOW),
            Mark::Wrong => (DANGER, "cross", TEXT),
            Mark::Lead { stones, is_best } => {
                let text = if stones == 0 { "0".to_owned() } else { format!("{stones:+}") };
                let (face, ink) = if is_best { (SAFE, SHADOW) } else { (SLATE, TEXT) };
                let badge = badge(SMALL.width(&text) + 5);
                self.ring(hollow, if is_best { SAFE } else { SOFT }, 1);
                self.plate(badge, if is_best { SHADOW } else { SOFT }, face);
                let at = badge.origin().shifted(3 * block.x, 2 * block.y);
                return SMALL.draw_blocks(self.frame, at, &text, block, ink);
            }
            _ => return self.ring(hollow, PROOF, 2),
        };
        self.ring(hollow, pen, 2);
        self.plate(badge(BADGE_HEIGHT + 1), SHADOW, pen);
        self.sign(badge(BADGE_HEIGHT + 1), sign, ink);
    }

    /// A circle just inside a square, between two dark lines that hold it against wood. They are
    /// half a block wide, so the handheld, whose pits are small and dark, has none.
    fn ring(&mut self, square: Rect, pen: Pen, blocks: i32) {
        let (width, line) = (blocks * self.block.x, self.block.x / 2);
        self.circle(square.inset(-line, -line), SHADOW, width + 2 * line);
        self.circle(square, pen, width);
    }

    fn circle(&mut self, square: Rect, pen: Pen, width: i32) {
        let (outer, inner) = (square.w, square.w - 2 * width);
        self.frame.repaint(square, |at, under| {
            // In half pixels, so that the middle may lie between two.
            let x = 2 * (at.x - square.x) + 1 - square.w;
            let y = 2 * (at.y - square.y) + 1 - square.h;
            if (inner * inner..=outer * outer).contains(&(x * x + y * y)) { pen } else { under }
        });
    }

    fn plate(&mut self, rect: Rect, rim: Pen, face: Pen) {
        self.frame.fill(rect.inset(self.block.x, 0), rim);
        self.frame.fill(rect.inset(0, self.block.y), rim);
        self.frame.fill(rect.inset(self.block.x, self.block.y), face);
    }

    fn tile(&mut self, face: Rect, tint: Pen, sign: &str, ink: Pen) {
        self.frame.fill(face, tint);
        self.sign(face, sign, ink);
    }

    fn sign(&mut self, rect: Rect, name: &str, ink: Pen) {
        let (sign, block) = (SIGNS.get(name), self.block);
        let place = rect.centred(sign.width() * block.x, sign.height() * block.y);
        self.frame.stamp_blocks(sign, place.origin(), block, ink);
    }

    fn figure(&mut self, face: Rect, tint: Pen, number: u8, ink: Pen) {
        let (text, block) = (number.to_string(), self.block);
        let place = face.centred((FIGURES.width(&text) - 1) * block.x, FIGURE_HEIGHT * block.y);
        self.frame.fill(face, tint);
        FIGURES.draw_blocks(self.frame, place.origin(), &text, block, ink);
    }

    pub fn pointer(&mut self, pointer: &Pointer, at: Point) {
        self.frame.blit(&pointer.sprite, at - pointer.tip);
    }

    /// Hides a board behind diagonal stripes.
    pub fn cover(&mut self, board: Rect, rimmed: bool) {
        let block = self.block;
        let stripe = |across: i32| if across / block.x / STRIPE % 2 == 0 { SLATE } else { RAISED };
        let period = 2 * STRIPE * block.x;
        let stripes: Vec<Pen> = (0..board.w + period).map(stripe).collect();
        for (start, row) in self.frame.rows_mut(board) {
            let shift = (start.y - board.y) / block.y * block.x % period;
            row.copy_from_slice(&stripes[shift as usize..][..row.len()]);
        }
        if rimmed {
            self.frame.border(board, block.x, block.y, EDGE);
        }
    }

    /// A ring of beads around a finger, lit clockwise as the hold goes on.
    pub fn hold_ring(&mut self, centre: Point, part: f32) {
        let block = self.block;
        for bead in (0..HOLD_BEADS).filter(|_| part >= HOLD_SHOWS_FROM) {
            let turn = f32::from(bead) / f32::from(HOLD_BEADS);
            let (x, y) = (turn * TAU).sin_cos();
            let [x, y] = [x, -y].map(|part| (part * HOLD_RADIUS).round() as i32 - BEAD / 2);
            let rect =
                Rect::at(centre.shifted(x * block.x, y * block.y), BEAD * block.x, BEAD * block.y);
            self.plate(rect, SHADOW, if turn < part { LAMP } else { EDGE });
        }
    }
}
