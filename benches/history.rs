//! What a long history costs: the start, the end of a game, the menu's pages, and the command.
//! `cargo bench --bench history -- 500000` tries that many games.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

const GAMES: usize = 100_000;
/// These are played, and a longer history repeats their rows.
const PLAYED: usize = 500;
/// One game in this many is won, and so keeps its replay.
const WIN_EVERY: usize = 3;
const RUNS: usize = 41;

const DEAL: &str = "deal 0,7 1,7 2,7 3,7 4,7 5,7 6,7 7,7 0,6 1,6\npoint cell 0 5\nclick left";
const WIN: &str = "point cell 4 0\nclick left";
const LOSE: &str = "point cell 0 6\nclick left";

fn pithead(data: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pithead"));
    command.args(args).arg("--data-dir").arg(data);
    command
}

/// A script's writes are done before it answers, so they are in every time.
struct Game {
    child: Child,
    states: Lines<BufReader<ChildStdout>>,
}

impl Game {
    fn start(data: &Path) -> io::Result<Self> {
        let mut command = pithead(data, &["minefield", "--script", "-"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let states = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        Ok(Self { child, states })
    }

    fn time(&mut self, script: &str) -> io::Result<Duration> {
        let (lines, started) = (format!("{script}\nstate\n"), Instant::now());
        self.child.stdin.as_ref().expect("it is piped").write_all(lines.as_bytes())?;
        self.states.next().ok_or(io::ErrorKind::UnexpectedEof)??;
        Ok(started.elapsed())
    }

    /// Plays a game, and times its last move.
    fn play(&mut self, ms: usize, last_move: &str) -> io::Result<Duration> {
        self.time(&format!("key F2\n{DEAL}\nwait {ms}"))?;
        self.time(last_move)
    }

    /// Times the click that reads the whole history, until its first page is drawn.
    fn open_pages(mut self) -> io::Result<Duration> {
        self.time("display 1920 1080\nkey F1\npoint Records")?;
        // `timing` draws the frame, and its line is the one that stops the watch.
        self.time("click left\ntiming")
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}

fn fill(data: &Path, games: usize) -> io::Result<()> {
    let mut game = Game::start(data)?;
    for number in 0..PLAYED {
        game.play(5000 + number * 7919 % 9000, if number % WIN_EVERY == 0 { WIN } else { LOSE })?;
    }
    let history = data.join("history.dat");
    fs::write(&history, fs::read(&history)?.repeat(games / PLAYED))?;
    for number in PLAYED..games / WIN_EVERY {
        File::create(data.join(format!("replays/{number:05}-minefield-won.replay")))?;
    }
    File::open(history)?.sync_all()
}

fn timed(run: impl FnOnce() -> io::Result<()>) -> io::Result<Duration> {
    let started = Instant::now();
    run().map(|()| started.elapsed())
}

fn main() -> io::Result<()> {
    let games = std::env::args().find_map(|games| games.parse().ok()).unwrap_or(GAMES);
    let sizes = [PLAYED, games.max(PLAYED) / PLAYED * PLAYED];
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    for (folder, games) in folders.iter().zip(sizes) {
        fill(folder.path(), games)?;
    }
    type Measure = fn(&Path) -> io::Result<Duration>;
    let measures: [(&str, Measure); 5] = [
        ("Start", |data| timed(|| Game::start(data)?.time("").map(drop))),
        ("End a win", |data| Game::start(data)?.play(20_000, WIN)),
        ("End a loss", |data| Game::start(data)?.play(20_000, LOSE)),
        ("Open the pages", |data| Game::start(data)?.open_pages()),
        ("`pithead history`", |data| timed(|| pithead(data, &["history"]).output().map(drop))),
    ];
    println!("{:<30}{:>9} games{:>9} games", format!("Median of {RUNS}, ms"), sizes[0], sizes[1]);
    for (name, measure) in measures {
        // By turns, so that whatever else the machine does falls on both.
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            for (folder, times) in folders.iter().zip(&mut times) {
                times.push(measure(folder.path())?);
            }
        }
        let [short, long] = times.map(|mut times| {
            times.sort_unstable();
            times[RUNS / 2].as_secs_f64() * 1000.0
        });
        println!("{name:<30}{short:>15.2}{long:>15.2}");
    }
    Ok(())
}
