//! How `device view --raw` and `device run` keep up: frames of noise, each with its number as a
//! patch of colour, are piped to a window, and the display's memory is watched for them.

use std::fs::{self, File};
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
/// The rows that hold the number. They cross the middle of the picture.
const PATCH: std::ops::Range<usize> = 50..85;
/// The first frame has this for its number, which shows where the window has put the patch.
const MARKER: u16 = 0xf81f;
const LOOK_EVERY: Duration = Duration::from_millis(1);
/// The firmware for `device run`. It passes on the frames that it is given.
const RELAY: &str = r#"
#include "pithead.h"
int main(void) {
    static uint16_t pixels[240 * 135];
    while (fread(pixels, sizeof pixels, 1, stdin)) pithead_frame(pixels, 240, 135);
}"#;

pub fn report(desktop: &Desktop) {
    fs::write(desktop.folder().join("relay.c"), RELAY).unwrap();
    desktop
        .run(&format!("cc -O2 -I {}/assets/preview relay.c -o relay", env!("CARGO_MANIFEST_DIR")));
    println!("\n| Command | Sent | Reached the display | Delay, median and worst |");
    println!("|---|---|---|---|");
    for args in ["device view --raw little", "device run ./relay"] {
        for (count, a_second) in [(600, 60), (2400, 600)] {
            let delays = delays(desktop, args, count, Duration::from_secs(1) / a_second);
            let has_last = delays.last().is_some_and(Option::is_some);
            let last = if has_last { "the last among them" } else { "but not the last" };
            let seen: Vec<f64> = delays.into_iter().flatten().collect();
            let (reached, worst) = (seen.len(), seen.iter().copied().fold(0.0, f64::max));
            let delay = format!("{:.0} and {worst:.0} ms", median(seen));
            println!("| `{args}` | {count} at {a_second} a second | {reached}, {last} | {delay} |");
        }
    }
}

/// For each frame, the milliseconds from its sending to its showing, if it showed.
fn delays(desktop: &Desktop, args: &str, count: u16, gap: Duration) -> Vec<Option<f64>> {
    let mut command = desktop.command(PITHEAD);
    command.args(args.split(' ')).stdin(Stdio::piped());
    let mut viewer = Process::spawn(&mut command);
    let mut pipe = viewer.0.stdin.take().unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let frames: Vec<_> = (1..=count).map(|number| frame(number, &mut random)).collect();
    sleep(SETTLE);
    pipe.write_all(&frame(MARKER, &mut random)).unwrap();
    sleep(SETTLE);

    let display = File::open(desktop.folder().join("Xvfb_screen0")).unwrap();
    let place = patch_on(desktop, &display);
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
            if let number @ 1.. = number_on(&display, place)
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
    (0..SIZE.0 * SIZE.1).map(pixel).flat_map(u16::to_le_bytes).collect()
}

/// Where in the display's file a pixel in the middle of the patch is.
fn patch_on(desktop: &Desktop, display: &File) -> u64 {
    let photograph = desktop.photograph();
    let is_marker = |it: &(u64, &image::Rgb<u8>)| rgb565(it.1.0) == MARKER;
    let marked = Vec::from_iter((0..).zip(photograph.pixels()).filter(is_marker).map(|it| it.0));
    let middle =
        |along: fn(&u64) -> u64| median(marked.iter().map(|it| along(it) as f64).collect());
    let (x, y) = (middle(|it| it % u64::from(DISPLAY.0)), middle(|it| it / u64::from(DISPLAY.0)));
    let pixels_to_end = DISPLAY.0 * (DISPLAY.1 - y as u32) - x as u32;
    display.metadata().unwrap().len() - 4 * u64::from(pixels_to_end)
}

fn number_on(display: &File, place: u64) -> u16 {
    let mut pixel = [0; 4];
    display.read_exact_at(&mut pixel, place).unwrap();
    let [blue, green, red, _] = pixel;
    rgb565([red, green, blue])
}

fn rgb565(colour: [u8; 3]) -> u16 {
    let [red, green, blue] = colour.map(u16::from);
    red >> 3 << 11 | green >> 2 << 5 | blue >> 3
}
