//! Watching a recorded game in its own screen, with pause, speed and stepping.

use super::canvas::{Canvas, EDGE, Grid, LAMP, PANEL, RAISED, SOFT, TEXT};
use super::focus::Focus;
use super::overlay::ICONS;
use super::stage::Stage;
use super::timing::FRAME;
use super::{Cabinet, Mode};
use crate::gfx::{Frame, Point, Rect};
use crate::input::{Direction, Key, Mouse, Pad};
use crate::mines::Move;
use crate::play::{Corrupt, Play, Recording};
use crate::screens::{Event, ScreenId, Spot, Target, spot_at};
use crate::time::Ticks;

const LEAD_IN: Ticks = Ticks::from_ms(700);
/// How long the pointer takes to reach the next move.
const GLIDE: Ticks = Ticks::from_ms(300);
/// Each speed's name, and its ticks of the game to two of the viewer's.
const SPEEDS: [(&str, u64); 5] = [("x.5", 1), ("x1", 2), ("x2", 4), ("x4", 8), ("x8", 16)];
const NORMAL_SPEED: usize = 1;
const BAR: Point = Point::new(168, 16);
const BUTTON_WIDTH: i32 = 22;

/// How a replay treats the player's long thoughts. The timer jumps over what is left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// With its controls, and no wait over 10 s.
    Watched,
    /// With no controls, and no wait over 1.5 s.
    Exported,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Control {
    Back,
    Pause,
    Forward,
    Speed,
    Close,
}

impl Control {
    const LABELS: [(Self, &str); 5] = [
        (Self::Back, "Step back"),
        (Self::Pause, "Pause"),
        (Self::Forward, "Step"),
        (Self::Speed, "Speed"),
        (Self::Close, "Close"),
    ];
}

pub struct Replay {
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
    /// Whether the last move is still being shown.
    ending: bool,
    /// The screen to go back to. Without one, the replay is all that the program was started for.
    behind: Option<ScreenId>,
}

impl Replay {
    pub fn is_playing(&self) -> bool {
        !self.paused && (self.made < self.recording.length() || self.ending)
    }

    pub fn due(&self, now: Ticks) -> Option<Ticks> {
        self.is_playing().then(|| now + FRAME)
    }

    /// The time that the player took over the next move.
    fn gap(&self) -> Ticks {
        self.recording.time_after(self.made + 1) - self.recording.time_after(self.made)
    }

    fn shown_gap(&self) -> Ticks {
        let longest = Ticks::from_ms(if self.pace == Pace::Watched { 10_000 } else { 1_500 });
        if self.made == 0 { LEAD_IN } else { self.gap().min(longest) }
    }
}

impl Cabinet {
    /// Plays a recording. Closing it ends the program, unless it was opened from the overlay.
    pub fn watch(&mut self, recording: Recording, pace: Pace) -> Result<(), Corrupt> {
        Play::restore(&recording, Ticks::ZERO)?;
        let start = Play::restore(&recording.cut(0), Ticks::ZERO)?;
        self.save();
        let from_overlay = self.overlay.is_some();
        let left = self.show(Stage::new(ScreenId::Game(recording.game()), |_| start));
        let behind = from_overlay.then_some(left.id);
        self.waiting.push(left);
        self.lent.focus = Focus::HERE;
        self.mode = Mode::Replay(Box::new(Replay {
            recording,
            pace,
            made: 0,
            waited: Ticks::ZERO,
            speed: NORMAL_SPEED,
            spare_half: 0,
            paused: false,
            ending: false,
            behind,
        }));
        Ok(())
    }

    /// Goes back to the menu that the replay was opened from, so that the game behind stays paused.
    pub(super) fn close_replay(&mut self) {
        let Mode::Replay(replay) = &self.mode else { return };
        let Some(place) = self.waiting.iter().position(|stage| Some(stage.id) == replay.behind)
        else {
            return self.quit();
        };
        let stage = self.waiting.swap_remove(place);
        self.show(stage);
        self.mode = Mode::Player;
        self.toggle_overlay();
    }

    pub(super) fn advance_replay(&mut self, span: Ticks) {
        let is_live = self.is_live();
        let Mode::Replay(replay) = &mut self.mode else { return };
        if !is_live || !replay.is_playing() {
            return;
        }
        let halves = span.0 * SPEEDS[replay.speed].1 + replay.spare_half;
        replay.spare_half = halves % 2;
        let mut left = Ticks(halves / 2);
        while self.advance_to_next_move(&mut left) {}
    }

