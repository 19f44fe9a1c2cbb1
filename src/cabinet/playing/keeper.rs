//! Decides which game a screen has, and sees to it that none is lost.
//!
//! Starting a game never ends another. The game that leaves the screen is saved, and comes back when
//! its level does. Only `New game` at the same level gives it up, and that can be taken back until
//! the player moves in the next game or leaves the screen.

use super::autosave::Autosave;
use super::dealer::Dealer;
use super::stage::{Origin, Stage};
use crate::cabinet::state::{CabinetEvent, Command, Commands, Effect, Role, Shared, StoreRequest};
use crate::games::{GuestGame, Play, back_end, new_setup, restore};
use crate::screens::ScreenId;
use crate::settings::{Setting, Settings};
use crate::stored::{Game, GameId, Recording};
use crate::time::Ticks;
use crate::words::say;

/// What a command line or an address asks of the game that it names.
pub struct GameRequest {
    pub game: Game,
    /// A saved game has to match these.
    pub flags: Vec<Setting>,
    pub guest: Option<GuestGame>,
    /// The player's mistakes come first, as puzzles.
    pub practises: bool,
}

pub struct Keeper {
    dealer: Dealer,
    /// It holds until its screen is opened.
    request: Option<GameRequest>,
    /// The unfinished games, with the one played last at the end. A kiosk has them only here.
    saved: Vec<Recording>,
    /// The game that `New game` has replaced, for as long as it can be taken back.
    given_up: Option<(Recording, Origin)>,
    is_kiosk: bool,
}

/// A game on its way to a screen.
struct Arrival {
    play: Box<dyn Play>,
    is_saved: bool,
}

impl Arrival {
    fn new(play: Box<dyn Play>) -> Self {
        Self { play, is_saved: false }
    }

    fn of(saved: &Recording, now: Ticks) -> Option<Self> {
        let mut saved = saved.clone();
        saved.header_mut().given_up = false;
        let play = restore(&saved, now).ok()?;
        Some(Self { is_saved: !play.is_over(), play })
    }

    fn autosave(&self) -> Autosave {
        if self.is_saved { Autosave::of_saved_game() } else { Autosave::default() }
    }

    /// Puts it on the screen, and says whether it is a saved game.
    fn enter(self, stage: &mut Stage, origin: Origin, out: &mut Commands) -> bool {
        (stage.autosave, stage.origin) = (self.autosave(), Some(origin));
        stage.replace_play(self.play);
        out.push(Command::CancelPresses);
        out.push(CabinetEvent::NewPlay);
        self.is_saved
    }
}

impl Keeper {
    pub fn new(
        dealer: Dealer,
        request: Option<GameRequest>,
        saved: Vec<Recording>,
        is_kiosk: bool,
    ) -> Self {
        Self { dealer, request, saved, given_up: None, is_kiosk }
    }

    /// A screen with the guest that was asked for, or else the game that it played last of those
    /// that the flags allow, or else a new game.
    pub fn open(&mut self, id: ScreenId, role: Role, settings: &Settings) -> Stage {
        let ScreenId::Game(game) = id else { return Stage::new(id, role, None) };
        let request = self.request.take_if(|request| request.game == game);
        let (flags, guest) = request.map(|it| (it.flags, it.guest)).unwrap_or_default();
        let chosen_level = new_setup(game, settings);
        let is_allowed = |saved: &Recording| {
            saved.game() == game
                && flags.iter().all(|it| back_end(game).agrees_on(it, saved.setup(), chosen_level))
        };
        let own = self.latest(|saved| is_allowed(saved) && !saved.header().guest);
        let own_level = own.map_or(chosen_level, Recording::setup);
        let arrival = match guest {
            Some(start) => self.guest(game, &start, settings, Ticks::ZERO),
            None => self.saved_or_new(game, is_allowed, settings, Ticks::ZERO),
        };
        let origin = Some(Origin { own_level, chosen_level, is_passing: false });
        let (autosave, mut stage) = (arrival.autosave(), Stage::new(id, role, Some(arrival.play)));
        (stage.origin, stage.autosave) = (origin, autosave);
        stage
    }

    fn latest(&self, is_wanted: impl Fn(&Recording) -> bool) -> Option<&Recording> {
        let given_up = self.given_up.as_ref().map(|(game, _)| game.header().id);
        let mut saved = self.saved.iter().filter(|saved| Some(saved.header().id) != given_up);
        saved.rfind(|saved| self.dealer.allows(saved) && is_wanted(saved))
    }

    fn saved_or_new(
        &mut self,
        game: Game,
        is_wanted: impl Fn(&Recording) -> bool,
        settings: &Settings,
        now: Ticks,
    ) -> Arrival {
        let saved = self.latest(is_wanted).and_then(|saved| Arrival::of(saved, now));
        saved.unwrap_or_else(|| Arrival::new(self.dealer.own_game(game, settings)))
    }

