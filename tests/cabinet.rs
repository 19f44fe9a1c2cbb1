//! What the cabinet carries from one run to the next: saves, records, settings and replays.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::common::{run_in, states};
use serde_json::Value;

const EASY: &str = "device mines --level easy --data-dir .";
/// The first dig leaves only the square at 0,0 to be dug.
const OPEN: &str = "deal 1,0 0,1 1,1 9,0 9,1 9,2 9,3 9,4 9,5 9,6\nkey Space\nwait 4000\n";
const WIN: &str = "point cell 0 0\nclick left\nstate\n";

fn last(folder: &Path, args: &str, script: &str) -> Value {
    states(folder, args, script).pop().unwrap()
}

fn has_records(folder: &Path) -> bool {
    folder.join("mines_rec.dat").exists()
}

fn only_replay(folder: &Path) -> PathBuf {
    let files = fs::read_dir(folder.join("replays")).unwrap().map(|entry| entry.unwrap().path());
    let [replay] = files.filter(|path| path.is_file()).collect::<Vec<_>>().try_into().unwrap();
    replay
}

#[test]
fn an_unfinished_game_comes_back_paused_and_still_counts() {
    let data = tempfile::tempdir().unwrap();
    let before = last(data.path(), EASY, &format!("{OPEN}state"));
    let back = states(data.path(), EASY, &format!("wait 900\nstate\nkey r\nwait 1000\n{WIN}"));
    assert_eq!((&back[0]["rows"], &back[0]["paused"]), (&before["rows"], &true.into()));
    assert_eq!((&back[1]["status"], &back[1]["elapsed_ms"]), (&"won".into(), &5000.into()));
    assert!(has_records(data.path()));
    assert_eq!(last(data.path(), EASY, "state")["status"], "ready");
}

#[test]
fn flags_that_a_saved_game_does_not_match_start_a_new_one_and_leave_it_be() {
    let data = tempfile::tempdir().unwrap();
    let saved = last(data.path(), "mancala --stones 5 --data-dir .", "key 3\nstate");
    for flags in
        ["--stones 4", "--opponent off", "--opponent easy", "--rule no-empty-capture", "--seed 5"]
    {
        let state = last(data.path(), &format!("mancala {flags} --data-dir ."), "state");
        assert_eq!(state["paused"], false, "{flags}");
    }
    for flags in ["", "--stones 5 --opponent normal"] {
        let state = last(data.path(), &format!("mancala {flags} --data-dir ."), "state");
        assert_eq!(
            (&state["position"], &state["paused"]),
            (&saved["position"], &true.into()),
            "{flags}"
        );
    }
}

#[test]
fn a_game_that_was_given_up_for_a_new_one_does_not_come_back() {
    let data = tempfile::tempdir().unwrap();
    states(data.path(), EASY, OPEN);
    states(data.path(), EASY, "key Space F2");
    assert_eq!(last(data.path(), EASY, "state")["status"], "ready");
}

#[test]
fn a_helped_game_sets_no_record_even_after_a_restart() {
    for aid in ["F3", "F4"] {
        let data = tempfile::tempdir().unwrap();
        states(data.path(), EASY, &format!("{OPEN}key {aid}"));
        assert_eq!(last(data.path(), EASY, &format!("key Space\n{WIN}"))["status"], "won");
        assert!(!has_records(data.path()), "{aid}");
    }
}

#[test]
fn a_scripts_game_from_a_position_counts_under_the_opening_with_as_many_stones() {
    let data = tempfile::tempdir().unwrap();
    for position in ["0,0,0,0,0,1,31/2,3,0,4,1,0,6", "0,0,0,0,0,1,30/2,3,0,4,1,0,6"] {
        states(data.path(), &format!("mancala --position {position} --data-dir ."), "key 6");
    }
    let printed = run_in(data.path(), "records --json --data-dir .", "").stdout;
    let records: Value = serde_json::from_slice(&printed).unwrap();
    let won =
        serde_json::json!([{"level": "normal", "stones": 4, "wins": 1, "draws": 0, "losses": 0}]);
    assert_eq!(records["mancala"], won);
}

