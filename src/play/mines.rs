//! A game of Minesweeper in progress: the field, its clock, its log and its deal.

use super::clock::Clock;
use super::recording::apply_again;
use super::{
    Board, Corrupt, Edition, GameResult, Job, MineFieldLevel, MinesKey, MinesRecording, News,
    Recording, Settings, Timed,
};
use crate::mines::{Deal, Face, Field, FirstDig, Layout, Mark, Move, Outcome, Size, Square};
use crate::time::Ticks;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The timer has not started.
    Ready,
    Playing,
    Over(Outcome),
}

#[derive(Debug, Clone)]
pub struct MinesPlay {
    edition: Edition,
    first_dig: FirstDig,
    seed: u64,
    field: Field,
    moves: Vec<Timed<Move>>,
    /// The move that called for a layout, and those made since. Empty once it has arrived.
    queued: Vec<Move>,
    clock: Clock,
    started: bool,
    counts: bool,
    is_best: bool,
    news: Vec<News>,
}

impl MinesPlay {
    pub fn new(edition: Edition, settings: &Settings, seed: u64) -> Self {
        let (size, first_dig) = match edition {
            Edition::Desktop => (
                settings.minefield_level.size().unwrap_or(settings.custom.size()),
                settings.minefield_first_dig,
            ),
            Edition::Handheld => (settings.device_level.size(), settings.device_first_dig),
        };
        Self::blank(edition, size, first_dig, seed)
    }

    fn blank(edition: Edition, size: Size, first_dig: FirstDig, seed: u64) -> Self {
        Self {
            edition,
            first_dig,
            seed,
            field: Field::new(size),
            moves: Vec::new(),
            queued: Vec::new(),
            clock: Clock::default(),
            started: false,
            counts: true,
            is_best: false,
            news: Vec::new(),
        }
    }

