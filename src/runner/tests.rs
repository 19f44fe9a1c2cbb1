//! Jobs that answer late or never, and what reaches the storage when.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::Value;

use super::*;
use crate::cabinet::Launch;
use crate::games::kalah::KalahJob;
use crate::input::{Key, Stroke};
use crate::screens::ScreenId;
use crate::stored::Game;

/// What has been asked of the jobs and the storage, and how the jobs answer.
#[derive(Default)]
struct Log {
    running: Option<Job>,
    abandoned: usize,
    answers: Answers,
    requests: Vec<StoreRequest>,
}

#[derive(Default, Clone, Copy)]
enum Answers {
    #[default]
    Never,
    AtOnce,
    Fail,
}

#[derive(Default, Clone)]
struct Probe(Rc<RefCell<Log>>);

impl Jobs for Probe {
    fn poll(&mut self, job: &Job) -> Result<Option<Answer>, JobFailed> {
        let mut log = self.0.borrow_mut();
        log.abandoned += usize::from(log.running.take().is_some_and(|running| running != *job));
        match log.answers {
            Answers::AtOnce => return InPlace.poll(job),
            Answers::Fail => return Err(JobFailed),
            Answers::Never => log.running = Some(job.clone()),
        }
        Ok(None)
    }

    fn rest(&mut self) {
        let mut log = self.0.borrow_mut();
        log.abandoned += usize::from(log.running.take().is_some());
    }
}

impl Storage for Probe {
    fn send(&mut self, request: StoreRequest) {
        self.0.borrow_mut().requests.push(request);
    }

    fn receive(&mut self) -> Option<StoreReply> {
        None
    }
}

struct Session {
    runner: Runner,
    probe: Probe,
}

impl Session {
    fn new(game: Game) -> Self {
        let (cabinet, probe) =
            (Cabinet::new(Launch::plain(ScreenId::Game(game))), Probe::default());
        Self {
            runner: Runner::new(cabinet, Box::new(probe.clone()), Box::new(probe.clone())),
            probe,
        }
    }

    fn press(&mut self, key: Key) {
        self.runner.input(Input::KeyDown(Stroke::plain(key)));
        self.runner.input(Input::KeyUp(key));
    }

    fn state(&self, field: &str) -> Value {
        self.runner.cabinet().picture().state()[field].clone()
    }

    fn running(&self) -> Option<Job> {
        self.probe.0.borrow().running.clone()
    }

    fn let_jobs(&mut self, answers: Answers) {
        self.probe.0.borrow_mut().answers = answers;
        self.runner.work();
    }

    /// For each save since the last look: its moves, and whether it vouches for its clock.
    fn saves(&self) -> Vec<(usize, bool)> {
        let requests = std::mem::take(&mut self.probe.0.borrow_mut().requests);
        let save = |request| match request {
            StoreRequest::Save(game) => Some((game.length(), !game.header().untimed)),
            _ => None,
        };
        requests.into_iter().filter_map(save).collect()
    }
}

#[test]
fn the_game_stays_live_while_the_computer_never_answers_and_goes_on_when_it_does() {
    let mut session = Session::new(Game::Mancala);
    session.press(Key::Char('1'));
    session.runner.advance(Ticks::from_seconds(60));
    assert!(matches!(session.running(), Some(Job::Kalah(KalahJob::Reply { .. }))));
    assert_eq!(session.state("turn"), "top");
    session.press(Key::F(1));
    assert_eq!(session.state("overlay"), true);
    session.press(Key::F(1));
    session.let_jobs(Answers::AtOnce);
    session.runner.advance(Ticks::from_seconds(60));
    assert_eq!(session.state("turn"), "bottom");
}

#[test]
fn a_new_game_abandons_the_reply_and_its_late_answer_changes_nothing() {
    let mut session = Session::new(Game::Mancala);
    let opening = session.state("position");
    session.press(Key::Char('1'));
    let job = session.running().unwrap();
    session.press(Key::F(2));
    assert_eq!((session.running(), session.probe.0.borrow().abandoned), (None, 1));
    session.runner.with(|cabinet| cabinet.answer(&job, &job.run(&AtomicBool::new(false))));
    session.runner.advance(Ticks::from_seconds(60));
    assert_eq!(session.state("position"), opening);
}

#[test]
fn a_hint_that_arrives_after_the_next_move_is_not_shown() {
    let mut session = Session::new(Game::DeviceMines);
    session.press(Key::Space);
    session.press(Key::F(3));
    let job = session.running().unwrap();
    assert_eq!(session.state("hint"), Value::Null);
    session.press(Key::F(2));
    session.runner.advance(Ticks::from_seconds(10));
    session.runner.with(|cabinet| cabinet.answer(&job, &job.run(&AtomicBool::new(false))));
    assert_eq!((session.state("hint"), session.state("notice")), (Value::Null, Value::Null));
}

#[test]
fn a_late_hint_is_shown_when_it_comes() {
    let mut session = Session::new(Game::Mancala);
    session.press(Key::F(3));
    session.runner.advance(Ticks::from_seconds(600));
    assert_eq!(session.state("hint"), Value::Null);
    session.let_jobs(Answers::AtOnce);
    assert_eq!(session.state("hint"), "pit bottom 5");
}

#[test]
fn a_failed_job_ends_the_program_with_its_game_saved() {
    let mut session = Session::new(Game::Mancala);
    session.press(Key::Char('1'));
    session.let_jobs(Answers::Fail);
    assert!(session.runner.take_outputs().contains(&Err(JobFailed)));
    let Session { runner, probe } = session;
    drop(runner);
    let is_paused_save = |request: &StoreRequest| matches!(request, StoreRequest::Save(game) if !game.header().untimed);
    assert!(probe.0.borrow().requests.last().is_some_and(is_paused_save));
}

#[test]
fn a_move_is_saved_within_a_second_and_only_a_pause_vouches_for_the_clock() {
    let mut session = Session::new(Game::MineField);
    session.press(Key::Char('f'));
    assert_eq!(session.saves(), [(1, false)]);
    session.press(Key::Char('f'));
    session.press(Key::Char('f'));
    assert_eq!(session.saves(), []);
    session.runner.advance(Ticks::from_seconds(1));
    assert_eq!(session.saves(), [(3, false)]);
    session.runner.advance(Ticks::from_seconds(60));
    assert_eq!(session.saves(), []);
    session.runner.input(Input::Focus(false));
    assert_eq!(session.saves(), [(3, true)]);
}

#[test]
fn a_stall_counts_on_a_running_clock_and_not_on_a_paused_one() {
    let mut session = Session::new(Game::MineField);
    session.press(Key::Char('f'));
    session.runner.with(|cabinet| cabinet.stall(Ticks::from_seconds(30)));
    session.press(Key::F(1));
    session.runner.with(|cabinet| cabinet.stall(Ticks::from_seconds(30)));
    assert_eq!(session.state("elapsed_ms"), 30_000);
}
