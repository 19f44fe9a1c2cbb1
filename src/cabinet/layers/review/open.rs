//! A review that is open: its game, what is known of it so far, and any line that is being shown.

use super::controls::{self, Offers};
use super::playback::{Pace, Playback};
use crate::action::ReviewControl;
use crate::cabinet::contract::{Card, PanelContent, View};
use crate::cabinet::state::{CabinetEvent, Commands, GameCommand};
use crate::games::{Answer, Commentary, GuestGame, Job, Line, Review, back_end};
use crate::stored::Recording;
use crate::time::Ticks;
use crate::widgets::{Block, LAMP, Timeline};
use crate::words::say;

/// While the solver works, a row of dots grows by one in this time.
pub const PULSE: Ticks = Ticks::from_ms(400);

pub struct Open {
    game: Playback,
    /// How many of the back end's jobs have been answered, and what came of the last.
    rounds: usize,
    review: Option<Box<dyn Review>>,
    job: Option<Job>,
    why: Option<Why>,
}

/// `Show why`, from the press to the return to the game.
enum Why {
    Sought(Job),
    /// The line that was played is the first, and the better one the second.
    Shown {
        lines: Box<[Line; 2]>,
        is_better: bool,
        playback: Playback,
    },
}

impl Open {
    pub fn start(recording: Recording, pace: Pace, out: &mut Commands) -> Self {
        Self {
            game: Playback::start(recording, pace, out),
            rounds: 0,
            review: None,
            job: None,
            why: None,
        }
    }

    pub fn recording(&self) -> &Recording {
        self.game.recording()
    }

    /// Of what is on the board.
    pub fn playback(&self) -> &Playback {
        if let Some(Why::Shown { playback, .. }) = &self.why { playback } else { &self.game }
    }

    pub fn playback_mut(&mut self) -> &mut Playback {
        if let Some(Why::Shown { playback, .. }) = &mut self.why {
            playback
        } else {
            &mut self.game
        }
    }

    pub fn shows_line(&self) -> bool {
        matches!(self.why, Some(Why::Shown { .. }))
    }

    /// Puts the game back on the board, after a line or a puzzle.
    pub fn resume(&mut self, out: &mut Commands) {
        self.why = None;
        out.push(GameCommand::StartReplay(self.recording().cut(self.game.made())));
    }

    fn commentary(&self, view: &View) -> Commentary {
        let review = self.review.as_ref();
        review.map(|it| it.commentary(self.game.made(), view.words())).unwrap_or_default()
    }

    pub fn offers(&self, view: &View) -> Offers {
        let Commentary { retry, why, .. } = self.commentary(view);
        let is_still = self.shows_line() || !self.game.is_playing(view);
        Offers { can_retry: is_still && retry.is_some(), has_why: is_still && why.is_some() }
    }

    /// So that a hint never says something else than the caption.
    pub fn tell_hint(&self, out: &mut Commands) {
        let review = self.review.as_ref().filter(|_| !self.shows_line());
        let hint = review.and_then(|review| review.hint(self.game.made()));
        out.extend(hint.map(|hint| CabinetEvent::ReviewsHint(Box::new(hint))));
    }

    /// Nothing of the analysis shows in a replay that plays with no panel, so none is done.
    pub fn next_job(&self, view: &View) -> Option<Job> {
        let is_seen =
            self.game.pace() == Pace::Watched && (view.has_panel() || self.game.is_paused());
        let is_exact = self.review.as_ref().is_some_and(|review| review.is_exact());
        let game = Some(self.recording()).filter(|_| is_seen && !is_exact && self.job.is_none())?;
        back_end(game.game()).review_jobs(game).into_iter().nth(self.rounds)
    }

    pub fn analyse(&mut self, view: &View) {
        if let Some(job) = self.next_job(view) {
            self.job = Some(job);
        }
    }

    pub fn job(&self) -> Option<&Job> {
        if let Some(Why::Sought(job)) = &self.why { Some(job) } else { self.job.as_ref() }
    }

    pub fn answer(&mut self, answer: &Answer, view: &View, out: &mut Commands) {
        if self.why.take_if(|why| matches!(why, Why::Sought(_))).is_some() {
            let lines = self.review.as_ref().and_then(|review| review.lines(answer, view.words()));
            return lines.into_iter().for_each(|lines| self.show(Box::new(lines), false, out));
        }
        self.review = back_end(self.recording().game()).review(self.recording(), Some(answer));
        (self.job, self.rounds) = (None, self.rounds + 1);
        self.analyse(view);
        self.tell_hint(out);
    }

