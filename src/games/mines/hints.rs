//! The Minesweeper solver's arguments and odds, in words and on the field.

use std::collections::BTreeSet;

use super::{MinesAnswer, MinesJob, MinesPlay, percent};
use crate::games::{Advice, Answer, Attempt, Hints, Job, Marks};
use crate::mines::{
    self, Argument, Cause, Clue, Explanation, Face, Field, FirstDig, KnownMine, Move, Square,
};
use crate::stored::Step;
use crate::widgets::Target;
use crate::widgets::marks::Mark;
use crate::words::{Message, Words, message, say};

impl Hints for MinesPlay {
    fn prompt(&self, words: &Words) -> Option<(String, Marks)> {
        let start = Target::Square(self.awaited_start()?);
        let text = match self.header.daily {
            Some(day) => say!(words, "daily-field", weekday = day.weekday()),
            None => say!(words, "known-board"),
        };
        Some((text, vec![(start, Mark::Good)]))
    }

    fn hint_job(&self, in_retrospect: bool) -> Result<Job, Message> {
        // The solver sees only covered squares at a start, and would say that none is safe.
        let field = self.field();
        let is_dealt_at_first_dig = match field.layout() {
            None => true,
            Some(_) => in_retrospect && !self.header.practice,
        };
        let is_undug = field.size().squares().all(|at| matches!(field.face(at), Face::Covered(_)));
        if is_undug && is_dealt_at_first_dig && self.first_dig() != FirstDig::Risky {
            return Err(message!("dig-anywhere"));
        }
        if self.awaited_start().is_some() && !in_retrospect {
            return Err(message!("known-board"));
        }
        Ok(Job::Mines(MinesJob::Advise(field.view())))
    }

    fn hint(&self, answer: &Answer, words: &Words) -> Option<Advice> {
        let Answer::Mines(MinesAnswer::Advice(Ok(hint))) = answer else { return None };
        Some(spelt_out(hint, self.field(), words))
    }

    /// Squares that touch no number all have one chance, which is said once and not drawn.
    fn odds(&self, answer: &Answer, pointed: Option<Target>, words: &Words) -> Option<Advice> {
        let (Answer::Mines(MinesAnswer::Advice(Ok((advice, _)))), field) = (answer, self.field())
        else {
            return None;
        };
        let is_open = |square| matches!(field.face(square), Face::Open(_));
        let (mut marks, mut interior) = (Marks::new(), None);
        for (square, chance) in advice.odds.chances() {
            let (percent, is_best) = (percent(chance), square == advice.dig);
            let mark = match percent {
                0 if is_flagged(field, square) => Mark::Wrong,
                0 => Mark::Good,
                100 if is_flagged(field, square) => Mark::Flagged,
                100 => Mark::Mine,
                _ if is_best || field.size().neighbours(square).any(is_open) => {
                    Mark::Risk { percent, is_best }
                }
                _ => {
                    interior = Some(percent);
                    continue;
                }
            };
            marks.push((Target::Square(square), mark));
        }
        let chance = match pointed {
            Some(Target::Square(square)) => advice.odds.chance(square),
            _ => None,
        };
        let headline = match chance {
            None => say!(words, "odds-of-a-mine"),
            Some(0.0) => say!(words, "square-is-safe"),
            Some(1.0) => say!(words, "square-is-a-mine"),
            Some(chance) => {
                say!(
                    words,
                    "square-risk",
                    risk = words.decimal(&format!("{:.1}", (chance * 100.0).clamp(0.1, 99.9)))
                )
            }
        };
        let interior = interior.map(|risk| say!(words, "interior-risk", risk = risk));
        let count = marks.iter().filter(|&&(_, mark)| mark == Mark::Wrong).count();
        let wrong_flags = (count > 0).then(|| say!(words, "wrong-flags", count = count));
        let lines = [Some(headline), wrong_flags, interior];
        let text = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
        Some(Advice { choice: Target::Square(advice.dig), text, marks })
    }

    /// A lucky guess is as wrong as an unlucky one, and the words do not tell them apart.
    fn judge(&self, step: Step, answer: &Answer, words: &Words) -> Option<Attempt> {
        let (Step::Mines(step), Answer::Mines(MinesAnswer::Advice(Ok((advice, _))))) =
            (step, answer)
        else {
            return None;
        };
        let risks =
            mines::dug_by(self.field(), step).into_iter().filter_map(|at| advice.odds.chance(at));
        Some(match risks.reduce(f64::max) {
            None if step == Move::Show => Attempt::Wrong(say!(words, "try-a-square")),
            None => Attempt::Aside,
            Some(0.0) => Attempt::Right,
            Some(risk) => Attempt::Wrong(say!(words, "try-risks", risk = percent(risk))),
        })
    }
}

/// The solver's argument in words and marks.
pub fn spelt_out(
    (advice, why): &(mines::Advice, Explanation),
    field: &Field,
    words: &Words,
) -> Advice {
    // The numbers disprove these. The real mines are not consulted.
    let is_wrong = |&at: &Square| is_flagged(field, at) && advice.odds.chance(at) == Some(0.0);
    let wrong_flags: Vec<_> = field.size().squares().filter(is_wrong).collect();
    let unflagged: Vec<_> = why.mines.iter().filter(|mine| !is_flagged(field, mine.at)).collect();
    let mut sentences = why_mines(&unflagged, words);
    sentences.extend(steps(&why.argument, words));
    if !wrong_flags.is_empty() {
        sentences.push(say!(words, "wrong-flags", count = wrong_flags.len()));
    }
    let mut marks = argument_marks(why, &unflagged, field);
    marks.retain(|&(target, _)| !wrong_flags.iter().any(|&at| target == Target::Square(at)));
    marks.extend(each(wrong_flags, Mark::Wrong));
    let text = format!("{}\n{}", headline(&why.argument, words), sentences.join(" "));
    Advice { choice: Target::Square(why.square), text, marks }
}

