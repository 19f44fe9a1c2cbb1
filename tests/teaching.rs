//! Practice, what a review shows of a mistake, and the daily boards.

use std::path::Path;

use serde_json::{Value, json};

use crate::common::{run_in, states};

const DEAL: &str = "deal 0,0 2,0 7,0 7,2 0,7 2,7 7,7 5,7 0,3 7,4\n";
/// Only pit 6 wins here, and pit 1 loses.
const MANCALA: &str = "mancala --opponent master --position 2,0,2,0,1,1,16/3,0,0,0,1,2,20";

/// Plays each pit in turn, starting with the one that loses.
fn lose_mancala() -> String {
    let pits = (1..=6).cycle().take(30);
    pits.map(|pit| format!("key {pit}\nsettle\n")).collect()
}

fn click(target: &str) -> String {
    format!("point {target}\nclick left\nwait 600\n")
}

fn clicks(targets: &[&str]) -> String {
    targets.iter().map(|target| click(target) + "state\n").collect()
}

fn play(args: &str, script: &str) -> Vec<Value> {
    states(Path::new("."), args, script)
}

fn puzzle(number: usize, count: usize, solved: bool) -> Value {
    json!({"number": number, "count": count, "solved": solved})
}

fn text<'a>(state: &'a Value, field: &str) -> &'a str {
    state[field].as_str().unwrap_or_else(|| panic!("no {field} in {state}"))
}

#[test]
fn the_newest_mistake_comes_first_a_missed_one_returns_and_nothing_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let play = |flags, script: &str| {
        states(folder.path(), &format!("minefield --data-dir . {flags}"), script)
    };
    let older = play("", &(DEAL.to_owned() + &clicks(&["cell 4 3", "cell 0 0"])));
    let newer = play("", &(DEAL.to_owned() + &clicks(&["cell 4 3", "cell 7 1", "cell 0 3"])));
    let kept = || {
        ["history --json", "records --json"]
            .map(|it| run_in(folder.path(), &format!("{it} --data-dir ."), "").stdout)
    };
    let before = kept();

    let tries = [
        "cell 0 0", "SHOW", "Show me", "cell 1 0", "Next", "cell 1 0", "Next", "cell 1 0", "Close",
    ];
    let seen = play("--practice", &format!("display 1280 720\nstate\n{}", clicks(&tries)));
    let puzzles = [(1, 2, false); 4].into_iter().chain([
        (1, 2, true),
        (2, 3, false),
        (2, 3, true),
        (3, 3, false),
        (3, 3, true),
    ]);
    for (state, (number, count, solved)) in seen.iter().zip(puzzles) {
        assert_eq!(state["puzzle"], puzzle(number, count, solved), "{state}");
    }
    for asked in [0, 1, 2, 3, 7] {
        assert_eq!(seen[asked]["rows"], newer[1]["rows"], "state {asked}");
    }
    assert_eq!(seen[5]["rows"], older[0]["rows"]);
    assert_eq!([&seen[1]["hint"], &seen[3]["hint"]], [&Value::Null, &json!("cell 1 0")]);
    assert_eq!([&seen[9]["puzzle"], &seen[9]["status"]], [&Value::Null, &json!("ready")]);
    assert_eq!(kept(), before);
}

#[test]
fn a_lucky_guess_is_wrong_and_a_flag_is_neither() {
    let deal = "deal 0,2 3,2 6,2 0,7 1,7 2,7 3,7 4,7 5,7 6,7\n";
    let lose = deal.to_owned() + &click("cell 0 0") + &click("cell 0 7");
    let script = format!(
        "display 1280 720\n{lose}key F5 t\npoint cell 0 2\nclick right\nstate\n{}",
        clicks(&["cell 7 5", "cell 2 2", "Close"])
    );
    let [flagged, guessed, solved, closed] = play("minefield", &script).try_into().unwrap();
    assert_eq!((&flagged["mines_left"], &flagged["puzzle"]), (&json!(9), &puzzle(1, 1, false)));
    assert_eq!(guessed["rows"], flagged["rows"]);
    assert!(text(&guessed, "caption").contains("That is a guess"), "{guessed}");
    assert_eq!(solved["puzzle"], puzzle(1, 1, true));
    assert_eq!((&closed["replay"], &closed["status"]), (&json!(true), &json!("lost")));
}

#[test]
fn with_no_mistake_there_is_nothing_to_practise() {
    let [state] = play("mancala --practice", "state\n").try_into().unwrap();
    assert!(state["puzzle"].is_null() && text(&state, "notice").starts_with("Nothing to practise"));
}

#[test]
fn the_losing_move_is_named_played_out_and_tried_again() {
    let lose = lose_mancala();
    let script = format!(
        "display 1280 720\n{lose}key F5\nstate\nkey w\nsettle\nstate\nkey w\nsettle\nstate\n\
         key Escape t 1\nstate\nkey 6\nsettle\nstate\nkey Escape\nstate\n"
    );
    let [end, played, better, wrong, right, back] = play(MANCALA, &script).try_into().unwrap();
    assert!(text(&end, "caption").starts_with("Move 1 lost the game\n"), "{end}");
    assert!(text(&played, "caption").starts_with("As played: pit 1 loses by"), "{played}");
    assert!(text(&better, "caption").starts_with("Better: pit 6 wins by"), "{better}");
    assert_ne!(played["position"], better["position"]);
    assert!(MANCALA.ends_with(text(&wrong, "position")));
    assert_eq!([&wrong["puzzle"], &right["puzzle"]], [&puzzle(1, 1, false), &puzzle(1, 1, true)]);
    assert_eq!(back, end);
}

