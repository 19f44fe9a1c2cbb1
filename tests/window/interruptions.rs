//! A game in progress outlives whatever happens to its program, and its clock cannot be cheated.

use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::desktop::{Desktop, wait_until};
use crate::game::Game;

const HANDHELD: &str = "device mines --level easy --scale 1";
/// Uncovers one number. Any dig in the top row then wins.
const BEGIN: &str =
    "deal 0,6 1,6 2,6 3,6 4,6 5,6 6,6 7,6 8,6 9,6\npoint cell 0 5\nclick left\nwait 100";
/// The second flag comes too soon after the first to be saved at once.
const FLAG_TWICE: &str = "point cell 0 6\nclick right\npoint cell 1 6\nclick right";
const WIN: &str = "point cell 4 0\nclick left";

/// Gives the state of a game with a few moves in it.
fn begin(desktop: &Desktop) -> (Game<'_>, Value) {
    let mut game = Game::start(desktop, HANDHELD);
    let state = game.script(&format!("{BEGIN}\n{FLAG_TWICE}"));
    assert_eq!((&state["status"], &state["mines_left"]), (&json!("playing"), &json!(8)));
    (game, state)
}

/// What another copy, with no window, would open on.
fn saved(desktop: &Desktop) -> Value {
    std::fs::write(desktop.folder().join("state.script"), "state").unwrap();
    desktop.ask_pithead("device mines --script state.script")
}

/// Wins the saved game, which has to be as it was left, and gives the best time.
fn best_after_resuming(desktop: &Desktop, left: &Value) -> Value {
    let mut game = Game::start(desktop, HANDHELD);
    assert_eq!(game.expect("paused", true)["rows"], left["rows"]);
    assert_eq!(game.script(&format!("key Shift\n{WIN}"))["status"], "won");
    best_time(desktop)
}

fn best_time(desktop: &Desktop) -> Value {
    let record = || desktop.ask_pithead("records --json")["mines"][0].clone();
    wait_until(record, |record| record["won"] == 1)["best_ms"].take()
}

#[test]
fn closing_the_terminal_saves_every_move_and_the_clock() {
    let desktop = Desktop::new(640, 480);
    let (game, left) = begin(&desktop);
    game.process.signal("HUP");
    game.expect_end();
    assert!(best_after_resuming(&desktop, &left).as_u64() >= left["elapsed_ms"].as_u64());
}

#[test]
fn a_game_outlives_its_x_server() {
    let (mut lost, next) = (Desktop::new(640, 480), Desktop::new(640, 480));
    let (game, left) = begin(&lost);
    wait_until(|| saved(&lost), |saved| saved["rows"] == left["rows"]);
    let mut process = game.process;
    lost.kill_server();
    wait_until(|| process.0.try_wait().unwrap(), Option::is_some);
    std::fs::rename(lost.folder().join("data"), next.folder().join("data")).unwrap();
    best_after_resuming(&next, &left);
}

#[test]
fn a_game_that_is_killed_plays_on_and_sets_no_best_time() {
    let desktop = Desktop::new(640, 480);
    let (game, left) = begin(&desktop);
    wait_until(|| saved(&desktop), |saved| saved["rows"] == left["rows"]);
    drop(game);
    assert_eq!(best_after_resuming(&desktop, &left), Value::Null);
}

#[test]
fn time_for_which_the_process_was_stopped_counts() {
    // Longer than any lateness that the loop makes up by running ticks.
    const STOPPED_MS: u64 = 3000;
    let desktop = Desktop::new(640, 480);
    let (mut game, _) = begin(&desktop);
    game.process.signal("STOP");
    sleep(Duration::from_millis(STOPPED_MS));
    // The winning click is waiting by the time that the program runs again.
    game.click(1, 120, 40);
    game.process.signal("CONT");
    game.expect("status", "won");
    let best = best_time(&desktop);
    assert!(best.as_u64() >= Some(STOPPED_MS), "{best}");
}
