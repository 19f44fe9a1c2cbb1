//! The flags of the playing commands. Those that override a setting come from the settings' table.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use crate::day::Day;
use crate::games::{GuestGame, read_start};
use crate::kalah::Position;
use crate::settings::{Command, Flag, Setting, SettingKey, Settings, Written};
use crate::stored::Game;

/// Flags of every playing command.
#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Playing options")]
pub struct PlayFlags {
    #[command(flatten)]
    settings: SettingFlags<{ Command::Any as u8 }>,
    /// Run unattended: fullscreen, locked, and playing itself when idle
    #[arg(long)]
    pub kiosk: bool,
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
}

impl PlayFlags {
    pub fn on_device(mut self, device: DeviceFlags) -> Self {
        self.settings.0.extend(device.0);
        self
    }

    /// Adds a setting that overrides the file's, but not a flag.
    pub fn unless_given(mut self, setting: Setting) -> Self {
        self.settings.0.insert(0, setting);
        self
    }

    /// Joins flags given before a subcommand with those after it, which win.
    pub fn then(self, later: Self) -> Self {
        Self {
            settings: SettingFlags([self.settings.0, later.settings.0].concat()),
            kiosk: later.kiosk || self.kiosk,
            seed: later.seed.or(self.seed),
            data_dir: later.data_dir.or(self.data_dir),
            script: later.script.or(self.script),
            show: later.show || self.show,
        }
    }

    /// To be applied in this order.
    pub fn settings(&self) -> Vec<Setting> {
        self.settings.0.clone()
    }
}

/// Flags of every screen of the handheld.
pub type DeviceFlags = SettingFlags<{ Command::Device as u8 }>;

#[derive(Args)]
pub struct MineFieldFlags {
    #[command(flatten)]
    pub settings: SettingFlags<{ Command::MineField as u8 }>,
    /// Play this board, from `Share` or another program: a code, or an address that holds one
    #[arg(long, value_name = "CODE", value_parser = |text: &str| read_start(Game::MineField, text))]
    pub board: Option<GuestGame>,
    #[command(flatten)]
    pub training: TrainingFlags,
}

#[derive(Args)]
pub struct MancalaFlags {
    #[command(flatten)]
    pub settings: SettingFlags<{ Command::Mancala as u8 }>,
    /// Start here, with the bottom row to move: a,b,c,d,e,f,S/a,b,c,d,e,f,S
    #[arg(long)]
    pub position: Option<Position>,
}

/// The flags of `mancala`, beyond those that it shares with `device mancala`.
#[derive(Args)]
pub struct PcMancalaFlags {
    #[command(flatten)]
    pub shared: MancalaFlags,
    #[command(flatten)]
    pub training: TrainingFlags,
}

#[derive(Args)]
pub struct TrainingFlags {
    /// Play today's board, or that of another day. It is the same for everyone
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "practice")]
    pub daily: Option<Option<Day>>,
    /// Try the mistakes of your recent games again, as puzzles
    #[arg(long, alias = "practise")]
    pub practice: bool,
}

#[derive(Args)]
pub struct DeviceMinesFlags {
    #[command(flatten)]
    pub settings: SettingFlags<{ Command::DeviceMines as u8 }>,
    /// Play this board, from `Share` or another program: a code, or an address that holds one
    #[arg(long, value_name = "CODE", value_parser = |text: &str| read_start(Game::DeviceMines, text))]
    pub board: Option<GuestGame>,
}

/// The table's flags for one [`Command`], and the settings that they were given. The command is a
/// number here only because Rust allows no enum in that place.
#[derive(Default, PartialEq)]
pub struct SettingFlags<const COMMAND: u8>(pub Vec<Setting>);

fn arguments(command: u8) -> impl Iterator<Item = Arg> {
    SettingKey::ALL.iter().flat_map(move |&key| {
        let flags = key.declaration().flags.iter().filter(move |it| it.command as u8 == command);
        flags.flat_map(move |flag| arguments_for(key, flag))
    })
}

/// A switch has two. The value of each is the settings that it comes to.
fn arguments_for(key: SettingKey, flag: &'static Flag) -> Vec<Arg> {
    let name = flag.name.unwrap_or(key.declaration().name);
    let default = Settings::default().get(key).written();
    let read = move |text: &str| match flag.reader {
        Some(reader) => reader(text),
        None => key.read(text).map(|setting| vec![setting]),
    };
    let argument = |name: &str| Arg::new(name.to_owned()).long(name.to_owned()).value_parser(read);
    let main = argument(name).help(flag.help.replace("DEFAULT", &default.to_string()));
    if let (Written::Switch(_), None) = (default, flag.values) {
        let switch =
            |argument: Arg, on: bool| argument.num_args(0).default_missing_value(on.to_string());
        let opposite = argument(&format!("no-{name}"))
            .help(format!("The opposite of --{name}, whatever the settings say"))
            .overrides_with(name);
        return vec![switch(main, !flag.is_inverted), switch(opposite, flag.is_inverted)];
    }
    // Only where they are shown: a range can have so many that listing them slows every start.
    let choices = || Vec::from_iter(key.choices().iter().map(|it| it.written().to_string()));
    vec![main.value_name(flag.values.map_or_else(|| choices().join("|"), str::to_owned))]
}

impl<const COMMAND: u8> Args for SettingFlags<COMMAND> {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(arguments(COMMAND).map(|argument| argument.action(ArgAction::Set)))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl<const COMMAND: u8> FromArgMatches for SettingFlags<COMMAND> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |argument: Arg| matches.get_one::<Vec<Setting>>(argument.get_id().as_str());
        Ok(Self(arguments(COMMAND).filter_map(given).flatten().cloned().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|later| self.0.extend(later.0))
    }
}
