//! What a script can point at, by name, and where that is.

use serde_json::{Map, Value, json};

use crate::cabinet::Cabinet;
use crate::gfx::Rect;
use crate::input::Input;
use crate::render::Projection;
use crate::runner::Runner;
use crate::widgets::{Spot, Target};

/// Moves the pointer to the middle of a target. The cabinet's own come first, as they are in front.
pub fn point(runner: &mut Runner, name: &str) -> Result<(), String> {
    let picture = runner.cabinet().picture();
    let (controls, spots) = (picture.places().controls, picture.screen_spots());
    if let Some(Spot { rect, .. }) = find(&controls, name) {
        runner.input(Input::Point(rect.centre()));
    } else if let Some(Spot { rect, .. }) = find(&spots, name) {
        runner.with(|cabinet| cabinet.reveal(rect));
        runner.input(Input::Motion(rect.centre()));
    } else {
        let known = list(&[controls, spots].concat());
        return Err(format!("there is no target `{name}` here; there are: {known}"));
    }
    Ok(())
}

/// What `layout` prints. A target that a closeup leaves out has no place.
pub fn layout(cabinet: &Cabinet) -> Value {
    let (picture, upright) = (cabinet.picture(), Projection::of(cabinet).upright);
    let (places, arrangement) = (picture.places(), picture.arrangement());
    let numbers = |rect| {
        let Rect { x, y, w, h } = upright.place(rect);
        json!([x, y, w, h])
    };
    let shown = picture.screen_spots().into_iter().map(|spot| {
        Spot::new(spot.target, arrangement.on_display(spot.rect.overlap(arrangement.view)))
    });
    let mut targets = Map::new();
    for Spot { target, rect } in places.controls.into_iter().chain(shown) {
        if !rect.is_empty() && !matches!(target, Target::Cover | Target::Backdrop) {
            targets.entry(target.to_string()).or_insert_with(|| numbers(rect));
        }
    }
    let (panel, notice) = (places.panel.map(numbers), places.notice.map(numbers));
    json!({"game": numbers(places.game), "panel": panel, "notice": notice, "targets": targets})
}

/// A label is found as it is written, or without a colon or dots at its end.
fn find(spots: &[Spot], name: &str) -> Option<Spot> {
    let bare = |text: &str| text.trim_end_matches([':', '.']).to_lowercase();
    spots
        .iter()
        .copied()
        .find(|spot| !name.is_empty() && bare(&spot.target.to_string()) == bare(name))
}

fn list(spots: &[Spot]) -> String {
    let targets = || spots.iter().map(|spot| spot.target);
    let mut names: Vec<String> = targets()
        .filter(|target| matches!(target, Target::Label(_)))
        .map(|label| label.to_string())
        .collect();
    let corner = targets().filter_map(|target| match target {
        Target::Square(square) => Some((square.col, square.row)),
        _ => None,
    });
    names.extend(corner.max().map(|(col, row)| format!("cell 0 0 to cell {col} {row}")));
    if targets().any(|target| matches!(target, Target::Pit(..))) {
        names.push("pit bottom 1 to 6, pit top 1 to 6".to_owned());
    }
    if names.is_empty() { "none".to_owned() } else { names.join(", ") }
}
