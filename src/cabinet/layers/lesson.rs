//! A lesson on the real screen: it waits for each move, and takes a wrong one back.

use serde_json::{Map, Value};

use crate::action::Action;
use crate::cabinet::contract::{Card, Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::input::prompts::Prompts;
use crate::cabinet::state::{CabinetEvent, Commands, GameCommand, ReplayCommand, Role, Status};
use crate::games::{Exercise, Lesson, Manner, read_code};
use crate::screens::Event;
use crate::settings::Settings;
use crate::time::Ticks;
use crate::widgets::marks::Mark;
use crate::widgets::{ALARM, Block, LAMP, SOFT, TEXT, Target};
use crate::words::{Message, message, say};

/// The computer's move is over too soon for its words to be read, so they stay this long after it starts.
const READING: Ticks = Ticks::from_ms(3500);

#[derive(Default)]
pub struct Teacher {
    open: Option<Open>,
}

struct Open {
    plan: &'static Lesson,
    /// How many of its moves have been made.
    made: usize,
    /// The words for a wrong move, until the right one is made.
    missed: Option<Message>,
    /// Until when the words for the computer's move stay, unless the player moves first.
    reading_until: Option<Ticks>,
}

impl Open {
    /// The exercise whose words are showing. They stay until its move's animation has ended.
    fn shown(&self, view: &View) -> usize {
        let is_showing = self.reading_until.is_some()
            || view.play().is_some_and(|play| play.progress().is_animating);
        self.made.saturating_sub(is_showing.into())
    }

    fn is_done(&self, view: &View) -> bool {
        self.shown(view) == self.plan.exercises.len()
    }

    fn judge(&mut self, view: &View, out: &mut Commands) {
        let Some(game) = view.games.front().recording() else { return };
        let Some(step) = game.step(self.made).map(|timed| timed.step) else { return };
        let right = self.plan.exercises.get(self.made).filter(|exercise| exercise.step == step);
        let is_watched = right.is_some_and(|exercise| exercise.manner == Manner::Watch);
        self.reading_until = is_watched.then(|| view.now() + READING);
        if right.is_some() {
            (self.made, self.missed) = (self.made + 1, None);
            return;
        }
        let is_fatal = view.play().is_some_and(|play| play.is_over());
        self.missed = Some(if is_fatal { self.plan.fatal_miss } else { message!("lesson-missed") });
        let cursor = view.screen().cursor();
        out.push(GameCommand::Replay(ReplayCommand::Seek(game.cut(self.made))));
        out.extend(cursor.map(|at| GameCommand::Replay(ReplayCommand::PointOut(at))));
    }

    fn marks(&self, exercise: &Exercise, view: &View) -> Vec<(Target, Mark)> {
        let is_marked = exercise.manner == Manner::Show || self.missed.is_some();
        let place = view.play().and_then(|play| play.move_targets(None, Some(exercise.step))[1]);
        let pointed = exercise.pointed.into_iter().map(|target| (target, Mark::Pointed));
        pointed.chain(place.filter(|_| is_marked).map(|place| (place, exercise.mark))).collect()
    }
}

fn start(view: &View, out: &mut Commands) -> Option<Open> {
    let (game, plan) = (view.play()?.header().game, &view.guide()?.lesson);
    out.push(GameCommand::StartLesson(game, read_code(game, plan.start, view.words()).ok()?));
    Some(Open { plan, made: 0, missed: None, reading_until: None })
}

impl Layer for Teacher {
    fn status(&self, status: &mut Status, _: &Settings) {
        status.studying |= self.open.is_some();
    }

    /// Going back leaves the lesson and not the screen. Once the lesson is done, so does choosing.
    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        let Some(open) = &self.open else { return Flow::Pass };
        let leaves = event == Event::Back || (event == Event::Choose && open.is_done(view));
        if leaves {
            out.push(GameCommand::EndLesson);
        }
        Flow::taken_if(leaves || open.made == open.plan.exercises.len())
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        match (action, &self.open) {
            (Action::Lesson, None) if view.is_players() => self.open = start(view, out),
            (Action::Games | Action::NewGame, Some(_)) => out.push(GameCommand::EndLesson),
            (Action::Review | Action::Watch | Action::TakeBack, Some(_)) => {}
            _ => return Flow::Pass,
        }
        Flow::Taken
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, out: &mut Commands) {
        match (event, &mut self.open) {
            (CabinetEvent::Opened { .. }, _) if view.role() != Role::Lesson => self.open = None,
            (CabinetEvent::Moved, Some(open)) => open.judge(view, out),
            _ => {}
        }
    }

    fn is_busy(&self, view: &View) -> bool {
        self.due(view).is_some()
    }

    fn due(&self, _: &View) -> Option<Ticks> {
        self.open.as_ref()?.reading_until
    }

    fn wake(&mut self, view: &View, _: &mut Commands) {
        if let Some(open) = &mut self.open {
            open.reading_until.take_if(|&mut until| view.now() >= until);
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        let Some(open) = &self.open else { return };
        let (words, shown, exercises) = (view.words(), open.shown(view), &open.plan.exercises);
        let mut values =
            Prompts { device: view.shared.device(), ..view.shared.prompts() }.variables();
        values.push(("screen", view.games.front().id().name().into()));
        let exercise = exercises.get(shown);
        let text = words.say(exercise.map_or(open.plan.end, |it| it.words), &values);
        let (headline, body) = text.split_once('\n').unwrap_or(("", &text));
        let missed = open.missed.map(|key| say!(words, key));
        let step = say!(words, "lesson-step", step = shown + 1, steps = exercises.len());
        let mut blocks = match exercise {
            Some(_) => vec![Block::Small(step, SOFT), Block::Heading(headline.to_owned(), LAMP)],
            None => vec![Block::Title(headline.to_owned())],
        };
        blocks.extend([Block::Gap, Block::Text(body.to_owned(), TEXT), Block::Gap]);
        blocks.extend(missed.clone().map(|missed| Block::Text(missed, ALARM)));
        let button = match exercise {
            Some(_) => view.shared.button(message!("End lesson"), "close", Action::Games),
            None => view.shared.button(message!("Play now"), "resume", Action::Games).lit_if(true),
        };
        let summary = Some(format!("{}\n{body}", missed.as_deref().unwrap_or(headline)));
        content.card = Card {
            blocks,
            buttons: vec![vec![button]],
            is_modal: true,
            summary,
            ..Card::default()
        };
        let awaited = exercise.filter(|_| shown == open.made);
        content.marks = awaited.map(|exercise| open.marks(exercise, view)).unwrap_or_default();
    }

    fn report(&self, state: &mut Map<String, Value>, _: &View) {
        state.insert("lesson".into(), self.open.as_ref().map(|open| open.made).into());
    }
}
