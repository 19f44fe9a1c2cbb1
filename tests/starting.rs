//! When a machine starts up and is switched off, and what a script's `listen` hears.

use std::path::Path;

use crate::common::{run_in, states};

const SAMPLES_A_MS: usize = 48;
/// One dig in the middle clears this field of the handheld's.
const BOTTOM_ROW: &str = "deal 0,6 1,6 2,6 3,6 4,6 5,6 6,6 7,6 8,6 9,6\n";
const MINES: &str = "deal 0,0 2,0 7,0 7,2 0,7 2,7 7,7 5,7 0,3 7,4\n";
const EASY: &str = "device mines --level easy";

/// The script makes its own checks.
fn passes(args: &str, script: &str) {
    states(tempfile::tempdir().unwrap().path(), args, script);
}

fn samples(file: &Path) -> Vec<i16> {
    let mut wav = hound::WavReader::open(file).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (1, 48_000));
    wav.samples().map(Result::unwrap).collect()
}

fn listen(args: &str, script: &str) -> Vec<i16> {
    let folder = tempfile::tempdir().unwrap();
    states(folder.path(), args, &format!("listen a.wav\n{script}"));
    samples(&folder.path().join("a.wav"))
}

/// When the last sound ends, in milliseconds.
fn heard_until(args: &str, script: &str) -> usize {
    listen(args, script).iter().rposition(|&sample| sample != 0).unwrap_or(0) / SAMPLES_A_MS
}

#[test]
fn each_machine_starts_the_first_time_that_it_is_opened_from_the_shelf() {
    for (key, screen) in [(1, "minefield"), (2, "mancala"), (3, "device-shelf")] {
        let leave = if key == 3 { "point ESC back" } else { "point Games" };
        passes(
            "--machine on",
            &format!(
                "display 1280 720\nexpect starting false\nkey {key}\nwait 500\nexpect starting true
                wait 4500\nexpect starting false\n{leave}\nclick left\nexpect screen \"{screen}\"
                settle\nexpect screen \"shelf\"\nkey {key}\nexpect starting false"
            ),
        );
    }
}

#[test]
fn there_is_none_unless_it_is_wanted() {
    for args in ["", "--machine off", "--machine on --motion reduced", "--machine on --kiosk"] {
        let script = "display 1280 720\nkey 1\nexpect starting false\npoint Games\nclick left";
        passes(args, &format!("{script}\nexpect screen \"shelf\""));
    }
    passes("minefield", "expect starting false");
    passes("minefield --machine on", "expect starting true\nsettle\nexpect starting false");
    passes("device --machine on", "settle\nkey 8\nexpect starting false");
}

#[test]
fn any_press_skips_it_and_neither_it_nor_its_release_does_anything_else() {
    let presses = [
        ("", "down left", "up left"),
        ("", "down right", "up right"),
        ("", "down finger", "up finger"),
        ("", "keydown Space", "keyup Space"),
        ("", "keydown F1", "keyup F1"),
        ("", "keydown Left", "keyup Left"),
        ("", "paddown a", "padup a"),
        ("", "stick 1 0", "stick 0 0"),
        ("--buttons 1", "paddown a", "padup a"),
    ];
    for (flags, down, up) in presses {
        let script = format!(
            "point cell 2 2\nwait 300\nstate\n{down}\nexpect starting false\nwait 1500\n{up}\nwait 500\nstate"
        );
        let args = format!("minefield --machine on {flags}");
        let mut seen = states(Path::new("."), &args, &script);
        assert_eq!(seen[0]["starting"].take(), true);
        seen[1]["starting"].take();
        seen[1]["caption"] = seen[0]["caption"].clone();
        assert_eq!(seen[0], seen[1], "{down}");
    }
}

#[test]
fn a_press_ends_the_collapse_and_opens_nothing() {
    let script =
        "settle\nkey Escape\nwait 100\nexpect screen \"mancala\"\nkey 1\nexpect screen \"shelf\"";
    passes("--machine on", &format!("key 2\n{script}"));
}

#[test]
fn the_panel_has_no_buttons_meanwhile_and_a_closeup_waits() {
    let script = "display 1280 720\nlayout\nsettle\nlayout";
    let seen = states(Path::new("."), "minefield --machine on --touch", script);
    assert!(seen[0]["targets"]["Hint"].is_null() && seen[1]["targets"]["Hint"].is_array());
    let square_width = |place: usize| seen[place]["targets"]["cell 0 0"][2].as_i64().unwrap();
    assert!(square_width(1) > 2 * square_width(0));
}

#[test]
fn no_clock_runs_and_the_computer_waits_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let play =
        |args: &str, script: &str| states(folder.path(), &format!("{args} --data-dir ."), script);
    play("minefield", &format!("{MINES}point cell 4 3\nclick left\nwait 2000"));
    play(
        "--machine on",
        "key 1\nwait 3000\nkey x\nwait 3000\nexpect paused true\nexpect elapsed_ms 2000
        key x\nwait 1000\nexpect elapsed_ms 3000",
    );
    let seen = play("mancala --pc-first --machine on", "state\nwait 4500\nstate\nsettle\nstate");
    assert_eq!(seen[0]["position"], seen[1]["position"]);
    assert_ne!(seen[1]["position"], seen[2]["position"]);
}

