//! The operator's label for each game, and the warnings about one that cannot be shown whole.

use super::parts::buttons::Situation;
use super::parts::panel_frame::PanelFrame;
use crate::cabinet::contract::{Layer, PanelContent, View};
use crate::cabinet::display::Display;
use crate::cabinet::state::{CabinetEvent, Command, Commands, Role, Shared};
use crate::games::{back_end, new_play};
use crate::screens::ScreenId;
use crate::settings::Settings;
use crate::stored::{Game, Header};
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

/// Measures the panel as it is in the middle of this game, and says why the label has no place there.
fn misfit(label: &str, game: Game, words: &Words, shared: &Shared) -> Option<String> {
    let (size, screen) = (shared.display?.size, ScreenId::Game(game));
    let on = format!("on a display of {}x{}", size.w, size.h);
    let play = new_play(Header::blank(game), &shared.settings);
    let standing = play.standing(&shared.records, words);
    let arrangement =
        shared.arrange(screen, (screen.listing().build)(Some(play)).as_ref(), Role::Demo);
    let Some(place) = arrangement.panel else {
        return Some(format!("it is not shown, since there is no panel {on}"));
    };
    let (guide, has_way_out) = (Some(back_end(game).guide()), shared.offered.len() > 1);
    let buttons =
        Situation { guide, has_way_out, is_newcomer: true, ..Situation::default() }.buttons(shared);
    let (surface, blocks) = (&mut shared.surface(&arrangement, None), blocks(label));
    let room =
        PanelFrame::new(surface, place, Some(standing), &buttons, None).room_for_words(surface);
    let excess = TextFlow::fitted(&blocks, room, surface).height() - room.h;
    let lines = excess.max(0).unsigned_abs().div_ceil(Fonts::COMPACT.body.height().unsigned_abs());
    let unit = if lines == 1 { "line" } else { "lines" };
    (lines > 0).then(|| format!("it is {lines} {unit} too long for the panel {on}"))
}

fn warn(shared: &Shared, out: &mut Commands, fault: impl Fn(&str, Game, &Words) -> Option<String>) {
    let mut warnings = Vec::new();
    for words in shared.words.in_each_listed_language() {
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
