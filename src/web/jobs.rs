//! Runs one job at a time in a worker, which has a copy of this module and none of its memory.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::atomic::AtomicBool;

use bincode::config;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::bridge::{Call, attachment};
use crate::games::{Answer, Job};
use crate::kalah::{Rule, book};
use crate::runner::{JobFailed, Jobs};

/// The runner polls one handle to it, and the page delivers answers through another.
#[derive(Clone, Default)]
pub struct Worker(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    /// Of the last job that was started.
    number: u32,
    running: Option<Job>,
    answer: Option<Result<Answer, JobFailed>>,
}

impl Worker {
    /// Says whether the master had to answer without its book.
    pub fn deliver(&self, number: u32, bytes: &[u8]) -> bool {
        let mut state = self.0.borrow_mut();
        if number != state.number {
            return false;
        }
        let (answer, lacked_book) = decode::<(Answer, bool)>(bytes).unzip();
        state.answer = Some(answer.ok_or(JobFailed));
        lacked_book == Some(true)
    }
}

impl Jobs for Worker {
    fn poll(&mut self, job: &Job) -> Result<Option<Answer>, JobFailed> {
        let mut state = self.0.borrow_mut();
        if state.running.as_ref() != Some(job) {
            *state = State { number: state.number + 1, running: Some(job.clone()), answer: None };
            Call::StartJob(state.number).attempt(&encode(job)).map_err(|_| JobFailed)?;
        }
        state.answer.take().inspect(|_| state.running = None).transpose()
    }

    fn rest(&mut self) {
        if self.0.borrow_mut().running.take().is_some() {
            Call::StopJob.tell();
        }
    }
}

/// The worker's side. Nothing sets `stop`, since a job is abandoned by ending its worker.
pub fn work() {
    book::FETCH.get_or_init(|| fetch_book);
    let job: Job = decode(&attachment()).expect("the page is of this release");
    let answer = job.run(&AtomicBool::new(false));
    Call::Answer.send(&encode(&(answer, LACKS_BOOK.get())));
}

thread_local! {
    /// It starts as false for each job, which gets a new instance of the module.
    static LACKS_BOOK: Cell<bool> = const { Cell::new(false) };
}

/// A server may answer with a part of the file, or with a page of its own.
fn fetch_book(rule: Rule) -> Vec<u8> {
    let fetched = Call::Book(rule.name()).attempt(&[]).ok();
    let whole = fetched.filter(|bytes| bytes.len() == book::length(rule));
    LACKS_BOOK.set(whole.is_none());
    whole.unwrap_or_default()
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, config::standard()).expect("a job is plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    bincode::serde::decode_from_slice(bytes, config::standard()).ok().map(|(value, _)| value)
}
