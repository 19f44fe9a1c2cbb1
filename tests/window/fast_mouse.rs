//! A fast player's mouse in MineField: no click is lost or misplaced, though the pointer never rests.
//!
//! There is no window manager here. Openbox holds up each press, and X then gives the events that
//! waited the pointer's latest place, to any program: a busy machine would misplace clicks by itself.

use serde_json::Value;

use crate::desktop::{Desktop, wait_until};
use crate::game::Game;

const COLS: i32 = 12;
const ROWS: i32 = 8;
/// In the window's pixels, at scale 1.
const FIELD_CORNER: (i32, i32) = (200, 202);
const SQUARE: i32 = 20;
const MIDDLE: i32 = SQUARE / 2;

type Square = (i32, i32);

fn squares() -> impl Iterator<Item = Square> {
    (0..ROWS).flat_map(|row| (0..COLS).map(move |col| (col, row)))
}

/// A chequerboard: nothing floods, and a click that strays by one square shows.
fn is_mine((col, row): Square) -> bool {
    (col + row) % 2 == 1
}

/// With the pointer on the field's corner.
fn start(desktop: &Desktop) -> Game<'_> {
    let mines = squares().filter(|&square| is_mine(square));
    let mines: Vec<_> = mines.map(|(col, row)| format!("{col},{row}")).collect();
    let args = format!("minefield --scale 1 --level {COLS}x{ROWS}/{}", mines.len());
    let mut game = Game::start(desktop, &args);
    game.script(&format!("deal {}", mines.join(" ")));
    game.point(FIELD_CORNER.0, FIELD_CORNER.1);
    game
}

/// Gestures for one run of xdotool. Motion is relative, as a mouse's is.
#[derive(Default)]
struct Hand {
    /// From the field's corner.
    at: (i32, i32),
    words: Vec<String>,
}

impl Hand {
    /// Moves to `inset` pixels right of and below a square's corner.
    fn to(&mut self, (col, row): Square, inset: i32) -> &mut Self {
        let goal = (col * SQUARE + inset, row * SQUARE + inset);
        let from = std::mem::replace(&mut self.at, goal);
        self.then(&format!("mousemove_relative -- {} {}", goal.0 - from.0, goal.1 - from.1))
    }

    fn then(&mut self, words: &str) -> &mut Self {
        self.words.push(words.to_owned());
        self
    }

    fn play(&self, desktop: &Desktop) {
        desktop.run(&format!("xdotool {}", self.words.join(" ")));
    }
}

fn face(state: &Value, (col, row): Square) -> char {
    state["rows"][row as usize].as_str().unwrap().chars().nth(col as usize).unwrap()
}

/// Digs or flags every square but the first, whose dig would win and flag the rest by itself.
/// Only the half of a click that decides is on its own square, and on an outermost pixel.
fn sweep(seconds_a_click: f32) {
    let desktop = Desktop::bare(800, 600);
    let mut game = start(&desktop);
    let pause = format!("sleep {}", seconds_a_click / 2.0);
    let mut hand = Hand::default();
    for (before, square) in squares().zip(squares().skip(1)) {
        let edge = if square.1 % 2 == 0 { 0 } else { SQUARE - 1 };
        if is_mine(square) {
            hand.to(square, edge).then("mousedown 3").to(before, MIDDLE);
            hand.then(&pause).then("mouseup 3").then(&pause);
        } else {
            hand.to(before, MIDDLE).then("mousedown 1").then(&pause);
            hand.to(square, edge).then("mouseup 1").to(before, MIDDLE).then(&pause);
        }
    }
    // Inputs keep their order, so once the first square has its `?` every click has been heard.
    hand.to((0, 0), MIDDLE).then("click 3 click 3").play(&desktop);
    let is_done = |state: &Value| face(state, (0, 0)) == '?' || state["status"] == "lost";
    let state = wait_until(|| game.state(), is_done);
    for square in squares().skip(1) {
        let shown = face(&state, square);
        let is_right = if is_mine(square) { shown == 'F' } else { shown.is_ascii_digit() };
        assert!(is_right, "{square:?} shows `{shown}` in {state}");
    }
}

#[test]
fn twenty_clicks_a_second_all_land() {
    // The rest of each click's 50 ms is xdotool's own time.
    sweep(0.04);
}

#[test]
fn clicks_with_no_time_between_them_all_land() {
    sweep(0.0);
}

#[test]
fn a_chord_straight_after_a_flag_keeps_the_flag() {
    let desktop = Desktop::bare(800, 600);
    let mut game = start(&desktop);
    let mut hand = Hand::default();
    hand.to((0, 0), MIDDLE).then("mousedown 1 mouseup 1");
    hand.to((1, 0), MIDDLE).then("mousedown 3 mouseup 3");
    hand.to((0, 1), MIDDLE).then("mousedown 3");
    hand.to((0, 0), MIDDLE).then("mousedown 1 mouseup 1 mouseup 3").play(&desktop);
    let state = wait_until(|| game.state(), |state| face(state, (1, 1)) != '#');
    let corner = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|square| face(&state, square));
    assert_eq!(corner, ['2', 'F', 'F', '4']);
}
