//! A game of Mancala in progress: turns, the computer, the move being shown, and take-back.

use super::sowing::{Animation, Piles};
use super::tunes::Cue;
use super::{KalahAnswer, KalahJob, Scene};
use crate::day::Day;
use crate::games::clock::Clock;
use crate::games::{Answer, Job, Play, PlayEvent, Progress};
use crate::kalah::{Hole, Level, Pit, Position, Rule, Side, Sowing};
use crate::settings::{Settings, SowingSpeed};
use crate::stored::{
    Corrupt, Ending, Header, KalahRecording, Recording, Score, Step, Timed, Verdict, apply_again,
};
use crate::time::Ticks;

/// The computer has the top row.
const COMPUTER: Side = Side::Top;
/// The rest between a move's end and the computer's next, so that each can be followed.
const COMPUTER_PAUSE: Ticks = Ticks::from_ms(400);
/// What sets the random streams of one seed apart.
const SCATTER_STREAM: u64 = 0x5CA7_7E12 << 32;
const OPPONENT_STREAM: u64 = 0x0BB0_4E47 << 32;

/// Why a pit cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    ComputersTurn,
    OtherRow,
    EmptyPit,
}

/// The position is always that after the last move; [`KalahPlay::scene`] is how far it has been shown.
#[derive(Debug, Clone)]
pub struct KalahPlay {
    /// Its `elapsed` is not kept up.
    log: KalahRecording,
    position: Position,
    piles: Piles,
    sowings: Vec<Sowing>,
    animation: Option<Animation>,
    /// The computer's next move, once it is known.
    reply: Option<Pit>,
    /// When the computer may move. A new play learns the time when it is first woken.
    rested: Option<Ticks>,
    clock: Clock,
    /// How the same two people's earlier games ended for the bottom player.
    earlier: Score,
    events: Vec<PlayEvent>,
}

/// A game from this position, under the player's options.
pub(super) fn unplayed(header: Header, settings: &Settings, start: Position) -> KalahRecording {
    let (rule, opponent) = (settings.rule, settings.computer.then_some(settings.opponent));
    KalahRecording { header, rule, opponent, start, moves: Vec::new(), elapsed: Ticks::ZERO }
}

impl KalahPlay {
    pub fn new(header: Header, settings: &Settings) -> Self {
        let first = if settings.computer && settings.pc_first { COMPUTER } else { Side::Bottom };
        let opening = Position::opening(settings.stones.get() as u8, first);
        Self::start(unplayed(header, settings, opening.expect("six stones a pit fit the board")))
    }

    fn start(log: KalahRecording) -> Self {
        let mut position = log.start;
        position.sweep();
        Self {
            log,
            position,
            piles: Piles::of(&position),
            sowings: Vec::new(),
            animation: None,
            reply: None,
            rested: None,
            clock: Clock::default(),
            earlier: Score::default(),
            events: Vec::new(),
        }
    }

    pub(super) fn restore(recording: &KalahRecording, now: Ticks) -> Result<Self, Corrupt> {
        let mut play = Self::start(KalahRecording { moves: Vec::new(), ..*recording });
        apply_again(&recording.moves, recording.elapsed, |timed| {
            play.apply(timed, SowingSpeed::Normal, now)
        })?;
        play.finish_animation(now);
        play.events.clear();
        play.clock = Clock::at(recording.elapsed);
        play.clock.run(play.is_under_way(), now);
        Ok(play)
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn rule(&self) -> Rule {
        self.log.rule
    }

    pub fn opponent(&self) -> Option<Level> {
        self.log.opponent
    }

    /// The row that keys play. While the computer thinks, that is still the player's.
    pub fn keyed_side(&self) -> Side {
        if self.opponent().is_some() { Side::Bottom } else { self.position().turn() }
    }

    /// The stones in each pit at the start, unless the game began from some other position.
    pub fn stones(&self) -> Option<u8> {
        let start = self.log.start;
        let stones = start.stones(Hole::Pit(Side::Bottom, Pit::First));
        (Position::opening(stones, start.turn()) == Ok(start)).then_some(stones)
    }

    /// Whether a new game under `settings` would be another kind of game than this.
    pub fn differs_from(&self, settings: &Settings) -> bool {
        let fresh = Self::new(self.log.header, settings);
        (fresh.log.start, fresh.rule(), fresh.opponent())
            != (self.log.start, self.rule(), self.opponent())
    }

    /// Seeds the screen's choice of where stones lie and how they look.
    pub fn scatter_seed(&self) -> u64 {
        self.log.header.seed ^ SCATTER_STREAM
    }

    /// Every move so far. While an animation runs, it shows the last.
    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    /// Where every stone is at this moment.
    pub fn scene(&self, now: Ticks) -> Scene<'_> {
        let moving = self.animation.as_ref().and_then(|animation| animation.scene(now));
        moving.unwrap_or_else(|| Scene::at_rest(&self.piles))
    }

