//! The panel and the clipboard, by the real pointer and the real keys.

use std::fs;

use serde_json::json;

use crate::desktop::{Desktop, wait_until};
use crate::game::{Game, MINES};

#[test]
fn the_panel_stands_beside_the_game_and_its_buttons_take_clicks() {
    let desktop = Desktop::new(1024, 768);
    let mut game = Game::start(&desktop, "device mines --seed 1").with_panel();
    let ([x, _, w, _], [panel_x, ..]) = (game.rect("/game"), game.rect("/panel"));
    assert!(x + w <= panel_x && panel_x < game.place().size.0);
    game.click_on(1, "cell 7 4");
    game.expect("status", "playing");
    game.click_on(1, "Hint");
    wait_until(|| game.state(), |state| state["hint"].is_string());
    game.click_on(1, "New game");
    game.expect("status", "ready");
}

#[test]
fn a_copied_board_is_played_from_another_data_folder() {
    let desktop = Desktop::new(800, 600);
    let mut sender = Game::start(&desktop, "minefield");
    sender.script(MINES);
    sender.click_on(1, "cell 4 4");
    let opened = sender.expect("status", "playing")["rows"].take();
    sender.click_on(1, "cell 0 0");
    let board = sender.expect("status", "lost")["board"].take();
    desktop.keys("ctrl+c");
    wait_until(|| sender.state(), |state| state["notice"].to_string().contains("Copied"));

    // X keeps no copy, so the sender stays until it has been asked.
    desktop.run(&format!("xdotool set_window --name Sender {}", sender.window));
    let mut friend = Game::start(&desktop, "minefield --data-dir friend");
    desktop.keys("ctrl+v");
    wait_until(|| friend.state(), |state| state["notice"].to_string().contains("known board"));
    friend.click_on(1, "cell 4 4");
    assert_eq!(friend.expect("status", "playing")["rows"], opened);
    friend.click_on(1, "cell 0 0");
    assert_eq!(friend.expect("status", "lost")["board"], board);
    wait_until(|| desktop.folder().join("friend/replays").exists(), |&kept| kept);
}

#[test]
fn a_key_encoders_stick_and_one_button_flag_dig_and_reach_the_panel() {
    let desktop = Desktop::new(800, 480);
    fs::create_dir(desktop.folder().join("data")).unwrap();
    fs::write(desktop.folder().join("data/settings.toml"), "keys.dig = \"Ctrl\"").unwrap();
    let mut game = Game::start(&desktop, "device mines --kiosk --buttons 1 --seed 1").with_panel();
    // The handheld would ignore an arrow that came with Ctrl.
    desktop.run("xdotool keydown Control_L");
    game.expect("mines_left", 21);
    desktop.run("xdotool key Up keyup Control_L");
    game.expect("cursor", json!([7, 3]));
    desktop.keys("Control_L");
    game.expect("status", "playing");
    desktop.keys("Down Down Down Down Down Down");
    game.expect("focus", "Show me how");
    desktop.keys("Control_L");
    game.expect("lesson", 0);
}
