//! `pithead solve mancala`: exact values for Kalah positions.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use signal_hook::consts::SIGINT;

use super::failure::Failure;
use super::lines::Lines;
use crate::kalah::{Position, Progress, Resources, Rule, SolveError, Solver};

const MOST_THREADS: usize = 256;

/// In megabytes, as is the part of `--memory` that is left for the program itself.
const MEMORY: std::ops::RangeInclusive<usize> = 32..=1 << 20;
const PROGRAM_MEMORY: usize = 24;

/// How often progress is shown. A solve that is over sooner shows none.
const UPDATE_PERIOD: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
pub struct Args {
    /// a,b,c,d,e,f,S/a,b,c,d,e,f,S: the mover's pits in sowing order and its mancala, then the
    /// opponent's. With none, or for `-`, they are read a line at a time from standard input
    #[arg(value_name = "POSITION")]
    positions: Vec<String>,
    /// What a last stone captures: empty-capture or no-empty-capture
    #[arg(long, default_value_t = Rule::EmptyCapture)]
    rule: Rule,
    /// Also print the value of each of the six pits
    #[arg(long)]
    every_pit: bool,
    /// Threads to search with, 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<NonZero<usize>>,
    /// The most memory to use: megabytes, or a size such as 800M or 14G
    #[arg(long, value_name = "SIZE", default_value = "512M", value_parser = megabytes)]
    memory: usize,
}

pub fn run(args: Args) -> Result<(), Failure> {
    // A mistake in the last argument should not wait for the first to be solved.
    let given = args.positions.iter().map(|text| match text.as_str() {
        "-" => Ok(None),
        _ => text.parse().map(Some).map_err(|cause| Failure::Input(format!("`{text}`: {cause}"))),
    });
    let mut given = given.collect::<Result<Vec<Option<Position>>, _>>()?;
    if given.is_empty() {
        given.push(None);
    }

    let mut session = Session::new(&args)?;
    for position in given {
        match position {
            Some(position) => session.answer(position)?,
            None => Lines::open(Path::new("-"))?.try_for_each(|line| {
                let (place, text) = line?;
                session.answer(text.parse().map_err(|cause| place.refuse(cause))?)
            })?,
        }
    }
    Ok(())
}

struct Session {
    solver: Solver,
    every_pit: bool,
    /// Between solves Ctrl+C ends the program at once, since it may be waiting for a line.
    idle: Arc<AtomicBool>,
    interrupted: Arc<AtomicBool>,
}

impl Session {
    fn new(args: &Args) -> Result<Self, Failure> {
        let cores = || thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        let resources = Resources {
            threads: args.threads.unwrap_or_else(cores),
            bytes: (args.memory - PROGRAM_MEMORY).saturating_mul(1 << 20),
        };
        let idle = Arc::new(AtomicBool::new(true));
        let interrupted = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&idle))
            .and_then(|_| signal_hook::flag::register(SIGINT, Arc::clone(&interrupted)))
            .context("cannot listen for Ctrl+C")?;
        let solver = Solver::new(args.rule, resources)?;
        Ok(Self { solver, every_pit: args.every_pit, idle, interrupted })
    }

    fn answer(&mut self, position: Position) -> Result<(), Failure> {
        let style = ProgressStyle::with_template("{spinner} {elapsed_precise} {wide_msg}");
        let bar = ProgressBar::new_spinner().with_style(style.context("bad progress style")?);
        self.idle.store(false, Relaxed);
        let line = self.solve(position, &bar);
        bar.finish_and_clear();
        self.idle.store(true, Relaxed);
        writeln!(io::stdout(), "{}", line?)?;
        if self.interrupted.load(Relaxed) { Err(Failure::Interrupted) } else { Ok(()) }
    }

    fn solve(&mut self, position: Position, bar: &ProgressBar) -> Result<String, SolveError> {
        let (start, shown) = (Instant::now(), AtomicU64::new(0));
        let watch = |Progress { nodes, endgame_stones }| {
            let period = start.elapsed().div_duration_f64(UPDATE_PERIOD) as u64;
            if period > shown.load(Relaxed) {
                shown.store(period, Relaxed);
                let nodes = HumanCount(nodes);
                bar.set_message(format!("{nodes} positions; endgames to {endgame_stones} stones"));
                bar.tick();
            }
            !self.interrupted.load(Relaxed)
        };
        let mut pits = String::new();
        if self.every_pit {
            let values = self.solver.solve_every_pit(position, &watch)?;
            pits = format!("\t{}", values.map(or_dash).join(","));
        }
        let solution = self.solver.solve(position, &watch)?;
        Ok(format!("{position}\t{}\t{}{pits}", solution.value, or_dash(solution.best)))
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Stopped => Self::Interrupted,
            SolveError::Memory(_) => anyhow::Error::new(error).context("lower --memory").into(),
        }
    }
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}

fn threads(text: &str) -> Result<NonZero<usize>, String> {
    let count = text.trim().parse().ok().filter(|count: &NonZero<_>| count.get() <= MOST_THREADS);
    count.ok_or_else(|| format!("give a number from 1 to {MOST_THREADS}"))
}

fn megabytes(text: &str) -> Result<usize, String> {
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let unit = match unit.trim() {
        "" | "M" | "MB" | "MIB" => Some(1),
        "G" | "GB" | "GIB" => Some(1024),
        _ => None,
    };
    let size =
        number.parse().ok().zip(unit).and_then(|(number, unit)| usize::checked_mul(number, unit));
    size.filter(|size| MEMORY.contains(size)).ok_or_else(|| {
        format!(
            "give a whole size from {}M to {}G, such as 800M",
            MEMORY.start(),
            MEMORY.end() / 1024
        )
    })
}
