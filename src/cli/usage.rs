//! `pithead usage`: how much a kiosk has been used, for a person, a program or a spreadsheet.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use anyhow::anyhow;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::failure::Failure;
use super::records::{ExportArgs, open_store, print_warnings};
use crate::kiosk::{Counts, Day, DayUsage, Usage};
use crate::stored::Game;
use crate::time::Ticks;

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

fn minutes(time: Ticks) -> f64 {
    (time.ms() as f64 / TENTH_OF_A_MINUTE_MS).round() / 10.0
}

fn screens(usage: &DayUsage) -> impl Iterator<Item = (&'static str, Counts)> {
    usage.games.iter().filter_map(|(game, &counts)| Some((game.map(Game::name)?, counts)))
}

fn to_json(usage: &Usage) -> Value {
    let fields = |Counts { visits, games, finished, lessons, time, wins }: Counts| {
        json!({
            "visits": visits,
            "games": games,
            "finished": finished,
            "wins": wins,
            "lessons": lessons,
            "minutes": minutes(time),
        })
    };
    let days = usage.days().map(|(day, usage)| {
        let screens = screens(usage).map(|(name, counts)| {
            let mut screen = fields(counts);
            screen["screen"] = name.into();
            screen
        });
        let mut whole = fields(usage.whole());
        (whole["day"], whole["screens"]) = (day.to_string().into(), screens.collect());
        (whole["minutes_on"], whole["starts"]) =
            (minutes(usage.time_on).into(), usage.starts.into());
        whole["languages"] = json!(usage.languages);
        whole
    });
    json!({ "days": days.collect::<Value>() })
}

/// Every cell is a number, a language's tag or one of our own names, so none needs quotes.
fn print_csv(out: &mut impl Write, usage: &Usage) -> io::Result<()> {
    let tags: BTreeSet<_> = usage.days().flat_map(|(_, usage)| usage.languages.keys()).collect();
    let heads: String = tags.iter().map(|tag| format!(",visits_{tag}")).collect();
    writeln!(
        out,
        "day,screen,visits,games,finished,lessons,minutes,wins,minutes_on,starts{heads}"
    )?;
    let cells = |Counts { visits, games, finished, lessons, time, wins }: Counts| {
        format!("{visits},{games},{finished},{lessons},{:.1},{wins}", minutes(time))
    };
    for (day, usage) in usage.days() {
        let visits = |&tag| format!(",{}", usage.languages.get::<String>(tag).unwrap_or(&0));
        let (visits, on) = (tags.iter().map(visits).collect::<String>(), minutes(usage.time_on));
        writeln!(out, "{day},{WHOLE},{},{on:.1},{}{visits}", cells(usage.whole()), usage.starts)?;
        for (screen, counts) in screens(usage) {
            writeln!(out, "{day},{screen},{},,{}", cells(counts), ",".repeat(tags.len()))?;
        }
    }
    Ok(())
}

fn print_table(out: &mut impl Write, usage: &Usage, dir: &Path) -> io::Result<()> {
    if usage.days().next().is_none() {
        return writeln!(out, "No visits in {}. Only a kiosk counts them.", dir.display());
    }
    writeln!(
        out,
        "Day         Game            Visits   Games  Finished    Wins  Lessons   Minutes  Minutes on  Starts  Languages"
    )?;
    let (mut total, mut last_on) = (DayUsage::default(), None);
    for (day, usage) in usage.days() {
        if let Some(days) = last_on.and_then(|last| days_between(last, day)) {
            writeln!(out, "{days}  not running")?;
        }
        // An older Pithead kept no row for a quiet day, so a gap after one of its days says nothing.
        last_on = (usage.time_on > Ticks::ZERO || usage.starts > 0).then_some(day);
        total.add(usage);
        print_rows(out, &day.to_string(), usage)?;
    }
    print_rows(out, "Total", &total)
}

fn print_rows(out: &mut impl Write, day: &str, usage: &DayUsage) -> io::Result<()> {
    let cells = |screen: &str, Counts { visits, games, finished, lessons, time, wins }: Counts| {
        format!(
            "{screen:<14} {visits:>7} {games:>7} {finished:>9} {wins:>7} {lessons:>8} {:>9.1}",
            minutes(time)
        )
    };
    let languages =
        Vec::from_iter(usage.languages.iter().map(|(tag, visits)| format!("{tag} {visits}")));
    let (whole, on) = (cells(WHOLE, usage.whole()), minutes(usage.time_on));
    let row = format!("{day:<11} {whole} {on:>11.0} {:>7}  {}", usage.starts, languages.join(", "));
    writeln!(out, "{}", row.trim_end())?;
    screens(usage)
        .try_for_each(|(screen, counts)| writeln!(out, "{:11} {}", "", cells(screen, counts)))
}

/// `None` if the one day follows the other.
fn days_between(before: Day, after: Day) -> Option<String> {
    let date = |Day { year, month, day }| Date::new(year, month, day).ok();
    let (first, last) = (date(before)?.tomorrow().ok()?, date(after)?.yesterday().ok()?);
    (first <= last)
        .then(|| if first == last { first.to_string() } else { format!("{first} to {last}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dead_day_differs_from_a_quiet_one() {
        let (mut usage, mut table) = (Usage::default(), Vec::new());
        let quiet = DayUsage { time_on: Ticks::from_seconds(3600), ..DayUsage::default() };
        [1, 2, 4, 8]
            .into_iter()
            .for_each(|day| usage.add(Day { year: 2027, month: 1, day }, &quiet));
        print_table(&mut table, &usage, Path::new(".")).unwrap();
        let table = String::from_utf8(table).unwrap();
        let lines =
            Vec::from_iter(table.lines().map(|it| Vec::from_iter(it.split_whitespace()).join(" ")));
        assert_eq!(lines[2..4], ["2027-01-02 all 0 0 0 0 0 0.0 60 0", "2027-01-03 not running"]);
        assert_eq!(lines[5], "2027-01-05 to 2027-01-07 not running");
    }
}
