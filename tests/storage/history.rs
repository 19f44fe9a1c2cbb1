//! The history: its rows, its command, and what becomes of it when things go wrong.

use std::time::{Duration, SystemTime};

use serde_json::json;

use super::*;

const FILE: &str = "history.dat";

impl Home {
    pub fn history(&self) -> Vec<Value> {
        let mut history: Value = serde_json::from_str(&self.printed("history --json")).unwrap();
        serde_json::from_value(history["games"].take()).unwrap()
    }

    /// One field of every game.
    pub fn column(&self, field: &str) -> Value {
        self.history().into_iter().map(|game| game.get(field).unwrap().clone()).collect()
    }
}

#[test]
fn a_row_has_its_games_figures() {
    let home = Home::new();
    let flag = "point cell 0 7\nclick right\nwait 2000\n";
    home.play(MINEFIELD.args, &[&MINEFIELD.start(), flag, &dig("4 0")].concat());
    let mut game = home.history().remove(0);
    let ended: jiff::Timestamp = game["ended"].take().as_str().unwrap().parse().unwrap();
    assert!(ended.duration_until(jiff::Timestamp::now()).as_hours() == 0, "{ended}");
    let replay = PathBuf::from(game["replay"].take().as_str().unwrap());
    assert!(replay.is_file() && replay.ends_with(&home.replays()[0]), "{replay:?}");
    assert_eq!(
        game,
        json!({"screen": "minefield", "level": "beginner", "first_dig": "safe", "result": "won",
               "assisted": false, "practice": false, "untimed": false, "rebuilt": false,
               "elapsed_ms": 2000,
               "bbbv": 1, "bbbv_solved": 1, "openings": 1, "islands": 0, "clicks": [2, 1, 0],
               "flagless": false, "bbbv_per_second": 0.5, "efficiency": 0.3333,
               "estimated_ms": null, "ended": null, "replay": null})
    );
}

#[test]
fn every_game_with_a_move_is_a_row() {
    let home = Home::new();
    let assisted = format!("{}key F3\n{}key F2\n", MINEFIELD.start(), dig("4 0"));
    let abandoned = MINEFIELD.start() + "key F2 F2\n";
    home.play(MINEFIELD.args, &[MINEFIELD.lose(), assisted, abandoned].concat());
    home.play("minefield --level 8x8/1", &format!("deal 0,0\n{}", dig("4 4")));
    home.play("mancala --pc-first", "settle\nkey F2\n");
    home.play("mancala --opponent off --position 0,0,0,0,0,1,17/1,0,0,0,0,0,17", "key 6\nsettle\n");
    home.play(HANDHELD.args, &HANDHELD.start());
    assert_eq!(home.column("result"), json!(["lost", "won", "abandoned", "won", "drawn"]));
    assert_eq!(
        home.column("level"),
        json!(["beginner", "beginner", "beginner", "8x8/1", "two-players"])
    );
    assert_eq!(home.column("assisted"), json!([false, true, false, false, false]));
    assert_eq!(
        home.replays(),
        [
            "00001-minefield-beginner-lost-0.00s.replay",
            "00002-minefield-beginner-won-0.00s-assisted.replay",
            "00003-minefield-8x8-1-won-0.00s.replay",
            "00004-mancala-two-players-18-18.replay",
        ]
    );
}

#[test]
fn a_game_that_a_second_copy_gives_up_is_listed_as_the_first_ends_it() {
    let home = Home::new();
    let mut first = spawn(home.command(MINEFIELD.args).args(["--script", "-"]));
    tell(&mut first, &(MINEFIELD.start() + "state\n"));
    home.play(MINEFIELD.args, "key x F2\n");
    assert_eq!(home.column("result"), json!(["abandoned"]));
    tell(&mut first, &(dig("4 0") + "state\n"));
    first.wait_with_output().unwrap();
    assert_eq!(home.column("result"), json!(["won"]));
}

#[test]
fn a_row_outlives_its_replay_whose_number_is_never_given_again() {
    let home = Home::new();
    home.play(MINEFIELD.args, &MINEFIELD.lose());
    fs::remove_dir_all(home.data("replays")).unwrap();
    assert_eq!(home.warnings(MINEFIELD.args, &MINEFIELD.lose()), [""; 0]);
    assert_eq!(home.column("replay")[0], Value::Null);
    assert_eq!(home.replays(), ["00002-minefield-beginner-lost-0.00s.replay"]);
}

#[test]
fn the_first_releases_replays_become_rows_once_and_its_records_stay() {
    let home = Home::copy_of(&fixture());
    let played = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    for name in home.replays() {
        let file = fs::File::options().write(true).open(home.data("replays").join(name));
        file.unwrap().set_modified(played).unwrap();
    }
    let (before, records) = (home.files(), home.records());
    home.play("", "state\n");
    let mut after = home.files();
    assert!(after.remove(FILE).is_some() && after == before && home.records() == records);

    let output = home.command("history --csv").env("TZ", "IST-5:30").output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(table.contains("\n2001-09-09T07:16:40+05:30,minefield,beginner,won,"), "{table}");
    home.play(HANDHELD.args, &HANDHELD.win(5));
    assert_eq!(home.column("result"), json!(["won", "lost", "won", "lost", "lost", "won"]));
    assert_eq!(home.column("elapsed_ms")[2], 12_345);
    assert_eq!(home.history()[0]["clicks"], Value::Null);
    assert_eq!(home.history()[4]["score"], json!([17, 19]));
    assert!(home.replays()[5].starts_with("00006-device-mines"));
}

