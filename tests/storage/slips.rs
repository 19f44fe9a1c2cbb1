//! `Take back` after a new game, and after a mine.

use serde_json::json;

use super::*;

#[test]
fn a_new_game_is_taken_back_at_no_cost() {
    for (screen, new_game) in [(MINEFIELD, "F2 F2"), (HANDHELD, "r")] {
        let home = Home::new();
        let slip =
            format!("wait 700\nkey {new_game}\nwait 5000\nstate\npoint Take back\nclick left\n");
        let script =
            format!("display 1366 768\n{}{}{slip}{}", screen.win(900), screen.start(), dig("4 0"));
        let states = home.play(screen.args, &script);
        assert!(states[1]["notice"].as_str().unwrap().contains("Take back"), "{}", states[1]);
        assert_eq!([home.figure(screen, "streak"), home.figure(screen, "best_ms")], [2, 700]);
        assert_eq!(home.column("result"), json!(["won", "won"]));
    }
}

#[test]
fn a_game_is_abandoned_at_the_next_ones_first_move_on_leaving_and_on_quitting() {
    let leave = "display 1366 768\npoint Games\nclick left\n";
    for next in [MINEFIELD.start(), leave.to_owned(), String::new()] {
        let home = Home::new();
        let mut game = home.running(MINEFIELD.args);
        tell(&mut game, &(MINEFIELD.start() + "key F2\nwait 9000\nkey F1 F1\nstate\n"));
        assert_eq!((home.history().len(), home.names_in("saved/").len()), (0, 1));
        tell(&mut game, &format!("{next}state\n"));
        assert_eq!(home.history().len(), usize::from(!next.is_empty()));
        game.wait_with_output().unwrap();
        assert_eq!(home.column("result"), json!(["abandoned"]));
    }
}

#[test]
fn the_computers_opening_does_not_abandon_the_game_before() {
    let script = "settle\nkey 1\nsettle\nstate\nkey F2\nsettle\nkey Ctrl+z\nsettle\nstate\n";
    let states = Home::new().play("mancala --pc-first --seed 1", script);
    assert_eq!(states[0]["position"], states[1]["position"]);
}

#[test]
fn a_loss_that_is_taken_back_counts_once_and_what_follows_is_practice() {
    for loss in [dig("0 6"), "point SHOW\nclick left\n".to_owned()] {
        let home = Home::new();
        let script = format!("{}state\n{loss}wait 900\nkey Ctrl+z\nstate\n", MINEFIELD.start());
        let states = home.play(MINEFIELD.args, &script);
        assert_eq!(states[0]["rows"], states[1]["rows"]);
        home.play(MINEFIELD.args, unfinished::FINISH);
        assert_eq!([home.figure(MINEFIELD, "played"), home.figure(MINEFIELD, "won")], [1, 0]);
        assert_eq!(
            (home.column("result"), home.column("practice")),
            (json!(["lost", "won"]), json!([false, true]))
        );
    }
}