    pub(super) fn restore(recording: &MinesRecording, now: Ticks) -> Result<Self, Corrupt> {
        let &MinesRecording { edition, size, first_dig, seed, elapsed, counts, .. } = recording;
        Board::of(edition, size).ok_or(Corrupt::Size(size))?;
        let mut play = Self { counts, ..Self::blank(edition, size, first_dig, seed) };
        if let Some(mines) = &recording.mines {
            play.field.lay(Layout::new(size, mines)?);
        }
        apply_again(&recording.moves, elapsed, |timed| play.apply(timed))?;
        play.news.clear();
        play.clock = Clock::at(elapsed);
        play.keep_time(now);
        Ok(play)
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The level of this game, which may no longer be the one in the settings.
    pub fn board(&self) -> Board {
        Board::of(self.edition, self.field.size())
            .expect("a play starts only on its screen's fields")
    }

    pub fn first_dig(&self) -> FirstDig {
        self.first_dig
    }

    pub fn status(&self) -> Status {
        match self.field.outcome() {
            Some(outcome) => Status::Over(outcome),
            None if self.started => Status::Playing,
            None => Status::Ready,
        }
    }

    pub fn elapsed(&self, now: Ticks) -> Ticks {
        self.clock.elapsed(now)
    }

    /// Whether this win set a record.
    pub fn is_best(&self) -> bool {
        self.is_best
    }

    pub fn note_best(&mut self) {
        self.is_best = true;
    }

    /// Makes a move, if the rules allow it. The first dig calls for a layout, and until that
    /// arrives the clock stands and moves queue.
    pub fn make(&mut self, step: Move, now: Ticks) {
        let needs_layout = self.field.layout().is_none()
            && match step {
                Move::Dig(square) => {
                    self.field.size().contains(square) && self.field.can_dig(square)
                }
                Move::Show => true,
                Move::Chord(_) | Move::Mark(..) => false,
            };
        if needs_layout || self.is_busy() {
            self.queued.push(step);
        } else {
            self.apply(Timed { at: self.elapsed(now), step });
        }
        self.keep_time(now);
    }

    /// Digs a covered square, and chords an uncovered one.
    pub fn dig_or_chord(&mut self, square: Square, now: Ticks) {
        let is_open = matches!(self.field.face(square), Face::Open(_));
        self.make(if is_open { Move::Chord(square) } else { Move::Dig(square) }, now);
    }

    /// Steps a covered square on to a flag, then to a `?` if `questions` are on, then to nothing.
    /// Gives the mark that it had, with which the step can be taken back.
    pub fn cycle_mark(&mut self, square: Square, questions: bool, now: Ticks) -> Option<Mark> {
        let Face::Covered(shown) = self.field.face(square) else { return None };
        let queued = self.queued.iter().rev().find_map(|&step| match step {
            Move::Mark(marked, mark) if marked == square => Some(mark),
            _ => None,
        });
        let old = queued.unwrap_or(shown);
        let new = match old {
            Mark::None => Mark::Flag,
            Mark::Flag if questions => Mark::Question,
            Mark::Flag | Mark::Question => Mark::None,
        };
        self.make(Move::Mark(square, new), now);
        Some(old)
    }

    fn apply(&mut self, timed: Timed<Move>) -> bool {
        let handheld = self.edition == Edition::Handheld;
        let chords_a_zero = matches!(timed.step, Move::Chord(square)
            if self.field.size().contains(square) && self.field.face(square) == Face::Open(0));
        // MineField's timer starts with any first click in the field, even a chord that does nothing.
        let starts_timer = !handheld
            && self.status() == Status::Ready
            && matches!(timed.step, Move::Chord(square) if self.field.size().contains(square));
        if (handheld && chords_a_zero) || !(self.field.apply(timed.step) || starts_timer) {
            return false;
        }
        self.started |= match timed.step {
            Move::Dig(_) | Move::Chord(_) => true,
            Move::Mark(..) => !handheld,
            Move::Show => false,
        };
        self.moves.push(timed);
        self.news.push(News::Moved);
        if self.is_over() {
            self.news.push(News::Ended);
        }
        true
    }

    fn keep_time(&mut self, now: Ticks) {
        self.clock.run(self.is_under_way() && !self.is_busy(), now);
    }

    pub(super) fn job(&self) -> Option<Job> {
        let size = self.field.size();
        let (rule, at) = match self.queued.first()? {
            Move::Dig(square) => (self.first_dig, *square),
            _ => (FirstDig::Risky, size.centre()),
        };
        Some(Job::Deal { size, rule, at, seed: self.seed })
    }

    pub(super) fn receive(&mut self, deal: Deal, now: Ticks) {
        if !self.field.lay(deal.layout) {
            return;
        }
        if deal.fell_back {
            self.first_dig = FirstDig::Opening;
            self.news.push(News::DealFellBack);
        }
        for step in std::mem::take(&mut self.queued) {
            self.make(step, now);
        }
    }

    pub fn is_over(&self) -> bool {
        self.field.outcome().is_some()
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.status() == Status::Playing
    }

    /// Whether the layout is being dealt.
    pub fn is_busy(&self) -> bool {
        !self.queued.is_empty()
    }

    /// The timer's next whole second.
    pub(super) fn due(&self, now: Ticks) -> Option<Ticks> {
        self.clock.is_running().then(|| now + self.elapsed(now).until_next(Ticks::from_seconds(1)))
    }

    pub(super) fn recording(&self, now: Ticks) -> Recording {
        Recording::Mines(MinesRecording {
            edition: self.edition,
            size: self.field.size(),
            first_dig: self.first_dig,
            seed: self.seed,
            mines: self.field.layout().map(|layout| layout.mines().collect()),
            moves: self.moves.clone(),
            elapsed: self.elapsed(now),
            counts: self.counts,
        })
    }

    pub(super) fn result(&self) -> Option<GameResult> {
        let key = MinesKey { board: self.board(), first_dig: self.first_dig };
        let dug = self.moves.iter().any(|timed| matches!(timed.step, Move::Dig(_)));
        if !self.counts || !dug || key.board == Board::MineField(MineFieldLevel::Custom) {
            return None;
        }
        Some(match self.field.outcome()? {
            Outcome::Won => GameResult::Cleared { key, ms: self.elapsed(Ticks::ZERO).ms() },
            Outcome::Lost | Outcome::Shown => GameResult::Blown(key),
        })
    }

    pub(super) fn disqualify(&mut self) {
        self.counts = false;
    }

    pub(super) fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }
}
