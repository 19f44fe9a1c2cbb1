//! The real binary in a real window, under Xvfb and openbox, driven by xdotool.

#![cfg(target_os = "linux")]

mod desktop;
mod fast_mouse;
mod focus;
mod game;
mod interruptions;
mod kiosk;
mod panel;
mod picture;
mod play;
mod sound;
