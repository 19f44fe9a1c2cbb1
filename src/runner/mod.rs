//! Feeds the cabinet, runs its jobs and performs its effects, for any host.

pub mod controller;
#[cfg(test)]
mod mark_contrast;
pub mod pacer;
#[cfg(test)]
mod tests;
#[cfg(all(test, feature = "desktop"))]
mod two_copies;

use std::sync::atomic::AtomicBool;

use crate::audio::{Mixer, Voice, samples_in};
use crate::cabinet::{Cabinet, Effect, Output, StoreReply, StoreRequest};
use crate::games::mines::{MinesAnswer, MinesJob};
use crate::games::{Answer, Job};
use crate::input::Input;
use crate::mines::{Deal, Layout, LayoutError, Square};
use crate::time::Ticks;

/// Where slow work is done.
pub trait Jobs {
    /// Sees to it that `job`, and no other, is running. Gives its answer if that is ready.
    fn poll(&mut self, job: &Job) -> Result<Option<Answer>, JobFailed>;

    /// No job is wanted any more.
    fn rest(&mut self) {}
}

/// Where data is kept.
pub trait Storage {
    fn send(&mut self, request: StoreRequest);

    fn receive(&mut self) -> Option<StoreReply>;

    /// Carries out every request, and takes no more.
    fn finish(&mut self) -> Result<(), Unwritten> {
        Ok(())
    }
}

/// What the program had to end without writing.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("could not write {}", .0.join(", "))]
pub struct Unwritten(pub Vec<String>);

/// A job's answer will never come, so the game cannot go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a solver's thread has died; any unfinished game is saved")]
pub struct JobFailed;

/// Runs each job to its end before it returns.
pub struct InPlace;

impl Jobs for InPlace {
    fn poll(&mut self, job: &Job) -> Result<Option<Answer>, JobFailed> {
        Ok(Some(job.run(&AtomicBool::new(false))))
    }
}

/// What a script's `deal` line has come to.
#[derive(Debug, Default)]
pub enum PresetDeal {
    #[default]
    None,
    /// Where the next deal puts its mines.
    Waiting(Vec<Square>),
    /// They did not suit the field that was dealt.
    Unfit(LayoutError),
}

/// Dropping it saves what is unfinished, so every way of ending the program does.
pub struct Runner {
    cabinet: Cabinet,
    storage: Box<dyn Storage>,
    jobs: Box<dyn Jobs>,
    outputs: Vec<Result<Output, JobFailed>>,
    /// What is sounding, in the game's own time. A host that has a speaker keeps another, in real time.
    sounding: Mixer,
    pub preset_deal: PresetDeal,
}

impl Runner {
    pub fn new(cabinet: Cabinet, storage: Box<dyn Storage>, jobs: Box<dyn Jobs>) -> Self {
        let (outputs, sounding, preset_deal) = Default::default();
        let mut runner = Self { cabinet, storage, jobs, outputs, sounding, preset_deal };
        runner.work();
        runner
    }

    pub fn cabinet(&self) -> &Cabinet {
        &self.cabinet
    }

    pub fn sounding(&self) -> &Mixer {
        &self.sounding
    }

    /// Lets a host tell the cabinet something, and does what follows from it.
    pub fn with<T>(&mut self, tell: impl FnOnce(&mut Cabinet) -> T) -> T {
        let told = tell(&mut self.cabinet);
        self.work();
        told
    }

    pub fn input(&mut self, input: Input) {
        self.with(|cabinet| cabinet.input(input));
    }

    /// Runs until the next thing that is due, or for `most` if that is less. Says how long it ran.
    pub fn step(&mut self, most: Ticks) -> Ticks {
        let span = self.cabinet.advance(most);
        self.sounding.pass(samples_in(span.ms()));
        self.work();
        span
    }

    pub fn advance(&mut self, mut span: Ticks) {
        while span > Ticks::ZERO {
            span = span - self.step(span);
        }
    }

    /// Performs the waiting effects, and hands over the replies and answers that have arrived.
    pub fn work(&mut self) {
        loop {
            self.perform_effects();
            if let Some(reply) = self.storage.receive() {
                self.cabinet.hear_store(reply);
            } else if let Some((job, answer)) = self.finished_job() {
                self.cabinet.answer(&job, &answer);
            } else {
                return;
            }
        }
    }

    /// Starts the job that the cabinet wants, and abandons any other.
    fn finished_job(&mut self) -> Option<(Job, Answer)> {
        let Some(job) = self.cabinet.job() else {
            self.jobs.rest();
            return None;
        };
        let answer = match self.deal_as_preset(&job) {
            Some(answer) => answer,
            None if job.is_quick() => job.run(&AtomicBool::new(false)),
            None => {
                self.jobs.poll(&job).map_err(|failed| self.outputs.push(Err(failed))).ok()??
            }
        };
        Some((job, answer))
    }

    fn deal_as_preset(&mut self, job: &Job) -> Option<Answer> {
        let (Job::Mines(MinesJob::Deal { size, .. }), PresetDeal::Waiting(mines)) =
            (job, &self.preset_deal)
        else {
            return None;
        };
        let layout = Layout::new(*size, mines);
        self.preset_deal = layout.clone().err().map_or(PresetDeal::None, PresetDeal::Unfit);
        Some(Answer::Mines(MinesAnswer::Deal(Deal { layout: layout.ok()?, fell_back: false })))
    }

    fn perform_effects(&mut self) {
        for effect in self.cabinet.take_effects() {
            match effect {
                Effect::Host(Output::Play(sound, volume)) => {
                    self.sounding.play(Voice::new(sound, volume))
                }
                Effect::Host(Output::Silence) => self.sounding.silence(),
                _ => {}
            }
            match effect {
                Effect::Store(request) => self.storage.send(request),
                Effect::Host(output) => self.outputs.push(Ok(output)),
            }
        }
    }

    /// After a failure, the host drops the runner and ends.
    pub fn take_outputs(&mut self) -> Vec<Result<Output, JobFailed>> {
        std::mem::take(&mut self.outputs)
    }

    /// Saves what is unfinished and waits for the storage. Dropping does the same, but cannot fail.
    pub fn finish(&mut self) -> Result<(), Unwritten> {
        self.cabinet.close();
        self.perform_effects();
        self.storage.finish()
    }

    /// Whether the host has yet to take something.
    pub fn has_outputs(&self) -> bool {
        !self.outputs.is_empty()
    }

    pub fn is_ending(&self) -> bool {
        self.outputs.iter().any(|output| matches!(output, Ok(Output::Quit) | Err(_)))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}
