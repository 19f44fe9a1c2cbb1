//! How `device view --raw` keeps up: frames of noise, each with its number as a patch of colour,
//! are piped to a window, and the display's memory is watched for them.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::process::Stdio;
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::desktop::{Desktop, Process};
use super::{DISPLAY, PITHEAD, SETTLE, median};

const SIZE: (usize, usize) = (240, 135);
/// The rows that hold the number. The window is centred, so they cross the display's middle.
const PATCH: std::ops::Range<usize> = 50..85;
const LOOK_EVERY: Duration = Duration::from_millis(1);

pub fn report(desktop: &Desktop) {
    println!("\n| Sent | Reached the display | Delay, median and worst |\n|---|---|---|");
    for (count, a_second) in [(600, 60), (2400, 600)] {
        let delays = delays(desktop, count, Duration::from_secs(1) / a_second);
        let has_last = delays.last().is_some_and(Option::is_some);
        let last = if has_last { "the last among them" } else { "but not the last" };
        let seen: Vec<f64> = delays.into_iter().flatten().collect();
        let (reached, worst) = (seen.len(), seen.iter().copied().fold(0.0, f64::max));
        let delay = format!("{:.0} and {worst:.0} ms", median(seen));
        println!("| {count} at {a_second} a second | {reached}, {last} | {delay} |");
    }
}

/// For each frame, the milliseconds from its sending to its showing, if it showed.
fn delays(desktop: &Desktop, count: u16, gap: Duration) -> Vec<Option<f64>> {
    let mut command = desktop.command(PITHEAD);
    command.args(["device", "view", "--raw", "big"]).stdin(Stdio::piped());
    let mut viewer = Process::spawn(&mut command);
    let mut pipe = viewer.0.stdin.take().unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let frames: Vec<_> = (1..=count).map(|number| frame(number, &mut random)).collect();
    sleep(SETTLE);

    let display = File::open(desktop.folder().join("Xvfb_screen0")).unwrap();
    let start = Instant::now();
    let due = |number: u16| start + gap * number.into();
    let mut delays = vec![None; count.into()];
    scope(|scope| {
        scope.spawn(|| {
            for (number, frame) in (1..).zip(&frames) {
                sleep(due(number).saturating_duration_since(Instant::now()));
                pipe.write_all(frame).unwrap();
            }
        });
        while Instant::now() < due(count) + SETTLE {
            if let number @ 1.. = number_on(&display)
                && let Some(delay) = delays.get_mut(usize::from(number) - 1)
            {
                delay.get_or_insert(due(number).elapsed().as_secs_f64() * 1e3);
            }
            sleep(LOOK_EVERY);
        }
    });
    delays
}

fn frame(number: u16, random: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let pixel = |place| if PATCH.contains(&(place / SIZE.0)) { number } else { random.random() };
    (0..SIZE.0 * SIZE.1).map(pixel).flat_map(u16::to_be_bytes).collect()
}

/// The RGB565 value of a pixel of the display's middle row, well to the left of the panel.
fn number_on(display: &File) -> u16 {
    let pixels_to_end = DISPLAY.0 * DISPLAY.1 / 2 - DISPLAY.0 / 3;
    let mut pixel = [0; 4];
    let place = display.metadata().unwrap().len() - 4 * u64::from(pixels_to_end);
    display.read_exact_at(&mut pixel, place).unwrap();
    let [blue, green, red, _] = pixel.map(u16::from);
    red >> 3 << 11 | green >> 2 << 5 | blue >> 3
}
