//! A fingertip on a phone or a tablet: the zoomed field, its strip and its bar.

use serde_json::{Value, json};

use crate::common;

const EXPERT: &str = "minefield --level expert --first-dig opening";
const PHONE: &str = "1170 1992 3";
/// In points, and then the pixels to a point.
const DISPLAYS: [[i64; 3]; 6] =
    [[360, 640, 3], [390, 664, 3], [844, 390, 3], [768, 1024, 2], [1024, 600, 1], [390, 664, 1]];
/// On the field of `EXPERT`, the first is an opening and the second a mine.
const OPEN: &str = "point cell 8 5\nclick finger\n";
const LOSE: &str = "point cell 21 15\nclick finger\n";

fn play(args: &str, display: &str, script: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let args = format!("{args} --touch --seed 2");
    common::states(folder.path(), &args, &format!("display {display}\n{script}"))
}

fn tap(labels: &str) -> String {
    labels.split(", ").map(|label| format!("point {label}\nclick finger\nwait 400\n")).collect()
}

fn rect(value: &Value) -> [i64; 4] {
    serde_json::from_value(value.clone()).unwrap_or_else(|_| panic!("{value} is no rectangle"))
}

fn place(layout: &Value, target: &str) -> [i64; 4] {
    rect(&layout["targets"][target])
}

/// The distance between two rectangles, which is negative if they overlap.
fn gap(one: [i64; 4], other: [i64; 4]) -> i64 {
    let along =
        |at: usize| (one[at] - other[at] - other[at + 2]).max(other[at] - one[at] - one[at + 2]);
    along(0).max(along(1))
}

fn is_seen(layout: &Value, target: &str) -> bool {
    let ([x, y, w, h], [left, top, across, down]) = (place(layout, target), rect(&layout["game"]));
    x >= left && y >= top && x + w <= left + across && y + h <= top + down
}

#[test]
fn on_every_display_squares_are_large_and_no_button_is_a_near_miss() {
    for game in [EXPERT, "minefield", "device mines --level hard", "device mines --level easy"] {
        for [w, h, density] in DISPLAYS {
            let display = format!("{} {} {density}", w * density, h * density);
            let script = tap("cell 4 4") + "layout";
            let (layout, at) = (&play(game, &display, &script)[0], format!("{game} at {display}"));
            let area = |[_, _, w, h]: [i64; 4]| w * h;
            assert!(place(layout, "cell 4 4")[2] >= 32 * density, "{at}");
            assert!(2 * area(rect(&layout["panel"])) <= w * h * density * density, "{at}");
            let switch = ["Dig", "Flag"].map(|side| place(layout, side));
            for button in ["New game", "Hint"].map(|name| place(layout, name)) {
                assert!(area(button) < area(switch[0]) + area(switch[1]), "{at}");
                assert!(switch.iter().all(|&side| gap(side, button) >= 14 * density), "{at}");
                let has_bar = layout["targets"]["Help"].is_null();
                assert!(!has_bar || gap(rect(&layout["game"]), button) >= 18 * density, "{at}");
            }
        }
    }
}

#[test]
fn a_drag_moves_the_field_as_far_as_the_finger_and_a_roll_is_still_a_tap() {
    let script =
        "point cell 15 8\nlayout\nswipe -200 0\nlayout\nstate\npoint cell 15 8\nswipe 30 20\nstate";
    let seen = play(EXPERT, PHONE, script);
    assert_eq!(place(&seen[1], "cell 15 8")[0], place(&seen[0], "cell 15 8")[0] - 200);
    assert_eq!([&seen[2]["status"], &seen[3]["status"]], ["ready", "playing"]);
    assert_eq!(seen[3]["cursor"], json!([15, 8]));
}

