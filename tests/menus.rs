//! The menu stays short, the panel is never empty, and a small window reaches everything.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common;

const GAMES: [&str; 4] = ["minefield", "mancala", "device mines", "device mancala"];
const DISPLAYS: [&str; 4] = ["683 640", "800 480", "1366 768", "1920 1080"];
/// The bottom row's last pit wins it by 6.
const NEARLY_WON: &str = "mancala --position 0,0,0,0,0,1,20/0,0,0,0,1,0,14";
const LOSE: &str = "deal 0,0 2,0 7,0 7,2 0,7 2,7 7,7 5,7 0,3 7,4\n\
                    point cell 4 3\nclick left\nwait 1250\npoint cell 0 3\nclick left\nsettle\n";

fn home(settings: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), settings).unwrap();
    folder
}

fn play(home: &TempDir, args: &str, display: &str, script: &str) -> Vec<Value> {
    let args = format!("{args} --seed 1 --data-dir .");
    common::states(home.path(), &args, &format!("display {display}\n{script}"))
}

fn click(labels: &str) -> String {
    labels.split(", ").map(|label| format!("point {label}\nclick left\nwait 400\n")).collect()
}

fn shows(layout: &Value, label: &str) -> bool {
    layout["targets"][label].is_array()
}

#[test]
fn the_menu_is_one_short_page_before_during_and_after_a_game() {
    let moves = "key Space 1 2 3 4 5 6\nsettle\nkey Down Space\nsettle\n";
    let look = "key F1\nstate\nkey F1\n";
    let script = format!("{look}{moves}{look}{}{look}key F2\n{look}", moves.repeat(12));
    for game in GAMES {
        let usual = if game.ends_with("mancala") { 11 } else { 10 };
        for (kiosk, most) in [("", usual), ("--kiosk", 7)] {
            for display in ["683 640", "1366 768"] {
                let args = format!("{game} {kiosk}");
                for state in play(&home(""), &args, display, &script) {
                    let menu = &state["menu"];
                    assert!(menu["entries"].as_array().unwrap().len() <= most, "{args}: {menu}");
                    assert_eq!(menu["page"], json!([1, 1]), "{args} at {display}");
                }
            }
        }
    }
}

#[test]
fn options_have_one_page_and_help_four_in_both_languages() {
    let script = format!("key F1\n{}state\n{}state", click("Options"), click("Back, Help"));
    for language in ["en", "de"] {
        let home = home(&format!("display.language = '{language}'"));
        for (game, display) in GAMES.iter().flat_map(|game| DISPLAYS.map(|it| (game, it))) {
            let pages = play(&home, game, display, &script).into_iter();
            let pages: Vec<_> = pages.map(|state| state["menu"]["page"][1].clone()).collect();
            assert_eq!(pages, [1, 4], "{game} in {language} at {display}");
        }
    }
}

#[test]
fn the_panel_offers_the_lesson_until_the_first_win() {
    let home = home("");
    let offers_lesson = |game| shows(&play(&home, game, "1366 768", "layout")[0], "Show me how");
    assert!(offers_lesson("mancala"));
    play(&home, NEARLY_WON, "1366 768", "key 6\nsettle");
    assert_eq!(["mancala", "minefield"].map(offers_lesson), [false, true]);
}

#[test]
fn the_choice_of_details_is_remembered() {
    let home = home("");
    play(&home, "minefield", "1366 768", &format!("{LOSE}{}", click("Details")));
    let settings = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert!(settings.contains("details = true"), "{settings}");
}

#[test]
fn a_window_with_no_room_for_a_panel_reaches_the_review_by_mouse() {
    let script = format!("{LOSE}layout\n{}state", click("Menu, More, Review"));
    let seen = play(&home(""), "minefield", "683 640", &script);
    assert!(seen[0]["panel"].is_null());
    assert_eq!(seen[1]["replay"], true);
}

#[test]
fn a_game_fills_a_laptops_browser_and_only_a_kiosks_shelf_has_a_panel() {
    let layout = |args| play(&home(""), args, "1366 640", "layout").remove(0);
    let games = ["minefield --machine off", "mancala --machine off", "minefield", "mancala"];
    // The case has a tenth.
    assert_eq!(games.map(|game| layout(game)["game"][3].clone()), [640, 640, 576, 576]);
    assert_eq!(["", "--kiosk"].map(|args| layout(args)["panel"].is_array()), [false, true]);
}

#[test]
fn a_position_is_shared_in_mid_game_by_mouse() {
    let script = format!("key 4\nsettle\nstate\n{}key F2 Ctrl+v\nstate", click("Menu, Share"));
    let seen = play(&home(""), "mancala", "1366 768", &script);
    assert_eq!(seen[0]["position"], "3,3,3,0,4,4,1/3,3,3,3,3,3,0");
    assert_eq!(seen[1]["position"], seen[0]["position"]);
}

#[test]
fn a_time_has_the_decimal_sign_of_its_language() {
    let script = "deal 0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0 0,1 2,1\npoint cell 4 4\nclick left\n\
                  wait 1250\npoint cell 1 1\nclick left\nstate";
    let verdict = &play(&home("display.language = 'de'"), "minefield", "683 640", script)[0];
    assert_eq!(verdict["verdict"], "Geschafft in 1,25 s: neuer Rekord!");
}
