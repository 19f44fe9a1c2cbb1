//! Raw frames from a pipe or a device. They are read as fast as they come, so a sender never waits.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::mail::{Live, Mailbox};
use super::short_name;
use super::step::Step;
use crate::gfx::Extent;
use crate::host::is_standard_stream;
use crate::preview::{ByteOrder, Fit, Options};

/// A sender that is silent for this long is between two frames, unless its line is slow.
const REST: Duration = Duration::from_millis(3);
const STANDSTILL: Duration = Duration::from_millis(250);
/// More than a pipe holds, so that a read ends where the sender's write did.
const LONGEST_READ: usize = 256 << 10;
const READS_AHEAD: usize = 4;
/// How long a new sender may have to wait before it is read.
const LOOK_FOR_SENDER_EVERY: Duration = Duration::from_millis(10);

enum Heard {
    Bytes(Vec<u8>),
    /// A named pipe may have another sender after this one.
    End {
        error: Option<io::Error>,
        for_good: bool,
    },
}

/// One thread reads, and another times the gaps between the reads and makes the frames.
pub fn follow(path: &Path, order: ByteOrder, options: &Options, mailbox: Mailbox) -> Result<()> {
    let size = options.usual_size();
    let fit = Fit::new(size, options.panel)?;
    let live = Live::new(short_name(path), fit.panel, mailbox);
    let (path, (sender, receiver)) = (path.to_owned(), mpsc::sync_channel(READS_AHEAD));
    thread::spawn(move || {
        let error = read(&path, &sender).err();
        sender.send(Heard::End { error, for_good: true })
    });
    thread::spawn(move || show(&receiver, live, order, size, fit));
    Ok(())
}

fn show(heard: &Receiver<Heard>, mut live: Live, order: ByteOrder, size: Extent, fit: Fit) {
    let length = ByteOrder::bytes_in(size);
    let mut step = Step::new(length);
    while let Some(next) = next_heard(heard, &mut step, &mut live) {
        match next {
            Heard::Bytes(bytes) => {
                for frame in step.hear(&bytes).chunks(length) {
                    live.show(fit.panel, order.photo(frame, size, fit), 0, step.trouble());
                }
                live.complain(step.trouble());
            }
            Heard::End { error, for_good } => {
                live.complain(step.end());
                live.end(error.map(|error| error.to_string()), for_good);
            }
        }
    }
}

fn next_heard(heard: &Receiver<Heard>, step: &mut Step, live: &mut Live) -> Option<Heard> {
    for (silence, note) in [(REST, Step::rest as fn(&mut Step)), (STANDSTILL, Step::stand)] {
        match heard.recv_timeout(silence) {
            Err(RecvTimeoutError::Timeout) => note(step),
            other => return other.ok(),
        }
        if let Some(trouble) = step.trouble() {
            live.complain(Some(trouble));
        }
    }
    heard.recv().ok()
}

fn read(path: &Path, sender: &SyncSender<Heard>) -> io::Result<()> {
    let mut buffer = vec![0; LONGEST_READ];
    if is_standard_stream(path) {
        return pass_on(io::stdin().lock(), &mut buffer, sender);
    }
    #[cfg(unix)]
    if named_pipe::identity(path.metadata()).is_some() {
        return named_pipe::follow(path, &mut buffer, sender);
    }
    while is_windows_pipe(path) {
        // There the sender makes the pipe, so each new sender's has to be opened.
        if let Ok(pipe) = File::open(path) {
            let error = pass_on(pipe, &mut buffer, sender).err();
            let _ = sender.send(Heard::End { error, for_good: false });
        }
        thread::sleep(LOOK_FOR_SENDER_EVERY);
    }
    pass_on(File::open(path)?, &mut buffer, sender)
}

/// It is known by its name, since asking for its kind would use up the sender's one connection.
pub fn is_windows_pipe(path: &Path) -> bool {
    cfg!(windows) && path.starts_with(r"\\.\pipe\")
}

/// Reads to the end, or to the first error.
fn pass_on(mut source: impl Read, buffer: &mut [u8], sender: &SyncSender<Heard>) -> io::Result<()> {
    loop {
        match source.read(buffer) {
            Ok(0) => return Ok(()),
            Ok(length) => _ = sender.send(Heard::Bytes(buffer[..length].to_vec())),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

#[cfg(unix)]
mod named_pipe {
    use std::fs::Metadata;
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::{FileTypeExt, MetadataExt, OpenOptionsExt};

    use super::*;
    use crate::host::feed::LOOK_EVERY;

    /// What tells one named pipe from another of the same name. Nothing else has one.
    pub fn identity(metadata: io::Result<Metadata>) -> Option<(u64, u64)> {
        metadata.ok().filter(|it| it.file_type().is_fifo()).map(|it| (it.dev(), it.ino()))
    }

    /// Reads one sender after another. It never blocks, since a pipe that has been removed would
    /// keep it for ever from the one that is made in its place.
    pub fn follow(path: &Path, buffer: &mut [u8], sender: &SyncSender<Heard>) -> io::Result<()> {
        let open = || File::options().read(true).custom_flags(libc::O_NONBLOCK).open(path);
        let (mut pipe, mut has_sender) = (open()?, false);
        loop {
            let read = pipe.read(buffer);
            let is_quiet = match read {
                Ok(0) => false,
                Ok(length) => {
                    has_sender = true;
                    let _ = sender.send(Heard::Bytes(buffer[..length].to_vec()));
                    continue;
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => true,
                Err(error) => return Err(error),
            };
            let named = identity(path.metadata());
            let is_replaced = named.is_some() && named != identity(pipe.metadata());
            if (is_replaced || !is_quiet) && std::mem::take(&mut has_sender) {
                let _ = sender.send(Heard::End { error: None, for_good: false });
            }
            match is_replaced.then(open) {
                Some(Ok(new)) => pipe = new,
                _ if is_quiet => wait_for_bytes(&pipe),
                _ => thread::sleep(LOOK_FOR_SENDER_EVERY),
            }
        }
    }

    fn wait_for_bytes(pipe: &File) {
        let mut wanted = libc::pollfd { fd: pipe.as_raw_fd(), events: libc::POLLIN, revents: 0 };
        // SAFETY: it is given one `pollfd`, as it is told. The standard library has no such wait.
        unsafe { libc::poll(&mut wanted, 1, LOOK_EVERY.as_millis() as i32) };
    }
}
