//! The machines' cases: what can be pressed on them, and the card that stands beside them.

use serde_json::{Value, json};

use crate::common;

const HANDHELD: &str = "device mines --level easy --machine on";

fn play(args: &str, script: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let args = format!("{args} --seed 1");
    common::states(folder.path(), &args, &format!("display 1366 768\nsettle\n{script}"))
}

/// Presses each of the body's keys in turn.
fn type_on_body(keys: &str, button: &str) -> String {
    keys.split(' ').map(|key| format!("point key {key}\nclick {button}\n")).collect()
}

#[test]
fn the_bodys_keys_play_both_games_by_mouse_and_by_finger() {
    for button in ["left", "finger"] {
        let script = format!("state\n{}state", type_on_body("/ / . Space", button));
        let seen = play(HANDHELD, &script);
        assert_eq!([&seen[0]["cursor"], &seen[1]["cursor"]], [&json!([5, 3]), &json!([7, 4])]);
        assert_eq!(seen[1]["status"], "playing");

        let script = format!("{}state", type_on_body("4", button));
        let seen = play("device mancala --stones 3 --machine on", &script);
        assert_eq!(seen[0]["position"], "3,3,3,0,4,4,1/3,3,3,3,3,3,0");
    }
}

#[test]
fn fn_stays_down_for_one_key() {
    let script = format!("{}state\n", type_on_body("Fn `", "left"));
    assert_eq!(play(HANDHELD, &script)[0]["screen"], "device-shelf");
    let script = format!("{}state\n", type_on_body("Fn / Backspace /", "left"));
    assert_eq!(play(HANDHELD, &script)[0]["cursor"], json!([7, 3]));
}

#[test]
fn a_visitor_cannot_end_a_kiosk_with_the_bodys_keys() {
    let script = format!("{}state\n", type_on_body("Ctrl Alt Shift q", "finger"));
    assert_eq!(play(&format!("{HANDHELD} --kiosk"), &script).len(), 1);
}

#[test]
fn the_monitors_button_switches_the_tube_on_and_off() {
    let press = "point Monitor button\nclick left\nwait 500\nmove -9999 0\n";
    for game in ["minefield", "mancala", "minefield --machine on", "mancala --machine on"] {
        let folder = tempfile::tempdir().unwrap();
        let filter_after = |script: &str| {
            let script = format!("display 1366 768\nsettle\n{script}");
            common::states(folder.path(), &format!("{game} --data-dir ."), &script);
            let settings = std::fs::read_to_string(folder.path().join("settings.toml")).unwrap();
            settings.lines().find(|line| line.starts_with("filter")).unwrap().to_owned()
        };
        assert_eq!(filter_after(press), r#"filter = "period""#, "{game}");
        assert_eq!(filter_after(press), r#"filter = "none""#, "{game}");
    }
}

#[test]
fn the_card_grows_upward_and_the_game_stays_where_it_is() {
    let seen = play("device mines", "key Space\nlayout\nkey F3\nsettle\nlayout");
    let side = |layout: &Value, part: usize| layout["panel"][part].as_i64().unwrap();
    assert_eq!(seen[0]["game"], seen[1]["game"]);
    assert!(side(&seen[1], 3) > side(&seen[0], 3) && side(&seen[0], 3) < 700);
    assert_eq!(seen[0]["targets"]["Menu"], seen[1]["targets"]["Menu"]);
}