    /// Spends some of `left` on the wait for the next move, and makes the move if that is reached.
    fn advance_to_next_move(&mut self, left: &mut Ticks) -> bool {
        let is_animating = |stage: &Stage| matches!(stage.screen.play(), Some(Play::Kalah(play)) if play.is_animating());
        let Mode::Replay(replay) = &mut self.mode else { return false };
        let more = replay.made < replay.recording.length();
        let to_wait = replay.shown_gap() - replay.waited;
        let span = if more && !is_animating(&self.stage) { to_wait.min(*left) } else { *left };
        *left = *left - span;
        replay.waited += span;
        self.advance_stage(span);
        let Mode::Replay(replay) = &mut self.mode else { return false };
        replay.ending = is_animating(&self.stage);
        if !more || replay.ending || span < to_wait {
            return false;
        }
        self.stage.now += replay.gap() - replay.waited;
        match (&replay.recording, self.stage.screen.play_mut()) {
            (Recording::Mines(game), Some(Play::Mines(play))) => {
                play.make(game.moves[replay.made].step, self.stage.now)
            }
            (Recording::Kalah(game), Some(Play::Kalah(play))) => {
                _ = play.sow(game.moves[replay.made].step, self.stage.now)
            }
            _ => {}
        }
        replay.made += 1;
        replay.waited = Ticks::ZERO;
        replay.ending = is_animating(&self.stage);
        self.point_out_last_move();
        self.hear_news();
        true
    }

    fn point_out_last_move(&mut self) {
        if let Mode::Replay(replay) = &self.mode
            && let Some(Target::Square(square)) =
                replay.made.checked_sub(1).and_then(|last| self.target_of_move(last))
        {
            self.stage.screen.point_out(square);
        }
    }

    /// Shows the game as it was after `made` moves.
    fn seek(&mut self, made: usize, paused: bool) {
        let Mode::Replay(replay) = &mut self.mode else { return };
        let made = made.min(replay.recording.length());
        (replay.made, replay.waited, replay.paused, replay.ending) =
            (made, Ticks::ZERO, paused, false);
        if let Ok(play) = Play::restore(&replay.recording.cut(made), self.stage.now) {
            self.stage.replace_play(play);
            self.point_out_last_move();
        }
    }

    pub(super) fn replay_event(&mut self, event: Event) {
        let pressed = spot_at(&self.replay_spots(), self.lent.pointer()).map(|spot| spot.target);
        let Mode::Replay(replay) = &mut self.mode else { return };
        let control = match event {
            Event::Key(stroke) if matches!(stroke.key, Key::Space | Key::Return) => Control::Pause,
            Event::Key(stroke) if matches!(stroke.key, Key::Escape | Key::Char('q')) => {
                Control::Close
            }
            Event::Pad(Pad::A) => Control::Pause,
            Event::Pad(Pad::B) => Control::Close,
            Event::Step(Direction::Left) => Control::Back,
            Event::Step(Direction::Right) => Control::Forward,
            Event::Step(Direction::Up) => {
                return replay.speed = (replay.speed + 1).min(SPEEDS.len() - 1);
            }
            Event::Step(Direction::Down) => return replay.speed = replay.speed.saturating_sub(1),
            Event::Down(Mouse::Left) => {
                let button = Control::LABELS
                    .iter()
                    .find(|&&(_, label)| pressed == Some(Target::Label(label)));
                button.map_or(Control::Pause, |&(control, _)| control)
            }
            _ => return,
        };
        let made = replay.made;
        match control {
            Control::Back => self.seek(made.saturating_sub(1), true),
            Control::Forward => self.seek(made + 1, true),
            Control::Pause if made == replay.recording.length() && !replay.ending => {
                self.seek(0, false)
            }
            Control::Pause => replay.paused ^= true,
            Control::Speed => replay.speed = (replay.speed + 1) % SPEEDS.len(),
            Control::Close => self.close_replay(),
        }
    }

