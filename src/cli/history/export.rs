//! The history as JSON and as CSV, which hold the same fields.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use crate::history::Entry;
use crate::store::local_end;

const RFC_3339: &str = "%Y-%m-%dT%H:%M:%S%:z";

/// Each column's heading, and where its value is in a game's JSON.
const COLUMNS: [(&str, &str); 27] = [
    ("ended", "/ended"),
    ("screen", "/screen"),
    ("level", "/level"),
    ("result", "/result"),
    ("assisted", "/assisted"),
    ("practice", "/practice"),
    ("untimed", "/untimed"),
    ("elapsed_ms", "/elapsed_ms"),
    ("first_dig", "/first_dig"),
    ("bbbv", "/bbbv"),
    ("bbbv_solved", "/bbbv_solved"),
    ("openings", "/openings"),
    ("islands", "/islands"),
    ("left_clicks", "/clicks/0"),
    ("right_clicks", "/clicks/1"),
    ("chords", "/clicks/2"),
    ("flagless", "/flagless"),
    ("bbbv_per_second", "/bbbv_per_second"),
    ("efficiency", "/efficiency"),
    ("estimated_ms", "/estimated_ms"),
    ("stones", "/stones"),
    ("rule", "/rule"),
    ("moves", "/moves"),
    ("bottom_score", "/score/0"),
    ("top_score", "/score/1"),
    ("rebuilt", "/rebuilt"),
    ("replay", "/replay"),
];

/// A game at a time, since a tree of them all could take hundreds of megabytes.
pub fn json(out: &mut impl Write, games: &[Entry], replays: &Path) -> io::Result<()> {
    write!(out, r#"{{"games":["#)?;
    for (place, game) in games.iter().enumerate() {
        write!(out, "{}{}", if place == 0 { "" } else { "," }, fields(game, replays))?;
    }
    writeln!(out, "]}}")
}

pub fn csv(out: &mut impl Write, games: &[Entry], replays: &Path) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(COLUMNS.map(|(heading, _)| heading))?;
    for game in games {
        let fields = fields(game, replays);
        table.write_record(COLUMNS.map(|(_, place)| match fields.pointer(place) {
            None | Some(Value::Null) => String::new(),
            Some(Value::String(text)) => text.clone(),
            Some(other) => other.to_string(),
        }))?;
    }
    // Written by way of `csv`, a closed pipe would look like any other error.
    out.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn fields(game: &Entry, replays: &Path) -> Value {
    let mut fields = game.details.to_json();
    let replay = game.replay.as_ref().map(|name| replays.join(&name.0));
    for (name, value) in [
        ("ended", json!(local_end(game).strftime(RFC_3339).to_string())),
        ("screen", json!(game.header.game.name())),
        ("level", json!(game.category().level_name())),
        ("result", json!(game.ending.name())),
        ("assisted", json!(game.header.assisted)),
        ("practice", json!(game.header.practice)),
        ("untimed", json!(game.header.untimed)),
        ("rebuilt", json!(game.rebuilt)),
        ("elapsed_ms", json!(game.elapsed.ms())),
        ("replay", json!(replay.as_deref().map(Path::to_string_lossy))),
    ] {
        fields[name] = value;
    }
    fields
}
