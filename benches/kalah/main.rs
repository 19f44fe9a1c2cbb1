//! The Kalah figures of `docs/solver-mancala.md`.
//!
//! `cargo bench --bench kalah` runs everything; `-- NAME...` picks from `openings`, `reviews`, `levels`,
//! `replies`, `perfect` and `debian`. A number among the names sets the games of each match.

mod cost;
mod debian;
mod levels;
mod master;
mod openings;
mod reviews;

use std::num::NonZero;

use pithead::kalah::{Position, Resources, Rule, Side, Solver};

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let games = |usual| args.iter().find_map(|arg| arg.parse().ok()).unwrap_or(usual);
    let parts: [(&str, &dyn Fn()); 6] = [
        ("openings", &openings::run),
        ("reviews", &|| reviews::run(games(10))),
        ("levels", &|| levels::run(games(1000))),
        ("replies", &master::replies),
        ("perfect", &|| master::perfect(games(100))),
        ("debian", &|| debian::run(games(100))),
    ];
    let is_named = |name: &str| args.iter().any(|arg| arg == name);
    let wants_all = !parts.iter().any(|(name, _)| is_named(name));
    for (_, part) in parts.iter().filter(|(name, _)| wants_all || is_named(name)) {
        part();
        println!();
    }
}

fn solver(rule: Rule, threads: usize, megabytes: usize) -> Solver {
    let threads = NonZero::new(threads).unwrap();
    Solver::new(rule, Resources { threads, bytes: megabytes << 20 }).unwrap()
}

/// The sides take turns to start, by the number of the game.
fn opening(stones: u8, game: usize) -> Position {
    Position::opening(stones, Side::ALL[game % 2]).unwrap()
}

/// The games won, drawn and lost, from the final lead in each.
fn outcomes(leads: &[i32]) -> [usize; 3] {
    [1, 0, -1].map(|sign| leads.iter().filter(|lead| lead.signum() == sign).count())
}
