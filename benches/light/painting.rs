//! What the tube costs beside the sharp picture, by a script's `repaint` line.

use std::fs;
use std::process::Command;

use super::median;

const RUNS: usize = 15;
const DISPLAYS: [&str; 4] = ["1366 768", "1920 1080", "1080 1920", "3840 2160"];
/// So many whole frames end each run.
const WHOLE_FRAMES: usize = 5;

/// A name, a command line, and the lines of a game with `;` between them. Those that end in `!`
/// are timed: every press, and frames of the stones on their way.
const GAMES: [(&str, &str, &str); 3] = [
    (
        "MineField",
        "minefield --level expert --first-dig opening",
        "point cell 15 8; down left!; up left!; point cell 0 0; click right!; point cell 29 15; \
         click right!; wait 1000!",
    ),
    (
        "Mancala!",
        "mancala --opponent off",
        "key 3!; wait 100!; wait 100!; wait 100!; wait 100!; wait 100!; wait 100!; settle!",
    ),
    ("Handheld", "device mines --level hard", "key Space!; key Left!; key Up!; key f!; wait 1000!"),
];

/// A `repaint` line's answer.
#[derive(Clone, Copy)]
struct Painted {
    ms: f64,
    pixels: f64,
}

fn run(program: &str, args: &str, script: &str) -> Vec<Painted> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, script).unwrap();
    let mut command = Command::new(program);
    command.args(args.split(' ')).args(["--seed", "1", "--script"]).arg(file.path());
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let painted = |line: &str| {
        let (micros, pixels) = line.split_once(' ').unwrap();
        Painted { ms: micros.parse::<f64>().unwrap() / 1e3, pixels: pixels.parse().unwrap() }
    };
    String::from_utf8(output.stdout).unwrap().lines().map(painted).collect()
}

/// Milliseconds for the mean step of a move and for a whole frame, and pixels painted while idle.
fn measure(program: &str, args: &str, display: &str, game: &str) -> [f64; 3] {
    let steps = game.replace("; ", "\n").replace('!', "\nrepaint");
    let whole = "#\nrepaint all\n".repeat(WHOLE_FRAMES);
    let script = format!("display {display}\nsettle\nrepaint\nwait 500\nrepaint\n{steps}\n{whole}");
    let painted = run(program, args, &script);
    let (steps, whole) = painted[2..].split_at(painted.len() - 2 - WHOLE_FRAMES);
    let step = steps.iter().map(|step| step.ms).sum::<f64>() / steps.len() as f64;
    [step, median(whole.iter().map(|frame| frame.ms).collect()), painted[1].pixels]
}

pub fn report(program: &str) {
    println!("\n| Sharp, and with the tube | A move | A whole frame | Painted while idle |");
    println!("|---|---|---|---|\n| Target | 1.5 times | 3 times; 16 ms at 1920x1080 | Nothing |");
    for (name, args, game) in GAMES {
        for display in DISPLAYS {
            // The two take turns, so that a busy moment falls on both alike.
            let under =
                |filter| measure(program, &format!("{args} --filter {filter}"), display, game);
            let runs: Vec<_> = (0..RUNS).map(|_| ["none", "period"].map(under)).collect();
            let [step, whole, [_, idle]] = [0, 1, 2].map(|figure| {
                [0, 1].map(|filter| median(runs.iter().map(|run| run[filter][figure]).collect()))
            });
            let [step, whole] = [step, whole]
                .map(|[sharp, tube]| format!("{sharp:.2} and {tube:.2} ms: {:.2}", tube / sharp));
            println!(
                "| {name}, {} | {step} | {whole} | {idle} pixels |",
                display.replace(' ', "x")
            );
        }
    }
}
