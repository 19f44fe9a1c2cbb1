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
        notify("READY=1");
        let micros = std::env::var("WATCHDOG_USEC").ok().and_then(|micros| micros.parse().ok());
        let period = micros.filter(|&micros| micros > 0).map(Duration::from_micros);
        Self { every: period.map(|period| period / PINGS_A_PERIOD), next: Duration::ZERO }
    }

    pub fn ping_at(&self) -> Option<Duration> {
        self.every.map(|_| self.next)
    }

    pub fn ping(&mut self, now: Duration) {
        if let Some(every) = self.every.filter(|_| now >= self.next) {
            notify("WATCHDOG=1");
            self.next = now + every;
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        notify("STOPPING=1");
    }
}

/// If systemd cannot be reached, its watchdog is what will say so.
#[cfg(target_os = "linux")]
fn notify(state: &str) {
    let _ = sd_notify::notify(false, &[sd_notify::NotifyState::Custom(state)]);
}

#[cfg(not(target_os = "linux"))]
fn notify(_: &str) {}