    /// A guest that is unfinished on this very board goes on, since starting again would replace it.
    fn guest(&mut self, game: Game, start: &GuestGame, settings: &Settings, now: Ticks) -> Arrival {
        let play = self.dealer.guest(game, start, settings, now);
        let new = play.recording(now);
        let is_same = |saved: &Recording| {
            saved.game() == game
                && saved.header().guest
                && new.length() == 0
                && saved.has_start_of(&new)
        };
        self.latest(is_same).and_then(|saved| Arrival::of(saved, now)).unwrap_or(Arrival::new(play))
    }

    /// Puts a guest on the screen, and says whether it is a saved one.
    pub fn admit(
        &mut self,
        stage: &mut Stage,
        start: &GuestGame,
        shared: &Shared,
        out: &mut Commands,
    ) -> bool {
        let (ScreenId::Game(game), Some(origin)) = (stage.id(), stage.origin) else { return false };
        self.put_away(stage, out);
        let chosen_level = new_setup(game, &shared.settings);
        let origin = Origin { chosen_level, is_passing: false, ..origin };
        self.guest(game, start, &shared.settings, stage.now).enter(stage, origin, out)
    }

    /// `New game`. After a guest or a change of level, the player's own game there comes back.
    pub fn new_game(&mut self, stage: &mut Stage, shared: &Shared, out: &mut Commands) {
        let (Some(old), Some(origin)) = (stage.recording(), stage.origin) else { return };
        let (game, is_guest) = (old.game(), old.header().guest);
        let chosen_level = new_setup(game, &shared.settings);
        let keeps_level =
            chosen_level == if is_guest { origin.chosen_level } else { origin.own_level };
        let level = if keeps_level { origin.own_level } else { chosen_level };
        let is_at_stake = stage.autosave.has_progress()
            && stage.screen.play().is_some_and(|play| play.has_moved());
        let gives_up = keeps_level && is_at_stake;
        if gives_up {
            self.give_up(old, origin, out);
        } else {
            self.put_away(stage, out);
        }
        let comes_back = |saved: &Recording| {
            (is_guest || !keeps_level) && !saved.header().guest && saved.setup() == level
        };
        let arrival = self.saved_or_new(game, comes_back, &shared.settings, stage.now);
        let own_level = if arrival.is_saved { level } else { chosen_level };
        let origin = Origin { own_level, chosen_level, is_passing: !keeps_level };
        let came_back = arrival.enter(stage, origin, out);
        if came_back && keeps_level {
            out.push(CabinetEvent::Opened { saved: true });
        }
        if gives_up {
            out.push(CabinetEvent::GivenUp);
        } else if came_back {
            out.reply(say!(shared.words, "came-back"));
        }
    }

    /// Lets changed options take effect at once, in a game that the player has not touched.
    pub fn apply_options(&mut self, stage: &mut Stage, shared: &Shared, out: &mut Commands) {
        let (Some(game), Some(origin)) = (stage.recording(), stage.origin) else { return };
        let is_changed = new_setup(game.game(), &shared.settings) != origin.chosen_level;
        if game.header().guest {
            let start = back_end(game.game()).under_options(&game, &shared.settings);
            let start = start.filter(|_| is_changed && game.length() == 0);
            let start = start.map(|it| GuestGame { takes_options: true, ..GuestGame::exactly(it) });
            start.into_iter().for_each(|start| _ = self.admit(stage, &start, shared, out));
        } else if game.length() == 0 || (is_changed && origin.is_passing) {
            self.new_game(stage, shared, out);
        }
    }

    fn give_up(&mut self, mut game: Recording, origin: Origin, out: &mut Commands) {
        self.abandon(out);
        game.header_mut().given_up = true;
        self.save(game.clone(), out);
        self.given_up = Some((game, origin));
    }

    pub fn has_given_up(&self) -> bool {
        self.given_up.is_some()
    }

    /// Brings back the game that was given up, if there is one.
    pub fn take_back_new_game(&mut self, stage: &mut Stage, out: &mut Commands) -> Option<()> {
        let (game, origin) = self.given_up.take()?;
        self.put_away(stage, out);
        Arrival::of(&game, stage.now)?.enter(stage, origin, out);
        Some(())
    }

    /// Undoes a move. A game that had ended stays counted as it ended, so what follows is another
    /// game, for practice.
    pub fn take_back_move(&mut self, stage: &mut Stage) -> Option<()> {
        let was_over = stage.screen.play().filter(|play| play.progress().can_take_back)?.is_over();
        stage.screen.play_mut()?.take_back(stage.now);
        if was_over {
            let id = self.dealer.next_id();
            stage.edit_header(|header| (header.id, header.practice) = (id, true));
        }
        stage.screen.restart();
        Some(())
    }

