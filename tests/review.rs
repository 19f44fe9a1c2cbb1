//! `pithead review`, on games that the program has just recorded and on released ones.

use std::path::Path;

use crate::common::{run_in, states};
use serde_json::{Value, json};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

/// What a person is shown, and what a program is.
fn review(folder: &Path, file: &str) -> (String, Value) {
    let [text, json] = ["", "--json"].map(|flag| {
        let output = run_in(folder, &format!("review {file} {flag}"), "");
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    });
    assert_eq!(json.lines().count(), 1);
    (text, serde_json::from_str(&json).unwrap())
}

fn play_and_review(args: &str, script: &str) -> (String, Value) {
    let folder = tempfile::tempdir().unwrap();
    states(folder.path(), &format!("{args} --data-dir ."), script);
    let replays = folder.path().join("replays");
    let file = replays.read_dir().unwrap().next().unwrap().unwrap().file_name();
    review(&replays, file.to_str().unwrap())
}

#[test]
fn a_lost_game_has_its_figures_and_the_dig_that_lost_it() {
    let script = "deal 0,0 2,0 7,0 7,2 0,7 2,7 7,7 5,7 0,3 7,4\n\
                  point cell 4 3\nclick left\nwait 4000\npoint cell 2 0\nclick left\n";
    let (text, report) = play_and_review("minefield --seed 1", script);
    let picked = ["screen", "result", "elapsed_ms", "clicks", "bbbv_solved", "board"];
    assert_eq!(
        picked.map(|key| report[key].clone()),
        [
            json!("minefield"),
            json!("lost"),
            json!(4000),
            json!([2, 0, 0]),
            json!(1),
            json!("b=88&m=k4003001000aa&s=4,3")
        ]
    );
    let [guess] = report["guesses"].as_array().unwrap().as_slice() else { panic!("{report}") };
    assert_eq!(
        [&guess["square"], &guess["risk"], &guess["least_risk"]],
        [&json!([2, 0]), &json!(1.0), &json!(0.0)]
    );
    let safe = format!("{},{}", guess["better"][0], guess["better"][1]);
    assert!(text.starts_with("minefield, beginner: lost after 4.00 s\n"), "{text}");
    assert!(
        text.contains(&format!("2,0       100%  needless: {safe} was safe; it hit a mine")),
        "{text}"
    );
}

#[test]
fn a_released_replay_has_no_clicks() {
    let file = "replays/00001-minefield-beginner-won-2.50s-record.replay";
    let (text, report) = review(Path::new(RELEASED), file);
    assert_eq!((&report["result"], &report["clicks"]), (&json!("won"), &Value::Null));
    assert_eq!(report["bbbv_solved"], report["bbbv"]);
    assert!(text.contains("3BV/s") && !text.contains("Clicks"), "{text}");
}

#[test]
fn a_saved_game_does_not_give_its_field_away() {
    let (text, report) = review(Path::new(RELEASED), "saved/minefield.replay");
    assert_eq!(report["result"], "unfinished");
    assert!(report["board"].is_null() && report["bbbv"].is_null() && !text.contains("&m="));
}

#[test]
fn mancala_mistakes_add_up_from_the_opening_value_to_the_score() {
    let (text, report) =
        review(Path::new(RELEASED), "replays/00005-mancala-easy-lost-17-19.replay");
    assert_eq!((&report["result"], &report["score"]), (&json!("lost"), &json!([17, 19])));
    let moves = report["moves"].as_array().unwrap();
    assert_eq!(moves[0]["position"], "3,3,3,3,3,3,0/3,3,3,3,3,3,0");
    let mut lead = 2;
    for sowing in moves {
        let sign = if sowing["side"] == "bottom" { 1 } else { -1 };
        assert_eq!((&sowing["best"], &sowing["exact"]), (&json!(sign * lead), &json!(true)));
        lead = sign * sowing["value"].as_i64().unwrap();
    }
    assert_eq!(lead, 17 - 19);
    let mistakes = moves.iter().filter(|sowing| sowing["value"] != sowing["best"]).count();
    assert_eq!(text.matches("was best").count(), mistakes);
    // The text counts the top row from the left, as the window does, and the JSON in sowing order.
    assert_eq!([&moves[3]["pit"], &moves[3]["side"]], [&json!(3), &json!("top")]);
    assert!(text.contains("   4  top       4   +10  cost 10;"), "{text}");
}

#[test]
fn what_is_no_replay_gets_code_2_and_its_name() {
    for (file, message) in [("settings.toml", "not a Pithead replay"), ("absent", "absent: ")] {
        let output = run_in(Path::new(RELEASED), &format!("review {file}"), "");
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && errors.contains(message), "{errors}");
    }
}
