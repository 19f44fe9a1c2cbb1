//! What the cabinet does about each command, and about an action that no layer has taken.

use super::display::Zoom;
use super::input::Flow;
use super::state::{CabinetEvent, Command, Commands, GameCommand, Role};
use super::{Cabinet, Effect, Output, StoreRequest};
use crate::action::Action;
use crate::kiosk::KioskNews;
use crate::settings::{Filter, LanguageChoice, PanelMode, Setting, Settings};
use crate::words::say;

impl Cabinet {
    pub(super) fn obey(&mut self, command: Command, out: &mut Commands) {
        match command {
            Command::Act(action) => {
                if self.ask(out, |layer, view, out| layer.act(action, view, out)) == Flow::Pass {
                    self.act(action, out);
                }
            }
            Command::Notify(event) => {
                self.ask(out, |layer, view, out| {
                    layer.observe(&event, view, out);
                    Flow::Pass
                });
            }
            Command::Games(command) => {
                let status = self.status();
                self.games.obey(command, &self.shared, status, out);
            }
            Command::Deliver(event) => self.deliver(event),
            Command::Change(setting) => self.change(setting, out),
            Command::Keep(setting) => {
                self.shared.settings.set(setting.clone());
                out.push(CabinetEvent::Kept(setting.clone()));
                out.push(Effect::Store(StoreRequest::Change(setting)));
            }
            Command::ResetSettings(settings) => {
                self.shared.settings = *settings;
                self.shared.words = self.shared.words.first_language();
            }
            Command::CancelPresses => {
                self.games.cancel_presses();
                if let Some(key) = std::mem::take(&mut self.shared.press).key() {
                    self.release_body_key(key);
                }
                out.push(CabinetEvent::PressesCancelled);
            }
            Command::Interrupt => {
                self.shared.controls.stop_repeating();
                out.push(Command::CancelPresses);
                out.push(Output::Silence);
            }
            Command::Sound(sound) => {
                let Settings { sound: is_on, volume, attract_sound, .. } = self.shared.settings;
                let is_wanted = is_on && (attract_sound || self.games.front().role() != Role::Demo);
                out.extend((is_wanted && volume.get() > 0).then_some(Output::Play(sound, volume)));
            }
            Command::Count(result) => _ = self.shared.records.add(result),
            Command::Effect(effect) => {
                if let Effect::Store(StoreRequest::Kiosk {
                    news: KioskNews::HighScore(high_score),
                    ..
                }) = &effect
                {
                    self.shared.scores.enter(high_score.clone());
                }
                self.effects.push(effect);
            }
        }
    }

    /// What an action does when no layer has taken it.
    fn act(&mut self, action: Action, out: &mut Commands) {
        match action {
            Action::NewGame => out.push(GameCommand::NewGame),
            Action::TakeBack => out.push(GameCommand::TakeBack),
            Action::Games => out.push(GameCommand::ToShelf),
            Action::TapFlags(flags) => out.push(GameCommand::TapFlags(flags)),
            Action::ZoomIn => self.zoom(Zoom::In, None),
            Action::ZoomOut => self.zoom(Zoom::Out, None),
            Action::SwitchOff => out.push(GameCommand::ShowShelf),
            Action::FocusPanel => self.focus_panel(),
            Action::Quit => out.push(Output::Quit),
            Action::OpenReplay => out.push(Output::ChooseReplay),
            Action::Fullscreen => {
                out.push(Command::Change(Setting::Fullscreen(!self.shared.settings.fullscreen)));
            }
            Action::Panel => {
                let shows = self.view().has_panel() || self.view().has_bar();
                let mode = if shows { PanelMode::Off } else { PanelMode::On };
                out.push(Command::Change(Setting::Panel(mode)));
            }
            Action::Tube => {
                let is_sharp = self.shared.settings.filter == Filter::None;
                let filter = if is_sharp { Filter::Period } else { Filter::None };
                out.push(Command::Change(Setting::Filter(filter)));
            }
            Action::Screenshot => {
                let (name, image) = (self.games.front().id().name(), self.picture().shot());
                out.push(Effect::Store(StoreRequest::Screenshot { name, image }));
            }
            Action::ChooseLanguage(place) => self.choose_language(place, out),
            // The rest mean something only to a layer.
            _ => {}
        }
    }

    fn choose_language(&mut self, place: usize, out: &mut Commands) {
        let Some(words) = self.shared.words.in_each_language().nth(place) else { return };
        out.push(CabinetEvent::ClearNotice);
        out.extend(Command::report(words.mistakes().to_vec()));
        if !self.shared.kiosk {
            let choice = LanguageChoice::Tag(words.language().clone());
            out.push(Command::Change(Setting::Language(choice)));
        }
        self.shared.words = words;
    }

    fn change(&mut self, setting: Setting, out: &mut Commands) {
        if self.shared.forbids(&setting) {
            return out.reply(say!(self.shared.words, "fixed-option"));
        }
        match setting {
            Setting::Sound(false) => out.push(Output::Silence),
            Setting::Touch(_) => out.push(Command::CancelPresses),
            _ => {}
        }
        self.shared.settings.set(setting.clone());
        if !self.shared.kiosk {
            out.push(Effect::Store(StoreRequest::Change(setting)));
        }
    }
}
