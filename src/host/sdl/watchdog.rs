//! Tells systemd that the program is up, that its loop is turning, and that it is ending.

use std::time::Duration;

/// With three pings to each of the watchdog's periods, a late one does no harm.
const PINGS_A_PERIOD: u32 = 3;

/// Outside a systemd service it does nothing.
pub struct Watchdog {
    every: Option<Duration>,
    next: Duration,
}

impl Watchdog {
    pub fn ready() -> Self {
        systemd::notify("READY=1");
        Self {
            every: systemd::period().map(|period| period / PINGS_A_PERIOD),
            next: Duration::ZERO,
        }
    }

    pub fn ping_at(&self) -> Option<Duration> {
        self.every.map(|_| self.next)
    }

    pub fn ping(&mut self, now: Duration) {
        if let Some(every) = self.every.filter(|_| now >= self.next) {
            systemd::notify("WATCHDOG=1");
            self.next = now + every;
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        systemd::notify("STOPPING=1");
    }
}

#[cfg(target_os = "linux")]
mod systemd {
    use std::time::Duration;

    /// If systemd cannot be reached, its watchdog is what will say so.
    pub fn notify(state: &str) {
        let _ = sd_notify::notify(false, &[sd_notify::NotifyState::Custom(state)]);
    }

    pub fn period() -> Option<Duration> {
        let mut micros = 0;
        sd_notify::watchdog_enabled(false, &mut micros).then(|| Duration::from_micros(micros))
    }
}

#[cfg(not(target_os = "linux"))]
mod systemd {
    pub fn notify(_: &str) {}

    pub fn period() -> Option<std::time::Duration> {
        None
    }
}
