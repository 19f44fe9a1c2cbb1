//! Starting SDL, and refusing to run where nobody could see or control the game.

use anyhow::{Context, Error, Result, ensure};
use sdl2::{Sdl, VideoSubsystem, hint};

use super::permissions;

/// The user's environment overrides each of these.
const HINTS: [(&str, &str); 10] = [
    ("SDL_APP_NAME", "Pithead"),
    // Or Windows would stretch, and so blur, the picture on a display that is set to 125%.
    ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
    // The close button can then be told from a lost compositor, which is a `Quit`.
    ("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0"),
    // Otherwise only some focusing clicks arrive. The cabinet swallows them all.
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // On a Mac, Ctrl with a click is the right button. Without this it would dig.
    ("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1"),
    ("SDL_TOUCH_MOUSE_EVENTS", "0"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    // Or SDL itself would minimise a kiosk on Alt+Tab.
    ("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0"),
    // Or waiting for an event would wake every millisecond while a controller is plugged in.
    ("SDL_AUTO_UPDATE_JOYSTICKS", "0"),
    // A desktop should not lose its effects to a game of Minesweeper.
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
];

const NO_DISPLAY: &str = "there is no display to open a window on: start this from a desktop \
                          or a console, or play without a window by `--script FILE`";

pub fn start(kiosk: bool) -> Result<Sdl> {
    for (name, value) in HINTS {
        hint::set(name, value);
    }
    // A kiosk has no other window that a controller could be meant for.
    hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", if kiosk { "1" } else { "0" });
    skip_compose_table();
    sdl2::init().map_err(Error::msg).context("cannot start SDL")
}

/// SDL has Xlib read the locale's table of dead keys, which takes 0.9 MB although no text is typed.
fn skip_compose_table() {
    // SAFETY: no other thread is in C code that could read the environment: SDL's own start
    // later, and Rust's readers share a lock with this.
    #[cfg(target_os = "linux")]
    unsafe {
        std::env::set_var("XCOMPOSEFILE", "/dev/null");
    }
}

pub fn video(sdl: &Sdl) -> Result<VideoSubsystem> {
    let video = sdl.video().map_err(Error::msg).context(NO_DISPLAY)?;
    let is_invisible = matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev");
    let was_chosen = hint::get("SDL_VIDEODRIVER").is_some_and(|name| !name.is_empty());
    ensure!(was_chosen || !is_invisible, NO_DISPLAY);
    if is_x11(&video) {
        // Otherwise SDL builds the window's surface on OpenGL, which is the slowest way of all.
        hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    if is_console(&video) {
        permissions::check_input()?;
    }
    // No text is typed, and invalid UTF-8 in it would panic the binding.
    video.text_input().stop();
    Ok(video)
}

pub fn is_x11(video: &VideoSubsystem) -> bool {
    video.current_video_driver() == "x11"
}

/// Whether this is a bare console, with no window system.
pub fn is_console(video: &VideoSubsystem) -> bool {
    video.current_video_driver().eq_ignore_ascii_case("kmsdrm")
}
