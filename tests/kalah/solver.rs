use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use pithead::kalah::{Pit, Rule, Solution, SolveError};
use rand::{RngExt, SeedableRng};

use super::reference::Reference;
use super::{Random, position, scattered, solver, table};

const THREE_STONES: &str = "3,3,3,3,3,3,0/3,3,3,3,3,3,0";

#[test]
fn it_agrees_with_plain_minimax_whatever_its_resources() {
    for &rule in Rule::ALL {
        let mut random = Random::seed_from_u64(1);
        let mut reference = Reference::new(rule);
        let mut solvers = [solver(rule, 1, 0), solver(rule, 3, 50_000), solver(rule, 2, 64 << 20)];
        for _ in 0..200 {
            let position = scattered(random.random_range(0..=13), &mut random);
            let (value, pits) = (reference.value(position), reference.every_pit(position));
            let solutions = solvers.each_mut().map(|solver| {
                let solution = solver.solve(position, &|_| true).unwrap();
                assert_eq!(
                    solver.solve_every_pit(position, &|_| true).unwrap(),
                    pits,
                    "{position}"
                );
                solution
            });
            let best = solutions[0].best;
            assert_eq!(solutions, [Solution { value, best }; 3], "{position} {rule}");
            let achieved = best.and_then(|pit| pits[pit.index()]);
            assert_eq!(achieved, (!position.is_over()).then_some(value), "{position} {rule}");
        }
    }
}

#[test]
fn it_gives_the_known_values_of_middle_games() {
    let mut solvers = [0, 1].map(|rule| solver(Rule::ALL[rule], 2, 16 << 20));
    for [start, rule, _, pits] in table(include_str!("positions.tsv")) {
        let solver = &mut solvers[rule.parse::<Rule>().unwrap() as usize];
        let known: Vec<Option<i32>> = pits.split(',').map(|value| value.parse().ok()).collect();
        let found = solver.solve_every_pit(position(start), &|_| true).unwrap();
        assert_eq!(found[..], known, "{start} {rule}");
    }
}

#[test]
fn a_stopped_solver_goes_on_to_the_published_value_of_the_opening() {
    for &rule in Rule::ALL {
        let mut solver = solver(rule, 2, 64 << 20);
        // Stopping at ever later calls catches it in each of its kinds of work.
        for patience in [0, 1, 5, 20, 100, 500] {
            let calls = AtomicU64::new(0);
            let stopped =
                solver.solve(position(THREE_STONES), &|_| calls.fetch_add(1, Relaxed) < patience);
            assert!(matches!(stopped, Err(SolveError::Stopped)));
        }
        let solution = solver.solve(position(THREE_STONES), &|_| true).unwrap();
        assert_eq!(solution, Solution { value: 2, best: Some(Pit::Fifth) });
    }
}
