use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use pithead::mines::{FirstDig, Layout, Move, Odds, Outcome, Size, Square, deal};
use proptest::prelude::*;

use super::{dealt, laid, seeded, size, touches};

/// Whether digging only squares with no chance of a mine wins.
fn logic_clears(layout: Layout, first: Square) -> bool {
    let mut field = laid(layout);
    let mut safe = vec![first];
    while !safe.is_empty() && field.outcome().is_none() {
        for square in safe {
            field.apply(Move::Dig(square));
        }
        let odds = Odds::of(&field.view()).unwrap();
        safe = field.size().squares().filter(|&at| odds.chance(at) == Some(0.0)).collect();
    }
    field.outcome() == Some(Outcome::Won)
}

/// A field of any density, and a square in it.
fn any_start() -> impl Strategy<Value = (Size, Square)> {
    (1..10_u8, 1..10_u8).prop_flat_map(|(cols, rows)| {
        (0..cols * rows, 0..cols, 0..rows).prop_map(move |(mines, col, row)| {
            (Size::new(cols.into(), rows.into(), mines.into()).unwrap(), Square::new(col, row))
        })
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_protected_dig_never_hits((size, at) in any_start(), seed: u64) {
        for rule in [FirstDig::Safe, FirstDig::Opening, FirstDig::NoGuess] {
            let layout = dealt(size, rule, at, seed).layout;
            prop_assert!(!layout.is_mine(at));
            if rule != FirstDig::Safe {
                let elsewhere = size.squares().filter(|&s| s != at && !touches(s, at)).count();
                let beside = layout.mines().filter(|&mine| touches(mine, at)).count();
                prop_assert_eq!(beside, usize::from(size.mines()).saturating_sub(elsewhere));
            }
        }
    }

    #[test]
    fn no_guess_keeps_its_promise_or_says_that_it_fell_back((size, at) in any_start(), seed: u64) {
        let deal = dealt(size, FirstDig::NoGuess, at, seed);
        if deal.fell_back {
            prop_assert_eq!(deal.layout, dealt(size, FirstDig::Opening, at, seed).layout);
        } else {
            prop_assert!(logic_clears(deal.layout, at));
        }
    }
}

#[test]
fn ordinary_rules_deal_uniformly_among_the_layouts_that_they_allow() {
    const EACH: u32 = 100;
    let cases = [
        ("4x3/3", FirstDig::Risky, 220),
        ("4x3/3", FirstDig::Safe, 165),
        ("4x3/3", FirstDig::Opening, 20),
        ("3x3/5", FirstDig::Opening, 10),
    ];
    for (field, rule, layouts) in cases {
        let mut counts = HashMap::new();
        for seed in 0..layouts * EACH {
            let layout = dealt(size(field), rule, Square::new(0, 1), seed.into()).layout;
            *counts.entry(layout.to_string()).or_insert(0.0_f64) += 1.0;
        }
        assert_eq!(counts.len(), layouts as usize, "{field} {rule}");
        let (each, freedom) = (f64::from(EACH), f64::from(layouts - 1));
        let chi_squared: f64 = counts.values().map(|count| (count - each).powi(2) / each).sum();
        assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{rule}: {chi_squared}");
    }
}

#[test]
fn what_a_seed_deals_is_pinned() {
    let size = size("8x4/9");
    let deals = FirstDig::ALL.iter().map(|&rule| dealt(size, rule, size.centre(), 1993).layout);
    let deals: Vec<String> = deals.map(|layout| layout.to_string().replace('\n', "/")).collect();
    assert_eq!(
        deals,
        [
            ".***..../*..**.../...*..../*..*..../",
            "..*...*./*....*.*/*......./..**..*./",
            "......*./***...*./**.....*/*......./",
            "*.....**/***...../*......*/*......./"
        ]
    );
}

#[test]
fn no_guess_fields_are_found_at_every_level_and_far_denser() {
    for field in
        ["8x8/10", "16x16/40", "22x11/50", "30x16/99", "30x16/170", "30x20/300", "60x60/700"]
    {
        let size = size(field);
        for (seed, at) in (0..12).zip([size.centre(), Square::new(0, 0)].into_iter().cycle()) {
            let deal = dealt(size, FirstDig::NoGuess, at, seed);
            assert!(!deal.fell_back && logic_clears(deal.layout, at), "{field}, seed {seed}");
        }
    }
}

#[test]
fn no_guess_fields_are_not_watered_down() {
    let mean_3bv = |field, rule| {
        let layouts =
            (0..100).map(|seed| dealt(size(field), rule, Square::new(15, 8), seed).layout);
        f64::from(layouts.map(|layout| layout.three_bv()).sum::<u32>()) / 100.0
    };
    assert!(mean_3bv("30x16/170", FirstDig::NoGuess) >= 200.0);
    let ratio = mean_3bv("30x16/99", FirstDig::NoGuess) / mean_3bv("30x16/99", FirstDig::Opening);
    assert!((0.9..1.1).contains(&ratio), "{ratio}");
}

#[test]
fn a_hopeless_or_stopped_search_falls_back_to_an_opening() {
    // On two rows, an odd mine always leaves a column to guess.
    for (field, stop) in [("12x2/3", false), ("30x16/99", true)] {
        let (size, at) = (size(field), Square::new(0, 0));
        let deal = deal(size, FirstDig::NoGuess, at, 1, &AtomicBool::new(stop));
        assert!(deal.fell_back, "{field}");
        assert_eq!(deal.layout, dealt(size, FirstDig::Opening, at, 1).layout);
    }
}
