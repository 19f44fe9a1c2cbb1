use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use pithead::kalah::{Level, Pit, Position, Rule, Side, reply};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::reference::Reference;
use super::{Random, position, scattered, solver};

fn ask(position: Position, rule: Rule, level: Level, seed: u64) -> Option<Pit> {
    reply(position, rule, level, seed, &AtomicBool::new(false))
}

fn pits_played(position: Position, level: Level) -> BTreeSet<Pit> {
    (0..40).map(|seed| ask(position, Rule::EmptyCapture, level, seed).unwrap()).collect()
}

#[test]
fn a_reply_is_legal_and_depends_only_on_its_arguments() {
    let mut random = Random::seed_from_u64(2);
    for seed in 0..100 {
        let position = scattered(random.random_range(0..=16), &mut random);
        let rule = Rule::ALL[random.random_range(0..2)];
        for &level in Level::ALL {
            let pit = ask(position, rule, level, seed);
            assert_eq!(pit.is_none(), position.is_over());
            assert!(pit.is_none_or(|pit| position.moves().any(|legal| legal == pit)));
            assert_eq!(ask(position, rule, level, seed), pit);
        }
    }
}

#[test]
fn a_stopped_reply_is_no_move() {
    let opening = Position::opening(6, Side::Top).unwrap();
    for &level in Level::ALL {
        assert_eq!(reply(opening, Rule::EmptyCapture, level, 0, &AtomicBool::new(true)), None);
    }
}

#[test]
fn the_master_plays_all_of_the_best_pits_and_no_other() {
    let position = position("1,0,1,1,4,0,41/0,0,1,1,1,1,20");
    let values = Reference::new(Rule::EmptyCapture).every_pit(position);
    let best = values.iter().max().unwrap();
    let best: BTreeSet<Pit> = position.moves().filter(|pit| values[pit.index()] == *best).collect();
    assert!((2..position.moves().count()).contains(&best.len()), "{values:?}");
    assert_eq!(pits_played(position, Level::Master), best);
}

#[test]
fn only_the_beginner_leaves_a_big_pit_to_be_captured() {
    // The opponent's first pit will land opposite the nine stones of the fifth.
    let position = position("2,1,1,1,9,0,5/1,0,1,1,0,0,10");
    assert!(pits_played(position, Level::Easy).len() > 1);
    let keeps_them = |pit: &Pit| {
        let mut after = position;
        after.sow(*pit, Rule::EmptyCapture);
        let reply = after.sow(Pit::First, Rule::EmptyCapture);
        reply.and_then(|sowing| sowing.capture).is_none_or(|capture| capture.stones < 9)
    };
    assert!(!pits_played(position, Level::Easy).iter().all(keeps_them));
    assert!(pits_played(position, Level::Normal).iter().all(keeps_them));
}

#[test]
fn each_quick_level_beats_the_one_below() {
    const GAMES: u64 = 60;
    // `None` plays at random.
    let ladder = [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Hard)];
    let mut random = Random::seed_from_u64(3);
    for pair in ladder.windows(2) {
        let wins = (0..GAMES).filter(|game| {
            let mut position = Position::opening(3, Side::ALL[*game as usize % 2]).unwrap();
            while !position.is_over() {
                let pit = match pair[position.turn() as usize] {
                    Some(level) => ask(position, Rule::EmptyCapture, level, random.random()),
                    None => position.moves().choose(&mut random),
                };
                position.sow(pit.unwrap(), Rule::EmptyCapture);
            }
            position.lead(Side::Top) > 0
        });
        assert!(wins.count() as u64 > GAMES * 6 / 10, "{pair:?}");
    }
}

#[test]
fn the_master_never_gives_away_a_stone_in_a_three_stone_game() {
    let mut random = Random::seed_from_u64(4);
    for &rule in Rule::ALL {
        let mut solver = solver(rule, 1, 64 << 20);
        for game in 0..6 {
            let mut position = Position::opening(3, Side::ALL[game % 2]).unwrap();
            while !position.is_over() {
                if position.turn() == Side::Bottom {
                    let pit = match game / 2 {
                        0 => position.moves().choose(&mut random),
                        1 => ask(position, rule, Level::Easy, random.random()),
                        _ => ask(position, rule, Level::Hard, random.random()),
                    };
                    position.sow(pit.unwrap(), rule);
                    continue;
                }
                let (before, value) = (position, solver.solve(position, &|_| true).unwrap().value);
                position.sow(ask(position, rule, Level::Master, random.random()).unwrap(), rule);
                let sign = if position.turn() == Side::Top { 1 } else { -1 };
                let kept = sign * solver.solve(position, &|_| true).unwrap().value;
                assert_eq!(kept, value, "{before} {rule}");
            }
        }
    }
}

/// Each level plays both sides, with the number of moves so far as its seed.
#[test]
fn seeded_games_are_those_of_the_first_release() {
    for (level, stones, rule, released) in [
        (Level::Easy, 4, 0, "45351445653264124653526"),
        (Level::Normal, 5, 1, "25161644665531565411262563131443252644325526213261634"),
        (Level::Hard, 6, 0, "14433431541556646563522425135445165416235456632655623"),
        (Level::Master, 3, 1, "55436655436135624462535532"),
    ] {
        let (mut position, rule) =
            (Position::opening(stones, Side::Bottom).unwrap(), Rule::ALL[rule]);
        let mut pits = String::new();
        while let Some(pit) = ask(position, rule, level, pits.len() as u64) {
            position.sow(pit, rule);
            pits += pit.name();
        }
        assert_eq!(pits, released, "{level}");
    }
}

#[test]
fn the_master_plays_the_published_first_turn_of_a_four_stone_game() {
    for &rule in Rule::ALL {
        let mut position = Position::opening(4, Side::Top).unwrap();
        for published in [Pit::Third, Pit::Sixth] {
            assert_eq!(ask(position, rule, Level::Master, 0), Some(published), "{rule}");
            position.sow(published, rule);
        }
    }
}