#[test]
fn attract_mode_shows_it_in_silence_and_a_visitor_ends_it() {
    let args = "minefield --kiosk --machine on --idle 10";
    let idle = "expect starting false\nwait 11000\nexpect attract true\nexpect starting true\n";
    let woken = "key x\nexpect starting false\nexpect attract false";
    assert_eq!(heard_until(args, &format!("{idle}{woken}")), 0);
    let seen = states(Path::new("."), args, &format!("{idle}wait 20000\nstate"));
    assert_ne!(seen[0]["status"], "ready");
}

#[test]
fn skipping_it_or_leaving_the_window_silences_it() {
    let args = "minefield --machine on";
    assert!(heard_until(args, "wait 5000") > 4700);
    for line in ["key x", "focus lost"] {
        assert!(
            (1000..=1005).contains(&heard_until(args, &format!("wait 1000\n{line}\nwait 4000")))
        );
    }
}

#[test]
fn minesweeper_is_silent_until_it_ends_and_the_settings_govern_that() {
    let dig = |square: &str| format!("point cell {square}\nclick left\nwait 2000\n");
    assert_eq!(
        heard_until("minefield", &format!("{MINES}{}point SHOW\nclick left\nwait 500", dig("4 3"))),
        0
    );
    for (args, script, ends) in [
        ("minefield", format!("{MINES}{}", dig("0 0")), 600..800),
        (EASY, format!("{BOTTOM_ROW}{}", dig("0 6")), 300..380),
        (EASY, format!("{BOTTOM_ROW}{}", dig("4 2")), 800..860),
        (EASY, "keydown Left\nwait 2000".to_owned(), 5..15),
    ] {
        let end = heard_until(args, &script);
        assert!(ends.contains(&end), "{end}: {script}");
        for flag in ["--machine off", "--mute"] {
            assert_eq!(heard_until(&format!("{args} {flag}"), &script), 0);
        }
    }
}

#[test]
fn the_keys_and_buttons_of_a_case_click_and_the_cabinets_own_do_not() {
    for (args, target, clicks) in [
        ("device", "key q", true),
        ("device", "key Fn", true),
        ("device", "key GO", true),
        ("minefield", "Monitor button", true),
        ("mancala", "Monitor button", true),
        ("minefield", "Menu", false),
    ] {
        let script =
            format!("display 1920 1080\nkey x\npoint {target}\nwait 500\nclick left\nwait 500");
        let end = heard_until(&format!("{args} --machine on"), &script);
        assert_eq!((505..560).contains(&end), clicks, "{target}: {end}");
    }
    assert_eq!(heard_until(EASY, "key F4\nwait 500"), 0);
}

#[test]
fn an_end_is_not_heard_again_in_opening_its_review_or_taking_it_back() {
    let lost = format!("{MINES}point cell 4 3\nclick left\npoint cell 0 0\nclick left\nwait 1000");
    for keys in ["F5", "F5 Home End", "Ctrl+z"] {
        let end = heard_until("minefield", &format!("{lost}\nkey {keys}\nwait 1000"));
        assert!((600..800).contains(&end), "{keys}: {end}");
    }
}

#[test]
fn confetti_is_in_the_window_for_a_moment_and_never_in_a_screenshot() {
    let won = format!("{BOTTOM_ROW}key Space\nwait 500\nshot shot.png\n");
    for flag in ["--machine off", "--motion reduced"] {
        passes(&format!("{EASY} {flag}"), &format!("{won}compare-snap shot.png"));
    }
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{won}snap snap.png\nwait 3000\ncompare shot.png\ncompare-snap shot.png");
    states(folder.path(), EASY, &script);
    let picture = |name| image::open(folder.path().join(name)).unwrap();
    assert_ne!(picture("shot.png"), picture("snap.png"));
}

#[test]
fn listen_keeps_time_and_joins_a_sound_that_has_begun() {
    let whole = listen("mancala --machine on", "wait 3000");
    assert_eq!(whole.len(), 3000 * SAMPLES_A_MS);
    let folder = tempfile::tempdir().unwrap();
    let script = "wait 2300\nlisten a.wav\nwait 100\nlisten b.wav\nwait 50\nlisten off\nwait 500";
    states(folder.path(), "mancala --machine on", script);
    let parts = ["a.wav", "b.wav"].map(|name| samples(&folder.path().join(name))).concat();
    assert!(parts.iter().any(|&sample| sample != 0));
    assert_eq!(parts, whole[2300 * SAMPLES_A_MS..2450 * SAMPLES_A_MS]);
}

#[test]
fn listen_says_what_it_cannot_do() {
    let folder = tempfile::tempdir().unwrap();
    for (script, code, cause) in [
        ("listen", 2, "line 1: `listen` takes the name of a file, or `off`"),
        ("listen a.wav\nwait 600005", 2, "line 1: `listen` lasts at most 10 minutes"),
        ("listen no/a.wav", 1, "line 1: cannot write no/a.wav"),
    ] {
        let output = run_in(folder.path(), "--script -", script);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(code) && said.contains(cause), "{said}");
    }
}