    /// Ends the game that was given up, if there is one.
    pub fn abandon(&mut self, out: &mut Commands) {
        if let Some((game, _)) = self.given_up.take() {
            self.count(&game, out);
            self.tell_store(StoreRequest::Abandon(game.header().id), out);
        }
    }

    /// Ends every game of a kiosk's visitor who has gone.
    pub fn abandon_all(&mut self, out: &mut Commands) {
        self.given_up = None;
        std::mem::take(&mut self.saved).iter().for_each(|game| self.count(game, out));
    }

    /// The game on the screen has just ended.
    pub fn finish(&mut self, stage: &mut Stage, shared: &Shared, out: &mut Commands) {
        let Some(game) = stage.recording() else { return };
        stage.screen.play_mut().into_iter().for_each(|play| play.compare_with(&shared.records));
        stage.autosave = Autosave::default();
        self.count(&game, out);
        self.tell_store(StoreRequest::Save(game), out);
    }

    fn count(&mut self, game: &Recording, out: &mut Commands) {
        let id = game.header().id;
        self.saved.retain(|saved| saved.header().id != id);
        if let Some(result) = game.replayed().and_then(|play| play.result()) {
            out.push(Command::Count(result));
            out.extend(self.is_kiosk.then_some(Effect::Store(StoreRequest::Count(id, result))));
        }
    }

    /// Saves the game on the screen, if that is due.
    pub fn autosave(&mut self, stage: &mut Stage, is_paused: bool, now: Ticks, out: &mut Commands) {
        let is_due = if is_paused { stage.autosave.pause() } else { stage.autosave.run(now) };
        if let Some(mut game) = is_due.then(|| stage.recording()).flatten() {
            game.header_mut().untimed |= !is_paused;
            self.save(game, out);
        }
    }

    /// Saves a game that is about to leave the screen.
    pub fn put_away(&mut self, stage: &mut Stage, out: &mut Commands) {
        if let Some(game) = stage.autosave.leave().then(|| stage.recording()).flatten() {
            self.save(game, out);
        }
    }

    /// Does to its own list what the store does to the folder.
    fn save(&mut self, game: Recording, out: &mut Commands) {
        let new = game.header();
        self.saved.retain(|saved| {
            let old = saved.header();
            old.id != new.id && !(old.guest && new.guest && old.game == new.game)
        });
        let has_moved = game.replayed().is_some_and(|play| play.has_moved());
        self.saved.extend(has_moved.then(|| game.clone()));
        self.tell_store(StoreRequest::Save(game), out);
    }

    fn tell_store(&self, request: StoreRequest, out: &mut Commands) {
        out.extend((!self.is_kiosk).then_some(Effect::Store(request)));
    }

    /// Asks the store what other copies of the program have done.
    pub fn refresh(&self, stage: &Stage, out: &mut Commands) {
        let in_hand = stage.recording().filter(|_| stage.autosave.is_saved());
        self.tell_store(StoreRequest::Refresh(in_hand), out);
    }

    /// Takes the store's list of saves. A screen that has just opened on an untouched game gets the
    /// last one that another copy has saved for it meanwhile.
    pub fn hear_saves(
        &mut self,
        saved: Vec<Recording>,
        opened: Option<&mut Stage>,
        out: &mut Commands,
    ) -> Option<()> {
        let known = std::mem::replace(&mut self.saved, saved);
        let stage = opened.filter(|stage| !stage.autosave.has_progress())?;
        let untouched = stage.screen.play().filter(|it| !it.has_moved() && !it.header().guest)?;
        let is_news = |saved: &Recording| {
            saved.game() == untouched.header().game
                && known.iter().all(|it| it.header().id != saved.header().id)
        };
        let (news, origin) = (self.latest(is_news)?, stage.origin?);
        let own_level = if news.header().guest { origin.own_level } else { news.setup() };
        Arrival::of(news, stage.now)?.enter(stage, Origin { own_level, ..origin }, out);
        Some(())
    }

    /// Replaces the game on the screen by what another copy has made of it, if that is still newer.
    pub fn take_newer(
        &mut self,
        stage: &mut Stage,
        id: GameId,
        newer: Option<Recording>,
        settings: &Settings,
        out: &mut Commands,
    ) -> Option<()> {
        let (mine, origin) = (stage.recording().filter(|it| it.header().id == id)?, stage.origin?);
        let arrival = match &newer {
            Some(newer) if *newer == mine || !(newer.is_over() || newer.supersedes(&mine)) => {
                return None;
            }
            Some(newer) => Arrival::of(newer, stage.now)?,
            None => Arrival::new(self.dealer.own_game(mine.game(), settings)),
        };
        self.saved.retain(|saved| saved.header().id != id);
        self.saved.extend(newer.filter(|_| arrival.is_saved));
        arrival.enter(stage, origin, out);
        Some(())
    }
}
