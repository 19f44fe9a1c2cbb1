//! `pithead scores`: prints a kiosk's best games, or takes initials off them.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use serde_json::{Value, json};

use super::failure::Failure;
use super::records::{open_store, print_warnings};
use crate::kiosk::{Initials, Placing, Scores, Span};
use crate::stored::{Contest, Game};
use crate::time::in_seconds;

const SPANS: [(Span, &str, &str); 2] =
    [(Span::Today, "Today", "today"), (Span::AllTime, "All time", "all_time")];

#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON instead of tables
    #[arg(long, conflicts_with_all = ["remove", "remove_all"])]
    json: bool,
    /// Take these initials off every table; the games keep their places
    #[arg(long, value_name = "INITIALS", num_args = 1.., value_delimiter = ',')]
    remove: Vec<Initials>,
    /// Take all initials off every table
    #[arg(long, conflicts_with = "remove")]
    remove_all: bool,
    /// Where settings, records, saved games and replays are kept
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let (mut store, mut out) = (open_store(args.data_dir)?, io::stdout().lock());
    if args.remove_all || !args.remove.is_empty() {
        let count = store.unsign(|initials| args.remove_all || args.remove.contains(initials));
        print_warnings(&mut store);
        match count.context("the initials were not removed")? {
            0 => writeln!(out, "No game in {} has such initials.", store.dir().display())?,
            1 => writeln!(out, "Took the initials off 1 game.")?,
            count => writeln!(out, "Took the initials off {count} games.")?,
        }
        return Ok(());
    }
    let scores = store.scores();
    if print_warnings(&mut store) {
        return Err(anyhow!("the scores could not be read").into());
    }
    if args.json {
        let tables: Value = scores.contests().map(|contest| to_json(&scores, contest)).collect();
        writeln!(out, "{}", json!({ "today": scores.today.to_string(), "tables": tables }))?;
    } else {
        if scores.contests().next().is_none() {
            writeln!(out, "No scores in {}. Only a kiosk keeps them.", store.dir().display())?;
        }
        print_tables(&mut out, &scores)?;
    }
    Ok(())
}

fn to_json(scores: &Scores, contest: Contest) -> Value {
    let (mut table, figure) = match contest {
        Contest::Mines(key) => {
            let (screen, level) = (key.level.game().name(), key.level.name());
            (json!({"screen": screen, "level": level, "first_dig": key.first_dig.name()}), "ms")
        }
        Contest::Mancala(key) => {
            let (screen, level) = (Game::Mancala.name(), key.level.name());
            (json!({"screen": screen, "level": level, "stones": key.stones}), "lead")
        }
    };
    let row = |Placing { high_score, day }: &Placing| {
        let (initials, day) = (high_score.initials.as_str(), day.to_string());
        json!({"initials": initials, figure: high_score.figure, "day": day})
    };
    for (span, _, field) in SPANS {
        table[field] = scores.table(contest, span).map(row).collect();
    }
    table
}

fn print_tables(out: &mut impl Write, scores: &Scores) -> io::Result<()> {
    for contest in scores.contests() {
        match contest {
            Contest::Mines(key) => {
                writeln!(out, "{}, {}, {}", key.level.game(), key.level.name(), key.first_dig)?
            }
            Contest::Mancala(key) => {
                writeln!(out, "{}, {}, {} stones", Game::Mancala, key.level, key.stones)?
            }
        }
        for (span, mut heading, _) in SPANS {
            for (place, Placing { high_score, day }) in (1..).zip(scores.table(contest, span)) {
                let figure = match contest {
                    Contest::Mines(_) => format!("{} s", in_seconds(high_score.figure)),
                    Contest::Mancala(_) => format!("won by {}", high_score.figure),
                };
                let heading = std::mem::take(&mut heading);
                writeln!(
                    out,
                    "  {heading:<9} {place}. {:<3} {figure:>11}  {day}",
                    high_score.initials
                )?;
            }
        }
    }
    Ok(())
}
