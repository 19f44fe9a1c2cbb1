use pithead::mines::{
    FirstDig, Move, Odds, Outcome, Reason, Size, Square, Unsolvable, View, advise, autoplay,
};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::brute_force::BruteForce;
use super::{dealt, laid, size, touches};

/// A dealt field with safe squares uncovered at random, until only so many squares are `covered`.
fn scattered(size: Size, covered: usize, seed: u64) -> View {
    let layout = dealt(size, FirstDig::Risky, size.centre(), seed).layout;
    let mines: Vec<Square> = layout.mines().collect();
    let mut open: Vec<Square> = size.squares().filter(|&at| !layout.is_mine(at)).collect();
    open.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(!seed));
    open.truncate(size.area() - covered);
    let number = |at| mines.iter().filter(|&&mine| touches(mine, at)).count() as u8;
    View::new(size, |at| open.contains(&at).then(|| number(at)))
}

/// Positions with at most 13 covered squares, of many shapes and densities.
fn small_views(count: u64) -> impl Iterator<Item = View> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    (0..count).map(move |seed| {
        let (cols, rows) = [(4, 4), (5, 3), (5, 4), (2, 9), (6, 3), (14, 1)][seed as usize % 6];
        let size = Size::new(cols, rows, rng.random_range(2..8)).unwrap();
        scattered(size, rng.random_range(9..14), seed)
    })
}

#[test]
fn odds_equal_brute_force() {
    for view in small_views(1500) {
        let (brute, odds) = (BruteForce::new(&view), Odds::of(&view).unwrap());
        let layouts = brute.layouts(&brute.numbers, true);
        for &at in &brute.covered {
            let bit = brute.bit(at);
            let mined = layouts.iter().filter(|&layout| layout & bit != 0).count();
            let (got, want) = (odds.chance(at).unwrap(), mined as f64 / layouts.len() as f64);
            let margin = if want == 0.0 || want == 1.0 { 0.0 } else { 1e-12 };
            assert!((got - want).abs() <= margin, "{at}: {got}, not {want}, in {view:?}");
        }
        assert!(brute.numbers.iter().all(|&at| odds.chance(at).is_none()));
    }
}

#[test]
fn a_position_is_refused_exactly_when_no_layout_fits() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(8);
    let mut refused = 0;
    for view in small_views(1500) {
        let (cols, rows) = (view.size().cols().into(), view.size().rows().into());
        let mines = usize::from(view.size().mines()) + rng.random_range(0..3) - 1;
        let view = View::new(Size::new(cols, rows, mines).unwrap(), |at| {
            view.number(at)
                .map(|n| if rng.random_ratio(1, 10) { rng.random_range(0..4) } else { n })
        });
        let brute = BruteForce::new(&view);
        let fits = |mine_count| !brute.layouts(&brute.numbers, mine_count).is_empty();
        match Odds::of(&view) {
            Ok(_) => assert!(fits(true), "{view:?}"),
            Err(Unsolvable::Number(at)) => assert!(!fits(false) && view.number(at).is_some()),
            Err(Unsolvable::MineCount { .. }) => assert!(fits(false) && !fits(true), "{view:?}"),
            Err(other) => panic!("{other}"),
        }
        refused += usize::from(!fits(true));
    }
    assert!((300..1200).contains(&refused), "{refused}");
}

