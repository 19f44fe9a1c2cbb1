//! Firmware that draws with `embedded-graphics`: Up and Down change a count.
//!
//! `cargo build --example counter && pithead device run -- target/debug/examples/counter`

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::time::Duration;
use std::{env, thread};

use embedded_graphics::framebuffer::{Framebuffer, buffer_size};
use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::ascii::FONT_10X20;
use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::pixelcolor::raw::{LittleEndian, RawU16};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::Text;

const WIDTH: usize = 240;
const HEIGHT: usize = 135;
const BYTES: usize = buffer_size::<Rgb565>(WIDTH, HEIGHT);

/// Pithead takes pixels in the PC's own byte order.
type Screen = Framebuffer<Rgb565, RawU16, LittleEndian, WIDTH, HEIGHT, BYTES>;

/// This is the part that the device runs too, with its panel's driver as the `display`.
fn draw<D: DrawTarget<Color = Rgb565>>(display: &mut D, count: u32) -> Result<(), D::Error> {
    display.clear(Rgb565::BLUE)?;
    let style = MonoTextStyle::new(&FONT_10X20, Rgb565::WHITE);
    Text::new(&format!("Count: {count}"), Point::new(20, 50), style).draw(display)?;
    let bar = Rectangle::new(Point::new(20, 70), Size::new(10 * count, 20));
    display.fill_solid(&bar, Rgb565::YELLOW)
}

/// What `pithead.h` is for C.
struct Pithead {
    screen: File,
    keys: BufReader<File>,
    keys_read: u64,
    /// The part of a key's line that has come so far.
    line: String,
}

impl Pithead {
    fn connect() -> io::Result<Self> {
        let advice = || io::Error::other("start this with `pithead device run`");
        let path = |name| env::var_os(name).ok_or_else(advice);
        let keys = BufReader::new(File::open(path("PITHEAD_KEYS")?)?);
        let screen = File::options().write(true).open(path("PITHEAD_SCREEN")?)?;
        Ok(Self { screen, keys, keys_read: 0, line: String::new() })
    }

    /// Gives the next line, such as `keydown Up`, if there is one. It never waits.
    fn poll(&mut self) -> io::Result<Option<String>> {
        self.keys.read_line(&mut self.line)?;
        let whole = self.line.ends_with('\n').then(|| std::mem::take(&mut self.line));
        self.keys_read += u64::from(whole.is_some());
        Ok(whole)
    }

    fn show(&mut self, screen: &Screen) -> io::Result<()> {
        writeln!(self.screen, "frame {WIDTH} {HEIGHT} {}", self.keys_read)?;
        self.screen.write_all(screen.data())
    }
}

pub fn main() -> io::Result<()> {
    let (mut pithead, mut screen, mut count) = (Pithead::connect()?, Screen::new(), 0_u32);
    loop {
        while let Some(line) = pithead.poll()? {
            match line.trim_end() {
                "keydown Up" => count += 1,
                "keydown Down" => count = count.saturating_sub(1),
                _ => {}
            }
        }
        let Ok(()) = draw(&mut screen, count);
        pithead.show(&screen)?;
        thread::sleep(Duration::from_millis(16));
    }
}
