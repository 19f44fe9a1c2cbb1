//! Runs one job at a time on a thread of its own, so that a window stays live.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use crate::play::{Answer, Job};

/// Wakes the host's loop, from the worker's thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub struct Worker {
    waker: Waker,
    running: Option<Running>,
}

/// Dropping it abandons the job.
struct Running {
    job: Job,
    stop: Arc<AtomicBool>,
    answer: mpsc::Receiver<Answer>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Worker {
    pub fn new(waker: Waker) -> Self {
        Self { waker, running: None }
    }

    pub fn rest(&mut self) {
        self.running = None;
    }

    /// Sees to it that `job`, and no other, is running. Gives its answer if that is ready.
    pub fn poll(&mut self, job: Job) -> Option<Answer> {
        let running = self.running.take().filter(|running| running.job == job);
        let running = running.unwrap_or_else(|| self.start(job));
        let answer = running.answer.try_recv().ok();
        self.running = answer.is_none().then_some(running);
        answer
    }

    fn start(&self, job: Job) -> Running {
        let (sender, answer) = mpsc::channel();
        let running = Running { job: job.clone(), stop: Arc::default(), answer };
        let (stop, waker) = (Arc::clone(&running.stop), Arc::clone(&self.waker));
        thread::spawn(move || {
            if sender.send(job.run(&stop)).is_ok() {
                waker();
            }
        });
        running
    }
}
