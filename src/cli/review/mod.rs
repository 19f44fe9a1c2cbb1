//! `pithead review`: a recorded game's figures and mistakes, for a person or for a program.

mod mancala;
mod mines;
#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use super::failure::Failure;
use crate::play::history::Ending;
use crate::play::{Play, Recording};
use crate::time::{Ticks, in_seconds};

#[derive(clap::Args)]
pub struct Args {
    /// A replay; `-` is standard input. `pithead records` tells where yours are
    file: PathBuf,
    /// Print one line of JSON instead of tables
    #[arg(long)]
    json: bool,
}

/// What one engine has to say about a game.
trait Review {
    /// Adds its fields to an object.
    fn add_json(&self, report: &mut Value);

    fn print(&self, out: &mut dyn Write) -> io::Result<()>;
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (recording, play) = read(&args.file)
        .map_err(|cause| Failure::Input(format!("{}: {cause}", args.file.display())))?;
    let review = analyse(&recording, play.as_ref().is_over())?;
    let (header, result, ms) = (recording.header(), result(&play), recording.elapsed().ms());
    let level = play.as_ref().level_name();
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        let mut report = json!({
            "screen": header.game.name(),
            "level": level,
            "result": result,
            "elapsed_ms": ms,
            "assisted": header.assisted,
        });
        review.add_json(&mut report);
        writeln!(out, "{report}")?;
    } else {
        let assisted = if header.assisted { ", assisted" } else { "" };
        writeln!(out, "{}, {level}: {result} after {} s{assisted}", header.game, in_seconds(ms))?;
        review.print(&mut out)?;
    }
    Ok(out.flush()?)
}

fn read(path: &Path) -> anyhow::Result<(Recording, Play)> {
    let recording = super::replay::read(path)?;
    let play = Play::restore(&recording, Ticks::ZERO)?;
    Ok((recording, play))
}

fn analyse(recording: &Recording, is_over: bool) -> anyhow::Result<Box<dyn Review>> {
    /// One move of Mancala may take seconds, and the time shown should move on meanwhile.
    const REDRAW: Ticks = Ticks::from_ms(250);

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} moves, {elapsed}");
    let bar = ProgressBar::new(recording.length() as u64)
        .with_style(style.context("drawing the progress bar")?)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(REDRAW.duration());
    let review: Option<Box<dyn Review>> = match recording {
        Recording::Mines(game) => {
            mines::review(game, is_over, &bar).map(|review| Box::new(review) as _)
        }
        Recording::Kalah(game) => mancala::review(game, &bar).map(|review| Box::new(review) as _),
    };
    review.context("the analysis was stopped")
}

/// A save may yet be played on, so it is not called abandoned.
fn result(play: &Play) -> &'static str {
    match Ending::of(play.as_ref()) {
        Ending::Abandoned => "unfinished",
        ending => ending.name(),
    }
}
