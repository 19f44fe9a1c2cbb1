//! Minesweeper, for the layers.

use std::cmp::Reverse;

use serde_json::{Map, Value};

use super::mines_advice::Advised;
use super::{Advisor, Click, Engine, Judgement, percent};
use crate::input::Mouse;
use crate::mines::{Advice, Face, FirstDig, Mark, Move, Outcome, Reason, Size, Square};
use crate::play::{Answer, Job, MinesPlay, Play, PlayRef, Status, Step};
use crate::screens::Target;
use crate::time::{Ticks, in_seconds};

/// How many squares attract mode settles from one look at the field.
const SQUARES_AT_ONCE: usize = 8;

impl Engine for MinesPlay {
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
    }

    fn field_size(&self) -> Option<Size> {
        Some(self.field().size())
    }

    fn is_uncovered(&self, square: Square) -> bool {
        matches!(self.field().face(square), Face::Open(_))
    }

    fn hint_job(&self) -> Result<Job, &'static str> {
        if self.is_over() {
            Err("The game is over.")
        } else if self.field().layout().is_none() && self.first_dig() != FirstDig::Risky {
            Err("Dig anywhere: the first square is safe.")
        } else {
            Ok(Job::Advise(self.field().view()))
        }
    }

    fn advisor<'a>(&'a self, answer: &'a Answer) -> Option<Box<dyn Advisor + 'a>> {
        let Answer::Advice(Ok(advice)) = answer else { return None };
        Some(Box::new(Advised { advice, field: self.field() }))
    }

    fn judge(&self, answer: Option<&Answer>) -> Option<Judgement> {
        let field = self.field();
        let hit = field.size().squares().find(|&square| field.face(square) == Face::Hit);
        match (field.outcome()?, answer) {
            (Outcome::Won, _) => Some(Judgement::Known(win(self))),
            (Outcome::Lost, None) => {
                let recording = PlayRef::Mines(self).recording(Ticks::ZERO);
                match Play::restore(&recording.cut(recording.length() - 1), Ticks::ZERO) {
                    Ok(Play::Mines(before)) => {
                        Some(Judgement::Pending(Job::Advise(before.field().view())))
                    }
                    _ => None,
                }
            }
            (Outcome::Lost, Some(Answer::Advice(Ok(advice)))) => {
                Some(Judgement::Known(loss(advice, hit?)))
            }
            _ => None,
        }
    }

    fn replay_targets(&self, last: Option<Step>, next: Option<Step>) -> [Option<Target>; 2] {
        [last, next].map(|step| match step? {
            Step::Mines(Move::Dig(square) | Move::Chord(square) | Move::Mark(square, _)) => {
                Some(Target::Square(square))
            }
            Step::Mines(Move::Show) => Some(Target::Label("SHOW")),
            Step::Kalah(_) => None,
        })
    }

    fn animates(&self) -> bool {
        false
    }

    fn demo_opening(&self) -> Option<Click> {
        let target = Target::Square(self.field().size().centre());
        self.field().layout().is_none().then_some(Click { target, button: Mouse::Left })
    }

    fn demo_job(&self, _: u64) -> Job {
        Job::Advise(self.field().view())
    }

    /// Flags the certain mines and digs the safe squares, nearest first; failing that, guesses.
    fn demo_clicks(&self, answer: &Answer, last: Option<Target>) -> Vec<Click> {
        let (Answer::Advice(Ok(advice)), field) = (answer, self.field()) else { return Vec::new() };
        let certain = |square| match advice.odds.chance(square) {
            Some(0.0) => Some((square, Mouse::Left)),
            Some(1.0) if field.face(square) == Face::Covered(Mark::None) => {
                Some((square, Mouse::Right))
            }
            _ => None,
        };
        let mut known: Vec<(Square, Mouse)> = field.size().squares().filter_map(certain).collect();
        if known.is_empty() {
            known.push((advice.dig, Mouse::Left));
        }
        let mut from = if let Some(Target::Square(last)) = last { last } else { advice.dig };
        let nearest = || {
            known.sort_by_key(|(to, _)| {
                Reverse(to.col.abs_diff(from.col) + to.row.abs_diff(from.row))
            });
            let (square, button) = known.pop()?;
            from = square;
            Some(Click { target: Target::Square(square), button })
        };
        std::iter::from_fn(nearest).take(SQUARES_AT_ONCE).collect()
    }

    fn is_playable(&self, target: Target) -> bool {
        matches!(target, Target::Square(square) if self.field().can_dig(square))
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

fn win(play: &MinesPlay) -> String {
    let ms = play.elapsed(Ticks::ZERO).ms();
    let three_bv = play.field().layout().map_or(0, |layout| layout.three_bv());
    let best = if play.is_best() { ": a new best!" } else { "" };
    let pace = match ms {
        0 => String::new(),
        _ => format!(", {:.2} 3BV/s", f64::from(three_bv) * 1000.0 / ms as f64),
    };
    format!("Cleared in {} s{best}\n3BV {three_bv}{pace}", in_seconds(ms))
}

fn loss(advice: &Advice, hit: Square) -> String {
    let risk = advice.odds.chance(hit).unwrap_or(1.0);
    match advice.reason {
        _ if risk == 1.0 => "Not a forced guess\nThe numbers proved that mine.".to_owned(),
        Reason::Guess => {
            format!("A forced guess: bad luck\nNothing was safe. Your risk was {}%.", percent(risk))
        }
        _ => format!(
            "Not a forced guess\nColumn {}, row {} was safe.",
            advice.dig.col + 1,
            advice.dig.row + 1
        ),
    }
}
