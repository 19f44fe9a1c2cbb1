//! The cabinet in words, for a screen reader, and the way back from those words to a press.
//!
//! It is made from the pass that lays out the cabinet's picture and from the screen's targets, so
//! whatever a layer draws is in it, under the names that a script's `point` takes.

mod controls;
mod text;

use serde::{Deserialize, Serialize};

use super::Cabinet;
use super::contract::{PanelContent, View};
use crate::games::{Marks, PlaceKind, Spoken, SpokenPlace};
use crate::input::{Button, Input, Key, Mouse, Stroke};
use crate::screens::Event;
use crate::stored::GameId;
use crate::widgets::marks::Mark;
use crate::widgets::{Block, Response, Spot, Target};
use crate::words::{Words, say};
use controls::Control;

#[derive(Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Mirror {
    language: String,
    title: String,
    is_shelf: bool,
    /// The board, unless something is in front of it.
    rows: Vec<Vec<Place>>,
    /// The keys that work on the board.
    help: String,
    /// On a field, the names of a square's eight neighbours, in reading order.
    ways: Vec<String>,
    text: Vec<String>,
    controls: Vec<Control>,
}

#[derive(Debug, PartialEq, Serialize)]
struct Place {
    target: Option<String>,
    name: String,
    kind: PlaceKind,
}

/// What a screen reader's user does with a target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Use {
    Point,
    Press,
    Flag,
}

/// Remembers what has been said, so that only news is.
#[derive(Default)]
pub struct Narrator {
    /// The game in front, and how many of its moves have been told.
    told: Option<(GameId, usize)>,
    /// What is said once, as it appears: a title, a notice, a result, whose turn it is.
    standing: Vec<String>,
}

impl Narrator {
    /// The cabinet as it is now, and what has happened since the last call.
    pub fn describe(&mut self, cabinet: &Cabinet) -> (Mirror, Vec<String>) {
        let (picture, view) = (cabinet.picture(), cabinet.view());
        let (content, mut surface, words) =
            (picture.content(&view), view.surface(None), view.words());
        surface.written = Some(Vec::new());
        picture.present(&mut surface, &content, &view);
        let mut written = surface.written.take().unwrap_or_default();
        let controls = controls::of(&surface, &mut written, &view);
        let mut text = text::paragraphs(written);

        let Spoken { rows, status, mut news } = self.game(&view);
        // A page of the menu begins with its title, and then says which of several it is.
        let title = if view.status.menu_open && !text.is_empty() {
            text.remove(0)
        } else {
            text.splice(..0, status.clone());
            view.listing().title.to_owned()
        };
        let last = if view.status.menu_open { text.first().cloned() } else { status };
        let standing = [title.clone()].into_iter().chain(posted(&content, &view)).chain(last);
        let old = std::mem::replace(&mut self.standing, standing.collect());
        for line in &self.standing {
            if !old.contains(line) && !news.contains(line) {
                news.push(line.clone());
            }
        }

        let (help, ways) = match view.guide().filter(|_| !rows.is_empty()) {
            Some(guide) if guide.has_flags => {
                (say!(words, "spoken-field-keys"), say!(words, "spoken-ways"))
            }
            Some(_) => (say!(words, "spoken-pit-keys"), String::new()),
            None => Default::default(),
        };
        let place = |place| Place::of(place, &content.marks, &view);
        let mirror = Mirror {
            language: words.language().to_string(),
            title,
            is_shelf: view.games.front().id().is_shelf() && !view.status.menu_open,
            rows: rows.into_iter().map(|row| row.into_iter().map(place).collect()).collect(),
            help,
            ways: ways.split_terminator(", ").map(str::to_owned).collect(),
            text,
            controls,
        };
        (mirror, news)
    }

    /// The game in front, as far as it shows. The moves that a game arrives with are no news.
    fn game(&mut self, view: &View) -> Spoken {
        let now = view.games.front().recording().map(|game| (game.header().id, game.length()));
        let told = std::mem::replace(&mut self.told, now);
        let Some((play, (id, length))) = view.play().zip(now) else { return Spoken::default() };
        let since = told.filter(|told| told.0 == id).map_or(length, |told| told.1);
        let mut spoken = play.spoken(since, view.words());
        if view.status.menu_open || !view.screen_spots().iter().any(|it| it.target.is_board()) {
            spoken.rows.clear();
        } else if view.status.paused {
            spoken.status = Some(say!(view.words(), "spoken-pause"));
        }
        spoken
    }
}