#[test]
fn the_reason_is_the_simplest_and_its_numbers_prove_it_with_none_to_spare() {
    let mut seen = [0; 5];
    for view in small_views(1500) {
        let (brute, advice) = (BruteForce::new(&view), advise(&view).unwrap());
        let all = &brute.numbers;
        let (kind, proof, mine_count) = match advice.reason {
            Reason::OneNumber(number) => (0, vec![number], false),
            Reason::SeveralNumbers(numbers) => {
                (if numbers.len() == 2 { 1 } else { 2 }, numbers, false)
            }
            Reason::MineCount(numbers) => (3, numbers, true),
            Reason::Guess => (4, Vec::new(), true),
        };
        let simplest = if all.iter().any(|&a| brute.safe(&[a], false) != 0) {
            0
        } else if brute.safe(all, false) != 0 {
            let pair = all.iter().any(|&a| all.iter().any(|&b| brute.safe(&[a, b], false) != 0));
            if pair { 1 } else { 2 }
        } else if brute.safe(all, true) != 0 {
            3
        } else {
            4
        };
        assert_eq!(kind, simplest, "{view:?}");
        seen[kind] += 1;

        let proves =
            |numbers: &[Square]| brute.safe(numbers, mine_count) & brute.bit(advice.dig) != 0;
        assert_eq!(proves(&proof), kind != 4, "{view:?}");
        for spare in 0..proof.len() {
            assert!(!proves(&[&proof[..spare], &proof[spare + 1..]].concat()), "{view:?}");
        }
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

#[test]
fn a_guess_in_a_small_endgame_is_perfect() {
    let (mut guesses, mut not_the_safest) = (0, 0);
    for view in small_views(2500) {
        let (brute, advice) = (BruteForce::new(&view), advise(&view).unwrap());
        if advice.reason == Reason::Guess && brute.layouts(&brute.numbers, true).len() <= 60 {
            let wins = brute.wins_by_dig();
            let dig = brute.covered.iter().position(|&at| at == advice.dig).unwrap();
            assert_eq!(Some(&wins[dig]), wins.iter().max(), "{view:?}");
            let risk = |at| advice.odds.chance(at).unwrap();
            guesses += 1;
            not_the_safest +=
                usize::from(brute.covered.iter().any(|&at| risk(at) < risk(advice.dig) - 0.01));
        }
    }
    assert!(guesses >= 100 && not_the_safest >= 5, "{guesses}, {not_the_safest}");
}

#[test]
fn the_largest_field_neither_overflows_nor_loses_digits() {
    // Two 1s share four squares and have three each of their own: one mine, or two.
    let ones = [Square::new(30, 30), Square::new(31, 30)];
    let view = View::new(size("60x60/1800"), |at| ones.contains(&at).then_some(1));
    let interior = 3600.0 - 12.0;
    let (one, two) = (4.0 * (interior - 1798.0) / 1799.0, 9.0);
    let chance = Odds::of(&view).unwrap().chance(Square::new(30, 29)).unwrap();
    assert!((chance - one / (one + two) / 4.0).abs() < 1e-13, "{chance}");
}

#[test]
fn chances_on_large_fields_add_up_to_every_number_and_to_the_mines() {
    for (field, covered) in [("30x16/99", 340), ("60x60/700", 3100), ("60x60/1800", 3200)] {
        let view = scattered(size(field), covered, 1);
        let (size, odds) = (view.size(), advise(&view).unwrap().odds);
        let total: f64 = size.squares().filter_map(|at| odds.chance(at)).sum();
        assert!((total - f64::from(size.mines())).abs() < 1e-8, "{field}: {total}");
        for (at, number) in size.squares().filter_map(|at| Some((at, view.number(at)?))) {
            let around = size.squares().filter(|&near| touches(near, at));
            let sum: f64 = around.filter_map(|near| odds.chance(near)).sum();
            assert!((sum - f64::from(number)).abs() < 1e-10, "{field} at {at}: {sum}");
        }
    }
}

#[test]
fn a_position_past_the_limit_of_effort_is_refused() {
    for field in ["30x20/200", "60x60/1200"] {
        let view = View::new(size(field), |at| (at.col % 2 == 1 && at.row % 2 == 1).then_some(3));
        assert_eq!(advise(&view), Err(Unsolvable::TooHard));
    }
}

#[test]
fn a_count_stays_within_128_megabytes_or_is_refused() {
    let mut refused = 0;
    for (shown, seed) in [(700, 1), (857, 1), (857, 2), (857, 3)] {
        let view = scattered(size("60x60/742"), 3600 - shown, seed);
        let memory = allocation_counter::measure(|| {
            refused += usize::from(Odds::of(&view) == Err(Unsolvable::TooHard));
        });
        assert!(memory.bytes_max <= 128_000_000, "{shown}, {seed}: {memory:?}");
    }
    assert!((1..4).contains(&refused), "{refused}");
}

#[test]
fn a_cleared_field_has_odds_but_nothing_to_dig() {
    let view = scattered(size("5x5/4"), 4, 1);
    assert!(Odds::of(&view).is_ok());
    assert_eq!(advise(&view), Err(Unsolvable::Cleared));
}

#[test]
fn following_the_advice_is_the_same_game_as_autoplay() {
    let (size, corner) = (size("12x10/24"), Square::new(0, 0));
    for seed in 0..100 {
        let mut field = laid(dealt(size, FirstDig::Safe, corner, seed).layout);
        field.apply(Move::Dig(corner));
        while field.outcome().is_none() {
            let advice = advise(&field.view()).unwrap();
            assert!(field.apply(Move::Dig(advice.dig)));
            assert!(advice.reason == Reason::Guess || field.outcome() != Some(Outcome::Lost));
        }
        let won = field.outcome() == Some(Outcome::Won);
        assert_eq!(autoplay(size, FirstDig::Safe, seed), won, "seed {seed}");
    }
}
