//! The flags of the playing commands, and the settings that they override.

use std::path::PathBuf;

use clap::Args;

use crate::cabinet::{Given, read_start};
use crate::kalah::{Position, Rule, Skill};
use crate::mines::FirstDig;
use crate::play::{
    Buttons, Colours, CustomSize, DeviceLevel, Filter, Game, IdleSeconds, Inches, Margin,
    MineFieldLevel, Monitor, PanelMode, Rotation, Scale, Setting, SowingSpeed, Stones, TiltSource,
    Timer, Value, ViewMode, Workbench,
};

fn value<T: Value>(text: &str) -> Result<T, String> {
    T::read(text)
}

/// Flags of every playing command.
#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Playing options")]
pub struct PlayFlags {
    /// Physical pixels to each of the screen's, or `fit` to fill the window
    #[arg(long, value_name = "N|fit", value_parser = value::<Scale>)]
    pub scale: Option<Scale>,
    /// Fill the display
    #[arg(long)]
    fullscreen: bool,
    /// The panel beside the game; `auto` leaves it out at a whole `--scale`
    #[arg(long, value_name = "auto|on|off")]
    panel: Option<PanelMode>,
    /// Keep this much of the display free at each edge, for a television's overscan
    #[arg(long, value_name = "PERCENT", value_parser = value::<Margin>)]
    margin: Option<Margin>,
    /// Run unattended: fullscreen, locked, and playing itself when idle
    #[arg(long)]
    pub kiosk: bool,
    /// How long a kiosk waits for input before it resets [default: 90]
    #[arg(long, value_name = "SECONDS", value_parser = value::<IdleSeconds>)]
    idle: Option<IdleSeconds>,
    /// The monitor to use, counted from 0
    #[arg(long, value_name = "N", value_parser = value::<Monitor>)]
    display: Option<Monitor>,
    /// Turn picture and touch clockwise
    #[arg(long, value_name = "0|90|180|270")]
    rotate: Option<Rotation>,
    /// Treat the left button as a finger: tap to dig, hold to flag
    #[arg(long)]
    touch: bool,
    /// With 1, a stick and one button do everything
    #[arg(long, value_name = "1|all")]
    buttons: Option<Buttons>,
    /// Add scanlines or a pixel grid
    #[arg(long, value_name = "none|crt|lcd")]
    pub filter: Option<Filter>,
    /// Start with the sound off
    #[arg(long)]
    mute: bool,
    /// Without focus: pause and hide the field, or run on as in 1993
    #[arg(long, value_name = "pause|original")]
    timer: Option<Timer>,
    /// Deal the same games again; in a window they set no record
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Where settings, records, saved games and replays are kept
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Play a script without a window; `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Play the script in a window, in real time, and then hand over
    #[arg(long)]
    pub show: bool,
    /// Only `device` takes these.
    #[arg(skip)]
    device: DeviceFlags,
}

/// Flags of every screen of the handheld.
#[derive(Args, Default, PartialEq)]
pub struct DeviceFlags {
    /// Show the screen at its real 24.9 x 14.9 mm: on the panel, or alone with `--panel off`
    #[arg(long, global = true)]
    true_size: bool,
    /// The monitor's diagonal, for --true-size, if it does not tell or is wrong
    #[arg(long, global = true, value_name = "N", value_parser = value::<Inches>)]
    monitor_inches: Option<Inches>,
}

impl PlayFlags {
    pub fn on_device(self, device: DeviceFlags) -> Self {
        Self { device, ..self }
    }

    /// Joins flags given before a subcommand with those after it, which win.
    pub fn then(self, later: Self) -> Self {
        Self {
            scale: later.scale.or(self.scale),
            fullscreen: later.fullscreen || self.fullscreen,
            panel: later.panel.or(self.panel),
            margin: later.margin.or(self.margin),
            kiosk: later.kiosk || self.kiosk,
            idle: later.idle.or(self.idle),
            display: later.display.or(self.display),
            rotate: later.rotate.or(self.rotate),
            touch: later.touch || self.touch,
            buttons: later.buttons.or(self.buttons),
            filter: later.filter.or(self.filter),
            mute: later.mute || self.mute,
            timer: later.timer.or(self.timer),
            seed: later.seed.or(self.seed),
            data_dir: later.data_dir.or(self.data_dir),
            script: later.script.or(self.script),
            show: later.show || self.show,
            device: self.device,
        }
    }

    pub fn settings(&self) -> Vec<Setting> {
        given([
            self.scale.map(Setting::Scale),
            self.fullscreen.then_some(Setting::Fullscreen(true)),
            self.panel.map(Setting::Panel),
            self.margin.map(Setting::Margin),
            self.idle.map(Setting::Idle),
            self.display.map(Setting::Monitor),
            self.rotate.map(Setting::Rotate),
            self.touch.then_some(Setting::Touch(true)),
            self.buttons.map(Setting::Buttons),
            self.filter.map(Setting::Filter),
            self.mute.then_some(Setting::Sound(false)),
            self.timer.map(Setting::Timer),
            self.device.true_size.then_some(Setting::TrueSize(true)),
            self.device.monitor_inches.map(Setting::MonitorInches),
        ])
    }
}

#[derive(Args)]
pub struct MineFieldFlags {
    /// A custom field is 5x5 to 30x20, such as 20x12/40
    #[arg(long, value_name = "beginner|intermediate|expert|COLSxROWS/MINES", value_parser = minefield_level)]
    level: Option<(MineFieldLevel, Option<CustomSize>)>,
    /// What the first dig is promised [default: safe]
    #[arg(long, value_name = FIRST_DIGS)]
    first_dig: Option<FirstDig>,
    /// The look of the Amiga's desktop
    #[arg(long, value_name = "3|1.3")]
    workbench: Option<Workbench>,
    /// Eight give each number a colour, and make flags red [default: 4]
    #[arg(long, value_name = "4|8")]
    colours: Option<Colours>,
    /// Whether the right button also sets `?` marks
    #[arg(long, value_name = "on|off", value_parser = value::<bool>)]
    marks: Option<bool>,
    /// Whether a left click on a number chords, for trackpads
    #[arg(long, value_name = "on|off", value_parser = value::<bool>)]
    click_chords: Option<bool>,
    /// Show the whole Workbench, or enlarge the game's window alone
    #[arg(long, value_name = "screen|window")]
    view: Option<ViewMode>,
    /// Play this board, from `Copy board` or another program: a code, or an address that holds one
    #[arg(long, value_name = "CODE", value_parser = |text: &str| read_start(Game::MineField, text))]
    pub board: Option<Given>,
}

const FIRST_DIGS: &str = "risky|safe|opening|no-guess";

fn minefield_level(text: &str) -> Result<(MineFieldLevel, Option<CustomSize>), String> {
    if text.contains(|letter: char| letter.is_ascii_digit()) {
        return Ok((MineFieldLevel::Custom, Some(text.parse()?)));
    }
    Ok((value::<MineFieldLevel>(text).map_err(|cause| cause + ", COLSxROWS/MINES")?, None))
}

impl MineFieldFlags {
    pub fn settings(&self) -> Vec<Setting> {
        given([
            self.level.map(|(level, _)| Setting::MineFieldLevel(level)),
            self.level.and_then(|(_, custom)| custom).map(Setting::Custom),
            self.first_dig.map(Setting::MineFieldFirstDig),
            self.workbench.map(Setting::Workbench),
            self.colours.map(Setting::Colours),
            self.marks.map(Setting::Marks),
            self.click_chords.map(Setting::ClickChords),
            self.view.map(Setting::View),
        ])
    }
}

#[derive(Args)]
pub struct MancalaFlags {
    /// Stones in each pit at the start
    #[arg(long, value_name = "3..6", value_parser = value::<Stones>)]
    stones: Option<Stones>,
    /// The computer's level, or `off` for two players
    #[arg(long, value_name = "off|gentle|easy|casual|normal|hard|master", value_parser = opponent)]
    opponent: Option<Opponent>,
    /// The computer makes the first move
    #[arg(long)]
    pc_first: bool,
    /// Whether a last stone that faces an empty pit is captured
    #[arg(long, value_name = "empty-capture|no-empty-capture")]
    rule: Option<Rule>,
    /// How fast stones are sown
    #[arg(long, value_name = "slow|normal|fast")]
    speed: Option<SowingSpeed>,
    /// Start here, with the bottom row to move: a,b,c,d,e,f,S/a,b,c,d,e,f,S
    #[arg(long)]
    pub position: Option<Position>,
}

/// `None` is off.
#[derive(Clone, Copy)]
struct Opponent(Option<Skill>);

fn opponent(text: &str) -> Result<Opponent, String> {
    if text.trim().eq_ignore_ascii_case("off") {
        return Ok(Opponent(None));
    }
    Ok(Opponent(Some(value(text).map_err(|cause| cause + ", off")?)))
}

impl MancalaFlags {
    pub fn settings(&self) -> Vec<Setting> {
        given([
            self.stones.map(Setting::Stones),
            self.opponent.map(|Opponent(level)| Setting::Computer(level.is_some())),
            self.opponent.and_then(|Opponent(level)| level).map(Setting::Opponent),
            self.pc_first.then_some(Setting::PcFirst(true)),
            self.rule.map(Setting::Rule),
            self.speed.map(Setting::SowingSpeed),
        ])
    }
}

#[derive(Args)]
pub struct DeviceMinesFlags {
    /// 10x7/10, 15x9/22 or 22x11/50
    #[arg(long, value_name = "easy|normal|hard")]
    level: Option<DeviceLevel>,
    /// What the first dig is promised [default: opening]
    #[arg(long, value_name = FIRST_DIGS)]
    first_dig: Option<FirstDig>,
    /// What tilts the handheld: a controller's accelerometer, its stick, or the mouse
    #[arg(long, value_name = "auto|stick|mouse|off")]
    tilt: Option<TiltSource>,
    /// Play this board, from `Copy board` or another program: a code, or an address that holds one
    #[arg(long, value_name = "CODE", value_parser = |text: &str| read_start(Game::DeviceMines, text))]
    pub board: Option<Given>,
}

impl DeviceMinesFlags {
    pub fn settings(&self) -> Vec<Setting> {
        given([
            self.level.map(Setting::DeviceLevel),
            self.first_dig.map(Setting::DeviceFirstDig),
            self.tilt.map(Setting::Tilt),
        ])
    }
}

fn given(flags: impl IntoIterator<Item = Option<Setting>>) -> Vec<Setting> {
    flags.into_iter().flatten().collect()
}
