//! What is kept when all goes well.

use serde_json::json;

use super::*;

/// Chooses 5 stones on Mancala!'s screen.
pub const CHANGE_AN_OPTION: &str = "point 5\nclick left\n";

#[test]
fn looking_makes_no_folder() {
    let home = Home::new();
    home.play("minefield", "key F2\nstate\n");
    assert!(home.printed("records").starts_with("No records yet."));
    assert_eq!(home.printed("records --reset"), "There are no records to reset.\n");
    assert!(!home.data("").exists());
}

#[test]
fn the_handhelds_own_rule_goes_in_its_file_alone() {
    let home = Home::new();
    home.play(HANDHELD.args, &[HANDHELD.win(500), HANDHELD.win(700), HANDHELD.lose()].concat());
    let easy = [0xF4, 1, 0, 0, 3, 0, 2, 0, 0, 0, 2, 0];
    let expected = [&b"2NIM"[..], &easy, &[0; 24]].concat();
    assert_eq!(home.files()["mines_rec.dat"], expected);
    assert!(!home.data("records.dat").exists());

    home.play("device mines --level easy --first-dig safe", &HANDHELD.win(5));
    assert_eq!(home.files()["mines_rec.dat"], expected);
    assert_eq!(home.records()["mines"].as_array().unwrap().len(), 2);
}

#[test]
fn the_handhelds_counts_stop_at_their_largest() {
    let home = Home::new();
    let full = [&b"2NIM"[..], &[1, 0, 0, 0], &[0xFF; 32]].concat();
    home.put("mines_rec.dat", &full);
    home.play(HANDHELD.args, &HANDHELD.win(5));
    assert_eq!(home.files()["mines_rec.dat"], full);
}

#[test]
fn every_win_and_the_last_hundred_other_games_keep_their_replays() {
    let home = Home::new();
    home.put("replays/2001-favourite.replay", &fs::read(fixture().join(files::SAVE)).unwrap());
    let games = [MINEFIELD.win(2500), MINEFIELD.win(3000), MINEFIELD.win(1250)].concat();
    home.play(MINEFIELD.args, &(games + &MINEFIELD.lose().repeat(101)));
    let replays = home.replays();
    assert_eq!(
        replays[..4],
        [
            "00001-minefield-beginner-won-2.50s-record.replay",
            "00002-minefield-beginner-won-3.00s.replay",
            "00003-minefield-beginner-won-1.25s-record.replay",
            "00005-minefield-beginner-lost-0.00s.replay",
        ]
    );
    assert_eq!(replays.len(), 3 + 100 + 1);
    assert_eq!(replays[103], "2001-favourite.replay");
}

#[test]
fn an_unfinished_game_comes_back_paused_and_goes_when_it_ends() {
    let home = Home::new();
    let left = &home.play(MINEFIELD.args, &(MINEFIELD.start() + "wait 1500\nstate\n"))[0];
    let back = &home.play("minefield", &format!("state\nkey x\n{}", dig("4 0")))[0];
    assert_eq!((&back["paused"], &back["rows"]), (&json!(true), &left["rows"]));
    assert_eq!(home.figure(MINEFIELD, "best_ms"), 1500);
    assert_eq!(home.names_in("saved/"), [""; 0]);
}

#[test]
fn an_option_is_saved_and_a_flag_is_not() {
    let home = Home::new();
    home.play("mancala --rule no-empty-capture", CHANGE_AN_OPTION);
    let file = fs::read_to_string(home.data("settings.toml")).unwrap();
    let set = file.lines().filter(|line| line.starts_with(char::is_alphabetic));
    assert_eq!(set.collect::<Vec<_>>(), ["stones = 5"]);
    assert_eq!(home.play("mancala", "state\n")[0]["position"], "5,5,5,5,5,5,0/5,5,5,5,5,5,0");
}

#[cfg(unix)]
#[test]
fn linked_settings_stay_linked() {
    let home = Home::new();
    home.put("mine.toml", b"[mancala]\nstones = 4 # like at school\n");
    std::os::unix::fs::symlink("mine.toml", home.data("settings.toml")).unwrap();
    home.play("mancala", CHANGE_AN_OPTION);
    assert_eq!(home.files()["mine.toml"], b"[mancala]\nstones = 5 # like at school\n");
}

#[test]
fn a_reset_can_be_undone_and_never_replaces_an_earlier_one() {
    let home = Home::from_fixture();
    let before = home.records();
    assert!(home.printed("records --reset").contains("old-records-1"));
    assert_eq!((&home.records()["mines"], &home.records()["mancala"]), (&json!([]), &json!([])));

    home.play(MINEFIELD.args, &format!("key x F2\n{}", MINEFIELD.lose()));
    assert!(home.printed("records --reset --json").contains("old-records-2"));
    for name in [MINEFIELD.file, HANDHELD.file] {
        fs::rename(home.data("old-records-1").join(name), home.data(name)).unwrap();
    }
    assert_eq!(home.records(), before);
}

#[test]
fn the_data_folder_may_be_named_before_the_command() {
    let home = Home::from_fixture();
    let run = |args| common::run_in(home.0.path(), args, "");
    assert_eq!(run("--data-dir data records").stdout, home.printed("records").as_bytes());
    assert_eq!(run("--kiosk records").status.code(), Some(2));
}
