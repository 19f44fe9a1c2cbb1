//! Unfinished games: none is lost, and none gives a best time unfairly.

use serde_json::json;

use super::*;

pub const EXPERT: &str = "minefield --level expert --first-dig opening";
pub const LONG_GAME: &str = "point cell 9 9\nclick left\nwait 600000\n";
/// The first key only resumes.
pub const FINISH: &str = "key x\npoint cell 4 0\nclick left\nstate\n";

impl Home {
    pub fn running(&self, args: &str) -> Child {
        spawn(self.command(args).args(["--script", "-"]))
    }

    pub fn elapsed_on_opening(&self, args: &str) -> Value {
        self.play(args, "state\n")[0]["elapsed_ms"].clone()
    }

    pub fn best(&self) -> Value {
        self.records()["mines"][0]["best_ms"].clone()
    }
}

#[test]
fn each_level_keeps_its_game_and_the_last_played_is_resumed() {
    let home = Home::new();
    home.play(EXPERT, LONG_GAME);
    home.play(MINEFIELD.args, &(MINEFIELD.start() + "wait 700\n"));
    assert_eq!(home.elapsed_on_opening(EXPERT), 600_000);
    assert_eq!(home.elapsed_on_opening("minefield"), 700);
    home.play(EXPERT, "key x\nwait 5\n");
    assert_eq!(home.elapsed_on_opening("minefield"), 600_005);
    assert_eq!(home.names_in("saved/").len(), 2);
}

#[test]
fn changing_level_keeps_the_game_and_changing_back_brings_it_back() {
    let home = Home::new();
    home.play(HANDHELD.args, &(HANDHELD.start() + "wait 700\nkey 3 Space\n"));
    assert_eq!(home.elapsed_on_opening(HANDHELD.args), 700);
    let back = home.play("device mines --level hard", "key x 1\nwait 50\nstate\n");
    assert_eq!(back[0]["elapsed_ms"], 750);
    // The menu's row steps onto that level and off it again, and loses nothing on the way.
    let stepping = "key F1\npoint Options\nclick left\nkey Left\nstate\nkey Right\nstate\n";
    let passed = home.play("device mines --level normal", stepping);
    assert_eq!([0, 1].map(|at| &passed[at]["elapsed_ms"]), [750, 0]);
    assert_eq!(home.elapsed_on_opening(HANDHELD.args), 750);
    let again = format!("key x 1 r\n{}wait 200\n", HANDHELD.start());
    home.play("device mines --level hard", &again);
    assert_eq!(home.elapsed_on_opening(HANDHELD.args), 200);
    assert_eq!(home.names_in("saved/").len(), 2);
}

#[test]
fn one_games_flags_hide_no_other_games_save() {
    let home = Home::new();
    home.play(EXPERT, LONG_GAME);
    let state = &home.play(
        "mancala --stones 4",
        "key F1\npoint More\nclick left\npoint Games\nclick left\nkey 1\nstate\n",
    )[0];
    assert_eq!(state["elapsed_ms"], 600_000);
}

