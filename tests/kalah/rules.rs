use std::collections::BTreeMap;

use pithead::kalah::{Hole, Pit, Position, PositionError, Rule, Side};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{position, table};

/// Adds to the leaves at each depth from 1. A game that has ended is one leaf at every depth.
fn count_leaves(position: Position, rule: Rule, leaves: &mut [u64]) {
    if position.is_over() {
        return leaves.iter_mut().for_each(|count| *count += 1);
    }
    leaves[0] += position.moves().count() as u64;
    if leaves.len() > 1 {
        for pit in position.moves() {
            let mut after = position;
            after.sow(pit, rule).unwrap();
            count_leaves(after, rule, &mut leaves[1..]);
        }
    }
}

#[test]
fn move_counts_are_the_known_ones() {
    let mut known = BTreeMap::<_, Vec<u64>>::new();
    for [start, rule, depth, leaves] in table(include_str!("perft.tsv")) {
        let counts = known.entry((start, rule)).or_default();
        counts.push(leaves.parse().unwrap());
        assert_eq!(counts.len().to_string(), depth);
    }
    assert!(!known.is_empty());
    for ((start, rule), counts) in known {
        let mut leaves = vec![0; counts.len()];
        count_leaves(position(start), rule.parse().unwrap(), &mut leaves);
        assert_eq!(leaves, counts, "{start} {rule}");
    }
}

#[test]
fn a_malformed_position_is_refused_with_its_cause() {
    let refusal = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(refusal("3,3,3,3,3,3,0"), PositionError::Rows);
    assert_eq!(refusal("3,3,3,3,3,3/3,3,3,3,3,3"), PositionError::RowLength(6));
    assert_eq!(refusal("3,3,3,3,3,-3,0/3,3,3,3,3,3,0"), PositionError::NotANumber("-3".into()));
    assert_eq!(refusal("6,6,6,6,6,6,0/6,6,6,6,6,6,1"), PositionError::TooMany(73));
}

fn total(position: Position) -> u32 {
    Hole::all().map(|hole| u32::from(position.stones(hole))).sum()
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1997),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn stones_are_conserved_and_the_accepted_moves_replay(
        stones in 3..=6u8,
        first in select(Side::ALL),
        rule in select(Rule::ALL),
        tries in prop::collection::vec(select(Pit::ALL), 0..300),
    ) {
        let start = Position::opening(stones, first).unwrap();
        let (mut game, mut log) = (start, Vec::new());
        for pit in tries {
            let before = game;
            match game.sow(pit, rule) {
                Some(sowing) => {
                    let lifted = before.stones(Hole::Pit(before.turn(), pit));
                    prop_assert_eq!(sowing.drops.len(), usize::from(lifted));
                    prop_assert!(!sowing.drops.contains(&Hole::Mancala(before.turn().other())));
                    prop_assert_eq!(sowing.swept, game.is_over());
                    log.push(sowing);
                }
                None => prop_assert_eq!(game, before),
            }
            prop_assert_eq!(total(game), total(start));
        }

        let mut replayed = start;
        for sowing in log {
            prop_assert_eq!(replayed.sow(sowing.pit, rule), Some(sowing));
        }
        prop_assert_eq!(replayed, game);
    }
}
