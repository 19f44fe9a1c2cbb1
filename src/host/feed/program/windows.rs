//! A program's pipe and process on Windows. The standard library has none of the calls marked unsafe.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, HandleOrInvalid, HandleOrNull, OwnedHandle};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::{env, ptr};

use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_INBOUND};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Pipes::{
    ConnectNamedPipe, CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS,
};

const PIPE_BYTES: u32 = 256 << 10;

/// Its reader comes to an end once this is dropped and the program has gone.
pub struct Pipe(PathBuf);

impl Pipe {
    /// It is named after the `folder`, whose name is not to be guessed.
    pub fn new(folder: &Path) -> io::Result<(Self, impl Read + Send + use<>)> {
        let path = Path::new(r"\\.\pipe\").join(folder.file_name().unwrap_or_default());
        let name: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
        let (access, mode) =
            (PIPE_ACCESS_INBOUND | FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_REJECT_REMOTE_CLIENTS);
        // SAFETY: the name ends with a zero and outlives the call, and the handle has no other owner.
        let handle = unsafe {
            let raw =
                CreateNamedPipeW(name.as_ptr(), access, mode, 1, 0, PIPE_BYTES, 0, ptr::null());
            HandleOrInvalid::from_raw_handle(raw)
        };
        let handle = OwnedHandle::try_from(handle).map_err(|_| io::Error::last_os_error())?;
        Ok((Self(path), Reader { pipe: handle.into(), has_waited: false }))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Pipe {
    /// Releases a reader that still waits for the program to open the pipe.
    fn drop(&mut self) {
        let _ = File::options().write(true).open(&self.0);
    }
}

struct Reader {
    pipe: File,
    has_waited: bool,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !std::mem::replace(&mut self.has_waited, true) {
            // SAFETY: the handle is open. The call fails if the program came first, which is as good.
            unsafe { ConnectNamedPipe(self.pipe.as_raw_handle(), ptr::null_mut()) };
        }
        self.pipe.read(buffer)
    }
}

/// A linker cannot replace a program that runs, so a copy runs, with the original's DLLs in reach.
pub fn command(program: &Path, folder: &Path) -> io::Result<Command> {
    let built = path::absolute(match program.extension() {
        Some(_) => program.to_owned(),
        None => program.with_extension("exe"),
    })?;
    let is_exe = built.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe"));
    let (Some(home), Some(name), true) =
        (built.parent(), built.file_name(), is_exe && built.is_file())
    else {
        return Ok(Command::new(program));
    };
    let copy = folder.join(name);
    fs::copy(&built, &copy)?;
    let others = env::var_os("PATH").unwrap_or_default();
    let search = env::join_paths([home.to_owned()].into_iter().chain(env::split_paths(&others)));
    let mut command = Command::new(copy);
    command.env("PATH", search.map_err(io::Error::other)?);
    Ok(command)
}

/// Dropping it ends the program and whatever that has started, and so does any end of Pithead.
pub struct Process {
    child: Child,
    _job: OwnedHandle,
}

impl Process {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        // SAFETY: the job has no name and no other owner.
        let job =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
        let child = command.spawn()?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (kind, length) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: both handles are open, and `limits` is of the kind and length that are named.
        // The second call fails for a program that has ended already, which needs no job.
        unsafe {
            SetInformationJobObject(job.as_raw_handle(), kind, (&raw const limits).cast(), length);
            AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle());
        }
        Ok(Self { child, _job: job })
    }

    /// `None` while it runs.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
