//! Flags, subcommands, messages and exit codes.

mod autoplay;
mod deal;
mod diff;
mod failure;
mod flags;
mod generate;
mod history;
mod kiosk_check;
mod licences;
mod lines;
mod moving;
mod odds_grid;
mod play;
mod records;
mod replay;
mod review;
mod sample;
mod scores;
mod script;
mod solve_mancala;
mod solve_mines;
mod usage;
mod view;
#[cfg(windows)]
mod windows;

use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::games::kalah::guest_from_position;
use crate::screens::ScreenId;
use crate::stored::Game;
use failure::Failure;
use flags::{
    DeviceFlags, DeviceMinesFlags, MancalaFlags, MineFieldFlags, PcMancalaFlags, PlayFlags,
};
use play::{Start, play, play_or_train};

const AFTER_HELP: &str = "With no command, the shelf opens. F1 opens the menu over any game.";
const NO_PLAYING_OPTIONS: &str =
    "this command takes no playing options, and its own go after its name";

#[derive(Parser)]
#[command(version, about, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: PlayFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Play MineField (Amiga, 1993)
    Minefield(Playing<MineFieldFlags>),
    /// Play Mancala! (DOS VGA, 1997)
    Mancala(Playing<PcMancalaFlags>),
    /// Preview the handheld, at 240x135
    Device {
        #[command(subcommand)]
        game: Option<Box<DeviceGame>>,
        #[command(flatten)]
        device: DeviceFlags,
        #[command(flatten)]
        common: PlayFlags,
    },
    /// Show the best times, wins and streaks, and where the replays are
    Records(records::Args),
    /// Show every game played: rankings and averages, or JSON or CSV
    History(records::ExportArgs),
    /// Write the records, games and settings to a zip, for another device or a browser
    Export(moving::Args),
    /// Merge such a zip into the records and games here
    Import(moving::Args),
    /// Look after a kiosk's folder
    #[command(subcommand)]
    Kiosk(Kiosk),
    /// Show a kiosk's visits, games, wins and minutes, by day and game
    Usage(records::ExportArgs),
    /// Show a kiosk's best games, or take initials off them
    Scores(scores::Args),
    /// Print ready-made settings for a kiosk, the words to translate, or pithead.h
    Sample(sample::Args),
    /// Watch a recorded game, or export it as a GIF
    Replay(Playing<replay::Args>),
    /// Give a recorded game's figures, and find its mistakes
    Review(review::Args),
    /// Give exact answers for a position
    #[command(subcommand)]
    Solve(Solve),
    /// Print Minesweeper layouts
    Deal(deal::Args),
    /// Let the Minesweeper solver play, and count its wins
    Autoplay(autoplay::Args),
    /// Print the notices of the fonts and libraries that the program contains
    #[command(alias = "licenses")]
    Licences,
    /// Write the man pages, shell completions and sample settings
    #[command(hide = true)]
    Generate(generate::Args),
}

/// A command's own flags, and those of every playing command.
#[derive(Args)]
struct Playing<Own: Args> {
    #[command(flatten)]
    own: Own,
    #[command(flatten)]
    common: PlayFlags,
}

/// The same for a command under `device`, which takes the handheld's flags too.
#[derive(Args)]
struct OnDevice<Own: Args> {
    #[command(flatten)]
    own: Own,
    #[command(flatten)]
    device: DeviceFlags,
    #[command(flatten)]
    common: PlayFlags,
}

#[derive(Subcommand)]
enum DeviceGame {
    /// The handheld's Minesweeper
    Mines(OnDevice<DeviceMinesFlags>),
    /// Mancala on the handheld
    Mancala(OnDevice<MancalaFlags>),
    /// Show your own pictures, or a stream of frames, as a device's panel would
    View(OnDevice<view::ViewArgs>),
    /// Give your firmware's PC build a screen and a keyboard, and restart it at each build
    Run(OnDevice<view::RunArgs>),
    /// Compare two pictures, or two folders of them, in a panel's colours
    Diff(diff::Args),
}

#[derive(Subcommand)]
enum Kiosk {
    /// List mistakes, missing messages and texts that do not fit, and draw every screen
    Check(kiosk_check::Args),
}

