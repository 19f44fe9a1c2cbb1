//! `About this exhibit`: the operator's picture and text, and the credits.

use super::content::Chapter;
use crate::cabinet::contract::View;
use crate::cabinet::layers::parts::label;
use crate::widgets::{Block, page};
use crate::words::say;

pub fn chapters(view: &View) -> Vec<Chapter> {
    let shared = view.shared;
    let picture = Vec::from_iter(shared.picture.clone().map(Block::Picture));
    // The panel may have had no room for the game's own label.
    let [about, game] =
        ["about", view.games.front().id().name()].map(|it| label::blocks(&shared.label(it)));
    let parts = Vec::from_iter([picture, about, game].into_iter().filter(|part| !part.is_empty()));
    let pages = [parts.join(&Block::Gap), page(&say!(view.words(), "credits"), "")];
    let chapter = |blocks| Chapter {
        title: say!(view.words(), "about-this-exhibit"),
        items: Vec::new(),
        blocks,
    };
    pages.into_iter().filter(|blocks| !blocks.is_empty()).map(chapter).collect()
}
