//! Positions as text, which may come from anyone.

use pithead::kalah::{Hole, Position, Rule, Side};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Mostly a few stones, so that many texts are positions.
fn number() -> impl Strategy<Value = String> {
    prop_oneof![40 => "[0-8]", 2 => " ?[+-]?[0-9]{0,4} ?", 1 => "[,/]|\\PC{0,2}"]
}

proptest! {
    #![proptest_config(Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1997),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_is_refused_or_is_a_position_that_plays(numbers in prop::collection::vec(number(), 14)) {
        let text = format!("{}/{}", numbers[..7].join(","), numbers[7..].join(","));
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
            for pit in position.moves() {
                let mut after = position;
                prop_assert!(after.sow(pit, Rule::EmptyCapture).is_some());
                prop_assert_eq!(stones(&after), stones(&position));
            }
        }
    }
}

fn stones(position: &Position) -> u8 {
    let own = |side| position.row(side).iter().sum::<u8>() + position.stones(Hole::Mancala(side));
    own(Side::Bottom) + own(Side::Top)
}
