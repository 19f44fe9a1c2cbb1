//! `pithead replay`: a recorded game in a window, or as a GIF.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use anyhow::Context;
use same_file::Handle;

use super::failure::Failure;
use super::flags::PlayFlags;
use super::play::{Start, launch, play};
use crate::cabinet::{Pace, Picture};
use crate::host::{gif, is_standard_stream, warn};
use crate::render::Projection;
use crate::settings::{Filter, Scale, Settings};
use crate::store::read_replay;
use crate::stored::Recording;

/// Several times the longest real game, and about a minute's work.
const MOST_MOVES_EXPORTED: usize = 5000;

#[derive(clap::Args)]
pub struct Args {
    /// A replay; `-` is standard input. `pithead records` tells where yours are
    file: PathBuf,
    /// Write an animated GIF, under --scale and --filter, and open no window; `-` is standard output
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
}

pub fn run(args: Args, common: PlayFlags) -> Result<(), Failure> {
    let refuse =
        |cause: &dyn std::fmt::Display| Failure::Input(format!("{}: {cause}", args.file.display()));
    if common.kiosk {
        return Err(Failure::input("a kiosk plays games, not replays: leave out --kiosk"));
    }
    let recording = read(&args.file).map_err(|cause| refuse(&cause))?;
    if args.gif.is_some() && recording.length() > MOST_MOVES_EXPORTED {
        return Err(refuse(&format!(
            "a GIF shows at most {MOST_MOVES_EXPORTED} moves, not {}",
            recording.length()
        )));
    }
    let Some(path) = args.gif else { return play(Start::replay(recording, Pace::Watched), common) };
    let (mut cabinet, _) = launch(Start::replay(recording, Pace::Exported), &common)?;
    let projection = projection(&cabinet.picture(), &common)?;
    if is_standard_stream(&path) {
        return Ok(gif::export(&mut cabinet, &projection, io::stdout().lock())?);
    }
    if is_same_file(&args.file, &path) {
        return Err(refuse(&"the GIF would overwrite this replay; give --gif another name"));
    }
    let written = File::create(&path)
        .and_then(|file| gif::export(&mut cabinet, &projection, BufWriter::new(file)));
    Ok(written.with_context(|| format!("cannot write {}", path.display()))?)
}

/// Only the flags count, so that a GIF does not depend on how its maker likes a window.
fn projection(picture: &Picture, flags: &PlayFlags) -> Result<Projection, Failure> {
    let mut given = Settings::default();
    flags.settings().into_iter().for_each(|setting| given.set(setting));
    let (scale, filter) = (given.scale.whole().unwrap_or(1), given.filter);
    if given.scale == Scale::Fit {
        warn("a GIF has no window to fit, so it is at --scale 1");
    }
    if filter != Filter::None && scale * picture.format().pixel_height == 1 {
        warn("a filter's lines and grid show only from --scale 2");
    }
    let projection = Projection::bare(picture, scale, filter);
    projection.check_size().map_err(Failure::Input)?;
    Ok(projection)
}

/// Whatever the links and spellings, and for standard input too.
fn is_same_file(replay: &Path, out: &Path) -> bool {
    let replay =
        if is_standard_stream(replay) { Handle::stdin() } else { Handle::from_path(replay) };
    out.is_file()
        && matches!((replay, Handle::from_path(out)), (Ok(one), Ok(other)) if one == other)
}

/// From a file, or from standard input.
pub fn read(path: &Path) -> anyhow::Result<Recording> {
    Ok(if is_standard_stream(path) {
        read_replay(io::stdin())?
    } else {
        read_replay(File::open(path)?)?
    })
}
