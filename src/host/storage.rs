//! The two ways to reach the data folder: at once for a script, and from a thread for a window.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::{Waker, warn};
use crate::cabinet::{StoreReply, StoreRequest};
use crate::history::Digest;
use crate::runner::{Storage, Unwritten};
use crate::store::Store;
use crate::words::{Trouble, message};

/// Carries each request out before it returns. Without a store it keeps nothing.
pub struct Direct {
    store: Option<Store>,
    replies: VecDeque<StoreReply>,
}

impl Direct {
    pub fn new(mut store: Option<Store>) -> Self {
        let warnings = store.as_mut().and_then(Store::warnings_as_reply);
        Self { store, replies: warnings.into_iter().inspect(print).collect() }
    }
}

impl Storage for Direct {
    fn send(&mut self, request: StoreRequest) {
        let replies = match (&mut self.store, request) {
            (Some(store), request) => store.perform(request),
            (None, StoreRequest::Screenshot { .. }) => {
                let detail = "A script keeps screenshots only with --data-dir.";
                vec![StoreReply::Troubles(vec![Trouble::new(message!("no-data-folder"), detail)])]
            }
            (None, StoreRequest::Export) => {
                let detail = "A script has something to export only with --data-dir.";
                let trouble = Trouble::in_file(message!("file-missing"), "--data-dir", detail);
                vec![StoreReply::Troubles(vec![trouble.under(message!("not-exported"))])]
            }
            (None, StoreRequest::Digest(category)) => {
                vec![StoreReply::Digest(Box::new(Digest::empty(category)))]
            }
            (None, StoreRequest::Replays(_)) => vec![StoreReply::Replays(Vec::new())],
            (None, _) => Vec::new(),
        };
        self.replies.extend(replies.into_iter().inspect(print));
    }

    fn receive(&mut self) -> Option<StoreReply> {
        self.replies.pop_front()
    }

    fn finish(&mut self) -> Result<(), Unwritten> {
        let Some(mut store) = self.store.take() else { return Ok(()) };
        let unwritten = store.flush();
        store.warnings_as_reply().iter().for_each(print);
        if unwritten.is_empty() { Ok(()) } else { Err(Unwritten(unwritten)) }
    }
}

/// The terminal gets every detail, in English.
fn print(reply: &StoreReply) {
    match reply {
        StoreReply::Troubles(troubles) => troubles.iter().for_each(warn),
        StoreReply::Screenshot(path) => {
            warn(format_args!("Screenshot saved as {}", path.display()))
        }
        StoreReply::Exported(path) => warn(format_args!("Exported to {}", path.display())),
        _ => {}
    }
}

/// Hands requests to a thread, so that no write holds up a frame however slow the disk is.
pub struct Background {
    /// `None` once the thread has ended.
    writer: Option<Writer>,
    replies: Receiver<StoreReply>,
}

type Writer = (Sender<StoreRequest>, JoinHandle<Result<(), Unwritten>>);

impl Background {
    /// `waker` is called once there is something to receive.
    pub fn new(mut storage: impl Storage + Send + 'static, waker: Waker) -> Self {
        let ((requests, queue), (reply, replies)) = (mpsc::channel(), mpsc::channel());
        while let Some(waiting) = storage.receive() {
            let _ = reply.send(waiting);
        }
        let thread = thread::spawn(move || {
            let mut waiting = VecDeque::new();
            while let Some(request) = waiting.pop_front().or_else(|| queue.recv().ok()) {
                waiting.extend(queue.try_iter());
                // A disk that is slower than the player would otherwise fall further and further behind.
                if !waiting.iter().any(|later| supersedes(later, &request)) {
                    storage.send(request);
                }
                while let Some(answer) = storage.receive() {
                    let _ = reply.send(answer);
                    waker();
                }
            }
            storage.finish()
        });
        Self { writer: Some((requests, thread)), replies }
    }
}

fn supersedes(later: &StoreRequest, earlier: &StoreRequest) -> bool {
    matches!((later, earlier), (StoreRequest::Save(later), StoreRequest::Save(earlier))
        if later.header().id == earlier.header().id)
}

impl Storage for Background {
    fn send(&mut self, request: StoreRequest) {
        if self.writer.as_ref().is_some_and(|(requests, _)| requests.send(request).is_err()) {
            warn("the thread that writes the data folder has died, so nothing more is kept");
        }
    }

    fn receive(&mut self) -> Option<StoreReply> {
        self.replies.try_recv().ok()
    }

    fn finish(&mut self) -> Result<(), Unwritten> {
        let Some((requests, thread)) = self.writer.take() else { return Ok(()) };
        drop(requests);
        thread.join().unwrap_or_else(|_| Err(Unwritten(vec!["the last games".to_owned()])))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::games::new_play;
    use crate::settings::Settings;
    use crate::stored::{Game, GameId, Header};
    use crate::time::Ticks;

    /// A disk that finishes no write until the gate is dropped.
    struct Stuck {
        gate: Receiver<()>,
        begun: Sender<StoreRequest>,
    }

    impl Storage for Stuck {
        fn send(&mut self, request: StoreRequest) {
            self.begun.send(request).unwrap();
            let _ = self.gate.recv();
        }

        fn receive(&mut self) -> Option<StoreReply> {
            None
        }
    }

    fn save(id: u64, revision: u32) -> StoreRequest {
        let header = Header { revision, ..Header::new(Game::Mancala, GameId(id), 0) };
        StoreRequest::Save(new_play(header, &Settings::default()).as_ref().recording(Ticks::ZERO))
    }

    #[test]
    fn a_stuck_disk_holds_nothing_up_and_the_end_waits_for_each_games_latest_save() {
        let ((open, gate), (begun, written)) = (mpsc::channel(), mpsc::channel());
        let mut storage = Background::new(Stuck { gate, begun }, Arc::new(|| {}));
        storage.send(save(1, 0));
        assert_eq!(written.recv(), Ok(save(1, 0)));
        [save(1, 1), save(2, 0), save(1, 2)].into_iter().for_each(|request| storage.send(request));
        drop(open);
        assert_eq!(storage.finish(), Ok(()));
        assert_eq!(Vec::from_iter(written.try_iter()), [save(2, 0), save(1, 2)]);
    }
}
