//! Whole games by keyboard and mouse, and the ways that the program ends.

use serde_json::json;

use crate::desktop::{Desktop, wait_until};
use crate::game::Game;

const BOTTOM_ROW: &str = "deal 0,6 1,6 2,6 3,6 4,6 5,6 6,6 7,6 8,6 9,6";

#[test]
fn the_handheld_is_won_by_keyboard_and_its_record_is_kept() {
    let desktop = Desktop::new(640, 480);
    let mut game = Game::start(&desktop, "--scale 1");
    desktop.keys("g 8 1");
    wait_until(|| game.state(), |state| state["mines_left"] == 10);
    game.script(BOTTOM_ROW);
    desktop.keys("Up Left space");
    assert_eq!(game.expect("status", "won")["cursor"], json!([4, 2]));
    wait_until(|| desktop.folder().join("data/mines_rec.dat").exists(), |&kept| kept);
}

#[test]
fn minefield_is_won_by_mouse() {
    let desktop = Desktop::new(800, 600);
    let mut game = Game::start(&desktop, "minefield");
    game.script("deal 0,7 1,7 2,7 3,7 4,7 5,7 6,7 7,7 0,6 1,6");
    game.click_on(3, "cell 3 7");
    assert_eq!(game.expect("mines_left", 9)["rows"][7], "###F####");
    game.click_on(1, "cell 3 2");
    game.expect("status", "won");
}

#[test]
fn mancala_is_played_to_its_end_against_the_computer() {
    let desktop = Desktop::new(800, 600);
    let mut game = Game::start(&desktop, "mancala --position 0,0,0,1,0,1,16/0,1,0,0,1,0,16");
    let press_on = || {
        desktop.keys("6 5 4 3 2 1");
        game.script("settle")
    };
    wait_until(press_on, |state| state["status"] == "over");
}

#[test]
fn a_french_keyboard_moves_by_place_and_flags_by_label() {
    // X's codes for the keys that a US keyboard labels `1`, `a` and `;`, and a French one `&`, `q` and `m`.
    const PLACES: &str = "10 38 47";
    let desktop = Desktop::new(640, 480);
    desktop.run("setxkbmap fr");
    let mut game = Game::start(&desktop, "device mines --scale 1");
    desktop.keys(&format!("{PLACES} f"));
    assert_eq!(game.expect("mines_left", 9)["cursor"], json!([4, 2]));
}

#[test]
fn a_held_key_does_not_repeat_as_the_system_would_have_it() {
    let desktop = Desktop::new(640, 480);
    let mut game = Game::start(&desktop, "device mines --scale 1");
    desktop.run("xdotool keydown f");
    game.expect("mines_left", 21);
    // The server starts to repeat after 660 ms.
    for _ in 0..40 {
        assert_eq!(game.script("wait 25")["mines_left"], 21);
    }
}

#[test]
fn however_the_program_is_ended_the_game_is_there_next_time() {
    let desktop = Desktop::new(640, 480);
    let endings: [&dyn Fn(&Game); 4] = [
        &|game| game.process.signal("TERM"),
        &|game| game.process.signal("INT"),
        &|game| drop(desktop.run(&format!("wmctrl -i -c {}", game.window))),
        &|_| desktop.keys("alt+F4"),
    ];
    let mut game = Game::start(&desktop, "device mines --scale 1");
    for end in endings {
        game.script("key Shift\nkey F2");
        desktop.keys("space");
        let rows = wait_until(|| game.state(), |state| state["status"] == "playing")["rows"].take();
        end(&game);
        game.expect_end();
        game = Game::start(&desktop, "device mines --scale 1");
        assert_eq!(game.expect("paused", true)["rows"], rows);
    }
}

#[test]
fn a_driver_that_cannot_wait_for_events_still_hears_a_signal() {
    let desktop = Desktop::bare(64, 64);
    let game = Game::spawn(&desktop, "device mines", &[("SDL_VIDEODRIVER", "dummy")]);
    game.process.signal("TERM");
    game.expect_end();
}

#[test]
fn with_no_display_it_says_so_and_ends() {
    let mut pithead = std::process::Command::new(env!("CARGO_BIN_EXE_pithead"));
    let folder = tempfile::tempdir().unwrap();
    // On a machine with a graphics card, a console would be a display.
    pithead.env_clear().env("SDL_KMSDRM_DEVICE_INDEX", "99").env("XDG_RUNTIME_DIR", folder.path());
    pithead.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    let output = pithead.arg("--data-dir").arg(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("there is no display"));
}
