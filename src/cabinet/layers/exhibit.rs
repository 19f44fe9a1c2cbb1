//! The operator's label for each game, and the warnings about one that cannot be shown whole.

use super::panel::{self, Panel};
use crate::action::Action;
use crate::cabinet::contract::{Card, Layer, PanelContent, View};
use crate::cabinet::display::Display;
use crate::cabinet::state::{CabinetEvent, Command, Commands, GameCommand, Role, Shared};
use crate::cabinet::{Cabinet, Launch};
use crate::screens::ScreenId;
use crate::settings::Settings;
use crate::stored::Game;
use crate::time::Ticks;
use crate::widgets::{Block, Fonts, LAMP, SOFT, TextFlow};
use crate::words::{Words, missing_letters};

/// A window may have another size for a moment before it fills the display.
const SETTLING: Ticks = Ticks::from_seconds(1);

#[derive(Default)]
pub struct Exhibit {
    display: Option<Display>,
    /// When the labels are to be tried on it.
    trial: Option<Ticks>,
}

/// A language's file may have its own, in place of the one in the settings.
fn text(game: Game, words: &Words, settings: &Settings) -> String {
    words.find(&format!("label-{game}"), &[]).unwrap_or_else(|| settings.label(game).to_owned())
}

/// The first of several lines is a heading.
fn blocks(text: &str) -> Vec<Block> {
    let block = |(place, line): (usize, &str)| match place {
        _ if line.is_empty() => Block::Gap,
        0 if text.contains('\n') => Block::Heading(line.to_owned(), LAMP),
        _ => Block::Text(line.to_owned(), SOFT),
    };
    text.lines().enumerate().map(block).collect()
}

/// Stands for a game under way, whose panel has the usual buttons and nothing to say.
struct MidGame;

impl Layer for MidGame {
    fn post(&self, content: &mut PanelContent, view: &View) {
        let mut buttons = panel::buttons(view);
        buttons.iter_mut().for_each(|group| group.retain(|it| it.action != Action::Lesson));
        content.card =
            Card { blocks: vec![Block::Gap], buttons, is_modal: true, ..Card::default() };
    }
}

/// Lays out the game's real panel, in a cabinet of its own, and says why the label has no place there.
fn misfit(label: &str, game: Game, words: &Words, shared: &Shared) -> Option<String> {
    let (settings, display) = (shared.settings.clone(), shared.display?);
    // On a kiosk that keeps to one game, the panel has a button less.
    let home = if shared.offered.len() > 1 { ScreenId::Shelf } else { ScreenId::Game(game) };
    let mut trial = Cabinet::new(Launch { settings, kiosk: true, ..Launch::plain(home) });
    trial.shared.words = words.clone();
    trial.layers = vec![Box::new(Panel), Box::new(MidGame)];
    trial.perform_one(GameCommand::Open(ScreenId::Game(game)));
    trial.set_display(display);
    let on = format!("on a display of {}x{}", display.size.w, display.size.h);
    if !trial.view().has_panel() {
        return Some(format!("it is not shown, since there is no panel {on}"));
    }
    let (surface, blocks) = (trial.picture().laid_out(), blocks(label));
    let excess =
        TextFlow::fitted(&blocks, surface.label_room, &surface).height() - surface.label_room.h;
    let lines = excess.max(0).unsigned_abs().div_ceil(Fonts::COMPACT.body.height().unsigned_abs());
    let unit = if lines == 1 { "line" } else { "lines" };
    (lines > 0).then(|| format!("it is {lines} {unit} too long for the panel {on}"))
}

fn warn(shared: &Shared, out: &mut Commands, fault: impl Fn(&str, Game, &Words) -> Option<String>) {
    let mut warnings = Vec::new();
    for words in shared.words.in_each_language() {
        for &game in &shared.offered {
            let label = text(game, &words, &shared.settings);
            let place = match label == shared.settings.label(game) {
                _ if label.is_empty() => continue,
                true => format!("settings.toml, [labels] {game}"),
                false => format!("words/{}.ftl, label-{game}", words.language()),
            };
            warnings.extend(fault(&label, game, &words).map(|cause| format!("{place}: {cause}.")));
        }
    }
    out.extend(Command::warn(warnings));
}

impl Exhibit {
    /// What can be said before there is a display. A language's file is proofread as a whole.
    fn check_letters(shared: &Shared, out: &mut Commands) {
        let is_setting = |label: &str, game| label == shared.settings.label(game);
        warn(shared, out, |label, game, _| {
            missing_letters(label).filter(|_| is_setting(label, game))
        });
    }

    fn check_room(shared: &Shared, out: &mut Commands) {
        warn(shared, out, |label, game, words| misfit(label, game, words, shared));
    }
}

impl Layer for Exhibit {
    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        let is_untried = self.trial.is_some() || self.display != view.shared.display;
        match event {
            CabinetEvent::Started => Self::check_letters(view.shared, out),
            CabinetEvent::Closing if is_untried => Self::check_room(view.shared, out),
            _ => {}
        }
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        if self.display == view.shared.display { self.trial } else { Some(view.now()) }
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        if self.display != view.shared.display {
            *self = Self { display: view.shared.display, trial: Some(view.now() + SETTLING) };
        }
        if self.trial.take_if(|at| view.now() >= *at).is_some() {
            Self::check_room(view.shared, out);
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let has_label = matches!(view.role(), Role::Player | Role::Demo) && !view.has_ended();
        if let Some(play) = view.play().filter(|_| has_label && view.has_panel()) {
            content.label = blocks(&text(play.header().game, view.words(), &view.shared.settings));
        }
    }
}