#[test]
fn attract_mode_plays_every_offered_game_and_sets_no_record() {
    let data = tempfile::tempdir().unwrap();
    let seen = states(
        data.path(),
        "--kiosk --idle 1 --seed 1 --data-dir .",
        &"wait 2000\nstate\n".repeat(400),
    );
    for screen in ["minefield", "mancala", "device-mines", "device-mancala"] {
        let ended =
            |state: &Value| ["won", "lost", "over"].iter().any(|&end| state["status"] == end);
        assert!(seen.iter().any(|state| state["screen"] == screen && ended(state)), "{screen}");
    }
    let written = fs::read_dir(data.path()).unwrap().map(|it| it.unwrap().file_name());
    assert_eq!(Vec::from_iter(written.filter(|name| name != ".lock")), ["usage.dat"]);
}

#[test]
fn a_kiosk_offers_only_its_operators_games() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("settings.toml"), "[kiosk]\ngames = [\"mancala\"]\nidle = 5\n")
        .unwrap();
    let script = format!("key g\nstate\n{}", "wait 60000\nstate\n".repeat(6));
    let seen = states(data.path(), "--kiosk --data-dir .", &script);
    assert!(seen.iter().all(|state| state["screen"] == "mancala"));
}

#[test]
fn the_operators_chord_ends_a_kiosk_even_in_attract_mode() {
    let script = "wait 5000\nkeydown Ctrl+Alt+q\nwait 2995\nstate\nwait 5\nstate";
    assert_eq!(states(&std::env::temp_dir(), "minefield --kiosk --idle 1", script).len(), 1);
}

#[test]
fn the_overlays_changes_are_remembered_and_flags_are_not() {
    let data = tempfile::tempdir().unwrap();
    states(
        data.path(),
        "mancala --rule no-empty-capture --data-dir .",
        "key F1\npoint Options\nclick left\nkey Down Right",
    );
    let state = last(data.path(), "device mancala --data-dir .", "state");
    assert_eq!(state["position"], "4,4,4,4,4,4,0/4,4,4,4,4,4,0");
    let file = fs::read_to_string(data.path().join("settings.toml")).unwrap();
    assert!(!file.lines().any(|line| line.starts_with("rule")), "{file}");
}

#[test]
fn a_replay_ends_where_its_game_did_and_sets_no_record() {
    let (data, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let turns = "key 1\nsettle\nkey 2\nsettle\nkey 3\nsettle\nkey 4\nsettle\nkey 5\nsettle\nkey 6\nsettle\n";
    let end =
        last(data.path(), "mancala --seed 4 --data-dir .", &format!("{}state", turns.repeat(20)));
    assert_eq!(end["status"], "over");
    let args = format!("replay {} --data-dir .", only_replay(data.path()).display());
    let watched = states(elsewhere.path(), &args, "state\nsettle\nstate\nkey Escape\nstate");
    assert_eq!(watched.len(), 2);
    assert_eq!(watched[0]["position"], "3,3,3,3,3,3,0/3,3,3,3,3,3,0");
    assert_eq!(watched[1]["position"], end["position"]);
    assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 0);
}

#[test]
fn a_gif_builds_up_to_the_games_last_picture() {
    let data = tempfile::tempdir().unwrap();
    states(
        data.path(),
        EASY,
        &format!(
            "{OPEN}point cell 1 1\nclick right\nwait 500\npoint cell 0 1\nclick left\nshot end.png"
        ),
    );
    let output = run_in(
        data.path(),
        &format!("replay {} --gif out.gif", only_replay(data.path()).display()),
        "",
    );
    assert!(output.status.success(), "{output:?}");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(File::open(data.path().join("out.gif")).unwrap()).unwrap();
    let (mut picture, mut frames) = (image::RgbaImage::new(240, 135), 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let patch = image::RgbaImage::from_raw(
            frame.width.into(),
            frame.height.into(),
            frame.buffer.to_vec(),
        );
        image::imageops::overlay(
            &mut picture,
            &patch.unwrap(),
            frame.left.into(),
            frame.top.into(),
        );
        frames += 1;
    }
    assert!(frames >= 4);
    assert!(picture == image::open(data.path().join("end.png")).unwrap().into_rgba8());
}
