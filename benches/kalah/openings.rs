//! Solves the openings from cold, so that each time includes building the tables.
//!
//! If `BASELINE` names another build of `pithead`, its solves alternate with these.

use std::process::Command;

use pithead::kalah::Rule;

use crate::cost::{Cost, measure, median};
use crate::{opening, solver};

/// What `solve mancala` gives its tables by default, and the most that hints and odds do.
const SOLVE_MEGABYTES: usize = 488;
const ODDS_MEGABYTES: usize = 448;
const RUNS: usize = 3;

pub fn run() {
    println!("Stones  Rule              Threads  Value  Wall s   CPU s  Peak MB  Baseline CPU s");
    for (stones, threads) in [(3, 1), (4, 1), (4, 2)] {
        for &rule in Rule::ALL {
            let (mut value, mut ours, mut theirs) = (0, Vec::new(), Vec::new());
            for _ in 0..RUNS {
                let solver = || solver(rule, threads, SOLVE_MEGABYTES);
                let (solution, cost) = measure(|| solver().solve(opening(stones, 0), &|_| true));
                value = solution.unwrap().value;
                ours.push(cost);
                theirs.extend(baseline(stones, rule, threads));
            }
            let Cost { seconds, cpu_seconds, megabytes } = median(&ours);
            print!("{stones:6}  {rule:16}  {threads:7}  {value:+5}  {seconds:6.2}  ");
            print!("{cpu_seconds:6.2}  {megabytes:7}");
            if !theirs.is_empty() {
                let baseline = median(&theirs).cpu_seconds;
                print!("  {baseline:6.2}, {:.1} times as long", baseline / cpu_seconds);
            }
            println!();
        }
    }
    Rule::ALL.iter().copied().for_each(every_pit);
}

fn baseline(stones: u8, rule: Rule, threads: usize) -> Option<Cost> {
    let mut command = Command::new(std::env::var_os("BASELINE")?);
    command.args(["solve", "mancala", "--rule", rule.name(), "--threads", &threads.to_string()]);
    let (done, cost) = measure(|| command.arg(opening(stones, 0).to_string()).output());
    assert!(done.expect("BASELINE is a program").status.success());
    Some(cost)
}

/// The work behind exact odds on the first move of a 4-stone game.
fn every_pit(rule: Rule) {
    let (values, Cost { seconds, cpu_seconds, megabytes }) = measure(|| {
        let mut solver = solver(rule, 2, ODDS_MEGABYTES);
        solver.solve(opening(4, 0), &|_| true).unwrap();
        solver.solve_every_pit(opening(4, 0), &|_| true).unwrap().map(Option::unwrap)
    });
    println!(
        "Every pit, {rule}: {values:?} in {seconds:.2} s, {cpu_seconds:.2} s of CPU, {megabytes} MB"
    );
}
