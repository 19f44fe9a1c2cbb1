//! The history for a person: each level's summary and rankings, and then the latest games.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

use crate::history::{Digest, Entry, ListedGame, Summary};
use crate::store::listed;
use crate::stored::Category;
use crate::time::in_seconds;

const LATEST: usize = 20;
const HEADINGS: &str = "Ended             Result          Time  Figures";

/// The level that was played last comes last, next to the prompt.
pub fn print(out: &mut impl Write, games: &[Entry], replays: &Path) -> io::Result<()> {
    if games.is_empty() {
        return writeln!(out, "No games yet.");
    }
    let mut levels: HashMap<Category, Vec<usize>> = HashMap::new();
    for (place, game) in games.iter().enumerate() {
        levels.entry(game.category()).or_default().push(place);
    }
    let mut levels = Vec::from_iter(levels);
    levels.sort_unstable_by_key(|(_, places)| places.last().copied());
    for (category, places) in levels {
        let newest_first = places.into_iter().rev().map(|place| games[place].clone());
        print_level(out, &Digest::new(category, newest_first, listed))?;
    }
    writeln!(out, "{:<30}{HEADINGS}", "Latest games")?;
    for game in &games[games.len().saturating_sub(LATEST)..] {
        let level = format!("{} {}", game.header.game, game.category().level_name());
        writeln!(out, "  {level:<28}{}", row(&listed(game)))?;
    }
    writeln!(out, "\nReplays are kept in {}", replays.display())
}

fn print_level(out: &mut impl Write, digest: &Digest) -> io::Result<()> {
    let Digest { category, played, overall, recent, best, best_flagless, .. } = digest;
    let rules = category.rule_name();
    writeln!(out, "{} {}, {rules}: {played} played", category.game(), category.level_name())?;
    let shorter = recent.iter().rev().filter(|recent| recent.games < overall.games);
    let summaries = shorter.map(|recent| (format!("Last {}", recent.games), recent));
    for (name, summary) in [("Overall".to_owned(), overall)].into_iter().chain(summaries) {
        if let Some(figures) = summary_figures(summary) {
            writeln!(out, "  {name:<12}{figures}")?;
        }
    }
    for (title, ranking) in [
        ("Best times", &best.times),
        ("Best 3BV/s", &best.speeds),
        ("Flagless times", &best_flagless.times),
        ("Flagless 3BV/s", &best_flagless.speeds),
    ] {
        if !ranking.is_empty() {
            writeln!(out, "\n  {title:<16}{HEADINGS}")?;
        }
        for (rank, game) in (1..).zip(ranking) {
            writeln!(out, "  {rank:>14}  {}", row(game))?;
        }
    }
    writeln!(out)
}

fn summary_figures(summary: &Summary) -> Option<String> {
    let Summary { games, rebuilt, won, drawn, mean_ms, mean_bbbv_per_second, mean_lead, .. } =
        *summary;
    let figures = [
        summary
            .share_won()
            .map(|share| format!("won {won} of {} ({:.0}%)", games - rebuilt, 100.0 * share)),
        (rebuilt > 0).then(|| format!("{rebuilt} rebuilt from replays")),
        (drawn > 0).then(|| format!("drawn {drawn}")),
        mean_ms.map(|ms| format!("mean time {} s", in_seconds(ms))),
        mean_bbbv_per_second.map(|speed| format!("mean 3BV/s {speed:.2}")),
        mean_lead.map(|lead| format!("mean lead {lead:+.1}")),
    ];
    (games > 0).then(|| joined(figures))
}

fn row(ListedGame { entry, date, time }: &ListedGame) -> String {
    let figures = entry.figures();
    let figures = joined([
        entry.details.score().map(|[bottom, top]| format!("{bottom} to {top}")),
        figures.map(|it| format!("3BV {}/{}", it.bbbv_solved, it.bbbv)),
        figures.and_then(|it| it.bbbv_per_second()).map(|speed| format!("{speed:.2}/s")),
        entry.header.assisted.then(|| "assisted".to_owned()),
        entry.header.practice.then(|| "practice".to_owned()),
    ]);
    let line = format!(
        "{date} {time}  {:<9} {:>8} s  {figures}",
        entry.ending,
        in_seconds(entry.elapsed.ms())
    );
    line.trim_end().to_owned()
}

fn joined<const N: usize>(parts: [Option<String>; N]) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}
