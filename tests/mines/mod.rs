//! The Minesweeper engine, through its public interface.

mod brute_force;

mod dealing;
mod rules;
mod solver;

use std::sync::atomic::AtomicBool;

use pithead::mines::{Deal, Field, FirstDig, Layout, Size, Square, deal};
use proptest::test_runner::{Config, RngSeed};

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn dealt(size: Size, rule: FirstDig, at: Square, seed: u64) -> Deal {
    deal(size, rule, at, seed, &AtomicBool::new(false))
}

fn laid(layout: Layout) -> Field {
    let mut field = Field::new(layout.size());
    assert!(field.lay(layout));
    field
}

fn touches(a: Square, b: Square) -> bool {
    a != b && a.col.abs_diff(b.col) <= 1 && a.row.abs_diff(b.row) <= 1
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1993), failure_persistence: None, ..Config::default() }
}
