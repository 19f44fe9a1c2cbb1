//! The player's own mistakes as puzzles: one from a review, or all those of the kept replays.

mod session;

use serde_json::{Map, Value, json};

use crate::action::Action;
use crate::cabinet::contract::{Card, Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::playing::GameRequest;
use crate::cabinet::state::{
    CabinetEvent, Commands, Effect, GameCommand, Role, Status, StoreRequest,
};
use crate::games::{Answer, Job, Question, back_end};
use crate::screens::Event;
use crate::settings::Settings;
use crate::stored::Recording;
use crate::widgets::{Block, SOFT};
use crate::words::{message, say};
use session::{Posed, Session, Stage, quick_review};

pub struct Practice {
    /// The program was started for it.
    is_requested: bool,
    session: Option<Session>,
}

impl Practice {
    pub fn new(request: Option<&GameRequest>) -> Self {
        Self { is_requested: request.is_some_and(|request| request.practises), session: None }
    }

    fn close(&mut self, view: &View, out: &mut Commands) {
        match self.session.take() {
            Some(Session { is_retry: true, .. }) => out.push(Action::Review),
            _ if view.role() == Role::Puzzle => out.push(GameCommand::EndLesson),
            _ => {}
        }
    }

    /// Poses the first puzzle of a round once there is one, or says that there is none.
    fn go_on(&mut self, view: &View, out: &mut Commands) {
        let Some(session) = self.session.as_mut().filter(|it| it.posed.is_none()) else { return };
        if session.pose(0, out).is_none() && session.search.is_none() {
            self.close(view, out);
            out.reply(say!(view.words(), "nothing-to-practise"));
        }
    }

    fn posed(&self) -> Option<(&Session, &Posed)> {
        self.session.as_ref().and_then(|session| Some((session, session.posed.as_ref()?)))
    }
}

impl Layer for Practice {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.studying |= self.posed().is_some();
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        if view.role() != Role::Puzzle {
            return Flow::Pass;
        }
        match (event, self.posed()) {
            (Event::Back, _) => self.close(view, out),
            (Event::Choose, Some((_, Posed { stage: Stage::Solved, .. }))) => {
                out.push(Action::NextPuzzle)
            }
            // The release of the press that solved it still has to reach the screen.
            (Event::Up(_), _) => return Flow::Pass,
            (_, Some((_, posed))) if posed.job.is_none() && posed.stage != Stage::Solved => {
                return Flow::Pass;
            }
            _ => {}
        }
        Flow::Taken
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        if let (Action::Practise, Some(play)) = (action, view.play()) {
            out.push(Effect::Store(StoreRequest::Replays(play.header().game)));
        }
        let has_next = self.posed().is_some_and(|(session, posed)| session.has_next(posed));
        let Some(session) = self.session.as_mut().filter(|_| view.role() == Role::Puzzle) else {
            return Flow::Pass;
        };
        match (action, &mut session.posed) {
            (Action::Hint | Action::Odds, Some(posed)) if posed.stage != Stage::Solved => {
                (posed.stage, posed.is_missed) = (Stage::Shown, true);
            }
            (Action::NextPuzzle | Action::NewGame, _) if has_next => {
                session.next(out);
                self.go_on(view, out);
            }
            (Action::NextPuzzle | Action::NewGame | Action::Games, _) => self.close(view, out),
            (
                Action::Hint | Action::Odds | Action::Review | Action::Watch | Action::TakeBack,
                _,
            ) => {}
            _ => return Flow::Pass,
        }
        Flow::Taken
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        let is_puzzle = view.role() == Role::Puzzle;
        match event {
            CabinetEvent::Started if self.is_requested => out.push(Action::Practise),
            CabinetEvent::Replays(games) if view.is_players() => {
                // Without a store, the last game is all that is kept.
                let last = view.games.last_game().filter(|_| games.is_empty());
                let is_here = |game: &&Recording| {
                    view.play().is_some_and(|it| it.header().game == game.game())
                };
                let unsearched = games
                    .iter()
                    .chain(last)
                    .filter(is_here)
                    .filter(|it| quick_review(it).is_some());
                let session =
                    Session { unsearched: unsearched.cloned().collect(), ..Session::default() };
                self.session.insert(session).search_on();
                self.go_on(view, out);
            }
            CabinetEvent::Retry(game, moves) => {
                self.session
                    .insert(Session { is_retry: true, ..Session::default() })
                    .add(game, *moves);
                self.go_on(view, out);
            }
            CabinetEvent::Moved if is_puzzle => {
                let posed = self.session.as_mut().and_then(|session| session.posed.as_mut());
                posed.and_then(|posed| posed.judge(view, out));
            }
            _ if event.changes_board() && !is_puzzle => self.session = None,
            _ => {}
        }
    }

    fn job(&self) -> Option<&Job> {
        let session = self.session.as_ref()?;
        session.posed.as_ref().and_then(|posed| posed.job.as_ref()).or(session.search.as_ref())
    }

    fn answer(&mut self, answer: &Answer, view: &View, out: &mut Commands) {
        let Some(session) = &mut self.session else { return };
        if let Some(posed) = session.posed.as_mut().filter(|posed| posed.job.is_some()) {
            let further = view.play().and_then(|play| play.further_job(Question::Odds, answer));
            posed.job = further.filter(|further| posed.job.as_ref() != Some(further));
            posed.answer = Some(answer.clone());
        } else if let Some(game) = session.unsearched.pop_front() {
            let review = back_end(game.game()).review(&game, Some(answer));
            let mistakes = review.map(|review| review.puzzles()).unwrap_or_default();
            mistakes.into_iter().rev().for_each(|moves| session.add(&game, moves));
            session.search_on();
            self.go_on(view, out);
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let words = view.words();
        let Some((session, posed)) = self.posed() else {
            if self.session.is_some() {
                content.notice = Some(say!(words, "looking-for-mistakes"));
            }
            return;
        };
        let (is_solved, has_next) = (posed.stage == Stage::Solved, session.has_next(posed));
        let caption = posed.post(content, view).unwrap_or_else(|| say!(words, "too-tangled"));
        let show =
            view.shared.button(message!("Show me"), "hint", Action::Hint).only_if(!is_solved);
        let next = view.shared.button(message!("Next"), "next-mistake", Action::NextPuzzle);
        let close = view.shared.button(message!("Close"), "close", Action::Games);
        let close = close.lit_if(is_solved && !has_next);
        let (number, count) = (posed.place + 1, session.puzzles.len());
        let count = Block::Small(say!(words, "puzzle-count", number = number, count = count), SOFT);
        let (blocks, buttons) = match session.is_retry {
            true => (Vec::new(), vec![show, close]),
            false => (vec![count], vec![next.lit_if(is_solved).only_if(has_next), show, close]),
        };
        content.card = Card {
            summary: Some(caption.clone()),
            caption: Some(caption),
            blocks,
            buttons: vec![buttons],
            is_modal: true,
            ..Card::default()
        };
    }

    fn report(&self, state: &mut Map<String, Value>, view: &View) {
        let puzzle = self.posed().map(|(session, Posed { place, stage, .. })| {
            json!({"number": place + 1, "count": session.puzzles.len(), "solved": *stage == Stage::Solved})
        });
        state.insert("puzzle".into(), puzzle.into());
        if let Some(advice) = self.posed().and_then(|(_, posed)| posed.shown(view)) {
            state.insert("hint".into(), advice.choice.to_string().into());
        }
    }
}
