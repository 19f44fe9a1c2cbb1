//! Waking the loop from another thread: for a finished job, the store's reply, or a signal to end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use anyhow::{Error, Result};
use sdl2::event::{Event, EventSender, EventType};
use sdl2::{EventSubsystem, Sdl};

use crate::host::{Waker, signals};

type Sender = Arc<Mutex<Option<EventSender>>>;

/// It wakes the loop with an [`Event::User`].
pub struct Alarm {
    /// Emptied before SDL shuts down, as the threads that ring may outlive it.
    sender: Sender,
    signalled: Arc<AtomicBool>,
    _events: EventSubsystem,
}

impl Alarm {
    /// It must come before any of SDL's subsystems. SDL then leaves these signals alone, which it
    /// would report as the close button, and still gives a console its keyboard back after a crash.
    pub fn new(sdl: &Sdl) -> Result<Self> {
        let (sender, signalled) = (Sender::default(), Arc::<AtomicBool>::default());
        let (heard, wake) = (Arc::clone(&signalled), waker(Arc::clone(&sender)));
        signals::on_termination(move |_| {
            heard.store(true, Ordering::SeqCst);
            wake();
        })?;
        let events = sdl.event().map_err(Error::msg)?;
        if let Ok(mut sender) = sender.lock() {
            *sender = Some(events.event_sender());
        }
        Ok(Self { sender, signalled, _events: events })
    }

    pub fn waker(&self) -> Waker {
        waker(Arc::clone(&self.sender))
    }

    /// Whether the program has been told to end.
    pub fn is_signalled(&self) -> bool {
        self.signalled.load(Ordering::SeqCst)
    }
}

fn waker(sender: Sender) -> Waker {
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

impl Drop for Alarm {
    fn drop(&mut self) {
        if let Ok(mut sender) = self.sender.lock() {
            *sender = None;
        }
    }
}