    pub fn is_animating(&self) -> bool {
        self.animation.is_some()
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.is_persons(self.position.turn()) && !self.is_over()
    }

    /// Whether a person, and not the computer, plays this row.
    pub fn is_persons(&self, side: Side) -> bool {
        self.log.opponent.is_none() || side != COMPUTER
    }

    /// How the game ended for the bottom player.
    pub fn verdict(&self) -> Option<Verdict> {
        self.is_over().then(|| match self.position.lead(Side::Bottom) {
            ..0 => Verdict::Loss,
            0 => Verdict::Draw,
            1.. => Verdict::Win,
        })
    }

    /// The pits of the latest turn of the side that is now waiting, once they have been sown.
    pub fn just_played(&self) -> impl Iterator<Item = Hole> {
        let waiting = self.position.turn().other();
        let shown = if self.is_over() || self.is_animating() { &[] } else { &self.sowings[..] };
        let earlier = shown.iter().rev().skip_while(move |sowing| sowing.side != waiting);
        let turn = earlier.take_while(move |sowing| sowing.side == waiting);
        turn.map(|sowing| Hole::Pit(sowing.side, sowing.pit))
    }

    /// Two people's results for the bottom player, from their second game on. This game counts once
    /// its end has been shown.
    pub fn tally(&self) -> Option<Score> {
        let verdict = self.verdict().filter(|_| !self.is_animating());
        (self.earlier != Score::default()).then(|| self.tally_with(verdict))
    }

    fn tally_with(&self, verdict: Option<Verdict>) -> Score {
        let mut score = self.earlier;
        verdict.into_iter().for_each(|verdict| score.add(verdict));
        score
    }

    /// A player's choice of a pit. A refusal makes its sound.
    pub fn choose(
        &mut self,
        side: Side,
        pit: Pit,
        speed: SowingSpeed,
        now: Ticks,
    ) -> Result<(), Refusal> {
        let refusal = match () {
            () if self.is_over() => Refusal::GameOver,
            () if self.is_computers_turn() => Refusal::ComputersTurn,
            () if side != self.position.turn() => Refusal::OtherRow,
            () if self.sow_at(speed, pit, now) => return Ok(()),
            () => Refusal::EmptyPit,
        };
        self.refuse();
        Err(refusal)
    }

    /// Sounds a refusal.
    pub fn refuse(&mut self) {
        self.events.push(PlayEvent::Sound(Cue::Refused.tune()));
    }

    fn sow_at(&mut self, speed: SowingSpeed, pit: Pit, now: Ticks) -> bool {
        let legal = self.apply(Timed { at: self.clock.elapsed(now), step: pit }, speed, now);
        self.clock.run(self.is_under_way(), now);
        legal
    }

    fn apply(&mut self, timed: Timed<Pit>, speed: SowingSpeed, now: Ticks) -> bool {
        let Some(sowing) = self.position.sow(timed.step, self.log.rule) else { return false };
        self.animation = Some(Animation::new(&mut self.piles, &sowing, speed, now));
        self.events.push(PlayEvent::Moved { by_person: self.is_persons(sowing.side) });
        self.sowings.push(sowing);
        self.log.moves.push(timed);
        self.reply = None;
        if self.is_over() {
            self.events.push(PlayEvent::Ended);
        }
        true
    }

    /// Jumps to the end of the move being shown, and says whether there was one.
    pub fn finish_animation(&mut self, now: Ticks) -> bool {
        if self.animation.take().is_none() {
            return false;
        }
        self.rested = Some(now + COMPUTER_PAUSE);
        let ending = match self.verdict() {
            Some(Verdict::Loss) if self.log.opponent.is_some() => Some(Cue::Loss),
            Some(Verdict::Draw) => Some(Cue::Draw),
            Some(_) => Some(Cue::Win),
            None => self.sowings.last().filter(|last| last.extra_turn).map(|_| Cue::ExtraTurn),
        };
        self.events.extend(ending.map(|cue| PlayEvent::Sound(cue.tune())));
        true
    }

    /// How many moves stay after a take-back: those before a person's last.
    fn kept_by_take_back(&self) -> Option<usize> {
        self.sowings.iter().rposition(|sowing| self.is_persons(sowing.side))
    }

