//! Hints and odds: asked of a solver, drawn on the board, and gone with the next move.

mod kalah;
mod mines;

use super::canvas::Grid;
use super::{Cabinet, Mode};
use crate::gfx::{Frame, Point};
use crate::mines::FirstDig;
use crate::play::{Answer, Job, Play};
use crate::screens::{Spot, Target, spot_at};

const NO_RECORD: &str = "This game will set no record.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AidKind {
    Hint,
    Odds,
}

pub struct Aid {
    kind: AidKind,
    progress: Progress,
}

enum Progress {
    Asked(Job),
    Answered(Answer),
}

impl Aid {
    pub fn job(&self) -> Option<&Job> {
        match &self.progress {
            Progress::Asked(job) => Some(job),
            Progress::Answered(_) => None,
        }
    }

    pub fn receive(&mut self, answer: Answer) {
        self.progress = Progress::Answered(answer);
    }
}

/// A solver's answer, set against the board that it is about.
trait Advisor {
    /// The square or pit that it recommends.
    fn choice(&self) -> Target;
    fn hint(&self) -> String;
    fn odds(&self, pointed: Option<Target>) -> String;
    fn draw_hint(&self, frame: &mut Frame, spots: &[Spot], dot: Point);
    fn draw_odds(&self, frame: &mut Frame, spots: &[Spot], dot: Point);
}

/// A chance in whole percent, where 0 and 100 are kept for certainty.
pub fn percent(chance: f64) -> u8 {
    let rounded = (chance * 100.0).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

impl Cabinet {
    /// Asking for what is already showing puts it away.
    pub(super) fn ask_for(&mut self, kind: AidKind) {
        let (Some(play), Mode::Player) = (self.stage.screen.play_mut(), &self.mode) else { return };
        let from_menu = self.overlay.take().is_some();
        if self.aid.take().is_some_and(|aid| aid.kind == kind) && !from_menu {
            return;
        }
        let job = match play {
            Play::Mines(play) if play.is_over() => Err("The game is over."),
            Play::Mines(play)
                if play.field().layout().is_none() && play.first_dig() != FirstDig::Risky =>
            {
                Err("Dig anywhere: the first square is safe.")
            }
            Play::Mines(play) => Ok(Job::Advise(play.field().view())),
            Play::Kalah(play) if play.is_over() => Err("The game is over."),
            Play::Kalah(play) if play.is_computers_turn() => Err("Ask again when it is your turn."),
            Play::Kalah(play) => {
                play.finish_animation(self.stage.now);
                Ok(Job::Appraise { position: play.position(), rule: play.rule() })
            }
        };
        match job {
            Ok(job) => {
                self.disqualify();
                self.notice = None;
                self.aid = Some(Aid { kind, progress: Progress::Asked(job) });
            }
            Err(why) => self.tell(why),
        }
    }

    pub(super) fn take_back(&mut self) {
        let Some(Play::Kalah(play)) = self.stage.screen.play_mut() else { return };
        play.take_back(self.stage.now);
        self.stage.screen.restart();
        self.overlay = None;
        self.hear_news();
        self.disqualify();
        self.tell(&format!("Move taken back\n{NO_RECORD}"));
    }

    /// A save from before the help would bring the game back as one that counts, so it is renewed.
    fn disqualify(&mut self) {
        if let Some(play) = self.stage.screen.play_mut() {
            play.disqualify();
        }
        if self.stage.is_saved {
            self.save();
        }
    }

    fn advisor(&self) -> Option<Box<dyn Advisor + '_>> {
        let Progress::Answered(answer) = &self.aid.as_ref()?.progress else { return None };
        match (answer, self.stage.screen.play()?) {
            (Answer::Advice(Ok(advice)), Play::Mines(play)) => {
                Some(Box::new(mines::Advised { advice, field: play.field() }))
            }
            (Answer::Appraisal(Some(appraisal)), Play::Kalah(play)) => {
                Some(Box::new(kalah::Appraised { appraisal, side: play.position().turn() }))
            }
            _ => None,
        }
    }

    pub(super) fn hinted(&self) -> Option<Target> {
        Some(self.advisor()?.choice())
    }

    /// The board's targets, unless a menu, a requester or a pause is in front of them.
    fn open_board(&self) -> Option<Vec<Spot>> {
        let spots = self.stage.screen.targets(&self.context());
        let is_covered = spots.iter().any(|spot| spot.target == Target::Cover);
        let has_board = spots.iter().any(|spot| spot.target.is_board());
        (has_board && !is_covered && !self.is_paused()).then_some(spots)
    }

    /// The square under the pointer, or the cursor's if the keys were used last.
    fn pointed(&self, spots: &[Spot]) -> Option<Target> {
        let under = spot_at(spots, self.lent.pointer()).map(|spot| spot.target);
        let under = under.filter(|target| {
            matches!(target, Target::Square(_)) && self.lent.controls.pointer_leads
        });
        under.or(self.stage.screen.cursor().map(Target::Square))
    }

    pub(super) fn aid_remark(&self) -> Option<String> {
        let (aid, spots) = (self.aid.as_ref()?, self.open_board()?);
        let words = match (self.advisor(), aid.kind, &aid.progress) {
            (Some(advisor), AidKind::Hint, _) => advisor.hint(),
            (Some(advisor), AidKind::Odds, _) => advisor.odds(self.pointed(&spots)),
            (None, _, Progress::Asked(_)) => "Thinking...".to_owned(),
            (None, _, Progress::Answered(_)) => "This field is too tangled to work out.".to_owned(),
        };
        // A second line of the advisor's leaves room only for the short form.
        Some(if words.contains('\n') {
            words + " No record."
        } else {
            format!("{words}\n{NO_RECORD}")
        })
    }

    pub(super) fn draw_aid(&self, frame: &mut Frame) {
        let (Some(aid), Some(advisor)) = (&self.aid, self.advisor()) else { return };
        let Some(spots) = self.open_board() else { return };
        match aid.kind {
            AidKind::Hint => advisor.draw_hint(frame, &spots, Grid::dot(self.format())),
            AidKind::Odds => advisor.draw_odds(frame, &spots, Grid::dot(self.format())),
        }
    }
}
