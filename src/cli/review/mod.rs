//! `pithead review`: a recorded game's figures and mistakes, for a person or for a program.

#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use super::failure::Failure;
use crate::games::{Play, Review, back_end, restore};
use crate::stored::{Ending, Recording};
use crate::time::{Ticks, in_seconds};

#[derive(clap::Args)]
pub struct Args {
    /// A replay; `-` is standard input. `pithead records` tells where yours are
    file: PathBuf,
    /// Print one line of JSON instead of tables
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (recording, play) = read(&args.file)
        .map_err(|cause| Failure::Input(format!("{}: {cause}", args.file.display())))?;
    let review = analyse(&recording)?;
    // A save may yet be played on, so it is not called abandoned.
    let result = play.progress().ending.map_or("unfinished", Ending::name);
    let (header, ms) = (recording.header(), recording.elapsed().ms());
    let level = play.category().level_name();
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

fn read(path: &Path) -> anyhow::Result<(Recording, Box<dyn Play>)> {
    let recording = super::replay::read(path)?;
    let play = restore(&recording, Ticks::ZERO)?;
    Ok((recording, play))
}

fn analyse(recording: &Recording) -> anyhow::Result<Box<dyn Review>> {
    /// One move of Mancala may take seconds, and the time shown should move on meanwhile.
    const REDRAW: Ticks = Ticks::from_ms(250);

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} moves, {elapsed}");
    let bar = ProgressBar::new(recording.length() as u64)
        .with_style(style.context("drawing the progress bar")?)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(REDRAW.duration());
    let (back_end, progress) = (back_end(recording.game()), |moves| bar.set_position(moves as u64));
    let most_exact = back_end.review_jobs(recording).pop();
    let answer = most_exact.map(|job| job.run_watched(&AtomicBool::new(false), &progress));
    back_end.review(recording, answer.as_ref()).context("the analysis was stopped")
}
