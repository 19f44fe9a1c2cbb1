//! What the display shows, and where clicks land, at each size and turn.

use serde_json::json;

use crate::desktop::{Desktop, wait_until};
use crate::game::Game;

/// The handheld's NORMAL board: its corner, and the pitch of its squares.
const BOARD: (i32, i32) = (30, 20);
const PITCH: i32 = 12;

#[test]
fn the_handheld_at_scale_1_is_exactly_its_own_pixels() {
    let desktop = Desktop::new(640, 480);
    desktop.run("xdotool mousemove 0 0");
    let mut game = Game::start(&desktop, "device mines --scale 1");
    game.expect_size(240, 135);
    game.expect_shot_at(1);
    let properties = || desktop.run(&format!("xprop -id {} WM_CLASS _NET_WM_ICON", game.window));
    assert!(wait_until(properties, |all| all.contains("Icon (128 x 128)")).contains("\"pithead\""));
}

#[test]
fn the_cursor_is_the_screens_pointer_at_the_pictures_scale() {
    let desktop = Desktop::new(1400, 1100);
    let mut game = Game::start(&desktop, "minefield --panel off --machine off");
    game.expect_size(1280, 1024);
    game.point(400, 600);
    game.expect_shot_at(2);
}

#[test]
fn the_gpu_renderer_shows_the_same_pixels() {
    let desktop = Desktop::new(640, 480);
    desktop.run("xdotool mousemove 0 0");
    let blurring = [("SDL_RENDER_DRIVER", "opengl"), ("SDL_RENDER_SCALE_QUALITY", "best")];
    let mut game = Game::start_with(&desktop, "device mines --scale 2", &blurring);
    desktop.keys("Left f");
    game.expect("mines_left", 21);
    game.expect_shot_at(2);
}

#[test]
fn a_new_window_has_room_for_the_case_and_the_tube_is_the_scripts() {
    let desktop = Desktop::new(1000, 700);
    desktop.run("xdotool mousemove 0 0");
    let mut game = Game::start(&desktop, "mancala --panel off --filter period");
    game.expect_size(780, 521);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("snap.png");
    game.script(&format!("display 780 521\nsnap {}", file.display()));
    game.expect("screen", "mancala");
    let snap = image::open(file).unwrap().into_rgb8();
    assert_ne!(snap[(30, 260)].0, [0; 3], "the bezel");
    wait_until(|| game.photograph() == snap, |&same| same);
}

/// Clicks the last physical pixel of one square, and the first of the next on the diagonal.
fn click_either_side_of_a_corner(game: &mut Game, x: i32, y: i32) {
    game.click(3, x - 1, y - 1);
    game.expect("cursor", json!([9, 5]));
    game.click(3, x, y);
    game.expect("cursor", json!([10, 6]));
}

#[test]
fn clicks_stay_exact_when_the_window_is_resized_or_fills_the_screen() {
    let (x, y) = (BOARD.0 + 10 * PITCH, BOARD.1 + 6 * PITCH);
    let desktop = Desktop::new(900, 600);
    let mut game = Game::start(&desktop, "device mines --panel off --machine off");
    game.expect_size(720, 405);
    click_either_side_of_a_corner(&mut game, 3 * x, 3 * y);

    desktop.run(&format!("xdotool windowsize {} 581 333", game.window));
    game.expect_size(581, 333);
    click_either_side_of_a_corner(&mut game, 50 + 2 * x, 31 + 2 * y);

    desktop.keys("F11");
    game.expect_size(900, 600);
    game.wait_for_focus();
    click_either_side_of_a_corner(&mut game, 90 + 3 * x, 97 + 3 * y);
    desktop.keys("alt+Return");
    game.expect_size(581, 333);
}

#[test]
fn picture_and_clicks_turn_together() {
    let desktop = Desktop::new(640, 600);
    desktop.run("xdotool mousemove 0 0");
    let mut game = Game::start(&desktop, "device mines --scale 2 --rotate 90");
    game.expect_size(270, 480);
    let turned = image::imageops::rotate90(&game.shot_at(2));
    wait_until(|| game.photograph() == turned, |&same| same);
    game.click(3, 269 - 2 * (BOARD.1 + PITCH), 2 * (BOARD.0 + 3 * PITCH));
    game.expect("cursor", json!([3, 1]));
}

#[test]
fn on_a_turned_monitor_the_mouse_moves_along_the_pictures_axes() {
    let desktop = Desktop::new(270, 480);
    let mut game = Game::start(&desktop, "device mines --fullscreen --panel off --rotate 90");
    let travel = |x: i32, y: i32| desktop.run(&format!("xdotool mousemove_relative -- {x} {y}"));
    // The picture's top left corner stops it.
    travel(-900, -900);
    travel(2 * (BOARD.0 + 3 * PITCH) + PITCH, 2 * (BOARD.1 + PITCH) + PITCH);
    desktop.run("xdotool click 3");
    game.expect("cursor", json!([3, 1]));
    travel(0, 2 * 4 * PITCH);
    desktop.run("xdotool click 3");
    game.expect("cursor", json!([3, 5]));
}

#[test]
fn another_screen_resizes_the_window_only_if_a_scale_was_asked_for() {
    let desktop = Desktop::new(800, 600);
    for (flags, shelf, handheld) in
        [("--panel off --machine off", 512, (640, 512)), ("--scale 1", 480, (240, 135))]
    {
        let mut game = Game::start(&desktop, flags);
        game.expect_size(640, shelf);
        desktop.keys("g");
        game.expect("screen", "device-shelf");
        game.script("wait 100");
        game.expect_size(handheld.0, handheld.1);
    }
}

#[test]
fn fullscreen_comes_and_goes_with_or_without_a_window_manager() {
    for desktop in [Desktop::new(720, 405), Desktop::bare(720, 405)] {
        let mut game = Game::start(&desktop, "device mines --fullscreen --panel off --machine off");
        for (col, scale) in [(14, 3), (13, 2), (12, 3), (11, 2)] {
            game.expect_size(240 * scale, 135 * scale);
            game.wait_for_focus();
            game.click(3, scale * (BOARD.0 + col * PITCH), scale * BOARD.1);
            game.expect("cursor", json!([col, 0]));
            desktop.keys("F11");
        }
    }
}

#[test]
fn the_window_follows_the_menus_settings() {
    let desktop = Desktop::new(800, 600);
    desktop.run("xdotool mousemove 0 0");
    let mut game = Game::start(&desktop, "device mines --scale 1");
    game.script("key F1\npoint Options\nclick left\npoint Next page\nclick left\npoint More options\nclick left\npoint Scale\nclick left");
    game.expect_size(480, 270);
    game.script("key Escape\npoint Filter\nclick left\nkey F1");
    let (x, lit_row, gap_row) = (2 * (BOARD.0 + 6) as u32, 52, 53);
    let has_scanlines = || {
        let window = game.photograph();
        window[(x, lit_row)][2] > window[(x, gap_row)][2]
    };
    wait_until(has_scanlines, |&has| has);
}