    fn show(&mut self, lines: Box<[Line; 2]>, is_better: bool, out: &mut Commands) {
        let playback =
            Playback::start(lines[usize::from(is_better)].game.clone(), Pace::Watched, out);
        self.why = Some(Why::Shown { lines, is_better, playback });
    }

    /// Goes to a place in the game, and so leaves any line.
    pub fn seek_in_game(&mut self, made: usize, out: &mut Commands) {
        self.why = None;
        self.game.seek(made, out);
    }

    /// Goes to a place in what is on the board. A line that was sought for another place is dropped.
    fn seek(&mut self, made: usize, out: &mut Commands) {
        self.why.take_if(|why| matches!(why, Why::Sought(_)));
        self.playback_mut().seek(made, out);
    }

    pub fn obey(&mut self, control: ReviewControl, view: &View, out: &mut Commands) {
        let Commentary { moments, retry, why, .. } = self.commentary(view);
        let (made, length) = (self.playback().made(), self.playback().length());
        let stops =
            moments.iter().filter(|it| it.is_stop && !self.shows_line()).map(|it| it.before);
        let (earlier, later): (Vec<_>, Vec<_>) =
            stops.filter(|&it| it != made).partition(|&it| it < made);
        match control {
            ReviewControl::Start => self.seek(0, out),
            ReviewControl::Back => self.seek(made.saturating_sub(1), out),
            ReviewControl::Forward => self.seek(made + 1, out),
            ReviewControl::End => self.seek(length, out),
            ReviewControl::PreviousMistake => self.seek(earlier.last().map_or(0, |&it| it), out),
            ReviewControl::NextMistake => self.seek(later.first().map_or(length, |&it| it), out),
            ReviewControl::Pause => self.playback_mut().toggle(view, out),
            ReviewControl::Speed => self.playback_mut().cycle_speed(),
            ReviewControl::Faster => self.playback_mut().change_speed(1),
            ReviewControl::Slower => self.playback_mut().change_speed(-1),
            ReviewControl::ShowWhy => match self.why.take() {
                Some(Why::Shown { lines, is_better, .. }) => self.show(lines, !is_better, out),
                _ => {
                    self.game.pause();
                    self.why = why.map(Why::Sought);
                }
            },
            ReviewControl::TryAgain => {
                self.game.pause();
                let game = || Box::new(self.recording().clone());
                out.extend(retry.map(|moves| CabinetEvent::Retry(game(), moves)));
            }
            ReviewControl::PlayFromHere if self.playback().can_be_played_on(view) => {
                let game = self.playback().recording();
                out.push(GameCommand::PlayGuest(game.game(), GuestGame::after(game, made)));
                out.reply(say!(view.words(), "playing-from-here"));
            }
            ReviewControl::Close => self.resume(out),
            ReviewControl::PlayFromHere => {}
        }
        self.analyse(view);
    }

    /// The chart and the timeline stay those of the game while a line is shown.
    pub fn post(&self, content: &mut PanelContent, view: &View) {
        let (game, words) = (&self.game, view.words());
        let (made, length) = (game.made(), game.length());
        let Commentary { text, mut blocks, marks, moments, .. } = self.commentary(view);
        // This takes the place of the chart's legend.
        if let (Some(legend), Some(_)) = (blocks.first_mut(), self.job()) {
            let dots = ".".repeat((view.now().0 / PULSE.0 % 4) as usize);
            *legend = Block::Small(format!("{}{dots}", say!(words, "still-working")), LAMP);
        }
        let is_waiting = self.why.is_some() || (self.review.is_none() && self.job.is_some());
        let (caption, summary, buttons) = match &self.why {
            Some(Why::Shown { lines, is_better, playback }) => {
                let caption = &lines[usize::from(*is_better)].captions[playback.made()];
                let buttons = controls::line_buttons(playback, *is_better, view);
                (caption.clone(), Some(caption.clone()), buttons)
            }
            _ => {
                let caption = if is_waiting { say!(words, "thinking") } else { text };
                let is_notable = game.is_paused() && moments.iter().any(|it| it.before == made);
                let summary = caption.lines().next().filter(|_| is_notable).map(str::to_owned);
                content.marks = if game.is_paused() { marks } else { Vec::new() };
                (caption, summary, controls::buttons(game, self.offers(view), view))
            }
        };
        let ticks = moments.iter().map(|moment| (moment.before, moment.ink)).collect();
        content.card = Card {
            summary,
            caption: Some(caption),
            blocks,
            timeline: Some(Timeline { made, length, ticks }),
            buttons,
            is_modal: true,
            ..Card::default()
        };
    }
}
