//! `pithead history`: every game that was played, for a person, a program or a spreadsheet.

mod export;
mod tables;

use std::io::{self, BufWriter, Write};

use anyhow::Context;

use super::failure::Failure;
use super::records::{ExportArgs, open_store, print_warnings};

pub fn run(args: ExportArgs) -> Result<(), Failure> {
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
