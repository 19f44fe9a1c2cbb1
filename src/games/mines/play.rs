//! A game of Minesweeper in progress: the field, its clock, its log and its deal.

use super::{MinesAnswer, MinesJob};
use crate::games::clock::Clock;
use crate::games::{Answer, Describe, Finale, Job, Play, PlayEvent, Progress};
use crate::mines::{Face, Field, FirstDig, Layout, LayoutError, Mark, Move, Outcome, Size, Square};
use crate::settings::Settings;
use crate::stored::{
    Clicks, Corrupt, Ending, Game, Header, MineFieldLevel, MinesFigures, MinesKey, MinesLevel,
    MinesRecording, Recording, Records, Step, Timed, apply_again,
};
use crate::time::Ticks;
use crate::widgets::Target;
use crate::words::message;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The timer has not started.
    Ready,
    Playing,
    Over(Outcome),
}

#[derive(Debug, Clone)]
pub struct MinesPlay {
    pub(super) header: Header,
    level: MinesLevel,
    first_dig: FirstDig,
    field: Field,
    start: Option<Square>,
    moves: Vec<Timed<Move>>,
    /// The move that called for a layout, and those made since. Empty once it has arrived.
    queued: Vec<Move>,
    clicks: Option<Clicks>,
    clock: Clock,
    started: bool,
    /// In its screen's time.
    ended_at: Option<Ticks>,
    /// The best time that stood when the game ended.
    best_before: Option<u64>,
    is_best: bool,
    events: Vec<PlayEvent>,
}

impl MinesPlay {
    pub fn new(header: Header, settings: &Settings) -> Self {
        let (size, first_dig) = if header.game == Game::MineField {
            let size = settings.minefield_level.size().unwrap_or(settings.custom.size());
            (size, settings.minefield_first_dig)
        } else {
            (settings.device_level.size(), settings.device_first_dig)
        };
        Self::blank(header, size, first_dig).expect("the settings hold only fields that fit")
    }

    fn blank(header: Header, size: Size, first_dig: FirstDig) -> Result<Self, Corrupt> {
        Ok(Self {
            header,
            level: MinesLevel::of(header.game, size).ok_or(Corrupt::Size(size))?,
            first_dig,
            field: Field::new(size),
            start: None,
            moves: Vec::new(),
            queued: Vec::new(),
            clicks: Some(Clicks::default()),
            clock: Clock::default(),
            started: false,
            ended_at: None,
            best_before: None,
            is_best: false,
            events: Vec::new(),
        })
    }

