//! How long the master thinks, and whether it is perfect.

use std::sync::atomic::AtomicBool;

use pithead::kalah::{Level, Pit, Position, Rule, Side, reply};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::cost::{Cost, measure};
use crate::{opening, solver};

/// With no level, any legal pit.
pub fn choose(position: Position, rule: Rule, level: Option<Level>, random: &mut Random) -> Pit {
    match level {
        Some(level) => reply(position, rule, level, random.random(), &AtomicBool::new(false)),
        None => position.moves().choose(random),
    }
    .unwrap()
}

struct Reply {
    before: Position,
    after: Position,
    cost: Cost,
}

/// The master's replies in one game, with the top row.
fn play(
    mut position: Position,
    rule: Rule,
    rival: Option<Level>,
    random: &mut Random,
) -> Vec<Reply> {
    let mut replies = Vec::new();
    while !position.is_over() {
        let (before, is_masters) = (position, position.turn() == Side::Top);
        let level = if is_masters { Some(Level::Master) } else { rival };
        let (pit, cost) = measure(|| choose(position, rule, level, random));
        position.sow(pit, rule);
        replies.extend(is_masters.then_some(Reply { before, after: position, cost }));
    }
    replies
}

fn describe(replies: &[Reply]) -> String {
    let times = || replies.iter().map(|reply| reply.cost.cpu_seconds);
    let (mean, slowest) =
        (times().sum::<f64>() / replies.len() as f64, times().fold(0.0, f64::max));
    format!("{} replies, mean {mean:.2} s of CPU, slowest {slowest:.2} s", replies.len())
}

/// Four games against `hard` for each number of stones: both rules, and both sides starting.
pub fn replies() {
    let mut random = Random::seed_from_u64(2);
    for stones in 3..=6 {
        let game =
            |game| play(opening(stones, game), Rule::ALL[game / 2], Some(Level::Hard), &mut random);
        let replies: Vec<Reply> = (0..4).flat_map(game).collect();
        let peak = replies.iter().map(|reply| reply.cost.megabytes).max().unwrap();
        println!("{stones} stones: {}, {peak} MB", describe(&replies));
    }
}

/// Holds the master to the solver. Random moves lead to the widest range of positions, and `hard`
/// to the closest ones.
pub fn perfect(games: usize) {
    const SOLVER_MEGABYTES: usize = 2048;
    let mut random = Random::seed_from_u64(3);
    for &rule in Rule::ALL {
        let mut solver = solver(rule, 1, SOLVER_MEGABYTES);
        let mut masters_lead = |position: Position| {
            let value = solver.solve(position, &|_| true).unwrap().value;
            if position.turn() == Side::Top { value } else { -value }
        };
        for stones in [3, 4] {
            let rival = |game: usize| [None, Some(Level::Hard)][game / 2 % 2];
            let game = |game| play(opening(stones, game), rule, rival(game), &mut random);
            let replies: Vec<Reply> = (0..games).flat_map(game).collect();
            let loss = |reply: &Reply| masters_lead(reply.before) - masters_lead(reply.after);
            let lost: i32 = replies.iter().map(loss).sum();
            print!("{stones} stones, {rule}: the master gave away {lost} in {games} games; ");
            println!("{}", describe(&replies));
        }
    }
}