#[derive(Subcommand)]
enum Solve {
    /// A Mancala position's value under perfect play, and a best pit
    Mancala(solve_mancala::Args),
    /// Each covered square's chance of a mine, and what to dig
    Mines(solve_mines::Args),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    windows::join_terminal();
    let Cli { command, common } = Cli::parse();
    dispatch(command, common).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(mut command: Option<Command>, mut before: PlayFlags) -> Result<(), Failure> {
    if let Some(
        Command::Records(records::Args { data_dir, .. })
        | Command::History(records::ExportArgs { data_dir, .. })
        | Command::Export(moving::Args { data_dir, .. })
        | Command::Import(moving::Args { data_dir, .. })
        | Command::Usage(records::ExportArgs { data_dir, .. })
        | Command::Kiosk(Kiosk::Check(kiosk_check::Args { data_dir, .. }))
        | Command::Scores(scores::Args { data_dir, .. }),
    ) = &mut command
    {
        *data_dir = data_dir.take().or(before.data_dir.take());
    }
    match command {
        None => play(Start::shelf(ScreenId::Shelf), before),
        Some(Command::Minefield(Playing { own, common })) => {
            let start = Start::game(Game::MineField, own.settings.0, own.board);
            play_or_train(start, own.training, before.then(common))
        }
        Some(Command::Mancala(Playing { own: PcMancalaFlags { shared, training }, common })) => {
            let guest = shared.position.map(|it| guest_from_position(Game::Mancala, it));
            let start = Start::game(Game::Mancala, shared.settings.0, guest);
            play_or_train(start, training, before.then(common))
        }
        Some(Command::Replay(Playing { own, common })) => replay::run(own, before.then(common)),
        Some(Command::Device { game, device: own, common }) => {
            device(game.map(|game| *game), before.then(common).on_device(own))
        }
        Some(_) if before != PlayFlags::default() => Err(Failure::input(NO_PLAYING_OPTIONS)),
        Some(Command::Solve(Solve::Mancala(args))) => solve_mancala::run(args),
        Some(Command::Solve(Solve::Mines(args))) => solve_mines::run(args),
        Some(Command::Records(args)) => records::run(args),
        Some(Command::Review(args)) => review::run(args),
        Some(Command::History(args)) => history::run(args),
        Some(Command::Export(args)) => moving::export(args),
        Some(Command::Import(args)) => moving::import(args),
        Some(Command::Kiosk(Kiosk::Check(args))) => kiosk_check::run(args),
        Some(Command::Usage(args)) => usage::run(args),
        Some(Command::Scores(args)) => scores::run(args),
        Some(Command::Sample(args)) => sample::run(args),
        Some(Command::Licences) => licences::run(),
        Some(Command::Generate(args)) => generate::run(args, Cli::command()),
        Some(Command::Deal(args)) => deal::run(args),
        Some(Command::Autoplay(args)) => autoplay::run(args),
    }
}

fn device(game: Option<DeviceGame>, before: PlayFlags) -> Result<(), Failure> {
    match game {
        None => play(Start::shelf(ScreenId::DeviceShelf), before),
        Some(DeviceGame::View(OnDevice { own, device, common })) => {
            view::view(own, before.then(common).on_device(device))
        }
        Some(DeviceGame::Run(OnDevice { own, device, common })) => {
            view::run(own, before.then(common).on_device(device))
        }
        Some(DeviceGame::Diff(_)) if before != PlayFlags::default() => {
            Err(Failure::input(NO_PLAYING_OPTIONS))
        }
        Some(DeviceGame::Diff(args)) => diff::run(args),
        Some(DeviceGame::Mines(OnDevice { own, device, common })) => play(
            Start::game(Game::DeviceMines, own.settings.0, own.board),
            before.then(common).on_device(device),
        ),
        Some(DeviceGame::Mancala(OnDevice { own, device, common })) => play(
            Start::game(
                Game::DeviceMancala,
                own.settings.0,
                own.position.map(|it| guest_from_position(Game::DeviceMancala, it)),
            ),
            before.then(common).on_device(device),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    /// What the flags of `device mancala` make of some settings.
    fn overridden(mut settings: Settings, args: &str) -> Settings {
        let cli = Cli::try_parse_from(format!("pithead {args}").split_whitespace()).unwrap();
        let Some(Command::Device { game: Some(game), device, common }) = cli.command else {
            panic!("{args} is another command")
        };
        let DeviceGame::Mancala(last) = *game else { panic!("{args} is another game") };
        let flags =
            cli.common.then(common).on_device(device).then(last.common).on_device(last.device);
        flags.settings().into_iter().chain(last.own.settings.0).for_each(|it| settings.set(it));
        settings
    }

    #[test]
    fn every_switch_goes_both_ways_and_the_last_one_wins() {
        let off = Settings::default;
        let on = || Settings {
            fullscreen: true,
            touch: true,
            sound: false,
            true_size: true,
            pc_first: true,
            ..off()
        };
        let all = "--fullscreen --touch --mute --true-size --pc-first";
        let none = all.replace("--", "--no-");
        assert_eq!(overridden(off(), &format!("device mancala {none} {all}")), on());
        assert_eq!(overridden(on(), &format!("device mancala {all} {none}")), off());
        assert_eq!(
            overridden(on(), &format!("--mute device --true-size --touch mancala {none}")),
            off()
        );
        assert_eq!(
            overridden(off(), "--touch device --true-size --mute mancala --fullscreen --pc-first"),
            on()
        );
    }
}