    fn target_of_move(&self, index: usize) -> Option<Target> {
        let Mode::Replay(replay) = &self.mode else { return None };
        match (&replay.recording, self.stage.screen.play()?) {
            (Recording::Mines(game), _) => match game.moves.get(index)?.step {
                Move::Dig(square) | Move::Chord(square) | Move::Mark(square, _) => {
                    Some(Target::Square(square))
                }
                Move::Show => Some(Target::Label("SHOW")),
            },
            // The computer needs no pointer, so it stays where a person last played.
            (Recording::Kalah(game), Play::Kalah(play)) => {
                let made = play.sowings().iter().map(|sowing| (sowing.side, sowing.pit));
                let next =
                    game.moves.get(replay.made).map(|timed| (play.position().turn(), timed.step));
                let by_people =
                    made.chain(next).take(index + 1).filter(|&(side, _)| play.is_persons(side));
                by_people.last().map(|(side, pit)| Target::Pit(side, pit))
            }
            (Recording::Kalah(_), Play::Mines(_)) => None,
        }
    }

    /// Where the player's pointer would be: on its way from the last move to the next.
    pub(super) fn replay_pointer(&self) -> Option<Point> {
        let Mode::Replay(replay) = &self.mode else { return None };
        let spots = self.stage.screen.targets(&self.context());
        let place = |index| {
            let target = self.target_of_move(index)?;
            spots.iter().find(|spot| spot.target == target).map(|spot| spot.rect.centre())
        };
        let last = replay.made.checked_sub(1).and_then(place);
        let Some(next) = place(replay.made) else { return last };
        let glide = GLIDE.min(replay.shown_gap());
        let part = if replay.waited == Ticks::ZERO {
            0.0
        } else {
            (replay.waited + glide - replay.shown_gap()).part_of(glide)
        };
        Some(last.unwrap_or(next).toward(next, part))
    }

    /// The bar lies over the handheld's top bar, and below any other game.
    fn replay_bar(&self, grid: Grid) -> Rect {
        let bar = grid.bounds.centred(BAR.x, BAR.y);
        Rect { y: if self.stage.id.is_handheld() { 0 } else { grid.bounds.h - BAR.y }, ..bar }
    }

    fn replay_buttons(
        &self,
        grid: Grid,
    ) -> impl Iterator<Item = (Control, &'static str, Rect)> + use<> {
        let bar = self.replay_bar(grid);
        let first = Rect { w: BUTTON_WIDTH, ..bar };
        let place = move |control| match control {
            Control::Close => first.shifted(bar.w - BUTTON_WIDTH, 0),
            _ => first.shifted(control as i32 * BUTTON_WIDTH, 0),
        };
        Control::LABELS.into_iter().map(move |(control, label)| (control, label, place(control)))
    }

    pub(super) fn replay_spots(&self) -> Vec<Spot> {
        let grid = self.grid(self.view());
        self.replay_buttons(grid)
            .map(|(_, label, rect)| Spot::new(Target::Label(label), grid.pixels(rect)))
            .collect()
    }

    pub(super) fn draw_replay_bar(&self, frame: &mut Frame, grid: Grid) {
        let Mode::Replay(replay) = &self.mode else { return };
        if replay.pace == Pace::Exported {
            return;
        }
        let (mut canvas, bar) = (Canvas::new(frame, grid), self.replay_bar(grid));
        canvas.plate(bar, EDGE, PANEL);
        for (control, _, rect) in self.replay_buttons(grid) {
            canvas.lozenge(rect.inset(1, 2), RAISED);
            match control {
                Control::Back => canvas.stamp_centred(ICONS.get("step-back"), rect, TEXT),
                Control::Pause if replay.is_playing() => {
                    canvas.stamp_centred(ICONS.get("pause"), rect, LAMP)
                }
                Control::Pause => canvas.stamp_centred(ICONS.get("play"), rect, LAMP),
                Control::Forward => canvas.stamp_centred(ICONS.get("step"), rect, TEXT),
                Control::Speed => canvas.text_centred(rect, SPEEDS[replay.speed].0, TEXT),
                Control::Close => canvas.stamp_centred(ICONS.get("close"), rect, TEXT),
            }
        }
        let count = Rect { x: bar.x + 4 * BUTTON_WIDTH, w: bar.w - 5 * BUTTON_WIDTH, ..bar };
        canvas.text_centred(count, &format!("{}/{}", replay.made, replay.recording.length()), SOFT);
    }
}
