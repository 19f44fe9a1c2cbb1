use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::mines::testing::{BruteForce, layout, random_layouts};
use crate::mines::{Mark, Size};

fn dig(col: u8, row: u8) -> Move {
    Move::Dig(Square::new(col, row))
}

fn judged(layout: &Layout, moves: &[Move]) -> Guesses {
    guesses(layout, moves.iter().copied(), &AtomicBool::new(false)).unwrap()
}

#[test]
fn a_random_game_has_the_guesses_that_brute_force_finds() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut kinds = Vec::new();
    for layout in random_layouts(500, 4).filter(|layout| layout.size().area() < 16) {
        let squares: Vec<Square> = layout.size().squares().collect();
        let (mut field, mut moves, mut wanted) = (Field::laid(layout.clone()), vec![], vec![]);
        while field.outcome().is_none() {
            let (brute, &square) =
                (BruteForce::new(&field.view()), squares.choose(&mut rng).unwrap());
            if (layout.is_mine(square) && rng.random_ratio(4, 5)) || !field.apply(Move::Dig(square))
            {
                continue;
            }
            if !moves.is_empty() && brute.chance(square, &brute.possible()) > 0.0 {
                wanted.push((moves.len(), square, brute));
            }
            moves.push(Move::Dig(square));
        }
        let Guesses { found, unjudged } = judged(&layout, &moves);
        assert_eq!((found.len(), unjudged.len()), (wanted.len(), 0), "{layout}{moves:?}");
        for (guess, (index, square, brute)) in found.into_iter().zip(wanted) {
            let layouts = brute.possible();
            let risk = |at| brute.chance(at, &layouts);
            let least = brute.covered.iter().map(|&at| risk(at)).fold(1.0, f64::min);
            let is_close = |a: f64, b: f64| (a - b).abs() < 1e-9;
            assert_eq!((guess.index, guess.square), (index, square));
            assert!(is_close(guess.risk, risk(square)) && is_close(guess.least_risk, least));
            assert_eq!(matches!(guess.kind, GuessKind::Needless { .. }), least == 0.0);
            assert!(guess.kind.alternative().is_none_or(|at| is_close(risk(at), least)));
            kinds.push(guess.kind.name());
        }
    }
    assert!(["needless", "poor", "forced"].iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn a_chord_guesses_each_square_up_to_its_first_mine() {
    let flag = Move::Mark(Square::new(0, 0), Mark::Flag);
    let moves = [dig(1, 1), flag, Move::Chord(Square::new(1, 1))];
    let found = judged(&layout("..*. .... ...* ...*"), &moves).found;
    let listed: Vec<_> =
        found.iter().map(|guess| (guess.index, guess.square.col, guess.risk)).collect();
    assert_eq!(listed, [(2, 1, 0.125), (2, 2, 0.125)]);
}

#[test]
fn either_half_of_an_unavoidable_fifty_fifty_is_forced_though_safer_squares_exist() {
    let layout = layout("*.*........... ..*....*.....*");
    for half in [dig(0, 0), dig(0, 1)] {
        let last = judged(&layout, &[dig(1, 0), dig(1, 1), dig(4, 0), half]).found.pop().unwrap();
        assert!(last.index == 3 && last.risk - last.least_risk > CLEARLY_SAFER, "{last:?}");
        assert_eq!(last.kind, GuessKind::Forced);
    }
}

#[test]
fn a_position_that_is_too_hard_is_left_unjudged() {
    let size = Size::new(40, 40, 533).unwrap();
    let hidden = size.squares().filter(|at| at.col % 2 == 0 || at.row % 2 == 0).collect::<Vec<_>>();
    let mines: Vec<Square> =
        hidden.sample(&mut Xoshiro256PlusPlus::seed_from_u64(1), 533).copied().collect();
    let layout = Layout::new(size, &mines).unwrap();
    let view = View::new(size, |at| (!hidden.contains(&at)).then(|| layout.number(at)));
    let stop = AtomicBool::new(false);
    assert_eq!(
        judge(&view, 0, &mines[..1], &mut CellSet::EMPTY.clone(), &stop),
        Err(Unsolvable::TooHard)
    );
}

#[test]
fn a_stopped_review_gives_nothing() {
    let moves = [dig(0, 0), dig(2, 0)];
    assert_eq!(guesses(&layout(".*.*."), moves, &AtomicBool::new(true)), None);
    assert_eq!(
        explain(&Field::laid(layout(".*.")).view(), &AtomicBool::new(true)),
        Err(Unsolvable::TooHard)
    );
}
