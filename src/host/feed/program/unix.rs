//! A program's pipe and process on Unix. The standard library has none of the calls marked unsafe.

use std::ffi::CString;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

/// How long a program has to end by itself once it is asked to.
const GRACE: Duration = Duration::from_millis(500);
const LOOK_EVERY: Duration = Duration::from_millis(2);

/// Its reader comes to an end once this is dropped and the program has gone.
pub struct Pipe {
    path: PathBuf,
    /// While the pipe has a writer, its reader waits for a program that has yet to open it.
    _writer: File,
}

impl Pipe {
    pub fn new(folder: &Path) -> io::Result<(Self, impl Read + Send + use<>)> {
        let path = folder.join("screen");
        let name = CString::new(path.as_os_str().as_bytes())?;
        // SAFETY: the name ends with a zero, and outlives the call.
        if unsafe { libc::mkfifo(name.as_ptr(), libc::S_IRUSR | libc::S_IWUSR) } != 0 {
            return Err(io::Error::last_os_error());
        }
        // Opened for writing alone, it would wait for a reader.
        let writer = File::options().read(true).write(true).open(&path)?;
        let reader = File::open(&path)?;
        Ok((Self { path, _writer: writer }, reader))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

pub fn command(program: &Path, _folder: &Path) -> io::Result<Command> {
    Ok(Command::new(program))
}

/// Dropping it ends the program, and whatever that has started.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        // SAFETY: both are bare system calls, which may be made between `fork` and `exec`.
        unsafe {
            command.pre_exec(|| {
                // A session is a group that can be ended as one, and can still read the terminal.
                libc::setsid();
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
                Ok(())
            })
        };
        command.spawn().map(Self)
    }

    /// `None` while it runs.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }

    fn signal(&self, signal: i32) {
        // SAFETY: it takes two numbers, and the group is the one that `start` made.
        unsafe { libc::killpg(self.0.id() as libc::pid_t, signal) };
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.signal(libc::SIGTERM);
        let asked = Instant::now();
        while self.status().is_none() && asked.elapsed() < GRACE {
            thread::sleep(LOOK_EVERY);
        }
        self.signal(libc::SIGKILL);
        let _ = self.0.wait();
    }
}
