//! Counts a kiosk's visits, games, wins, lessons and minutes, and how long it runs.

use crate::cabinet::contract::{Layer, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{CabinetEvent, Command, Commands, Role};
use crate::input::Input;
use crate::kiosk::{Counts, DayUsage, KioskNews};
use crate::stored::{Ending, Game, GameId};
use crate::time::Ticks;

/// Many a kiosk is switched off at the wall, which then loses no more than about this.
const REPORT_EVERY: Ticks = Ticks::from_seconds(60);
/// With nobody there it has only its own running to report, and spares the disk.
const IDLE_REPORT_EVERY: Ticks = Ticks::from_seconds(15 * 60);

#[derive(Default)]
pub struct UsageCounter {
    visit: Option<Visit>,
    unreported: DayUsage,
    /// The last game that ended, and the last that was won. `Take back` lets one end twice.
    finished: Option<GameId>,
    won: Option<GameId>,
    reported_at: Ticks,
}

/// It lasts from a press to the idle reset.
struct Visit {
    last_press: Ticks,
    /// The screens on which there has been a press, each with its last game that was counted.
    screens: Vec<(Game, Option<GameId>)>,
}

/// The game that a visitor has in front. The press that ends attract mode is for none.
fn visited(view: &View) -> Option<Game> {
    view.play().filter(|_| view.role() != Role::Demo).map(|play| play.header().game)
}

impl UsageCounter {
    fn of(&mut self, game: Option<Game>) -> &mut Counts {
        self.unreported.games.entry(game).or_default()
    }

    /// For the game in front, and for the whole kiosk.
    fn count(&mut self, counts: Counts, view: &View) {
        self.of(None).add(counts);
        visited(view).into_iter().for_each(|game| self.of(Some(game)).add(counts));
    }

    fn note_press(&mut self, view: &View) {
        let mut visit = self.visit.take().unwrap_or_else(|| {
            self.of(None).visits += 1;
            Visit { last_press: view.now(), screens: Vec::new() }
        });
        let is_new = |game: &Game| visit.screens.iter().all(|(known, _)| known != game);
        if let Some(game) = visited(view).filter(is_new) {
            visit.screens.push((game, None));
            self.of(Some(game)).visits += 1;
        }
        self.count(Counts { time: view.now() - visit.last_press, ..Counts::default() }, view);
        self.visit = Some(Visit { last_press: view.now(), ..visit });
    }

    fn note_move(&mut self, view: &View) {
        let Some(header) = view.play().filter(|it| it.has_moved()).map(|it| it.header()) else {
            return;
        };
        let mut screens = self.visit.iter_mut().flat_map(|visit| &mut visit.screens);
        if let Some((_, counted)) = screens.find(|(game, _)| *game == header.game)
            && counted.replace(header.id) != Some(header.id)
        {
            self.count(Counts { games: 1, ..Counts::default() }, view);
        }
    }

    fn note_end(&mut self, view: &View) {
        let Some(play) = view.play() else { return };
        let (id, is_won) = (play.header().id, play.progress().ending == Some(Ending::Won));
        let finished = u32::from(self.finished.replace(id) != Some(id));
        let wins = u32::from(is_won && self.won.replace(id) != Some(id));
        self.count(Counts { finished, wins, ..Counts::default() }, view);
    }

    fn tell_store(&mut self, view: &View, out: &mut Commands) {
        let time_on = view.now() - std::mem::replace(&mut self.reported_at, view.now());
        let usage = DayUsage { time_on, ..std::mem::take(&mut self.unreported) };
        out.push(Command::tell_store(KioskNews::Usage(usage), view.now()));
    }
}

impl Layer for UsageCounter {
    fn filter(&mut self, _: Input, is_press: bool, view: &View, _: &mut Commands) -> Flow {
        if is_press {
            self.note_press(view);
        }
        Flow::Pass
    }

    fn due(&self, _: &View) -> Option<Ticks> {
        Some(
            self.reported_at
                + if self.unreported.games.is_empty() { IDLE_REPORT_EVERY } else { REPORT_EVERY },
        )
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        if self.due(view).is_some_and(|at| view.now() >= at) {
            self.tell_store(view, out);
        }
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        match event {
            CabinetEvent::Moved if view.is_players() => self.note_move(view),
            CabinetEvent::Ended => self.note_end(view),
            CabinetEvent::Started => {
                self.unreported.starts = 1;
                self.tell_store(view, out);
            }
            CabinetEvent::Opened { .. } if view.role() == Role::Lesson => {
                self.count(Counts { lessons: 1, ..Counts::default() }, view);
            }
            CabinetEvent::Idle | CabinetEvent::Closing => {
                let language = self.visit.take().map(|_| (view.words().language().to_string(), 1));
                self.unreported.languages.extend(language);
                self.tell_store(view, out);
            }
            _ => {}
        }
    }
}
