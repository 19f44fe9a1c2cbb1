//! How the light of the screen's columns and lines is shared among physical pixels.
//!
//! A physical pixel's shares always add up to 1, so an even colour stays even at any scale.

use std::ops::Range;

use crate::render::layout::Span;

/// A smear ends this many times its width at half height from its middle.
const SMEAR_RADIUS: f64 = 0.924;
/// With fewer physical pixels than this to each of the screen's, they blur it enough themselves,
/// and the smear shrinks with them.
const FULL_SMEAR_PITCH: f64 = 2.0;
/// A smaller share than this is not worth its time.
const LEAST_SHARE: f64 = 0.005;

/// The shares of the physical pixels that show the picture, along one axis.
pub struct Spread {
    seen: Range<i32>,
    /// How many columns or lines each pixel has a share of. Some of the shares may be 0.
    pub taps: usize,
    /// The first of those for each pixel. It may be beyond the view, whose edge then stands in.
    firsts: Vec<i32>,
    shares: Vec<f32>,
}

impl Spread {
    /// `width` is that of the smear at half its height.
    pub fn new(span: &Span, width: f32) -> Self {
        let pitch = f64::from(span.pitch());
        let radius = f64::from(width) * SMEAR_RADIUS * (pitch / FULL_SMEAR_PITCH).min(1.0);
        let (mut all, mut firsts, mut ends) = (Vec::new(), Vec::new(), vec![0]);
        for pixel in span.seen() {
            let start = f64::from(span.depth(pixel)) / pitch;
            firsts
                .push(span.shows.start + add_shares(&mut all, start..start + 1.0 / pitch, radius));
            ends.push(all.len());
        }
        let taps = ends.windows(2).map(|own| own[1] - own[0]).max().unwrap_or(1);
        let mut shares = vec![0.0; firsts.len() * taps];
        for (padded, own) in shares.chunks_exact_mut(taps).zip(ends.windows(2)) {
            padded[..own[1] - own[0]].copy_from_slice(&all[own[0]..own[1]]);
        }
        Self { seen: span.seen(), taps, firsts, shares }
    }

    /// The first column or line of each of these pixels, and all their shares.
    pub fn of(&self, pixels: Range<i32>) -> (&[i32], &[f32]) {
        let (start, count) = ((pixels.start - self.seen.start) as usize, pixels.len());
        (&self.firsts[start..][..count], &self.shares[start * self.taps..][..count * self.taps])
    }

    pub fn share(&self, pixel: i32, line: i32) -> f32 {
        let (firsts, shares) = self.of(pixel..pixel + 1);
        let tap = usize::try_from(line - firsts[0]).ok();
        tap.and_then(|tap| shares.get(tap)).copied().unwrap_or(0.0)
    }

    /// The columns or lines that these pixels draw on.
    pub fn sources(&self, pixels: Range<i32>) -> Range<i32> {
        let firsts = self.of(pixels).0.iter().copied();
        firsts.clone().min().unwrap_or(0)..firsts.max().unwrap_or(0) + self.taps as i32
    }
}

/// How many columns or lines beyond its own a smear of this width can light.
pub fn reach(width: f32) -> i32 {
    (f64::from(width) * SMEAR_RADIUS).ceil() as i32
}

/// Adds the share of each line that lights a physical pixel, and gives the first of those lines.
fn add_shares(shares: &mut Vec<f32>, pixel: Range<f64>, radius: f64) -> i32 {
    let width = pixel.end - pixel.start;
    let beyond = |edge: i32| {
        let edge = f64::from(edge);
        (ramp(pixel.end - edge, radius) - ramp(pixel.start - edge, radius)) / width
    };
    // In a picture that is shrunk, every share is small.
    let least = LEAST_SHARE / width.max(1.0);
    let (mut line, mut left, mut first) = ((pixel.start - radius).floor() as i32, 1.0, None);
    // A line that is passed over leaves its share to its neighbour.
    while left > 0.0 {
        let rest = Some(beyond(line + 1)).filter(|&rest| rest >= least).unwrap_or(0.0);
        if first.is_some() || 1.0 - rest >= least {
            first.get_or_insert(line);
            shares.push((left - rest) as f32);
            left = rest;
        }
        line += 1;
    }
    first.unwrap_or(line)
}

/// All the light up to `at`, from a smeared edge that is lit from 0 on.
///
/// The smear is the bell (1 - x²)², integrated twice here. It is close to a Gaussian, but it ends,
/// and being plain arithmetic it gives the same pixels on every system.
fn ramp(at: f64, radius: f64) -> f64 {
    if at.abs() >= radius {
        return at.max(0.0);
    }
    let along = (at / radius + 1.0) / 2.0;
    let squared = along * along;
    2.0 * radius * squared * squared * (squared - 3.0 * along + 2.5)
}