#[test]
fn a_hint_in_a_review_agrees_with_it_and_speaks_to_the_player_only_of_their_own_moves() {
    let moves = "key 1\nsettle\nkey 2\nsettle\nkey 3\nsettle\nkey 4\nsettle\nkey 5\nsettle\nkey 6\nsettle\n";
    let steps = "key F3\nstate\nkey Right\n".repeat(30);
    let script = format!("display 1280 720\n{}key F5 Home\n{steps}", moves.repeat(7));
    let seen = play("mancala --seed 1 --position 2,2,2,2,2,2,0/2,2,2,2,2,2,0", &script);
    for state in &seen {
        if state["status"] == "over" {
            assert!(state["hint"].is_null(), "{state}");
            continue;
        }
        let caption = text(state, "caption");
        let (_, named) = caption.split_once("Pit ").or(caption.split_once("pit ")).unwrap();
        let number: u8 = named[..1].parse().unwrap();
        let (side, is_top) = (text(state, "turn"), state["turn"] == "top");
        assert_eq!(
            state["hint"],
            format!("pit {side} {}", if is_top { 7 - number } else { number })
        );
        assert!(!(is_top && text(state, "notice").contains("you")), "{state}");
    }
    assert!(seen[0]["status"] == "playing" && seen[29]["status"] == "over");
}

#[test]
fn a_review_keeps_its_chart_on_every_display() {
    let lose = lose_mancala();
    for display in ["1280 720", "1366 768", "1920 1080", "1170 1992 3", "2532 1170 3"] {
        let touch = if display.ends_with(" 3") { "--touch" } else { "" };
        // `point` fails if there is no chart.
        let places =
            ["F5", "Home", "F3", "w"].map(|key| format!("key {key}\npoint Chart\nstate\n"));
        let script = format!("{lose}display {display}\n{}", places.concat());
        for language in ["en", "de"] {
            let (folder, settings) =
                (tempfile::tempdir().unwrap(), format!("display.language = \"{language}\""));
            std::fs::write(folder.path().join("settings.toml"), settings).unwrap();
            let seen = states(folder.path(), &format!("{MANCALA} {touch} --data-dir ."), &script);
            assert!(seen.iter().all(|state| state["replay"] == true));
        }
    }
}

#[test]
fn a_long_pause_is_a_place_to_jump_to() {
    let game =
        [DEAL, &click("cell 4 3"), "wait 5400\n", &click("cell 1 0"), &click("SHOW")].concat();
    let [state] = play("minefield", &format!("{game}key F5 p\nstate\n")).try_into().unwrap();
    assert!(text(&state, "caption").starts_with("A pause of 6.00 s\nSafe: one number"), "{state}");
}

#[test]
fn a_daily_board_is_resumed_listed_and_in_no_record() {
    let folder = tempfile::tempdir().unwrap();
    let play = |flags, script: &str| {
        states(folder.path(), &format!("minefield --data-dir . {flags}"), script)
    };
    let printed = |command| String::from_utf8(run_in(folder.path(), command, "").stdout).unwrap();
    let records = printed("records --json --data-dir .");
    let begun = play("--daily 2027-03-02", &clicks(&["cell 5 5"]));
    let seen = play(
        "--daily 2027-03-02",
        &format!("key Space\nstate\n{}key Ctrl+c F2\nstate\nkey Ctrl+v\nstate\n", click("SHOW")),
    );
    assert_eq!(seen[0]["rows"], begun[0]["rows"]);
    let days: Vec<_> = seen.iter().map(|state| state["daily"].as_str()).collect();
    assert_eq!(days, [Some("2027-03-02"), None, Some("2027-03-02")]);
    assert!(printed("history --json --data-dir .").contains("10x10/16"));
    assert_eq!(printed("records --json --data-dir ."), records);
}

#[test]
fn a_kiosk_offers_neither_a_daily_board_nor_practice() {
    let script = format!(
        "display 1280 720\n{DEAL}{}",
        clicks(&["cell 4 3", "cell 0 0"]) + "key F2\nlayout\n"
    );
    for (flags, is_offered) in [("", true), ("--kiosk", false)] {
        let layout =
            play(&format!("minefield {flags}"), &script).pop().unwrap().to_string().to_lowercase();
        assert_eq!(
            ["today's board", "practise"].map(|name| layout.contains(name)),
            [is_offered; 2]
        );
    }
    let pressed = play("mancala", &format!("display 1280 720\n{}", clicks(&["Today's board"])));
    assert!(pressed[0]["daily"].is_string());
}

#[test]
fn flags_that_cannot_be_met_are_refused_with_their_cause() {
    for (args, cause) in [
        ("minefield --daily 2027-02-30", "is no date"),
        ("--kiosk minefield --daily", "--kiosk"),
        ("mancala --practice --position 1,0,0,0,0,0,0/1,0,0,0,0,0,0", "--position"),
        ("mancala --daily --practice", "--practice"),
    ] {
        let output = run_in(Path::new("."), &format!("{args} --script -"), "");
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && errors.contains(cause), "{args}: {errors}");
    }
}
