//! When the screensaver is held off.

use std::time::Duration;

use crate::input::Input;
use crate::runner::controller::reach;

/// The system does not count a controller as activity.
const AFTER_CONTROLLER: Duration = Duration::from_secs(5 * 60);
/// Further than a worn stick drifts.
const DELIBERATE_REACH: f32 = 0.5;

pub struct Screensaver {
    blocked_until: Duration,
}

impl Screensaver {
    pub fn new(kiosk: bool) -> Self {
        Self { blocked_until: if kiosk { Duration::MAX } else { Duration::ZERO } }
    }

    pub fn note(&mut self, input: Input, now: Duration) {
        let is_deliberate = matches!(input, Input::Stick(lean) if reach(lean) > DELIBERATE_REACH);
        if is_deliberate || matches!(input, Input::PadDown(_)) {
            self.blocked_until = self.blocked_until.max(now + AFTER_CONTROLLER);
        }
    }

    pub fn is_blocked(&self, now: Duration) -> bool {
        now < self.blocked_until
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Pad;

    const MINUTE: Duration = Duration::from_secs(60);

    #[test]
    fn a_controller_blocks_it_for_five_minutes_and_a_kiosk_for_ever() {
        let (mut desktop, mut kiosk) = (Screensaver::new(false), Screensaver::new(true));
        desktop.note(Input::Stick([0.2, -0.1]), MINUTE);
        desktop.note(Input::Accelerometer(Some([0.0, 9.8, 0.0])), MINUTE);
        assert!(!desktop.is_blocked(MINUTE));
        desktop.note(Input::PadDown(Pad::A), MINUTE);
        kiosk.note(Input::PadDown(Pad::A), MINUTE);
        assert!(desktop.is_blocked(MINUTE * 5) && !desktop.is_blocked(MINUTE * 6));
        assert!(kiosk.is_blocked(MINUTE * 1_000_000));
    }
}
