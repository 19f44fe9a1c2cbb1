//! Keys and buttons that `settings.toml` has bound, and a stick with one button.

use std::fs;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common;

const DEAL: &str = "deal 0,0 2,0 7,0 7,2 0,7 2,7 7,7 5,7 0,3 7,4\n";
/// What an arcade's key encoder usually sends.
const ENCODER: &str = "[keys]\nup = \"R\"\nright = \"G\"\ndig = \"Left Ctrl\"\nflag = [\"Left Alt\", \"Z\"]\n\
                       menu = 1\nignore = [\"Space\", \"Escape\"]\n";

fn folder_with(settings: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("settings.toml"), settings).unwrap();
    folder
}

/// The state at the script's end.
fn played(settings: &str, args: &str, script: &str) -> Value {
    let (args, script) = (format!("{args} --data-dir ."), format!("{script}\nstate\n"));
    common::states(folder_with(settings).path(), &args, &script).pop().unwrap()
}

#[test]
fn an_encoders_modifiers_are_buttons_and_change_no_other_key() {
    let state = played(ENCODER, "minefield", &format!("{DEAL}keydown Ctrl\nkey g g g z r r Alt"));
    assert_eq!((&state["mines_left"], &state["cursor"]), (&json!(8), &json!([7, 2])));
    assert_eq!(state["status"], "playing");
}

#[test]
fn a_bound_key_loses_its_usual_job_and_a_usual_key_keeps_its_own() {
    // On the handheld R starts a new game, 1 is the easy level and Escape leaves.
    let state = played(ENCODER, "device mines", "key f r Up Space Escape 1");
    assert_eq!((&state["mines_left"], &state["cursor"]), (&json!(21), &json!([7, 2])));
    assert_eq!((&state["status"], &state["overlay"]), (&json!("ready"), &json!(true)));
}

#[test]
fn a_bound_key_is_the_one_button_and_a_bound_direction_repeats() {
    let script = "keydown g\nwait 2000\nkeyup g\nkeydown Ctrl\nwait 400\nkeyup Ctrl";
    let state = played(ENCODER, "minefield --buttons 1", script);
    assert_eq!(state["rows"][4], "#######F");
}

#[test]
fn a_controllers_buttons_change_places() {
    let settings = "[controller]\ndig = \"b\"\nback = \"a\"\nhint = \"y\"\n";
    let state = played(settings, "minefield", &format!("{DEAL}pad b y\nsettle"));
    assert!(state["status"] == "playing" && state["notice"].is_string(), "{state}");
    assert_eq!(played(settings, "minefield", "pad a")["overlay"], true);
}

#[test]
fn each_mistake_is_named_and_the_other_lines_still_count() {
    let folder = folder_with("[keys]\ndig = \"PgUp\"\nflag = \"x\"\nhint = \"x\"\njump = \"j\"\n");
    let output = common::run_in(folder.path(), "minefield --data-dir . --script -", "key x\nstate");
    let complaints = String::from_utf8_lossy(&output.stderr);
    for expected in [
        "line 2: dig: `PgUp` is not a key that can be bound",
        "`X` is given to `flag`, so it cannot be `hint` too",
        "line 5: in [keys], `jump` is not one of: up, down",
    ] {
        assert!(complaints.contains(expected), "{complaints}");
    }
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["mines_left"], 9);
}

#[test]
fn wherever_a_stick_and_one_button_wander_they_can_reach_the_menu() {
    const HOLD: &str = "paddown a\nwait 1000\npadup a\n";
    const GESTURES: [&str; 8] = [
        "pad dpup\n",
        "pad dpdown\n",
        "pad dpleft\n",
        "pad dpright\n",
        "pad dpright dpdown\n",
        "pad a\n",
        "pad a\nwait 900\n",
        HOLD,
    ];
    // Past the bottom of the tallest field, a hold opens the menu or goes back in it.
    let way_out = format!("wait 800\npad{}\nstate\n{HOLD}state\n", " dpdown".repeat(21));
    let displays = ["800 480", "1080 1920", "320 240"];
    let homes = ["", "minefield", "mancala", "device mines", "device mancala"];
    let machines = homes.iter().cycle().zip(displays.iter().cycle());
    for (seed, (home, display)) in (0..8).zip(machines) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut wander =
            || -> String { (0..30).map(|_| *GESTURES.choose(&mut random).unwrap()).collect() };
        let rounds: String = (0..2).map(|_| wander() + &way_out).collect();
        let args = format!("{home} --kiosk --idle 9999 --buttons 1 --seed {seed}");
        let script = format!("display {display}\n{rounds}");
        for round in common::states(folder_with("").path(), &args, &script).chunks(2) {
            assert!(round.iter().any(|state| state["overlay"] == true), "{args}: {}", round[1]);
        }
    }
}
