//! A program's frames. Each is the line `frame WIDTH HEIGHT KEYS`, and then its pixels.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::Mutex;

use crate::gfx::Extent;
use crate::host::feed::lock;
use crate::host::feed::mail::Live;
use crate::preview::{ByteOrder, Fit, Panel, parse_size};

const LONGEST_LINE: u64 = 64;

/// Reads to the end whatever comes, so that the program is never left waiting.
pub fn show(pipe: impl Read, panel: Option<Panel>, live: &Mutex<Live>) {
    let mut pipe = BufReader::new(pipe);
    if let Err(trouble) = show_each(&mut pipe, panel, live) {
        lock(live).complain(Some(trouble.to_string()));
        let _ = io::copy(&mut pipe, &mut io::sink());
    }
}

fn show_each(pipe: &mut impl BufRead, panel: Option<Panel>, live: &Mutex<Live>) -> io::Result<()> {
    let mut pixels = Vec::new();
    while let Some((size, keys_read)) = header(pipe)? {
        let length = ByteOrder::bytes_in(size);
        let mut frame = pipe.by_ref().take(length as u64);
        match Fit::new(size, panel) {
            Ok(fit) => {
                pixels.clear();
                // A program that is ended in the middle of a frame leaves the one before.
                if frame.read_to_end(&mut pixels)? == length {
                    let photo = ByteOrder::NATIVE.photo(&pixels, size, fit);
                    lock(live).show(fit.panel, photo, keys_read, None);
                }
            }
            Err(misfit) => {
                lock(live).complain(Some(format!("a frame does not fit: {misfit}")));
                io::copy(&mut frame, &mut io::sink())?;
            }
        }
    }
    Ok(())
}

/// A frame's size, and how many keys the program had read. `None` at the end.
fn header(pipe: &mut impl BufRead) -> io::Result<Option<(Extent, u64)>> {
    let mut line = Vec::new();
    if pipe.take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    let line = String::from_utf8_lossy(&line);
    let header = match Vec::from_iter(line.split_whitespace())[..] {
        ["frame", w, h, keys] => parse_size(&format!("{w}x{h}")).ok().zip(keys.parse().ok()),
        _ => None,
    };
    header.map(Some).ok_or_else(|| {
        io::Error::other(format!("it sent {line:?}, where `frame WIDTH HEIGHT KEYS` was due"))
    })
}
