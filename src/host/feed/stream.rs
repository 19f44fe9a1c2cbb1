//! Raw frames from a pipe or a device. They are read as fast as they come, so a sender never waits.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Result, ensure};

use super::decode::{self, ByteOrder, FRAME_BYTES};
use super::{LOOK_EVERY, Mailbox, short_name};
use crate::gfx::Photo;
use crate::host::{is_standard_stream, warn};
use crate::screens::device::{Slide, Slot, Stream};

const SLOT: Slot = Slot::Page(0);

struct Reader {
    path: PathBuf,
    order: ByteOrder,
    mailbox: Mailbox,
    photo: Photo,
    stream: Stream,
}

/// Reads on a thread until the stream ends. A named pipe then waits for its next sender.
pub fn follow(path: PathBuf, order: ByteOrder, mailbox: Mailbox) {
    let (photo, stream) = (Photo::black(), Stream::default());
    let mut reader = Reader { path, order, mailbox, photo, stream };
    reader.mailbox.post(SLOT, reader.slide(None));
    thread::spawn(move || {
        loop {
            let trouble = reader.read_to_end().err().map(|cause| cause.to_string());
            if !std::mem::replace(&mut reader.stream.has_ended, true) || trouble.is_some() {
                reader.end(trouble);
            }
            if !is_named_pipe(&reader.path) {
                return;
            }
            // A shell's `<(...)` passes for a named pipe, but opens at once and for ever.
            thread::sleep(LOOK_EVERY);
        }
    });
}

impl Reader {
    fn read_to_end(&mut self) -> Result<()> {
        let mut source: Box<dyn Read> = match is_standard_stream(&self.path) {
            true => Box::new(io::stdin().lock()),
            false => Box::new(File::open(&self.path)?),
        };
        let mut frame = Vec::with_capacity(FRAME_BYTES);
        while source.by_ref().take(FRAME_BYTES as u64).read_to_end(&mut frame)? == FRAME_BYTES {
            self.photo = decode::raw(&frame, self.order);
            frame.clear();
            let mut mail = self.mailbox.open();
            let waiting = mail.slides.get(&SLOT).and_then(|slide| slide.stream);
            let overtakes = waiting.is_some_and(|it| it.frames > 0 && !it.has_ended);
            let (frames, dropped) =
                (self.stream.frames + 1, self.stream.dropped + u64::from(overtakes));
            self.stream = Stream { frames, dropped, has_ended: false };
            mail.put(SLOT, self.slide(None));
        }
        ensure!(frame.is_empty(), "it ended {} bytes into a frame of {FRAME_BYTES}", frame.len());
        Ok(())
    }

    fn end(&self, trouble: Option<String>) {
        if let Some(cause) = &trouble {
            warn(format_args!("{}: {cause}", short_name(&self.path)));
        }
        self.mailbox.post(SLOT, self.slide(trouble));
    }

    fn slide(&self, trouble: Option<String>) -> Slide {
        let (name, photo) = (short_name(&self.path), self.photo.clone());
        Slide { name, photo, trouble, stream: Some(self.stream) }
    }
}

#[cfg(unix)]
fn is_named_pipe(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    !is_standard_stream(path)
        && path.metadata().is_ok_and(|metadata| metadata.file_type().is_fifo())
}

#[cfg(not(unix))]
fn is_named_pipe(_: &Path) -> bool {
    false
}
