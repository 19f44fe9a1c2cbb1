//! Unfinished games: none is lost, and none gives a best time unfairly.

use serde_json::json;

use super::*;

const EXPERT: &str = "minefield --level expert --first-dig opening";
const LONG_GAME: &str = "point cell 9 9\nclick left\nwait 600000\n";
/// The first key only resumes.
const FINISH: &str = "key x\npoint cell 4 0\nclick left\nstate\n";

impl Home {
    fn running(&self, args: &str) -> Child {
        spawn(self.command(args).args(["--script", "-"]))
    }

    fn elapsed_on_opening(&self, args: &str) -> Value {
        self.play(args, "state\n")[0]["elapsed_ms"].clone()
    }

    fn best(&self) -> Value {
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
    let stepping = "key F1 Right Return Left\nstate\nkey Right\nstate\n";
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
    let state =
        &home.play("mancala --stones 4", "key F1\npoint Shelf\nclick left\nkey 1\nstate\n")[0];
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
fn a_save_that_is_put_back_sets_no_best_time() {
    for home in [Home::new(), Home::from_fixture()] {
        home.play(MINEFIELD.args, &format!("key x F2\n{}wait 700\n", MINEFIELD.start()));
        let (best, files) = (home.best(), home.files());
        home.play("minefield", "key x\npoint SHOW\nclick left\n");
        let saves = files.iter().filter(|(name, _)| name.starts_with("saved/"));
        saves.for_each(|(name, bytes)| home.put(name, bytes));
        assert_eq!(home.play("minefield", FINISH)[0]["status"], "won");
        assert_eq!(home.best(), best);
    }
}

#[test]
fn a_game_that_two_copies_resume_sets_a_best_time_in_neither() {
    let home = Home::new();
    home.play(MINEFIELD.args, &(MINEFIELD.start() + "wait 700\n"));
    let mut copies = [home.running("minefield"), home.running("minefield")];
    copies.iter_mut().for_each(|copy| _ = tell(copy, "state\n"));
    copies.iter_mut().for_each(|copy| _ = tell(copy, "key x\nstate\n"));
    for mut copy in copies {
        assert_eq!(tell(&mut copy, FINISH)["status"], "won");
        copy.wait_with_output().unwrap();
    }
    assert_eq!(home.best(), json!(null));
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
