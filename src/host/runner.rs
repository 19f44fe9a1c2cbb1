//! Feeds the cabinet, runs its jobs and performs its effects.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

use super::script::{ScriptError, Show};
use super::worker::{Waker, Worker};
use crate::cabinet::{Cabinet, Effect};
use crate::input::Input;
use crate::mines::{Deal, Layout, LayoutError, Square};
use crate::play::{Answer, Job, Note};
use crate::store::Store;
use crate::time::{Ticks, earliest};

/// The effects that only the host can perform.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// Play this, cutting off whatever is playing.
    Tune(&'static [Note]),
    Silence,
    /// Call [`Runner::close`] and end.
    Quit,
}

/// What a script's `deal` line has come to.
#[derive(Debug, Default)]
pub(super) enum Rig {
    #[default]
    None,
    /// Where the next deal puts its mines.
    Waiting(Vec<Square>),
    /// They did not suit the field that was dealt.
    Unfit(LayoutError),
}

pub struct Runner {
    cabinet: Cabinet,
    store: Option<Store>,
    /// Without one, jobs run in place.
    worker: Option<Worker>,
    outputs: Vec<Output>,
    /// An effect has changed what the cabinet shows.
    changed: bool,
    pub(super) rig: Rig,
    show: Option<Show>,
    /// Why the script that was being shown ended the program.
    show_error: Option<ScriptError>,
}

impl Runner {
    /// Without a store, nothing is kept.
    pub fn new(cabinet: Cabinet, store: Option<Store>) -> Self {
        let mut runner = Self {
            cabinet,
            store,
            worker: None,
            outputs: Vec::new(),
            changed: false,
            rig: Rig::None,
            show: None,
            show_error: None,
        };
        runner.pass_on_warnings();
        runner
    }

    pub fn cabinet(&self) -> &Cabinet {
        &self.cabinet
    }

    pub fn cabinet_mut(&mut self) -> &mut Cabinet {
        &mut self.cabinet
    }

    /// From now on slow jobs run on a thread, which calls `waker` when [`Runner::work`] has something to do.
    pub fn use_worker(&mut self, waker: Waker) {
        self.worker = Some(Worker::new(waker));
    }

    /// Effects that are still waiting go first, so a result is on disk before the next game starts.
    pub fn input(&mut self, input: Input) {
        self.perform_effects();
        self.cabinet.input(input);
        self.work();
    }

    /// How long a host may sleep. `None` is until the next input.
    pub fn due(&self) -> Option<Ticks> {
        earliest([self.cabinet.due(), self.show.as_ref().map(Show::due)])
    }

    pub fn advance(&mut self, span: Ticks) {
        let mut left = span;
        while left > Ticks::ZERO {
            let span = self.step(self.show.as_ref().map_or(left, |show| show.due().min(left)));
            self.pass_show(span);
            left = left - span;
        }
    }

    /// Plays a script as time passes. The user's own inputs are heard all along.
    pub fn show(&mut self, show: Show) {
        self.show = Some(show);
        self.pass_show(Ticks::ZERO);
    }

    fn pass_show(&mut self, span: Ticks) {
        let Some(mut show) = self.show.take() else { return };
        match show.pass(self, span) {
            Ok(goes_on) => self.show = goes_on.then_some(show),
            Err(error) => {
                self.show_error = Some(error);
                self.quit();
            }
        }
    }

    pub fn take_show_error(&mut self) -> Option<ScriptError> {
        self.show_error.take()
    }

    pub(super) fn is_quitting(&mut self) -> bool {
        self.perform_effects();
        self.outputs.contains(&Output::Quit)
    }

    /// Runs until the next thing that is due, or for `most` if that is less. Says how long it ran.
    pub(super) fn step(&mut self, most: Ticks) -> Ticks {
        let span = self.cabinet.advance(most);
        self.work();
        span
    }

    /// Starts the job that the cabinet wants, abandons any other, and hands over what is finished.
    pub fn work(&mut self) {
        while let Some(job) = self.cabinet.job() {
            let answer = match (self.rigged_deal(&job), &mut self.worker) {
                (Some(answer), _) => Some(answer),
                (None, Some(worker)) if !job.is_quick() => worker.poll(job),
                (None, _) => Some(job.run(&AtomicBool::new(false))),
            };
            let Some(answer) = answer else { return };
            self.cabinet.answer(answer);
        }
        if let Some(worker) = &mut self.worker {
            worker.rest();
        }
    }

    fn rigged_deal(&mut self, job: &Job) -> Option<Answer> {
        let (Job::Deal { size, .. }, Rig::Waiting(mines)) = (job, &self.rig) else { return None };
        let layout = Layout::new(*size, mines);
        self.rig = layout.clone().err().map_or(Rig::None, Rig::Unfit);
        Some(Answer::Deal(Deal { layout: layout.ok()?, fell_back: false }))
    }

    /// Performs the waiting effects, and gives those that are the host's. A window calls this once
    /// its frame is shown, since writing to disk takes time.
    pub fn perform(&mut self) -> Vec<Output> {
        self.perform_effects();
        std::mem::take(&mut self.outputs)
    }

    /// Whether performing effects has changed the picture since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    fn perform_effects(&mut self) {
        for effect in self.cabinet.take_effects() {
            match (effect, &mut self.store) {
                (Effect::Tune(notes), _) => self.outputs.push(Output::Tune(notes)),
                (Effect::Silence, _) => self.outputs.push(Output::Silence),
                (Effect::Quit, _) => self.quit(),
                (Effect::Screenshot, None) => {
                    self.report("A script keeps screenshots only with --data-dir.");
                }
                (_, None) => {}
                (Effect::Change(setting), Some(store)) => store.change(&setting),
                (Effect::Save(game, recording), Some(store)) => {
                    store.save(game, recording.as_ref())
                }
                (Effect::Finished { result, replay }, Some(store)) => {
                    if let Some(merged) = store.finish(result, replay.as_ref()) {
                        self.cabinet.set_records(merged);
                        self.changed = true;
                    }
                }
                (Effect::Screenshot, Some(store)) => {
                    if let Some(path) =
                        store.screenshot(self.cabinet.screen().name(), &self.cabinet.shot())
                    {
                        self.report(&format!("Screenshot saved as {}", path.display()));
                    }
                }
            }
            self.pass_on_warnings();
        }
    }

    pub(super) fn quit(&mut self) {
        self.outputs.push(Output::Quit);
    }

    fn pass_on_warnings(&mut self) {
        let warnings = self.store.as_mut().map(Store::take_warnings).unwrap_or_default();
        if !warnings.is_empty() {
            self.report(&warnings.join("\n"));
        }
    }

    /// Prints every line, and shows the first over the game.
    fn report(&mut self, text: &str) {
        for line in text.lines() {
            let _ = writeln!(io::stderr(), "pithead: {line}");
        }
        self.cabinet.announce(text.lines().next().unwrap_or_default());
        self.changed = true;
    }

    /// Saves what is unfinished. Every way of ending the program comes through here.
    pub fn close(&mut self) {
        self.cabinet.close();
        self.perform_effects();
    }
}
