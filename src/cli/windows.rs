//! Being heard on Windows, where a program is made either for a console or for the desktop.
//! This one is for the desktop, so that no console opens behind the game.

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE,
    STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Reads and prints in the terminal that started the program, if one did.
pub fn join_terminal() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let redirected = streams.into_iter().filter(|&stream| leads_somewhere(stream));
    // SAFETY: these calls take numbers and the process's own handles, and touch no memory of ours.
    unsafe {
        let redirected: Vec<_> = redirected.map(|stream| (stream, GetStdHandle(stream))).collect();
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching can replace them all, even one that the shell sent to a file or a pipe.
        for (stream, handle) in redirected {
            SetStdHandle(stream, handle);
        }
    }
}

/// After a double click nothing that is printed can be read, so a failure gets a box.
pub fn show_if_unheard(message: &str) {
    if !leads_somewhere(STD_ERROR_HANDLE) {
        crate::host::sdl::show_failure(message);
    }
}

fn leads_somewhere(stream: STD_HANDLE) -> bool {
    // SAFETY: both take any value, and give "unknown" for a handle that is missing or invalid.
    unsafe { GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN }
}
