//! The signals that ask the program to end, turned into a chance to save first.

use std::io;

/// Calls `hear` with each such signal, from a thread that stays to the program's end.
#[cfg(unix)]
pub fn on_termination(mut hear: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // Whoever starts a game under `nohup` means it to outlive the terminal.
    let hangup = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let wanted = [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup);
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(&mut hear)).map(drop)
}

/// Calls `hear` on Ctrl+C in the terminal.
#[cfg(windows)]
pub fn on_termination(mut hear: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || hear(signal_hook::consts::SIGINT)).map_err(io::Error::other)
}

#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    // Neither the standard library nor `signal-hook` can ask this.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
