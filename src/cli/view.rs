//! `pithead device view`: a developer's own pictures on the handheld's panel.

use std::path::PathBuf;

use super::failure::Failure;
use super::flags::PlayFlags;
use super::play::{Start, host, launch};
use crate::host::feed::{ByteOrder, Feed};
use crate::host::is_standard_stream;
use crate::screens::ScreenId;

#[derive(clap::Args)]
pub struct Args {
    /// PNGs of 240x135, a whole multiple of that, or less; `-` is standard input
    #[arg(value_name = "FILE", required_unless_present = "raw")]
    files: Vec<PathBuf>,
    /// A PNG to compare with: Space flips to it, and D marks the differences
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Read RGB565 frames in this byte order from FILE or standard input, and print the keys
    #[arg(long, value_name = "big|little")]
    raw: Option<ByteOrder>,
}

pub fn run(Args { mut files, against, raw }: Args, common: PlayFlags) -> Result<(), Failure> {
    if files.is_empty() {
        files.push("-".into());
    }
    if common.kiosk {
        return Err(Failure::input("a kiosk plays games, not pictures: leave out --kiosk"));
    }
    if raw.is_some() && files.len() > 1 {
        return Err(Failure::input("--raw reads one pipe or file"));
    }
    if files
        .iter()
        .chain(&against)
        .chain(&common.script)
        .filter(|it| is_standard_stream(it))
        .count()
        > 1
    {
        return Err(Failure::input(
            "only one of FILE, --against and --script can be standard input",
        ));
    }
    let mut feed = Feed::open(&files, raw, against.as_deref())
        .map_err(|error| Failure::Input(format!("{error:#}")))?;
    let (mut cabinet, store) = launch(Start::shelf(ScreenId::DeviceView), &common)?;
    feed.deliver(&mut cabinet);
    host(cabinet, store, feed, &common)
}
