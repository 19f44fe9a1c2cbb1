//! The Kalah figures of `docs/performance.md`.
//!
//! `cargo bench --bench kalah` runs everything; `-- NAME...` picks from `openings`, `levels`,
//! `replies` and `perfect`.

use std::collections::HashSet;
use std::fs;
use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use pithead::kalah::{Level, Pit, Position, Progress, Resources, Rule, Side, Solver, reply};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// What `solve mancala` gives its tables by default.
const TABLE_BYTES: usize = 488 << 20;

fn main() {
    let parts: [(&str, fn()); 4] =
        [("openings", openings), ("levels", levels), ("replies", replies), ("perfect", perfect)];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            part();
            println!();
        }
    }
}

/// Each solve starts with a new solver, so its time includes building the tables.
fn openings() {
    println!("Stones  Rule              Threads  Value  Pit       Nodes  Median s  Peak MB");
    for (stones, runs) in [(3, 11), (4, 3)] {
        for &rule in Rule::ALL {
            for threads in [1, 2] {
                let nodes = AtomicU64::new(0);
                let watch = |progress: Progress| {
                    nodes.store(progress.nodes, Relaxed);
                    true
                };
                let solve = || solver(rule, threads).solve(opening(stones, 0), &watch).unwrap();
                let mut runs: Vec<_> = (0..runs).map(|_| measure(solve)).collect();
                runs.sort_by_key(|(_, cost)| cost.time);
                let (solution, cost) = runs[runs.len() / 2];
                println!(
                    "{stones:6}  {rule:16}  {threads:7}  {:+5}  {:>3}  {:10}  {:8.3}  {:7}",
                    solution.value,
                    solution.best.unwrap(),
                    nodes.into_inner(),
                    cost.time.as_secs_f64(),
                    cost.megabytes,
                );
            }
        }
    }
}

/// The default game, with sides swapped after each. A draw is half a point.
fn levels() {
    const GAMES: usize = 200;
    println!("Level   Against   Won  Drawn  Lost  Score");
    let mut random = Random::seed_from_u64(1);
    for (below, &level) in Level::ALL.iter().enumerate() {
        let below = below.checked_sub(1).map(|below| Level::ALL[below]);
        let mut results = [0; 3];
        for game in 0..GAMES {
            let end = play(opening(3, game), Rule::EmptyCapture, |position| {
                let player = if position.turn() == Side::Top { Some(level) } else { below };
                choose(position, Rule::EmptyCapture, player, &mut random)
            });
            results[(1 - end.lead(Side::Top).signum()) as usize] += 1;
        }
        let ([won, drawn, lost], below) = (results, below.map_or("random", Level::name));
        let score = f64::from(2 * won + drawn) * 50.0 / GAMES as f64;
        println!("{level:6}  {below:7}  {won:4}  {drawn:5}  {lost:4}  {score:4.1}%");
    }
}

/// Every reply of two games against `hard` for each number of stones and each rule.
fn replies() {
    println!("Level   Replies   Mean ms  Slowest ms  Peak MB");
    let mut random = Random::seed_from_u64(2);
    for &level in Level::ALL {
        let mut costs = Vec::new();
        for game in 0..16 {
            let rule = Rule::ALL[game / 2 % 2];
            play(opening(3 + game as u8 / 4, game), rule, |position| {
                if position.turn() == Side::Bottom {
                    return choose(position, rule, Some(Level::Hard), &mut random);
                }
                let (pit, cost) = measure(|| choose(position, rule, Some(level), &mut random));
                costs.push(cost);
                pit
            });
        }
        let times = costs.iter().map(|cost| cost.time.as_secs_f64() * 1e3);
        let (mean, slowest) =
            (times.clone().sum::<f64>() / costs.len() as f64, times.fold(0.0, f64::max));
        let peak = costs.iter().map(|cost| cost.megabytes).max().unwrap();
        println!("{level:6}  {:7}  {mean:8.3}  {slowest:10.3}  {peak:7}", costs.len());
    }
}

/// Holds the master to the solver in 3-stone games against random moves, which lead to the widest
/// range of positions.
fn perfect() {
    const GAMES: usize = 100;
    let mut random = Random::seed_from_u64(3);
    for &rule in Rule::ALL {
        let (mut solver, mut seen, mut given_away) = (solver(rule, 1), HashSet::new(), 0);
        for game in 0..GAMES {
            play(opening(3, game), rule, |position| {
                let master = (position.turn() == Side::Top).then_some(Level::Master);
                let pit = choose(position, rule, master, &mut random);
                if master.is_some() {
                    let values = solver.solve_every_pit(position, &|_| true).unwrap();
                    given_away +=
                        values.iter().flatten().max().unwrap() - values[pit.index()].unwrap();
                    seen.insert(position);
                }
                pit
            });
        }
        let positions = seen.len();
        println!(
            "{rule}: the master gave away {given_away} in {GAMES} games, {positions} positions"
        );
    }
}

fn solver(rule: Rule, threads: usize) -> Solver {
    Solver::new(rule, Resources { threads: NonZero::new(threads).unwrap(), bytes: TABLE_BYTES })
        .unwrap()
}

/// The sides take turns to start, by the number of the game.
fn opening(stones: u8, game: usize) -> Position {
    Position::opening(stones, Side::ALL[game % 2]).unwrap()
}

fn play(mut position: Position, rule: Rule, mut choose: impl FnMut(Position) -> Pit) -> Position {
    while !position.is_over() {
        position.sow(choose(position), rule);
    }
    position
}

/// With no level, any legal pit.
fn choose(position: Position, rule: Rule, level: Option<Level>, random: &mut Random) -> Pit {
    match level {
        Some(level) => reply(position, rule, level, random.random(), &AtomicBool::new(false)),
        None => position.moves().choose(random),
    }
    .unwrap()
}

#[derive(Clone, Copy)]
struct Cost {
    time: Duration,
    /// The whole process's peak of resident memory.
    megabytes: u64,
}

fn measure<T>(work: impl FnOnce() -> T) -> (T, Cost) {
    const RESET_PEAK: &str = "5";
    fs::write("/proc/self/clear_refs", RESET_PEAK).expect("measuring memory needs Linux");
    let start = Instant::now();
    let (result, time) = (work(), start.elapsed());
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    (result, Cost { time, megabytes: peak.unwrap().trim().parse::<u64>().unwrap().div_ceil(1024) })
}
