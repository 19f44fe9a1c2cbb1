//! The Kalah engine, through its public interface.

mod notation;
mod opponent;
mod reference;
mod rules;
mod solver;

use pithead::kalah::{Position, Resources, Rule, Side, Solver};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Random;

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn solver(rule: Rule, threads: usize, bytes: usize) -> Solver {
    Solver::new(rule, Resources { threads: threads.try_into().unwrap(), bytes }).unwrap()
}

/// The rows of a table of known answers, without its heading.
fn table<const COLUMNS: usize>(text: &str) -> impl Iterator<Item = [&str; COLUMNS]> {
    text.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

/// `stones` in the pits and a few stored. One pit may get most of them, so that some sowings lap.
fn scattered(stones: u8, random: &mut Random) -> Position {
    let pit = |random: &mut Random| 7 * random.random_range(0..2) + random.random_range(0..6);
    let (heap, heaped) = (pit(random), [0.0, 0.0, 0.8][random.random_range(0..3)]);
    let mut holes = [0; 14];
    for _ in 0..stones {
        holes[if random.random_bool(heaped) { heap } else { pit(random) }] += 1;
    }
    for mancala in [6, 13] {
        holes[mancala] = random.random_range(0..10);
    }
    Position::try_from((holes, Side::ALL[random.random_range(0..2)])).unwrap()
}
