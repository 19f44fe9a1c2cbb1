//! Flags, subcommands, messages and exit codes.

mod failure;
mod lines;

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
}

#[derive(Subcommand)]
enum Solve {}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let done: Result<(), Failure> = match Cli::parse().command {
        Some(Command::Solve(solve)) => match solve {},
        None => Ok(()),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
