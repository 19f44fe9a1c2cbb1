//! Runs one job at a time on a thread of its own, so that a window stays live.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use super::Waker;
use crate::games::{Answer, Job};
use crate::runner::{JobFailed, Jobs};

pub struct Worker {
    /// Called once there is something to poll.
    waker: Waker,
    work: fn(&Job, &AtomicBool) -> Answer,
    running: Option<Running>,
}

/// Dropping it abandons the job.
struct Running {
    job: Job,
    stop: Arc<AtomicBool>,
    answer: mpsc::Receiver<Result<Answer, JobFailed>>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Worker {
    pub fn new(waker: Waker) -> Self {
        Self { waker, work: Job::run, running: None }
    }

    fn start(&self, job: Job) -> Result<Running, JobFailed> {
        let (sender, answer) = mpsc::channel();
        let running = Running { job: job.clone(), stop: Arc::default(), answer };
        let (stop, waker, work) = (Arc::clone(&running.stop), Arc::clone(&self.waker), self.work);
        let spawned = thread::Builder::new().spawn(move || {
            let answer = panic::catch_unwind(AssertUnwindSafe(|| work(&job, &stop)));
            if sender.send(answer.map_err(|_| JobFailed)).is_ok() {
                waker();
            }
        });
        spawned.map(|_| running).map_err(|_| JobFailed)
    }
}

impl Jobs for Worker {
    fn poll(&mut self, job: &Job) -> Result<Option<Answer>, JobFailed> {
        let running = self.running.take().filter(|running| running.job == *job);
        let running = running.map_or_else(|| self.start(job.clone()), Ok)?;
        let answer = running.answer.try_recv().ok();
        self.running = answer.is_none().then_some(running);
        answer.transpose()
    }

    fn rest(&mut self) {
        self.running = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::mines::MinesJob;
    use crate::mines::{Field, Size};

    #[test]
    fn a_job_that_panics_wakes_the_loop_and_fails() {
        let (wake, woken) = mpsc::channel();
        let waker = Arc::new(move || wake.send(()).unwrap());
        let mut worker = Worker { work: |_, _| panic!("on purpose"), ..Worker::new(waker) };
        let job = Job::Mines(MinesJob::Advise(Field::new(Size::fixed(8, 8, 10)).view()));
        let outcome = worker.poll(&job).and_then(|_| {
            woken.recv().unwrap();
            worker.poll(&job)
        });
        assert_eq!(outcome.unwrap_err(), JobFailed);
    }
}
