//! `pithead usage`: how much a kiosk has been used, for a person, a program or a spreadsheet.

use std::io::{self, Write};
use std::path::Path;

use anyhow::anyhow;
use serde_json::{Value, json};

use super::failure::Failure;
use super::records::{ExportArgs, open_store, print_warnings};
use crate::kiosk::{Counts, Usage, UsageByGame};
use crate::stored::Game;

/// Stands where a game's name would, on the row of the whole kiosk.
const WHOLE: &str = "all";
const TENTH_OF_A_MINUTE_MS: f64 = 6000.0;

pub fn run(args: ExportArgs) -> Result<(), Failure> {
    let mut store = open_store(args.data_dir)?;
    let usage = store.usage();
    if print_warnings(&mut store) {
        return Err(anyhow!("the usage could not be read").into());
    }
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", to_json(&usage))?;
    } else if args.csv {
        print_csv(&mut out, &usage)?;
    } else {
        print_table(&mut out, &usage, store.dir())?;
    }
    Ok(())
}

fn minutes(counts: Counts) -> f64 {
    (counts.time.ms() as f64 / TENTH_OF_A_MINUTE_MS).round() / 10.0
}

fn rows(games: &UsageByGame) -> impl Iterator<Item = (&'static str, Counts)> {
    games.iter().map(|(game, &counts)| (game.map_or(WHOLE, Game::name), counts))
}

fn to_json(usage: &Usage) -> Value {
    let fields = |counts @ Counts { visits, games, finished, lessons, .. }: Counts| {
        json!({
            "visits": visits,
            "games": games,
            "finished": finished,
            "lessons": lessons,
            "minutes": minutes(counts),
        })
    };
    let days = usage.days().map(|(day, games)| {
        let screens = rows(games).filter(|&(name, _)| name != WHOLE).map(|(name, counts)| {
            let mut screen = fields(counts);
            screen["screen"] = name.into();
            screen
        });
        let mut whole = fields(games.get(&None).copied().unwrap_or_default());
        (whole["day"], whole["screens"]) = (day.to_string().into(), screens.collect());
        whole
    });
    json!({ "days": days.collect::<Value>() })
}

/// Every cell is a number or one of our own names, so none needs quotes.
fn print_csv(out: &mut impl Write, usage: &Usage) -> io::Result<()> {
    writeln!(out, "day,screen,visits,games,finished,lessons,minutes")?;
    for (day, games) in usage.days() {
        for (screen, counts @ Counts { visits, games, finished, lessons, .. }) in rows(games) {
            let minutes = minutes(counts);
            writeln!(out, "{day},{screen},{visits},{games},{finished},{lessons},{minutes:.1}")?;
        }
    }
    Ok(())
}

fn print_table(out: &mut impl Write, usage: &Usage, dir: &Path) -> io::Result<()> {
    let mut total = UsageByGame::new();
    for (&game, &counts) in usage.days().flat_map(|(_, games)| games) {
        total.entry(game).or_default().add(counts);
    }
    if total.is_empty() {
        return writeln!(out, "No visits in {}. Only a kiosk counts them.", dir.display());
    }
    writeln!(out, "Day         Game             Visits    Games  Finished  Lessons    Minutes")?;
    let days = usage.days().map(|(day, games)| (day.to_string(), games));
    for (mut day, games) in days.chain([("Total".to_owned(), &total)]) {
        for (screen, counts @ Counts { visits, games, finished, lessons, .. }) in rows(games) {
            let (day, minutes) = (std::mem::take(&mut day), minutes(counts));
            writeln!(
                out,
                "{day:<11} {screen:<14} {visits:>8} {games:>8} {finished:>9} {lessons:>8} {minutes:>10.1}"
            )?;
        }
    }
    Ok(())
}
