//! Sixty simulated days of a kiosk: attract mode day and night, and visitors who switch language,
//! read about the exhibit, take a lesson, play, sign, and then mash every input. A keeper looks in too.
//! Prints the program's memory and its data folder's size at the end of each day.
//! `cargo bench --bench soak -- 7 48` runs for 7 days, with about 48 visitors on each.
//! A third number is the idle time in seconds. A long one leaves less of the day to attract mode.

#[path = "../tests/soak/kiosk.rs"]
mod kiosk;
#[path = "../tests/soak/visitor.rs"]
mod visitor;

use std::fs;
use std::time::Instant;

use kiosk::Kiosk;
use visitor::Visitor;

const DAYS: u64 = 60;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const ACTS: usize = 200;
/// A visitor costs more than two hours of attract mode, mostly in the Mancala solver.
const VISITS_A_DAY: u64 = 8;

/// A figure in kB from the kernel's account of a process.
fn memory(process: u32, field: &str) -> String {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let figure =
        status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
    figure.unwrap_or("-").to_owned()
}

fn main() -> std::io::Result<()> {
    let (data, started) = (tempfile::tempdir()?, Instant::now());
    let mut numbers = std::env::args().filter_map(|number| number.parse().ok());
    let [days, visits_a_day, idle] =
        [DAYS, VISITS_A_DAY, kiosk::USUAL_IDLE].map(|usual| numbers.next().unwrap_or(usual));
    let (mut kiosk, mut visitor) = (Kiosk::exhibit(data.path(), idle), Visitor::new(1));
    let (alone_ms, mut visits) = ((DAY_MS / visits_a_day.max(1)).saturating_sub(idle * 1000), 0);
    println!("day  visits  signed  resident kB  peak kB  disk bytes  real seconds");
    for day in 1..=days {
        while kiosk.elapsed_ms < day * DAY_MS {
            kiosk.visit(&mut visitor, ACTS, alone_ms);
            visits += 1;
        }
        let sizes = fs::read_dir(data.path())?.map(|entry| Ok(entry?.metadata()?.len()));
        let disk = sizes.sum::<std::io::Result<u64>>()?;
        let [resident, peak] = ["VmRSS:", "VmHWM:"].map(|field| memory(kiosk.child.id(), field));
        println!(
            "{day:>3}  {visits:>6}  {:>6}  {resident:>11}  {peak:>7}  {disk:>10}  {:>12}",
            kiosk.signed,
            started.elapsed().as_secs()
        );
    }
    kiosk.end();
    Ok(())
}
