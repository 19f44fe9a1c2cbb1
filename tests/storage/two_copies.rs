//! Two copies of the program that hold the same game.

use serde_json::json;

use super::unfinished::FINISH;
use super::*;

const FLAG: &str = "point cell 7 7\nclick right\n";

/// A game that is saved, and a copy that has been offered it.
fn with_a_stale_copy() -> (Home, Child) {
    let home = Home::new();
    home.play(MINEFIELD.args, &(MINEFIELD.start() + "wait 700\n"));
    let mut stale = home.running("minefield");
    tell(&mut stale, "state\n");
    (home, stale)
}

#[test]
fn a_stale_copy_takes_the_newer_state_and_says_so() {
    for waking in ["focus gained", "key x"] {
        let (home, mut stale) = with_a_stale_copy();
        let newer = home.play("minefield", &format!("key x\n{FLAG}state\n"));
        let taken = tell(&mut stale, &format!("{waking}\nstate\n"));
        assert_eq!((&taken["rows"], &taken["paused"]), (&newer[0]["rows"], &json!(true)));
        assert!(taken["notice"].as_str().unwrap().contains("another window"));
        tell(&mut stale, FINISH);
        stale.wait_with_output().unwrap();
        assert_eq!((home.column("result"), home.best()), (json!(["won"]), json!(700)));
    }
}

#[test]
fn a_game_that_is_finished_in_both_counts_as_it_was_finished_first() {
    let (home, mut stale) = with_a_stale_copy();
    tell(&mut stale, "key x\nstate\n");
    home.play("minefield", FINISH);
    assert_eq!(tell(&mut stale, &(dig("0 6") + "state\n"))["status"], "won");
    stale.wait_with_output().unwrap();
    assert_eq!((home.column("result"), home.figure(MINEFIELD, "played")), (json!(["won"]), 1));
}

#[test]
fn a_game_that_another_copy_gives_up_is_saved_again_and_keeps_its_streak() {
    for giver_quits_first in [true, false] {
        let home = Home::new();
        let mut player = home.running(MINEFIELD.args);
        tell(&mut player, &MINEFIELD.win(900));
        tell(&mut player, &(MINEFIELD.start() + "wait 700\nfocus lost\nstate\n"));
        let mut giver = home.running(MINEFIELD.args);
        tell(&mut giver, "key x\nwait 50\nkey F2\nstate\n");
        for copy in if giver_quits_first { [giver, player] } else { [player, giver] } {
            copy.wait_with_output().unwrap();
        }
        assert_eq!(home.play("minefield", FINISH)[0]["status"], "won");
        assert_eq!(
            (home.column("result"), home.figure(MINEFIELD, "streak")),
            (json!(["won", "won"]), 2)
        );
    }
}

#[test]
fn a_screen_that_opens_finds_what_another_copy_has_saved() {
    let home = Home::new();
    let mut shelf = home.running("");
    tell(&mut shelf, "state\n");
    home.play("minefield", &(MINEFIELD.start() + "wait 700\n"));
    let opened = tell(&mut shelf, "key 1\nwait 900\nstate\n");
    assert_eq!((&opened["elapsed_ms"], &opened["paused"]), (&json!(700), &json!(true)));
    shelf.wait_with_output().unwrap();
}

#[test]
fn a_new_best_is_judged_against_the_other_copys_records() {
    let home = Home::new();
    let mut slower = home.running(MINEFIELD.args);
    tell(&mut slower, "state\n");
    home.play(MINEFIELD.args, &MINEFIELD.win(500));
    for (ms, is_best) in [(900, false), (400, true)] {
        let win = format!("key F2\n{}wait {ms}\n{}state\n", MINEFIELD.start(), dig("4 0"));
        let won = tell(&mut slower, &win);
        for said in ["verdict", "notice"] {
            assert_eq!(won[said].as_str().unwrap().contains("new best"), is_best, "{won}");
        }
    }
    slower.wait_with_output().unwrap();
}
