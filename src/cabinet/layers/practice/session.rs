//! A round of puzzles, and how the player is getting on with the one that is posed.

use std::collections::VecDeque;

use crate::cabinet::contract::{PanelContent, View};
use crate::cabinet::state::{Commands, GameCommand, ReplayCommand};
use crate::games::{Advice, Answer, Attempt, Job, back_end};
use crate::stored::{Header, Recording, Step};
use crate::widgets::marks::Mark;
use crate::words::say;

/// Replays are searched until a round has this many puzzles. The rest wait for the next round.
const ROUND: usize = 10;

#[derive(Default)]
pub struct Session {
    /// The replays that are still to be searched, the newest first, and the work on the first.
    pub unsearched: VecDeque<Recording>,
    pub search: Option<Job>,
    /// This round's. One that is missed joins the end again.
    pub puzzles: Vec<Recording>,
    /// `None` until the first puzzle has been found.
    pub posed: Option<Posed>,
    /// It has one puzzle, and closing it leads back to the review that this came from.
    pub is_retry: bool,
}

pub struct Posed {
    /// Its place in the round.
    pub place: usize,
    /// The moves that stand: those of the puzzle, and any flags that the player has set since.
    made: usize,
    /// The work behind the answer, until that is final. No move is taken before then.
    pub job: Option<Job>,
    pub answer: Option<Answer>,
    pub stage: Stage,
    pub is_missed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Asked,
    /// This move has been taken back.
    Wrong(Step),
    Shown,
    Solved,
}

/// The most exact of a review's jobs that are quick.
pub fn quick_review(game: &Recording) -> Option<Job> {
    back_end(game.game()).review_jobs(game).into_iter().take(2).next_back()
}

impl Session {
    pub fn search_on(&mut self) {
        let game = self.unsearched.front().filter(|_| self.puzzles.len() < ROUND);
        self.search = game.and_then(quick_review);
    }

    /// A game that was played on after a take-back repeats the mistakes of its start.
    pub fn add(&mut self, game: &Recording, moves: usize) {
        let mut puzzle = game.cut(moves);
        *puzzle.header_mut() = Header::blank(game.game());
        if !self.puzzles.contains(&puzzle) {
            self.puzzles.push(puzzle);
        }
    }

    pub fn pose(&mut self, place: usize, out: &mut Commands) -> Option<()> {
        let puzzle = self.puzzles.get(place)?;
        let (made, job) = (puzzle.length(), puzzle.replayed()?.hint_job(true).ok());
        self.posed =
            Some(Posed { place, made, job, answer: None, stage: Stage::Asked, is_missed: false });
        out.push(GameCommand::StartPuzzle(puzzle.clone()));
        Some(())
    }

    pub fn has_next(&self, posed: &Posed) -> bool {
        let comes_back = posed.is_missed && !self.is_retry;
        comes_back || posed.place + 1 < self.puzzles.len() || !self.unsearched.is_empty()
    }

    pub fn next(&mut self, out: &mut Commands) {
        let Some(posed) = self.posed.take() else { return };
        if posed.is_missed {
            self.puzzles.push(self.puzzles[posed.place].clone());
        }
        if self.pose(posed.place + 1, out).is_none() {
            self.puzzles.clear();
            self.search_on();
        }
    }
}

impl Posed {
    pub fn judge(&mut self, view: &View, out: &mut Commands) -> Option<()> {
        // The computer may reply to the right move.
        let game = view.games.front().recording().filter(|_| self.stage != Stage::Solved)?;
        let (step, before) = (game.step(self.made)?.step, game.cut(self.made));
        match before.replayed()?.judge(step, self.answer.as_ref()?, view.words())? {
            Attempt::Aside => self.made += 1,
            Attempt::Right => self.stage = Stage::Solved,
            Attempt::Wrong(_) => {
                (self.stage, self.is_missed) = (Stage::Wrong(step), true);
                let cursor = view.screen().cursor();
                out.push(GameCommand::Replay(ReplayCommand::Seek(before)));
                out.extend(cursor.map(|at| GameCommand::Replay(ReplayCommand::PointOut(at))));
            }
        }
        Some(())
    }

    pub fn shown(&self, view: &View) -> Option<Advice> {
        let answer = self.answer.as_ref().filter(|_| self.stage == Stage::Shown)?;
        view.play()?.hint(answer, view.words())
    }

    pub fn post(&self, content: &mut PanelContent, view: &View) -> Option<String> {
        let (play, words) = (view.play()?, view.words());
        Some(match self.stage {
            _ if self.job.is_some() => say!(words, "thinking"),
            Stage::Asked => say!(words, view.guide()?.puzzle),
            Stage::Wrong(step) => {
                let Attempt::Wrong(why) = play.judge(step, self.answer.as_ref()?, words)? else {
                    return Some(say!(words, view.guide()?.puzzle));
                };
                let [_, tried] = play.move_targets(None, Some(step));
                content.marks.extend(tried.map(|tried| (tried, Mark::Wrong)));
                format!("{}\n{why}", say!(words, "try-wrong"))
            }
            Stage::Shown => {
                let Advice { text, marks, .. } = self.shown(view)?;
                content.marks = marks;
                text
            }
            Stage::Solved => {
                format!("{}\n{}", say!(words, "try-right"), say!(words, view.guide()?.solved))
            }
        })
    }
}
