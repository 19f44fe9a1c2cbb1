//! When the game's ticks run and when a frame is drawn. Times are counted from the loop's start.

use std::time::Duration;

use crate::time::Ticks;

/// The loop wakes at least this often, to look for new controllers and to mind a kiosk's window.
const LONGEST_SLEEP: Ticks = Ticks::from_seconds(1);
/// Lateness up to this is a busy machine's, and is made up. Any more is a stall.
const MOST_LATE: Ticks = Ticks::from_ms(250);

/// Turns the wall clock into ticks. `due` is how long the game can be left alone, if not for ever.
#[derive(Debug, Default)]
pub struct Pacer {
    /// The clock's reading at the last tick. What has passed since is never rounded away.
    counted: Duration,
}

/// The time since the loop last woke.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Passed {
    /// What is run, tick by tick.
    pub ticks: Ticks,
    /// The rest, for which the process was stopped or starved. Running it would cause a burst.
    pub stalled: Ticks,
}

impl Pacer {
    pub fn wake_at(&self, due: Option<Ticks>) -> Duration {
        self.counted + sleep(due).duration()
    }

    pub fn catch_up(&mut self, now: Duration, due: Option<Ticks>) -> Passed {
        let passed = Ticks::from_ms(now.saturating_sub(self.counted).as_millis() as u64);
        self.counted += passed.duration();
        let ticks = passed.min(sleep(due) + MOST_LATE);
        Passed { ticks, stalled: passed - ticks }
    }
}

fn sleep(due: Option<Ticks>) -> Ticks {
    due.unwrap_or(LONGEST_SLEEP).min(LONGEST_SLEEP)
}

/// Why the picture may have changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// A pointer or a stick moved. That happens up to a thousand times a second and seldom shows.
    Slight,
    Likely,
}

/// Holds frames to the display's rate. A press never waits for a frame that showed nothing new.
#[derive(Debug, Default)]
pub struct Throttle {
    change: Option<Change>,
    next_draw: Duration,
    next_present: Duration,
}

impl Throttle {
    pub fn note(&mut self, change: Change) {
        self.change = self.change.max(Some(change));
    }

    /// `None` while the picture is up to date.
    pub fn draw_at(&self) -> Option<Duration> {
        self.change.map(|change| match change {
            Change::Slight => self.next_draw,
            Change::Likely => self.next_present,
        })
    }

    pub fn drawn(&mut self, now: Duration, presented: bool, refresh: Duration) {
        self.change = None;
        self.next_draw = now + refresh;
        if presented {
            // Keeping to the beat stops late wake-ups from adding up to a lower rate.
            let on_beat = now < self.next_present + refresh / 2;
            self.next_present = if on_beat { self.next_present } else { now } + refresh;
            self.next_draw = self.next_present;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);
    const FRAME: Option<Ticks> = Some(Ticks::from_ms(15));
    const REFRESH: Duration = Duration::from_micros(16_667);

    #[test]
    fn sleeping_loses_no_time() {
        let (mut pacer, mut now, mut run) = (Pacer::default(), Duration::ZERO, Ticks::ZERO);
        for wake in 0..10_000 {
            let due = [FRAME, None, Some(Ticks::from_seconds(90))][wake % 3];
            let late = Duration::from_micros(wake as u64 * 7919 % 9000);
            // Every fourth sleep is cut short by an input.
            now = if wake % 4 == 0 { now + late } else { pacer.wake_at(due) + late };
            run += pacer.catch_up(now, due).ticks;
            assert!(now - run.duration() < Ticks::ONE.duration());
        }
    }

    #[test]
    fn a_stall_causes_no_burst_and_is_still_counted() {
        for (stall, due) in [(MS * 2000, FRAME), (MS * 86_400_000, None)] {
            let mut pacer = Pacer::default();
            let Passed { ticks, stalled } = pacer.catch_up(stall, due);
            assert_eq!((ticks, (ticks + stalled).duration()), (sleep(due) + MOST_LATE, stall));
            assert_eq!(pacer.wake_at(FRAME), stall + MS * 15);
            assert_eq!(pacer.catch_up(stall + MS * 15, FRAME).ticks, Ticks::from_ms(15));
        }
    }

    #[test]
    fn time_is_right_past_two_to_the_32_milliseconds() {
        let (mut pacer, mut run) = (Pacer::default(), Ticks::ZERO);
        let seconds = (1 << 32) / 1000 + 60;
        for _ in 0..seconds {
            run += pacer.catch_up(pacer.wake_at(None) + MS, None).ticks;
        }
        assert_eq!(run, Ticks::from_seconds(seconds));
        assert_eq!(pacer.wake_at(FRAME), Duration::from_secs(seconds) + MS * 15);
    }

    #[test]
    fn a_picture_that_always_changes_is_shown_at_the_displays_rate() {
        let (mut throttle, mut frames) = (Throttle::default(), 0);
        for now in (0..10_000).map(|ms| MS * ms) {
            throttle.note(Change::Likely);
            if throttle.draw_at().is_some_and(|at| at <= now) {
                throttle.drawn(now, true, REFRESH);
                frames += 1;
            }
        }
        assert_eq!(frames, 600);
    }

    #[test]
    fn a_press_does_not_wait_behind_motion_that_showed_nothing() {
        let (mut throttle, now) = (Throttle::default(), MS * 1000);
        throttle.drawn(now, false, REFRESH);
        assert_eq!(throttle.draw_at(), None);
        throttle.note(Change::Slight);
        assert_eq!(throttle.draw_at(), Some(now + REFRESH));
        throttle.note(Change::Likely);
        throttle.note(Change::Slight);
        assert!(throttle.draw_at().is_some_and(|at| at <= now));
    }
}
