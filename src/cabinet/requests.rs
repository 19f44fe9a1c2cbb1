//! The cabinet's decisions: what screens ask for, and what their plays report.

use super::focus::Focus;
use super::stage::Stage;
use super::{Cabinet, Effect, Mode};
use crate::play::{News, Play, Setting};
use crate::screens::{Request, ScreenId};

pub(super) const NO_EXIT: &str =
    "This machine stays on for the next player, so the way out is switched off. Play on!";
const NO_FIELD: &str =
    "No field that needs no guess was found at this density. This one has an opening.";

impl Cabinet {
    pub(super) fn grant(&mut self, request: Request) {
        match request {
            Request::Open(id) => self.open(id),
            Request::Leave => self.leave(),
            Request::Change(setting) => self.change(setting),
            Request::NewGame => self.new_game(),
            Request::Deactivate if self.lent.kiosk => {}
            Request::Deactivate => {
                self.lose_focus();
                self.backdrop_chosen = true;
            }
            Request::OpenOverlay => self.toggle_overlay(),
        }
    }

    /// Shows another screen, as it was left, as it was saved, or new.
    pub(super) fn open(&mut self, id: ScreenId) {
        if !self.may_open(id) {
            return self.tell(NO_EXIT);
        }
        if id == self.stage.id {
            return;
        }
        self.save();
        let stage = match self.waiting.iter().position(|stage| stage.id == id) {
            Some(place) => self.waiting.swap_remove(place),
            None => {
                let stage = Stage::open(id, &mut self.source, &self.lent.settings);
                self.lent.focus = Focus::on_opening(&stage);
                stage
            }
        };
        let left = self.show(stage);
        self.waiting.push(left);
    }

    /// Puts a stage in front, and gives back the one that was there.
    pub(super) fn show(&mut self, stage: Stage) -> Stage {
        self.interrupt();
        self.overlay = None;
        self.clear_remarks();
        if let Some(kiosk) = &mut self.kiosk
            && stage.screen.format() != self.stage.screen.format()
        {
            kiosk.forget_pointer();
        }
        std::mem::replace(&mut self.stage, stage)
    }

    /// A kiosk keeps to the machine that was named, and to the games that its operator offers.
    pub(super) fn may_open(&self, id: ScreenId) -> bool {
        match id {
            _ if !self.lent.kiosk => true,
            ScreenId::Game(game) => self.lent.offered.contains(&game),
            ScreenId::Shelf => self.home == ScreenId::Shelf,
            ScreenId::DeviceShelf => {
                self.home.is_shelf()
                    && self.lent.offered.iter().any(|&game| ScreenId::Game(game).is_handheld())
            }
        }
    }

    fn leave(&mut self) {
        let named = self.stage.id == self.home
            || (self.stage.id == ScreenId::DeviceShelf && self.home.is_handheld());
        if named || self.stage.id == ScreenId::Shelf {
            self.quit()
        } else {
            self.open(ScreenId::Shelf)
        }
    }

    pub(super) fn quit(&mut self) {
        if self.lent.kiosk { self.tell(NO_EXIT) } else { self.effects.push(Effect::Quit) }
    }

    pub(super) fn change(&mut self, setting: Setting) {
        match setting {
            Setting::Sound(false) => self.effects.push(Effect::Silence),
            Setting::Touch(_) => self.forget_presses(),
            _ => {}
        }
        self.lent.settings.set(setting.clone());
        if !self.lent.kiosk {
            self.effects.push(Effect::Change(setting));
        }
    }

    pub(super) fn new_game(&mut self) {
        let (Some(game), Mode::Player) = (self.stage.game(), &self.mode) else { return };
        self.overlay = None;
        self.restart();
        self.effects.push(Effect::Silence);
        if std::mem::take(&mut self.stage.is_saved) {
            self.effects.push(Effect::Save(game, None));
        }
    }

    /// Replaces the play by a new one.
    pub(super) fn restart(&mut self) {
        if let Some(game) = self.stage.game() {
            self.forget_presses();
            self.clear_remarks();
            let play = self.source.new_play(game, &self.lent.settings);
            self.stage.replace_play(play);
        }
    }

    /// Saves the player's game if it is unfinished. A kiosk saves records and nothing else.
    pub(super) fn save(&mut self) {
        let (Some(game), Some(play)) = (self.stage.game(), self.stage.screen.play()) else {
            return;
        };
        let recording = play.recording(self.stage.now);
        if self.lent.kiosk || !matches!(self.mode, Mode::Player) || play.is_over() {
            return;
        }
        let worth_saving = recording.length() > 0;
        if std::mem::replace(&mut self.stage.is_saved, worth_saving) || worth_saving {
            self.effects.push(Effect::Save(game, worth_saving.then_some(recording)));
        }
    }

    pub(super) fn hear_news(&mut self) {
        for news in self.stage.screen.play_mut().map(|play| play.take_news()).unwrap_or_default() {
            match news {
                News::Moved => {
                    self.aid = None;
                    self.verdict = None;
                }
                News::Ended if matches!(self.mode, Mode::Player) => self.finish(),
                News::Ended => {}
                News::DealFellBack => self.tell(NO_FIELD),
                News::Sound(cue) if self.is_audible() => {
                    self.effects.push(Effect::Tune(cue.tune()))
                }
                News::Sound(_) => {}
            }
        }
    }

    fn is_audible(&self) -> bool {
        let settings = &self.lent.settings;
        settings.sound
            && settings.volume.get() > 0
            && (settings.attract_sound || !self.is_attracting())
    }

    fn finish(&mut self) {
        let Some(play) = self.stage.screen.play() else { return };
        let (result, recording) = (play.result(), play.recording(self.stage.now));
        let is_best = result.is_some_and(|result| self.lent.records.add(result));
        if let Some(Play::Mines(play)) = self.stage.screen.play_mut().filter(|_| is_best) {
            play.note_best();
        }
        self.effects.push(Effect::Finished {
            result,
            replay: (!self.lent.kiosk).then(|| recording.clone()),
        });
        if std::mem::take(&mut self.stage.is_saved) {
            self.effects.push(Effect::Save(recording.game(), None));
        }
        self.judge(&recording);
        self.last_game = Some(recording);
    }
}