/// What the layers have posted that is worth reading out. A result's figures are not.
fn posted(content: &PanelContent, view: &View) -> Vec<String> {
    let PanelContent { notice, card, marks, .. } = content;
    let words = view.words();
    let result = card.blocks.iter().map_while(|block| match block {
        _ if !view.has_ended() || !view.is_players() => None,
        Block::Ribbon(text) | Block::Text(text, _) | Block::Small(text, _) => Some(text.clone()),
        _ => None,
    });
    let advice = marks.iter().find_map(|&(target, mark)| advised(target, mark, words));
    let unsaved = view.shared.is_unsaved.then(|| say!(words, "unsaved"));
    let rest = [card.summary.clone(), card.caption.clone(), notice.clone(), advice, unsaved];
    card.headline.clone().into_iter().chain(result).chain(rest.into_iter().flatten()).collect()
}

impl Place {
    /// A pause hides the board from a listener as it does from the eye.
    fn of(SpokenPlace { target, name, kind }: SpokenPlace, marks: &Marks, view: &View) -> Self {
        let marks = marks.iter().filter(|&&(marked, _)| Some(marked) == target);
        let names = marks.filter_map(|&(_, mark)| mark_name(mark, view.words()));
        let (name, kind) = match view.status.paused {
            true => (say!(view.words(), "paused"), PlaceKind::Other),
            false => (names.fold(name, |name, mark| format!("{name}, {mark}")), kind),
        };
        Self { target: target.map(|target| target.to_string()), name, kind }
    }
}

fn mark_name(mark: Mark, words: &Words) -> Option<String> {
    Some(match mark {
        Mark::Good => say!(words, "mark-good"),
        Mark::Mine => say!(words, "square-mine"),
        Mark::Guess => say!(words, "mark-guess"),
        Mark::Wrong => say!(words, "mark-wrong"),
        Mark::Pointed | Mark::Cited | Mark::Shared => say!(words, "mark-pointed"),
        Mark::Risk { percent, .. } => say!(words, "mark-risk", percent = percent),
        Mark::Lead { stones, .. } => say!(words, "mark-lead", stones = format!("{stones:+}")),
        Mark::Flagged | Mark::Fatal => return None,
    })
}

/// Where a square is that a hint's words only call ticked.
fn advised(target: Target, mark: Mark, words: &Words) -> Option<String> {
    let (Target::Square(square), Mark::Good | Mark::Guess) = (target, mark) else { return None };
    let (mark, row, column) = (mark_name(mark, words)?, square.row + 1, square.col + 1);
    Some(say!(words, "spoken-advice", mark = mark, row = row, column = column))
}

impl Cabinet {
    /// Acts on a target of a [`Mirror`]'s. One that has gone since is ignored.
    pub fn use_target(&mut self, name: &str, how: Use) {
        let status = self.status();
        let is_waiting = status.paused && !status.menu_open;
        if how != Use::Point && (is_waiting || status.switching.is_some()) {
            self.input(Input::KeyDown(Stroke::plain(Key::Other)));
            self.input(Input::KeyUp(Key::Other));
        }
        let buttons = controls::buttons(&self.picture().laid_out());
        let button = buttons.iter().rfind(|(target, _)| target == name);
        if let Some(Response::Act(action)) = button.map(|(_, hit)| hit.response) {
            return self.perform_one(action);
        }
        let spots = self.picture().screen_spots();
        let spot = spots.into_iter().find(|spot| spot.target.to_string() == name);
        // The press that ends a pause is no move, since the board was hidden.
        let is_open = |spot: &Spot| !(status.menu_open || is_waiting && spot.target.is_board());
        let Some(Spot { target, rect }) = spot.filter(is_open) else { return };
        self.reveal(rect);
        self.input(Input::Motion(rect.centre()));
        match (how, target) {
            (Use::Point, _) => {}
            (Use::Press, Target::Square(square)) if !self.view().tap_flags() => {
                self.deliver(Event::TouchDig(square))
            }
            (_, Target::Square(square)) => self.deliver(Event::TouchFlag(square)),
            _ => {
                self.forget_last_click();
                self.input(Input::Down(Button::Mouse(Mouse::Left)));
                self.input(Input::Up(Button::Mouse(Mouse::Left)));
            }
        }
    }
}
