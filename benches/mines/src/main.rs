//! Races the Minesweeper solver against `sgt-mines` and `ms_toollib`, and fails if it misses a
//! target. All times are processor time, so other work on the machine matters little.
//!
//!     cargo run --release --manifest-path benches/mines/Cargo.toml --example race [deal] [odds] [autoplay]

mod dealing;
mod odds;

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use nix::time::ClockId;
use pithead::mines::{FirstDig, Size, autoplay};

const EXPERT: &str = "30x16/99";

/// A race prints its figures, and says whether they meet its targets.
type Race = fn() -> Result<bool>;
const RACES: [(&str, Race); 3] =
    [("deal", dealing::race), ("odds", odds::race), ("autoplay", play)];

fn main() -> Result<()> {
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = chosen.iter().find(|&name| RACES.iter().all(|race| race.0 != name)) {
        bail!("`{unknown}` is not one of: deal, odds, autoplay");
    }
    let mut met = true;
    for (name, race) in RACES {
        if chosen.is_empty() || chosen.iter().any(|wanted| wanted == name) {
            met &= race()?;
        }
    }
    ensure!(met, "a target was missed");
    Ok(())
}

fn play() -> Result<bool> {
    const GAMES: u64 = 50_000;
    let size: Size = EXPERT.parse()?;
    let (won, took) =
        timed(|| (1..=GAMES).filter(|&seed| autoplay(size, FirstDig::Safe, seed)).count());
    let rate = 100.0 * won as f64 / GAMES as f64;
    println!("Autoplay, {size}, safe: won {won} of {GAMES} ({rate:.2}%) in {took:.1?} on one core");
    Ok(target("40% won", rate >= 40.0) & target("5 minutes on two cores", took.as_secs() < 600))
}

fn target(name: &str, met: bool) -> bool {
    println!("  {}: {name}", if met { "met" } else { "MISSED" });
    met
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let now = || Duration::from(ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("a thread clock"));
    let start = now();
    (std::hint::black_box(work()), now() - start)
}