#[test]
fn thousands_of_old_replays_are_pruned_and_stay_as_rows() {
    let home = Home::new();
    let loss = fs::read(fixture().join("replays/00002-minefield-beginner-lost-0.00s.replay"));
    for number in 1..=2000 {
        home.put(&format!("replays/{number:05}-minefield-lost.replay"), loss.as_ref().unwrap());
    }
    home.play(MINEFIELD.args, &MINEFIELD.lose());
    assert_eq!((home.history().len(), home.replays().len()), (2001, 100));
}

#[test]
fn damage_costs_only_its_own_row_and_is_reported_once() {
    let games = Home::new();
    games.play(MINEFIELD.args, &[5, 10, 15].map(|ms| MINEFIELD.win(ms)).concat());
    let good = games.files()[FILE].clone();
    let changed = |at: usize| [&good[..at], &[good[at] ^ 4], &good[at + 1..]].concat();
    for (bytes, left) in [
        (good[..good.len() - 9].to_vec(), json!([5, 10, 20])),
        ([&good[..], &[0; 70_000]].concat(), json!([5, 10, 15, 20])),
        (changed(good.len() / 2), json!([5, 15, 20])),
        (changed(0), json!([10, 15, 20])),
    ] {
        let home = Home::copy_of(&games.data(""));
        home.put(FILE, &bytes);
        let said = home.warnings(MINEFIELD.args, &MINEFIELD.win(20));
        assert!(matches!(&said[..], [one] if one.contains("history.dat.damaged-1")), "{said:?}");
        assert_eq!(home.files()["history.dat.damaged-1"], bytes);
        assert_eq!(home.column("elapsed_ms"), left);
    }
    games.put(FILE, &changed(files::VERSION_AT));
    let said = games.warnings(MINEFIELD.args, &MINEFIELD.win(20));
    assert!(matches!(&said[..], [one] if one.contains("newer")), "{said:?}");
    assert!(games.files()[FILE].starts_with(&changed(files::VERSION_AT)));
}

#[test]
fn a_lost_history_is_rebuilt_aloud_and_its_rows_are_not_in_the_share_won() {
    let lose_it: [fn(&Home); 2] =
        [|home| fs::remove_file(home.data(FILE)).unwrap(), |home| home.put(FILE, b"")];
    for lose in lose_it {
        let home = Home::new();
        home.play(MINEFIELD.args, &MINEFIELD.win(3000).repeat(3));
        lose(&home);
        let said = home.warnings(MINEFIELD.args, &(MINEFIELD.win(1000) + &MINEFIELD.lose()));
        assert!(matches!(&said[..], [one] if one.contains("rebuilt")), "{said:?}");
        assert_eq!(home.column("rebuilt"), json!([true, true, true, false, false]));
        assert!(home.printed("history").contains("won 1 of 2 (50%), 3 rebuilt from replays"));
    }
}

#[test]
fn a_history_that_cannot_be_read_is_a_failure_and_holds_up_no_record() {
    let home = Home::new();
    fs::create_dir_all(home.data(FILE)).unwrap();
    let output = home.command("history").output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(1), vec![]));
    let said = home.warnings(MINEFIELD.args, &MINEFIELD.win(5));
    assert!(matches!(&said[..], [one, _] if one.contains(FILE)), "{said:?}");
    assert_eq!(home.figure(MINEFIELD, "won"), 1);
}

#[test]
fn the_csv_has_every_field_and_no_formula() {
    let home = Home::from_fixture();
    fs::rename(home.data(""), home.0.path().join("=1,\"2")).unwrap();
    let run =
        |flag| common::run_in(home.0.path(), &format!("--data-dir =1,\"2 history {flag}"), "");
    let history: Value = serde_json::from_slice(&run("--json").stdout).unwrap();
    let table = run("--csv").stdout;
    let rows: Vec<BTreeMap<String, String>> =
        csv::Reader::from_reader(&table[..]).deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 5);
    for (row, game) in rows.iter().zip(history["games"].as_array().unwrap()) {
        assert!(!row.values().any(|cell| cell.starts_with(['=', '+', '-', '@'])), "{row:?}");
        for (name, value) in game.as_object().unwrap() {
            match value {
                Value::String(text) => assert_eq!(&row[name], text),
                Value::Null | Value::Array(_) => {}
                other => assert_eq!(row[name], other.to_string()),
            }
        }
    }
    assert_eq!([&rows[4]["bottom_score"], &rows[4]["top_score"]], ["17", "19"]);
}

#[test]
fn the_tables_rank_and_sum_up_each_level() {
    let home = Home::new();
    assert_eq!(home.printed("history"), "No games yet.\n");
    assert!(!home.data("").exists());
    let games = [MINEFIELD.win(3000), MINEFIELD.lose(), MINEFIELD.win(1000)];
    home.play(MINEFIELD.args, &games.concat());
    let tables = home.printed("history");
    let lines: Vec<_> = tables.lines().map(str::trim).collect();
    assert_eq!(lines[0], "minefield beginner, first dig safe: 3 played");
    assert!(lines[1].ends_with("won 2 of 3 (67%), mean time 2.00 s, mean 3BV/s 0.67"), "{tables}");
    assert!(
        lines[4].starts_with("1 ") && lines[4].ends_with("1.00 s  3BV 1/1, 1.00/s"),
        "{tables}"
    );
}