    pub fn is_over(&self) -> bool {
        self.position.is_over()
    }

    fn is_under_way(&self) -> bool {
        !self.sowings.is_empty() && !self.is_over()
    }

    pub fn is_busy(&self) -> bool {
        self.is_animating() || self.is_computers_turn()
    }

    pub(super) fn start_position(&self) -> Position {
        self.log.start
    }
}

#[cfg(test)]
impl KalahPlay {
    pub fn from_position(header: Header, settings: &Settings, start: Position) -> Self {
        Self::start(unplayed(header, settings, start))
    }

    pub fn sow(&mut self, pit: Pit, now: Ticks) -> bool {
        self.sow_at(SowingSpeed::Normal, pit, now)
    }
}

impl Play for KalahPlay {
    fn header(&self) -> Header {
        self.log.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.log.header
    }

    fn progress(&self) -> Progress {
        let ending = |verdict| match verdict {
            Verdict::Win => Ending::Won,
            Verdict::Draw => Ending::Drawn,
            Verdict::Loss => Ending::Lost,
        };
        let has_moved = self.kept_by_take_back().is_some();
        Progress {
            ending: self.verdict().map(ending),
            is_under_way: self.is_under_way(),
            has_moved,
            can_take_back: has_moved,
            is_animating: self.is_animating(),
            is_busy: self.is_busy(),
        }
    }

    fn recording(&self, now: Ticks) -> Recording {
        Recording::Kalah(KalahRecording { elapsed: self.clock.elapsed(now), ..self.log.clone() })
    }

    /// The computer thinks while the last move is still being shown.
    fn job(&self) -> Option<Job> {
        let level =
            self.log.opponent.filter(|_| self.is_computers_turn() && self.reply.is_none())?;
        // On a day's board, the same moves get the same replies for everyone.
        let seed = self.log.header.daily.map_or(self.log.header.seed, Day::number);
        let seed = (seed ^ OPPONENT_STREAM).rotate_left(16) ^ self.sowings.len() as u64;
        Some(Job::Kalah(KalahJob::Reply {
            position: self.position,
            rule: self.log.rule,
            level,
            seed,
        }))
    }

    fn answer(&mut self, answer: Answer, _: Ticks) {
        if let Answer::Kalah(KalahAnswer::Reply(pit)) = answer {
            self.reply = pit;
        }
    }

    fn due(&self, now: Ticks) -> Option<Ticks> {
        match self.rested {
            Some(rested) if !self.is_animating() => self.reply.map(|_| rested),
            _ => self.is_busy().then(|| now + Ticks::ONE),
        }
    }

    fn wake(&mut self, now: Ticks, settings: &Settings) {
        if let Some(animation) = &mut self.animation {
            self.events.extend(animation.take_cue(now).map(|cue| PlayEvent::Sound(cue.tune())));
            if animation.scene(now).is_none() {
                self.finish_animation(now);
            }
        } else if self.is_computers_turn()
            && now >= *self.rested.get_or_insert(now + COMPUTER_PAUSE)
            && let Some(pit) = self.reply
        {
            self.sow_at(settings.sowing_speed, pit, now);
        }
    }

    fn hurry(&mut self, now: Ticks) {
        self.finish_animation(now);
    }

    fn repeat(&mut self, step: Step, now: Ticks) {
        if let Step::Kalah(pit) = step {
            self.sow_at(SowingSpeed::Normal, pit, now);
        }
    }

    /// Undoes the last move of a person, and the computer's since. The game no longer counts.
    fn take_back(&mut self, now: Ticks) {
        let Some(kept) = self.kept_by_take_back() else { return };
        let moves = self.log.moves[..kept].to_vec();
        let header = Header { assisted: true, ..self.log.header };
        let earlier =
            KalahRecording { header, moves, elapsed: self.clock.elapsed(now), ..self.log };
        self.replace(Box::new(
            Self::restore(&earlier, now).expect("the start of a legal game is legal"),
        ));
        self.events.push(PlayEvent::Moved { by_person: true });
    }

    fn take_events(&mut self) -> Vec<PlayEvent> {
        std::mem::take(&mut self.events)
    }

    /// The tally runs on for as long as two people play each other.
    fn replace(&mut self, other: Box<dyn Play>) {
        let mut other: Self = other.into_kind();
        if self.log.opponent.is_none() && other.log.opponent.is_none() {
            let is_next_game = other.log.header.id != self.log.header.id;
            other.earlier = self.tally_with(self.verdict().filter(|_| is_next_game));
        }
        *self = other;
    }
}
