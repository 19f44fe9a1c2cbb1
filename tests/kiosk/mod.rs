//! What a kiosk gives its operator: signed best games, labels, languages, hidden options and usage.

mod keeper;
mod visitor;

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common;

const TOUCH_PANEL: &str = include_str!("../../assets/kiosk/touch-panel.toml");
const ARCADE_STICK: &str = include_str!("../../assets/kiosk/arcade-stick.toml");
/// The bottom row's last pit wins it by 6.
const MANCALA: &str = "mancala --position 0,0,0,0,0,1,20/0,0,0,0,1,0,14";
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// A data folder.
struct Site(TempDir);

impl Site {
    fn new(settings: &str) -> Self {
        let site = Self(tempfile::tempdir().unwrap());
        site.write("settings.toml", settings);
        site
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// What it printed, and what it warned of.
    fn run(&self, args: &str, input: &str) -> (String, String) {
        let output = common::run_in(self.0.path(), &format!("{args} --data-dir ."), input);
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert!(output.status.success(), "{args}: {err}");
        (out, err)
    }

    fn states(&self, game: &str, script: &str) -> Vec<Value> {
        let args = format!("{game} --kiosk --seed 1 --data-dir .");
        common::states(self.0.path(), &args, &format!("display 800 480\n{script}"))
    }

    fn warnings(&self, game: &str, script: &str) -> String {
        self.run(&format!("{game} --kiosk --seed 1 --script -"), script).1
    }

    fn json(&self, command: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{command} --json"), "").0).unwrap()
    }

    /// Of the first table of all time.
    fn initials(&self) -> Vec<String> {
        let scores = self.json("scores");
        let rows = scores["tables"][0]["all_time"].as_array().unwrap();
        rows.iter().map(|row| row["initials"].as_str().unwrap().to_owned()).collect()
    }

    fn snap(&self, game: &str, script: &str) -> Vec<u8> {
        self.states(game, &format!("{script}\nsnap picture.png"));
        fs::read(self.0.path().join("picture.png")).unwrap()
    }
}

fn tap(targets: &str) -> String {
    targets.split(", ").map(|target| format!("point {target}\nclick finger\n")).collect()
}

/// Of MineField's Beginner, by finger.
fn win_in(ms: u64) -> String {
    let (first, last) = (tap("cell 4 0"), tap("cell 4 6"));
    format!("deal 0,3 1,3 2,3 3,3 4,3 5,3 6,3 7,3 0,7 1,7\n{first}wait {ms}\n{last}wait 1000\n")
}

fn signed(ms: u64, letters: &str) -> String {
    win_in(ms) + &tap(&format!("Sign, {letters}, Done, NEW"))
}

#[test]
fn the_ready_made_settings_have_no_mistakes_and_the_program_prints_them() {
    for (name, settings) in [("touch-panel", TOUCH_PANEL), ("arcade-stick", ARCADE_STICK)] {
        assert_eq!(Site::new(settings).warnings("", "display 800 480"), "");
        let printed = common::pithead(&format!("sample {name}")).output().unwrap().stdout;
        assert_eq!(printed, settings.as_bytes());
    }
}

#[test]
fn a_finger_signs_with_a_panel_or_without_and_the_quicker_win_comes_first() {
    let site = Site::new(TOUCH_PANEL);
    site.states("minefield", &signed(9000, "A, D, X, Delete, A"));
    site.states("minefield --panel off", &signed(8000, "B, O"));
    assert_eq!(site.initials(), ["BO", "ADA"]);
    assert_eq!(site.json("scores")["tables"][0]["all_time"][0]["ms"], 8000);
}

#[test]
fn a_stick_and_one_button_sign_mancala_with_a_panel_or_without() {
    let win = "pad dpright dpright dpright dpright dpright a\nsettle\nwait 1000\n";
    for panel in ["on", "off"] {
        let (site, game) = (Site::new(ARCADE_STICK), format!("{MANCALA} --panel {panel}"));
        let script = format!("{win}pad dpup a a dpdown a dpleft a a\nstate\npad a\nstate");
        let states = site.states(&game, &script);
        assert_eq!(states[0]["score"], json!({"today": 1, "all_time": 1, "initials": "AHN"}));
        assert_eq!(states[1]["status"], "playing");
        assert_eq!(site.json("scores")["tables"][0]["all_time"][0]["lead"], 6);
        assert_eq!(site.states(&game, &format!("{win}pad a\nstate"))[0]["status"], "playing");
    }
}

#[test]
fn letters_that_steer_the_handheld_can_be_typed_and_typing_holds_off_the_reset() {
    let site = Site::new("[kiosk]\nidle = 20\n[device]\nlevel = \"easy\"");
    let win =
        format!("deal 0,3 1,3 2,3 3,3 4,3 5,3 6,3 7,3 8,3 9,3\n{}", tap("cell 4 0, cell 4 6"));
    let typing = "key Up s\nwait 12000\nkey r Backspace e\nwait 12000\nkey d Return\nstate";
    assert_eq!(site.states("device mines", &(win + typing))[0]["score"]["initials"], "SED");
}

#[test]
fn a_win_keeps_its_place_whether_the_offer_is_ignored_or_left_half_way() {
    let site = Site::new(TOUCH_PANEL);
    let script = [
        win_in(1000) + "key n\n",
        win_in(2000) + &tap("Sign, A, Play again"),
        win_in(3000) + &tap("Sign, B, Cancel, Play again"),
        win_in(4000) + &tap("Sign, C") + "wait 60000\nstate",
    ];
    let idle = &site.states("minefield", &script.concat())[0];
    assert_eq!((&idle["attract"], &idle["signing"]), (&json!(true), &Value::Null));
    assert_eq!(site.initials(), ["", "A", "", "C"]);
}

#[test]
fn a_win_with_a_hint_has_no_place() {
    let script = win_in(1000).replacen("wait", "key F3\nwait", 1) + "state";
    let state = &Site::new("").states("minefield", &script)[0];
    assert_eq!((&state["status"], &state["score"]), (&json!("won"), &Value::Null));
}

#[test]
fn the_next_day_has_a_table_of_its_own_and_counts_of_its_own() {
    let site = Site::new("[kiosk]\nidle = 86400");
    let night = format!("wait {}\nkey z\n", DAY_MS * 2 / 3).repeat(2);
    let script = [signed(1000, "A"), night, win_in(2000), "state".to_owned()].concat();
    let state = &site.states("minefield", &script)[0];
    assert_eq!(state["score"], json!({"today": 1, "all_time": 2, "initials": ""}));
    assert!(site.json("usage")["days"].as_array().unwrap().len() >= 2);
}

#[test]
fn initials_can_be_refused_switched_off_and_removed() {
    let site = Site::new("[kiosk]\nrefused-initials = [\"b?d\"]");
    let script =
        win_in(1000) + &tap("Sign, B, A, D, Done") + "state\n" + &tap("B, U, D, Play again");
    assert_eq!(site.states("minefield", &script)[0]["signing"], "");
    site.states("minefield", &(signed(2000, "A, D, A") + &signed(3000, "B, O")));
    assert_eq!(site.initials(), ["", "ADA", "BO"]);
    assert_eq!(site.run("scores --remove ada", "").0, "Took the initials off 1 game.\n");
    assert_eq!(site.initials(), ["", "", "BO"]);

    site.write("settings.toml", "[kiosk]\ninitials = false");
    let layout = &site.states("minefield", &(win_in(4000) + "layout"))[0];
    assert!(layout["targets"]["Sign"].is_null() && layout["targets"]["Play again"].is_array());
    site.run("scores --remove-all", "");
    assert_eq!(site.initials(), [""; 4]);
    site.run("records --reset", "");
    assert_eq!(site.json("scores")["tables"], json!([]));
}

#[test]
fn usage_counts_visitors_and_leaves_out_attract_mode_and_the_wait_for_it() {
    let site = Site::new(TOUCH_PANEL);
    let lesson = tap("Show me how, cell 4 3, End lesson");
    let script = [lesson, win_in(30_000), "wait 90000\nkey z\nwait 6000\n".into(), tap("cell 1 1")];
    site.states("minefield", &script.concat());
    let csv = site.run("usage --csv", "").0;
    assert!(csv.starts_with(
        "day,screen,visits,games,finished,lessons,minutes,wins,minutes_on,starts,visits_en\n"
    ));
    // The run may pass midnight.
    let sums = |screen: &str| {
        let rows = csv.lines().filter_map(|row| Some(row.split_once(screen)?.1.split(',')));
        let add = |sums: [f64; 5], mut row: std::str::Split<char>| {
            sums.map(|sum| sum + row.next().unwrap().parse::<f64>().unwrap())
        };
        rows.fold([0.0; 5], add)
    };
    assert_eq!([sums(",all,"), sums(",minefield,")], [[2.0, 2.0, 1.0, 1.0, 0.6]; 2]);
    assert_eq!(site.json("usage")["days"][0]["screens"][0]["screen"], "minefield");
}

#[test]
fn damaged_scores_and_usage_are_set_aside_and_the_kiosk_goes_on() {
    let site = Site::new("");
    ["scores.dat", "usage.dat"].into_iter().for_each(|name| site.write(name, "junk"));
    let warnings = site.warnings("minefield", &format!("display 800 480\n{}", signed(5, "A")));
    assert!(warnings.contains("scores.dat.damaged-1") && warnings.contains("usage.dat.damaged-1"));
    assert_eq!(site.initials(), ["A"]);
}

#[test]
fn a_hidden_option_is_not_in_the_menu_and_the_screen_cannot_change_it() {
    let has_volume = |site: &Site| {
        let layout = &site.states("", &(tap("Menu, Options") + "layout"))[0];
        layout["targets"]["Volume"].is_array()
    };
    let site = Site::new("[kiosk]\nhidden-options = [\"device\"]");
    assert!(has_volume(&site) && !has_volume(&Site::new("")));
    let seen =
        site.states("device mines", &format!("key 1\nstate\n{}layout", tap("Menu, Options")));
    assert_eq!(seen[0]["mines_left"], 22);
    assert!(seen[1]["targets"]["Level"].is_null() && seen[1]["targets"]["Volume"].is_array());
}

#[test]
fn the_level_row_skips_a_hidden_custom_level() {
    let script = tap("Menu, Options") + "key Left Escape Escape\nstate";
    let width = |hidden: &str| {
        let site = Site::new(&format!("[kiosk]\nhidden-options = [{hidden}]"));
        site.states("minefield", &script)[0]["rows"][0].as_str().unwrap().len()
    };
    assert_eq!(["", "'custom'"].map(width), [20, 30]);
}

#[test]
fn an_operators_language_has_a_button_and_the_reset_returns_to_the_first() {
    let site = Site::new("[display]\nlanguages = [\"en\", \"fr\"]");
    site.write(
        "words/fr.ftl",
        "\u{feff}thinking = …\r\ndig-anywhere = Creusez ou\u{300} bon vous semble. \r\n",
    );
    let script = tap("Language, Hint") + "state\nwait 90000\nstate";
    let states = site.states("minefield", &script);
    assert!(states[0]["notice"].as_str().unwrap().starts_with("Creusez où bon vous semble."));
    assert_eq!([&states[0]["language"], &states[1]["language"]], ["fr", "en"]);
    let in_menu = site.states("minefield --panel off", &(tap("Menu, Options, Language") + "state"));
    assert_eq!(in_menu[0]["language"], "fr");
    site.write("words/fr.ftl", "hint = Indice\nhlep = Aide");
    assert_eq!(
        site.warnings("", ""),
        "pithead: words/fr.ftl, line 2: Pithead has no message `hlep`.\n"
    );
}

#[test]
fn a_label_shows_the_same_however_its_accents_were_saved() {
    let [none, whole, loose] =
        ["", "Größe Ωμέγα йод", "Gro\u{308}ße Ωμε\u{301}γα и\u{306}од"].map(|text| {
            let site = Site::new(&format!("[labels]\nmancala = \"{text}\""));
            assert_eq!(site.warnings("", "display 800 480"), "");
            site.snap("mancala", "")
        });
    assert!(whole == loose && whole != none);
}

#[test]
fn a_letter_that_the_font_lacks_is_reported_at_the_start() {
    let warning = Site::new("[labels]\nminefield = \"地\"").warnings("", "");
    assert_eq!(
        warning,
        "pithead: settings.toml, [labels] minefield: the font lacks 地 (U+5730).\n"
    );
}
