//! Flags and scripts: what is accepted as people type it, and how the rest is refused.

use crate::common::{run_in, states};

/// The message of a run that must end with exit code 2.
fn refusal(args: &str, input: &str) -> String {
    let output = run_in(&std::env::temp_dir(), args, input);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{args} {input}: {message}");
    message
}

#[test]
fn a_bad_flag_is_refused_with_what_is_allowed() {
    for (args, allowed) in [
        ("minefield --level hard", "beginner, intermediate, expert"),
        ("minefield --level 31x20/5", "5x5 to 30x20"),
        ("minefield --level 5x5/25", "1 to squares - 1"),
        ("minefield --first-dig lucky", "risky, safe, opening, no-guess"),
        ("mancala --stones 7", "3 to 6"),
        ("mancala --opponent genius", "master, off"),
        ("mancala --position 1,2,3/4", "seven numbers"),
        ("mancala --position 70,0,0,0,0,0,0/3,0,0,0,0,0,0", "at most 72"),
        ("device mines --tilt up", "auto, stick, mouse, off"),
        ("--scale 0", "`fit`"),
        ("--rotate 45", "0, 90, 180, 270"),
        ("--show", "--script"),
        ("--mute deal 9x9/10", "no playing options"),
        ("--script no-such-file", "no-such-file"),
        ("replay -", "replay"),
    ] {
        let message = refusal(args, "some text that is no replay");
        assert!(message.contains(allowed), "{args}: {message}");
    }
}

#[test]
fn a_bad_script_line_is_refused_with_its_number() {
    for (line, cause) in [
        ("jump", "key, keydown"),
        ("key Spcae", "`Spcae` is not a key"),
        ("key", "one or more keys"),
        ("move 1", "X and Y"),
        ("move 1 99999999999", "X and Y"),
        ("point cell 8 0", "cell 0 0 to cell 7 7"),
        ("point Nothing", "NEW, SHOW"),
        ("click both", "left, middle, right, finger"),
        ("pad z", "dpleft"),
        ("accel 0 NaN 0", "three numbers"),
        ("wait -5", "milliseconds"),
        ("wait 99999999999999", "milliseconds"),
        ("deal 1,1 1,1", "twice"),
        ("deal 1,1", "needs 10 mines"),
        ("deal 9,9\npoint cell 0 0\nclick left", "outside"),
        ("state now", "nothing"),
    ] {
        let message = refusal("minefield --script -", &format!("# first\n\n{line}\n"));
        assert!(message.contains("line 3: ") && message.contains(cause), "{line}: {message}");
        assert_eq!(message.lines().count(), 1, "{message}");
    }
    assert!(refusal("--script -", &"x".repeat(70_000)).contains("at most 65536 bytes"));
}

#[test]
fn a_script_reads_the_same_however_it_was_typed_and_saved() {
    let folder = std::env::temp_dir();
    let clean = "deal 0,0 4,4\npoint cell 1 1\nclick left\nwait 5\nstate\npoint SHOW\nclick left\nstate\nkey Ctrl+n\nstate\n";
    let typed = "\u{feff}DEAL 0, 0\t4,4 \r\n\r\n  Point Cell 1,1\r\nCLICK Left # dig\r\nwait 3\r\nwait 2\r\nState\r\n\
        point \"show\"\r\nclick left\r\nstate\r\nkeydown Left Ctrl\r\nkey N\r\nstate";
    let expected = states(&folder, "minefield --level 5x5/2", clean);
    assert_eq!(
        expected.iter().map(|state| &state["status"]).collect::<Vec<_>>(),
        ["playing", "shown", "ready"]
    );
    assert_eq!(states(&folder, "--timer Pause minefield --level 5X5/2", typed), expected);
}

#[test]
fn a_flag_turns_off_what_the_sample_settings_turn_on() {
    let folder = tempfile::tempdir().unwrap();
    let sample = String::from_utf8(run_in(folder.path(), "sample settings", "").stdout).unwrap();
    let edited = sample.replace("# pc-first = false", "pc-first = true");
    std::fs::write(folder.path().join("settings.toml"), edited).unwrap();
    let computer_began = |flag| {
        let state = &states(
            folder.path(),
            &format!("mancala --data-dir . --seed 1 {flag}"),
            "settle\nstate",
        )[0];
        state["position"] != "3,3,3,3,3,3,0/3,3,3,3,3,3,0"
    };
    assert_eq!(["--no-pc-first", ""].map(computer_began), [false, true]);
}

#[test]
fn leaving_the_named_game_ends_the_script_and_any_other_returns_to_the_shelf() {
    let screens = |args, keys| {
        let script: String =
            str::split(keys, ' ').map(|key| format!("key {key}\nstate\n")).collect();
        let seen = states(&std::env::temp_dir(), args, &script);
        seen.iter().map(|state| state["screen"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert!(screens("minefield", "q").is_empty());
    assert!(screens("mancala", "Escape").is_empty());
    assert_eq!(
        screens("device mines", "Escape 9 Escape Escape"),
        ["device-shelf", "device-mancala", "device-shelf"]
    );
    assert_eq!(screens("", "g Escape Escape"), ["device-shelf", "shelf"]);
}

#[test]
fn a_seed_deals_the_same_field_in_a_game_as_in_the_deal_command() {
    let folder = std::env::temp_dir();
    let dealt = run_in(&folder, "deal 8x8/10 --first-dig no-guess --at 2,5 --seed 9", "").stdout;
    let script = "point cell 2 5\nclick left\nsettle\npoint SHOW\nclick left\nstate";
    let state = states(&folder, "minefield --first-dig no-guess --seed 9", script).remove(0);
    let mines = |row: &serde_json::Value| row.as_str().unwrap().replace(|face| face != '*', ".");
    let rows: Vec<String> = state["rows"].as_array().unwrap().iter().map(mines).collect();
    assert_eq!(String::from_utf8(dealt).unwrap().trim(), format!("8x8/10\n{}", rows.join("\n")));
}

#[test]
fn a_player_is_told_when_no_field_needs_no_guess() {
    let script = "point cell 2 2\nclick left\nsettle\nstate";
    let state = states(
        &std::env::temp_dir(),
        "minefield --level 5x5/22 --first-dig no-guess --seed 1",
        script,
    )
    .remove(0);
    assert!(state["notice"].as_str().unwrap().contains("may have to guess"), "{state}");
}

#[test]
fn the_program_carries_the_notices_of_its_fonts_and_crates() {
    let notices = String::from_utf8(run_in(&std::env::temp_dir(), "licences", "").stdout).unwrap();
    for due in ["(c) 2016 VileR", "int10h.org/oldschool-pc-fonts", "Bitstream", "Mozilla Public"] {
        assert!(notices.contains(due), "{due}");
    }
}
