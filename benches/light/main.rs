//! How light the program is, under Xvfb and openbox, beside a bare SDL2 window and `sgt-mines`.
//!
//! Name rows to run only those: `cargo bench --bench light -- start response`.

#[path = "../../tests/window/desktop.rs"]
pub mod desktop;
mod diff;
mod painting;
mod response;
mod stream;

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use desktop::{Desktop, Process, wait_until};

const PITHEAD: &str = env!("CARGO_BIN_EXE_pithead");
const DISPLAY: (u32, u32) = (1920, 1080);
/// What MineField's window comes to on that display. The bare window is given the same.
const WINDOW: (u32, u32) = (1912, 1040);
/// About the part of that width that is the panel's.
const PANEL: u32 = 448;
const STARTS: usize = 21;
const SETTLE: Duration = Duration::from_secs(2);
const WATCH: Duration = Duration::from_secs(30);
/// Linux counts a process's time in hundredths of a second.
const CPU_TICKS_A_SECOND: f64 = 100.0;

#[derive(Clone, Copy)]
enum Program {
    Bare,
    SgtMines,
    Pithead,
    /// The same, with `--filter period`.
    Tube,
}

const PROGRAMS: [Program; 4] = [Program::Bare, Program::SgtMines, Program::Pithead, Program::Tube];

