//! Waking the loop from another thread: for a finished job, the store's reply, or a signal to end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use anyhow::{Error, Result};
use sdl2::event::{Event, EventSender, EventType};
use sdl2::{EventSubsystem, Sdl};

use crate::host::{Waker, signals};

/// It wakes the loop with an [`Event::User`].
pub struct Alarm {
    /// Emptied before SDL shuts down, as the threads that ring may outlive it.
    sender: Arc<Mutex<Option<EventSender>>>,
    signalled: Arc<AtomicBool>,
    _events: EventSubsystem,
}

impl Alarm {
    pub fn new(sdl: &Sdl) -> Result<Self> {
        let events = sdl.event().map_err(Error::msg)?;
        let sender = Arc::new(Mutex::new(Some(events.event_sender())));
        let alarm = Self { sender, signalled: Arc::default(), _events: events };
        let (signalled, wake) = (Arc::clone(&alarm.signalled), alarm.waker());
        signals::on_termination(move |_| {
            signalled.store(true, Ordering::SeqCst);
            wake();
        })?;
        Ok(alarm)
    }

    pub fn waker(&self) -> Waker {
        let sender = Arc::clone(&self.sender);
        Arc::new(move || {
            if let Ok(Some(sender)) = sender.lock().as_deref() {
                let (type_, none) = (EventType::User as u32, std::ptr::null_mut());
                let event = Event::User {
                    timestamp: 0,
                    window_id: 0,
                    type_,
                    code: 0,
                    data1: none,
                    data2: none,
                };
                // Only a full queue refuses it, and that wakes the loop too.
                let _ = sender.push_event(event);
            }
        })
    }

    /// Whether the program has been told to end.
    pub fn is_signalled(&self) -> bool {
        self.signalled.load(Ordering::SeqCst)
    }
}

impl Drop for Alarm {
    fn drop(&mut self) {
        if let Ok(mut sender) = self.sender.lock() {
            *sender = None;
        }
    }
}
