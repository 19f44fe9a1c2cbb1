//! `pithead history`: every game that was played, for a person, a program or a spreadsheet.

mod export;
mod tables;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::failure::Failure;
use super::records::{open_store, print_warnings};

#[derive(clap::Args)]
pub struct Args {
    /// Print every game as one line of JSON instead of tables
    #[arg(long)]
    json: bool,
    /// Print every game as CSV instead of tables
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Where settings, records, saved games and replays are kept
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut store = open_store(args.data_dir)?;
    let games = store.history();
    print_warnings(&mut store);
    let games = games.context("the history could not be read")?;
    let mut out = BufWriter::new(io::stdout().lock());
    // A spreadsheet takes a cell that starts with `=` for a formula, and no absolute path does.
    let replays = std::path::absolute(store.replays_dir())?;
    if args.json {
        export::json(&mut out, &games, &replays)?;
    } else if args.csv {
        export::csv(&mut out, &games, &replays)?;
    } else {
        tables::print(&mut out, &games, &replays)?;
    }
    Ok(out.flush()?)
}
