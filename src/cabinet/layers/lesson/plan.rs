//! A lesson as data, read from `assets/lessons/`.
//!
//! `;` starts a comment line. `start CODE` gives the board or the position, and `end KEY` the last
//! words. Each line between is a move, the key of its words, and any squares to point out:
//!
//! ```text
//! show|ask|watch  dig|flag|chord COL,ROW  KEY  [COL,ROW...]
//! show|ask|watch  sow PIT                 KEY
//! ```

use crate::cabinet::widgets::marks::Mark;
use crate::kalah::Pit;
use crate::mines::{self, Move, Square};
use crate::play::Step;

/// Lessons are compiled in, so a mistake in one is a panic that their test finds.
pub struct Plan {
    pub start: &'static str,
    pub exercises: Vec<Exercise>,
    pub end: &'static str,
}

pub struct Exercise {
    pub manner: Manner,
    pub step: Step,
    /// What shows where the move is to be made.
    pub mark: Mark,
    pub words: &'static str,
    pub pointed: Vec<Square>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// The move is marked.
    Show,
    /// It is marked only after a miss.
    Ask,
    /// The computer makes it.
    Watch,
}

impl Plan {
    pub fn parse(text: &'static str) -> Self {
        let mut plan = Self { start: "", exercises: Vec::new(), end: "" };
        for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with(';')) {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["start", code] => plan.start = code,
                ["end", key] => plan.end = key,
                ref words => {
                    let exercise = Exercise::parse(words);
                    plan.exercises
                        .push(exercise.unwrap_or_else(|| panic!("`{line}` is no exercise")));
                }
            }
        }
        plan
    }
}

impl Exercise {
    fn parse(line: &[&'static str]) -> Option<Self> {
        let &[manner, verb, place, words, ref pointed @ ..] = line else { return None };
        let manner = match manner {
            "show" => Manner::Show,
            "ask" => Manner::Ask,
            "watch" => Manner::Watch,
            _ => return None,
        };
        let square = || place.parse().ok();
        let pit = || Pit::ALL.get(place.parse::<usize>().ok()?.checked_sub(1)?).copied();
        let (step, mark) = match verb {
            "dig" => (Step::Mines(Move::Dig(square()?)), Mark::Good),
            "flag" => (Step::Mines(Move::Mark(square()?, mines::Mark::Flag)), Mark::Mine),
            "chord" => (Step::Mines(Move::Chord(square()?)), Mark::Pointed),
            "sow" => (Step::Kalah(pit()?), Mark::Good),
            _ => return None,
        };
        let pointed = pointed.iter().map(|square| square.parse().ok()).collect::<Option<_>>()?;
        Some(Self { manner, step, mark, words, pointed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kalah::{Hole, Motive, Position, Rule, Side, motive};
    use crate::mines::{BoardCode, Face, Field, Mark, Outcome};

    /// After the first, each move follows from the one number that its exercise points out.
    #[test]
    fn the_minesweeper_lesson_is_won_by_the_reasons_that_it_gives() {
        let plan = Plan::parse(include_str!("../../../../assets/lessons/mines.txt"));
        let layout = plan.start.parse::<BoardCode>().unwrap().layout().clone();
        assert_eq!(layout.size().mines(), 10);
        let mut field = Field::laid(layout);
        for (place, exercise) in plan.exercises.iter().enumerate() {
            let Step::Mines(step) = exercise.step else { panic!("a pit in a field") };
            let around = |at: Square, face| -> Vec<Square> {
                field.size().neighbours(at).filter(|&near| field.face(near) == face).collect()
            };
            let flags = |at| around(at, Face::Covered(Mark::Flag)).len();
            let covered = |at| around(at, Face::Covered(Mark::None));
            match (step, &exercise.pointed[..]) {
                (Move::Dig(_), []) => assert_eq!(place, 0),
                (Move::Mark(square, _), &[one]) => {
                    assert_eq!(
                        (field.face(one), flags(one), covered(one)),
                        (Face::Open(1), 0, vec![square])
                    );
                }
                (Move::Dig(square), &[one]) => {
                    assert_eq!(
                        (field.face(one), flags(one), covered(one)),
                        (Face::Open(1), 1, vec![square])
                    );
                }
                (Move::Chord(one), []) => {
                    assert_eq!((field.face(one), flags(one)), (Face::Open(1), 1))
                }
                _ => panic!("`{}` gives no reason", exercise.words),
            }
            assert!(field.apply(step));
        }
        assert_eq!(field.outcome(), Some(Outcome::Won));
    }

    #[test]
    fn each_move_of_the_mancala_lesson_does_what_it_says_and_each_question_has_one_answer() {
        let plan = Plan::parse(include_str!("../../../../assets/lessons/mancala.txt"));
        let (mut position, rule) = (plan.start.parse::<Position>().unwrap(), Rule::EmptyCapture);
        for exercise in &plan.exercises {
            let Step::Kalah(pit) = exercise.step else { panic!("a square on a board") };
            let does = |pit| motive(position, rule, pit);
            let turns: Vec<_> =
                position.moves().filter(|&it| does(it) == Some(Motive::AnotherTurn)).collect();
            match exercise.words {
                "lesson-reply" => assert_eq!(Vec::from_iter(position.moves()), [pit]),
                "lesson-capture" => assert_eq!(does(pit), Some(Motive::Captures { stones: 6 })),
                "lesson-nearest-first" => assert_eq!((turns.len(), turns.last()), (2, Some(&pit))),
                _ => assert_eq!(turns, [pit]),
            }
            assert_eq!(position.turn() == Side::Top, exercise.manner == Manner::Watch);
            position.sow(pit, rule).unwrap();
        }
        let all: u8 = Hole::all().map(|hole| position.stones(hole)).sum();
        assert_eq!((position.stones(Hole::Mancala(Side::Bottom)), all), (19, 36));
    }
}
