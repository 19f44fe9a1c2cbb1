//! A friend's board or `Play from here` never costs the player their own game.

use serde_json::json;

use super::unfinished::{EXPERT, LONG_GAME};
use super::*;

const BOARD: &str = "b=88&m=k4003001000aa&s=4,3";

fn start_guest(code: &str) -> String {
    format!("clipboard {code}\nkey Ctrl+v\n{}wait 1500\n", dig("4 3"))
}

#[test]
fn after_a_guest_the_players_own_game_comes_back_paused() {
    let home = Home::new();
    let friends = start_guest(BOARD) + &dig("0 0");
    let from_here = format!("{friends}key F5 Left g\n{}", dig("2 0"));
    home.play(EXPERT, LONG_GAME);
    for guest in [friends, from_here] {
        let states = home.play(EXPERT, &format!("key x\n{guest}state\nkey F2\nwait 900\nstate\n"));
        assert_eq!(states[0]["status"], "lost");
        assert_eq!(
            [&states[1]["elapsed_ms"], &states[1]["paused"]],
            [&json!(600_000), &json!(true)]
        );
    }
    assert_eq!(home.column("result"), json!(["lost", "lost", "lost"]));
}

#[test]
fn a_screen_keeps_one_guest_and_a_link_opens_its_own_board() {
    let home = Home::new();
    let boards =
        ["k4003001000aa", "k4003001000ac", "k4003001000ca"].map(|it| format!("b=88&m={it}&s=4,3"));
    home.play(
        EXPERT,
        &(LONG_GAME.to_owned() + &boards.each_ref().map(|it| start_guest(it)).concat().repeat(7)),
    );
    assert_eq!(home.names_in("saved/").len(), 2);
    let opened = |board: &str| home.elapsed_on_opening(&format!("minefield --board {board}"));
    assert_eq!([opened(&boards[0]), opened(&boards[2])], [0, 1500]);
    assert_eq!(home.elapsed_on_opening(EXPERT), 600_000);
}

#[test]
fn a_mancala_link_plays_the_copiers_game_whatever_the_readers_options() {
    let home = Home::new();
    let link = "https://example.org/#mancala&p=0%2C0%2C0%2C0%2C0%2C1%2C17/1,0,0,0,0,0,17&rule=no-empty-capture&level=easy&first=pc";
    home.play(
        "mancala --opponent off",
        &format!("clipboard {link}\nkey Ctrl+v\nsettle\nkey 6\nsettle\n"),
    );
    let game = &home.history()[0];
    assert_eq!(
        json!([game["level"], game["rule"], game["moves"]]),
        json!(["easy", "no-empty-capture", 2])
    );
}