fn is_flagged(field: &Field, square: Square) -> bool {
    field.face(square) == Face::Covered(mines::Mark::Flag)
}

fn each(squares: Vec<Square>, mark: Mark) -> impl Iterator<Item = (Target, Mark)> {
    squares.into_iter().map(move |square| (Target::Square(square), mark))
}

fn argument_marks(why: &Explanation, unflagged: &[&KnownMine], field: &Field) -> Marks {
    let causes = unflagged.iter().flat_map(|mine| match &mine.cause {
        Cause::Number { at, .. } => std::slice::from_ref(at),
        Cause::Numbers(numbers) => numbers,
    });
    let mines = why.mines.iter().map(|mine| {
        (
            Target::Square(mine.at),
            if is_flagged(field, mine.at) { Mark::Flagged } else { Mark::Mine },
        )
    });
    let guess = why.safe.is_empty().then_some((Target::Square(why.square), Mark::Guess));
    each(causes.copied().collect(), Mark::Cited)
        .chain(each(why.argument.numbers(), Mark::Pointed))
        .chain(each(why.argument.shared(), Mark::Shared))
        .chain(mines)
        .chain(each(why.safe.clone(), Mark::Good))
        .chain(guess)
        .collect()
}

fn headline(argument: &Argument, words: &Words) -> String {
    match (argument, argument.pattern()) {
        (_, Some(pattern)) => {
            let key = if pattern.is_reduced {
                message!("safe-by-reduced-pattern")
            } else {
                message!("safe-by-pattern")
            };
            say!(words, key, name = pattern.name)
        }
        (&Argument::Guess { risk, .. }, _) => say!(words, "best-guess", risk = percent(risk)),
        (Argument::Count { .. }, _) => say!(words, "safe-by-count"),
        (Argument::Satisfied(_), _) => say!(words, "safe-by-one-number"),
        _ => say!(words, "safe-by-numbers"),
    }
}

/// Why the squares that have no flag are taken as mines.
fn why_mines(unflagged: &[&KnownMine], words: &Words) -> Vec<String> {
    let causes = unflagged.iter().map(|mine| match mine.cause {
        Cause::Number { at, shows } => Some((at.row, at.col, shows)),
        Cause::Numbers(_) => None,
    });
    let causes: Vec<_> = causes.collect::<BTreeSet<_>>().into_iter().collect();
    let count = unflagged.len();
    match causes[..] {
        [] => Vec::new(),
        [Some((.., shows))] => vec![say!(words, "mines-by-number", shows = shows, count = count)],
        [None, ..] => vec![say!(words, "mines-by-proof", count = count)],
        _ => vec![say!(words, "mines-by-numbers", count = count)],
    }
}

fn steps(argument: &Argument, words: &Words) -> Vec<String> {
    let reduced = |clue: &&Clue| clue.needs < clue.shows;
    let reduction =
        |clue: &Clue| say!(words, "still-needs", shows = clue.shows, needs = clue.needs);
    let step = match argument {
        Argument::Satisfied(clue) => return vec![say!(words, "satisfied", shows = clue.shows)],
        Argument::Subset { inner, outer } => {
            let alike = if inner.shows == outer.shows { "yes" } else { "no" };
            let (inner, outer, needs) = (inner.shows, outer.shows, inner.needs);
            say!(words, "subset", inner = inner, outer = outer, needs = needs, alike = alike)
        }
        Argument::Overlap { more, fewer } => {
            let alike = if more.shows == fewer.shows { "yes" } else { "no" };
            let (own, needs) = (more.needs - fewer.needs, fewer.needs);
            let (more, fewer) = (more.shows, fewer.shows);
            say!(
                words,
                "overlap",
                more = more,
                fewer = fewer,
                own = own,
                needs = needs,
                alike = alike
            )
        }
        Argument::OneTwoOne { .. } => say!(words, "one-two-one"),
        &Argument::Count { mines_left, ref clues } => {
            return vec![say!(words, "count", left = mines_left, numbers = clues.len())];
        }
        Argument::Exhaustive { numbers, mines_left: None } => {
            say!(words, "exhaustive", numbers = numbers.len())
        }
        &Argument::Exhaustive { mines_left: Some(left), .. } => {
            say!(words, "exhaustive-with-count", left = left)
        }
        &Argument::Guess { risk, least_risk } if percent(least_risk) < percent(risk) => {
            say!(words, "guess-with-prospects", least = percent(least_risk))
        }
        Argument::Guess { .. } => say!(words, "guess-is-safest"),
    };
    argument.clues().into_iter().filter(reduced).map(reduction).chain([step]).collect()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::mines::{explain, testing};

    fn said(mines: usize, rows: &str) -> String {
        let (view, words) = (testing::view(mines, rows), Words::english());
        let (_, why) = explain(&view, &AtomicBool::new(false)).unwrap();
        let mut sentences = why_mines(&why.mines.iter().collect::<Vec<_>>(), &words);
        sentences.extend(steps(&why.argument, &words));
        format!("{} {}", headline(&why.argument, &words), sentences.join(" "))
    }

    #[test]
    fn a_pattern_is_named_and_its_step_is_spelt_out() {
        assert_eq!(
            said(2, "#### 1111"),
            "Safe: the 1-1 pattern. One 1 must find its mine in the striped squares. \
             That is enough for the other 1 too, so its other squares are safe."
        );
    }
}
