//! Minesweeper's rules in brief, and its lesson.

use crate::games::Manner::{Ask, Show};
use crate::games::{Exercise, Guide, Lesson, Manner};
use crate::mines::{self, Move, Square};
use crate::stored::Step;
use crate::widgets::Target;
use crate::widgets::marks::Mark;
use crate::words::{Message, message};

pub static GUIDE: Guide = Guide {
    rules: [
        ("mine", message!("mines-aim")),
        ("number", message!("mines-numbers")),
        ("flag", message!("mines-moves")),
    ],
    lesson: Lesson {
        start: "b=1007&m=0o04000000go3o",
        exercises: &[
            exercise(Show, Move::Dig(at(4, 3)), "lesson-first-dig", None),
            exercise(Show, flag(at(7, 1)), "lesson-flag", Some(at(6, 2))),
            exercise(Show, Move::Dig(at(7, 0)), "lesson-safe-square", Some(at(8, 0))),
            exercise(Ask, flag(at(0, 5)), "lesson-find-a-mine", Some(at(0, 4))),
            exercise(Show, Move::Chord(at(1, 5)), "lesson-chord", None),
        ],
        fatal_miss: message!("lesson-missed-mine"),
        end: message!("lesson-mines-done"),
    },
    demo_options: &[],
    odds: message!("odds"),
    puzzle: message!("puzzle-mines"),
    solved: message!("solved-mines"),
    has_flags: true,
    has_secrets: true,
    has_free_take_back: false,
    has_hints_at_end: true,
    has_animations: false,
};

const fn at(col: u8, row: u8) -> Square {
    Square::new(col, row)
}

const fn flag(square: Square) -> Move {
    Move::Mark(square, mines::Mark::Flag)
}

const fn exercise(
    manner: Manner,
    step: Move,
    words: &'static str,
    number: Option<Square>,
) -> Exercise {
    let mark = match step {
        Move::Mark(..) => Mark::Mine,
        Move::Chord(_) => Mark::Pointed,
        Move::Dig(_) | Move::Show => Mark::Good,
    };
    let pointed = if let Some(number) = number { Some(Target::Square(number)) } else { None };
    Exercise { manner, step: Step::Mines(step), mark, words: Message::named(words), pointed }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tests::diagrams;
    use crate::mines::{BoardCode, Face, Field, Mark, Outcome, Unsolvable, advise, testing};

    /// After the first, each move follows from the one number that its exercise points out.
    #[test]
    fn the_minesweeper_lesson_is_won_by_the_reasons_that_it_gives() {
        let plan = &GUIDE.lesson;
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
            match (step, exercise.pointed) {
                (Move::Dig(_), None) => assert_eq!(place, 0),
                (Move::Mark(square, _), Some(Target::Square(one))) => {
                    assert_eq!(
                        (field.face(one), flags(one), covered(one)),
                        (Face::Open(1), 0, vec![square])
                    );
                }
                (Move::Dig(square), Some(Target::Square(one))) => {
                    assert_eq!(
                        (field.face(one), flags(one), covered(one)),
                        (Face::Open(1), 1, vec![square])
                    );
                }
                (Move::Chord(one), None) => {
                    assert_eq!((field.face(one), flags(one)), (Face::Open(1), 1))
                }
                _ => panic!("`{}` gives no reason", exercise.words.name()),
            }
            assert!(field.apply(step));
        }
        assert_eq!(field.outcome(), Some(Outcome::Won));
    }

    /// Each board stands between columns of `.`, and is a whole field with one mine.
    #[test]
    fn the_solver_agrees_with_every_flag_and_tick_in_the_minesweeper_diagrams() {
        let mut checked = 0;
        for rows in diagrams(message!("help-mines-advice")) {
            let split = |row: &Vec<String>| -> Vec<Vec<String>> {
                row.split(|it| it == ".")
                    .filter(|part| !part.is_empty())
                    .map(<[_]>::to_vec)
                    .collect()
            };
            for place in 0..split(&rows[0]).len() {
                let board: Vec<_> = rows.iter().map(|row| split(row).swap_remove(place)).collect();
                let letter = |text: &String| match text.as_str() {
                    "_" => '0',
                    "#" | "*#" | "F" => '#',
                    digit => digit.chars().next().unwrap(),
                };
                let text: Vec<String> =
                    board.iter().map(|row| row.iter().map(letter).collect()).collect();
                let advice = advise(&testing::view(1, &text.join(" ")));
                let chance = |square| match &advice {
                    Err(Unsolvable::Cleared) => Some(1.0),
                    advice => advice.as_ref().unwrap().odds.chance(square),
                };
                for (row, cells) in (0..).zip(&board) {
                    for (col, text) in (0..).zip(cells).filter(|(_, it)| *it == "F" || *it == "*#")
                    {
                        assert_eq!(
                            chance(Square::new(col, row)),
                            Some(f64::from(u8::from(text == "F")))
                        );
                        checked += 1;
                    }
                }
            }
        }
        assert!(checked >= 3);
    }
}
