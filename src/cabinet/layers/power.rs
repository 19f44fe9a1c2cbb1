//! A machine starting up, and being switched off. Neither is ever in the way: any press ends it.

use serde_json::{Map, Value};

use crate::action::Action;
use crate::cabinet::contract::{Card, FRAME, Layer, PanelContent, View};
use crate::cabinet::input::Flow;
use crate::cabinet::state::{
    CabinetEvent, Command, Commands, GameCommand, Role, Status, Switching,
};
use crate::gfx::Frame;
use crate::input::Input;
use crate::machines::{Machine, Moment, Sequence, Sound};
use crate::screens::ScreenId;
use crate::settings::{MachineMode, Motion, Settings};
use crate::time::{Ticks, earliest};
use crate::words::say;

pub struct Power {
    is_scripted: bool,
    /// The machines that have started up in this run.
    started: Vec<Machine>,
    /// The screen in front. There is none before the first opens.
    screen: Option<ScreenId>,
    /// Whether a screen that opens now was chosen by a press, and not named by a command or a link.
    is_by_hand: bool,
    running: Option<Running>,
    /// The release of the press that ended the last sequence, which does nothing either.
    spent_release: Option<Input>,
}

struct Running {
    way: Switching,
    sequence: &'static Sequence,
    since: Ticks,
    /// How far it has come.
    ms: u32,
    cues_played: usize,
}

impl Running {
    fn time_of(&self, ms: u32) -> Ticks {
        self.since + Ticks(u64::from(ms).div_ceil(Ticks::MS))
    }

    fn next_cue(&self) -> Option<&'static (u32, Sound)> {
        self.sequence.cues.get(self.cues_played)
    }
}

impl Power {
    pub const fn new(is_scripted: bool) -> Self {
        let (screen, running, spent_release) = (None, None, None);
        Self { is_scripted, started: Vec::new(), screen, is_by_hand: false, running, spent_release }
    }

    /// The machine in front, if it is to be seen starting and stopping. A kiosk's visitor has no
    /// time for that, and the viewer is a tool.
    fn shown_machine(&self, view: &View) -> Option<Machine> {
        let Settings { machine, motion, .. } = view.shared.settings;
        let is_wanted = match machine {
            MachineMode::On => true,
            MachineMode::Auto => !self.is_scripted,
            MachineMode::Off => false,
        };
        let is_visitors = view.shared.kiosk && view.role() != Role::Demo;
        let is_shown = is_wanted && motion == Motion::Full && !is_visitors;
        view.machine().filter(|_| is_shown && view.screen().viewer().is_none())
    }

    fn run(&mut self, way: Switching, sequence: &'static Sequence, view: &View) {
        self.running = Some(Running { way, sequence, since: view.now(), ms: 0, cues_played: 0 });
    }

    fn follow_opening(&mut self, view: &View) {
        let screen = Some(view.games.front().id());
        let left = std::mem::replace(&mut self.screen, screen);
        // The store may answer late with a newer save, which opens the same screen again.
        if left == screen && view.is_players() && !view.shared.kiosk {
            return;
        }
        self.running = None;
        let Some(machine) = self.shown_machine(view) else { return };
        let is_first_time = view.is_players()
            && matches!(left, None | Some(ScreenId::Shelf))
            && !self.started.contains(&machine)
            && (self.is_by_hand || view.shared.settings.machine == MachineMode::On);
        self.started.extend(is_first_time.then_some(machine));
        if is_first_time || view.role() == Role::Demo {
            self.run(Switching::On, machine.start_up(), view);
        }
    }

    fn finish(&mut self, out: &mut Commands) {
        match self.running.take().map(|running| running.way) {
            Some(Switching::On) => out.push(Command::Interrupt),
            Some(Switching::Off) => out.push(GameCommand::ShowShelf),
            None => {}
        }
    }

    fn is_starting(&self) -> bool {
        self.running.as_ref().is_some_and(|running| running.way == Switching::On)
    }
}

fn release_of(press: Input) -> Option<Input> {
    match press {
        Input::Down(button) => Some(Input::Up(button)),
        Input::KeyDown(stroke) => Some(Input::KeyUp(stroke.place)),
        Input::PadDown(pad) => Some(Input::PadUp(pad)),
        _ => None,
    }
}

impl Layer for Power {
    fn status(&self, status: &mut Status, _: &Settings) {
        if let Some(running) = &self.running {
            status.switching = Some(running.way);
            status.lights = running.sequence.lights(running.ms);
            // Attract mode's hand has nothing to point at yet.
            status.pointer = None;
        }
    }

    fn filter(&mut self, input: Input, is_press: bool, _: &View, out: &mut Commands) -> Flow {
        if !is_press {
            return Flow::taken_if(self.spent_release.take_if(|spent| *spent == input).is_some());
        }
        let ends_it = self.running.is_some();
        (self.is_by_hand, self.spent_release) = (true, release_of(input).filter(|_| ends_it));
        self.finish(out);
        Flow::taken_if(ends_it)
    }

    fn act(&mut self, action: Action, view: &View, out: &mut Commands) -> Flow {
        let machine = self.shown_machine(view).filter(|_| action == Action::SwitchOff);
        if let Some(machine) = machine {
            self.run(Switching::Off, machine.shut_down(), view);
            out.push(Command::Interrupt);
        }
        Flow::taken_if(machine.is_some())
    }

    fn observe(&mut self, event: &CabinetEvent, view: &View, _: &mut Commands) {
        match event {
            CabinetEvent::Opened { .. } => self.follow_opening(view),
            CabinetEvent::Pasted(_) => self.is_by_hand = false,
            _ => {}
        }
    }

    fn due(&self, view: &View) -> Option<Ticks> {
        let running = self.running.as_ref()?;
        let cue = running.next_cue().map(|&(ms, _)| running.time_of(ms));
        earliest([Some(view.now() + FRAME), cue, Some(running.time_of(running.sequence.length))])
    }

    fn wake(&mut self, view: &View, out: &mut Commands) {
        let Some(running) = &mut self.running else { return };
        running.ms = (view.now() - running.since).ms().try_into().unwrap_or(u32::MAX);
        while let Some(&(_, sound)) = running.next_cue().filter(|&&(ms, _)| ms <= running.ms) {
            running.cues_played += 1;
            // A window in the background keeps quiet.
            out.extend(view.status.away_since.is_none().then_some(Command::Sound(sound)));
        }
        if running.ms >= running.sequence.length {
            self.finish(out);
        }
    }

    fn post(&self, content: &mut PanelContent, view: &View) {
        if self.is_starting() && view.is_players() {
            let caption = Some(say!(view.words(), "starting-up"));
            content.card = Card { caption, is_modal: true, ..Card::default() };
        }
    }

    fn draw_front(&self, frame: &mut Frame, view: &View) {
        if let Some(Running { sequence, ms, .. }) = self.running {
            let (workbench, view) = (view.shared.settings.workbench, view.arrangement().view);
            (sequence.draw)(frame, Moment { ms, workbench, view });
        }
    }

    fn report(&self, state: &mut Map<String, Value>, _: &View) {
        state.insert("starting".into(), self.is_starting().into());
    }
}
