//! Real losses of focus.

use crate::desktop::Desktop;
use crate::game::Game;

fn under_way(desktop: &Desktop) -> Game<'_> {
    let mut game = Game::start(desktop, "device mines --scale 1 --seed 1");
    desktop.keys("space");
    game.expect("status", "playing");
    game
}

#[test]
fn another_window_stops_the_timer_and_the_click_that_comes_back_digs_nothing() {
    let desktop = Desktop::new(640, 480);
    let mut game = under_way(&desktop);
    let _other = desktop.distract();
    let paused = game.expect("paused", true);
    assert_eq!(game.script("wait 200")["elapsed_ms"], paused["elapsed_ms"]);
    game.click(1, 35, 25);
    game.expect("paused", false);
    let resumed = game.script("wait 200");
    assert_eq!(resumed["rows"], paused["rows"]);
    assert!(resumed["elapsed_ms"].as_u64() > paused["elapsed_ms"].as_u64());
    assert!(paused["rows"][0].as_str().unwrap().starts_with('#'));
}

#[test]
fn minimising_pauses_and_the_picture_is_whole_again_afterwards() {
    let desktop = Desktop::new(640, 480);
    let mut game = under_way(&desktop);
    desktop.run(&format!("xdotool mousemove 0 0 windowminimize {}", game.window));
    game.expect("paused", true);
    desktop.run(&format!("xdotool windowactivate {}", game.window));
    game.expect("paused", false);
    game.expect_shot_at(1);
}

#[test]
fn without_a_window_manager_a_click_resumes() {
    let desktop = Desktop::bare(640, 480);
    let mut game = under_way(&desktop);
    let _other = desktop.distract();
    game.expect("paused", true);
    game.click(1, 35, 25);
    game.expect("paused", false);
}