#[test]
fn a_pinch_and_the_buttons_zoom_from_the_whole_field_to_64_points() {
    let widths = |script: String| -> Vec<i64> {
        let seen = play(EXPERT, PHONE, &format!("point cell 15 8\n{script}state"));
        let (state, layouts) = seen.split_last().unwrap();
        assert_eq!(state["status"], "ready");
        layouts.iter().map(|layout| place(layout, "cell 15 8")[2] / 3).collect()
    };
    assert_eq!(widths("pinch 9\nlayout\npinch 0.01\nlayout\n".to_owned()), [64, 12]);
    let presses =
        ["out", "in", "in", "in", "in", "out"].map(|way| tap(&format!("Zoom {way}")) + "layout\n");
    assert_eq!(widths(presses.concat()), [12, 32, 46, 64, 64, 46]);
    // A square that is too small to aim at is zoomed in on.
    assert_eq!(widths(tap("Zoom out, cell 15 8") + "layout\n"), [32]);
}

#[test]
fn a_hint_and_the_cursor_are_brought_into_view() {
    let script = format!("{OPEN}point cell 29 15\nkey F3\nsettle\nstate\nlayout");
    let seen = play(EXPERT, PHONE, &script);
    assert!(is_seen(&seen[1], seen[0]["hint"].as_str().unwrap()));
    let seen = play(EXPERT, PHONE, &format!("{OPEN}{}settle\nlayout", "key Right\n".repeat(21)));
    assert!(is_seen(&seen[0], "cell 29 5"));
}

#[test]
fn a_result_opens_the_panel_without_a_jump_and_then_shows_the_fatal_square() {
    let script = format!("{OPEN}point cell 21 15\nlayout\nclick finger\nlayout\nwait 2000\nlayout");
    let seen = play(EXPERT, PHONE, &script);
    assert_eq!(place(&seen[0], "cell 21 15"), place(&seen[1], "cell 21 15"));
    assert!(seen[1]["targets"]["Play again"].is_array() && is_seen(&seen[2], "cell 21 15"));
}

#[test]
fn a_tap_that_was_on_its_way_to_a_square_does_not_press_the_results_buttons() {
    let at_button = format!("{OPEN}{LOSE}move 380 207\n");
    let statuses = ["wait 200", "wait 2000\npoint Play again"].map(|wait| {
        play(EXPERT, PHONE, &format!("{at_button}{wait}\nclick finger\nstate"))[0]["status"].clone()
    });
    assert_eq!(statuses, ["lost", "ready"]);
}

#[test]
fn a_finger_that_misses_the_top_row_does_not_give_the_game_up() {
    let seen = play(
        "minefield",
        PHONE,
        &(tap("cell 4 4") + "move 340 105\nclick finger\nstate\n" + &tap("SHOW") + "state"),
    );
    assert_eq!([&seen[0]["status"], &seen[1]["status"]], ["playing", "shown"]);
}

#[test]
fn dig_flag_is_saved_with_the_game_and_a_new_game_digs() {
    let (folder, args) =
        (tempfile::tempdir().unwrap(), format!("{EXPERT} --touch --seed 2 --data-dir ."));
    let play = |script: String| {
        common::states(folder.path(), &args, &format!("display {PHONE}\n{script}"))
    };
    play(OPEN.to_owned() + &tap("Flag"));
    let seen = play(format!("key x\n{}state\n{}state", tap("cell 0 0"), tap("New game, cell 0 0")));
    assert_eq!([&seen[0]["mines_left"], &seen[1]["mines_left"]], [98, 99]);
    assert_eq!(seen[1]["status"], "playing");
}

#[test]
fn while_tilting_dig_and_flag_act_at_the_cursor() {
    let lean = "accel -2 9.6 0\nwait 600\naccel 0 9.8 0\nwait 300\n";
    let script = format!("accel 0 9.8 0\n{}{lean}{}state", tap("Tilt"), tap("Dig"));
    let state = &play("device mines --level hard", PHONE, &script)[0];
    let [col, row]: [usize; 2] = serde_json::from_value(state["cursor"].clone()).unwrap();
    assert!(col > 11, "{col}");
    assert_eq!(&state["rows"][row].as_str().unwrap()[col..=col], "0");
}

#[test]
fn both_mancalas_have_the_whole_width_of_an_upright_display() {
    for game in ["mancala", "device mancala"] {
        for (display, width) in [(PHONE, 1170), ("1536 2048 2", 1536)] {
            assert_eq!(play(game, display, "layout")[0]["game"][2], width, "{game}");
        }
    }
}
