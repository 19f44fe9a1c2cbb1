//! How a game ended, which stays in the panel until the next.

use serde_json::{Map, Value};

use crate::cabinet::bulletin::{Bulletin, Card};
use crate::cabinet::engine::Report;
use crate::cabinet::games::Role;
use crate::cabinet::layer::{Action, Commands, Flow, Layer, Notification, Remark};
use crate::cabinet::view::{Status, View};
use crate::cabinet::widgets::{Block, SOFT};
use crate::cabinet::words::say;
use crate::play::{Answer, GameId, GameResult, Header, Job, Settings};
use crate::screens::Event;
use crate::time::Ticks;

/// How long a screen's own banner may hide a square that the result has marked.
const BANNER_SHOWS: Ticks = Ticks::from_seconds(2);

#[derive(Default)]
pub struct Results {
    ended: Option<Ended>,
}

struct Ended {
    game: GameId,
    job: Option<Job>,
    answer: Option<Answer>,
    is_in_front: bool,
    banner: Banner,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Banner {
    Stays,
    GoesAt(Ticks),
    Gone,
}

impl Results {
    /// A finished game that was left for another, and come back to, has only its figures.
    fn judged(&self, view: &View) -> Option<Report> {
        let play = view.play().filter(|play| play.is_over() && view.role() == Role::Player)?;
        let ended = self.ended.as_ref().filter(|ended| ended.game == play.header().id);
        Some(view.engine()?.result(ended.and_then(|it| it.answer.as_ref()), view.words()))
    }

    fn is_a_mark_hidden(&self, view: &View) -> bool {
        let marks = self.judged(view).filter(|_| view.has_panel()).unwrap_or_default().marks;
        marks.iter().any(|&(target, _)| view.is_covered(target))
    }

    /// Without a panel the verdict is said for a moment, unless the screen shows the result itself.
    fn announce(&self, view: &View, out: &mut Commands) {
        let is_needed = !view.has_panel() && !view.listing().shows_result;
        if let Some(verdict) = self.judged(view).and_then(|it| it.verdict).filter(|_| is_needed) {
            out.push(Notification::Notice(Remark::unasked(verdict)));
        }
    }
}

/// The key of the words that say why a game set no record.
fn caveat(header: Header, result: Option<GameResult>, is_fluke: bool) -> Option<&'static str> {
    match (header, result) {
        (Header { assisted: true, .. }, _) => Some("was-assisted"),
        (Header { practice: true, .. }, _) => Some("was-known"),
        (_, Some(GameResult::Cleared { ms: None, .. })) if is_fluke => Some("was-one-dig"),
        (_, Some(GameResult::Cleared { ms: None, .. })) => Some("was-untimed"),
        _ => None,
    }
}

impl Layer for Results {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.studying |=
            self.ended.as_ref().is_some_and(|it| it.is_in_front && it.banner == Banner::Gone);
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        let reviews = event == Event::Flag && view.has_panel() && view.has_ended();
        if reviews {
            out.push(Action::Review);
        }
        Flow::taken_if(reviews)
    }

    fn notify(&mut self, notification: &Notification, view: &View, out: &mut Commands) {
        if let Some(ended) = &mut self.ended {
            ended.is_in_front = view.play().is_some_and(|play| play.header().id == ended.game);
        }
        let (Some(play), Some(engine)) = (view.play(), view.engine()) else { return };
        match notification {
            Notification::Judged => self.announce(view, out),
            Notification::Ended => {
                self.ended = Some(Ended {
                    game: play.header().id,
                    job: engine.result_job(),
                    answer: None,
                    is_in_front: true,
                    banner: Banner::Stays,
                });
                self.announce(view, out);
            }
            Notification::NewPlay => self.ended = None,
            _ => {}
        }
    }

    fn due(&self, _: &View) -> Option<Ticks> {
        let Banner::GoesAt(at) = self.ended.as_ref()?.banner else { return None };
        Some(at)
    }

    fn wake(&mut self, view: &View, _: &mut Commands) {
        let is_due = self.due(view).is_some_and(|at| view.now() >= at);
        if let Some(ended) = self.ended.as_mut().filter(|_| is_due) {
            ended.banner = Banner::Gone;
        }
    }

    fn job(&self) -> Option<&Job> {
        self.ended.as_ref()?.job.as_ref()
    }

    fn answer(&mut self, answer: &Answer, view: &View, out: &mut Commands) {
        if let Some(ended) = &mut self.ended {
            (ended.job, ended.answer) = (None, Some(answer.clone()));
        }
        let is_hidden = self.is_a_mark_hidden(view);
        if let Some(ended) = self.ended.as_mut().filter(|_| is_hidden) {
            ended.banner = Banner::GoesAt(view.now() + BANNER_SHOWS);
        }
        self.announce(view, out);
    }

    fn post(&self, bulletin: &mut Bulletin, view: &View) {
        let Some(Report { mut blocks, verdict, marks }) =
            self.judged(view).filter(|_| view.has_ended())
        else {
            return;
        };
        let caveat =
            view.play().and_then(|play| caveat(play.header(), play.result(), play.is_fluke()));
        blocks.extend(
            caveat
                .into_iter()
                .flat_map(|key| [Block::Gap, Block::Small(say!(view.words(), key), SOFT)]),
        );
        bulletin.card = Card { blocks, gist: verdict, ..Card::default() };
        // With no words beside it to explain a mark, the period screen stays as it is.
        if view.has_panel() {
            bulletin.marks = marks;
        }
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        state.insert("verdict".into(), self.judged(view).and_then(|it| it.verdict).into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kalah::Skill;
    use crate::mines::FirstDig;
    use crate::play::{DeviceLevel, Game, KalahKey, MinesKey, MinesLevel, Verdict};

    #[test]
    fn an_interrupted_clock_is_mentioned_only_where_it_cost_a_time() {
        let said = |game, result| {
            caveat(Header { untimed: true, ..Header::new(game, GameId(1), 0) }, Some(result), false)
        };
        let key =
            MinesKey { level: MinesLevel::Device(DeviceLevel::Easy), first_dig: FirstDig::Safe };
        let (won, lost) = (GameResult::Cleared { key, ms: None }, GameResult::Blown(key));
        let mancala = GameResult::Mancala(KalahKey { level: Skill::Easy, stones: 3 }, Verdict::Win);
        assert_eq!(said(Game::DeviceMines, won), Some("was-untimed"));
        assert_eq!([said(Game::DeviceMines, lost), said(Game::Mancala, mancala)], [None, None]);
    }
}
