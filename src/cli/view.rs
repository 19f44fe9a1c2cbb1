//! `pithead device view` and `pithead device run`: a developer's own screens on a device's panel.

use std::ffi::OsString;
use std::path::PathBuf;

use super::failure::Failure;
use super::flags::PlayFlags;
use super::play::{Start, host, launch};
use crate::gfx::Extent;
use crate::host::feed::Feed;
use crate::host::is_standard_stream;
use crate::preview::{ByteOrder, Options, Panel, Swap, Swaps, parse_size};
use crate::screens::ScreenId;
use crate::screens::device::ViewerNews;
use crate::settings::{MachineMode, Setting};

#[derive(clap::Args)]
pub struct ViewArgs {
    /// PNG, BMP, JPEG or GIF, C arrays, sprites, or folders of them; `-` is standard input
    #[arg(value_name = "FILE", required_unless_present = "raw")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    showing: Showing,
    #[command(flatten)]
    size: SizeFlag,
    /// Read RGB565 in this byte order: sprites from files, or frames from a pipe, and print the keys
    #[arg(long, value_name = "big|little")]
    raw: Option<ByteOrder>,
}

#[derive(clap::Args)]
pub struct RunArgs {
    #[command(flatten)]
    showing: Showing,
    /// A program that uses `pithead sample pithead.h`, and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

#[derive(clap::Args)]
struct Showing {
    #[command(flatten)]
    panel: PanelFlag,
    /// A picture to compare with: F6 flips to it, and F7 marks the differences
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Exchange each pixel's two bytes, or its red and blue; give it twice for both
    #[arg(long, value_name = "bytes|red-blue", value_delimiter = ',')]
    swap: Vec<Swap>,
}

#[derive(clap::Args)]
pub struct PanelFlag {
    /// The panel: cardputer, stickc-plus, t-embed, core-s3, cyd, ssd1306, playdate, or a size such
    /// as 200x200 or 200x200,1.54in,1bit
    #[arg(long, value_name = "NAME|WxH")]
    pub device: Option<Panel>,
}

#[derive(clap::Args)]
pub struct SizeFlag {
    /// The size of a sprite or an array whose file gives none
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<Extent>,
}

pub fn view(args: ViewArgs, common: PlayFlags) -> Result<(), Failure> {
    let ViewArgs { mut files, showing, size: SizeFlag { size }, raw } = args;
    if files.is_empty() {
        files.push("-".into());
    }
    let options = Options { panel: showing.panel.device, size, raw };
    show(&files, &showing, &common, || Feed::open(&files, showing.against.as_deref(), options))
}

pub fn run(RunArgs { showing, command }: RunArgs, common: PlayFlags) -> Result<(), Failure> {
    // The body's keys are the program's keyboard.
    let common = common.unless_given(Setting::Machine(MachineMode::On));
    let (capture, is_scripted) = (showing.against.as_deref(), common.script.is_some());
    show(&[], &showing, &common, || Feed::run(command, capture, showing.panel.device, is_scripted))
}

fn show(
    files: &[PathBuf],
    showing: &Showing,
    common: &PlayFlags,
    open: impl FnOnce() -> anyhow::Result<Feed>,
) -> Result<(), Failure> {
    if common.kiosk {
        return Err(Failure::input("a kiosk plays games, not pictures: leave out --kiosk"));
    }
    let inputs = files.iter().chain(&showing.against).chain(&common.script);
    if inputs.filter(|it| is_standard_stream(it)).count() > 1 {
        return Err(Failure::input(
            "only one of FILE, --against and --script can be standard input",
        ));
    }
    let feed = open().map_err(|error| Failure::Input(format!("{error:#}")))?;
    let (mut cabinet, store) = launch(Start::shelf(ScreenId::DeviceView), common)?;
    cabinet.tell_viewer(ViewerNews::Swap(Swaps::of(&showing.swap)));
    feed.deliver(&mut cabinet);
    host(cabinet, store, feed, common)
}
