//! `pithead records`: prints the records, or starts them afresh.

use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use serde_json::json;

use super::failure::Failure;
use crate::store::{Reset, Store};
use crate::stored::{Game, KalahKey, MinesKey, Records, Score, Tally};
use crate::time::in_seconds;

#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON instead of tables
    #[arg(long)]
    json: bool,
    /// Start again from nothing; the old records move to a folder of their own
    #[arg(long)]
    reset: bool,
    /// Where settings, records, saved games and replays are kept
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ExportArgs {
    /// Print everything as one line of JSON instead of tables
    #[arg(long)]
    pub json: bool,
    /// Print everything as CSV instead of tables
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Where settings, records, saved games and replays are kept
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut store = open_store(args.data_dir)?;
    let reset = args.reset.then(|| store.reset_records());
    let records = store.records();
    if print_warnings(&mut store) && reset.is_none() {
        return Err(anyhow!("the records could not all be read").into());
    }
    let reset = reset.map(|done| done.context("the records were not reset")).transpose()?;
    let mut out = io::stdout().lock();
    match reset {
        _ if args.json => {
            let mut report = to_json(&records, &store.replays_dir());
            if let Some(Reset::Moved(old)) = reset {
                report["old_records"] = json!(old.to_string_lossy());
            }
            writeln!(out, "{report}")?;
        }
        Some(Reset::Moved(old)) => writeln!(
            out,
            "The records are reset. The old ones are in {}.\n\
             To have them back, move its files into the data folder.",
            old.display()
        )?,
        Some(Reset::ThereWereNone) => writeln!(out, "There are no records to reset.")?,
        None => {
            print_tables(&mut out, &records)?;
            writeln!(out, "Replays are kept in {}", store.replays_dir().display())?;
        }
    }
    Ok(())
}

pub fn open_store(data_dir: Option<PathBuf>) -> anyhow::Result<Store> {
    let dir = data_dir.or_else(Store::default_dir);
    Ok(Store::new(dir.context("found no data folder: name one with --data-dir")?))
}

/// Says whether there were any.
pub fn print_warnings(store: &mut Store) -> bool {
    let warnings = store.take_warnings();
    for warning in &warnings {
        let _ = writeln!(io::stderr(), "pithead: {warning}");
    }
    !warnings.is_empty()
}

fn to_json(records: &Records, replays: &Path) -> serde_json::Value {
    let mines = records.mines.iter().map(|(&MinesKey { level, first_dig }, tally)| {
        json!({
            "screen": level.game().name(),
            "level": level.name(),
            "first_dig": first_dig.name(),
            "best_ms": tally.best_ms,
            "played": tally.played,
            "won": tally.won,
            "streak": tally.streak,
            "longest_streak": tally.longest_streak,
        })
    });
    let mancala = records.mancala.iter().map(|(KalahKey { level, stones }, score)| {
        json!({
            "level": level.name(),
            "stones": stones,
            "wins": score.wins,
            "draws": score.draws,
            "losses": score.losses,
        })
    });
    json!({
        "mines": mines.collect::<Vec<_>>(),
        "mancala": mancala.collect::<Vec<_>>(),
        "replays": replays.to_string_lossy(),
    })
}

fn print_tables(out: &mut impl Write, records: &Records) -> io::Result<()> {
    if *records == Records::default() {
        writeln!(out, "No records yet.")?;
    }
    for (screen, title) in [(Game::MineField, "MineField"), (Game::DeviceMines, "Handheld")] {
        let mut rows =
            records.mines.iter().filter(|(key, _)| key.level.game() == screen).peekable();
        if rows.peek().is_none() {
            continue;
        }
        writeln!(out, "{title:<13} First dig        Best     Won  Played  Streak  Longest")?;
        for (MinesKey { level, first_dig }, tally) in rows {
            let Tally { best_ms, played, won, streak, longest_streak } = *tally;
            let (level, best) = (level.name(), best_ms.map_or_else(|| "-".to_owned(), seconds));
            writeln!(
                out,
                "{level:<13} {first_dig:<9} {best:>11} {won:>7} {played:>7} {streak:>7} {longest_streak:>8}"
            )?;
        }
        writeln!(out)?;
    }
    if !records.mancala.is_empty() {
        writeln!(out, "Mancala       Stones    Wins   Draws  Losses")?;
        for (KalahKey { level, stones }, Score { wins, draws, losses }) in &records.mancala {
            writeln!(out, "{level:<13} {stones:>6} {wins:>7} {draws:>7} {losses:>7}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn seconds(ms: NonZeroU64) -> String {
    format!("{} s", in_seconds(ms.get()))
}
