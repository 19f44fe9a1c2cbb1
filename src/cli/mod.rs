//! Flags, subcommands, messages and exit codes.

mod autoplay;
mod deal;
mod failure;
mod lines;
mod solve_mines;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Give exact answers for a position
    #[command(subcommand)]
    Solve(Solve),
    /// Print Minesweeper layouts
    Deal(deal::Args),
    /// Let the Minesweeper solver play, and count its wins
    Autoplay(autoplay::Args),
}

#[derive(Subcommand)]
enum Solve {
    /// Each covered square's chance of a mine, and what to dig
    Mines(solve_mines::Args),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let done: Result<(), Failure> = match Cli::parse().command {
        Some(Command::Solve(Solve::Mines(args))) => solve_mines::run(args),
        Some(Command::Deal(args)) => deal::run(args),
        Some(Command::Autoplay(args)) => autoplay::run(args),
        None => Ok(()),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
