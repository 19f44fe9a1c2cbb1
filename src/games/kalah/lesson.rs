//! Mancala's rules in brief, and its lesson.

use crate::games::Manner::{Ask, Show, Watch};
use crate::games::{Exercise, Guide, Lesson, Manner};
use crate::kalah::Pit;
use crate::settings::Setting;
use crate::stored::Step;
use crate::widgets::marks::Mark;
use crate::words::{Message, message};

pub static GUIDE: Guide = Guide {
    rules: [
        ("stones", message!("mancala-moves")),
        ("again", message!("mancala-last-stone")),
        ("records", message!("mancala-aim")),
    ],
    lesson: Lesson {
        start: "3,2,1,3,1,0,9/0,0,5,4,0,0,8",
        exercises: &[
            sow(Show, Pit::Fourth, "lesson-sow"),
            sow(Show, Pit::First, "lesson-capture"),
            // The capture leaves the computer only one pit, so its reply is certain.
            sow(Watch, Pit::Fourth, "lesson-reply"),
            sow(Show, Pit::Sixth, "lesson-nearest-first"),
            sow(Ask, Pit::Fifth, "lesson-find-a-turn"),
            sow(Ask, Pit::Sixth, "lesson-once-more"),
        ],
        fatal_miss: message!("lesson-missed"),
        end: message!("lesson-mancala-done"),
    },
    demo_options: &[Setting::Computer(true), Setting::Opponent(super::demo::LEVEL)],
    odds: message!("odds-of-pits"),
    puzzle: message!("puzzle-mancala"),
    solved: message!("solved-mancala"),
    has_flags: false,
    has_secrets: false,
    has_free_take_back: true,
    has_hints_at_end: false,
    has_animations: true,
};

const fn sow(manner: Manner, pit: Pit, words: &'static str) -> Exercise {
    let words = Message::named(words);
    Exercise { manner, step: Step::Kalah(pit), mark: Mark::Good, words, pointed: None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tests::diagrams;
    use crate::kalah::{Hole, Motive, Position, Rule, Side, motive};

    #[test]
    fn each_move_of_the_mancala_lesson_does_what_it_says_and_each_question_has_one_answer() {
        let plan = &GUIDE.lesson;
        let (mut position, rule) = (plan.start.parse::<Position>().unwrap(), Rule::EmptyCapture);
        for exercise in plan.exercises {
            let Step::Kalah(pit) = exercise.step else { panic!("a square on a board") };
            let does = |pit| motive(position, rule, pit);
            let turns: Vec<_> =
                position.moves().filter(|&it| does(it) == Some(Motive::AnotherTurn)).collect();
            match exercise.words.name() {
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

    #[test]
    fn sowing_the_marked_pit_of_the_diagram_gives_the_next() {
        let position = |rows: &[Vec<String>]| -> String {
            let counts = |row: &[String]| {
                row.iter().filter(|it| *it != ".").map(|it| it.replace('*', "")).collect::<Vec<_>>()
            };
            let top: Vec<_> = counts(&rows[0]).into_iter().rev().collect();
            format!("{}/{}", counts(&rows[1]).join(","), top.join(","))
        };
        let [rows] = diagrams(message!("help-mancala-advice")).try_into().unwrap();
        // Two boards stand side by side.
        let half =
            |side: usize| Vec::from_iter(rows.iter().map(|row| row[side * 10..][..8].to_vec()));
        let (before, after) = (half(0), half(1));
        let pit = before[1].iter().position(|it| it.starts_with('*')).unwrap() - 1;
        let mut played: Position = position(&before).parse().unwrap();
        played.sow(Pit::ALL[pit], Rule::EmptyCapture).unwrap();
        assert_eq!(played.to_string(), position(&after));
    }
}