#[test]
fn a_copy_that_ends_its_game_leaves_another_copys() {
    let home = Home::new();
    let mut first = home.running(EXPERT);
    tell(&mut first, "point cell 9 9\nclick left\nstate\n");
    home.play(EXPERT, &format!("key x F2\n{LONG_GAME}"));
    assert_eq!(tell(&mut first, "point SHOW\nclick left\nstate\n")["status"], "shown");
    first.wait_with_output().unwrap();
    assert_eq!(home.elapsed_on_opening(EXPERT), 600_000);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_a_scripts_game_with_its_clock() {
    use std::os::unix::process::ExitStatusExt;

    for (name, number) in [("TERM", 15), ("INT", 2)] {
        let home = Home::new();
        let mut game = home.running(MINEFIELD.args);
        tell(&mut game, &(MINEFIELD.start() + "wait 700\nstate\n"));
        let (_input, kill) = (game.stdin.take(), format!("kill -s {name} {}", game.id()));
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(game.wait().unwrap().signal(), Some(number));
        home.play("minefield", FINISH);
        assert_eq!(home.best(), 700);
    }
}

#[test]
fn a_killed_game_plays_on_and_sets_a_best_time_only_if_it_was_paused() {
    for (last_lines, best) in
        [("", json!(null)), ("key F1\n", json!(2000)), ("key F1 F1\n", json!(null))]
    {
        let home = Home::new();
        let mut game = home.running(MINEFIELD.args);
        let flag = "point cell 7 7\nclick right\nwait 2000\n";
        let before = tell(&mut game, &format!("{}{flag}{last_lines}state\n", MINEFIELD.start()));
        game.kill().unwrap();
        game.wait().unwrap();
        let states = home.play("minefield", &format!("state\n{FINISH}"));
        assert_eq!((&states[0]["rows"], &states[1]["status"]), (&before["rows"], &json!("won")));
        assert_eq!((home.best(), home.figure(MINEFIELD, "won")), (best, 1), "{last_lines}");
    }
}

#[test]
fn a_save_that_has_outlived_its_game_is_dropped() {
    let home = Home::new();
    home.play(MINEFIELD.args, &(MINEFIELD.start() + "wait 700\n"));
    let save = format!("saved/{}", home.names_in("saved/")[0]);
    let bytes = home.files()[&save].clone();
    home.play("minefield", FINISH);
    home.put(&save, &bytes);
    assert_eq!(home.play("minefield", "state\n")[0]["status"], "ready");
    assert_eq!((home.names_in("saved/").len(), home.figure(MINEFIELD, "won")), (0, 1));
}

#[test]
fn a_game_outlasts_a_change_of_stones_a_restart_and_a_new_game() {
    let home = Home::new();
    let before = home.play("mancala", "key 1\nsettle\nstate\npoint 4\nclick left\n");
    let again = "key x F2\nstate\npoint 3\nclick left\nkey F2\nstate\n";
    let after = home.play("mancala", again);
    assert_eq!(after[0]["position"], "4,4,4,4,4,4,0/4,4,4,4,4,4,0");
    assert_eq!((&after[1]["position"], home.history().len()), (&before[0]["position"], 0));
}

#[test]
fn the_review_of_an_unfinished_field_cannot_be_played_on() {
    let home = Home::new();
    home.play(EXPERT, LONG_GAME);
    let review = format!("replay data/saved/{}", home.names_in("saved/")[0]);
    let states = home.play(
        &review,
        "display 1366 768\nsettle\nkey End g\npoint Play from here\nclick left\nstate\n",
    );
    assert_eq!(states[0]["replay"], true);
}

#[test]
fn a_field_that_one_dig_clears_is_a_win_with_a_time_only_on_the_handheld() {
    for (screen, best) in [(MINEFIELD, json!(null)), (HANDHELD, json!(1))] {
        let home = Home::new();
        let script = format!("deal {}\n{}state\n", screen.mines, dig("4 0"));
        assert_eq!(home.play(screen.args, &script)[0]["status"], "won");
        assert_eq!((home.figure(screen, "won"), home.best()), (1, best));
        let kiosk =
            home.play(&format!("{} --kiosk", screen.args), &format!("display 800 480\n{script}"));
        assert_eq!((&kiosk[0]["status"], &kiosk[0]["score"]), (&json!("won"), &json!(null)));
    }
}

#[test]
fn a_refused_level_starts_no_game_and_is_not_saved() {
    let home = Home::new();
    let lesson =
        home.play(HANDHELD.args, "display 800 480\npoint Show me how\nclick left\nkey 3\nstate\n");
    assert_eq!((&lesson[0]["lesson"], home.files().len()), (&json!(0), 0));
    let custom = "move 300 4\ndown right\npoint Game\npoint Custom\nup right\npoint OK\nclick left";
    for (hidden, screen, keys) in [("level", HANDHELD, "key 3"), ("custom", MINEFIELD, custom)] {
        home.put("settings.toml", format!("[kiosk]\nhidden-options = [\"{hidden}\"]").as_bytes());
        let script = format!("{}state\n{keys}\nstate\n", screen.start());
        let states = home.play(&format!("{} --kiosk", screen.args), &script);
        assert_eq!(states[1]["notice"], "That option is fixed on this machine.");
        assert_eq!(states[0]["rows"], states[1]["rows"]);
    }
}

#[test]
fn giving_up_or_losing_with_help_ends_a_streak_but_not_on_the_handheld() {
    for (screen, streak) in [(MINEFIELD, 0), (HANDHELD, 1)] {
        for ending in ["key F2\n".to_owned(), format!("key F3\n{}", dig("0 6"))] {
            let home = Home::new();
            home.play(screen.args, &format!("{}{}{ending}", screen.win(5), screen.start()));
            assert_eq!([home.figure(screen, "streak"), home.figure(screen, "played")], [streak, 1]);
        }
    }
}

#[test]
fn a_script_with_cr_line_ends_plays_like_any_other() {
    let script = "# a comment\rkey Space\r\rstate\r";
    assert_eq!(Home::new().play("device mines", script)[0]["status"], "playing");
}
