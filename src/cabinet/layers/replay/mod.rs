//! Watching a recorded game in its own screen, with pause, speed and stepping.

mod controls;
mod playback;

pub use playback::Pace;

use crate::cabinet::games::{GameCommand, ReplayCommand, Role};
use crate::cabinet::layer::{Action, Commands, FRAME, Flow, Layer, Notification};
use crate::cabinet::view::View;
use crate::gfx::Frame;
use crate::play::Recording;
use crate::screens::{Event, Spot, Target};
use crate::time::Ticks;
use controls::Control;
use playback::Playback;

pub struct Replay {
    /// The replay that the program was started for, until it starts.
    named: Option<(Recording, Pace)>,
    /// Closing it ends the program.
    is_all: bool,
    playback: Option<Playback>,
    woken: Ticks,
}

impl Replay {
    pub fn new(named: Option<(Recording, Pace)>) -> Self {
        Self { is_all: named.is_some(), named, playback: None, woken: Ticks::ZERO }
    }

    /// Goes back to the menu that the replay was opened from, so that the game behind stays paused.
    fn close(&mut self, out: &mut Commands) {
        if self.is_all {
            return out.push(Action::Quit);
        }
        self.playback = None;
        out.push(GameCommand::EndReplay);
        out.push(Action::Menu);
    }
}

impl Layer for Replay {
    fn is_busy(&self, view: &View) -> bool {
        self.playback.as_ref().is_some_and(|playback| playback.is_playing(view))
    }

    fn handle(&mut self, event: Event, view: &View, out: &mut Commands) -> Flow {
        let Some(playback) = &mut self.playback else { return Flow::Pass };
        match Control::of(event, view) {
            Some(Control::Back) => playback.seek(playback.made().saturating_sub(1), out),
            Some(Control::Forward) => playback.seek(playback.made() + 1, out),
            Some(Control::Pause) => playback.toggle(view, out),
            Some(Control::Speed) => playback.cycle_speed(),
            Some(Control::Faster) => playback.change_speed(1),
            Some(Control::Slower) => playback.change_speed(-1),
            Some(Control::Close) => self.close(out),
            None => {}
        }
        Flow::Taken
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        match (action, &self.playback) {
            (Action::Watch, None) => {
                let last = || Some((view.games.last_game()?.clone(), Pace::Watched));
                let chosen = self.named.take().or_else(last);
                self.playback =
                    chosen.map(|(recording, pace)| Playback::start(recording, pace, out));
            }
            (Action::Shelf, Some(_)) => self.close(out),
            (Action::NewGame | Action::TakeBack, Some(_)) => {}
            _ => return Flow::Pass,
        }
        Flow::Taken
    }

    fn notify(&mut self, notification: &Notification, view: &View, out: &mut Commands) {
        match (notification, &self.playback) {
            (Notification::Opened { .. }, _) if view.role() != Role::Replay => self.playback = None,
            (Notification::Moved, Some(playback)) => {
                let [last, _] = playback.targets(view);
                out.0.extend(
                    last.map(|last| GameCommand::Replay(ReplayCommand::PointOut(last)).into()),
                );
            }
            _ => {}
        }
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        (self.playback.as_ref()?.is_playing(view) && view.status.is_live())
            .then(|| view.now() + FRAME)
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        let span = view.now() - std::mem::replace(&mut self.woken, view.now());
        if let Some(playback) = &mut self.playback
            && playback.is_playing(view)
            && view.status.is_live()
        {
            playback.run(span, view, out);
        }
    }

    fn spots(&self, view: &View) -> Vec<Spot> {
        if self.playback.is_none() || view.status.menu_open {
            return Vec::new();
        }
        controls::spots(view).chain([Spot::new(Target::Cover, view.format().bounds())]).collect()
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let Some(playback) = &self.playback else { return };
        if playback.pace() == Pace::Watched && !view.status.paused {
            controls::draw(frame, playback, view);
        }
        let pointer = view.screen().pointer(&view.context()).filter(|_| !view.status.menu_open);
        if let Some((pointer, at)) = pointer.zip(playback.pointer(view)) {
            frame.blit(&pointer.sprite, at - pointer.tip);
        }
    }
}