    pub(super) fn restore(recording: &MinesRecording, now: Ticks) -> Result<Self, Corrupt> {
        let &MinesRecording { header, size, first_dig, start, clicks, elapsed, .. } = recording;
        if let Some(outside) = start.filter(|&start| !size.contains(start)) {
            return Err(LayoutError::Outside(outside, size).into());
        }
        let mut play = Self { start, clicks, ..Self::blank(header, size, first_dig)? };
        if let Some(mines) = &recording.mines {
            play.field.lay(Layout::new(size, mines)?);
        }
        apply_again(&recording.moves, elapsed, |timed| play.apply(timed))?;
        play.events.clear();
        play.clock = Clock::at(elapsed);
        play.keep_time(now);
        Ok(play)
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The level of this game, which may no longer be the one in the settings.
    pub fn level(&self) -> MinesLevel {
        self.level
    }

    /// What its records are kept under. A custom field has none.
    pub fn key(&self) -> Option<MinesKey> {
        let is_custom = self.level == MinesLevel::MineField(MineFieldLevel::Custom);
        (!is_custom).then_some(MinesKey { level: self.level, first_dig: self.first_dig })
    }

    pub fn first_dig(&self) -> FirstDig {
        self.first_dig
    }

    /// Where a known board is to be started, until it has been.
    pub fn awaited_start(&self) -> Option<Square> {
        self.start.filter(|_| self.status() == Status::Ready && self.field.layout().is_some())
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

    pub fn ended_at(&self) -> Option<Ticks> {
        self.ended_at
    }

    /// Whether this win set a record.
    pub fn is_best(&self) -> bool {
        self.is_best
    }

    pub fn best_before(&self) -> Option<u64> {
        self.best_before
    }

    pub(super) fn is_cleared_by_one_dig(&self) -> bool {
        let mut steps = self.moves.iter().map(|timed| timed.step);
        // Whatever follows the first dig was needed, if the game was still going on.
        self.field.outcome() == Some(Outcome::Won)
            && steps.position(|step| matches!(step, Move::Dig(_))) == Some(self.moves.len() - 1)
    }

    /// Makes a move, if the rules allow it, and counts the click that asked for it.
    pub fn make(&mut self, step: Move, now: Ticks) {
        self.count_click(step);
        self.attempt(step, now);
    }

    /// Counts a right click that marked nothing.
    pub fn waste_right_click(&mut self, square: Square) {
        self.count_click(Move::Mark(square, Mark::None));
    }

    fn count_click(&mut self, step: Move) {
        if let (Some(clicks), None) = (&mut self.clicks, self.field.outcome()) {
            clicks.count(step);
        }
    }

    /// The first dig calls for a layout, and until that arrives the clock stands and moves queue.
    fn attempt(&mut self, step: Move, now: Ticks) {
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
    pub fn cycle_mark(&mut self, square: Square, questions: bool, now: Ticks) {
        let Face::Covered(shown) = self.field.face(square) else {
            return self.waste_right_click(square);
        };
        let queued = self.queued.iter().rev().find_map(|&step| match step {
            Move::Mark(marked, mark) if marked == square => Some(mark),
            _ => None,
        });
        let new = match queued.unwrap_or(shown) {
            Mark::None => Mark::Flag,
            Mark::Flag if questions => Mark::Question,
            Mark::Flag | Mark::Question => Mark::None,
        };
        self.make(Move::Mark(square, new), now);
    }

    fn apply(&mut self, timed: Timed<Move>) -> bool {
        let handheld = matches!(self.level, MinesLevel::Device(_));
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
        self.events.push(PlayEvent::Moved { by_person: true });
        if self.is_over() {
            // The handheld's records stay as its firmware keeps them.
            self.header.untimed |= !handheld && self.is_cleared_by_one_dig();
            self.events.push(PlayEvent::Ended);
            let finale = match self.field.outcome() {
                Some(Outcome::Won) => Some(Finale::Triumph),
                Some(Outcome::Lost) => Some(Finale::Bang),
                Some(Outcome::Shown) | None => None,
            };
            self.events.extend(finale.map(PlayEvent::Finale));
        }
        true
    }

    fn keep_time(&mut self, now: Ticks) {
        self.clock.run(self.status() == Status::Playing && !self.is_busy(), now);
        self.ended_at = self.ended_at.or(self.is_over().then_some(now));
    }

    pub fn is_over(&self) -> bool {
        self.field.outcome().is_some()
    }

    /// Whether the layout is being dealt.
    pub fn is_busy(&self) -> bool {
        !self.queued.is_empty()
    }

    /// Its figures as far as it has gone, once it has mines. A clock that runs is not read.
    pub fn figures(&self) -> Option<MinesFigures> {
        MinesFigures::of(&self.log(Ticks::ZERO))
    }

    pub fn log(&self, now: Ticks) -> MinesRecording {
        MinesRecording {
            header: self.header,
            size: self.field.size(),
            first_dig: self.first_dig,
            mines: self.field.layout().map(|layout| layout.mines().collect()),
            start: self.start,
            moves: self.moves.clone(),
            clicks: self.clicks,
            elapsed: self.elapsed(now),
        }
    }

    pub(super) fn has_dug(&self) -> bool {
        self.moves.iter().any(|timed| matches!(timed.step, Move::Dig(_)))
    }
}

impl Play for MinesPlay {
    fn header(&self) -> Header {
        self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn progress(&self) -> Progress {
        let ending = |outcome| if outcome == Outcome::Won { Ending::Won } else { Ending::Lost };
        let ending = self.field.outcome().map(ending);
        Progress {
            ending,
            is_under_way: self.status() == Status::Playing,
            has_moved: !self.moves.is_empty(),
            can_take_back: ending == Some(Ending::Lost),
            is_animating: false,
            is_busy: self.is_busy(),
        }
    }

    fn takes_flag(&self, target: Target) -> bool {
        matches!(target, Target::Square(at) if !matches!(self.field.face(at), Face::Open(_)))
    }

    fn recording(&self, now: Ticks) -> Recording {
        Recording::Mines(self.log(now))
    }

    fn job(&self) -> Option<Job> {
        let size = self.field.size();
        let (rule, at) = match self.queued.first()? {
            Move::Dig(square) => (self.first_dig, *square),
            _ => (FirstDig::Risky, size.centre()),
        };
        Some(Job::Mines(MinesJob::Deal { size, rule, at, seed: self.header.seed }))
    }

    fn answer(&mut self, answer: Answer, now: Ticks) {
        let Answer::Mines(MinesAnswer::Deal(deal)) = answer else { return };
        if !self.field.lay(deal.layout) {
            return;
        }
        if deal.fell_back {
            self.first_dig = FirstDig::Opening;
            self.events.push(PlayEvent::Notice(message!("no-field")));
        }
        for step in std::mem::take(&mut self.queued) {
            self.attempt(step, now);
        }
    }

    /// The timer's next whole second.
    fn due(&self, now: Ticks) -> Option<Ticks> {
        self.clock.is_running().then(|| now + self.elapsed(now).until_next(Ticks::from_seconds(1)))
    }

    fn repeat(&mut self, step: Step, now: Ticks) {
        if let Step::Mines(step) = step {
            self.make(step, now);
        }
    }

    fn take_back(&mut self, now: Ticks) {
        let mut earlier = self.log(now);
        earlier.moves.pop();
        // The line that is shared has to say so.
        earlier.header.assisted |= earlier.header.daily.is_some();
        *self = Self::restore(&earlier, now).expect("the start of a legal game is legal");
        self.events.push(PlayEvent::Moved { by_person: true });
    }

    fn compare_with(&mut self, records: &Records) {
        self.best_before = self.key().and_then(|key| records.tally(key).best_ms).map(u64::from);
        self.is_best = self.result().is_some_and(|result| records.is_best(result));
    }

    fn take_events(&mut self) -> Vec<PlayEvent> {
        std::mem::take(&mut self.events)
    }

    fn replace(&mut self, other: Box<dyn Play>) {
        *self = other.into_kind();
    }
}
