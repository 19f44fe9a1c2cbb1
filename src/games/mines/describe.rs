//! What there is to tell of a game of Minesweeper.

use serde_json::{Map, Value};

use super::{MinesPlay, Status};
use crate::games::{Answer, Describe, Job, Report};
use crate::mines::{Face, Mark, Move, Outcome, Square};
use crate::stored::{Category, Clicks, Contest, Details, GameResult, MinesLevel, Records, Step};
use crate::time::Ticks;
use crate::widgets::Target;
use crate::words::{Words, say};

impl Describe for MinesPlay {
    fn report(&self, state: &mut Map<String, Value>, now: Ticks) {
        let (field, size) = (self.field(), self.field().size());
        let row =
            |row| (0..size.cols()).map(|col| letter(field.face(Square::new(col, row)))).collect();
        let status = match self.status() {
            Status::Ready => "ready",
            Status::Playing => "playing",
            Status::Over(Outcome::Won) => "won",
            Status::Over(Outcome::Lost) => "lost",
            Status::Over(Outcome::Shown) => "shown",
        };
        state.insert("status".into(), status.into());
        state.insert("mines_left".into(), field.mines_left().into());
        state.insert("elapsed_ms".into(), self.elapsed(now).ms().into());
        state.insert("rows".into(), (0..size.rows()).map(row).collect::<Vec<String>>().into());
        let ended = self.is_over().then(|| self.figures()).flatten();
        state.insert("bbbv".into(), ended.map(|figures| figures.bbbv).into());
        let clicks = ended.and_then(|figures| figures.clicks).map(Clicks::each);
        state.insert("clicks".into(), clicks.map(Vec::from).into());
        state.insert("board".into(), self.code().into());
    }

    #[cfg(feature = "web")]
    fn spoken(&self, since: usize, words: &Words) -> crate::games::Spoken {
        super::spoken::spoken(self, since, words)
    }

    fn standing(&self, records: &Records, words: &Words) -> [String; 2] {
        let (size, first_dig) = (self.field().size(), Some(self.first_dig()));
        let category = Category::Mines { game: self.header.game, size, first_dig };
        let best = match self.key().map(|key| records.tally(key).best_ms) {
            Some(Some(ms)) => say!(words, "best-time", time = words.in_seconds(ms.get())),
            Some(None) => say!(words, "no-best-time"),
            None => String::new(),
        };
        [words.value(&category.level_name()), best]
    }

    fn rules(&self, words: &Words) -> Vec<[String; 2]> {
        let rule = if self.header.guest {
            say!(words, "shared-board")
        } else {
            words.value(self.first_dig().name())
        };
        vec![[say!(words, "option-first-dig"), rule]]
    }

    fn details(&self) -> Details {
        let figures = self.figures();
        Details::Mines { size: self.field().size(), first_dig: self.first_dig(), figures }
    }

    fn result(&self) -> Option<GameResult> {
        let key = self.key().filter(|_| self.has_dug() && !self.header.practice)?;
        let ms = (!self.header.untimed).then(|| self.elapsed(Ticks::ZERO).ms());
        match (self.field().outcome(), self.header.assisted) {
            (Some(Outcome::Won), false) => Some(GameResult::Cleared { key, ms }),
            (Some(Outcome::Lost | Outcome::Shown), false) => Some(GameResult::Blown(key)),
            (Some(Outcome::Won), true) => None,
            // The handheld's records stay as its firmware keeps them.
            _ if matches!(self.level(), MinesLevel::Device(_)) => None,
            _ => Some(GameResult::Forfeited(key)),
        }
    }

    fn high_score(&self) -> Option<(Contest, u64)> {
        let GameResult::Cleared { key, ms } = self.result()? else { return None };
        Some((Contest::Mines(key), ms.filter(|_| !self.is_cleared_by_one_dig())?))
    }

    fn ending_job(&self) -> Option<Job> {
        let has_hit_mine = self.field().outcome() == Some(Outcome::Lost);
        has_hit_mine.then(|| super::review::job(&self.log(Ticks::ZERO), Vec::new()))?
    }

    fn ending_report(&self, answer: Option<&Answer>, words: &Words) -> Report {
        super::ending::report(self, answer, words)
    }

    fn code(&self) -> Option<String> {
        self.is_over().then(|| self.log(Ticks::ZERO).board_code())?.map(|code| code.to_string())
    }

    fn move_targets(&self, last: Option<Step>, next: Option<Step>) -> [Option<Target>; 2] {
        [last, next].map(|step| match step? {
            Step::Mines(Move::Dig(square) | Move::Chord(square) | Move::Mark(square, _)) => {
                Some(Target::Square(square))
            }
            Step::Mines(Move::Show) => Some(Target::Label("SHOW")),
            _ => None,
        })
    }
}

fn letter(face: Face) -> char {
    match face {
        Face::Covered(Mark::None) => '#',
        Face::Covered(Mark::Flag) => 'F',
        Face::Covered(Mark::Question) => '?',
        Face::Open(number) => char::from(b'0' + number),
        Face::Mine => '*',
        Face::Hit => '!',
        Face::WrongFlag => 'x',
    }
}
