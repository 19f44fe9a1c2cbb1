//! Where a replay has got to, and how it moves on.

use crate::cabinet::contract::View;
use crate::cabinet::state::{Commands, GameCommand, ReplayCommand};
use crate::games::{Guide, back_end};
use crate::gfx::Point;
use crate::stored::Recording;
use crate::time::Ticks;
use crate::widgets::Target;

const LEAD_IN: Ticks = Ticks::from_ms(700);
/// How long the pointer takes to reach the next move.
const GLIDE: Ticks = Ticks::from_ms(300);
/// Each speed's name, and its ticks of the game to two of the viewer's.
const SPEEDS: [(&str, u64); 5] = [("x.5", 1), ("x1", 2), ("x2", 4), ("x4", 8), ("x8", 16)];
const NORMAL_SPEED: usize = 1;
/// The longest wait between two moves, at each [`Pace`].
const LONGEST_WATCHED: Ticks = Ticks::from_seconds(10);
const LONGEST_EXPORTED: Ticks = Ticks::from_ms(1500);

/// How a replay treats the player's long thoughts. The timer jumps over what is left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// With its controls.
    Watched,
    /// With no controls, and shorter waits.
    Exported,
}

pub struct Playback {
    recording: Recording,
    pace: Pace,
    /// How many of its moves have been made.
    made: usize,
    /// The game's time since the last of them.
    waited: Ticks,
    speed: usize,
    /// Half a tick left over from the slowest speed.
    spare_half: u64,
    paused: bool,
}

fn command(command: ReplayCommand, out: &mut Commands) {
    out.push(GameCommand::Replay(command));
}

impl Playback {
    pub fn start(recording: Recording, pace: Pace, out: &mut Commands) -> Self {
        out.push(GameCommand::StartReplay(recording.cut(0)));
        let (waited, speed) = (Ticks::ZERO, NORMAL_SPEED);
        Self { recording, pace, made: 0, waited, speed, spare_half: 0, paused: false }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn pause(&mut self) {
        self.paused = true;
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn made(&self) -> usize {
        self.made
    }

    pub fn length(&self) -> usize {
        self.recording.length()
    }

    pub fn is_playing(&self, view: &View) -> bool {
        !self.paused && (self.made < self.length() || is_animating(view))
    }

    pub fn allows_playing_on(&self) -> bool {
        !self.guide().has_secrets || self.recording.is_over()
    }

    pub fn guide(&self) -> &'static Guide {
        back_end(self.recording.game()).guide()
    }

    pub fn can_be_played_on(&self, view: &View) -> bool {
        self.allows_playing_on() && view.play().is_some_and(|play| !play.is_over())
    }

    /// Pauses, goes on, or starts again at the end.
    pub fn toggle(&mut self, view: &View, out: &mut Commands) {
        if self.made == self.length() && !is_animating(view) {
            self.seek(0, out);
        }
        self.paused ^= true;
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    pub fn cycle_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// Shows the game as it was after `made` moves, paused.
    pub fn seek(&mut self, made: usize, out: &mut Commands) {
        (self.made, self.waited, self.paused) = (made.min(self.length()), Ticks::ZERO, true);
        command(ReplayCommand::Seek(self.recording.cut(self.made)), out);
    }

    /// Runs for `span` of the viewer's time.
    pub fn run(&mut self, span: Ticks, view: &View, out: &mut Commands) {
        let halves = span.0 * SPEEDS[self.speed].1 + self.spare_half;
        self.spare_half = halves % 2;
        let mut left = Ticks(halves / 2);
        let mut is_showing_move = is_animating(view);
        while !is_showing_move && let Some(next) = self.recording.step(self.made) {
            let to_wait = self.shown_gap() - self.waited;
            if to_wait > left {
                break;
            }
            left = left - to_wait;
            command(ReplayCommand::Run(to_wait), out);
            command(ReplayCommand::Skip(self.gap() - self.waited - to_wait), out);
            command(ReplayCommand::Make(next.step), out);
            (self.made, self.waited) = (self.made + 1, Ticks::ZERO);
            is_showing_move = self.guide().has_animations;
        }
        self.waited += left;
        command(ReplayCommand::Run(left), out);
    }

    /// The time that the player took over the next move.
    fn gap(&self) -> Ticks {
        self.recording.time_after(self.made + 1) - self.recording.time_after(self.made)
    }

    fn shown_gap(&self) -> Ticks {
        let longest = if self.pace == Pace::Watched { LONGEST_WATCHED } else { LONGEST_EXPORTED };
        if self.made == 0 { LEAD_IN } else { self.gap().min(longest) }
    }

    /// Where the player last moved, and where next.
    pub fn targets(&self, view: &View) -> [Option<Target>; 2] {
        let step = |index| self.recording.step(index).map(|timed| timed.step);
        let (last, next) = (self.made.checked_sub(1).and_then(step), step(self.made));
        view.play().map_or([None; 2], |play| play.move_targets(last, next))
    }

    /// A recording has no pointer, so this is where it would be: on its way to the next move.
    pub fn pointer(&self, view: &View) -> Option<Point> {
        let [last, next] = self.targets(view).map(|target| Some(view.place_of(target?)?.centre()));
        let Some(next) = next else { return last };
        let glide = GLIDE.min(self.shown_gap());
        let part = match self.waited {
            Ticks::ZERO => 0.0,
            waited => (waited + glide - self.shown_gap()).part_of(glide),
        };
        Some(last.unwrap_or(next).toward(next, part))
    }
}

fn is_animating(view: &View) -> bool {
    view.play().is_some_and(|play| play.progress().is_animating)
}
