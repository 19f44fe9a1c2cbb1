//! Sixty simulated days of a kiosk: attract mode all day and night, and a visitor every half hour or
//! so, who switches language, takes a lesson, plays, signs, and then mashes every input.
//! Prints the program's memory and its data folder's size at the end of each day.
//! `cargo bench --bench soak -- 21` runs for 21 days.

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
const ALONE_MS: u64 = 28 * 60 * 1000;

/// A figure in kB from the kernel's account of a process.
fn memory(process: u32, field: &str) -> String {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let figure =
        status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next());
    figure.unwrap_or("-").to_owned()
}

fn main() -> std::io::Result<()> {
    let (data, started) = (tempfile::tempdir()?, Instant::now());
    let (mut kiosk, mut visitor) = (Kiosk::exhibit(data.path()), Visitor::new(1));
    let mut visits = 0;
    println!("day  visits  signed  resident kB  peak kB  disk bytes  real seconds");
    for day in 1..=std::env::args().find_map(|days| days.parse().ok()).unwrap_or(DAYS) {
        while kiosk.elapsed_ms < day * DAY_MS {
            kiosk.visit(&mut visitor, ACTS, ALONE_MS);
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