impl Program {
    fn command(self, desktop: &Desktop) -> Command {
        let this = std::env::current_exe().unwrap();
        let (program, args) = match self {
            Self::Bare => (this.to_str().unwrap(), "--bare"),
            Self::SgtMines => ("/usr/games/sgt-mines", "30x16n99"),
            Self::Pithead => (PITHEAD, "minefield --level expert"),
            Self::Tube => (PITHEAD, "minefield --level expert --filter period"),
        };
        let mut command = desktop.command(program);
        command.args(args.split(' ')).stderr(Stdio::null());
        command
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if args == ["--bare"] {
        return bare_window();
    }
    let wanted = |row: &str| args.is_empty() || args.iter().any(|arg| arg == row);
    let desktop = Desktop::new(DISPLAY.0, DISPLAY.1);
    println!(
        "| | Bare SDL2 | sgt-mines | Pithead | With the tube | Target |\n|---|---|---|---|---|---|"
    );
    if wanted("start") {
        let [bare, sgt, sharp, tube] = start_ms(&desktop);
        let [sharp, tube] =
            [sharp, tube].map(|ms| format!("{ms:.0} ms, {:.2} times bare", ms / bare));
        println!(
            "| Start to first frame | {bare:.0} ms | {sgt:.0} ms | {sharp} | {tube} | 1.5 times |"
        );
    }
    if wanted("idle") {
        let idle = PROGRAMS.map(|program| idle(&desktop, program));
        let memory = idle.map(|(megabytes, _)| format!("{megabytes:.1} MB")).join(" | ");
        println!("| Resident memory, Expert | {memory} | 28 MB |");
        let cpu = idle.map(|(_, percent)| format!("{percent:.2}%")).join(" | ");
        println!("| CPU, idle with the timer running | {cpu} | 0.2% |");
    }
    if wanted("attract") {
        for game in ["minefield", "mancala", "device mines", "device mancala"] {
            let [sharp, tube] = ["none", "period"].map(|filter| attract(&desktop, game, filter));
            println!("| CPU, attract mode, `{game}` | | | {sharp:.1}% | {tube:.1}% | 10% |");
        }
    }
    let megabytes = fs::metadata(PITHEAD).unwrap().len() as f64 / 1e6;
    println!("| Release binary | | | {megabytes:.2} MB | | 8 MB |");
    if wanted("response") {
        response::report(PITHEAD);
    }
    if wanted("painting") {
        painting::report(PITHEAD);
    }
    if wanted("diff") {
        diff::report(desktop.folder());
    }
    if wanted("stream") {
        stream::report(&desktop);
    }
}

/// The least that SDL can do, by its lightest way to the display.
fn bare_window() {
    sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    let sdl = sdl2::init().unwrap();
    let window = sdl.video().unwrap().window("Bare", WINDOW.0, WINDOW.1).build().unwrap();
    let mut pump = sdl.event_pump().unwrap();
    loop {
        let mut surface = window.surface(&pump).unwrap();
        surface.fill_rect(None, sdl2::pixels::Color::BLUE).unwrap();
        surface.finish().unwrap();
        pump.wait_event();
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// A row's worth of pixels from the middle of the display, which every window covers.
fn middle_row(desktop: &Desktop) -> Vec<u8> {
    let mut file = File::open(desktop.folder().join("Xvfb_screen0")).unwrap();
    let mut row = vec![0; 4 * DISPLAY.0 as usize];
    file.seek(SeekFrom::Start(file.metadata().unwrap().len() / 2)).unwrap();
    file.read_exact(&mut row).unwrap();
    row
}

/// From the call that starts each program until the display shows what it settles on. They take
/// turns, so that a busy moment falls on all alike.
fn start_ms(desktop: &Desktop) -> [f64; PROGRAMS.len()] {
    desktop.run("xdotool mousemove 0 0");
    let empty = middle_row(desktop);
    let close = |process: Process| {
        drop(process);
        wait_until(|| middle_row(desktop) == empty, |&is_empty| is_empty);
        sleep(SETTLE / 10);
    };
    let settled = PROGRAMS.map(|program| {
        let process = Process::spawn(&mut program.command(desktop));
        wait_until(|| middle_row(desktop) != empty, |&shows| shows);
        sleep(SETTLE);
        let row = middle_row(desktop);
        close(process);
        row
    });
    let mut times = [const { Vec::new() }; PROGRAMS.len()];
    for turn in (0..PROGRAMS.len()).cycle().take(STARTS * PROGRAMS.len()) {
        let start = Instant::now();
        let process = Process::spawn(&mut PROGRAMS[turn].command(desktop));
        while middle_row(desktop) != settled[turn] {
            assert!(start.elapsed() < WATCH, "a program did not show the same picture again");
            sleep(Duration::from_micros(300));
        }
        times[turn].push(start.elapsed().as_secs_f64() * 1e3);
        close(process);
    }
    times.map(median)
}

/// Megabytes and the share of a core, after a first dig in the middle of the field.
fn idle(desktop: &Desktop, program: Program) -> (f64, f64) {
    let process = Process::spawn(&mut program.command(desktop));
    sleep(SETTLE);
    desktop.run(&format!(
        "xdotool mousemove {} {} click 1",
        (DISPLAY.0 - PANEL) / 2 + 10,
        DISPLAY.1 / 2 + 10
    ));
    sleep(SETTLE);
    let before = desktop.photograph();
    let cpu = cpu_percent(&process);
    let has_ticked = desktop.photograph() != before;
    assert!(
        has_ticked || matches!(program, Program::Bare | Program::SgtMines),
        "the timer is not running"
    );
    let status = fs::read_to_string(format!("/proc/{}/status", process.0.id())).unwrap();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    let kilobytes: f64 = resident.trim_end_matches("kB").trim().parse().unwrap();
    (kilobytes * 1024.0 / 1e6, cpu)
}

fn attract(desktop: &Desktop, game: &str, filter: &str) -> f64 {
    let mut command = desktop.command(PITHEAD);
    let process = Process::spawn(
        command.args(game.split(' ')).args(["--kiosk", "--idle", "1", "--filter", filter]),
    );
    sleep(SETTLE);
    cpu_percent(&process)
}

/// Of one core, in all of the process's threads, living or not.
fn cpu_percent(process: &Process) -> f64 {
    let seconds = || {
        let stat = fs::read_to_string(format!("/proc/{}/stat", process.0.id())).unwrap();
        let user_and_system = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
        user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / CPU_TICKS_A_SECOND
    };
    let before = seconds();
    sleep(WATCH);
    100.0 * (seconds() - before) / WATCH.as_secs_f64()
}
