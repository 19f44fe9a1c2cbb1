//! What a piece of work takes, by Linux's accounts.

use std::fs;
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    /// The time of all threads and finished children, which other programs disturb far less.
    pub cpu_seconds: f64,
    /// The whole process's peak of resident memory.
    pub megabytes: u64,
}

pub fn measure<T>(work: impl FnOnce() -> T) -> (T, Cost) {
    const RESET_PEAK: &str = "5";
    fs::write("/proc/self/clear_refs", RESET_PEAK).expect("measuring needs Linux");
    let (cpu_start, start) = (cpu_seconds(), Instant::now());
    let result = work();
    let (seconds, cpu_seconds) = (start.elapsed().as_secs_f64(), cpu_seconds() - cpu_start);
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let megabytes = peak.unwrap().trim().parse::<u64>().unwrap().div_ceil(1024);
    (result, Cost { seconds, cpu_seconds, megabytes })
}

/// The median of each figure.
pub fn median(costs: &[Cost]) -> Cost {
    fn middle<T: PartialOrd + Copy>(costs: &[Cost], figure: fn(&Cost) -> T) -> T {
        let mut figures: Vec<T> = costs.iter().map(figure).collect();
        figures.sort_by(|a, b| a.partial_cmp(b).unwrap());
        figures[figures.len() / 2]
    }
    Cost {
        seconds: middle(costs, |cost| cost.seconds),
        cpu_seconds: middle(costs, |cost| cost.cpu_seconds),
        megabytes: middle(costs, |cost| cost.megabytes),
    }
}

fn cpu_seconds() -> f64 {
    /// The fields between the program's name and its four times.
    const EARLIER_FIELDS: usize = 11;
    const TICKS_PER_SECOND: f64 = 100.0;
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let times = stat.rsplit(')').next().unwrap().split_whitespace().skip(EARLIER_FIELDS).take(4);
    times.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_PER_SECOND
}
