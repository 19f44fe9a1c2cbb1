//! `pithead autoplay`: the Minesweeper solver plays many games.

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use super::deal::Fields;
use super::failure::Failure;
use crate::mines::autoplay;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    fields: Fields,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed; each further game takes the next [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many games to play at once, which never changes the result [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Fields { size, first_dig } = args.fields;
    let games = u64::from(args.games);
    let seed = args.seed.unwrap_or_else(rand::random);
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let mut out = io::stdout();
    writeln!(out, "{size}, first dig {first_dig}, seed {seed}")?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} to go");
    let bar = ProgressBar::new(games).with_style(style.context("drawing the progress bar")?);
    let won = count_wins(games, args.threads.map_or_else(cores, usize::from), |game| {
        let won = autoplay(size, first_dig, seed.wrapping_add(game));
        bar.inc(1);
        won
    });
    bar.finish_and_clear();

    let won = won.context("starting a thread; try fewer --threads")?;
    let [low, rate, high] = win_rate(won, games).map(|share| 100.0 * share);
    writeln!(out, "{rate:.2}% won (95% confidence: {low:.2}% to {high:.2}%)")?;
    Ok(writeln!(out, "won {won} of {games}")?)
}

/// Plays games number 0 to `games - 1`, each on whichever thread is free.
fn count_wins(games: u64, threads: usize, wins: impl Fn(u64) -> bool + Sync) -> io::Result<u64> {
    let (next, won) = (AtomicU64::new(0), AtomicU64::new(0));
    let play = || {
        let tickets = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let count = tickets.take_while(|&game| game < games).filter(|&game| wins(game)).count();
        won.fetch_add(count as u64, Ordering::Relaxed);
    };
    thread::scope(|scope| {
        (0..threads)
            .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, play).map(drop))
            .inspect_err(|_| next.store(games, Ordering::Relaxed))
    })?;
    Ok(won.into_inner())
}

/// The share of games won, between the ends of Wilson's 95% interval, which stays sound when nearly
/// all games are won or lost.
fn win_rate(won: u64, games: u64) -> [f64; 3] {
    const Z: f64 = 1.959_964;
    let (won, games) = (won as f64, games as f64);
    let middle = won + Z * Z / 2.0;
    let spread = Z * (won * (games - won) / games + Z * Z / 4.0).sqrt();
    let [low, high] = [middle - spread, middle + spread].map(|end| end / (games + Z * Z));
    [low.max(0.0), won / games, high.min(1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |won, games| win_rate(won, games).map(|share| (share * 1e4).round());
        assert_eq!(rounded(40, 100), [3094.0, 4000.0, 4980.0]);
        assert_eq!(rounded(0, 10), [0.0, 0.0, 2775.0]);
        assert_eq!(rounded(10, 10), [7225.0, 10000.0, 10000.0]);
    }
}
