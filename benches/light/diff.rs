//! How long `device diff` takes over two folders of screens.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use super::{PITHEAD, median};

const SCREENS: usize = 500;
const RUNS: usize = 5;

pub fn report(folder: &Path) {
    shoot(folder, "got", "easy");
    shoot(folder, "alike", "easy");
    shoot(folder, "unlike", "hard");
    println!("\n| `device diff` | Median of {RUNS} | Target |\n|---|---|---|");
    for (wanted, code) in [("alike", 0), ("unlike", 1)] {
        let seconds = |_| {
            let start = Instant::now();
            assert_eq!(run(folder, &format!("device diff got {wanted}")), Some(code));
            start.elapsed().as_secs_f64()
        };
        let seconds = median((0..RUNS).map(seconds).collect());
        println!("| {SCREENS} screens, all {wanted} | {seconds:.2} s | 2 s |");
    }
}

/// Fills a folder with games of the handheld's Minesweeper, each after its first dig.
fn shoot(folder: &Path, name: &str, level: &str) {
    fs::create_dir(folder.join(name)).unwrap();
    let game = |number| format!("key F2 Space\nsettle\nshot {name}/{number}.png\nwait 1000\n");
    fs::write(folder.join("shots"), String::from_iter((0..SCREENS).map(game))).unwrap();
    let args = format!("device mines --level {level} --seed 1 --script shots");
    assert_eq!(run(folder, &args), Some(0));
}

fn run(folder: &Path, args: &str) -> Option<i32> {
    let mut command = Command::new(PITHEAD);
    command.args(args.split(' ')).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
    command.status().unwrap().code()
}
